package ir

// SymbolName returns the attribute sym_name, if that is a string.
func (op *Operation) SymbolName() (name string, ok bool) {
	if s := op.symbol(); s != nil {
		return s.data(), true
	}
	return "", false
}

// symbol returns the string of SymbolName, or nil.
func (op *Operation) symbol() *Storage {
	s, _ := op.Attr("sym_name").(*StringAttr)
	return s.storage()
}

// Symbols finds operations by their symbol names. The zero Symbols is ready to use. It remembers each table that
// it has looked in, so make a new one after symbols are added, removed or renamed. It is not safe for
// concurrent use.
//
// A table is an operation with the trait [SymbolTable], or one that is not registered. Its symbols are the
// operations directly in it.
type Symbols struct {
	names  nameNumbers
	tables map[*Operation]map[int]*Operation
}

// Lookup returns the operation that a reference means where from stands, or nil. The reference starts in the
// nearest table around from, which may be from itself. If that is not registered and lacks the name, the next
// one is tried.
func (s *Symbols) Lookup(from *Operation, ref *SymbolRefAttr) *Operation {
	for table := from; table != nil; table = table.Parent() {
		if table.name.HasTrait(SymbolTable) || s.find(table, ref.child(0)) != nil {
			return s.LookupIn(table, ref)
		}
	}
	return nil
}

// LookupIn returns the operation that a reference means in a table, or nil.
func (s *Symbols) LookupIn(table *Operation, ref *SymbolRefAttr) *Operation {
	found := table
	for i := 0; i < ref.Len() && found != nil; i++ {
		found = s.find(found, ref.child(i))
	}
	return found
}

// find returns the first symbol of a name in a table, or nil.
func (s *Symbols) find(table *Operation, name *Storage) *Operation {
	if len(table.regions) == 0 || table.name.IsRegistered() && !table.name.HasTrait(SymbolTable) {
		return nil
	}
	symbols, known := s.tables[table]
	if !known {
		symbols, _ = s.names.symbolsOf(table)
		remember(&s.tables, table, symbols)
	}
	return symbols[s.names.of(name)]
}

// nameNumbers gives equal texts one number, even if their string attributes differ in type or one is erased. It
// reads an attribute's text only once, since a short alias can stand for a long name.
type nameNumbers struct {
	byText      map[string]int
	byAttribute map[*Storage]int
}

func (n *nameNumbers) of(name *Storage) int {
	if _, known := n.byAttribute[name]; !known {
		remember(&n.byAttribute, name, number(&n.byText, name.data()))
	}
	return n.byAttribute[name]
}

// symbolsOf returns the first symbol of each name in a table, and the first that repeats a name, or nil.
func (n *nameNumbers) symbolsOf(table *Operation) (symbols map[int]*Operation, repeat *Operation) {
	for op := range table.children() {
		switch name := op.symbol(); {
		case name == nil:
		case symbols[n.of(name)] == nil:
			remember(&symbols, n.of(name), op)
		case repeat == nil:
			repeat = op
		}
	}
	return symbols, repeat
}

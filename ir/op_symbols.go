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

// mayBeSymbolTable reports whether a lookup finds the symbols that are directly in op.
func (op *Operation) mayBeSymbolTable() bool {
	return len(op.regions) > 0 && (!op.name.IsRegistered() || op.name.HasTrait(SymbolTable))
}

// Symbols finds operations by their symbol names. The zero Symbols is ready to use, and its answers follow every
// edit. A lookup counts as a read of the tables that it looks in. One Symbols is not safe for concurrent use.
//
// A table is an operation with the trait [SymbolTable], or one that is not registered. Its symbols are the
// operations directly in it. If several have one name, the first is found. The first lookup in a table reads all of
// it, and leaves an index there that later edits keep up to date.
type Symbols struct {
	longNames map[*Storage]symbolKey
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
	if !table.mayBeSymbolTable() {
		return nil
	}
	return s.indexOf(table).first(s.keyOf(name))
}

// indexOf returns the index of a table that has regions, and makes it if there is none.
func (s *Symbols) indexOf(table *Operation) *symbolIndex {
	if index := table.symbols.Load(); index != nil {
		return index
	}
	index := new(symbolIndex)
	for op := range table.children() {
		if name := op.symbol(); name != nil {
			index.addAs(op, s.keyOf(name))
		}
	}
	table.symbols.CompareAndSwap(nil, index) // another reader may have been first
	return table.symbols.Load()
}

// keyOf returns the key of a name. It remembers those of long names, since a short alias in a file can stand for a
// long name many times. It remembers only so many, since each keeps its attribute alive.
func (s *Symbols) keyOf(name *Storage) symbolKey {
	const longName, mostLongNames = 256, 1024
	if len(name.data()) < longName {
		return keyOf(name)
	}
	if key, known := s.longNames[name]; known {
		return key
	}
	if len(s.longNames) == mostLongNames {
		clear(s.longNames)
	}
	remember(&s.longNames, name, keyOf(name))
	return s.longNames[name]
}

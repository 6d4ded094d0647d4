package ir

// symbols checks that no name is defined twice in a table. It makes no [symbolIndex], which would stay in every table
// that has been parsed.
func (v *verifier) symbols(table *Operation) *Diagnostic {
	if table.holdsOneAtMost() { // as the module of a small file does, for which the maps would be much of the work
		return nil
	}
	symbols, repeat := v.names.symbolsOf(table)
	if repeat == nil {
		return nil
	}
	name := repeat.symbol()
	first := symbols[v.names.of(name)]
	return repeat.Errorf("defines the symbol %.80q again", name.data()).AddNote(first.Location(), "it is first defined here")
}

func (op *Operation) holdsOneAtMost() bool {
	children := cursor{regions: op.regions}
	children.next()
	return children.next() == nil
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

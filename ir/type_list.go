package ir

import "github.com/irintern/irintern/intern"

// A TupleType is a list of types.
type TupleType Storage

var tupleKind = builtin("tuple_type", KindDef[*TupleType]{
	Cast:  func(s *Storage) *TupleType { return (*TupleType)(s) },
	Print: func(t *TupleType, p *Printer) { p.children("tuple<", &t.core, 0, t.len(), ">") },
})

// TupleType returns tuple<types>.
func (c *Context) TupleType(types ...Type) *TupleType { return must(c.TryTupleType(types...)) }

// TryTupleType is TupleType with an error.
func (c *Context) TryTupleType(types ...Type) (*TupleType, error) {
	s, err := getOf(tupleKind, c, nil, types...)
	return (*TupleType)(s), err
}

// IsType marks a [Type].
func (*TupleType) IsType() {}

// Len returns the number of types.
func (t *TupleType) Len() int { return t.len() }

// At returns type i. It panics if there is none.
func (t *TupleType) At(i int) Type { return t.typeAt(i) }

// Types returns a copy of the list.
func (t *TupleType) Types() []Type { return collect[Type](&t.core, 0, t.len()) }

// A FunctionType has a list of inputs and a list of results.
type FunctionType Storage

// A function type's children are its inputs and then its results. Its data is the number of inputs, or is empty in
// the common case of one result.
var functionKind = builtin("function_type", KindDef[*FunctionType]{
	Cast:  func(s *Storage) *FunctionType { return (*FunctionType)(s) },
	Print: func(t *FunctionType, p *Printer) { p.signature(t.NumInputs(), t.NumResults(), t.child) },
})

// signature prints a function type, whose results follow its inputs in at.
func (p *Printer) signature(inputs, results int, at func(int) *Storage) {
	p.list("(", inputs, func(i int) { p.value(at(i), whole) }, ") -> ")
	if results == 1 && !is[*FunctionType](at(inputs)) {
		p.value(at(inputs), whole)
		return
	}
	p.list("(", results, func(i int) { p.value(at(inputs+i), whole) }, ")")
}

// FunctionType returns (inputs) -> (results).
func (c *Context) FunctionType(inputs, results []Type) *FunctionType {
	return must(c.TryFunctionType(inputs, results))
}

// TryFunctionType is FunctionType with an error.
func (c *Context) TryFunctionType(inputs, results []Type) (*FunctionType, error) {
	count := word(int64(len(inputs)))
	data := count[:]
	if len(results) == 1 {
		data = nil
	}
	if n := len(inputs) + len(results); n <= few {
		var refs [few]intern.Ref
		for i, t := range inputs {
			refs[i] = intern.RefOf(t)
		}
		for i, t := range results {
			refs[len(inputs)+i] = intern.RefOf(t)
		}
		s, miss := functionKind.table(c).PeekRefs(refs[:n], data)
		if s != nil {
			return (*FunctionType)(s), nil
		}
		children := appendStorage(appendStorage(make([]*Storage, 0, few), inputs), results)
		s, err := functionKind.search(c, checkMiss(&miss, refs[:n], children...), data, children...)
		return (*FunctionType)(s), err
	}
	s, err := functionKind.get(c, data, appendStorage(appendStorage(make([]*Storage, 0, ordinary), inputs), results)...)
	return (*FunctionType)(s), err
}

// IsType marks a [Type].
func (*FunctionType) IsType() {}

// NumInputs returns the number of inputs.
func (t *FunctionType) NumInputs() int {
	if t.data() == "" {
		return t.len() - 1
	}
	return int(t.int(0))
}

// NumResults returns the number of results.
func (t *FunctionType) NumResults() int { return t.len() - t.NumInputs() }

// Input returns input i. It panics if there is none.
func (t *FunctionType) Input(i int) Type { return t.typeAt(checkIndex(i, t.NumInputs())) }

// Result returns result i. It panics if there is none.
func (t *FunctionType) Result(i int) Type {
	return t.typeAt(t.NumInputs() + checkIndex(i, t.NumResults()))
}

// Inputs returns a copy of the inputs.
func (t *FunctionType) Inputs() []Type { return collect[Type](&t.core, 0, t.NumInputs()) }

// Results returns a copy of the results.
func (t *FunctionType) Results() []Type { return collect[Type](&t.core, t.NumInputs(), t.len()) }

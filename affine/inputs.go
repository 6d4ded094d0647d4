package affine

// This file rewrites the inputs of a map. An input's index is its place among the operands
// of an operation that applies the map: the dimensions first, and then the symbols.

import (
	"fmt"
	"maps"
	"slices"
)

// Substitute applies [Expr.Substitute] to every result and size, and returns a map of
// numDims dimensions and numSymbols symbols. An input with no entry, or a zero Expr, stays.
func (m Map) Substitute(dims, symbols []Expr, numDims, numSymbols int) Map {
	return must(m.TrySubstitute(dims, symbols, numDims, numSymbols))
}

// TrySubstitute is Substitute with an error.
func (m Map) TrySubstitute(dims, symbols []Expr, numDims, numSymbols int) (Map, error) {
	if m.n == nil {
		return Map{}, errZero
	}
	for _, e := range slices.Concat(dims, symbols) {
		if e.n != nil && e.Context() != m.Context() {
			return Map{}, errForeign
		}
	}
	s := substitution{builder: builder{ctx: m.Context()}}
	return m.rebuild(space{numDims, numSymbols}, &s.builder, func(n *node) *node { return s.into(n, dims, symbols) })
}

// replaceInputs is TrySubstitute with one list, which has an entry for each input's index.
func (m Map) replaceInputs(with []Expr, to space) (Map, error) {
	return m.TrySubstitute(with[:m.NumDims()], with[m.NumDims():], to.dims, to.symbols)
}

func (m Map) checkInput(index int) error {
	if count := m.space().inputs(); index < 0 || index >= count {
		return fmt.Errorf("affine: input %d is out of range: the map has %d", index, count)
	}
	return nil
}

// FoldInputs replaces inputs by their known values. A key is an input's index, where the
// symbols are counted after the dimensions. The map keeps all its inputs, until [Map.DropUnusedInputs].
func (m Map) FoldInputs(known map[int]int64) Map { return must(m.TryFoldInputs(known)) }

// TryFoldInputs is FoldInputs with an error.
func (m Map) TryFoldInputs(known map[int]int64) (Map, error) {
	if m.n == nil {
		return Map{}, errZero
	}
	with := make([]Expr, m.space().inputs())
	for _, index := range slices.Sorted(maps.Keys(known)) {
		if err := m.checkInput(index); err != nil {
			return Map{}, err
		}
		with[index] = m.Context().Const(known[index])
	}
	return m.replaceInputs(with, m.space())
}

// MergeInputs replaces inputs that have the same value by one of them: the first symbol
// among them, or else the first dimension. There is a label for each dimension and then for each
// symbol, and equal labels mean equal values. The map keeps all its inputs, until [Map.DropUnusedInputs].
func (m Map) MergeInputs(labels ...int) Map { return must(m.TryMergeInputs(labels...)) }

// TryMergeInputs is MergeInputs with an error.
func (m Map) TryMergeInputs(labels ...int) (Map, error) {
	if m.n == nil {
		return Map{}, errZero
	}
	s := m.space()
	if len(labels) != s.inputs() {
		return Map{}, fmt.Errorf("affine: got %d labels for %d inputs", len(labels), s.inputs())
	}
	// A symbol can stand wherever a dimension does, but a dimension cannot be a divisor or a size.
	chosen := map[int]Expr{}
	for index, label := range labels {
		earlier, found := chosen[label]
		if !found || earlier.Kind() == Dim && index >= s.dims {
			chosen[label] = s.input(m.Context(), index)
		}
	}
	with := make([]Expr, len(labels))
	for index, label := range labels {
		with[index] = chosen[label]
	}
	return m.replaceInputs(with, s)
}

// ComposeInput replaces one input by the only result of producer. The index counts the
// symbols after the dimensions.
//
// The new map has m's dimensions and then producer's, and likewise their symbols. If the input is a
// symbol, producer's dimensions become symbols too. The replaced input stays, until [Map.DropUnusedInputs].
//
// For each input of the new map, sources has its index in the list of m's inputs followed by producer's.
func (m Map) ComposeInput(index int, producer Map) (composed Map, sources []int) {
	composed, sources, err := m.TryComposeInput(index, producer)
	return must(composed, err), sources
}

// TryComposeInput is ComposeInput with an error.
func (m Map) TryComposeInput(index int, producer Map) (composed Map, sources []int, _ error) {
	switch {
	case m.n == nil || producer.n == nil:
		return Map{}, nil, errZero
	case m.Context() != producer.Context():
		return Map{}, nil, errForeign
	case producer.NumResults() != 1:
		return Map{}, nil, fmt.Errorf("affine: the producer of an input must have 1 result, not %d", producer.NumResults())
	}
	if err := m.checkInput(index); err != nil {
		return Map{}, nil, err
	}
	own, added := m.space(), producer.space()
	if index >= own.dims {
		added = space{symbols: added.inputs()}
	}
	to := space{own.dims + added.dims, own.symbols + added.symbols}
	if err := to.check(); err != nil {
		return Map{}, nil, err
	}

	sources = appendRange(sources, 0, own.dims)
	sources = appendRange(sources, own.inputs(), added.dims)
	sources = appendRange(sources, own.dims, own.symbols)
	sources = appendRange(sources, own.inputs()+added.dims, added.symbols)

	moved := make([]Expr, added.inputs())
	for i, source := range sources {
		if source >= own.inputs() {
			moved[source-own.inputs()] = to.input(m.Context(), i)
		}
	}
	result, err := producer.Result(0).TrySubstitute(moved[:producer.NumDims()], moved[producer.NumDims():])
	if err != nil {
		return Map{}, nil, err
	}
	with := make([]Expr, own.inputs())
	with[index] = result
	composed, err = m.replaceInputs(with, to)
	if err != nil {
		return Map{}, nil, err
	}
	return composed, sources, nil
}

// appendRange appends count consecutive numbers.
func appendRange(list []int, first, count int) []int {
	for i := range count {
		list = append(list, first+i)
	}
	return list
}

// DropUnusedInputs returns m without the inputs that appear in no result and no size. For each
// input of the new map, kept has its index in m, where the symbols are counted after the dimensions.
func (m Map) DropUnusedInputs() (smaller Map, kept []int) {
	smaller, kept, err := m.TryDropUnusedInputs()
	return must(smaller, err), kept
}

// TryDropUnusedInputs is DropUnusedInputs with an error.
func (m Map) TryDropUnusedInputs() (smaller Map, kept []int, _ error) {
	if m.n == nil {
		return Map{}, nil, errZero
	}
	kept = m.usedInputs()
	dims, _ := slices.BinarySearch(kept, m.NumDims())
	to := space{dims, len(kept) - dims}
	with := make([]Expr, m.space().inputs())
	for i, index := range kept {
		with[index] = to.input(m.Context(), i)
	}
	smaller, err := m.replaceInputs(with, to)
	if err != nil {
		return Map{}, nil, err
	}
	return smaller, kept, nil
}

// usedInputs returns the indices of the inputs that appear in a result or a size, in order.
func (m Map) usedInputs() []int {
	used := map[int]bool{}
	note := func(n *node) bool {
		switch n.kind {
		case Dim:
			used[int(n.number())] = true
		case Symbol:
			used[m.NumDims()+int(n.number())] = true
		}
		return true
	}
	seen := visited{}
	for i := range m.n.Len() {
		seen.walk(m.n.At(i).n, note)
	}
	return slices.Sorted(maps.Keys(used))
}

package affine

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/intern"
)

// A Map is a list of expressions, its results, of so many dimensions and symbols.
// It may also give the size of each result's range.
type Map struct{ n *mapNode }

// A mapNode's children are its results, and then any sizes.
type mapNode struct {
	intern.Record[mapNode, Expr]
	results int32
}

func (n *mapNode) context() *Context { return n.Owner().(*Context) }

// Map returns the map with these results, of which there may be none.
func (c *Context) Map(dims, symbols int, results ...Expr) Map {
	return must(c.TryMap(dims, symbols, results...))
}

// TryMap is Map with an error.
func (c *Context) TryMap(dims, symbols int, results ...Expr) (Map, error) {
	s := space{dims, symbols}
	if uint(dims|symbols) >= MaxInputs {
		return c.newMap(s, results, len(results))
	}
	data := binary.LittleEndian.AppendUint64(make([]byte, 0, 8), s.word())
	var refs [4]intern.Ref
	if len(results) > len(refs) {
		return c.newMap(s, results, len(results))
	}
	for i, result := range results {
		refs[i] = intern.RefOf(result.n)
	}
	n, miss := c.maps.PeekRefs(refs[:len(results)], data)
	if n != nil {
		return Map{n}, nil
	}
	return c.storeMap(s, results, len(results), data, miss)
}

// newMap interns a map. exprs holds its results, and then any sizes.
func (c *Context) newMap(s space, exprs []Expr, results int) (Map, error) {
	data, err := s.append(make([]byte, 0, 9))
	if err != nil {
		return Map{}, err
	}
	if results < len(exprs) {
		data = append(data, 1)
	}
	return c.storeMap(s, exprs, results, data, intern.Miss{})
}

// storeMap interns a map, given the miss of a peek for it, or a zero one.
func (c *Context) storeMap(s space, exprs []Expr, results int, data []byte, miss intern.Miss) (Map, error) {
	c.started.Do(c.start)
	n, err := c.maps.InternAfter(miss, exprs, data, func(n *mapNode) error {
		n.results = int32(results)
		if err := s.holds(c, exprs); err != nil {
			return err
		}
		if i := slices.IndexFunc(exprs[results:], func(e Expr) bool { return !e.n.symbolic() }); i >= 0 {
			return fmt.Errorf("affine: size %d uses a dimension", i)
		}
		return nil
	})
	return Map{n}, err
}

// ConstantMap returns the map with no inputs and these results.
func (c *Context) ConstantMap(values ...int64) Map {
	results := make([]Expr, 0, 16)
	for _, value := range values {
		results = append(results, c.Const(value))
	}
	return c.Map(0, 0, results...)
}

// IdentityMap returns (d0, d1, ...) -> (d0, d1, ...).
func (c *Context) IdentityMap(dims int) Map { return must(c.TryIdentityMap(dims)) }

// TryIdentityMap is IdentityMap with an error.
func (c *Context) TryIdentityMap(dims int) (Map, error) {
	results := make([]Expr, 0, 16)
	for i := 0; i < dims && dims <= MaxInputs; i++ {
		results = append(results, c.Dim(i))
	}
	return c.TryMap(dims, 0, results...)
}

// PermutationMap returns the map whose result i is the dimension at order[i].
func (c *Context) PermutationMap(order ...int) Map { return must(c.TryPermutationMap(order...)) }

// TryPermutationMap is PermutationMap with an error.
func (c *Context) TryPermutationMap(order ...int) (Map, error) {
	results, used := make([]Expr, 0, 16), make([]bool, len(order))
	for _, i := range order {
		if i < 0 || i >= min(len(order), MaxInputs) || used[i] {
			return Map{}, fmt.Errorf("affine: position %d is repeated or out of range in a permutation of %d", i, len(order))
		}
		results = append(results, c.Dim(i))
		used[i] = true
	}
	return c.TryMap(len(order), 0, results...)
}

// WithSizes returns m with the size of each result's range, or with no sizes if
// none is given. A size uses no dimension.
func (m Map) WithSizes(sizes ...Expr) Map { return must(m.TryWithSizes(sizes...)) }

// TryWithSizes is WithSizes with an error.
func (m Map) TryWithSizes(sizes ...Expr) (Map, error) {
	if m.n == nil {
		return Map{}, errZero
	}
	if len(sizes) != 0 && len(sizes) != m.NumResults() {
		return Map{}, fmt.Errorf("affine: got %d sizes for %d results", len(sizes), m.NumResults())
	}
	return m.n.context().newMap(m.space(), append(m.appendResults(make([]Expr, 0, 16)), sizes...), m.NumResults())
}

// Context returns the context that owns m, or nil.
func (m Map) Context() *Context {
	if m.n == nil {
		return nil
	}
	return m.n.context()
}

// Erased reports whether m has left its context.
func (m Map) Erased() bool { return m.n != nil && m.n.Erased() }

func (m Map) space() space {
	if m.n == nil {
		return space{}
	}
	return spaceOf(m.n.Uint64(0))
}

// NumDims returns the number of dimensions.
func (m Map) NumDims() int { return m.space().dims }

// NumSymbols returns the number of symbols.
func (m Map) NumSymbols() int { return m.space().symbols }

// NumResults returns the number of results.
func (m Map) NumResults() int {
	if m.n == nil {
		return 0
	}
	return int(m.n.results)
}

// Result returns result i. It panics if there is none.
func (m Map) Result(i int) Expr {
	if i < 0 || i >= m.NumResults() {
		panic(m.errResult(i))
	}
	return m.n.At(i)
}

func (m Map) errResult(i int) error {
	return fmt.Errorf("affine: result %d is out of range: the map has %d", i, m.NumResults())
}

// Results returns a copy of the results.
func (m Map) Results() []Expr { return m.appendResults(nil) }

func (m Map) appendResults(exprs []Expr) []Expr {
	for i := range m.NumResults() {
		exprs = append(exprs, m.n.At(i))
	}
	return exprs
}

// HasSizes reports whether m gives the sizes of its results' ranges.
func (m Map) HasSizes() bool { return m.n != nil && m.n.Len() > m.NumResults() }

// Size returns the size of result i's range, or the zero Expr if there is none.
func (m Map) Size(i int) Expr {
	if !m.HasSizes() || i < 0 || i >= m.NumResults() {
		return Expr{}
	}
	return m.n.At(m.NumResults() + i)
}

// IsIdentity reports whether the results are all the dimensions, in order.
func (m Map) IsIdentity() bool {
	return m.NumDims() == m.NumResults() && m.every(func(i int, e Expr) bool { return e.Kind() == Dim && e.Position() == i })
}

// IsConstant reports whether every result is a constant.
func (m Map) IsConstant() bool {
	return m.every(func(_ int, e Expr) bool { return e.Kind() == Const })
}

// IsPermutation reports whether m has no symbols, and its results are all its
// dimensions, in any order.
func (m Map) IsPermutation() bool {
	return m.NumDims() == m.NumResults() && m.IsProjectedPermutation()
}

// IsProjectedPermutation reports whether m has no symbols, and its results are some
// of its dimensions, each once and in any order: (d0, d1, d2) -> (d2, d0).
func (m Map) IsProjectedPermutation() bool {
	if m.NumSymbols() > 0 || m.NumDims() < m.NumResults() {
		return false
	}
	used := make([]bool, m.NumDims())
	return m.every(func(_ int, e Expr) bool {
		if e.Kind() != Dim || used[e.Position()] {
			return false
		}
		used[e.Position()] = true
		return true
	})
}

func (m Map) every(holds func(i int, result Expr) bool) bool {
	for i := range m.NumResults() {
		if !holds(i, m.n.At(i)) {
			return false
		}
	}
	return m.n != nil
}

// InversePermutation returns the map from m's results back to its dimensions. Each
// dimension must be a result, and the first such result is used.
func (m Map) InversePermutation() Map { return must(m.TryInversePermutation()) }

// TryInversePermutation is InversePermutation with an error.
func (m Map) TryInversePermutation() (Map, error) {
	switch {
	case m.n == nil:
		return Map{}, errZero
	case m.NumSymbols() > 0:
		return Map{}, errors.New("affine: a map with symbols has no inverse permutation")
	}
	results := make([]Expr, m.NumDims())
	for i := min(m.NumResults(), MaxInputs) - 1; i >= 0; i-- {
		if e := m.n.At(i); e.Kind() == Dim {
			results[e.Position()] = m.n.context().Dim(i)
		}
	}
	if i := slices.Index(results, Expr{}); i >= 0 {
		return Map{}, fmt.Errorf("affine: the map has no inverse permutation: d%d is not a result", i)
	}
	return m.n.context().TryMap(m.NumResults(), 0, results...)
}

// Compose returns the map that applies inner and then m. It has inner's
// dimensions, m's symbols followed by inner's, and m's sizes.
func (m Map) Compose(inner Map) Map { return must(m.TryCompose(inner)) }

// TryCompose is Compose with an error.
func (m Map) TryCompose(inner Map) (Map, error) {
	switch {
	case m.n == nil || inner.n == nil:
		return Map{}, errZero
	case m.n.context() != inner.n.context():
		return Map{}, errForeign
	case m.NumDims() != inner.NumResults():
		return Map{}, fmt.Errorf("affine: cannot compose a map of %d dimensions with one of %d results", m.NumDims(), inner.NumResults())
	}
	shifted := substitution{builder: builder{ctx: m.n.context()}, shift: int64(m.NumSymbols())}
	dims := inner.appendResults(make([]Expr, 0, 16))
	for i, e := range dims {
		dims[i] = Expr{shifted.into(e.n, nil, nil)}
	}
	outer := substitution{builder: shifted.builder}
	return m.rebuild(space{inner.NumDims(), m.NumSymbols() + inner.NumSymbols()}, &outer.builder,
		func(n *node) *node { return outer.into(n, dims, nil) })
}

// rebuild returns the map over s that has change of each of m's results and sizes, or else b's error.
func (m Map) rebuild(s space, b *builder, change func(*node) *node) (Map, error) {
	exprs := make([]Expr, 0, 16)
	for i := range m.n.Len() {
		exprs = append(exprs, Expr{change(m.n.At(i).n)})
	}
	if b.err != nil {
		return Map{}, b.err
	}
	return m.n.context().newMap(s, exprs, m.NumResults())
}

// SubMap returns the map of the results at some positions, with their sizes.
func (m Map) SubMap(positions ...int) Map { return must(m.TrySubMap(positions...)) }

// TrySubMap is SubMap with an error.
func (m Map) TrySubMap(positions ...int) (Map, error) {
	if m.n == nil {
		return Map{}, errZero
	}
	exprs := make([]Expr, 0, 16)
	for _, i := range positions {
		if i < 0 || i >= m.NumResults() {
			return Map{}, m.errResult(i)
		}
		exprs = append(exprs, m.n.At(i))
	}
	for j := 0; j < len(positions) && m.HasSizes(); j++ {
		exprs = append(exprs, m.Size(positions[j]))
	}
	return m.n.context().newMap(m.space(), exprs, len(positions))
}

// Concat returns the map with m's results and then those of the others. The maps share
// their inputs: it has the most dimensions, and the most symbols, that one of them has.
// Either every result has a size, or none has.
func (m Map) Concat(others ...Map) Map { return must(m.TryConcat(others...)) }

// TryConcat is Concat with an error.
func (m Map) TryConcat(others ...Map) (Map, error) {
	var inputs space
	var results, sizes []Expr
	for _, part := range append([]Map{m}, others...) {
		if part.n == nil {
			return Map{}, errZero
		}
		if part.Context() != m.Context() {
			return Map{}, errForeign
		}
		inputs = inputs.join(part.space())
		results = part.appendResults(results)
		for i := part.NumResults(); i < part.n.Len(); i++ {
			sizes = append(sizes, part.n.At(i))
		}
	}
	if len(sizes) != 0 && len(sizes) != len(results) {
		return Map{}, errors.New("affine: cannot concatenate results that have sizes with results that have none")
	}
	return m.Context().newMap(inputs, append(results, sizes...), len(results))
}

// Simplify applies [Expr.Simplify] to every result and size.
func (m Map) Simplify() Map { return must(m.TrySimplify()) }

// TrySimplify is Simplify with an error.
func (m Map) TrySimplify() (Map, error) {
	if m.n == nil {
		return Map{}, errZero
	}
	s := newSimplifier(m.n.context())
	return m.rebuild(m.space(), &s.builder, func(n *node) *node { return s.build(s.sumOf(n)) })
}

// Evaluate returns the results at a point, which has a value for each input. Its
// errors are as for [Expr.Evaluate].
func (m Map) Evaluate(dims, symbols []int64) ([]int64, error) {
	if m.n == nil {
		return nil, errZero
	}
	p, err := m.space().at(dims, symbols)
	values := make([]int64, m.NumResults())
	for i := 0; i < len(values) && err == nil; i++ {
		values[i], err = p.int64(m.n.At(i).n)
	}
	if err != nil {
		return nil, err
	}
	return values, nil
}

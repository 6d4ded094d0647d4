package affine

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
)

// Simplify returns e as a sum of multiples of distinct terms: dimensions, then
// symbols, then divisions and products of simplified operands, then a constant.
// Two linear expressions that are equal everywhere give one handle. Multiples of a divisor
// cancel: (d0 * s0) floordiv s0 is d0, and (s0 + 3) mod (s0 + 3) is 0. Such a result has a value
// even where the divisor is zero.
//
// Each operand of a division or product is summed on its own, so the work can be
// quadratic. Past 2^21 steps there is an error, as for a factor over 4,096 bits.
func (e Expr) Simplify() Expr { return must(e.TrySimplify()) }

// TrySimplify is Simplify with an error.
func (e Expr) TrySimplify() (Expr, error) {
	if e.n == nil {
		return Expr{}, errZero
	}
	s := newSimplifier(e.Context())
	return s.result(s.build(s.sumOf(e.n)))
}

const maxSteps = 1 << 21

var errSteps = pastLimit("simplifying takes more than 2^21 steps")

// A sum maps terms to their factors, none of them zero and none ever changed in
// place. The constant's term is nil.
type sum map[*node]*big.Int

type simplifier struct {
	builder
	sums  map[*node]sum
	steps int
}

func newSimplifier(c *Context) *simplifier {
	return &simplifier{builder: builder{ctx: c}, sums: map[*node]sum{}}
}

// exact is foldBig, and counts a step. After an error, which it records, it returns the placeholder 1.
func (s *simplifier) exact(kind Kind, a, b *big.Int) *big.Int {
	x, err := foldBig(kind, a, b)
	proceed := s.step()
	if !proceed || err != nil {
		s.fail(err)
		return one
	}
	return x
}

// step counts a step towards maxSteps, and reports whether the work may go on.
func (s *simplifier) step() bool {
	s.steps++
	if s.steps > maxSteps {
		s.fail(errSteps)
	}
	return s.err == nil
}

func (s *simplifier) addTerm(to sum, term *node, factor *big.Int) {
	if old := to[term]; old != nil {
		factor = s.exact(Add, old, factor)
	}
	to[term] = factor
	if factor.Sign() == 0 {
		delete(to, term)
	}
}

func (s *simplifier) addSum(to, from sum, factor *big.Int) sum {
	for term, k := range from {
		s.addTerm(to, term, s.exact(Mul, k, factor))
	}
	return to
}

// addProduct adds a node that was just built, whose operators may have moved a
// constant factor outwards.
func (s *simplifier) addProduct(to sum, n *node, factor *big.Int) sum {
	if n.kind == Const {
		s.addTerm(to, nil, s.exact(Mul, factor, big.NewInt(n.number())))
	} else {
		s.addTerm(to, n.unscaled(), s.exact(Mul, factor, big.NewInt(n.scale())))
	}
	return to
}

// constant returns the value of a sum that has no other term, or nil.
func (t sum) constant() *big.Int {
	switch {
	case len(t) == 0:
		return new(big.Int)
	case len(t) == 1:
		return t[nil]
	}
	return nil
}

func (n *node) linear() bool { return n.kind == Add || n.byConst(Mul) }

// sumOf returns n as a sum, which the caller must not change.
func (s *simplifier) sumOf(n *node) sum {
	t, ok := s.sums[n]
	switch {
	case ok || s.err != nil:
		return t
	case n.kind == Const:
		t = s.addProduct(sum{}, n, one)
	case !n.binary():
		t = sum{n: one}
	case n.linear():
		t = s.flatten(n)
	case n.kind == Mul:
		t = s.product(s.sumOf(n.lhs()), s.sumOf(n.rhs()))
	default:
		t = s.division(n.kind, s.sumOf(n.lhs()), s.sumOf(n.rhs()))
	}
	s.sums[n] = t
	return t
}

// flatten passes factors down through sums and multiples, deepest node first, so
// that a shared node is opened once, with the factors of all its uses.
func (s *simplifier) flatten(root *node) sum {
	region, factors := []*node{root}, map[*node]*big.Int{root: one}
	for i := 0; i < len(region); i++ {
		for j := 0; j < 2 && region[i].linear(); j++ {
			if operand := region[i].At(j); factors[operand] == nil {
				region = append(region, operand)
				factors[operand] = new(big.Int)
			}
		}
	}
	slices.SortStableFunc(region, func(a, b *node) int { return cmp.Compare(b.depth, a.depth) })
	t := sum{}
	for _, n := range region {
		switch k := factors[n]; {
		case s.err != nil:
			return nil
		case k.Sign() == 0:
			s.steps++
		case n.kind == Add:
			factors[n.lhs()] = s.exact(Add, factors[n.lhs()], k)
			factors[n.rhs()] = s.exact(Add, factors[n.rhs()], k)
		case n.linear():
			factors[n.lhs()] = s.exact(Add, factors[n.lhs()], s.exact(Mul, k, big.NewInt(n.scale())))
		default:
			s.addSum(t, s.sumOf(n), k)
		}
	}
	s.rejoin(t)
	return t
}

// rejoin turns x mod c + (x floordiv c) * c back into x.
func (s *simplifier) rejoin(t sum) {
	for _, term := range slices.Backward(t.terms()) {
		k := t[term]
		if k == nil || !term.byConst(Mod) || term.rhs().number() <= 0 {
			continue
		}
		quotient, _ := s.ctx.exprs[FloorDiv].Lookup([]*node{term.lhs(), term.rhs()}, nil)
		if quotient != nil && t[quotient] != nil && t[quotient].Cmp(s.exact(Mul, k, big.NewInt(term.rhs().number()))) == 0 {
			delete(t, term)
			delete(t, quotient)
			s.addSum(t, s.sumOf(term.lhs()), k)
		}
	}
}

func (s *simplifier) product(l, r sum) sum {
	if k := r.constant(); k != nil {
		return s.addSum(sum{}, l, k)
	}
	if k := l.constant(); k != nil {
		return s.addSum(sum{}, r, k)
	}
	lk, rk := l.content(new(big.Int)), r.content(new(big.Int))
	return s.addProduct(sum{}, s.mul(s.build(s.over(l, lk)), s.build(s.over(r, rk))), s.exact(Mul, lk, rk))
}

// content returns the greatest common divisor of start and the factors.
func (t sum) content(start *big.Int) *big.Int {
	g := new(big.Int).Set(start)
	for _, k := range t {
		g.GCD(nil, nil, g, k)
	}
	return g
}

// over returns t divided by a number that divides all its factors.
func (s *simplifier) over(t sum, divisor *big.Int) sum {
	result := sum{}
	for term, k := range t {
		result[term] = s.exact(FloorDiv, k, divisor)
	}
	return result
}

// division takes the multiples of a constant divisor out of the dividend, and
// cancels what the rest has in common with it.
func (s *simplifier) division(kind Kind, l, r sum) sum {
	by := r.constant()
	if by == nil {
		return s.symbolicDivision(kind, l, r)
	}
	if by.Sign() <= 0 {
		return s.addProduct(sum{}, s.divide(kind, s.build(l), s.build(r)), one)
	}
	whole, rest := sum{}, sum{}
	if k := l.constant(); k != nil {
		s.addTerm(whole, nil, s.exact(kind, k, by))
		return whole
	}
	for term, k := range l {
		if s.exact(Mod, k, by).Sign() != 0 {
			rest[term] = k
		} else if kind != Mod {
			whole[term] = s.exact(FloorDiv, k, by)
		}
	}
	common := rest.content(by)
	n := s.divide(kind, s.build(s.over(rest, common)), s.build(sum{nil: s.exact(FloorDiv, by, common)}))
	if kind != Mod {
		common = one
	}
	return s.addProduct(whole, n, common)
}

// symbolicDivision takes the multiples of a divisor that is no constant out of the dividend.
func (s *simplifier) symbolicDivision(kind Kind, l, r sum) sum {
	content := r.content(new(big.Int))
	primitive := s.build(s.over(r, content))
	factor, by := primitive.unscaled(), s.exact(Mul, content, big.NewInt(primitive.scale()))
	whole, rest := sum{}, sum{}
	for _, term := range l.terms() {
		quotient := s.withoutFactor(term, factor)
		if quotient == nil || s.exact(Mod, l[term], by).Sign() != 0 {
			rest[term] = l[term]
		} else if kind != Mod {
			s.addSum(whole, s.sumOf(quotient), s.exact(FloorDiv, l[term], by))
		}
	}
	if k := l[nil]; k != nil {
		rest[nil] = k
	}
	if times := s.removeMultiple(rest, r); times != nil && kind != Mod {
		s.addTerm(whole, nil, times)
	}
	if len(rest) == 0 && len(l) > 0 {
		return whole
	}
	return s.addProduct(whole, s.divide(kind, s.build(rest), s.build(r)), one)
}

// removeMultiple looks in from for every term of divisor, and its constant, each the same number of times.
// It removes them and returns that number, or returns nil: d0 + s0 * 2 + 6 has s0 + 3 twice, and d0 is left.
func (s *simplifier) removeMultiple(from, divisor sum) *big.Int {
	first := divisor.terms()[0]
	if from[first] == nil {
		return nil
	}
	times := s.exact(FloorDiv, from[first], divisor[first])
	for term, k := range divisor {
		// This product skips exact, whose limits would make an error depend on the order of the map.
		if from[term] == nil || from[term].Cmp(new(big.Int).Mul(k, times)) != 0 {
			return nil
		}
	}
	for term := range divisor {
		delete(from, term)
	}
	return times
}

// withoutFactor returns n divided by one of the factors that it is a product of, or nil if that is none of them.
func (s *simplifier) withoutFactor(n, factor *node) *node {
	if n == factor {
		return s.constant(1)
	}
	if n.kind != Mul || !s.step() {
		return nil
	}
	if rhs := s.withoutFactor(n.rhs(), factor); rhs != nil {
		return s.mul(n.lhs(), rhs)
	}
	if lhs := s.withoutFactor(n.lhs(), factor); lhs != nil {
		return s.mul(lhs, n.rhs())
	}
	return nil
}

// terms returns the terms other than the constant, in the order of their
// structure.
func (t sum) terms() []*node {
	terms := slices.DeleteFunc(slices.Collect(maps.Keys(t)), func(n *node) bool { return n == nil })
	slices.SortFunc(terms, compare)
	return terms
}

// compare orders expressions by their structure. It descends only into operands that differ, since equal ones are
// one node.
func compare(a, b *node) int {
	for a.depth == b.depth && a.kind == b.kind {
		switch {
		case !a.binary():
			return cmp.Compare(a.number(), b.number())
		case a.lhs() != b.lhs():
			a, b = a.lhs(), b.lhs()
		default:
			a, b = a.rhs(), b.rhs()
		}
	}
	return cmp.Or(cmp.Compare(a.depth, b.depth), cmp.Compare(a.kind, b.kind))
}

// build returns the expression that adds up t.
func (s *simplifier) build(t sum) *node {
	n := s.constant(0)
	for _, term := range t.terms() {
		n = s.add(n, s.multiple(term, t[term]))
	}
	if k := t[nil]; k != nil {
		n = s.add(n, s.multiple(s.constant(1), k))
	}
	return n
}

// multiple returns term * factor. A factor that does not fit in an int64 is written in base 2^62.
func (s *simplifier) multiple(term *node, factor *big.Int) *node {
	if factor.IsInt64() {
		return s.mul(term, s.constant(factor.Int64()))
	}
	const base = 1 << 62
	high, low := new(big.Int).QuoRem(factor, big.NewInt(base), new(big.Int))
	return s.add(s.mul(s.multiple(term, high), s.constant(base)), s.multiple(term, low))
}

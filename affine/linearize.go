package affine

import "slices"

// A linearizer turns constraints into a system of rows. Each input that they use becomes a variable.
// So does each quotient: x floordiv 4 is the q with 0 <= x - 4q <= 3, and x mod 4 is x - 4q.
type linearizer struct {
	*meter
	columns   int
	inputs    map[inputKey]int // the column of each input
	quotients map[quotient]int // the column of each quotient
	pending   []quotient       // those whose two constraints are still to be made
	constants map[*node]number // the values of operations that use no input
}

// An inputKey names an input. Its node would not do, since an erased input and its successor are two nodes.
type inputKey struct {
	kind     Kind
	position int64
}

// A quotient is a floordiv or a ceildiv by a constant.
type quotient struct {
	kind              Kind
	dividend, divisor *node
}

// A sparseRow is a list of terms that add up to a row. It serves while the number of columns still grows.
type sparseRow []sparseTerm

type sparseTerm struct {
	column int
	factor number
}

// linearize returns a system that has an integer point for each point of s. At each of them
// the system's objective has the value of the given expression.
func linearize(m *meter, s Set, objective *node) *system {
	l := linearizer{meter: m, columns: 1}
	var equalities, inequalities []sparseRow
	for i := range s.NumConstraints() {
		if c := s.Constraint(i); c.Equality {
			equalities = append(equalities, l.expand(c.Expr.n))
		} else {
			inequalities = append(inequalities, l.expand(c.Expr.n))
		}
	}
	objectiveTerms := l.expand(objective)
	for i := 0; i < len(l.pending); i++ { // a dividend may add more
		inequalities = append(inequalities, l.define(l.pending[i])...)
	}

	result := &system{meter: m, columns: l.columns, objective: l.dense(objectiveTerms)}
	for _, terms := range equalities {
		result.equalities = append(result.equalities, l.dense(terms))
	}
	for _, terms := range inequalities {
		result.inequalities = append(result.inequalities, l.dense(terms))
	}
	return result
}

func (l *linearizer) dense(terms sparseRow) row {
	r := l.newRow(l.columns)
	for _, term := range terms {
		r[term.column] = l.add(r[term.column], term.factor)
	}
	return r
}

// define returns the two inequalities that give a quotient's variable its value.
func (l *linearizer) define(q quotient) []sparseRow {
	divisor := l.constant(q.divisor)
	remainder := append(l.expand(q.dividend), sparseTerm{l.quotients[q], l.neg(divisor)})
	negated := slices.Clone(remainder)
	for i, term := range remainder {
		negated[i].factor = l.neg(term.factor)
	}
	// A floordiv leaves a remainder with the divisor's sign, and a ceildiv one with the other sign.
	if (q.kind == FloorDiv) != (divisor.sign() > 0) {
		remainder, negated = negated, remainder
	}
	largest := l.sub(l.abs(divisor), unit)
	return []sparseRow{remainder, append(negated, sparseTerm{0, largest})}
}

// expand returns the terms of an expression. It passes factors down from each node to its operands,
// so that a shared node is opened once, with the factors of all its uses.
func (l *linearizer) expand(root *node) (terms sparseRow) {
	factors := map[*node]number{root: unit}
	pass := func(to *node, factor number) { factors[to] = l.add(factors[to], factor) }
	for _, n := range slices.Backward(l.appendParts(nil, root, visited{})) {
		switch factor := factors[n]; {
		case !n.usesInputs():
			terms = append(terms, sparseTerm{0, l.mul(factor, l.constant(n))})
		case !n.binary():
			terms = append(terms, sparseTerm{l.inputColumn(n), factor})
		case n.kind == Add:
			pass(n.lhs(), factor)
			pass(n.rhs(), factor)
		case n.kind == Mul:
			varying, fixed := n.factors()
			pass(varying, l.mul(factor, l.constant(fixed)))
		case n.kind == Mod:
			pass(n.lhs(), factor)
			multiple := l.mul(factor, l.constant(n.rhs()))
			terms = append(terms, sparseTerm{l.quotientColumn(FloorDiv, n), l.neg(multiple)})
		default:
			terms = append(terms, sparseTerm{l.quotientColumn(n.kind, n), factor})
		}
	}
	return terms
}

// appendParts appends n and the nodes to which expand passes a factor from it, each after its operands.
func (l *linearizer) appendParts(parts []*node, n *node, seen visited) []*node {
	if _, ok := seen[n]; ok {
		return parts
	}
	l.spend(entryCost)
	seen[n] = struct{}{}
	switch {
	case !n.usesInputs():
	case n.kind == Add:
		parts = l.appendParts(parts, n.lhs(), seen)
		parts = l.appendParts(parts, n.rhs(), seen)
	case n.kind == Mul:
		varying, _ := n.factors()
		parts = l.appendParts(parts, varying, seen)
	case n.kind == Mod:
		parts = l.appendParts(parts, n.lhs(), seen)
	}
	return append(parts, n)
}

func (n *node) usesInputs() bool { return n.flags&(hasDims|hasSymbols) != 0 }

// factors returns the operands of a product. If just one of them uses inputs, it is the first.
func (n *node) factors() (varying, fixed *node) {
	if n.lhs().usesInputs() {
		return n.lhs(), n.rhs()
	}
	return n.rhs(), n.lhs()
}

// constant returns the value of a node that must use no input. It may be an operation that was
// left unfolded, such as one that overflows an int64.
func (l *linearizer) constant(n *node) number {
	if n.usesInputs() {
		panic(abandoned{ErrSemiAffine})
	}
	if n.kind == Const {
		return number{small: n.number()}
	}
	value, ok := l.constants[n]
	if !ok {
		l.spend(entryCost)
		value = l.apply(n.kind, l.constant(n.lhs()), l.constant(n.rhs()))
		remember(&l.constants, n, value)
	}
	return value
}

func (l *linearizer) newColumn() int {
	l.spend(entryCost)
	l.columns++
	return l.columns - 1
}

func (l *linearizer) inputColumn(n *node) int {
	key := inputKey{n.kind, n.number()}
	if _, ok := l.inputs[key]; !ok {
		remember(&l.inputs, key, l.newColumn())
	}
	return l.inputs[key]
}

// quotientColumn returns the column of the quotient of n's operands, rounded as kind says.
func (l *linearizer) quotientColumn(kind Kind, n *node) int {
	if l.constant(n.rhs()).isZero() {
		panic(abandoned{ErrDivisionByZero})
	}
	q := quotient{kind, n.lhs(), n.rhs()}
	if _, ok := l.quotients[q]; !ok {
		remember(&l.quotients, q, l.newColumn())
		l.pending = append(l.pending, q)
	}
	return l.quotients[q]
}

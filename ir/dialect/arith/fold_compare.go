package arith

// This file folds comparisons, and the operations that choose by one.

import (
	"cmp"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// orders is a set of the ways in which a left operand may stand to a right one.
type orders uint8

const (
	less orders = 1 << iota
	equal
	greater
	unordered // either is a NaN
)

// orderOf takes what [cmp.Compare] returns.
func orderOf(sign int) orders { return less << (sign + 1) }

// mirrored returns the orders of the operands when they have changed places.
func (o orders) mirrored() orders { return o&(equal|unordered) | o&less<<2 | o&greater>>2 }

// intTests says what each integer predicate means.
var intTests = [...]struct {
	reading
	accepts orders
}{
	EQ: {asUnsigned, equal}, NE: {asUnsigned, less | greater},
	SLT: {asSigned, less}, SLE: {asSigned, less | equal}, SGT: {asSigned, greater}, SGE: {asSigned, greater | equal},
	ULT: {asUnsigned, less}, ULE: {asUnsigned, less | equal}, UGT: {asUnsigned, greater}, UGE: {asUnsigned, greater | equal},
}

// floatTests has the orders that each float predicate accepts.
var floatTests = [...]orders{
	Never:       0,
	OrderedEQ:   equal,
	OrderedGT:   greater,
	OrderedGE:   greater | equal,
	OrderedLT:   less,
	OrderedLE:   less | equal,
	OrderedNE:   less | greater,
	Ordered:     less | equal | greater,
	UnorderedEQ: unordered | equal,
	UnorderedGT: unordered | greater,
	UnorderedGE: unordered | greater | equal,
	UnorderedLT: unordered | less,
	UnorderedLE: unordered | less | equal,
	UnorderedNE: unordered | less | greater,
	Unordered:   unordered,
	Always:      unordered | less | equal | greater,
}

// order compares two [ir.IntegerAttr] of one type.
func (r reading) order(a, b ir.Attribute) orders {
	isWord := widthOf(a.Type()) <= wordWidth
	switch {
	case isWord && r == asSigned:
		return orderOf(cmp.Compare(wordOf(a).signed, wordOf(b).signed))
	case isWord:
		return orderOf(cmp.Compare(wordOf(a).unsigned, wordOf(b).unsigned))
	case r == asSigned:
		return orderOf(wideOf(a).signed.Cmp(wideOf(b).signed))
	}
	return orderOf(wideOf(a).compareUnsigned(wideOf(b)))
}

func (p IntPredicate) holds(a, b ir.Attribute) bool {
	test := intTests[p]
	return test.accepts&test.order(a, b) != 0
}

// compareIntegers is the kernel of cmpi.
func compareIntegers(t terms, in inputs) ir.Attribute {
	return t.result.Context().BoolAttr(t.intPredicate.holds(in[0], in[1]))
}

// pickInteger returns the kernel that gives the left operand if a comparison holds, and otherwise the right one.
func pickInteger(p IntPredicate) kernel {
	return func(_ terms, in inputs) ir.Attribute {
		if p.holds(in[0], in[1]) {
			return in[0]
		}
		return in[1]
	}
}

// compareFloats is the kernel of cmpf.
func compareFloats(t terms, in inputs) ir.Attribute {
	x, y, ok := t.floats(in)
	if !ok {
		return nil
	}
	order := unordered
	if !x.isNaN() && !y.isNaN() {
		order = orderOf(x.value.Cmp(y.value))
	}
	return t.result.Context().BoolAttr(floatTests[t.floatPredicate]&order != 0)
}

// selectElement is the kernel of select.
func selectElement(_ terms, in inputs) ir.Attribute {
	if isOne(in[0]) {
		return in[1]
	}
	return in[2]
}

// decide folds a comparison that accepts all of the possible orders, or none.
func (s site) decide(accepts, possible orders) ir.Folded {
	switch accepts & possible {
	case possible:
		return s.integer(1)
	case 0:
		return s.integer(0)
	}
	return ir.Folded{}
}

// decidedByRange folds cmpi of a value with itself, or with the least or the greatest integer.
func decidedByRange(s site) ir.Folded {
	test := intTests[readIntPredicate(s.View).intPredicate]
	isLeast, isGreatest := isZero, isAllOnes
	if test.reading == asSigned {
		isLeast, isGreatest = isSignedMin, isSignedMax
	}
	switch {
	case s.Operand(0) == s.Operand(1):
		return s.decide(test.accepts, equal)
	case isLeast(s.constants[1]):
		return s.decide(test.accepts, greater|equal)
	case isGreatest(s.constants[1]):
		return s.decide(test.accepts, less|equal)
	}
	return ir.Folded{}
}

// comparesBool folds x == true and x != false to x. A wider x is refused, since it lacks the type of the result.
func comparesBool(s site) ir.Folded {
	p := readIntPredicate(s.View).intPredicate
	return valueIf(p == EQ && isOne(s.constants[1]) || p == NE && isZero(s.constants[1]), s.Operand(0))
}

// decidedByNaN folds cmpf with a NaN, and cmpf that gives one answer whether or not an operand is a NaN, as x < x does.
func decidedByNaN(s site) ir.Folded {
	t := readFloatPredicate(s.View)
	possible := floatTests[Always]
	switch {
	case isQuietNaN(s.constants[0]) || isQuietNaN(s.constants[1]):
		if t.isPoison(nil) {
			return ir.Folded{}
		}
		possible = unordered
	case s.Operand(0) == s.Operand(1):
		possible = equal | unordered
	}
	return s.decide(floatTests[t.floatPredicate], possible)
}

// moveConstantRight rewrites c < x to x > c, so that CSE and the identities see one form.
func moveConstantRight(v dialect.View, r *ir.Rewriter) (bool, error) {
	left, right := v.Operand(0), v.Operand(1)
	if left.Constant() == nil || right.Constant() != nil {
		return false, nil
	}
	mirrored := intTests[readIntPredicate(v).intPredicate]
	mirrored.accepts = mirrored.accepts.mirrored()
	for p, test := range intTests {
		if test == mirrored {
			return true, r.Replace(v.Operation, CmpI(&r.Builder, IntPredicate(p), right, left))
		}
	}
	return false, nil
}

// selectsKnown folds a select whose condition is a constant, or whose arms are one value.
func selectsKnown(s site) ir.Folded {
	if isZero(s.constants[0]) {
		return ir.Folded{Value: s.Operand(2)}
	}
	return valueIf(isOne(s.constants[0]) || s.Operand(1) == s.Operand(2), s.Operand(1))
}

// selectsCondition folds c ? true : false to c.
func selectsCondition(s site) ir.Folded {
	return valueIf(isOne(s.constants[1]) && isZero(s.constants[2]), s.Operand(0))
}

// selectsAmongEqual folds x == y ? x : y to y, and x != y ? x : y to x, for integers.
func selectsAmongEqual(s site) ir.Folded {
	test := madeBy(s.Operand(0), "arith.cmpi")
	if test == nil || partner(test, s.Operand(1)) != s.Operand(2) {
		return ir.Folded{}
	}
	p := CmpIOp{test}.Predicate()
	if p == EQ {
		return ir.Folded{Value: s.Operand(2)}
	}
	return valueIf(p == NE, s.Operand(1))
}

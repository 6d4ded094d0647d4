package arith_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// integerForms returns each operation on two integers, with each set of flags. T stands for the type.
func integerForms() (forms []string) {
	add := func(names string, endings ...string) {
		for name := range strings.FieldsSeq(names) {
			for _, ending := range endings {
				forms = append(forms, name+" %x, %y "+ending)
			}
		}
	}
	add("addi subi muli shli", ": T", "overflow<nsw> : T", "overflow<nuw> : T", "overflow<nsw, nuw> : T")
	add("divsi divui shrsi shrui", ": T", "exact : T")
	add("ceildivsi ceildivui floordivsi remsi remui andi ori xori maxsi maxui minsi minui", ": T")
	add("mulsi_extended mului_extended", ": T")
	add("addui_extended", ": T, i1")
	for p := arith.EQ; p <= arith.UGE; p++ {
		forms = append(forms, "cmpi "+p.String()+", %x, %y : T")
	}
	return forms
}

// castForms returns each cast from one type to another, with each set of flags.
func castForms(from, to ir.Type) (forms []string) {
	add := func(names string, flags ...string) {
		for name := range strings.FieldsSeq(names) {
			for _, flag := range append(flags, "") {
				forms = append(forms, fmt.Sprintf("%s %%x %s : %s to %s", name, flag, from, to))
			}
		}
	}
	fromFloat, toFloat := dialect.FloatType.Accepts(from), dialect.FloatType.Accepts(to)
	fromIndex, toIndex := dialect.IndexType.Accepts(from), dialect.IndexType.Accepts(to)
	switch growth := widthOf(to) - widthOf(from); {
	case fromIndex || toIndex:
		if fromIndex != toIndex && !fromFloat && !toFloat {
			add("index_cast index_castui")
		}
		return forms
	case fromFloat && !toFloat:
		add("fptosi fptoui")
	case toFloat && !fromFloat:
		add("sitofp uitofp")
	case fromFloat && growth > 0:
		add("extf")
	case fromFloat && growth < 0:
		add("truncf", "to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away")
	case growth > 0:
		add("extsi extui")
	case growth < 0:
		add("trunci", "overflow<nsw>", "overflow<nuw>")
	}
	if widthOf(from) == widthOf(to) {
		add("bitcast")
	}
	return forms
}

func ofType(form string, t ir.Type) string { return strings.Replace(form, ": T", ": "+t.String(), 1) }

func unsignedOf(a ir.Attribute) *big.Int {
	return new(big.Int).Mod(a.(*ir.IntegerAttr).Big(), twoTo(widthOf(a.Type())))
}

func signedOf(a ir.Attribute) *big.Int {
	x, width := unsignedOf(a), widthOf(a.Type())
	if width > 0 && x.Bit(width-1) == 1 {
		x.Sub(x, twoTo(width))
	}
	return x
}

func floor(x *big.Rat) *big.Int { return new(big.Int).Div(x.Num(), x.Denom()) }

func truth(holds bool) *big.Int {
	if holds {
		return big.NewInt(1)
	}
	return new(big.Int)
}

// slowInteger is the oracle. It returns a result of an operation on integers, or nil if that is undefined or poison.
func slowInteger(op *ir.Operation, result int, operands ...ir.Attribute) ir.Attribute {
	t, name := op.Result(result).Type(), strings.TrimPrefix(op.Name().String(), "arith.")
	read := signedOf
	if strings.Contains(name, "ui") {
		read = unsignedOf
	}
	var promises arith.Overflow
	if flagged, ok := ir.As[interface{ Overflow() arith.Overflow }](op); ok {
		promises = flagged.Overflow()
	}
	// keeps reports whether the true result, for operands that are read in one way, reads back in that way.
	keeps := func(read func(ir.Attribute) *big.Int) bool {
		x := trueResult(op, result, read, operands)
		return x != nil && read(ofBits(t, x)).Cmp(x) == 0
	}
	x := trueResult(op, result, read, operands)
	switch {
	case x == nil,
		promises&arith.NSW != 0 && !keeps(signedOf),
		promises&arith.NUW != 0 && !keeps(unsignedOf):
		return nil
	}
	return ofBits(t, x)
}

// trueResult computes with integers that have no bounds.
func trueResult(op *ir.Operation, result int, read func(ir.Attribute) *big.Int, operands []ir.Attribute) *big.Int {
	name, x := strings.TrimPrefix(op.Name().String(), "arith."), read(operands[0])
	switch {
	case op.NumOperands() == 1:
		return x
	case name == "select":
		return read(operands[1+truth(x.Sign() == 0).Int64()])
	}
	y, width := read(operands[1]), widthOf(operands[0].Type())
	switch name {
	case "addi":
		return x.Add(x, y)
	case "subi":
		return x.Sub(x, y)
	case "muli":
		return x.Mul(x, y)
	case "andi":
		return x.And(x, y)
	case "ori":
		return x.Or(x, y)
	case "xori":
		return x.Xor(x, y)
	case "addui_extended":
		return x.Rsh(x.Add(x, y), uint(result*width))
	case "mulsi_extended", "mului_extended":
		return x.Rsh(x.Mul(x, y), uint(result*width))
	case "maxsi", "maxui", "minsi", "minui":
		if x.Cmp(y) > 0 == strings.HasPrefix(name, "max") {
			return x
		}
		return y
	case "cmpi":
		p := arith.CmpIOp{Operation: op}.Predicate().String()
		if p[0] == 'u' {
			x, y = unsignedOf(operands[0]), unsignedOf(operands[1])
		}
		return truth(satisfies(p[len(p)-2:], x.Cmp(y)))
	case "shli", "shrsi", "shrui":
		count := unsignedOf(operands[1])
		if count.Cmp(big.NewInt(int64(width))) >= 0 {
			return nil
		}
		y = twoTo(int(count.Int64()))
		if name == "shli" {
			return x.Mul(x, y)
		}
	}
	if y.Sign() == 0 {
		return nil
	}
	quotient := new(big.Rat).SetFrac(x, y)
	overflows := strings.HasSuffix(name, "si") && floor(quotient).Cmp(twoTo(width-1)) >= 0
	switch {
	case overflows, op.Attr("isExact") != nil && !quotient.IsInt():
		return nil
	case strings.HasPrefix(name, "rem"):
		return x.Rem(x, y)
	case strings.HasPrefix(name, "div"):
		return x.Quo(x, y)
	case strings.HasPrefix(name, "ceil"):
		return x.Neg(floor(quotient.Neg(quotient)))
	}
	return floor(quotient)
}

// satisfies reports whether a relation, such as "le", holds for the result of a Cmp.
func satisfies(relation string, sign int) bool {
	return strings.Contains([]string{"lt le ne", "eq le ge", "gt ge ne"}[sign+1], relation)
}

func TestIntegersFoldAsTheOracleComputes(t *testing.T) {
	b := newBench(t)
	types := b.integerTypes(0, 1, 2, 64, 65)
	if !testing.Short() {
		types = append(types, b.integerTypes(3, 8, 32, 33, 63, 128, 200)...)
	}
	for _, typ := range append(types, b.ctx.IndexType()) {
		var pairs [][]ir.Attribute
		if widthOf(typ) <= 3 {
			for _, x := range everyValue(typ) {
				for _, y := range everyValue(typ) {
					pairs = append(pairs, []ir.Attribute{x, y})
				}
			}
		} else {
			for range effort(10, 120) {
				pairs = append(pairs, []ir.Attribute{b.value(typ), b.value(typ)})
			}
		}
		for _, form := range integerForms() {
			op := b.operation(typ, ofType(form, typ))
			for _, pair := range pairs {
				for i := range op.Results().Len() {
					b.expect(slowInteger(op, i, pair...), op, i, pair...)
				}
			}
		}
	}
}

func TestIntegerCastsFoldAsTheOracleComputes(t *testing.T) {
	b := newBench(t)
	types := append(b.integerTypes(0, 1, 8, 63, 64, 65, 130), b.ctx.IndexType())
	for _, from := range types {
		for _, to := range types {
			for _, form := range castForms(from, to) {
				op := b.operation(from, form)
				for range effort(3, 60) {
					x := b.value(from)
					b.expect(slowInteger(op, 0, x), op, 0, x)
				}
			}
		}
	}
}

func TestTheWidestIntegersFoldWhileTheirValuesAreSmall(t *testing.T) {
	b := newBench(t)
	typ := b.ctx.IntegerType(ir.MaxWidth)
	number := func(x int64) ir.Attribute { return b.ctx.IntegerAttr(typ, x) }
	for _, test := range []struct {
		name       string
		x, y, want ir.Attribute
	}{
		{"subi", number(2), number(3), number(-1)},
		{"muli", number(-7), number(6), number(-42)},
		{"divui", number(7), number(2), number(3)},
		{"maxui", number(-1), number(2), number(-1)},
		{"shli", number(1), number(100), b.ctx.BigIntegerAttr(typ, twoTo(100))},
		{"shli", number(1), number(ir.MaxWidth - 1), nil},
		{"divui", number(-1), number(3), nil},
		{"muli", b.ctx.BigIntegerAttr(typ, twoTo(20000)), number(3), nil},
	} {
		b.expect(test.want, b.operation(typ, ofType(test.name+" %x, %y : T", typ)), 0, test.x, test.y)
	}
}

func TestAFoldOfNarrowIntegersAllocatesOnlyItsResult(t *testing.T) {
	b := newBench(t)
	typ := b.ctx.IntegerType(32)
	operands := []ir.Attribute{b.ctx.IntegerAttr(typ, 4096), b.ctx.IntegerAttr(typ, 4)}
	for _, form := range integerForms() {
		op := b.operation(typ, ofType(form, typ))
		allocations := testing.AllocsPerRun(10, func() { b.fold(op, 0, operands...) })
		if allocations > float64(op.Results().Len()) {
			t.Errorf("%s allocates %v times", form, allocations)
		}
	}
}

func BenchmarkFoldOfNarrowIntegers(t *testing.B) {
	b := newBench(t)
	typ := b.ctx.IntegerType(32)
	op := b.operation(typ, "muli %x, %y overflow<nsw> : i32")
	operands := []ir.Attribute{b.ctx.IntegerAttr(typ, 4096), b.ctx.IntegerAttr(typ, -4)}
	t.ReportAllocs()
	for t.Loop() {
		b.fold(op, 0, operands...)
	}
}

package arith_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

// A bench makes operations and constants for the tests of folds.
type bench struct {
	testing.TB
	*rand.Rand
	ctx *ir.Context
}

func newBench(t testing.TB) bench { return bench{t, rand.New(rand.NewPCG(1, 2)), core.NewContext()} }

// effort returns one of two counts, by whether the tests are short.
func effort(short, long int) int {
	if testing.Short() {
		return short
	}
	return long
}

func anyOf[T any](b bench, choices ...T) T { return choices[b.IntN(len(choices))] }

func (b bench) module(text string) *ir.Operation {
	b.Helper()
	module, err := parse.File(b.ctx, "test.mlir", []byte(text))
	if err != nil {
		b.Fatalf("%v\n%.2000s", err, text)
	}
	return module
}

func (b bench) canonicalize(module *ir.Operation) *ir.Operation {
	b.Helper()
	if err := rewrite.Canonicalize(module); err != nil {
		b.Fatal(err)
	}
	if err := module.Verify(); err != nil {
		b.Fatal(err)
	}
	return module
}

// body returns the entry block of an operation's first region.
func body(op *ir.Operation) *ir.Block { return op.Region(0).First() }

// operation reads one operation, whose operands %x and %y have some type.
func (b bench) operation(operands ir.Type, text string) *ir.Operation {
	b.Helper()
	module := b.module(fmt.Sprintf("func.func @f(%%x: %s, %%y: %[1]s) {\narith.%s\nreturn\n}", operands, text))
	return body(body(module).First()).First()
}

// fold returns the constant that a result of op is for some operands, or nil.
func (b bench) fold(op *ir.Operation, result int, operands ...ir.Attribute) ir.Attribute {
	folded, err := op.Fold(operands[:op.NumOperands()])
	switch {
	case err != nil:
		b.Fatal(err)
	case len(folded) == 0:
		return nil
	case folded[result].Constant == nil:
		b.Fatalf("%s folded %v to a value", op.Name(), operands)
	}
	return folded[result].Constant
}

// expect fails unless a result of op folds to a constant, or does not fold if that is nil.
func (b bench) expect(want ir.Attribute, op *ir.Operation, result int, operands ...ir.Attribute) {
	if got := b.fold(op, result, operands...); got != want {
		b.Helper()
		b.Fatalf("%s %v of %v: result %d is %v, want %v", op.Name(), op.Properties(), operands, result, got, want)
	}
}

func widthOf(t ir.Type) int {
	if sized, ok := t.(interface{ Width() int }); ok {
		return sized.Width()
	}
	return 64
}

func twoTo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

// ofBits returns the integer or the float that has the low bits of a number.
func ofBits(t ir.Type, x *big.Int) ir.Attribute {
	x = new(big.Int).Mod(x, twoTo(widthOf(t)))
	if _, isFloat := t.(*ir.FloatType); isFloat {
		high, low := new(big.Int).QuoRem(x, twoTo(64), new(big.Int))
		return t.Context().FloatAttrOfBits(t, high.Uint64(), low.Uint64())
	}
	if _, isIndex := t.(*ir.IndexType); isIndex {
		return t.Context().IntegerAttr(t, int64(x.Uint64()))
	}
	return t.Context().BigIntegerAttr(t, x)
}

// everyValue returns all the constants of a narrow type.
func everyValue(t ir.Type) (values []ir.Attribute) {
	for pattern := range int64(1) << widthOf(t) {
		values = append(values, ofBits(t, big.NewInt(pattern)))
	}
	return values
}

// value returns a constant, which is often at an edge of its type.
func (b bench) value(t ir.Type) ir.Attribute {
	width := widthOf(t)
	if float, ok := t.(*ir.FloatType); ok && b.IntN(2) == 0 {
		near := anyOf(b, "0", "-0", "1", "-1", "0.5", "-0.75", "3", "127.5", "-128", "256", "1e10", "0.1", "Inf", "-Inf")
		x, _, _ := big.ParseFloat(near, 10, 200, big.ToNearestEven)
		if rounded, _ := float.Round(anyOf(b, x, x, x, x, x, x, x, nil)); rounded != nil {
			return rounded
		}
	}
	x := big.NewInt(int64(b.IntN(5) - 2))
	switch b.IntN(6) {
	case 0:
		x.Add(x, twoTo(max(width-1, 0)))
	case 1:
		x.Add(x, big.NewInt(int64(b.IntN(width+1))))
	case 2:
		x.Add(x, twoTo(b.IntN(width+1)))
	case 3, 4:
		for range width/64 + 1 {
			x.Lsh(x, 64).Add(x, new(big.Int).SetUint64(b.Uint64()))
		}
	}
	return ofBits(t, x)
}

func (b bench) integerTypes(widths ...int) (types []ir.Type) {
	for _, width := range widths {
		types = append(types, b.ctx.IntegerType(width))
	}
	return types
}

func (b bench) floatTypes() (types []ir.Type) {
	for format := ir.F4E2M1FN; format <= ir.F128; format++ {
		types = append(types, b.ctx.FloatType(format))
	}
	return types
}

// expression writes a value as nested calls, such as addi(x, 3). Arguments are x, y and z.
func expression(v *ir.Value) string {
	if v.Operation() == nil {
		return "xyz"[v.Index() : v.Index()+1]
	}
	if c := v.Constant(); c != nil {
		text, _, _ := strings.Cut(c.String(), " : ")
		return text
	}
	var operands []string
	for _, operand := range v.Operation().Operands().Values() {
		operands = append(operands, expression(operand))
	}
	name := strings.TrimPrefix(v.Operation().Name().String(), "arith.")
	return name + "(" + strings.Join(operands, ", ") + ")"
}

package arith_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// simplify canonicalizes a function in the short form of testdata/folds.txt, and returns the expression of its result.
func (b bench) simplify(short string) string {
	b.Helper()
	lines := strings.Split(short, " | ")
	arguments, result, _ := strings.Cut(lines[0], "-> ")
	var declared []string
	for i, t := range strings.Fields(arguments) {
		declared = append(declared, fmt.Sprintf("%%%c: %s", "xyz"[i], t))
	}
	text := fmt.Sprintf("func.func @f(%s) -> %s {\n", strings.Join(declared, ", "), result)
	for i := 1; i < len(lines); i++ {
		text += fmt.Sprintf("%%%d = arith.%s\n", i, lines[i])
	}
	text += fmt.Sprintf("return %%%d : %s\n}", len(lines)-1, result)
	function := body(b.canonicalize(b.module(text))).First()
	return expression(body(function).Last().Operand(0))
}

func TestCasesSimplifyAsListed(t *testing.T) {
	b := newBench(t)
	file, err := os.ReadFile("testdata/folds.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(string(file), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		short, want, _ := strings.Cut(line, " => ")
		if got := b.simplify(short); got != want {
			t.Errorf("%s\ngave %s", line, got)
		}
	}
}

func TestOnlySmallDenseConstantsAreComputed(t *testing.T) {
	b := newBench(t)
	for size, folds := range map[int64]bool{4096: true, 4097: false} {
		typ := b.ctx.TensorType([]int64{size}, b.ctx.IntegerType(32), nil)
		elements := make([]int32, size)
		elements[size-1] = 3
		x := ir.Dense(b.ctx, typ, elements)
		var want ir.Attribute
		if elements[size-1] = 9; folds {
			want = ir.Dense(b.ctx, typ, elements)
		}
		b.expect(want, b.operation(typ, ofType("muli %x, %y : T", typ)), 0, x, x)
	}
}

func TestCyclesInAGraphRegionReachAFixedPoint(t *testing.T) {
	b := newBench(t)
	b.canonicalize(b.module(`
		%c = arith.constant 3 : i32
		%a = arith.addi %a, %c : i32
		%m = arith.muli %n, %c : i32
		%n = arith.muli %m, %c : i32
		%wide = arith.extsi %narrow : i8 to i16
		%narrow = arith.trunci %wide : i16 to i8
		%low = arith.trunci %wide : i16 to i4
		%f = arith.bitcast %i : i32 to f32
		%i = arith.bitcast %f : f32 to i32
		%used = builtin.unrealized_conversion_cast %a, %m, %low, %i : i32, i32, i4, i32 to i32
		memref.store %used, %buffer[] : memref<i32>
		%buffer = memref.alloc() : memref<i32>`))
}

// interpret returns the operands of a block's terminator, by the oracle. It returns nil if any step is undefined.
func interpret(block *ir.Block, arguments ...ir.Attribute) []ir.Attribute {
	known := map[*ir.Value]ir.Attribute{block.Argument(0): arguments[0], block.Argument(1): arguments[1]}
	for op := block.First(); ; op = op.Next() {
		var operands []ir.Attribute
		for _, v := range op.Operands().Values() {
			operands = append(operands, known[v])
		}
		if op == block.Last() {
			return operands
		}
		for i := range op.Results().Len() {
			v := op.Result(i)
			if known[v] = v.Constant(); known[v] == nil {
				known[v] = slowInteger(op, i, operands...)
			}
			if known[v] == nil {
				return nil
			}
		}
	}
}

// chain returns a function of a few operations on one type, which use few values so that identities apply.
func (b bench) chain(t ir.Type, forms []string) string {
	text := fmt.Sprintf("func.func @f(%%a: %s, %%b: %[1]s) -> %[1]s {\n", t)
	text += fmt.Sprintf("%%c = arith.constant %s\n%%d = arith.constant %s\n", b.value(t), b.value(t))
	form, last := anyOf(b, forms...), "%a"
	for i := range 1 + b.IntN(3) {
		form = anyOf(b, form, anyOf(b, forms...), "addi %x, %y : T", "subi %x, %y : T")
		x, y := last, anyOf(b, "%a", "%b", "%c", "%c", "%d", last)
		if b.IntN(3) == 0 {
			x, y = y, x
		}
		step := strings.NewReplacer("%x", x, "%y", y).Replace(ofType(form, t))
		last = fmt.Sprintf("%%v%d", i)
		switch {
		case strings.HasPrefix(form, "cmpi"):
			text += fmt.Sprintf("%s_ = arith.%s\n", last, step)
			text += fmt.Sprintf("%s = arith.select %[1]s_, %s, %s : %s\n", last, anyOf(b, x, y, "%d"), anyOf(b, x, y, "%c"), t)
		case strings.HasPrefix(form, "addui"):
			text += fmt.Sprintf("%s_:2 = arith.%s\n", last, step)
			text += fmt.Sprintf("%s = arith.select %[1]s_#1, %%b, %[1]s_#0 : %s\n", last, t)
		case strings.Contains(form, "extended"):
			text += fmt.Sprintf("%s:2 = arith.%s\n", last, step)
			last += anyOf(b, "#0", "#1")
		default:
			text += fmt.Sprintf("%s = arith.%s\n", last, step)
		}
	}
	return text + fmt.Sprintf("return %s : %s\n}", last, t)
}

// castChain returns a function that casts an integer a few times.
func (b bench) castChain(t ir.Type) string {
	types := append(b.integerTypes(1, 2, 5, 64, 70), b.ctx.IndexType(), t)
	steps, last, from := "", "%a", t
	for i := range 4 {
		to := anyOf(b, types...)
		if forms := castForms(from, to); len(forms) > 0 {
			steps += fmt.Sprintf("%%v%d = arith.%s\n", i, strings.Replace(anyOf(b, forms...), "%x", last, 1))
			last, from = fmt.Sprintf("%%v%d", i), to
		}
	}
	return fmt.Sprintf("func.func @f(%%a: %s, %%b: %[1]s) -> %s {\n%sreturn %s : %[2]s\n}", t, from, steps, last)
}

func TestIdentitiesKeepEveryDefinedResult(t *testing.T) {
	b := newBench(t)
	types := append(b.integerTypes(0, 1, 1, 2, 2, 3, 3, 64, 70), b.ctx.IndexType())
	forms := integerForms()
	for range effort(60, 1500) {
		typ := anyOf(b, types...)
		text := b.chain(typ, forms)
		if b.IntN(4) == 0 {
			text = b.castChain(typ)
		}
		module := b.module(text)
		before := body(module).First()
		after := body(b.canonicalize(module.Clone(nil))).First()
		for range 8 {
			x, y := b.value(typ), b.value(typ)
			want, got := interpret(body(before), x, y), interpret(body(after), x, y)
			if want != nil && (got == nil || got[0] != want[0]) {
				t.Fatalf("for %s and %s, got %v, want %v:\n%s\n%s", x, y, got, want, text, after)
			}
		}
	}
}

func TestEveryOperationHasAFold(t *testing.T) {
	for _, op := range arith.Dialect.Operations {
		if op.Fold == nil {
			t.Errorf("%s has none", op.Name)
		}
	}
}

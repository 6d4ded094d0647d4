package fuzz

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
)

// A writer draws the text of values, valid or not, away from the cases in which MLIR is wrong.
type writer struct{ *input }

var floatWidths = []struct {
	name  string
	width int
}{
	{"f32", 32}, {"f64", 64}, {"f16", 16}, {"bf16", 16}, {"f80", 80}, {"f128", 128}, {"tf32", 19}, {"f4E2M1FN", 4},
	{"f6E2M3FN", 6}, {"f6E3M2FN", 6}, {"f8E3M4", 8}, {"f8E4M3", 8}, {"f8E4M3FN", 8}, {"f8E4M3FNUZ", 8},
	{"f8E4M3B11FNUZ", 8}, {"f8E5M2", 8}, {"f8E5M2FNUZ", 8}, {"f8E8M0FNU", 8},
}

func (w writer) list(most int, item func() string) string {
	items := make([]string, w.below(most+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ", ")
}

func (w writer) bits(n int) *big.Int {
	x := new(big.Int)
	for range n {
		x.Lsh(x, 1).Add(x, big.NewInt(int64(w.below(2))))
	}
	return x
}

// scalar returns a type, and a source of numbers for it.
func (w writer) scalar() (name string, number func() string) {
	if w.below(2) == 0 {
		width := pick(w.input, 32, 64, 8, 2, 7, 16, 33, 65, 128)
		name = fmt.Sprint(pick(w.input, "i", "i", "si", "ui"), width)
		if w.below(8) == 0 {
			name, width = "index", 64
		}
		return name, func() string {
			x := w.bits(pick(w.input, 1, 1, width-1, width-1, width))
			if x.Sign() > 0 && name[0] != 'u' && w.below(3) == 0 {
				x.Neg(x)
			}
			return fmt.Sprintf(pick(w.input, "%d", "%#x"), x)
		}
	}
	f := pick(w.input, floatWidths...)
	return f.name, func() string {
		sign := pick(w.input, "", "-")
		if f.name == "f8E8M0FNU" {
			sign = ""
		}
		switch choice := w.below(3); {
		case choice == 0 && f.width <= 64:
			return fmt.Sprintf("%s%d.%de%d", sign, w.bits(w.below(12)), w.bits(w.below(24)), w.below(80)>>w.below(5)-40>>w.below(5))
		case choice == 1:
			return fmt.Sprintf("%s%d.%s", sign, w.bits(w.below(40)), pick(w.input, "", "5", "125"))
		}
		x := w.bits(f.width)
		if f.name == "f80" { // whose leading one is stored
			x.SetBit(x, 63, 1).SetBit(x, 64, 1)
		}
		return fmt.Sprintf("%#x", x)
	}
}

func (w writer) text() string {
	return pick(w.input, `"a"`, `"b.c"`, `"a b"`, `"\"\\\n\t\00é"`, `"$"`, `"_1"`, `"//"`)
}

func (w writer) sizes(choices ...string) (text string, rank int) {
	for rank = 0; rank < 3 && w.below(3) > 0; rank++ {
		text += pick(w.input, choices...) + "x"
	}
	return text, rank
}

func (w writer) typ(depth int) string {
	inner := func() string { return w.typ(depth - 1) }
	name, _ := w.scalar()
	element := func() string { return pick(w.input, inner, func() string { return name })() }
	switch choice := w.below(12); {
	case depth <= 0 || choice < 2:
		return name
	case choice == 2:
		return pick(w.input, "none", "i0", "i1", "!d.t", `!d<"a>b">`, "!d<t<(i1) -> [{x}]>>", "!d.t-u", "complex<"+element()+">")
	case choice == 3:
		return "tuple<" + w.list(3, inner) + ">"
	case choice == 4:
		return "(" + w.list(2, inner) + ") -> (" + w.list(2, inner) + ")"
	case choice == 5:
		sizes, _ := w.sizes("1", "4", "[8]", "16", "0")
		return "vector<" + sizes + element() + ">"
	case choice == 6:
		return pick(w.input, "tensor<*x"+element(), "memref<*x"+element()+pick(w.input, "", ", 1", ", 0 : i8")) + ">"
	case choice < 9:
		sizes, _ := w.sizes("0", "1", "?", "16")
		return "tensor<" + sizes + element() + pick(w.input, "", ", ["+w.attribute(depth-1)+"]", ", "+w.attribute(0)) + ">"
	}
	sizes, _ := w.sizes("0", "?", "16")
	layout := pick(w.input, "", "", ", strided<[?, -1], offset: 2>", ", strided<[1]>", ", affine_map<(i) -> (i)>", ", affine_map<(i, j)[n] -> (j + n)>")
	return "memref<" + sizes + element() + layout + pick(w.input, "", "", ", 3", ", 0", ", "+w.attribute(0)) + ">"
}

func (w writer) location(depth int) string {
	inner := func() string { return w.location(depth - 1) }
	switch choice := w.below(7); {
	case depth <= 0 || choice < 2:
		return pick(w.input, "unknown", w.text(), w.text()+pick(w.input, ":1", ":1:2", ":1:2 to 1:9", ":1:2 to 3:4"))
	case choice == 2:
		return w.text() + "(" + inner() + ")"
	case choice == 3:
		return "callsite(" + inner() + " at " + inner() + ")"
	case choice == 4:
		return "fused[" + w.list(3, inner) + "]"
	}
	return "fused<" + pick(w.input, `"m"`, "1") + `>["known", ` + inner() + ", " + inner() + "]"
}

func (w writer) elements() string {
	name, number := w.scalar()
	switch w.below(8) {
	case 0:
		name, number = "i1", func() string { return pick(w.input, "true", "false") }
	case 1:
		name, number = "!d.s", w.text
	case 2:
		if part := number; name != "index" {
			name, number = "complex<"+name+">", func() string { return "(" + part() + ", " + part() + ")" }
		}
	}
	pool := []string{number(), number()}
	repeat := func(n int, item func() string) string {
		return "[" + item() + strings.Repeat(", "+item(), n-2) + ", " + item() + "]"
	}
	element := func() string { return pick(w.input, pool...) }
	switch w.below(6) {
	case 0:
		return fmt.Sprintf("dense<%s> : vector<2x3x%s>", element(), name)
	case 1:
		return fmt.Sprintf("dense<%s> : tensor<2x3x%s>", repeat(2, func() string { return repeat(3, element) }), name)
	case 2:
		return fmt.Sprintf("dense<%s> : tensor<101x%s>", repeat(101, element), name)
	case 3:
		return fmt.Sprintf("sparse<[[0, %d], [1, 2]], %s> : tensor<2x3x%s>", w.below(4), repeat(2, element), name)
	}
	if name == "index" {
		name = "i64"
	}
	return fmt.Sprintf("array<%s: %s, %s>", name, element(), element())
}

func (w writer) attribute(depth int) string {
	inner := func() string { return w.attribute(depth - 1) }
	switch choice := w.below(14); {
	case depth <= 0 || choice < 2:
		return pick(w.input, "unit", "true", "7", "-2.5", "1.e16", w.text(), w.text()+" : i8", "@f", "@"+w.text()+"::@g", "#d.a", "#d<x y> : i1", "{}")
	case choice < 5:
		name, number := w.scalar()
		return number() + " : " + name
	case choice < 7:
		return w.typ(depth)
	case choice == 7:
		return "[" + w.list(3, inner) + "]"
	case choice == 8:
		return "{" + w.list(3, func() string { return w.text() + pick(w.input, "", " = "+inner()) }) + "}"
	case choice == 9:
		return fmt.Sprintf("distinct[%d]<%s>", 2*depth+w.below(2), pick(w.input, "", inner()))
	case choice < 12:
		return "loc(" + w.location(depth) + ")"
	}
	return w.elements()
}

func TestValuesReadAndPrintAsInMLIR(t *testing.T) {
	c := ir.NewContext(ir.AllowUnregistered())
	differ(t, func(in *input) string { return writer{in}.attribute(3) }, func(text string) (string, error) {
		a, err := parse.Attribute(c, text)
		if err != nil {
			return "", err
		}
		if unknownElement.MatchString(a.String()) {
			return "", errors.New("the reference would have to know the dialect")
		}
		return a.String(), nil
	})
}

// unknownElement finds an unknown dialect's type as the element of a memref or a vector.
var unknownElement = regexp.MustCompile(`(memref|vector)<[\d?*x\[\]]*!`)

// readsBack checks that a value's text gives the same handle, or the same text where the docs say
// that it cannot.
func readsBack(t reporter, a ir.Attribute) {
	t.Helper()
	text := a.String()
	again, err := parse.Attribute(a.Context(), text)
	if err != nil {
		t.Fatalf("%s does not read back: %v", text, err)
	}
	for part := range ir.Walk(a) {
		switch part.(type) {
		case *ir.AffineMapAttr, *ir.IntegerSetAttr, *ir.SparseAttr:
			return
		case *ir.DistinctAttr, *ir.ResourceAttr:
			if again.String() == text {
				return
			}
		}
	}
	if again != a {
		t.Fatalf("%s reads back as another handle, %v", text, again)
	}
}

// readInProportion calls read, and fails if that allocates more than the length of its text can explain. The
// costliest bytes are those of an f128 with a large exponent, which is converted exactly.
func readInProportion[T any](t reporter, text string, read func() (T, error)) (T, error) {
	t.Helper()
	const fixed, perByte = 8 << 20, 4 << 10
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	v, err := read()
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > fixed+perByte*uint64(len(text)) {
		t.Fatalf("reading %d bytes allocated %d", len(text), allocated)
	}
	return v, err
}

// dividedSum returns a map that divides a sum of n terms n times. Spreading each division costs n * n.
func dividedSum(n int) string {
	dims := make([]string, n)
	for i := range dims {
		dims[i] = fmt.Sprint("d", i)
	}
	return fmt.Sprintf("affine_map<(%s) -> ((%s)%s)>", strings.Join(dims, ", "), strings.Join(dims, " + "), strings.Repeat(" floordiv -1", n))
}

func FuzzValueText(f *testing.F) {
	f.Add(dividedSum(1500))
	f.Add("[#arith.fastmath<nnan,ninf>, #arith<overflow<nuw, nsw>>]")
	f.Add("[-1 : i16777215, dense<-1> : tensor<4000000000x4000000xi16777215>, sparse<> : tensor<4000000000xf128>]")
	f.Add("array<f128: " + strings.Repeat("1.e-4900,", 1000) + "1.e4900>")
	for seed := range uint64(40) {
		f.Add(writer{fromRandom(seed)}.attribute(2))
	}
	f.Add(`[opaque<"d", "0x01"> : tensor<?xi8>, dense_resource<r> : tensor<1xi8>, dense<"0x0F"> : tensor<3xi1>, affine_set<(i) : (i >= 0)>]`)
	f.Fuzz(func(t *testing.T, text string) {
		c := core.NewContext(ir.AllowUnregistered())
		a, err := readInProportion(t, text, func() (ir.Attribute, error) { return parse.Attribute(c, text) })
		checkPlaced(t, err)
		if err == nil && len(a.String()) < ir.MaxText {
			readsBack(t, a)
		}
	})
}

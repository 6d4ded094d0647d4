package stress

import (
	"fmt"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A family has a value for each key: one of its patterns, with six digits for N. Each pattern
// is as it prints, and no key's value is a part of another's.
type family []string

var (
	types = family{
		"siN", "complex<uiN>", "tuple<iN, index>", "(iN) -> none", "vector<[N]xf32>", "tensor<Nx?xf16, unit>", "tensor<*xiN>",
		"memref<Nxi8, strided<[2]>, 1>", "memref<*xiN>", "!d.t<N>",
	}
	attributes = family{
		"N : i32", "N : ui200", "0x7FF8000000N : f64", `"sN"`, `[N, "x"]`, "{aN = i8}", "@fN::@g", "affine_map<(d0) -> (d0 + N)>",
		"affine_set<(d0) : (d0 * N >= 0)>", "strided<[N]>", "array<i64: N>", "dense<[N, -1]> : tensor<2xi32>", `dense<"xN"> : tensor<2x!d.s>`,
		"sparse<0, N> : tensor<2xi64>", `opaque<"dN", "0x00"> : tensor<i8>`, "#d.a<N>", `"N` + strings.Repeat("x", 3000) + `"`,
	}
	locations = family{`loc("f":N:1)`, `loc("f":N:1 to 0:2)`, `loc("nN"("g":1:1))`, `loc(callsite("h":N:1 at unknown))`, `loc(fused<"m">["h":N:2, "x"])`}
)

func (f family) text(key int) string {
	return strings.ReplaceAll(f[key%len(f)], "N", fmt.Sprint(key+100_000))
}

// value returns a key's value. A type comes without the attribute that it is read as.
func (f family) value(c *ir.Context, key int) ir.Interned {
	a, err := parse.Attribute(c, f.text(key))
	if err != nil {
		panic(err)
	}
	if t, ok := a.(*ir.TypeAttr); ok {
		return t.Value()
	}
	return a
}

func (f family) open() Table[ir.Interned] {
	c := ir.NewContext(ir.AllowUnregistered())
	return Table[ir.Interned]{
		Intern: func(key int) ir.Interned { return f.value(c, key) },
		Holds:  func(v ir.Interned, key int) bool { return v.String() == f.text(key) },
		Erase:  c.Erase, Erased: ir.Interned.Erased,
	}
}

package bench

import (
	"slices"

	"github.com/irintern/irintern/ir"
)

var irKinds = []kind{
	{name: "string-attr", ours: inContext(openStringAttrs), inMLIR: true, spelled: true},
	{name: "integer", ours: inContext(openIntegers), inMLIR: true},
	{name: "array", ours: inContext(openArrays), inMLIR: true},
	{name: "dictionary", ours: inContext(openDictionaries), inMLIR: true},
	{name: "dense", ours: inContext(openDense), inMLIR: true},
	{name: "file-loc", ours: inContext(openFileLocs), inMLIR: true},
	{name: "fused-loc", ours: inContext(openFusedLocs), inMLIR: true},
	{name: "tensor", ours: inContext(openTensors), inMLIR: true},
	{name: "function", ours: inContext(openFunctions), inMLIR: true},
	{name: "mixed", ours: inContext(openMixed), inMLIR: true},
}

// A loop interns the first len(out) keys.
type loop[H any] func(s stream, out []H)

// inContext makes a contender of a kind's loop and of its check of a numbered key.
func inContext[H interface {
	comparable
	ir.Interned
}](open func(c *ir.Context, keys int) (loop[H], func(h H, s *stream, i int) bool)) contender {
	return inGo(Ours, true, func(keys int) table[H] {
		c := ir.NewContext()
		intern, holds := open(c, keys)
		return table[H]{intern: intern, holds: holds, erase: eraseEach(func(h H) bool { return c.Erase(h) })}
	})
}

func openStringAttrs(c *ir.Context, _ int) (loop[*ir.StringAttr], func(*ir.StringAttr, *stream, int) bool) {
	return func(s stream, out []*ir.StringAttr) {
		for i := range out {
			out[i] = c.StringAttr(s.at(i))
		}
	}, func(h *ir.StringAttr, s *stream, i int) bool { return h.Value() == s.at(i) }
}

func holdsInteger(h *ir.IntegerAttr, s *stream, i int) bool {
	value, _ := h.Int64()
	return value == int64(s.keys[i])
}

func openIntegers(c *ir.Context, _ int) (loop[*ir.IntegerAttr], func(*ir.IntegerAttr, *stream, int) bool) {
	i64 := c.IntegerType(64)
	return func(s stream, out []*ir.IntegerAttr) {
		for i := range out {
			out[i] = c.IntegerAttr(i64, int64(s.keys[i]))
		}
	}, holdsInteger
}

func integers(c *ir.Context, keys int) grid[ir.Attribute] {
	return newGrid(keys, func(side int, n int64) ir.Attribute { return c.IntegerAttr(c.IntegerType(32<<side), n) })
}

// openArrays makes [a, b, a].
func openArrays(c *ir.Context, keys int) (loop[*ir.ArrayAttr], func(*ir.ArrayAttr, *stream, int) bool) {
	g := integers(c, keys)
	return func(s stream, out []*ir.ArrayAttr) {
		for i := range out {
			a, b := g.at(s.keys[i])
			out[i] = c.ArrayAttr(a, b, a)
		}
	}, holdsPair(&g, func(h *ir.ArrayAttr) (a, b ir.Attribute) { return h.At(2), h.At(1) })
}

// holdsPair checks that a value's parts are its key's children. As for [ofStrings], it must not be inlined.
//
//go:noinline
func holdsPair[H any, T comparable](g *grid[T], parts func(H) (a, b T)) func(H, *stream, int) bool {
	return func(h H, s *stream, i int) bool {
		a, b := g.at(s.keys[i])
		x, y := parts(h)
		return x == a && y == b
	}
}

// openDictionaries makes {alignment = a, value = b}.
func openDictionaries(c *ir.Context, keys int) (loop[*ir.DictionaryAttr], func(*ir.DictionaryAttr, *stream, int) bool) {
	g, first, second := integers(c, keys), c.StringAttr("alignment"), c.StringAttr("value")
	return func(s stream, out []*ir.DictionaryAttr) {
		for i := range out {
			a, b := g.at(s.keys[i])
			out[i] = c.DictionaryAttr(ir.NamedAttribute{Name: first, Value: a}, ir.NamedAttribute{Name: second, Value: b})
		}
	}, holdsPair(&g, func(h *ir.DictionaryAttr) (a, b ir.Attribute) { return h.Get("alignment"), h.Get("value") })
}

// openDense makes dense<[key, 1, 2, 3]> : tensor<4xi32>.
func openDense(c *ir.Context, _ int) (loop[*ir.DenseAttr], func(*ir.DenseAttr, *stream, int) bool) {
	t := c.TensorType([]int64{4}, c.IntegerType(32), nil)
	return func(s stream, out []*ir.DenseAttr) {
			for i := range out {
				out[i] = ir.Dense(c, t, []uint32{s.keys[i], 1, 2, 3})
			}
		}, func(h *ir.DenseAttr, s *stream, i int) bool {
			values, err := ir.Values[uint32](h)
			return err == nil && slices.Equal(slices.Collect(values), []uint32{s.keys[i], 1, 2, 3})
		}
}

func holdsFileLoc(h *ir.FileLoc, s *stream, i int) bool {
	return h.Line()*64+h.Column() == int(s.keys[i])
}

func openFileLocs(c *ir.Context, _ int) (loop[*ir.FileLoc], func(*ir.FileLoc, *stream, int) bool) {
	file := c.StringAttr("model")
	return func(s stream, out []*ir.FileLoc) {
		for i := range out {
			out[i] = c.FileLineCol(file, int(s.keys[i]/64), int(s.keys[i]%64))
		}
	}, holdsFileLoc
}

// openFusedLocs makes fused[a, b].
func openFusedLocs(c *ir.Context, keys int) (loop[*ir.FusedLoc], func(*ir.FusedLoc, *stream, int) bool) {
	g := newGrid(keys, func(side int, n int64) ir.Location { return c.FileLineCol(c.StringAttr("model"), int(n), side) })
	return func(s stream, out []*ir.FusedLoc) {
		for i := range out {
			a, b := g.at(s.keys[i])
			out[i] = c.FusedLoc(nil, a, b).(*ir.FusedLoc)
		}
	}, holdsPair(&g, func(h *ir.FusedLoc) (a, b ir.Location) { return h.At(0), h.At(1) })
}

func holdsTensor(h *ir.TensorType, s *stream, i int) bool {
	return h.Shape().Size(0)*64+h.Shape().Size(1) == int64(s.keys[i])
}

// openTensors makes tensor<AxBxf32>.
func openTensors(c *ir.Context, _ int) (loop[*ir.TensorType], func(*ir.TensorType, *stream, int) bool) {
	f32 := c.FloatType(ir.F32)
	return func(s stream, out []*ir.TensorType) {
		for i := range out {
			out[i] = c.TensorType([]int64{int64(s.keys[i] / 64), int64(s.keys[i] % 64)}, f32, nil)
		}
	}, holdsTensor
}

// openFunctions makes (a, b) -> a.
func openFunctions(c *ir.Context, keys int) (loop[*ir.FunctionType], func(*ir.FunctionType, *stream, int) bool) {
	g := newGrid(keys, func(side int, n int64) ir.Type { return c.IntegerType(int(n), ir.Signedness(side)) })
	return func(s stream, out []*ir.FunctionType) {
		for i := range out {
			a, b := g.at(s.keys[i])
			out[i] = c.FunctionType([]ir.Type{a, b}, []ir.Type{a})
		}
	}, holdsPair(&g, func(h *ir.FunctionType) (a, b ir.Type) { return h.Result(0), h.Input(1) })
}

// openMixed makes integers, file locations and tensor types, by turns of the key.
func openMixed(c *ir.Context, _ int) (loop[ir.Interned], func(ir.Interned, *stream, int) bool) {
	i64, file := c.IntegerType(64), c.StringAttr("model")
	return func(s stream, out []ir.Interned) {
			for i := range out {
				switch key := int64(s.keys[i]); key % 3 {
				case 0:
					out[i] = c.IntegerAttr(i64, key)
				case 1:
					out[i] = c.FileLineCol(file, int(key/64), int(key%64))
				default:
					out[i] = c.TensorType([]int64{key / 64, key % 64}, i64, nil)
				}
			}
		}, func(h ir.Interned, s *stream, i int) bool {
			switch h := h.(type) {
			case *ir.IntegerAttr:
				return holdsInteger(h, s, i)
			case *ir.FileLoc:
				return holdsFileLoc(h, s, i)
			}
			return holdsTensor(h.(*ir.TensorType), s, i)
		}
}

package bench

import (
	"slices"

	"github.com/irintern/irintern/ir"
)

// constantKind has workloads of its own, in which a call is one large constant.
var constantKind = kind{name: "constant", ours: inContext(openConstants), inMLIR: true, workloads: []workload{
	{name: "hot", plan: constants(2), most: 1},
	{name: "insert", plan: constants(1), most: 1},
}}

const constantLength = 64 << 20 / 4

// constants interns one constant so many times. The last is timed.
func constants(times int) func(*Config, int) *plan {
	return func(*Config, int) *plan {
		return &plan{phases: slices.Repeat([][]*stream{{{keys: []uint32{0}}}}, times), passes: 1, keys: 1, values: 1}
	}
}

func openConstants(c *ir.Context, _ int) (loop[*ir.DenseAttr], func(*ir.DenseAttr, *stream, int) bool) {
	t, values := c.TensorType([]int64{constantLength}, c.IntegerType(32), nil), make([]int32, constantLength)
	for i := range values {
		values[i] = int32(i)
	}
	return func(_ stream, out []*ir.DenseAttr) { out[0] = ir.Dense(c, t, values) },
		func(h *ir.DenseAttr, _ *stream, _ int) bool {
			return h.At(constantLength-1) == c.IntegerAttr(c.IntegerType(32), constantLength-1)
		}
}

package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A Program is files of MLIR text that are read into one context, with no verification.
type Program struct {
	Name  string
	Files [][]byte
}

// Whole jobs are kinds with workloads of their own, in which a call is one file or one constant.
var (
	programKind  = kind{name: "program", ours: inGo(Ours, false, openPrograms), inMLIR: true, spelled: true}
	constantKind = kind{name: "constant", ours: inContext(openConstants), inMLIR: true, workloads: []workload{
		{name: "hot", plan: constants(2), most: 1},
		{name: "insert", plan: constants(1), most: 1},
	}}
)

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

func countOperations(op *ir.Operation) (n int) {
	for range op.Walk() {
		n++
	}
	return n
}

// workload reads each file once beforehand. A text starts with a comment that counts its operations,
// which each contender must match, and ends with the NUL that MLIR's lexer needs.
func (p Program) workload() (workload, error) {
	var texts []string
	for _, file := range p.Files {
		op, err := parse.File(ir.NewContext(ir.AllowUnregistered()), p.Name, file, parse.SkipVerify())
		if err != nil {
			return workload{}, err
		}
		texts = append(texts, fmt.Sprintf("// %d\n%s\n\x00", countOperations(op), file))
	}
	slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return workload{name: p.Name, most: len(texts), plan: func(_ *Config, goroutines int) *plan {
		streams, loads := each(goroutines, func(int) []uint32 { return nil }), make([]int, goroutines)
		for i, text := range texts {
			g := slices.Index(loads, slices.Min(loads))
			streams[g].files = append(streams[g].files, []byte(strings.TrimSuffix(text, "\x00")))
			streams[g].keys = append(streams[g].keys, uint32(i))
			loads[g] += len(text)
		}
		return &plan{phases: [][]*stream{streams}, passes: 1, keys: len(texts), values: len(texts), texts: texts}
	}}, nil
}

func openPrograms(int) table[*ir.Operation] {
	c := ir.NewContext(ir.AllowUnregistered())
	return table[*ir.Operation]{
		intern: func(s stream, out []*ir.Operation) {
			for i := range out {
				out[i], _ = parse.File(c, "", s.files[i], parse.SkipVerify())
			}
		},
		holds: func(op *ir.Operation, s *stream, i int) bool {
			return op != nil && strings.HasPrefix(s.at(i), fmt.Sprintf("// %d\n", countOperations(op)))
		},
	}
}

package scf

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Forall makes scf.forall, which runs its body for each point of a grid, all at once. The body gets its own view of
// each output, and may end in an [InParallel] that updates those. Options: [WithMapping].
func Forall(b *ir.Builder, lower, upper, steps []dialect.Index, outputs []*ir.Value, body func(counters, shared []*ir.Value), options ...dialect.Option) ForallOp {
	d := forallDeclaration.Draft(b)
	d.SetIndices("lower", lower)
	d.SetIndices("upper", upper)
	d.SetIndices("steps", steps)
	d.AddValues("outputs", outputs...)
	if !slices.Contains(outputs, nil) { // which Build refuses
		d.AddTypes("arguments", append(shapes.IndexTypes(b.Context(), len(lower)), around.TypesOf(outputs)...)...)
	}
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) { body(slices.Clip(arguments[:len(lower)]), arguments[len(lower):]) })
	}
	return ForallOp{d.Build(b, options...)}
}

// Reduce makes scf.reduce, which ends an scf.parallel. It has a body for each operand, which combines two values of
// that type and ends in a [ReduceReturn].
func Reduce(b *ir.Builder, operands []*ir.Value, reductions ...func(x, y *ir.Value)) ReduceOp {
	d := reduceDeclaration.Draft(b)
	d.AddValues("operands", operands...)
	for i, combine := range reductions {
		entry := new(ir.Block)
		for i < len(operands) && operands[i] != nil && entry.NumArguments() < 2 {
			entry.AddArgument(operands[i].Type(), b.Location)
		}
		d.AddRegion("reductions", ir.NewRegion(entry))
		d.AddBody("reductions", func(pair []*ir.Value) {
			if len(pair) == 2 && combine != nil { // or else Build refuses the operation
				combine(pair[0], pair[1])
			}
		})
	}
	return ReduceOp{d.Build(b)}
}

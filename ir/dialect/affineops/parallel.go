package affineops

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
	"github.com/irintern/irintern/ir/dialect/internal/transfer"
)

var parallel = &dialect.Op{
	Name: "affine.parallel", Traits: loops, Rewrite: rewriteParallel,
	Doc: "runs its body for each point of a grid, in any order, and reduces what that yields. Each dimension takes a group " +
		"of results from each map: the greatest of one is its lower bound, and the least of the other its upper bound",
	Parts: []dialect.Part{
		dialect.Attribute("lowerBoundsMap", dialect.AffineMapAttr).As("Lower"),
		dialect.Attribute("lowerBoundsGroups", groupsAttr).As("LowerGroups"),
		dialect.Operand("lowerInputs", dialect.IndexType).List(),
		dialect.Attribute("upperBoundsMap", dialect.AffineMapAttr).As("Upper"),
		dialect.Attribute("upperBoundsGroups", groupsAttr).As("UpperGroups"),
		dialect.Operand("upperInputs", dialect.IndexType).List(),
		dialect.Attribute("steps", stepsAttr),
		dialect.Attribute("reductions", shapes.ListOf("an array of reductions", arith.ReductionAttr.Codec)),
		results,
		yielding("body", dialect.Argument("counters", dialect.AnyType).List()),
	},
	OperandLengths: func(op *ir.Operation) []int {
		l := transfer.Lengths{Op: op}
		l.Add(min(l.Inputs("lowerBoundsMap"), op.NumOperands()))
		return l.WithRest()
	},
	Rules: []dialect.Rule{
		dialect.DeriveFromAttribute("counters", "an index for each", "steps", stepsAttr,
			func(c *ir.Context, steps []int64) []ir.Type { return shapes.IndexTypes(c, len(steps)) }).Allowing(shapes.AnyTypes),
	},
	Syntax: " ($counters) = $from to $to $by $reduce $arrowList(results) $body $attributes",
	Pieces: map[string]dialect.Piece{
		"from":   lowerBounds.piece(),
		"to":     upperBounds.piece(),
		"by":     {Holds: "$steps", Write: writeSteps, Read: readSteps},
		"reduce": {Holds: "$reductions", Write: writeReductions, Read: readReductions},
	},
	Verify: func(v dialect.View) error {
		return cmp.Or(lowerBounds.verify(v), upperBounds.verify(v), verifyReductions(v))
	},
	VerifyPlace: func(v dialect.View, run *ir.Verification) error {
		return verifyBoundRoles(v, run, "lowerBoundsMap", "upperBoundsMap")
	},
	Printable: func(v dialect.View) bool { return lowerBounds.readBack(v) && upperBounds.readBack(v) },
}

var stepsAttr = shapes.ListOf("an array of i64", dialect.Int64Attr)

// maxDimensions bounds the groups of a loop, since a short splat can stand for any number of them.
const maxDimensions = 1 << 10

var groupsAttr = &dialect.Codec[[]int64]{
	What: fmt.Sprintf("a dense list of at most %d of i32", maxDimensions),
	Decode: func(a ir.Attribute) ([]int64, bool) {
		dense, ok := a.(*ir.DenseAttr)
		if !ok || dense.Len() > maxDimensions || dialect.ElementOf(dense.Type()) != ir.Type(a.Context().IntegerType(32)) {
			return nil, false
		}
		sizes, _ := ir.Values[int64](dense)
		return slices.Collect(sizes), true
	},
	Encode: func(c *ir.Context, sizes []int64) ir.Attribute {
		return ir.Dense(c, c.TensorType([]int64{int64(len(sizes))}, c.IntegerType(32), nil), sizes)
	},
}

func (g groupedBounds) verify(v dialect.View) error {
	sizes := dialect.Get[[]int64](v, g.groups)
	if len(sizes) != v.Len("counters") {
		return fmt.Errorf("has %d dimensions, but %d sizes in %s", v.Len("counters"), len(sizes), g.groups)
	}
	var sum int64
	for _, size := range sizes {
		if size <= 0 {
			return fmt.Errorf("must have positive sizes in %s", g.groups)
		}
		sum += size
	}
	if n := mapOf(v, g.attribute).NumResults(); int64(n) != sum {
		return fmt.Errorf("has %d results in %s, but its groups take %d", n, g.attribute, sum)
	}
	return nil
}

func verifyReductions(v dialect.View) error {
	reductions := dialect.Get[[]arith.Reduction](v, "reductions")
	if len(reductions) != v.Results().Len() {
		return errors.New("must have a reduction for each result")
	}
	for i, r := range reductions {
		if t := v.Result(i).Type(); !reduces(r, t) {
			return fmt.Errorf("cannot reduce %.200s by %s", t, r)
		}
	}
	return nil
}

func reduces(r arith.Reduction, t ir.Type) bool {
	integer, isInteger := t.(*ir.IntegerType)
	switch r {
	case arith.ReduceAssign:
		return true
	case arith.ReduceAddI, arith.ReduceMulI, arith.ReduceAndI, arith.ReduceOrI, arith.ReduceXOrI:
		return isInteger
	case arith.ReduceMaxS, arith.ReduceMinS:
		return isInteger && integer.Signedness() == ir.Signed
	case arith.ReduceMaxU, arith.ReduceMinU:
		return isInteger && integer.Signedness() == ir.Unsigned
	}
	return shapes.Float.Accepts(t)
}

// groupedBounds are the lower or the upper bounds: (0, max(%i, 1)).
type groupedBounds struct{ keyword, attribute, groups, operands string }

var (
	lowerBounds = groupedBounds{"max", "lowerBoundsMap", "lowerBoundsGroups", "lowerInputs"}
	upperBounds = groupedBounds{"min", "upperBoundsMap", "upperBoundsGroups", "upperInputs"}
)

func (g groupedBounds) readBack(v dialect.View) bool {
	sizes := dialect.Get[[]int64](v, g.groups)
	return hasInputs(v, g.operands, mapOf(v, g.attribute)) && groupsAttr.Encode(v.Context(), sizes) == v.Attr(g.groups) &&
		groupsReadBack(v, g.attribute, g.operands, sizes...)
}

func (g groupedBounds) piece() dialect.Piece {
	return dialect.Piece{Holds: "$" + g.attribute + " $" + g.groups + " $" + g.operands, Write: g.write, Read: g.read}
}

func (g groupedBounds) write(w *dialect.Writer) {
	m, values, sizes := mapOf(w.Op, g.attribute), w.Op.Range(g.operands), dialect.Get[[]int64](w.Op, g.groups)
	next := 0
	result := func(int) {
		w.AffineExpr(m.Result(next), m.NumDims(), values)
		next++
	}
	w.Text(" (")
	w.List(len(sizes), func(i int) {
		if sizes[i] == 1 {
			result(0)
			return
		}
		w.Text(g.keyword + "(")
		w.List(int(sizes[i]), result)
		w.Text(")")
	})
	w.Text(")")
}

// read reads each group by itself, as MLIR does. So a value may be a dimension in one, and a symbol in another.
func (g groupedBounds) read(r *dialect.Reader) {
	var dims, symbols ir.AffineInputs
	var results []affine.Expr
	var sizes []int64
	at := r.Position()
	r.List("()", func() {
		var inputs ir.AffineInputs
		var group []affine.Expr
		result := func() { group = append(group, r.AffineExpr(&inputs)) }
		if r.Accept(g.keyword) {
			r.List("()", result)
		} else {
			result()
		}
		newDims, newSymbols := renumbered(inputs.Dims, &dims, false), renumbered(inputs.Symbols, &symbols, true)
		for _, e := range group {
			e, err := e.TrySubstitute(newDims, newSymbols)
			if err != nil {
				r.Failf(at, "%w", err)
			}
			results = append(results, e)
		}
		sizes = append(sizes, int64(len(group)))
	})
	dialect.Put(&r.Draft, g.groups, sizes)
	putMap(r, at, g.attribute, g.operands, dims.Dims, symbols.Symbols, results)
}

// renumbered returns the inputs that stand for some values among all.
func renumbered(values []*ir.Value, all *ir.AffineInputs, symbol bool) []affine.Expr {
	inputs := make([]affine.Expr, len(values))
	for i, v := range values {
		inputs[i] = all.Input(v, symbol)
	}
	return inputs
}

func writeSteps(w *dialect.Writer) {
	steps := dialect.Get[[]int64](w.Op, "steps")
	if slices.ContainsFunc(steps, func(step int64) bool { return step != 1 }) {
		w.Text(" step (")
		w.List(len(steps), func(i int) { w.Int(steps[i]) })
		w.Text(")")
	}
}

func readSteps(r *dialect.Reader) {
	if !r.Accept("step") {
		dialect.Put(&r.Draft, "steps", slices.Repeat([]int64{1}, r.Count("counters")))
		return
	}
	var steps []int64
	r.List("()", func() {
		at := r.Position()
		step, ok := r.AffineExpr(new(ir.AffineInputs)).Const()
		if !ok {
			r.Failf(at, "a step must be a constant")
		}
		steps = append(steps, step)
	})
	dialect.Put(&r.Draft, "steps", steps)
}

func writeReductions(w *dialect.Writer) {
	if reductions := dialect.Get[[]arith.Reduction](w.Op, "reductions"); len(reductions) > 0 {
		w.Text(" reduce (")
		w.List(len(reductions), func(i int) { w.Quoted(reductions[i].String()) })
		w.Text(")")
	}
}

func readReductions(r *dialect.Reader) {
	var reductions []arith.Reduction
	if r.Accept("reduce") {
		r.List("()", func() { reductions = append(reductions, arith.ReductionAttr.Read(r)) })
	}
	dialect.Put(&r.Draft, "reductions", reductions)
}

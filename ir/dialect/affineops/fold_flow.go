package affineops

// This file has the hooks of the loops and of affine.if.

import (
	"cmp"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
)

var (
	forLower = mapParts{"lowerBoundMap", "lowerInputs", greatestResult}
	forUpper = mapParts{"upperBoundMap", "upperInputs", leastResult}

	simplifyForBounds      = rewriteMaps(forLower, forUpper)
	simplifyParallelBounds = rewriteMaps(
		mapParts{attribute: "lowerBoundsMap", inputs: "lowerInputs"},
		mapParts{attribute: "upperBoundsMap", inputs: "upperInputs"})
)

// boundOf returns the one that is chosen among some results of a map, if they are all constants.
func (c choice) boundOf(m affine.Map, first, count int) folds.Number {
	var bound int64
	for i := range count {
		value, isConst := m.Result(first + i).Const()
		if !isConst {
			return folds.Number{}
		}
		if i == 0 || c == leastResult && value < bound || c == greatestResult && value > bound {
			bound = value
		}
	}
	return folds.Known(bound)
}

// rewriteFor simplifies the bounds of an affine.for. It removes a loop of no round, and inlines a loop of one.
func rewriteFor(v dialect.View, r *ir.Rewriter) (bool, error) {
	if !hasBoundInputs(v, forLower.attribute, forUpper.attribute) {
		return false, nil
	}
	if changed, err := simplifyForBounds(v, r); changed || err != nil {
		return changed, cmp.Or(err, setForLengths(v, r))
	}
	lowerMap, upperMap := mapIn(v.Operation, forLower.attribute), mapIn(v.Operation, forUpper.attribute)
	lower := greatestResult.boundOf(lowerMap, 0, lowerMap.NumResults())
	upper := leastResult.boundOf(upperMap, 0, upperMap.NumResults())
	switch folds.IndexCounter.Rounds(lower, upper, folds.Known(dialect.Get[int64](v, "step"))) {
	case folds.NoRound:
		return folds.Replace(r, v.Operation, v.Values("inits")...)
	case folds.OneRound:
		return inlineRound(v, r, []int64{lower.Value}, v.Values("inits"))
	}
	return false, nil
}

// setForLengths stores the lengths of the lists of operands of an affine.for, after its maps have changed.
func setForLengths(v dialect.View, r *ir.Rewriter) error {
	lower, upper := mapIn(v.Operation, forLower.attribute), mapIn(v.Operation, forUpper.attribute)
	lengths := []int64{
		int64(lower.NumDims() + lower.NumSymbols()),
		int64(upper.NumDims() + upper.NumSymbols()),
		int64(v.Results().Len()),
	}
	return r.SetAttr(v.Operation, "operandSegmentSizes", dialect.Int32sAttr.Encode(v.Context(), lengths))
}

// inlineRound replaces a loop by its body, with constants for the counters.
func inlineRound(v dialect.View, r *ir.Rewriter, counters []int64, carried []*ir.Value) (bool, error) {
	body := v.Region(0).First()
	isNoIndex := func(counter *ir.Value) bool { return !dialect.IndexType.Accepts(counter.Type()) } // as MLIR allows
	if slices.ContainsFunc(body.Arguments()[:len(counters)], isNoIndex) || !folds.CanInline(body, body.Last().Operands()) {
		return false, nil
	}
	return true, r.Inline(v.Region(0), slices.Concat(folds.Indices(r, v.Operation, counters...), carried)...)
}

// rewriteParallel is rewriteFor for an affine.parallel. A loop with results stays, since those also depend on the
// identity of each reduction.
func rewriteParallel(v dialect.View, r *ir.Rewriter) (bool, error) {
	if !hasBoundInputs(v, lowerBounds.attribute, upperBounds.attribute) {
		return false, nil
	}
	if changed, err := simplifyParallelBounds(v, r); changed || err != nil || v.Results().Len() > 0 {
		return changed, err
	}
	lower, upper := lowerBounds.numbers(v, greatestResult), upperBounds.numbers(v, leastResult)
	rounds := folds.OneRound
	starts := make([]int64, len(lower))
	for i, step := range dialect.Get[[]int64](v, "steps") {
		rounds = max(rounds, folds.IndexCounter.Rounds(lower[i], upper[i], folds.Known(step)))
		starts[i] = lower[i].Value
	}
	switch rounds {
	case folds.NoRound:
		return true, r.Erase(v.Operation)
	case folds.OneRound:
		return inlineRound(v, r, starts, nil)
	}
	return false, nil
}

// numbers returns what is known of the bound of each dimension.
func (g groupedBounds) numbers(v dialect.View, c choice) (bounds []folds.Number) {
	m := mapIn(v.Operation, g.attribute)
	first := 0
	for _, size := range dialect.Get[[]int64](v, g.groups) {
		bounds = append(bounds, c.boundOf(m, first, int(size)))
		first += int(size)
	}
	return bounds
}

// rewriteIf simplifies the condition of an affine.if. If that is known, it inlines the region that runs.
func rewriteIf(v dialect.View, r *ir.Rewriter) (bool, error) {
	set := dialect.Get[affine.Set](v, "condition")
	m := constraintsOf(set)
	if simpler, found := simplifyApplied(m, v.Operands()); found {
		condition := v.Context().IntegerSetAttr(withConstraints(set, simpler.Map))
		return true, cmp.Or(r.SetOperands(v.Operation, simpler.inputs...), r.SetAttr(v.Operation, "condition", condition))
	}
	switch holds, known := decide(set, m); {
	case !known:
		return false, nil
	case holds:
		return folds.Inline(r, v.Region(0))
	}
	return folds.Inline(r, v.Region(1))
}

// constraintsOf returns the map that has the expression of each constraint of a set as a result.
func constraintsOf(set affine.Set) affine.Map {
	results := make([]affine.Expr, set.NumConstraints())
	for i := range results {
		results[i] = set.Constraint(i).Expr
	}
	return set.Context().Map(set.NumDims(), set.NumSymbols(), results...)
}

// withConstraints undoes constraintsOf, for a map that has since been simplified.
func withConstraints(set affine.Set, m affine.Map) affine.Set {
	constraints := make([]affine.Constraint, m.NumResults())
	for i := range constraints {
		constraints[i] = affine.Constraint{Expr: m.Result(i), Equality: set.Constraint(i).Equality}
	}
	return set.Context().Set(m.NumDims(), m.NumSymbols(), constraints...)
}

// decide returns whether the inputs are in a set, if that does not depend on them. m is constraintsOf the set.
func decide(set affine.Set, m affine.Map) (holds, known bool) {
	// The search for a point can take exponential time, so it is kept to sets of so many nodes in all.
	const maxSearchedSize = 64
	if _, _, ok := surveyMap(m); !ok {
		return false, false
	}
	size := 0 // of the constraints that are not constant
	for i := range set.NumConstraints() {
		constraint := set.Constraint(i)
		value, isConst := constraint.Expr.Const()
		if !isConst {
			size += surveyExpr(constraint.Expr, set.NumDims()).size
		} else if value < 0 || constraint.Equality && value != 0 {
			return false, true
		}
	}
	if size == 0 {
		return true, true
	}
	if size > maxSearchedSize {
		return false, false
	}
	isEmpty, err := set.IsEmpty()
	return false, isEmpty && err == nil
}

package scf

// This file removes the counted loops that have no round, and inlines those that have one.

import (
	"cmp"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
)

// numberOf returns what is known of a bound or a step.
func numberOf(index dialect.Index) folds.Number {
	if index.Value == nil {
		return folds.Known(index.Const)
	}
	value, known := folds.Int(index.Value)
	return folds.Number{Value: value, Known: known}
}

// countRounds counts the rounds of one dimension of a loop.
func countRounds(counter folds.Counter, lower, upper, step dialect.Index) folds.Rounds {
	if lower == upper { // then it does not matter what they are
		return counter.Rounds(folds.Known(0), folds.Known(0), numberOf(step))
	}
	return counter.Rounds(numberOf(lower), numberOf(upper), numberOf(step))
}

// operandAt returns an operand as a bound or a step.
func operandAt(v dialect.View, i int) dialect.Index { return dialect.Index{Value: v.Operand(i)} }

// rewriteFor is the hook of scf.for. It leaves counters of more than 64 bits alone.
func rewriteFor(v dialect.View, r *ir.Rewriter) (bool, error) {
	lower := v.Operand(0)
	counter := folds.IndexCounter
	counter.Unsigned = dialect.Get[bool](v, "unsignedCmp")
	if t, isInteger := lower.Type().(*ir.IntegerType); isInteger {
		counter.Width = t.Width()
	}
	if counter.Width < 1 || counter.Width > 64 {
		return false, nil
	}
	switch countRounds(counter, operandAt(v, 0), operandAt(v, 1), operandAt(v, 2)) {
	case folds.NoRound:
		return folds.Replace(r, v.Operation, v.Values("inits")...)
	case folds.OneRound:
		return folds.Inline(r, v.Region(0), slices.Insert(v.Values("inits"), 0, lower)...)
	}
	return false, nil
}

// rewriteParallel is the hook of scf.parallel.
func rewriteParallel(v dialect.View, r *ir.Rewriter) (bool, error) {
	if !isRegular(v) {
		return false, nil
	}
	rank := v.Len("steps")
	rounds := folds.OneRound
	for i := range rank {
		rounds = max(rounds, countRounds(folds.IndexCounter, operandAt(v, i), operandAt(v, rank+i), operandAt(v, 2*rank+i)))
	}
	switch rounds {
	case folds.NoRound:
		return folds.Replace(r, v.Operation, v.Values("inits")...)
	case folds.OneRound:
		return inlineParallel(v, r)
	}
	return false, nil
}

// inlineParallel replaces an scf.parallel of one round by its body, and then each reduction of an init and a value.
func inlineParallel(v dialect.View, r *ir.Rewriter) (bool, error) {
	body := v.Region(0).First()
	reduce := body.Last()
	if !canReplaceResults(v.Operation) || !folds.CanMoveOut(body) {
		return false, nil
	}
	for i := range reduce.NumRegions() {
		if !folds.CanMoveOut(reduce.Region(i).First()) {
			return false, nil
		}
	}
	if err := r.InlineBlock(body, v.Operation, v.Values("lower")...); err != nil {
		return false, err
	}
	results := v.Values("inits")
	for i, init := range results {
		reduction := reduce.Region(i).First()
		end := reduction.Last()
		if err := r.InlineBlock(reduction, reduce, init, reduce.Operand(i)); err != nil {
			return false, err
		}
		results[i] = end.Operand(0)
		if err := r.Erase(end); err != nil {
			return false, err
		}
	}
	return true, cmp.Or(r.Erase(reduce), r.Replace(v.Operation, results...))
}

// rewriteForall is the hook of scf.forall. One with a mapping says where its round runs, so it is not inlined.
func rewriteForall(v dialect.View, r *ir.Rewriter) (bool, error) {
	lower, upper, steps := v.Indices("lower"), v.Indices("upper"), v.Indices("steps")
	rounds := folds.OneRound
	for i := range lower {
		rounds = max(rounds, countRounds(folds.IndexCounter, lower[i], upper[i], steps[i]))
	}
	switch {
	case rounds == folds.NoRound:
		return folds.Replace(r, v.Operation, v.Values("outputs")...)
	case rounds == folds.OneRound && len(dialect.Get[[]ir.Attribute](v, "mapping")) == 0:
		return inlineForall(v, r)
	}
	return false, nil
}

// inlineForall replaces an scf.forall of one round by its body, and then a tensor.insert_slice for each of its updates.
func inlineForall(v dialect.View, r *ir.Rewriter) (bool, error) {
	body := v.Region(0).First()
	end := body.Last()
	updates := slices.Collect(end.Region(0).First().Operations())
	if slices.ContainsFunc(updates, isForeignUpdate) || !canReplaceResults(v.Operation) || !folds.CanMoveOut(body) {
		return false, nil
	}
	var starts []int64
	for _, lower := range v.Indices("lower") {
		starts = append(starts, numberOf(lower).Value)
	}
	arguments := slices.Concat(folds.Indices(r, v.Operation, starts...), v.Values("outputs"))
	results := v.Values("outputs")
	r.Before(end)
	for _, update := range updates {
		operands := update.Operands().Values()
		output := operands[1].Index() - len(starts)
		operands[1] = results[output]
		results[output] = r.Create(ir.OperationState{
			Name:       "tensor.insert_slice",
			Location:   update.Location(),
			Operands:   operands,
			Results:    []ir.Type{operands[1].Type()},
			Properties: update.Properties(),
		}).Result(0)
	}
	if err := cmp.Or(r.Erase(end), r.InlineBlock(body, v.Operation, arguments...)); err != nil {
		return false, err
	}
	return true, r.Replace(v.Operation, results...)
}

// isForeignUpdate reports whether an operation in an scf.forall.in_parallel is not known to insert a slice.
func isForeignUpdate(update *ir.Operation) bool {
	return !folds.Is(update, "tensor.parallel_insert_slice") || !update.Name().IsRegistered()
}

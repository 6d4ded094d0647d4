package rewrite

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/irintern/irintern/ir"
)

// isIsolated reports whether op is a scope of its own.
func isIsolated(op *ir.Operation) bool {
	return op.NumRegions() > 0 && op.Name().HasTrait(ir.IsolatedFromAbove)
}

// mayBeIsolated reports whether op's regions must not be given new uses of values from outside.
func mayBeIsolated(op *ir.Operation) bool { return isIsolated(op) || !op.Name().IsRegistered() }

// children yields the operations that are directly in op's regions.
func children(op *ir.Operation) iter.Seq[*ir.Operation] {
	return func(yield func(*ir.Operation) bool) {
		for i := range op.NumRegions() {
			for b := op.Region(i).First(); b != nil; b = b.Next() {
				for child := b.First(); child != nil; child = child.Next() {
					if !yield(child) {
						return
					}
				}
			}
		}
	}
}

// eachScope calls work for root and each scope in it, and returns the results by scope. Scopes that have equally many
// others around them run in parallel, the deepest first. So work is given the results of all the scopes in its own,
// and nothing around its scope changes while it runs.
func eachScope[R any](root *ir.Operation, work func(scope *ir.Operation, inner map[*ir.Operation]R) (R, error)) (map[*ir.Operation]R, error) {
	if root == nil || root.Name() == nil {
		return nil, errors.New("rewrite: the operation is nil, or no context made it")
	}
	if root.Erased() {
		return nil, fmt.Errorf("rewrite: the operation %w", ir.ErrErased)
	}
	all := levels{{root}}
	if !all.collect(root, 1, 0) {
		return nil, root.Errorf("nests more than %d levels deep%.0w", ir.MaxDepth, ir.ErrLimit)
	}
	type job struct {
		scope  *ir.Operation
		result R
	}
	results := map[*ir.Operation]R{}
	for _, scopes := range slices.Backward(all) {
		jobs := make([]*job, len(scopes))
		for i, scope := range scopes {
			jobs[i] = &job{scope: scope}
		}
		err := ir.ForEach(context.Background(), root.Context(), jobs, func(j *job, _ func(*ir.Diagnostic)) (err error) {
			j.result, err = work(j.scope, results)
			return err
		})
		if err != nil {
			return nil, err
		}
		for _, j := range jobs {
			results[j.scope] = j.result
		}
	}
	return results, nil
}

// levels lists scopes by the number of scopes around them.
type levels [][]*ir.Operation

// collect adds the scopes in op, the outermost at a given level. depth is the number of regions around op. It returns
// false if they nest deeper than a module may, which keeps the passes' recursion within a goroutine's stack.
func (l *levels) collect(op *ir.Operation, level, depth int) bool {
	if depth > ir.MaxDepth {
		return false
	}
	for child := range children(op) {
		if child.NumRegions() == 0 {
			continue
		}
		below := level
		if isIsolated(child) {
			l.add(child, level)
			below++
		}
		if !l.collect(child, below, depth+1) {
			return false
		}
	}
	return true
}

func (l *levels) add(scope *ir.Operation, level int) {
	if level == len(*l) {
		*l = append(*l, nil)
	}
	(*l)[level] = append((*l)[level], scope)
}

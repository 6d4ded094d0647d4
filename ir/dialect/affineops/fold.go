package affineops

// This file has the hooks of the operations that compute an index or access memory.

import (
	"cmp"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
)

// A mapParts names the parts of an operation that hold a map and its inputs.
type mapParts struct {
	attribute, inputs string
	choice            choice
}

// rewrite simplifies the map and its inputs. It is a Rewrite hook for an operation that stores no lengths of operands.
func (p mapParts) rewrite(v dialect.View, r *ir.Rewriter) (bool, error) {
	m := mapIn(v.Operation, p.attribute)
	inputs := v.Range(p.inputs)
	if inputs.Len() != m.NumDims()+m.NumSymbols() { // see hasInputs
		return false, nil
	}
	simpler, found := simplifyApplied(m, inputs)
	if found {
		return true, cmp.Or(setInputs(v, r, inputs, simpler.inputs), p.setMap(v, r, simpler.Map))
	}
	if pruned := p.choice.prune(m); pruned != m {
		return true, p.setMap(v, r, pruned)
	}
	return false, nil
}

func (p mapParts) setMap(v dialect.View, r *ir.Rewriter, m affine.Map) error {
	return r.SetAttr(v.Operation, p.attribute, v.Context().AffineMapAttr(m))
}

// setInputs replaces a range of v's operands by any number of values.
func setInputs(v dialect.View, r *ir.Rewriter, old ir.OperandRange, with []*ir.Value) error {
	operands := slices.Replace(v.Operands().Values(), old.Start(), old.Start()+old.Len(), with...)
	return r.SetOperands(v.Operation, operands...)
}

// rewriteMaps returns the Rewrite hook that simplifies the first of some maps that can be.
func rewriteMaps(maps ...mapParts) func(dialect.View, *ir.Rewriter) (bool, error) {
	return func(v dialect.View, r *ir.Rewriter) (bool, error) {
		for _, p := range maps {
			if changed, err := p.rewrite(v, r); changed || err != nil {
				return changed, err
			}
		}
		return false, nil
	}
}

var (
	// onlyMap is the map of an affine.apply or an access.
	onlyMap = mapParts{attribute: "map", inputs: "inputs"}
	tagMap  = mapParts{attribute: "tag_map", inputs: "tagInputs"}

	rewriteDMAStart = rewriteMaps(
		mapParts{attribute: "src_map", inputs: "sourceInputs"},
		mapParts{attribute: "dst_map", inputs: "targetInputs"},
		tagMap)
)

// foldApplication folds an affine.apply, min or max whose only result is a constant or an input.
func foldApplication(v dialect.View, _ []ir.Attribute) []ir.Folded {
	m := mapIn(v.Operation, "map")
	if m.NumResults() != 1 {
		return nil
	}
	switch e := m.Result(0); e.Kind() {
	case affine.Const:
		value, _ := e.Const()
		return folds.ToIndex(v.Operation, value)
	case affine.Dim, affine.Symbol:
		// The input may be whatever the result may, so only a constant needs a check.
		input := v.Operand(inputIndex(e, m.NumDims()))
		if value, isConstant := folds.Int(input); isConstant {
			return folds.ToIndex(v.Operation, value)
		}
		return []ir.Folded{{Value: input}}
	}
	return nil
}

// rewriteApply is the hook of affine.apply.
func rewriteApply(v dialect.View, r *ir.Rewriter) (bool, error) {
	if changed, err := onlyMap.rewrite(v, r); changed || err != nil {
		return changed, err
	}
	return mendSymbols(v, r)
}

// rewriteExtreme is the hook of affine.min and affine.max. With one result left, they become an affine.apply.
func rewriteExtreme(v dialect.View, r *ir.Rewriter) (bool, error) {
	parts := onlyMap
	parts.choice = greatestResult
	if folds.Is(v.Operation, "affine.min") {
		parts.choice = leastResult
	}
	if changed, err := parts.rewrite(v, r); changed || err != nil {
		return changed, err
	}
	m := mapIn(v.Operation, "map")
	if m.NumResults() > 1 || !haveRoles(v.Operands(), m.NumDims()) {
		return false, nil
	}
	return true, replaceApplication(v, r, "affine.apply")
}

// replaceApplication replaces v by an operation of another name, with the same map and inputs.
func replaceApplication(v dialect.View, r *ir.Rewriter, name string) error {
	renamed := r.Create(ir.OperationState{
		Name:       name,
		Operands:   v.Operands().Values(),
		Results:    []ir.Type{v.Result(0).Type()},
		Properties: v.Properties(),
	})
	return r.Replace(v.Operation, renamed.Result(0))
}

package cf

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/folds"
)

// An edge is one way out of a branch: a block, and the values for its arguments.
type edge struct {
	target   *ir.Block
	operands ir.OperandRange
}

func (e edge) equal(other edge) bool {
	return e.target == other.target && slices.Equal(e.operands.Values(), other.operands.Values())
}

// take replaces a branch by a cf.br along one of its edges.
func (e edge) take(branch *ir.Operation, r *ir.Rewriter) (bool, error) {
	r.Create(ir.OperationState{Name: "cf.br", Operands: e.operands.Values(), Successors: []*ir.Block{e.target}})
	return true, r.Erase(branch)
}

// rewriteBranch merges the target of a cf.br into the branch's block, if nothing else leads to it.
func rewriteBranch(v dialect.View, r *ir.Rewriter) (bool, error) {
	block, target := v.Block(), v.Successor(0)
	if target == block || target.OnlyBranch() != v.Operation {
		return false, nil
	}
	operands := v.Operands().Values()
	for i, operand := range operands {
		// Only a loop that is no longer reached can pass a block its own value.
		if operand.Block() == target || !folds.CanReplace(target.Argument(i), operand) {
			return false, nil
		}
	}
	if err := r.Erase(v.Operation); err != nil {
		return false, err
	}
	return true, r.MergeBlock(target, block, operands...)
}

// rewriteCondBranch makes a cf.br of a cf.cond_br whose condition is constant, or whose edges are equal.
func rewriteCondBranch(v dialect.View, r *ir.Rewriter) (bool, error) {
	holds, known := folds.Bool(v.Operand(0))
	if !known && v.Successor(0) != v.Successor(1) {
		return false, nil
	}
	ifTrue := edge{v.Successor(0), v.Range("trueOperands")}
	ifFalse := edge{v.Successor(1), v.Range("falseOperands")}
	switch {
	case holds || ifTrue.equal(ifFalse):
		return ifTrue.take(v.Operation, r)
	case known:
		return ifFalse.take(v.Operation, r)
	}
	return false, nil
}

// rewriteSwitch makes a cf.br of a cf.switch whose flag is constant, or whose edges are all equal.
func rewriteSwitch(v dialect.View, r *ir.Rewriter) (bool, error) {
	flag, known := v.Operand(0).Constant().(*ir.IntegerAttr)
	if !known && v.Successor(0) != v.Successor(v.NumSuccessors()-1) {
		return false, nil
	}
	segments, err := v.Range("caseOperands").Split("case_operand_segments")
	if err != nil {
		return false, err
	}
	values := dialect.Get[*ir.DenseAttr](v, "case_values")
	otherwise := edge{v.Successor(0), v.Range("otherwiseOperands")}
	for i, target := range v.Successors("caseTargets") {
		option := edge{target, segments[i]}
		if known && values.At(int64(i)) == ir.Attribute(flag) {
			return option.take(v.Operation, r)
		}
		if !known && !option.equal(otherwise) {
			return false, nil
		}
	}
	return otherwise.take(v.Operation, r)
}

// rewriteAssert erases a cf.assert that always holds.
func rewriteAssert(v dialect.View, r *ir.Rewriter) (bool, error) {
	if holds, _ := folds.Bool(v.Operand(0)); !holds {
		return false, nil
	}
	return true, r.Erase(v.Operation)
}

// Code generated from the dialect's declarations. DO NOT EDIT.

package cf

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	switchDeclaration     *dialect.Op
	branchDeclaration     *dialect.Op
	condBranchDeclaration *dialect.Op
	assertDeclaration     *dialect.Op
)

func init() {
	switchDeclaration = dialect.Bind[SwitchOp](Dialect, "cf.switch")
	branchDeclaration = dialect.Bind[BranchOp](Dialect, "cf.br")
	condBranchDeclaration = dialect.Bind[CondBranchOp](Dialect, "cf.cond_br")
	assertDeclaration = dialect.Bind[AssertOp](Dialect, "cf.assert")
}

// SwitchOp is an operation cf.switch.
type SwitchOp struct{ *ir.Operation }

// Flag returns the operand flag.
func (op SwitchOp) Flag() *ir.Value {
	return switchDeclaration.View(op.Operation).Value("flag")
}

// Otherwise returns the successor otherwise.
func (op SwitchOp) Otherwise() *ir.Block {
	return switchDeclaration.View(op.Operation).Successors("otherwise")[0]
}

// OtherwiseOperands returns the operands otherwiseOperands.
func (op SwitchOp) OtherwiseOperands() []*ir.Value {
	return switchDeclaration.View(op.Operation).Values("otherwiseOperands")
}

// CaseTargets returns the successors caseTargets.
func (op SwitchOp) CaseTargets() []*ir.Block {
	return switchDeclaration.View(op.Operation).Successors("caseTargets")
}

// CaseOperands returns the operands caseOperands.
func (op SwitchOp) CaseOperands() []*ir.Value {
	return switchDeclaration.View(op.Operation).Values("caseOperands")
}

// CaseValues returns the attribute case_values, and whether it is there.
func (op SwitchOp) CaseValues() (*ir.DenseAttr, bool) {
	return dialect.Lookup[*ir.DenseAttr](switchDeclaration.View(op.Operation), "case_values")
}

// SetCaseValues changes the attribute case_values.
func (op SwitchOp) SetCaseValues(value *ir.DenseAttr) error {
	return dialect.Set(switchDeclaration.View(op.Operation), "case_values", value)
}

// CaseLengths returns the attribute case_operand_segments.
func (op SwitchOp) CaseLengths() []int64 {
	return dialect.Get[[]int64](switchDeclaration.View(op.Operation), "case_operand_segments")
}

// SetCaseLengths changes the attribute case_operand_segments.
func (op SwitchOp) SetCaseLengths(value []int64) error {
	return dialect.Set(switchDeclaration.View(op.Operation), "case_operand_segments", value)
}

// BranchOp is an operation cf.br.
type BranchOp struct{ *ir.Operation }

// Branch makes cf.br, which goes to a block.
func Branch(b *ir.Builder, target *ir.Block, operands ...*ir.Value) BranchOp {
	d := branchDeclaration.Draft(b)
	d.AddSuccessors("target", target)
	d.AddValues("operands", operands...)
	return BranchOp{d.Build(b)}
}

// Target returns the successor target.
func (op BranchOp) Target() *ir.Block {
	return branchDeclaration.View(op.Operation).Successors("target")[0]
}

// CondBranchOp is an operation cf.cond_br.
type CondBranchOp struct{ *ir.Operation }

// CondBranch makes cf.cond_br, which goes to one of two blocks. Options: [WithWeights].
func CondBranch(b *ir.Builder, condition *ir.Value, ifTrue *ir.Block, trueOperands []*ir.Value, ifFalse *ir.Block, falseOperands []*ir.Value, options ...dialect.Option) CondBranchOp {
	d := condBranchDeclaration.Draft(b)
	d.AddValues("condition", condition)
	d.AddSuccessors("ifTrue", ifTrue)
	d.AddValues("trueOperands", trueOperands...)
	d.AddSuccessors("ifFalse", ifFalse)
	d.AddValues("falseOperands", falseOperands...)
	return CondBranchOp{d.Build(b, options...)}
}

// Condition returns the operand condition.
func (op CondBranchOp) Condition() *ir.Value {
	return condBranchDeclaration.View(op.Operation).Value("condition")
}

// IfTrue returns the successor ifTrue.
func (op CondBranchOp) IfTrue() *ir.Block {
	return condBranchDeclaration.View(op.Operation).Successors("ifTrue")[0]
}

// TrueOperands returns the operands trueOperands.
func (op CondBranchOp) TrueOperands() []*ir.Value {
	return condBranchDeclaration.View(op.Operation).Values("trueOperands")
}

// IfFalse returns the successor ifFalse.
func (op CondBranchOp) IfFalse() *ir.Block {
	return condBranchDeclaration.View(op.Operation).Successors("ifFalse")[0]
}

// FalseOperands returns the operands falseOperands.
func (op CondBranchOp) FalseOperands() []*ir.Value {
	return condBranchDeclaration.View(op.Operation).Values("falseOperands")
}

// Weights returns the attribute branch_weights, and whether it is there.
func (op CondBranchOp) Weights() ([]int64, bool) {
	return dialect.Lookup[[]int64](condBranchDeclaration.View(op.Operation), "branch_weights")
}

// SetWeights changes the attribute branch_weights.
func (op CondBranchOp) SetWeights(value []int64) error {
	return dialect.Set(condBranchDeclaration.View(op.Operation), "branch_weights", value)
}

// AssertOp is an operation cf.assert.
type AssertOp struct{ *ir.Operation }

// Assert makes cf.assert, which stops the program with a message unless a condition holds.
func Assert(b *ir.Builder, condition *ir.Value, message string) AssertOp {
	d := assertDeclaration.Draft(b)
	d.AddValues("condition", condition)
	dialect.Put(d, "msg", message)
	return AssertOp{d.Build(b)}
}

// Condition returns the operand condition.
func (op AssertOp) Condition() *ir.Value {
	return assertDeclaration.View(op.Operation).Value("condition")
}

// Message returns the attribute msg.
func (op AssertOp) Message() string {
	return dialect.Get[string](assertDeclaration.View(op.Operation), "msg")
}

// SetMessage changes the attribute msg.
func (op AssertOp) SetMessage(value string) error {
	return dialect.Set(assertDeclaration.View(op.Operation), "msg", value)
}

// WithCaseValues gives a new operation the attribute case_values.
func WithCaseValues(value *ir.DenseAttr) dialect.Option {
	return dialect.With("case_values", value)
}

// WithWeights gives a new operation the attribute branch_weights.
func WithWeights(value []int64) dialect.Option {
	return dialect.With("branch_weights", value)
}

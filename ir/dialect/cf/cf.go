// Package cf is MLIR's dialect of branches between the blocks of a region.
package cf

import (
	"errors"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{Name: "cf", Operations: []*dialect.Op{multiway, {
	Name: "cf.br", Go: "Branch", Doc: "goes to a block", Traits: branches, Rewrite: rewriteBranch,
	Parts:  []dialect.Part{dialect.Successor("target").Passes("operands"), dialect.Operand("operands", dialect.AnyType).List()},
	Syntax: "$target{($operands : $type(operands))} $attributes",
}, {
	Name: "cf.cond_br", Go: "CondBranch", Doc: "goes to one of two blocks", Traits: branches, Rewrite: rewriteCondBranch,
	Parts: []dialect.Part{
		dialect.Operand("condition", dialect.BoolType),
		dialect.Successor("ifTrue").Passes("trueOperands"),
		dialect.Operand("trueOperands", dialect.AnyType).List(),
		dialect.Successor("ifFalse").Passes("falseOperands"),
		dialect.Operand("falseOperands", dialect.AnyType).List(),
		dialect.Attribute("branch_weights", dialect.Int32sAttr).Optional().As("Weights"),
	},
	Syntax: "$condition {weights($branch_weights)}, $ifTrue{($trueOperands : $type(trueOperands))}, " +
		"$ifFalse{($falseOperands : $type(falseOperands))} $attributes",
	Verify: verifyWeights,
}, {
	Name: "cf.assert", Doc: "stops the program with a message unless a condition holds", Rewrite: rewriteAssert,
	Parts:  []dialect.Part{dialect.Operand("condition", dialect.BoolType), dialect.Attribute("msg", dialect.StringAttr).As("Message")},
	Syntax: "$condition, $msg $attributes",
}}}

var branches = []ir.Trait{ir.Terminator, ir.Pure}

func verifyWeights(v dialect.View) error {
	weights := dialect.Get[[]int64](v, "branch_weights")
	if len(weights) > 0 && (len(weights) != 2 || slices.Equal(weights, []int64{0, 0})) {
		return errors.New("must have two weights that are not both zero, or none")
	}
	return nil
}

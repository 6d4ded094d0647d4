package ir_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/irintern/irintern/ir"
)

func TestAnOperationOfAnySizeHasItsPartsAndTakesAFinalizer(t *testing.T) {
	c := open()
	index := c.IndexType()
	x := new(ir.Block).AddArgument(index, nil)
	for operands := range 9 {
		for results := range 3 {
			op := c.NewOperation(ir.OperationState{
				Name:     "t.a",
				Operands: slices.Repeat([]*ir.Value{x}, operands),
				Results:  slices.Repeat([]ir.Type{index}, results),
			})
			if op.Operands().Len() != operands || op.Results().Len() != results {
				t.Errorf("for %d operands and %d results, got %v", operands, results, op)
			}
			runtime.SetFinalizer(op, func(*ir.Operation) {}) // which ends the process if op is inside another object
			runtime.SetFinalizer(op, nil)
		}
	}
}

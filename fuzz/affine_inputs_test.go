package fuzz

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/irintern/irintern/affine"
)

// selected returns the items at some indices.
func selected[T any](items []T, indices []int) (list []T) {
	for _, i := range indices {
		list = append(list, items[i])
	}
	return list
}

// The operands of a map and of its producer are indices into a few values, so some are the same.
func TestRewritingInputsKeepsTheValue(t *testing.T) {
	const inputs, distinct = treeDims + treeSymbols, 6
	property(func(t reporter, in *input) {
		c, source := affine.NewContext(), anyTrees(in)
		values, exact := numbers(in, distinct, source.number)
		var operands []int
		for range 2 * inputs {
			operands = append(operands, in.below(distinct))
		}
		consumer, producer := source.tree(3, true), source.tree(2, true)
		produced := in.below(inputs)
		valueOf := func(tree *tree, point []*big.Int) *big.Int { return tree.value(point[:treeDims], point[treeDims:]) }
		point := selected(exact, operands[:inputs])
		point[produced] = valueOf(producer, selected(exact, operands[inputs:]))
		want := valueOf(consumer, point)

		m := c.Map(treeDims, treeSymbols, consumer.build(c))
		m, sources := m.ComposeInput(produced, c.Map(treeDims, treeSymbols, producer.build(c)))
		operands = selected(operands, sources)
		known := map[int]int64{}
		for i, operand := range operands {
			if operand == 0 {
				known[i] = values[0]
			}
		}
		m, kept := m.FoldInputs(known).MergeInputs(operands...).Simplify().DropUnusedInputs()
		operands = selected(operands, kept)

		at := selected(values, operands)
		got, err := m.Result(0).Evaluate(at[:m.NumDims()], at[m.NumDims():])
		agree(t, fmt.Sprint(m, at), want, got, err, affine.ErrOverflow)
		used := len(m.Result(0).Dims()) + len(m.Result(0).Symbols())
		different := len(slices.Compact(slices.Sorted(slices.Values(operands))))
		if used != len(operands) || different != len(operands) || slices.Contains(operands, 0) {
			t.Fatalf("%v is left with an unused, repeated or known operand: %v", m, operands)
		}
	}).checkFew(t)
}

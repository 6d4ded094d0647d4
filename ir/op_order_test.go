package ir

import (
	"math/rand/v2"
	"testing"
)

func checkOrder(t *testing.T, b *Block) {
	t.Helper()
	previous := uint64(0)
	for op := range b.Operations() {
		if op.links.order <= previous || op.links.order >= orderLimit {
			t.Fatalf("among %d operations, the number %d follows %d", b.Len(), op.links.order, previous)
		}
		previous = op.links.order
	}
}

func TestOrderNumbersRiseWhereverOperationsAreInserted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	// Each returns the operation to insert before. It is given all those so far, the oldest first.
	places := map[string]func(b *Block, ops []*Operation) *Operation{
		"at the end":        func(*Block, []*Operation) *Operation { return nil },
		"at the start":      func(b *Block, _ []*Operation) *Operation { return b.First() },
		"before one":        func(_ *Block, ops []*Operation) *Operation { return ops[1] },
		"after one":         func(_ *Block, ops []*Operation) *Operation { return ops[0].Next() },
		"near the last few": func(_ *Block, ops []*Operation) *Operation { return ops[len(ops)-1-random.IntN(2)] },
	}
	// The numbers at the limits stand for those that billions of inserts at one end would lead to.
	starts := [][2]uint64{{orderLimit / 2, orderLimit/2 + orderStride}, {1, 2}, {orderLimit - 2, orderLimit - 1}}
	c := NewContext(AllowUnregistered())
	for name, place := range places {
		t.Run(name, func(t *testing.T) {
			for _, start := range starts {
				b := new(Block)
				ops := []*Operation{plainOperation(c, nil), plainOperation(c, nil)}
				must(b, b.Append(ops...))
				ops[0].links.order = start[0]
				ops[1].links.order = start[1]
				for range 1000 {
					op := plainOperation(c, nil)
					must(b, b.Insert(op, place(b, ops)))
					ops = append(ops, op)
					checkOrder(t, b)
				}
			}
		})
	}
}

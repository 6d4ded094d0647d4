package dominance

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
)

// reachedWithout returns the blocks that a path from block 0 leads to, if it may not enter one of them.
func reachedWithout(edges [][]int, closed int) map[int]bool {
	reached := map[int]bool{}
	for pending := []int{0}; len(pending) > 0; pending = pending[1:] {
		if b := pending[0]; b != closed && !reached[b] {
			reached[b] = true
			pending = append(pending, edges[b]...)
		}
	}
	return reached
}

func TestABlockDominatesThoseThatCannotBeReachedWithoutIt(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		edges := make([][]int, 1+random.IntN(30))
		for b := range edges {
			if random.IntN(8) > 0 { // long paths make deep trees
				edges[b] = append(edges[b], (b+1)%len(edges))
			}
			for range random.IntN(3) {
				edges[b] = slices.Insert(edges[b], random.IntN(len(edges[b])+1), random.IntN(len(edges)))
			}
		}
		tree := New(0, func(b int) iter.Seq[int] { return slices.Values(edges[b]) })
		reachable := reachedWithout(edges, -1)
		for a := range edges {
			if tree.Reaches(a) != reachable[a] {
				t.Fatalf("in %v, Reaches(%d) is %v", edges, a, tree.Reaches(a))
			}
			reached := reachedWithout(edges, a)
			for b := range edges {
				if tree.Dominates(a, b) == reached[b] {
					t.Fatalf("in %v, Dominates(%d, %d) is %v", edges, a, b, reached[b])
				}
			}
		}
	}
}

package rewrite

import (
	"slices"

	"github.com/irintern/irintern/ir"
)

// successors returns the blocks of b's region that b branches to.
func successors(b *ir.Block) (blocks []*ir.Block) {
	for i := 0; b.Len() > 0 && i < b.Last().NumSuccessors(); i++ {
		if next := b.Last().Successor(i); next.Region() == b.Region() {
			blocks = append(blocks, next)
		}
	}
	return blocks
}

// orderBlocks returns the blocks that a path from the region's entry reaches, in reverse postorder, and the others.
// In that order a chain of blocks is merged from its start, so that each operation moves only once.
func orderBlocks(region *ir.Region) (reached, unreached []*ir.Block) {
	type step struct {
		block   *ir.Block
		untried []*ir.Block
	}
	entry := region.First()
	seen := make(map[*ir.Block]bool, region.Len())
	seen[entry] = true
	for path := []step{{entry, successors(entry)}}; len(path) > 0; {
		top := &path[len(path)-1]
		if len(top.untried) == 0 {
			reached = append(reached, popLast(&path).block)
		} else if next := popLast(&top.untried); !seen[next] {
			seen[next] = true
			path = append(path, step{next, successors(next)})
		}
	}
	slices.Reverse(reached)
	for b := range region.Blocks() {
		if !seen[b] {
			unreached = append(unreached, b)
		}
	}
	return reached, unreached
}

// pruneWeakened looks at the blocks that have lost a predecessor. It erases those that a short search shows to be cut
// off, and queues the branch to each that has only one left. To leave that to the next sweep would take a round for
// each link in a chain of conditions.
func (d *driver) pruneWeakened() {
	for len(d.work.weakened) > 0 {
		var doomed []*ir.Block
		isDoomed := map[*ir.Block]bool{}
		for len(d.work.weakened) > 0 {
			b := popLast(&d.work.weakened)
			if isDoomed[b] || !d.work.covers(b) {
				continue
			}
			d.work.push(b.OnlyBranch())
			for _, cutOff := range cutOffWith(b, isDoomed) {
				doomed = append(doomed, cutOff)
				isDoomed[cutOff] = true
				d.work.weakened = append(d.work.weakened, successors(cutOff)...)
			}
		}
		// This is refused if a block that the search gave up on uses their values. Then the next sweep erases them all.
		_ = d.rewriter.EraseBlocks(doomed...)
	}
}

// cutOffWith returns b and the blocks that lead to it, if the entry is not among them. It does not pass through doomed
// blocks. It gives up after a few branches, and then returns nil as if b could be reached.
func cutOffWith(b *ir.Block, isDoomed map[*ir.Block]bool) []*ir.Block {
	const mostBranches = 32
	blocks := []*ir.Block{b}
	branches := 0
	for i := 0; i < len(blocks); i++ {
		if blocks[i].Prev() == nil {
			return nil
		}
		for branch := range blocks[i].Branches() {
			branches++
			from := branch.Block()
			if branches > mostBranches || from == nil || from.Region() != b.Region() {
				return nil
			}
			if !isDoomed[from] && !slices.Contains(blocks, from) {
				blocks = append(blocks, from)
			}
		}
	}
	return blocks
}

package ir

// dominance answers whether one block of a region dominates another, in constant time.
type dominance struct {
	numbers     map[*Block]int // of the reachable blocks, in depth-first order
	enter, size []int          // a block's subtree in the tree of dominators
}

// dominates holds for every block that cannot be reached.
func (d *dominance) dominates(a, b *Block) bool {
	j, reachable := d.numbers[b]
	i, ok := d.numbers[a]
	return !reachable || ok && d.enter[i] <= d.enter[j] && d.enter[j] < d.enter[i]+d.size[i]
}

func (d *dominance) reaches(b *Block) bool {
	_, ok := d.numbers[b]
	return ok
}

// newDominance takes a region whose successors are all its own.
func newDominance(r *Region) *dominance {
	d := &dominance{numbers: map[*Block]int{}}
	var parents []int
	var predecessors [][]int
	type step struct {
		block *Block
		from  int
	}
	for stack := []step{{r.First(), 0}}; len(stack) > 0; {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		n := number(&d.numbers, s.block)
		if n == len(parents) {
			parents, predecessors = append(parents, s.from), append(predecessors, nil)
			for i := 0; s.block.Len() > 0 && i < s.block.Last().NumSuccessors(); i++ {
				stack = append(stack, step{s.block.Last().Successor(i), n})
			}
		}
		predecessors[n] = append(predecessors[n], s.from)
	}
	above := dominators(parents, predecessors)
	d.enter, d.size = make([]int, len(above)), make([]int, len(above))
	for n := len(above) - 1; n >= 0; n-- {
		if d.size[n]++; n > 0 {
			d.size[above[n]] += d.size[n]
		}
	}
	used := make([]int, len(above))
	for n := 1; n < len(above); n++ {
		d.enter[n] = d.enter[above[n]] + 1 + used[above[n]]
		used[above[n]] += d.size[n]
	}
	return d
}

// dominators returns each block's immediate dominator, by the method of Lengauer and Tarjan with
// path compression. Blocks are numbered in depth-first order, and parents is that search's tree.
func dominators(parents []int, predecessors [][]int) []int {
	n := len(parents)
	semi, best, linked, above := make([]int, n), make([]int, n), make([]int, n), make([]int, n)
	for v := range n {
		semi[v], best[v], linked[v] = v, v, -1
	}
	var path []int
	// least returns the block with the least semi on the linked path up from v.
	least := func(v int) int {
		path = path[:0]
		for u := v; linked[u] >= 0 && linked[linked[u]] >= 0; u = linked[u] {
			path = append(path, u)
		}
		for i := len(path) - 1; i >= 0; i-- {
			u := path[i]
			if up := linked[u]; semi[best[up]] < semi[best[u]] {
				best[u] = best[up]
			}
			linked[u] = linked[linked[u]]
		}
		return best[v]
	}
	waiting := make([][]int, n)
	for w := n - 1; w > 0; w-- {
		for _, v := range predecessors[w] {
			semi[w] = min(semi[w], semi[least(v)])
		}
		parent := parents[w]
		waiting[semi[w]], linked[w] = append(waiting[semi[w]], w), parent
		for _, v := range waiting[parent] {
			if above[v] = least(v); semi[above[v]] >= semi[v] {
				above[v] = parent
			}
		}
		waiting[parent] = nil
	}
	for w := 1; w < n; w++ {
		if above[w] != semi[w] {
			above[w] = above[above[w]]
		}
	}
	return above
}

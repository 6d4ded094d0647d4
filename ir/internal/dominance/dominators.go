package dominance

// dominators returns each block's immediate dominator, by the method of Lengauer and Tarjan with
// path compression. Blocks are numbered in depth-first order, and parents is that search's tree.
func dominators(parents []int, predecessors [][]int) []int {
	n := len(parents)
	semi := make([]int, n)   // the lowest block from which a path leads to each through higher blocks only
	linked := make([]int, n) // an ancestor of each block that is done, and -1 for the others
	best := make([]int, n)   // the block with the least semi on the way from each up to that ancestor
	above := make([]int, n)  // the result
	for v := range n {
		semi[v] = v
		linked[v] = -1
		best[v] = v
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
	waiting := make([][]int, n) // by their semi, the blocks that have no entry in above yet
	for w := n - 1; w > 0; w-- {
		for _, v := range predecessors[w] {
			semi[w] = min(semi[w], semi[least(v)])
		}
		parent := parents[w]
		waiting[semi[w]] = append(waiting[semi[w]], w)
		linked[w] = parent
		for _, v := range waiting[parent] {
			above[v] = least(v)
			if semi[above[v]] >= semi[v] {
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

package engine

// This file is expiry. A value that survives keeps its children, or their keys would get second nodes while the first
// ones are still in use. A hit marks only the node that it returns, so Expire and inserts mark the children:
//
//   - In its own table, Expire erases parents before their children. A parent that a hit saves at the last moment
//     still has all of them, and marks them in turn. Nodes turn idle only afterwards, so a tree that nobody uses goes
//     as a whole in the next Expire.
//   - A child in another table is held, which saves it from that table's next two Expires. Its own children are that
//     table's to keep.
//   - An insert marks the new node's children once it is live. An Expire that has missed the node began before that.

import (
	"reflect"
	"slices"

	"github.com/irintern/irintern/intern/internal/node"
)

// Expire erases the idle nodes that no survivor holds, ages the others, and returns how many it erased. It does
// nothing while another Expire runs, since the two would take a node from used to erased between them.
func (e *Engine) Expire() (erased int) {
	if !e.expiring.Claim() {
		return 0
	}
	defer e.expiring.Clear()
	e.SetFreeing()
	e.expires.Set()
	kind := e.kind.Load()
	if kind == nil {
		return 0
	}
	if kind.Layout.HasChildren() {
		return e.expireParents()
	}
	for n := range e.All() {
		if n.EraseIfIdle() { // 6
			e.remove(n)
			erased++
		} else {
			n.Age()
		}
	}
	return erased
}

// expireParents is Expire for nodes that may have children.
func (e *Engine) expireParents() (erased int) {
	var idle []*node.Header
	for n := range e.All() {
		if n.Used() {
			e.keepDescendants(n)
		} else {
			idle = append(idle, n)
		}
	}
	for _, n := range e.parentsFirst(idle) {
		if n.EraseIfIdle() { // 6
			e.remove(n)
			erased++
		} else if n.Live() {
			e.keepDescendants(n)
		}
	}
	for n := range e.All() {
		n.Age()
	}
	return erased
}

// keepChildren marks the children of a live node. It appends those of this table that were idle to woken, unless
// that is nil.
func (e *Engine) keepChildren(n *node.Header, woken *[]*node.Header) {
	e.kind.Load().Layout.EachChild(n, func(child *node.Header, _ reflect.Type) {
		if !e.owns(child) {
			child.Hold()
		} else if !child.Used() && child.MarkUsed() && woken != nil {
			*woken = append(*woken, child)
		}
	})
}

// keepDescendants marks the children of a live node, and goes on from those that it has woken.
func (e *Engine) keepDescendants(n *node.Header) {
	var woken []*node.Header
	e.keepChildren(n, &woken)
	for len(woken) > 0 {
		last := len(woken) - 1
		n, woken = woken[last], woken[:last]
		e.keepChildren(n, &woken)
	}
}

// parentsFirst orders some nodes, which are in the order of their ids, so that each comes before its children. In a
// ring, any may come first.
func (e *Engine) parentsFirst(nodes []*node.Header) []*node.Header {
	if len(nodes) == 0 {
		return nil
	}
	unvisited := make([]bool, nodes[len(nodes)-1].ID()+1)
	for _, n := range nodes {
		unvisited[n.ID()] = true
	}
	// A search in depth finishes each node after its children.
	type visit struct {
		n       *node.Header
		started bool
	}
	var stack []visit
	pushChild := func(child *node.Header, _ reflect.Type) {
		if e.owns(child) && int(child.ID()) < len(unvisited) && unvisited[child.ID()] {
			stack = append(stack, visit{n: child})
		}
	}
	finished := make([]*node.Header, 0, len(nodes))
	for _, root := range nodes {
		stack = append(stack, visit{n: root})
		for len(stack) > 0 {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if top.started {
				finished = append(finished, top.n)
			} else if unvisited[top.n.ID()] {
				unvisited[top.n.ID()] = false
				stack = append(stack, visit{top.n, true})
				e.kind.Load().Layout.EachChild(top.n, pushChild)
			}
		}
	}
	slices.Reverse(finished)
	return finished
}

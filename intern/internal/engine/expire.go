package engine

// This file is expiry. A value that survives keeps its children, or their keys would get second nodes while the first
// ones are still in use. A hit marks only the node that it returns, so Expire and inserts mark the children:
//
//   - In its own table, Expire erases parents before their children. A parent that a hit saves at the last moment
//     still has all of them, and marks them in turn. Nodes turn idle only afterwards, so a tree that nobody uses goes
//     as a whole in the next Expire. A ring has no first parent, and goes or stays as one: see expire_ring.go.
//   - A child in another table is held, which saves it from that table's next two Expires. Its own children are that
//     table's to keep.
//   - An insert marks the new node's children once it is live. An Expire that has missed the node began before that.

import (
	"reflect"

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
	e.hasDuties.Set()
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
	for _, group := range e.parentsFirst(idle) {
		if n := group[0]; len(group) > 1 {
			erased += e.expireRing(group)
		} else if n.EraseIfIdle() { // 6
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
		} else if !child.Used() && e.markUsed(child) && woken != nil {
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

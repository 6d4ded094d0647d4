package rewrite

import (
	"sync/atomic"

	"github.com/irintern/irintern/ir"
)

// CSE eliminates the common subexpressions in root, which must verify. It replaces an operation by an equivalent one
// that dominates it, if
//
//   - they have no effects; or
//   - they only read, are in one block, and nothing between them may write.
//
// Locations are not compared, and the operands of an [ir.Commutative] operation match in any order. Operations with
// regions are merged too, if no region has several blocks. Nothing is merged across the border of an operation that is
// isolated from above or is not registered, nor in a block that cannot be reached.
//
// CSE also erases the operations that are dead when it starts. Those that only they used are left, as MLIR leaves
// them, so a second run may erase more. [Canonicalize] removes them all.
func CSE(root *ir.Operation) error {
	_, err := merge(root)
	return err
}

// merge is CSE, and reports whether it changed anything.
func merge(root *ir.Operation) (bool, error) {
	var changed atomic.Bool
	_, err := eachScope(root, func(scope *ir.Operation, inner map[*ir.Operation]effectSet) (effectSet, error) {
		m := merger{inner: inner}
		effects := m.regions(scope)
		err := m.finish()
		if m.erased {
			changed.Store(true)
		}
		return effects, err
	})
	return changed.Load(), err
}

// A merger runs CSE on one scope.
type merger struct {
	inner     map[*ir.Operation]effectSet // of the operations in each inner scope
	available expressions                 // the operations that dominate the one being visited
	hasher    hasher
	dead      []*ir.Operation // erased at the end, so that until then they count as users
	erased    bool            // some operation has been
	err       error           // of the first edit that failed
}

// finish erases the dead operations, unless they have gone with one around them.
func (m *merger) finish() error {
	for _, op := range m.dead {
		if !op.Erased() {
			m.erase(op)
		}
	}
	return m.err
}

func (m *merger) erase(op *ir.Operation) {
	m.check(op.Erase())
	m.erased = true
}

func (m *merger) check(err error) {
	if m.err == nil {
		m.err = err
	}
}

// regions visits the operations in op, and returns their effects.
func (m *merger) regions(op *ir.Operation) (effects effectSet) {
	for i := range op.NumRegions() {
		region := op.Region(i)
		outer := m.available.len()
		if region.Len() == 1 {
			isGraph := op.Name().HasTrait(ir.GraphRegions) || !op.Name().IsRegistered()
			effects |= m.block(region.First(), isGraph)
		} else {
			effects |= m.blocks(region)
		}
		m.available.truncate(outer)
	}
	return effects
}

// blocks visits a region down its dominator tree, and returns the effects of its operations.
func (m *merger) blocks(region *ir.Region) (effects effectSet) {
	type dominator struct {
		block     *ir.Block
		available int // how many expressions there were before it
	}
	var dominance ir.Dominance
	var path []dominator
	for _, b := range dominance.Order(region) {
		for len(path) > 0 && !dominance.Blocks(path[len(path)-1].block, b) {
			m.available.truncate(path[len(path)-1].available)
			path = path[:len(path)-1]
		}
		path = append(path, dominator{b, m.available.len()})
		effects |= m.block(b, false)
	}
	for b := range region.Blocks() {
		if dominance.Reaches(b) {
			continue
		}
		for op := range b.Operations() {
			effects |= m.effectsOfSkipped(op)
		}
	}
	return effects
}

// effectsOfSkipped returns the effects of an operation that is not visited.
func (m *merger) effectsOfSkipped(op *ir.Operation) effectSet {
	effects := ownEffects(op)
	if !hasNestedEffects(op) {
		return effects
	}
	if isIsolated(op) {
		return effects | m.inner[op]
	}
	for child := range children(op) {
		effects |= m.effectsOfSkipped(child)
	}
	return effects
}

// block visits the operations of b, each after those that it holds, and returns their effects.
func (m *merger) block(b *ir.Block, isGraph bool) (all effectSet) {
	sinceWrite := m.available.len() // the expressions from here on are in b, with no write after them
	for op := range b.Operations() {
		own := ownEffects(op)
		effects := own | m.inside(op)
		all |= effects
		switch {
		case effects&lasts == 0 && isUnused(op):
			m.dead = append(m.dead, op)
		case effects == 0:
			m.merge(op, 0, isGraph)
		case effects == reads && own == reads:
			m.merge(op, sinceWrite, isGraph)
		}
		if effects&writes != 0 {
			sinceWrite = m.available.len()
		}
	}
	return all
}

// inside visits the operations in op, and returns those of their effects that count as op's.
func (m *merger) inside(op *ir.Operation) (effects effectSet) {
	switch {
	case op.NumRegions() == 0:
		return 0
	case isIsolated(op):
		effects = m.inner[op]
	case mayBeIsolated(op):
		outer := m.available.floor
		m.available.floor = m.available.len()
		effects = m.regions(op)
		m.available.floor = outer
	default:
		effects = m.regions(op)
	}
	if !hasNestedEffects(op) {
		return 0
	}
	return effects
}

// merge replaces op by an equivalent among the available expressions from a position on. If there is none, op becomes
// available itself.
func (m *merger) merge(op *ir.Operation, from int, isGraph bool) {
	if !isExpression(op) {
		return
	}
	hash := m.hasher.operation(op)
	earlier := m.available.find(op, hash, from)
	if earlier == nil {
		m.available.add(op, hash)
		return
	}
	var test func(ir.Use) bool
	if isGraph {
		test = m.isUnrecorded
	}
	for i := range op.Results().Len() {
		m.check(op.Result(i).ReplaceUsesIf(earlier.Result(i), test))
	}
	if unknown := ir.Location(op.Context().UnknownLoc()); earlier.Location() == unknown {
		m.check(earlier.SetLocation(op.Location()))
	}
	if !op.Results().HasUses() {
		m.erase(op)
	}
}

// isUnrecorded reports whether a user is not among the available expressions. In a graph region one that comes before
// the definition may be. It has to keep its operands, since it is recorded under their hash.
func (m *merger) isUnrecorded(use ir.Use) bool { return !m.available.has(use.Operation) }

// isExpression reports whether op may be merged with another, if its effects allow.
func isExpression(op *ir.Operation) bool {
	for i := range op.NumRegions() {
		if op.Region(i).Len() > 1 {
			return false
		}
	}
	return !endsBlock(op)
}

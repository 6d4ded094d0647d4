package rewrite

import (
	"maps"

	"github.com/irintern/irintern/ir"
)

// Canonicalize simplifies what is in root, which must verify, until nothing changes. It erases blocks that cannot be
// reached, gathers constants, and does to each operation the first of these that changes something:
//
//  1. It erases the operation if that is dead.
//  2. It replaces it by what its Fold hook gives. The Constant hook of its dialect makes the constants.
//  3. It moves the constant operands of an [ir.Commutative] operation behind the others.
//  4. It calls its Rewrite hook, its Canonicalize hook, and the patterns in their order.
//
// Constants are gathered at the start of the nearest region that belongs to a scope or to an operation that is not
// registered. Equal ones are merged there. Root itself is not rewritten.
//
// It stops at the first error of a hook or a pattern, or with [ErrNoFixedPoint]. The edits made until then stay.
func Canonicalize(root *ir.Operation, patterns ...Pattern) error {
	set, err := newPatternSet(patterns)
	if err != nil {
		return err
	}
	for pass := 1; ; pass++ {
		isLast := pass == maxPasses
		outcomes, err := eachScope(root, func(scope *ir.Operation, inner map[*ir.Operation]outcome) (outcome, error) {
			return newDriver(scope, set, inner, isLast).run()
		})
		if err != nil {
			return err
		}
		again := false
		suspects := map[rule]bool{}
		for _, o := range outcomes {
			again = again || o.unsettles
			maps.Copy(suspects, o.suspects)
		}
		if !again {
			return nil
		}
		if isLast {
			return errNoFixedPoint(root, suspects)
		}
	}
}

// An outcome is what came of bringing one scope to its fixed point.
type outcome struct {
	lasts     bool          // whether the scope has nested effects, and one of them lasts
	unsettles bool          // whether it has changed and holds other scopes, which then need another pass
	suspects  map[rule]bool // as in its budget
}

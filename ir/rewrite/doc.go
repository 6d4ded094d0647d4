// Package rewrite simplifies programs. [Canonicalize] folds, applies patterns and removes dead code, and [CSE] merges
// operations that compute the same.
//
// The package knows no dialect. It goes by the traits and hooks of each [ir.OperationDef], and assumes that an
// operation without them may do anything.
//
// # Scopes
//
// A scope is the operation that a pass is given, or one in it that is [ir.IsolatedFromAbove]. An operation belongs to
// the nearest scope around it. A pass works on one scope at a time on each goroutine of the context's pool, and on the
// inner scopes before the outer. The result does not depend on the number of goroutines.
//
// # Dead operations
//
// An operation is dead if nothing uses its results, it is neither a terminator nor a symbol, and all that it does is to
// read memory and to allocate its own results. With the trait [ir.NestedEffects], the operations in it may do no more
// than that either. To run forever is not an effect, so a loop with that trait can be dead even if it never ends.
package rewrite

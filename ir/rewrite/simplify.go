package rewrite

import "github.com/irintern/irintern/ir"

// maxTurns keeps the cost of Simplify linear. A program can be written in which each turn opens up just one more.
const maxTurns = 16

// Simplify runs [Canonicalize] and [CSE] by turns, until CSE changes nothing or each has run 16 times. A merge can
// allow a fold: x - y is zero once x and y are one value.
func Simplify(root *ir.Operation, patterns ...Pattern) error {
	for range maxTurns {
		if err := Canonicalize(root, patterns...); err != nil {
			return err
		}
		if changed, err := merge(root); !changed || err != nil {
			return err
		}
	}
	return nil
}

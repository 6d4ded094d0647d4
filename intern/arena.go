package intern

import (
	"github.com/irintern/irintern/intern/internal/alloc"
)

// An Arena allocates the variable-length parts of a node during its build. It
// must not be used after the build returns, or by another goroutine.
type Arena alloc.Arena

// Copy returns a copy of s, for the node being built to keep. It is nil if s is
// empty.
func Copy[E any](a *Arena, s []E) []E {
	part := MakeSlice[E](a, len(s))
	copy(part, s)
	return part
}

// MakeSlice returns n zero elements, for the node being built to keep. It is nil if n
// is zero.
func MakeSlice[E any](a *Arena, n int) []E { return alloc.Make[E]((*alloc.Arena)(a), n) }

// CopyString returns a copy of s, for the node being built to keep.
func CopyString(a *Arena, s string) string { return alloc.CopyString((*alloc.Arena)(a), s) }

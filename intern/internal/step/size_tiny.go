//go:build torture && !lifesize

package step

// See size_real.go.
const (
	Tiny   = true
	Shrink = 8
)

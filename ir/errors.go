package ir

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/affine"
)

// Errors that a caller may want to tell apart, with [errors.Is]. Packages affine, sdbm and parse report the
// last two alike.
var (
	// ErrErased is about an operation, a block or a value that has been erased.
	ErrErased = errors.New("is erased")
	// ErrOtherContext is about things of two contexts that are used together.
	ErrOtherContext = affine.ErrOtherContext
	// ErrLimit is about something that is past a stated limit, such as [MaxDepth].
	ErrLimit = affine.ErrLimit
)

var (
	errNil         = errors.New("ir: a type or an attribute is nil, or no context made it")
	errNilContext  = errors.New("ir: the context is nil")
	errForeign     = fmt.Errorf("ir: %w", ErrOtherContext)
	errDeep        = pastLimit("the value is nested more than %d levels deep", MaxDepth)
	errDeepRegions = pastLimit("it nests more than %d levels deep", MaxDepth)
)

// checkOperation checks that op can be changed, or be used in a change.
func checkOperation(op *Operation) error {
	switch {
	case op == nil || op.name == nil:
		return errors.New("ir: the operation is nil, or no context made it")
	case op.Erased():
		return fmt.Errorf("ir: the operation %w", ErrErased)
	}
	return nil
}

// checkBlocks is checkOperation for blocks.
func checkBlocks(blocks ...*Block) error {
	for _, b := range blocks {
		if b == nil {
			return errors.New("ir: the block is nil")
		}
		if b.erased {
			return fmt.Errorf("ir: the block %w", ErrErased)
		}
	}
	return nil
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errIndex[N int | int64](i, n N) error {
	return fmt.Errorf("ir: index %d is out of range: the length is %d", i, n)
}

// checkIndex returns i, or panics as a slice of n would.
func checkIndex[N int | int64](i, n N) N {
	if i < 0 || i >= n {
		panic(errIndex(i, n))
	}
	return i
}

func errNot(s *Storage, what string) error {
	return fmt.Errorf("ir: %s cannot be %s", brief(s.handle()), what)
}

// pastLimit returns an error that is an [ErrLimit]. The verb %.0w wraps it and prints nothing.
func pastLimit(format string, args ...any) error {
	return fmt.Errorf("ir: %s%.0w", fmt.Sprintf(format, args...), ErrLimit)
}

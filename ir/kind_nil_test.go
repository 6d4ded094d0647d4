package ir_test

import (
	"testing"

	"github.com/irintern/irintern/ir"
)

// The nil that a failed type assertion gives may still have the pointer of the value in its second word.
func TestTheNilOfAFailedAssertionIsNil(t *testing.T) {
	c := ir.NewContext()
	i8 := c.IntegerType(8)
	space := c.IntegerAttr(i8, 1)
	spaced := c.MemRefType(nil, i8, nil, space)
	if got, err := c.TryMemRefType(nil, i8, spaced.Layout(), spaced.MemorySpace()); got != spaced {
		t.Errorf("got %v, %v", got, err)
	}
	c.ArrayAttr(space)
	if got, err := c.TryArrayAttr(asLocation(space)); err == nil {
		t.Errorf("got %v", got)
	}
}

//go:noinline
func asLocation(a ir.Attribute) ir.Location {
	l, _ := a.(ir.Location)
	return l
}

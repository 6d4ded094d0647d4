package encodingtest

import (
	"fmt"
	"testing"

	"github.com/irintern/irintern/affine"
)

func TestHandlesEncodeAsTheirTextAndDoNotDecode(t *testing.T) {
	c := affine.NewContext()
	for _, handle := range []fmt.Stringer{c.Dim(0).Neg(), c.IdentityMap(2), c.EmptySet(1, 0), affine.Expr{}, affine.Map{}, affine.Set{}} {
		EncodesAs(t, handle, handle.String())
		DoesNotDecode(t, handle, handle.String(), "decode a string")
	}
}

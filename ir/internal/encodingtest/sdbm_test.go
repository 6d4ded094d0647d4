package encodingtest

import (
	"fmt"
	"testing"

	"github.com/irintern/irintern/sdbm"
)

func TestValuesEncodeAsTheirTextAndDoNotDecode(t *testing.T) {
	c := sdbm.NewContext()
	stripe := c.Dim(0).Stripe(4)
	for _, v := range []fmt.Stringer{stripe, sdbm.Expr{}, c.Matrix([]sdbm.Expr{stripe}, nil)} {
		EncodesAs(t, v, v.String())
		DoesNotDecode(t, v, v.String(), "build it in a Context")
	}
	DoesNotEncode(t, new(sdbm.Matrix), "no context made it")
}

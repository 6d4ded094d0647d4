package sdbm_test

import (
	"testing"

	"github.com/irintern/irintern/sdbm"
)

func TestAZeroContextIsReady(t *testing.T) {
	var c sdbm.Context
	prints(t, "0", c.Sweep().Values)
	tile := c.Dim(0).Stripe(4)
	prints(t, "d0 # 4 true true", tile, tile == c.Dim(0).Stripe(4), c.Erase(tile))
}

package sdbm

import (
	"math"
	"math/big"
	"math/bits"
)

// A wide is a 128-bit integer. No sum along a chain of stripes, or along a path
// through a matrix, can overflow it.
type wide struct {
	high int64
	low  uint64
}

// unbounded is above every bound.
var unbounded = wide{high: math.MaxInt64}

func widen(x int64) wide { return wide{x >> 63, uint64(x)} }

func (a wide) int64() (x int64, fits bool) { return int64(a.low), a == widen(int64(a.low)) }

func (a wide) add(b wide) wide {
	low, carry := bits.Add64(a.low, b.low, 0)
	return wide{a.high + b.high + int64(carry), low}
}

func (a wide) sub(b wide) wide {
	low, borrow := bits.Sub64(a.low, b.low, 0)
	return wide{a.high - b.high - int64(borrow), low}
}

func (a wide) neg() wide { return wide{}.sub(a) }

func (a wide) less(b wide) bool { return a.high < b.high || a.high == b.high && a.low < b.low }

// stripe rounds down to a multiple of a positive factor.
func (a wide) stripe(factor int64) wide {
	high := a.high % factor
	if high < 0 {
		high += factor
	}
	return a.sub(wide{low: bits.Rem64(uint64(high), a.low, uint64(factor))})
}

func (a wide) String() string {
	x := big.NewInt(a.high)
	return x.Add(x.Lsh(x, 64), new(big.Int).SetUint64(a.low)).String()
}

package affine

import (
	"math"
	"math/big"
)

// fold applies an operator to two numbers, if the result exists and fits.
func fold(kind Kind, a, b int64) (result int64, ok bool) {
	switch {
	case kind == Add:
		return a + b, (a+b > a) == (b > 0)
	case b == 0:
		return 0, kind == Mul
	case b == -1 && kind != Mod:
		return -a, a != math.MinInt64
	case kind == Mul:
		return a * b, a*b/b == a
	}
	q, r := a/b, a%b
	if r != 0 && (r < 0) != (b < 0) {
		q, r = q-1, r+b
	}
	switch {
	case kind == Mod:
		return r, true
	case kind == CeilDiv && r != 0:
		return q + 1, true
	}
	return q, true
}

// maxBits bounds the numbers that exact arithmetic passes through. A shared
// product doubles their length at each level.
const maxBits = 1 << 12

// foldBig is fold for results of up to maxBits.
func foldBig(kind Kind, a, b *big.Int) (*big.Int, error) {
	result, err := foldUnlimited(kind, a, b)
	if err == nil && result.BitLen() > maxBits {
		return nil, ErrOverflow
	}
	return result, err
}

// foldUnlimited is fold for results of any size.
func foldUnlimited(kind Kind, a, b *big.Int) (*big.Int, error) {
	result := new(big.Int)
	switch {
	case kind == Add:
		result.Add(a, b)
	case kind == Mul:
		result.Mul(a, b)
	case b.Sign() == 0:
		return nil, ErrDivisionByZero
	default:
		_, r := result.QuoRem(a, b, new(big.Int))
		if r.Sign() == -b.Sign() {
			result.Sub(result, one)
			r.Add(r, b)
		}
		if kind == Mod {
			result = r
		} else if kind == CeilDiv && r.Sign() != 0 {
			result.Add(result, one)
		}
	}
	return result, nil
}

// one is never changed.
var one = big.NewInt(1)

func magnitude(x int64) uint64 {
	if x < 0 {
		return -uint64(x)
	}
	return uint64(x)
}

// gcd returns the greatest common divisor. It shifts and subtracts, since division is slow.
func gcd(a, b uint64) uint64 {
	if a == 1 || b == 1 {
		return 1 // as it mostly is
	}
	for b != 0 {
		a %= b
		if a == 0 {
			return b
		}
		b %= a
	}
	return a
}

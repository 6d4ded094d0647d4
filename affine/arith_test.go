package affine

import (
	"math"
	"math/big"
	"testing"
)

func TestGCDAgreesWithPackageBig(t *testing.T) {
	numbers := []uint64{3 << 40, 1 << 63, 9 << 60, 1<<61 - 1, 3 * (1<<61 - 1), math.MaxUint64 - 1, math.MaxUint64}
	for small := range uint64(100) {
		numbers = append(numbers, small)
	}
	for _, a := range numbers {
		for _, b := range numbers {
			want := new(big.Int).GCD(nil, nil, new(big.Int).SetUint64(a), new(big.Int).SetUint64(b)).Uint64()
			if got := gcd(a, b); got != want {
				t.Errorf("gcd(%d, %d) = %d, want %d", a, b, got, want)
			}
		}
	}
}

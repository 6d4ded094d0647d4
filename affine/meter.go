package affine

import (
	"cmp"
	"math"
	"math/big"
)

// maxSolverSteps limits one call of Set.IsEmpty or Set.Bounds. A step is one operation on int64s.
const maxSolverSteps = 1 << 25

var errSolverSteps = pastLimit("solving the constraints takes more than 2^25 steps")

// What other work costs, in steps. Whatever is stored costs a step for about four bytes, so the limit
// bounds memory as well as time. No cost depends on the architecture.
const (
	cellCost  = 4  // a number in a row
	rowCost   = 8  // a row, besides its numbers
	largeCost = 24 // an operation on large numbers, besides their length
	entryCost = 64 // an entry in a Go map
)

// A meter does exact arithmetic on numbers of any size, and counts the steps.
// At the limit it abandons the work, so its callers have no errors to check.
type meter struct{ steps int64 }

// abandoned is the panic that carries an error from the depths of the solver up to metered.
type abandoned struct{ err error }

// metered runs work with a new meter. It returns the error with which the work was abandoned, if it was.
func metered[T any](work func(*meter) T) (result T, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abandoned:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	return work(new(meter)), nil
}

// spend counts steps. Call it before the work that they pay for.
func (m *meter) spend(steps int64) {
	m.steps += steps
	if m.steps > maxSolverSteps {
		panic(abandoned{errSolverSteps})
	}
}

var unit = number{small: 1}

func (x number) isZero() bool { return x == number{} }

// words returns the length of x in 64-bit words.
func (x number) words() int64 {
	if x.large == nil {
		return 1
	}
	return int64(x.large.BitLen()/64 + 1)
}

// spendOnLarge pays for a product or a quotient of two numbers, and for storing it.
func (m *meter) spendOnLarge(a, b number) {
	m.spend(largeCost + 2*(a.words()+b.words()) + a.words()*b.words()/4)
}

// apply returns the result of an operator.
func (m *meter) apply(kind Kind, a, b number) number {
	if a.large == nil && b.large == nil {
		m.spend(1)
		if x, ok := fold(kind, a.small, b.small); ok {
			return number{small: x}
		}
	}
	m.spendOnLarge(a, b)
	x, err := foldUnlimited(kind, a.big(), b.big())
	if err != nil {
		panic(abandoned{err})
	}
	return numberOf(x)
}

func (m *meter) add(a, b number) number      { return m.apply(Add, a, b) }
func (m *meter) sub(a, b number) number      { return m.add(a, m.neg(b)) }
func (m *meter) mul(a, b number) number      { return m.apply(Mul, a, b) }
func (m *meter) floorDiv(a, b number) number { return m.apply(FloorDiv, a, b) }
func (m *meter) neg(a number) number         { return m.mul(a, number{small: -1}) }

// addMul returns a + b*c.
func (m *meter) addMul(a, b, c number) number {
	if b.isZero() || c.isZero() {
		m.spend(1)
		return a
	}
	return m.add(a, m.mul(b, c))
}

// nearest returns the integer that is nearest to a/b.
func (m *meter) nearest(a, b number) number {
	return m.floorDiv(m.add(m.add(a, a), b), m.add(b, b))
}

func (m *meter) divides(divisor, a number) bool { return m.apply(Mod, a, divisor).isZero() }

func (m *meter) abs(a number) number {
	if a.sign() < 0 {
		return m.neg(a)
	}
	return a
}

func (m *meter) compare(a, b number) int {
	m.spend(a.words())
	if a.large == nil && b.large == nil {
		return cmp.Compare(a.small, b.small)
	}
	return a.big().Cmp(b.big())
}

// gcd returns the greatest common divisor, which is not negative.
func (m *meter) gcd(a, b number) number {
	if a.large == nil && b.large == nil {
		m.spend(2)
		if g := gcd(magnitude(a.small), magnitude(b.small)); g <= math.MaxInt64 {
			return number{small: int64(g)}
		}
	}
	// Each word of the shorter number takes a round of Euclid's algorithm.
	m.spend(2 * largeCost * min(a.words(), b.words()))
	m.spendOnLarge(a, b)
	return numberOf(new(big.Int).GCD(nil, nil, a.big(), b.big()))
}

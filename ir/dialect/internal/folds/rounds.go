package folds

import "math"

// Rounds is what is known of how often a loop runs its body.
type Rounds uint8

// The order matters: the Rounds of a loop of several dimensions is the greatest of those of its dimensions.
const (
	OneRound      Rounds = iota
	UnknownRounds        // several, or a number that is not known
	NoRound
	UndefinedRounds // a step is not positive, so the loop is to be left alone
)

// A Counter is the type of a loop's counter, and says how it is compared with the upper bound.
type Counter struct {
	Width    int // from 1 to 64
	Unsigned bool
}

// IndexCounter is a signed counter of the type index.
var IndexCounter = Counter{Width: 64}

// A Number is a bound or a step of a loop. Only as many low bits count as the counter has.
type Number struct {
	Value int64
	Known bool
}

// Known returns the Number that is a constant.
func Known(value int64) Number { return Number{value, true} }

// Rounds counts the rounds of a loop from lower up to upper. A loop whose counter overflows in the first step may
// wrap around and go on, so its rounds are not known.
func (c Counter) Rounds(lower, upper, step Number) Rounds {
	last := uint64(math.MaxUint64) >> (64 - c.Width)
	stride := uint64(step.Value) & last
	if step.Known && (stride == 0 || stride > last/2) {
		return UndefinedRounds
	}
	if !lower.Known || !upper.Known {
		return UnknownRounds
	}
	from := c.position(lower.Value) & last
	to := c.position(upper.Value) & last
	switch {
	case from >= to:
		return NoRound
	case step.Known && stride >= to-from && stride <= last-from:
		return OneRound
	}
	return UnknownRounds
}

// position returns, in its low bits, how far a value lies above the counter's least: for a signed i8, -128 gives 0
// and 127 gives 255.
func (c Counter) position(value int64) uint64 {
	if c.Unsigned {
		return uint64(value)
	}
	return uint64(value) + 1<<(c.Width-1)
}

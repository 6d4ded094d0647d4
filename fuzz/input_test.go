package fuzz

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes rapid's seed, unless RAPID_SEED or -rapid.seed gives one. Zero picks a fresh one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", cmp.Or(os.Getenv("RAPID_SEED"), "1")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// An input deals out choices, so that one generator serves the fuzzer, rapid and
// the differential tests.
type input struct {
	below func(n int) int // n is at most 256
	more  func() bool
}

// fromBytes gives zeros past the end of the data.
func fromBytes(data []byte) *input {
	return &input{
		more: func() bool { return len(data) > 0 },
		below: func(n int) (choice int) {
			if len(data) > 0 {
				choice, data = int(data[0])%n, data[1:]
			}
			return choice
		},
	}
}

func fromRandom(seed uint64) *input {
	random := rand.New(rand.NewPCG(seed, 0))
	return &input{below: random.IntN, more: func() bool { return random.IntN(40) > 0 }}
}

// pick returns one of the choices.
func pick[T any](in *input, choices ...T) T { return choices[in.below(len(choices))] }

// A reporter is a *testing.T or a *rapid.T.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A property draws its case from an input, and checks it.
type property func(reporter, *input)

// check runs p under rapid. Rapid favours small numbers, which would keep trees
// shallow, so each case is also followed by some with even choices.
func (p property) check(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p(t, &input{
			below: func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "choice") },
			more:  func() bool { return rapid.IntRange(0, 30).Draw(t, "more") > 0 },
		})
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range uint64(10) {
			p(t, fromRandom(seed*10+i))
		}
	})
}

// fuzz runs p on the fuzzer's bytes.
func (p property) fuzz(f *testing.F) {
	for seed := range byte(8) {
		data := make([]byte, 200)
		rand.NewChaCha8([32]byte{seed}).Read(data)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { p(t, fromBytes(data[:min(len(data), 1024)])) })
}

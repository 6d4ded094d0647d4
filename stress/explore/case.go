//go:build torture

package explore

import (
	"fmt"
	"strings"

	"github.com/irintern/irintern/intern/schedule"
)

// An Op is what a call does with its key.
type Op uint8

// The ops. A table whose builds cannot fail takes Fail and Panic for Lookup.
const (
	Intern Op = iota
	Lookup
	EraseKey
	Erase   // erases the handle that the goroutine last got for the key, or else the setup did
	Erased  // asks that handle whether it is erased
	ByID    // looks up that handle's id
	Fail    // interns with a build that returns an error
	Panic   // interns with a build that panics
	All     // visits every value
	Reserve // makes room for as many values as the key says
	DropCaches
	Expire

	// Ops is the number of those above, which suit any case.
	Ops = int(Expire) + 1
)

// The ops of a weak table.
const (
	Abandon Op = Op(Ops) + iota // in the setup, interns a key and lets the garbage collector free its value
	Collect                     // clears away the values that have been freed
)

var opNames = [...]string{
	"Intern", "Lookup", "EraseKey", "Erase", "Erased", "ByID", "Fail", "Panic", "All", "Reserve", "DropCaches", "Expire", "Abandon", "Collect",
}

// String returns the name of the method that is called.
func (o Op) String() string { return opNames[o] }

// A Call is one use of the table. Keys are numbers below MaxKeys.
type Call struct {
	Op  Op
	Key int
}

// MaxKeys is above every key.
const MaxKeys = 64

func (c Call) String() string { return fmt.Sprintf("%v(%d)", c.Op, c.Key) }

// A Case is a table, the calls that prepare it, and the calls of some goroutines.
type Case struct {
	Name   string
	Table  Kind
	Weak   bool
	Hashes Hashes
	// Keys is above the keys of the calls. They are hashed in order before any call, so that each has the same
	// hash in every run.
	Keys       int
	Setup      []Call
	Goroutines [][]Call
}

func (c Case) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s, on %v with %+v\n  setup:       %v", c.Name, c.Table, c.Hashes, c.Setup)
	for g, calls := range c.Goroutines {
		if len(calls) > 0 {
			fmt.Fprintf(&b, "\n  goroutine %d: %v", g, calls)
		}
	}
	return b.String()
}

// Hashes says which hashes the keys of a case have.
type Hashes struct {
	Seed uint64
	// Distinct, if it is not zero, is the number of plain hashes that the keys share.
	Distinct int
}

// of returns the bits of a key, by the generator SplitMix64.
func (h Hashes) of(purpose schedule.Purpose, key int) uint32 {
	if purpose == schedule.PlainHash && h.Distinct > 0 {
		key %= h.Distinct
	}
	x := (h.Seed<<32 + uint64(key)<<2 + uint64(purpose) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return uint32(x ^ x>>31)
}

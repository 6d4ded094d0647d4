package intern

import (
	"fmt"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
)

// ErrFull is the error for a new key in a table that is at its [Limit]. A call that returns no error panics with it.
var ErrFull = engine.ErrFull

// A Limit bounds a table. A field that is zero bounds nothing.
type Limit struct {
	// Values is the most live values.
	Values int
	// Bytes is the most memory: what the values take on the heap, and all that it takes to find them. It is kept by an
	// estimate that is within a quarter of the truth, for a limit of 256 KiB or more. Values in other tables, and what
	// a value holds through maps and other pointers, do not count.
	Bytes int64
}

// SetLimit bounds the table. Once it is full, a new key gets [ErrFull], and the keys that it has still hit. An erase,
// an Expire and, in a weak table, the garbage collector make room again. SetLimit panics if a field is negative.
//
// The limit is never exceeded. It may refuse a key up to 1% early, since writers take room in batches, and a key that
// another goroutine is storing at that moment already counts. A build runs before its value is refused, and the
// cleanup is then called as for a node that lost a race.
//
// The limit may be changed at any time. Lowering it erases nothing: new keys are refused until enough values have gone.
// SetLimit also calls [Table.SetFreeing], so set a limit on bytes before the first value.
func (t *core) SetLimit(limit Limit) {
	if limit.Values < 0 || limit.Bytes < 0 {
		panic(fmt.Sprintf("intern: a limit cannot be negative: %+v", limit))
	}
	t.engine.SetLimit(alloc.Limit{Values: int64(limit.Values), Bytes: limit.Bytes})
}

// tried returns the results of a TryIntern, given those of a get. The zero handle means that the key was refused.
func tried[H comparable](handle H, isNew bool) (H, bool, error) {
	var none H
	if handle == none {
		return none, false, ErrFull
	}
	return handle, isNew, nil
}

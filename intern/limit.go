package intern

import (
	"fmt"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
)

// ErrFull is the error for a new key that does not fit in its table's [Limit]. A call that returns no error panics with it.
var ErrFull = engine.ErrFull

// A Limit bounds a table. A field that is zero bounds nothing.
type Limit struct {
	// Values is the most live values.
	Values int
	// Bytes is the most memory: what the values take on the heap, and what it takes to find them. It bounds an estimate,
	// which is within a quarter of the heap for a limit of 256 KiB or more. Values in other tables do not count, nor does
	// what a value holds through maps and other pointers. A table keeps at least a quarter of its limit for values,
	// even if Reserve or a far higher limit has left it more overhead than the rest.
	Bytes int64
}

// SetLimit bounds the table. Once it is full, a new key gets [ErrFull], and the keys that it has still hit. An erase,
// an Expire and, in a weak table, the garbage collector make room again. SetLimit panics if a field is negative.
//
// The limit holds for any number of goroutines. A key that another goroutine is storing at that moment already counts,
// and so, for an instant, may a batch of up to 0.5% of the limit. A key is copied or built before it is refused, and the
// cleanup is then called as for a node that lost a race.
//
// The limit may be changed at any time, though inserts that are already under way may still go by the old one. Lowering
// it erases nothing: new keys are refused until enough values have gone.
//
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

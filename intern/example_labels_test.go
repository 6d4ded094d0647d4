package intern_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

// A Label is a metric's name=value pair, stored once.
type Label struct {
	intern.Node
	Name, Value string
	Count       atomic.Int64 // not part of the key, so it may change
}

// Labels holds at most limit labels.
type Labels struct {
	table *intern.Table[Label]
	limit int
	// changing keeps the number of labels still between a look at it and an insert, which makes the
	// cap exact. Hits do not take it.
	changing sync.Mutex
}

var ErrTooManyLabels = errors.New("too many labels")

func NewLabels(limit int) *Labels { return &Labels{table: intern.NewTable[Label](), limit: limit} }

// Get returns the label. The next Expire spares it, unless one was running during this call.
func (ls *Labels) Get(name, value string) (*Label, error) {
	var h intern.Hasher
	h.String(name)
	h.String(value)
	equal := func(l *Label) bool { return l.Name == name && l.Value == value }
	if l, ok := ls.table.Lookup(h.Sum(), equal); ok {
		return l, nil
	}
	ls.changing.Lock()
	defer ls.changing.Unlock()
	l, _, err := ls.table.TryIntern(h.Sum(), equal, func(l *Label, a *intern.Arena) error {
		if ls.table.Len() >= ls.limit {
			return ErrTooManyLabels
		}
		l.Name, l.Value = intern.CopyString(a, name), intern.CopyString(a, value)
		return nil
	})
	return l, err
}

// Expire erases the labels that nobody has asked for since the last call. Call it on a timer.
func (ls *Labels) Expire() int {
	ls.changing.Lock()
	defer ls.changing.Unlock()
	return ls.table.Expire()
}

// Deduplicate metric labels, with expiry and a cap on their number.
func Example_metricLabels() {
	labels := NewLabels(2)
	a, _ := labels.Get("pod", "web-1")
	b, _ := labels.Get("pod", "web-2")
	labels.Expire() // ends the period in which both were used
	again, _ := labels.Get("pod", "web-1")
	_, err := labels.Get("pod", "web-3")
	fmt.Println(a == again, err)

	fmt.Println(labels.Expire(), b.Value, b.Erased())
	c, err := labels.Get("pod", "web-3")
	fmt.Println(c.Value, err)
	// Output:
	// true too many labels
	// 1 web-2 true
	// web-3 <nil>
}

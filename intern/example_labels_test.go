package intern_test

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/irintern/irintern/intern"
)

// A Label is a metric's name=value pair, stored once.
type Label struct {
	intern.Node
	Name, Value string
	lastSeen    atomic.Int64 // not part of the key, so it may change
}

// Labels holds at most limit labels.
type Labels struct {
	table *intern.Table[Label]
	count atomic.Int64
	limit int64
}

var ErrTooManyLabels = errors.New("too many labels")

func NewLabels(limit int64) *Labels {
	ls := &Labels{table: intern.NewTable[Label](), limit: limit}
	// Every build that succeeds is matched by one cleanup, whether its node is
	// erased or loses a race. So count never drifts.
	ls.table.SetCleanup(func(*Label) { ls.count.Add(-1) })
	return ls
}

// Get returns the label, and notes that it was in use at minute now.
func (ls *Labels) Get(name, value string, now int64) (*Label, error) {
	var h intern.Hasher
	h.String(name)
	h.String(value)
	l, _, err := ls.table.TryIntern(h.Sum(),
		func(l *Label) bool { return l.Name == name && l.Value == value },
		func(l *Label, a *intern.Arena) error {
			if ls.count.Add(1) > ls.limit {
				ls.count.Add(-1)
				return ErrTooManyLabels
			}
			l.Name, l.Value = intern.CopyString(a, name), intern.CopyString(a, value)
			l.lastSeen.Store(now)
			return nil
		})
	if err == nil && l.lastSeen.Load() < now { // most hits then write nothing
		l.lastSeen.Store(now)
	}
	return l, err
}

// Expire erases the labels last seen before a minute.
func (ls *Labels) Expire(before int64) int {
	return ls.table.EraseFunc(func(l *Label) bool { return l.lastSeen.Load() < before })
}

// Deduplicate metric labels, with expiry and a cap on their number.
func Example_metricLabels() {
	labels := NewLabels(2)
	a, _ := labels.Get("pod", "web-1", 0)
	b, _ := labels.Get("pod", "web-2", 0)
	again, _ := labels.Get("pod", "web-1", 10)
	_, err := labels.Get("pod", "web-3", 10)
	fmt.Println(a == again, err)

	fmt.Println(labels.Expire(5), b.Value, b.Erased())
	c, err := labels.Get("pod", "web-3", 11)
	fmt.Println(c.Value, err)
	// Output:
	// true too many labels
	// 1 web-2 true
	// web-3 <nil>
}

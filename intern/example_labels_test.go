package intern_test

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/intern"
)

// A LabelSet names a series of a metric. Its elements are name=value pairs, in order. It is one word, so it makes a
// cheap key for a map.
type LabelSet = intern.Slice[intern.String]

// Labels stores each pair once, and each set of pairs once.
type Labels struct {
	pairs intern.Strings
	sets  intern.Slices[intern.String]
}

func NewLabels() *Labels {
	ls := new(Labels)
	ls.pairs.SetFreeing()
	ls.sets.SetFreeing()
	return ls
}

// Set returns the one LabelSet of some pairs, in any order.
func (ls *Labels) Set(pairs ...string) LabelSet {
	handles := ls.pairs.AppendInterned(make([]intern.String, 0, 16), pairs)
	slices.SortFunc(handles, intern.String.Compare)
	return ls.sets.Intern(handles)
}

// Expire erases the sets that nobody has asked for since the last call, and returns their number. A pair stays for as
// long as a set has it. Call Expire on a timer.
func (ls *Labels) Expire() int {
	ls.pairs.Expire()
	return ls.sets.Expire()
}

// Intern the label sets of metrics, and let those of idle series expire.
func Example_metricLabels() {
	labels := NewLabels()
	busy := labels.Set("pod=web-1", "job=api")
	idle := labels.Set("pod=web-2", "job=api")
	labels.Expire() // ends the period in which both were used

	fmt.Println(labels.Set("job=api", "pod=web-1") == busy)
	fmt.Println(labels.Expire(), busy, busy.Erased())
	fmt.Println(idle, idle.Erased())
	// Output:
	// true
	// 1 [job=api pod=web-1] false
	// [job=api pod=web-2] true
}

package intern_test

// This test puts the example of metric labels under concurrency.

import (
	"strconv"
	"sync"
	"testing"
)

// In each period, Expire runs while the writers use some sets that they used in the period before. They keep the
// handles of the pairs, and never ask for those again.
func TestASeriesInUseKeepsOneLabelSet(t *testing.T) {
	const writers, periods, steady = 4, 40, 100
	labels := NewLabels()
	series := func(i int) LabelSet { return labels.Set("job=api", "pod="+strconv.Itoa(i)) }
	var sets []LabelSet
	for i := range steady {
		sets = append(sets, series(i))
	}
	write := func(period int) {
		for i, set := range sets {
			labels.sets.Intern(set.AppendTo(nil))
			labels.Set("job=api", "request="+strconv.Itoa(period*steady+i))
		}
	}
	expired := 0
	for period := range periods {
		var wg sync.WaitGroup
		for range writers {
			wg.Go(func() { write(period) })
		}
		wg.Go(func() { expired += labels.Expire() })
		wg.Wait()
		write(period) // after that Expire has returned
	}
	for i, set := range sets {
		if again := series(i); again != set {
			t.Fatalf("%v has become two series", again)
		}
	}
	if expired < (periods-2)*steady || labels.pairs.Len() > 8*steady {
		t.Errorf("only %d sets expired, and %d pairs are left", expired, labels.pairs.Len())
	}
}

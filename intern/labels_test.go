package intern_test

// These tests put the example of metric labels under concurrency.

import (
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
)

func TestTheLabelsCapIsExactWhenGoroutinesRace(t *testing.T) {
	const limit = 500
	labels := NewLabels(limit)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for i := range limit + 10 {
				if _, err := labels.Get("pod", strconv.Itoa(i)); (err == nil) != (i < limit) {
					t.Errorf("label %d gave the error %v", i, err)
				}
			}
		})
	}
	wg.Wait()
}

// In each period, Expire runs while the writers use some labels that they used in the period before.
func TestLabelsInUseAreNeverExpired(t *testing.T) {
	const writers, periods, steady = 4, 200, 100
	labels := NewLabels(1 << 20)
	var expired atomic.Int64
	write := func(period int) {
		for i := range steady {
			l, _ := labels.Get("pod", strconv.Itoa(i))
			l.Count.Add(1)
			labels.Get("request", strconv.Itoa(period*steady+i))
		}
	}
	for period := range periods {
		var wg sync.WaitGroup
		for range writers {
			wg.Go(func() { write(period) })
		}
		wg.Go(func() { expired.Add(int64(labels.Expire())) })
		wg.Wait()
		write(period) // after that Expire has returned
	}
	for i := range steady {
		if l, _ := labels.Get("pod", strconv.Itoa(i)); l.Count.Load() != (writers+1)*periods {
			t.Fatalf("label %d has counted %d of %d: it has had two series", i, l.Count.Load(), (writers+1)*periods)
		}
	}
	if expired.Load() < (periods-2)*steady {
		t.Errorf("only %d labels expired", expired.Load())
	}
}

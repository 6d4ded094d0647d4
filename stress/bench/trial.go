package bench

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"
)

// A table is a contender's fresh table. Its loops are its own, so that no call
// goes through a closure or an interface.
type table[H comparable] struct {
	// intern interns the first len(out) keys.
	intern func(s stream, out []H)
	// erase erases the first len(held) keys, and counts the successes.
	erase func(s stream, held []H) int
	// holds reports whether h has key i.
	holds func(h H, s *stream, i int) bool
	// same reports whether two handles are one object, if == does not.
	same func(a, b H) bool
	// weak says that the table lets go of a value whose handles are dropped.
	weak bool
}

// inGo makes a contender. open does what is not to be measured, such as building
// the children of the keys below keys.
func inGo[H comparable](name string, erases bool, open func(keys int) table[H]) contender {
	return contender{name: name, erases: erases, run: func(ctx context.Context, p *plan) (outcome, error) {
		t := newTrial[H](p)
		t.open = open
		t.table = open(p.keys)
		return t.run(ctx)
	}}
}

type trial[H comparable] struct {
	*plan
	open    func(keys int) table[H]
	table   table[H] // with small tables it stays empty, and only checks their handles
	outs    [][]H    // each goroutine's results
	times   [][]time.Duration
	erased  []int
	handles []H // the first that each key gave
	seen    []bool

	// smallLoops holds the loop of each small table, by goroutine. That keeps the tables alive until they are measured.
	smallLoops [][]loop[H]
}

func newTrial[H comparable](p *plan) *trial[H] {
	t := &trial[H]{plan: p, erased: make([]int, len(p.timed())), handles: make([]H, p.keys), seen: make([]bool, p.keys)}
	for g, s := range p.timed() {
		longest := p.window
		for _, phase := range p.phases {
			if p.window == 0 {
				longest = max(longest, len(phase[g].keys))
			}
		}
		t.outs = append(t.outs, make([]H, longest))
		if p.tableCalls > 0 {
			t.smallLoops = append(t.smallLoops, make([]loop[H], tableCount(len(s.keys), p.tableCalls)))
		}
		if p.latency {
			t.times = append(t.times, make([]time.Duration, len(s.keys)))
		}
	}
	return t
}

func (t *trial[H]) run(ctx context.Context) (o outcome, err error) {
	quiesce()
	for _, out := range t.outs {
		clear(out) // takes the page faults now
	}
	empty := readHeap()
	var before, after heapState
	var allocs int64
	for i, phase := range t.phases {
		work := func(g int) { t.table.intern(*phase[g], t.outs[g][:len(phase[g].keys)]) }
		if i == len(t.phases)-1 {
			work = func(g int) { t.timedWork(ctx, g) }
			runtime.GC() // leaves no collection of the earlier phases running
		}
		before = readHeap()
		o.wall = together(len(phase), work)
		after = readHeap()
		allocs += after.allocs - before.allocs
		if err := ctx.Err(); err != nil {
			return o, err
		}
		if err := t.check(phase, &o); err != nil {
			return o, err
		}
	}
	runtime.GC()
	runtime.GC()
	o.bytes = readHeap().bytes - empty.bytes
	made := t.keys
	if t.keepsNothing {
		made *= t.passes
	}
	o.costs = &GoCosts{
		AllocsPerValue: float64(allocs) / float64(made),
		GCMs:           1000 * (after.gcSeconds - before.gcSeconds),
		GCCycleMs:      1000 * t.timeCollection().Seconds(),
	}
	if t.latency {
		all := slices.Concat(t.times...)
		slices.Sort(all)
		n := len(all)
		o.latency = &Latency{all[n/2], all[n-1-n/100], all[n-1-n/1000], all[n-1]}
	}
	runtime.KeepAlive(t)
	return o, nil
}

// timeCollection times a cycle of the garbage collector over the table. It first drops the trial's own handles,
// which can take many times longer to mark than the table does. A weak table needs one for each value.
func (t *trial[H]) timeCollection() time.Duration {
	t.outs = nil
	if !t.table.weak {
		t.handles = nil
	}
	runtime.GC()
	start := time.Now()
	runtime.GC()
	return time.Since(start)
}

// timedWork is one goroutine's part of the last phase.
func (t *trial[H]) timedWork(ctx context.Context, g int) {
	s, out := t.timed()[g], t.outs[g]
	switch {
	case t.tableCalls > 0:
		t.fillSmallTables(ctx, g)
	case t.window > 0:
		erased := 0
		for i := 0; i < len(s.keys); i += churnBatch {
			batch := out[i%t.window:][:churnBatch]
			if i >= t.window {
				erased += t.table.erase(s.from(i-t.window), batch)
			}
			t.table.intern(s.from(i), batch)
		}
		t.erased[g] = erased
	case t.latency:
		var last time.Duration
		start := time.Now()
		for i := range s.keys {
			t.table.intern(s.from(i), out[i:i+1])
			now := time.Since(start)
			t.times[g][i], last = now-last, now
		}
	default:
		const batch = 1 << 16 // between looks at ctx
		for range t.passes {
			for i := 0; i < len(s.keys) && ctx.Err() == nil; i += batch {
				t.table.intern(s.from(i), out[i:min(i+batch, len(s.keys))])
			}
		}
	}
}

// check compares a phase's results with its keys and with all earlier results,
// and counts the values.
func (t *trial[H]) check(phase []*stream, o *outcome) error {
	for g, s := range phase {
		if t.window > 0 {
			gone := len(s.keys) - t.window
			if t.erased[g] != gone {
				return fmt.Errorf("it erased %d of %d values", t.erased[g], gone)
			}
			s = new(s.from(gone))
		}
		for i, key := range s.keys {
			switch h, first := t.outs[g][i], t.handles[key]; {
			case !t.seen[key]:
				if !t.table.holds(h, s, i) {
					return fmt.Errorf("key %d gave the wrong value, %v", key, h)
				}
				t.seen[key], t.handles[key] = true, h
				o.values++
			case h != first || t.table.same != nil && !t.table.same(h, first):
				return fmt.Errorf("key %d gave two handles", key)
			}
		}
	}
	return nil
}

// together runs work on n goroutines, and returns the time from the first one's
// start to the last one's end.
func together(n int, work func(g int)) time.Duration {
	starts, ends := make([]time.Time, n), make([]time.Time, n)
	var ready, done sync.WaitGroup
	ready.Add(n)
	for g := range n {
		done.Go(func() {
			ready.Done()
			ready.Wait()
			starts[g] = time.Now()
			work(g)
			ends[g] = time.Now()
		})
	}
	done.Wait()
	return slices.MaxFunc(ends, time.Time.Compare).Sub(slices.MinFunc(starts, time.Time.Compare))
}

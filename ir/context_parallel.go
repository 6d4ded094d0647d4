package ir

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// A Pool is a limit on parallelism, which contexts can share. It owns no goroutines. The zero Pool has the size 1.
type Pool struct{ places atomic.Pointer[places] }

// places are a pool's for as long as its size stays.
type places struct {
	size    int
	helpers *semaphore.Weighted
}

// NewPool returns a pool that lends up to n-1 goroutines in all, so that a caller and
// its helpers are at most n. If n is 1 or less, work runs on the caller's goroutine.
func NewPool(n int) *Pool {
	p := new(Pool)
	p.SetSize(n)
	return p
}

// Size returns the n that the pool was last given, or 1 if that was less.
func (p *Pool) Size() int {
	if places := p.places.Load(); places != nil {
		return places.size
	}
	return 1
}

// SetSize changes the limit, for every context that has the pool. A [ForEach] that is running keeps the old one.
func (p *Pool) SetSize(n int) {
	n = max(n, 1)
	p.places.Store(&places{n, semaphore.NewWeighted(int64(n - 1))})
}

var sharedPool = sync.OnceValue(func() *Pool { return NewPool(runtime.GOMAXPROCS(0)) })

// ForEach calls work for each item, in parallel as far as c's settings allow. Work passes its
// diagnostics to emit, from any goroutine, and they reach c's handlers in the order of the items, before
// ForEach returns.
//
// ForEach may be nested. The inner one hands its diagnostics to the handlers when it ends, so they are in
// order only among themselves. To keep them with the outer item, pass them to the outer emit.
//
// No item is started after one fails or ctx ends. The earliest item that failed decides how ForEach
// ends: with its error, its panic, or its [runtime.Goexit]. Diagnostics of later ones are dropped, so
// that the outcome is that of a plain loop.
func ForEach[T any](ctx context.Context, c *Context, items []T, work func(item T, emit func(*Diagnostic)) error) error {
	run := func(i int, emit func(*Diagnostic)) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return work(items[i], emit)
	}
	if s := c.Settings(); !s.Serial && s.Pool.Size() > 1 && len(items) > 1 {
		j := job{ctx: c, run: run, helpers: s.Pool.places.Load().helpers, outcomes: make([]outcome, len(items))}
		// An item that exits its goroutine must not take the caller's with it, since an earlier item may fail.
		j.workers.Go(j.work)
		j.workers.Wait()
		return j.report()
	}
	for i := range items {
		if err := run(i, c.Emit); err != nil {
			return err
		}
	}
	return nil
}

// A job is a ForEach that runs in parallel.
type job struct {
	ctx      *Context
	run      func(item int, emit func(*Diagnostic)) error
	helpers  *semaphore.Weighted
	workers  sync.WaitGroup
	next     atomic.Int64 // the first item that nobody has taken
	outcomes []outcome
	emitting sync.Mutex // guards the outcomes' diagnostics, since an item may share its emit among goroutines
}

// An outcome is what came of one item.
type outcome struct {
	diagnostics []*Diagnostic
	returned    bool
	err         error
	panicked    any
}

// work takes items until there are none, and starts a helper whenever the pool has one.
func (j *job) work() {
	items := int64(len(j.outcomes))
	for i := j.next.Add(1) - 1; i < items; i = j.next.Add(1) - 1 {
		if i+1 < items && j.helpers.TryAcquire(1) {
			j.workers.Go(func() {
				defer j.helpers.Release(1)
				j.work()
			})
		}
		j.runItem(int(i))
	}
}

func (j *job) runItem(i int) {
	o := &j.outcomes[i]
	defer func() {
		o.panicked = recover()
		if !o.returned || o.err != nil {
			j.next.Store(int64(len(j.outcomes)))
		}
	}()
	o.err = j.run(i, func(d *Diagnostic) {
		j.ctx.trace(d)
		j.emitting.Lock()
		defer j.emitting.Unlock()
		o.diagnostics = append(o.diagnostics, d)
	})
	o.returned = true
}

// report does on the caller's goroutine what the items did, up to the first that failed.
func (j *job) report() error {
	for _, o := range j.outcomes {
		for _, d := range o.diagnostics {
			j.ctx.Emit(d)
		}
		switch {
		case o.panicked != nil:
			panic(o.panicked)
		case !o.returned:
			runtime.Goexit()
		case o.err != nil:
			return o.err
		}
	}
	return nil
}

package ir

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// A Pool is a limit on parallelism, which contexts can share. It owns no goroutines.
type Pool struct{ helpers *semaphore.Weighted }

// NewPool returns a pool that lends up to n-1 goroutines in all, so that a caller and
// its helpers are at most n. If n is 1 or less, work runs on the caller's goroutine.
func NewPool(n int) *Pool { return &Pool{semaphore.NewWeighted(int64(max(n-1, 0)))} }

var sharedPool = sync.OnceValue(func() *Pool { return NewPool(runtime.GOMAXPROCS(0)) })

var errExit = errors.New("ir: the goroutine of an item exited before its work was done")

// An outcome is what came of one item.
type outcome struct {
	diagnostics []*Diagnostic
	err         error
	panicked    any
}

// ForEach calls work for each item, in parallel as far as c's pool allows. It may be
// nested. Work passes its diagnostics to emit, and they reach c's handlers in the order
// of the items, before ForEach returns.
//
// No item is started after one fails or ctx ends. The result is the error, or the panic,
// of the earliest item that failed; diagnostics of later ones are dropped, so that the
// outcome is that of a plain loop.
func ForEach[T any](ctx context.Context, c *Context, items []T, work func(item T, emit func(*Diagnostic)) error) error {
	outcomes := make([]outcome, len(items))
	var next atomic.Int64
	run := func(i int64) {
		o := &outcomes[i]
		o.err = errExit // unless work returns
		defer func() {
			if o.panicked = recover(); o.panicked != nil || o.err != nil {
				next.Store(int64(len(items)))
			}
		}()
		if err := ctx.Err(); err != nil {
			o.err = err
			return
		}
		o.err = work(items[i], func(d *Diagnostic) {
			c.trace(d)
			o.diagnostics = append(o.diagnostics, d)
		})
	}
	pool := cmp.Or(c.pool, sharedPool())
	var helpers sync.WaitGroup
	var loop func()
	loop = func() {
		for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
			if i+1 < int64(len(items)) && pool.helpers.TryAcquire(1) {
				helpers.Go(func() {
					defer pool.helpers.Release(1)
					loop()
				})
			}
			run(i)
		}
	}
	loop()
	helpers.Wait()
	for _, o := range outcomes {
		for _, d := range o.diagnostics {
			c.Emit(d)
		}
		if o.panicked != nil {
			panic(o.panicked)
		}
		if o.err != nil {
			return o.err
		}
	}
	return nil
}

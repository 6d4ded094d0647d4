//go:build torture

package explore

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/irintern/irintern/intern/schedule"
	"github.com/irintern/irintern/stress/internal/history"
)

// maxSteps bounds a call. One that takes more is waiting for another goroutine, or will never end. The
// longest honest call, a Reserve of MaxKeys values, takes less than half of it.
const maxSteps = 5000

// A watcher is told what happens in a run. Its fields may be nil.
type watcher struct {
	step  func(goroutine int, access schedule.Access, place uintptr)
	event func(goroutine int, event schedule.Event)
	// call is told when a call starts, with an empty result, and when it ends.
	call func(goroutine int, call Call, result string)
}

// A run is one execution of a case.
type run struct {
	*table
	scheduler *schedule.Scheduler
	watcher   watcher
	ledger    ledger
	setup     holdings
}

// holdings has the handle that a goroutine last got for each key.
type holdings [MaxKeys]handle

// Run runs a case once. It returns the turns that the policy gave, and the first broken rule.
func (c Case) Run(policy schedule.Policy) (schedule.Schedule, error) {
	return c.watch(policy, watcher{})
}

func (c Case) watch(policy schedule.Policy, w watcher) (taken schedule.Schedule, err error) {
	r := &run{watcher: w, scheduler: schedule.New(schedule.Options{
		Hash: c.Hashes.of, Processors: 1, MaxSteps: maxSteps, OnStep: w.step, OnEvent: w.event,
	})}
	defer r.scheduler.Close()
	defer func() {
		if recovered := recover(); recovered != nil {
			err = fmt.Errorf("the table panicked outside the goroutines: %v", recovered)
		}
	}()
	r.table = openers[c.Table]()
	if c.Weak {
		r.setWeak()
	}
	r.ledger.start(r.table, c.Keys, r.scheduler.Running)
	for key := range c.Keys {
		r.lookup(key)
	}
	for _, call := range c.Setup {
		r.do(schedule.Outside, call, &r.setup)
	}
	if r.ledger.abandoned > 0 {
		runtime.GC()
	}
	functions := make([]func(), len(c.Goroutines))
	for g, calls := range c.Goroutines {
		functions[g] = func() {
			held := r.setup
			for _, call := range calls {
				r.do(g, call, &held)
			}
		}
	}
	taken, err = r.scheduler.Run(policy, functions...)
	if err != nil {
		return taken, cmp.Or(r.ledger.broken, err)
	}
	if c.Weak {
		r.insides.Collect()
	}
	disorder := r.insides.Audit() // before the lookups, which could evict an erased node from the front
	if disorder != nil {
		disorder = fmt.Errorf("the engine is not in order: %w", disorder)
	}
	for key := range c.Keys {
		r.do(schedule.Outside, Call{Lookup, key}, &r.setup)
	}
	return taken, cmp.Or(r.ledger.audit(), disorder)
}

// do makes a call, and enters it in the ledger.
func (r *run) do(goroutine int, call Call, held *holdings) {
	if r.watcher.call != nil {
		r.watcher.call(goroutine, call, "")
	}
	if call.Op == Expire {
		r.doExpire(goroutine, call)
		return
	}
	entry := history.Call[handle]{Goroutine: goroutine, Key: call.Key, Handle: held[call.Key]}
	inHistory := false
	span := r.scheduler.Call(func() { inHistory = r.perform(call, &entry) })
	entry.Start, entry.End = int64(span.First), int64(span.Last)
	if inHistory {
		r.ledger.enter(entry)
	}
	if inHistory && entry.Gave() {
		held[call.Key] = entry.Handle
	}
	if r.watcher.call != nil {
		r.watcher.call(goroutine, call, resultOf(entry, inHistory))
	}
}

func (r *run) doExpire(goroutine int, call Call) {
	var reported int
	delete(r.ledger.cleaned, goroutine)
	span := r.scheduler.Call(func() { reported = r.expire() })
	r.ledger.enterExpiry(expiry{goroutine, span, r.ledger.cleaned[goroutine]}, reported)
	if r.watcher.call != nil {
		r.watcher.call(goroutine, call, fmt.Sprint("returns ", reported))
	}
}

func resultOf(entry history.Call[handle], inHistory bool) string {
	switch {
	case !inHistory:
		return "returns"
	case entry.Gave():
		return fmt.Sprint("returns the node with id ", entry.Handle.ID())
	}
	return fmt.Sprint("returns ", entry.OK)
}

// perform makes a call, and fills in the entry for its key's history. It reports whether there is one.
func (r *run) perform(call Call, entry *history.Call[handle]) (inHistory bool) {
	held := entry.Handle
	switch op := call.Op; {
	case op == Intern:
		entry.Op = history.Intern
		entry.Handle, _ = r.intern(call.Key, r.ledger.built)
	case op == Lookup || (op == Fail || op == Panic) && !r.builds:
		entry.Op, entry.Handle = history.Lookup, r.lookup(call.Key)
		entry.OK = entry.Handle != nil
	case op == Fail || op == Panic: // which builds only if the key is absent, so it tells what Lookup tells
		entry.Op, entry.Handle = history.Lookup, r.internAndFail(call)
		entry.OK = entry.Handle != nil
	case op == EraseKey:
		entry.Op, entry.OK = history.EraseKey, r.eraseKey(call.Key)
	case op == All:
		r.ledger.visit()
		return false
	case op == Reserve:
		r.reserve(call.Key)
		return false
	case op == DropCaches:
		r.insides.DropCaches()
		return false
	case op == Abandon:
		r.intern(call.Key, func(handle) error { return nil })
		r.ledger.abandoned++
		return false
	case op == Collect:
		r.insides.Collect()
		return false
	case held == nil:
		return false
	case op == Erase:
		entry.Op, entry.OK = history.Erase, r.erase(held)
	case op == Erased:
		entry.Op, entry.OK = history.Erased, held.Erased()
	case op == ByID: // an id leads to its handle exactly while that is not erased
		entry.Op, entry.OK = history.Erased, r.byID(held.ID()) != held
	}
	return true
}

var errBuild = errors.New("the build fails")

func (r *run) internAndFail(call Call) (h handle) {
	defer func() {
		if recovered := recover(); recovered != nil && recovered != errBuild {
			panic(recovered)
		}
	}()
	h, _ = r.intern(call.Key, func(handle) error {
		if call.Op == Panic {
			panic(errBuild)
		}
		return errBuild
	})
	return h
}

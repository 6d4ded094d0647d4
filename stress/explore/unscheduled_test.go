//go:build torture && !lifesize

package explore

// This file tests a race that does not arise under a scheduler.

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"testing"

	"github.com/irintern/irintern/intern"
)

// The first insert of a weak table starts its collectors. Two sets of them could keep its nodes alive between them.
//
// None is started under a scheduler, so this test relies on the torture build's random yields. Each set waits on one
// finalizer, which the runtime counts.
func TestAWeakTableStartsItsCollectorsOnce(t *testing.T) {
	const tables = 1000
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that a yield runs the other goroutine
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	before := finalizersAfterACycle()
	for range tables {
		table := intern.NewStrings()
		table.SetWeak()
		var wg sync.WaitGroup
		for key := range 2 {
			wg.Go(func() { table.Intern(text(key)) })
		}
		wg.Wait()
	}
	if sets := finalizersAfterACycle() - before; sets != tables {
		t.Errorf("%d tables have started %d sets of collectors", tables, sets)
	}
}

// finalizersAfterACycle runs the garbage collector, and returns how many finalizers it has ever queued.
func finalizersAfterACycle() uint64 {
	runtime.GC()
	queued := []metrics.Sample{{Name: "/gc/finalizers/queued:finalizers"}}
	metrics.Read(queued)
	return queued[0].Value.Uint64()
}

package pages

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A fixture links and buries ids as the engine would, on one goroutine.
type fixture struct {
	Map
	store        alloc.Store
	random       rand.PCG
	ids          []node.ID
	replacements int
}

func (f *fixture) fill(n int) *fixture {
	for range n {
		f.link(hashing.Hash(f.random.Uint64()) | hashing.Marker)
	}
	return f
}

func (f *fixture) link(h hashing.Hash) { f.linkNode(node.NewText(0), h) }

func (f *fixture) linkNode(n *node.Header, h hashing.Hash) {
	a, _ := f.store.Acquire(nil, 0)
	a.RegisterSingle(n, h)
	a.Release()
	f.ids = append(f.ids, n.ID())
	for {
		f.Start()
		page := f.Find(h)
		if spot := seek(page, h, 0).End(h); spot.Page != nil && spot.Fits(n.ID()) && spot.Link(n.ID()) {
			return
		}
		f.replace(page, h)
	}
}

// buryOldest erases the first id that is left.
func (f *fixture) buryOldest(t *testing.T) {
	id := f.ids[0]
	f.ids = f.ids[1:]
	h := f.store.Hash(id)
	page := f.Find(h)
	if probe := seek(page, h, id); node.ID(probe.seen.slots()[probe.slot]) != id {
		t.Fatalf("id %d is lost", id)
	}
	if page := f.Bury(h, id); page != nil {
		f.replace(page, h)
	}
	a, _ := f.store.Acquire(nil, 0)
	a.Free(f.store.Cell(id))
	a.Release()
}

func (f *fixture) replace(page *Page, h hashing.Hash) {
	f.replacements++
	f.Replace(Request{Page: page, Hash: h}, &f.store)
}

// seek returns a probe that is at an id's entry, or else at its end.
func seek(page *Page, h hashing.Hash, id node.ID) *Probe {
	probe := new(Probe)
	probe.Start(page, h)
	for found := probe.Next(); found != 0 && found != id; {
		found = probe.Next()
	}
	return probe
}

// size returns the number of current pages, and of their slots.
func (f *fixture) size() (pages, slots int) {
	r := f.root.Load()
	if r.only != nil {
		return 1, len(r.only.groups) * groupSize
	}
	for _, l := range r.byName.Range {
		if l.halves != nil {
			panic("a mark keeps its halves")
		}
		if l.page != nil {
			pages++
			slots += len(l.page.groups) * groupSize
		}
	}
	return pages, slots
}

func needsRealSizes(t *testing.T) {
	if step.Tiny {
		t.Skip("sizes are not the real ones")
	}
}

func TestATableHasNoMapUntilItSplits(t *testing.T) {
	f := new(fixture).fill(maxGroups * groupSize / 2)
	if f.root.Load().byName != nil {
		t.Error("half a page has a map")
	}
	if f.fill(maxGroups*groupSize).root.Load().byName == nil {
		t.Error("a page and a half has none")
	}
}

func TestPagesAreWellFilledAndRarelyReplaced(t *testing.T) {
	needsRealSizes(t)
	f := new(fixture).fill(50_000)
	for range 10 {
		_, slots := f.fill(5000).size()
		if slots > len(f.ids)*5/2 || f.replacements > len(f.ids)/300 {
			t.Fatalf("%d entries have %d slots, after %d replacements", len(f.ids), slots, f.replacements)
		}
	}
}

func TestPagesShrinkAsTheyEmpty(t *testing.T) {
	needsRealSizes(t)
	f := new(fixture).fill(50_000)
	pages, full := f.size()
	for len(f.ids) > 2500 {
		f.buryOldest(t)
	}
	if _, slots := f.size(); slots > full/3 {
		t.Errorf("a twentieth of the entries keeps %d of %d slots", slots, full)
	}
	for len(f.ids) > 0 {
		f.buryOldest(t)
	}
	if _, slots := f.size(); slots != pages*leastListedGroups*groupSize {
		t.Errorf("%d empty pages keep %d slots", pages, slots)
	}
}

func TestTombstonesGoUnderChurn(t *testing.T) {
	needsRealSizes(t)
	const live, calls = 5000, 200_000
	f := new(fixture).fill(live)
	for range calls / 2 {
		f.fill(1).buryOldest(t)
	}
	if _, slots := f.size(); slots > 6*live || f.replacements > calls/300 {
		t.Errorf("%d entries have %d slots, after %d replacements", live, slots, f.replacements)
	}
}

func TestChurnOnOneKeySeldomReplacesItsPage(t *testing.T) {
	needsRealSizes(t)
	const calls = 20_000
	f := new(fixture).fill(7000)
	f.ids, f.replacements = nil, 0
	for range calls / 2 {
		f.link(hashing.Marker)
		f.buryOldest(t)
	}
	if f.replacements > calls/60 {
		t.Errorf("%d replacements in %d calls", f.replacements, calls)
	}
}

func TestAReplacementAllocatesLittleButItsPage(t *testing.T) {
	f := new(fixture).fill(2)
	const pageAndRoot = 3
	if n := testing.AllocsPerRun(10, func() { f.replace(f.Find(0), 0) }); n > pageAndRoot {
		t.Errorf("it makes %v allocations", n)
	}
}

func TestAPageOfEqualHashesGrows(t *testing.T) {
	const n = 3 * maxGroups * groupSize
	f := new(fixture)
	for range n {
		f.link(hashing.Marker | 12345)
	}
	if pages, slots := f.size(); pages != 1 || slots > 4*n || f.replacements > 20 {
		t.Errorf("%d equal hashes have %d pages and %d slots, after %d replacements", n, pages, slots, f.replacements)
	}
	for f.fill(2 * n); len(f.ids) > 0; {
		f.buryOldest(t)
	}
}

func TestReserveLeavesNothingToGrowAndKeepsItsRoom(t *testing.T) {
	needsRealSizes(t)
	for _, n := range []int{100, 36_000, 50_000} {
		f := new(fixture).fill(20)
		f.Reserve(n, &f.store)
		f.replacements = 0
		pages, reserved := f.size()
		for f.fill(n - 20); len(f.ids) > 0; {
			f.buryOldest(t)
		}
		if _, slots := f.size(); slots < reserved || reserved > 4*n || f.replacements > pages/16 { // a page may get more than its share
			t.Errorf("room for %d took %d slots, and %d after %d replacements", n, reserved, slots, f.replacements)
		}
	}
}

func TestOnlyAReplacementWaitsForXsync(t *testing.T) {
	needsRealSizes(t)
	f := new(fixture)
	f.Reserve(50_000, &f.store)
	h := hashing.Hash(hashing.Marker)
	locked, done := make(chan bool), make(chan bool)
	go f.root.Load().byName.Compute(f.Find(h).name, func(l listing, _ bool) (listing, bool) {
		locked <- true
		<-done
		return l, false
	})
	<-locked
	go func() {
		defer close(done)
		f.link(h)
		f.DropCache()
		for f.fill(1000); len(f.ids) > 0; {
			f.buryOldest(t)
		}
	}()
	select {
	case <-done:
	case <-time.After(time.Minute): // which tells a deadlock from a slow machine, and measures nothing
		t.Fatal("blocked")
	}
}

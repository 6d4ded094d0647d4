package pages

import (
	"runtime"
	"strings"
	"testing"
	"weak"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A weakFixture is a weak map of full-sized pages, with one entry. Its periods end only when a test says so.
type weakFixture struct {
	fixture
	*testing.T
	held    *node.Header
	watched weak.Pointer[node.Header]
}

const weakHash = hashing.Marker | 1

func newWeakFixture(t *testing.T, text string) *weakFixture {
	f := &weakFixture{T: t, held: node.NewText(len(text))}
	f.store.SetWeak()
	f.SetWeak(&f.store)
	f.Reserve(4*maxGroups*groupSize, &f.store)
	f.held.SetWeight(f.held.SetText(text))
	f.linkNode(f.held, weakHash)
	f.watched = weak.Make(f.held)
	return f
}

// play hits the entry for each h in a script, and begins a new period for each |.
func (f *weakFixture) play(script string) {
	for _, event := range script {
		if event == '|' {
			f.AgeShortcuts(&f.store.Directory)
		} else if got := f.Guess(weakHash, &f.store.Directory); got != f.held {
			f.Fatalf("%q: a hit gave %p, want %p", script, got, f.held)
		}
	}
}

// cyclesSurvived drops the node, and counts the cycles of the collector that it outlives. A new period follows each.
func (f *weakFixture) cyclesSurvived() int {
	const forEver = 10
	f.held = nil
	for cycles := range forEver {
		runtime.GC()
		if f.watched.Value() == nil {
			return cycles
		}
		f.play("|")
	}
	return forEver
}

func (f *weakFixture) place() *shortcutPlace {
	return f.Find(weakHash).shortcuts.at(home(weakHash, maxGroups), 0)
}

func TestOnlyANodeInSteadyUseIsKept(t *testing.T) {
	for script, want := range map[string]int{
		"":         0,
		"hhh":      0,
		"||hhh":    0,
		"hhh|":     0,
		"h||h":     0,
		"h|h":      2,
		"h|h|":     1,
		"h|h||":    0,
		"h|h|h|hh": 2,
		"h|h||h":   0,
		"h|h||h|h": 2,
	} {
		f := newWeakFixture(t, "small")
		f.play(script)
		if got := f.cyclesSurvived(); got != want {
			t.Errorf("after %q the node survives %d cycles, want %d", script, got, want)
		}
	}
}

func TestALargeNodeIsNeverKept(t *testing.T) {
	f := newWeakFixture(t, strings.Repeat("x", node.LargeSize))
	f.play("h|h|h")
	if got := f.cyclesSurvived(); got != 0 {
		t.Errorf("it survives %d cycles", got)
	}
}

func TestAHitOnAFreedNodeFindsNothing(t *testing.T) {
	for _, script := range []string{"", "h", "h|"} {
		f := newWeakFixture(t, "small")
		f.play(script)
		f.held = nil
		runtime.GC()
		f.play("hh|hh")
		if shortcut := f.place().Load(); !shortcut.Weak() {
			t.Errorf("after %q the freed node has the shortcut %p, which is not weak", script, shortcut)
		}
	}
}

func TestAPageWithManyPlacesInTheCacheAgesOnce(t *testing.T) {
	f := newWeakFixture(t, "small")
	f.deepenCache(f.Find(weakHash).name.depth() + 2)
	f.play("h|h")
	if got := f.cyclesSurvived(); got != 2 {
		t.Errorf("the node survives %d cycles, want 2", got)
	}
}

// A search bars the entries that it passes, so a guess must not take one that lies beyond the key's own.
func TestAGuessTakesTheFirstEntryWithItsTag(t *testing.T) {
	f := newWeakFixture(t, "small")
	second := node.NewText(0)
	f.linkNode(second, weakHash)
	f.play("h")

	page := f.Find(weakHash)
	g := &page.groups[home(weakHash, maxGroups)]
	lower, higher := g[0].Load(), g[1].Load()
	g[0].Store(higher)
	g[1].Store(lower)
	f.place().Store(nil)
	if got := f.Guess(weakHash, &f.store.Directory); got != second {
		t.Errorf("with the higher id first, the guess has the id %d, want %d", got.ID(), second.ID())
	}
	runtime.KeepAlive(f)
}

func TestABarredEntryIsFoundAndNotKept(t *testing.T) {
	f := newWeakFixture(t, "small")
	f.play("h|h")
	probe := seek(f.Find(weakHash), weakHash, f.held.ID())
	probe.BarShortcut()
	f.play("h|h||h|h")
	if got := f.cyclesSurvived(); got != 0 {
		t.Errorf("the node survives %d cycles", got)
	}
}

func TestAReplacedPageInTheCacheLetsGoOfItsNodes(t *testing.T) {
	f := newWeakFixture(t, "small")
	f.play("h|h")
	old := f.Find(weakHash)
	f.replace(old, weakHash)
	f.cachePage(old) // as a slow goroutine may
	if got := f.cyclesSurvived(); got != 1 {
		t.Errorf("the node survives %d cycles, want 1", got)
	}
}

func TestAShortcutThatIsNotHitComesToRest(t *testing.T) {
	f := newWeakFixture(t, "small")
	f.play("h|h||")
	if got, want := f.place().Load(), node.WeakShortcut(node.Weaken(f.held)); got != want || got == nil {
		t.Errorf("the shortcut is %p, want the weak one %p", got, want)
	}

	f.play("h|h")
	probe := seek(f.Find(weakHash), weakHash, f.held.ID())
	probe.Bury()
	f.play("||")
	if got := f.place().Load(); got != nil {
		t.Errorf("a tombstone has the shortcut %p", got)
	}
}

func TestOnlyTheFirstHitOfAPeriodChangesAShortcut(t *testing.T) {
	for _, text := range []string{"small", strings.Repeat("x", node.LargeSize)} {
		f := newWeakFixture(t, text)
		for period := range 4 {
			f.play("|h")
			before := f.place().Load()
			f.play("h")
			if !before.Hit() || f.place().Load() != before {
				t.Errorf("%d bytes, period %d: the first hit left work for the second", len(text), period)
			}
		}
	}
}

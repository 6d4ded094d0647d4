//go:build torture && !lifesize

package explore

// These tests look at which steps a call takes, and at the explorer itself.

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/schedule"
)

func edgesOf(events ...schedule.Event) []Edge {
	return slices.DeleteFunc(allEdges(), func(e Edge) bool { return !slices.Contains(events, e.Event) })
}

// A census counts the steps of one call, by their access, and tells whether the call replaced a page.
type census struct {
	steps    map[schedule.Access]int
	replaced bool
}

func (c census) writes() (n int) {
	for access, steps := range c.steps {
		if access != schedule.Load && access != schedule.LoadMap {
			n += steps
		}
	}
	return n
}

// censuses runs some calls on a table that has several pages.
func censuses(t *testing.T, kind Kind, script []Call) (all []census) {
	c := Case{Table: kind, Hashes: Hashes{Seed: 1}, Keys: MaxKeys, Setup: calls(Intern, 0, 30), Goroutines: [][]Call{script}}
	_, err := c.watch(schedule.Schedule{}.Follow(), watcher{
		call: func(g int, _ Call, result string) {
			if g == 0 && result == "" {
				all = append(all, census{steps: map[schedule.Access]int{}})
			}
		},
		step: func(g int, access schedule.Access, _ uintptr) {
			if g == 0 {
				all[len(all)-1].steps[access]++
			}
		},
		event: func(g int, event schedule.Event) {
			if g == 0 && strings.HasPrefix(string(event), "a page is") {
				all[len(all)-1].replaced = true
			}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryInsertEraseAndMissGoesThroughXsync(t *testing.T) {
	script := slices.Concat(calls(Lookup, 30, 60), calls(Intern, 30, 60), calls(Erase, 0, 60))
	for kind := range Kind(Kinds) {
		for i, c := range censuses(t, kind, script) {
			if c.steps[schedule.LoadMap] == 0 {
				t.Errorf("%v of %v went round xsync", script[i], kind)
			}
			if stores := c.steps[schedule.StoreMap]; (stores > 0) != c.replaced {
				t.Errorf("%v of %v entered xsync's lock %d times; that it replaced a page is %t", script[i], kind, stores, c.replaced)
			}
		}
	}
}

func TestRepeatedHitsAndMissesOnlyLoad(t *testing.T) {
	pass := slices.Concat(calls(Intern, 0, 30), calls(Lookup, 0, 40))
	for kind := range Kind(Kinds) {
		for i, c := range censuses(t, kind, slices.Repeat(pass, 2))[len(pass):] {
			if c.writes() > 0 {
				t.Errorf("%v of %v writes %d times", pass[i], kind, c.writes())
			}
		}
	}
}

// A case that missed its edge would pass for the wrong reason.
func TestTheSmallCasesMeetEveryRace(t *testing.T) {
	seen := map[schedule.Event]bool{}
	for _, c := range allSmallCases() {
		schedule.Every(1, func(s schedule.Schedule) (schedule.Schedule, bool) {
			taken, _ := c.watch(s.Follow(), watcher{event: func(g int, e schedule.Event) { seen[e] = seen[e] || g != schedule.Outside }})
			return taken, true
		})
	}
	for _, event := range []schedule.Event{
		schedule.PageGrown, schedule.PageCleaned, schedule.PageShrunk, schedule.PageSplit, schedule.MapMade, schedule.SuccessorLost,
		schedule.IDTooWide, schedule.Diverted, schedule.InsertHelped, schedule.DraftLost, schedule.SlabStarted,
		schedule.SlabsStopped, schedule.SlabDropped, schedule.ShelfEmptied, schedule.RunEmptied, schedule.IDReused, schedule.BlockAdded,
	} {
		if !seen[event] {
			t.Errorf("it never happens that %s", event)
		}
	}
}

// digest sums the steps, files and lines of some random runs.
func digest() string {
	random, sum := rand.New(rand.NewPCG(5, 5)), sha256.New()
	for _, e := range allEdges() {
		c := largerCase(e, random)
		taken, _ := c.Run(schedule.Randomly(random, 6))
		fmt.Fprint(sum, c, c.Trace(taken))
	}
	return fmt.Sprintf("digest %x", sum.Sum(nil))
}

// The other process has other seeds, other addresses and another number of processors.
func TestASeedGivesTheSameRunInAnotherProcess(t *testing.T) {
	const variable = "IRINTERN_PRINT_DIGEST"
	if os.Getenv(variable) != "" {
		fmt.Println(digest())
		return
	}
	other := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	other.Env = append(os.Environ(), variable+"=1", "GOMAXPROCS=13")
	out, err := other.Output()
	if want := digest(); err != nil || !strings.Contains(string(out), want) {
		t.Fatalf("it printed %s, want %s: %v", out, want, err)
	}
}

// twins is a table that looks for a key and then stores it, with nothing to stop two goroutines doing both.
func twins() *table {
	broken, other := openStrings(), openStrings()
	good := broken.intern
	broken.intern = func(key int, build func(handle) error) (handle, error) {
		if h := broken.lookup(key); h != nil {
			return h, nil
		}
		if broken.lookup(key) != nil {
			return other.intern(key, build)
		}
		return good(key, build)
	}
	return broken
}

func TestAFailureIsShrunkAndShownStepByStep(t *testing.T) {
	defer func(open func() *table) { openers[Strings] = open }(openers[Strings])
	openers[Strings] = twins
	script := []Call{{Lookup, 2}, {Intern, 3}, {Intern, 4}, {Lookup, 0}}
	c := Case{Name: "twins", Table: Strings, Keys: 5, Setup: calls(Intern, 0, 2), Goroutines: [][]Call{script, script, script}}
	var err error
	for random, i := rand.New(rand.NewPCG(1, 1)), 0; i < 1000 && err == nil; i++ {
		_, err = c.Check(schedule.Randomly(random, 20))
	}
	f, ok := errors.AsType[*Failure](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	if len(f.Case.Setup) > 0 || len(slices.Concat(f.Case.Goroutines...)) != 2 || len(f.Schedule) > 4 {
		t.Errorf("it is not shrunk: %v", f)
	}
	step := regexp.MustCompile(`CAS +pages/spot.go:\d+ +Spot.Link, from engine/insert.go:\d+`)
	if _, again := f.Case.Run(f.Schedule.Follow()); again == nil || !step.MatchString(f.Error()) {
		t.Errorf("a replay gives %v, of %v", again, f)
	}
}

package stress

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/ir"
)

// A subject is one of this module's tables.
type subject struct {
	name string
	run  func(context.Context, Config) (Report, error)
	soak func(ctx context.Context, c Config, limits soakLimits, progress func(calls int64)) (SoakReport, error)
}

func subjectOf[H comparable](name string, open func() Table[H]) subject {
	return subject{
		name: name,
		run:  func(ctx context.Context, c Config) (Report, error) { return Run(ctx, c, open) },
		soak: func(ctx context.Context, c Config, limits soakLimits, progress func(int64)) (SoakReport, error) {
			return soak(ctx, open(), c, limits, progress)
		},
	}
}

// plainSubjects are package intern's five tables, which have ids, cleanups and statistics.
var plainSubjects = []subject{
	subjectOf("strings", openStrings),
	subjectOf("slices", openSlices),
	subjectOf("values", openValues),
	subjectOf("nodes", openNodes),
	subjectOf("records", openRecords),
}

var soakSubjects = slices.Concat(plainSubjects, []subject{{name: "survivors", soak: soakSurvivors}})

var subjects = slices.Concat(plainSubjects, []subject{
	subjectOf("affine", openAffine),
	subjectOf("sdbm", openSDBM),
	subjectOf("types", types.open),
	subjectOf("attributes", attributes.open),
	subjectOf("locations", locations.open),
	{name: "expiry", run: stressLifetime(openExpiry)},
	{name: "weak", run: stressLifetime(openWeakness)},
	{name: "limit", run: stressLifetime(openLimited)},
	{name: "context", run: runMelee},
	{name: "passes", run: stressPasses(calc)},
	{name: "weak-passes", run: stressPasses(calc, ir.WithWeakValues())},
})

// RunAll stresses each of this module's tables in turn, for an equal share of the
// duration, and passes each one's report to done. It stops at the first error.
func RunAll(ctx context.Context, c Config, done func(table string, r Report)) error {
	deadline, timed := time.Now().Add(c.Duration), c.Duration > 0
	for i, s := range subjects {
		if timed { // a table that has run over takes the time from those after it
			c.Duration = max(time.Until(deadline)/time.Duration(len(subjects)-i), 1)
		}
		report, err := s.run(ctx, c)
		done(s.name, report)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

// padding is mostly small, and now and then too large for a slab.
func padding(key int) int {
	if key%97 == 1 {
		return 3000
	}
	return key % 41
}

// The keys are spelled once, since spelling one takes longer than a hit.
var (
	text    = spelled(func(key int) string { return strconv.Itoa(key) + strings.Repeat("x", padding(key)) })
	numbers = spelled(func(key int) []int64 { return slices.Repeat([]int64{int64(key)}, 1+padding(key)/8) })
)

// spelled returns spell, with a list of the results for the keys of a soak.
func spelled[K any](spell func(key int) K) func(key int) K {
	list := sync.OnceValue(func() []K {
		keys := make([]K, soakKeys)
		for key := range keys {
			keys[key] = spell(key)
		}
		return keys
	})
	return func(key int) K {
		if key < soakKeys {
			return list()[key]
		}
		return spell(key)
	}
}

type handle interface {
	comparable
	ID() uint32
	Erased() bool
}

// keyed is what Strings, Slices and Values have in common.
type keyed[K any, H handle] interface {
	Intern(K) H
	Lookup(K) (H, bool)
	Erase(H) bool
	EraseKey(K) bool
	ByID(uint32) (H, bool)
	SetCleanup(func(H))
	Stats() intern.Stats
}

func adapt[K any, H handle](t keyed[K, H], keyOf func(int) K, holds func(H, K) bool) Table[H] {
	return Table[H]{
		Intern:   func(key int) H { return t.Intern(keyOf(key)) },
		Holds:    func(h H, key int) bool { return holds(h, keyOf(key)) },
		Lookup:   func(key int) (H, bool) { return t.Lookup(keyOf(key)) },
		EraseKey: func(key int) bool { return t.EraseKey(keyOf(key)) },
		Erase:    t.Erase, Erased: H.Erased, ID: H.ID, ByID: t.ByID, SetCleanup: t.SetCleanup, Stats: t.Stats,
	}
}

func openStrings() Table[intern.String] {
	return adapt(intern.NewStrings(), text, func(h intern.String, s string) bool { return h.String() == s })
}

func openSlices() Table[intern.Slice[int64]] {
	return adapt(intern.NewSlices[int64](), numbers, func(h intern.Slice[int64], s []int64) bool {
		return slices.Equal(h.AppendTo(nil), s)
	})
}

type label struct {
	name string
	n    int
}

func openValues() Table[intern.Value[label]] {
	return adapt(intern.NewValues[label](), func(key int) label { return label{text(key / 2), key % 2} },
		func(h intern.Value[label], l label) bool { return h.Value() == l })
}

type node struct {
	intern.Node
	numbers []int64
}

// openNodes gives each hash to three keys, so that collisions are common.
func openNodes() Table[*node] {
	t := intern.NewTable[node]()
	holds := func(n *node, key int) bool { return slices.Equal(n.numbers, numbers(key)) }
	is := func(key int) func(*node) bool { return func(n *node) bool { return holds(n, key) } }
	return Table[*node]{
		Intern: func(key int) *node {
			return t.Intern(uint64(key/3), is(key), func(n *node, a *intern.Arena) { n.numbers = intern.Copy(a, numbers(key)) })
		},
		Holds:    holds,
		Lookup:   func(key int) (*node, bool) { return t.Lookup(uint64(key/3), is(key)) },
		EraseKey: func(key int) bool { return t.EraseKey(uint64(key/3), is(key)) },
		Erase:    t.Erase, Erased: (*node).Erased, ID: (*node).ID, ByID: t.ByID, SetCleanup: t.SetCleanup, Stats: t.Stats,
	}
}

type record struct{ intern.Record[record, *int] }

func openRecords() Table[*record] {
	t, children := intern.NewRecords[record, *int](), slices.Repeat([]*int{new(int)}, 18)
	return Table[*record]{
		Intern: func(key int) *record {
			r, _ := t.InternString(children[:key%19], text(key), func(*record) error { return nil })
			return r
		},
		Holds:  func(r *record, key int) bool { return r.Len() == key%19 && r.Data() == text(key) },
		Lookup: func(key int) (*record, bool) { return t.Lookup(children[:key%19], []byte(text(key))) },
		Erase:  t.Erase, Erased: (*record).Erased, ID: (*record).ID, ByID: t.ByID, SetCleanup: t.SetCleanup, Stats: t.Stats,
	}
}

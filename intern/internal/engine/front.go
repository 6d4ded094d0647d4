package engine

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Front is a cache that leads from a hint straight to a node. It spares a hit xxhash, the page and the
// directory. A hint has two places. A node takes one on its first hit, if one is free, and
// keeps it until it is erased. Nothing is evicted, so repeated hits stop writing.
type Front struct {
	places []step.Pointer[node.Header] // a power of two of them
	// weak is set in a weak table. There the front keeps a node for one more cycle of the garbage
	// collector, so it takes no large one.
	weak bool
	// Whole says that hints cover whole keys. A table may hint at a long key by its ends until this is set.
	Whole bool
}

// fronts holds a table's two fronts. Either may be nil.
type fronts struct {
	// all serves a small table. A large one has none: it would miss, and cost each hit a look at a node.
	all step.Pointer[Front]
	// huge serves keys that take much longer to hash than to hint, in a table of any size.
	huge step.Pointer[Front]
}

const (
	placesPerValue = 4
	leastPlaces    = 16 / step.Shrink
	mostPlaces     = 1 << 15 / step.Shrink
	// mostFronted is the most values of a table with a front.
	mostFronted = mostPlaces / 2
	hugePlaces  = 1024 / step.Shrink
)

// Front returns the front, or nil if the table has none.
func (e *Engine) Front() *Front { return e.fronts.all.Load() }

// First returns the node in a hint's first place, in any state, or nil.
func (f *Front) First(h hashing.Hint) *node.Header { return f.place(h).Load() }

// Second returns the node in a hint's second place, in any state, or nil.
func (f *Front) Second(h hashing.Hint) *node.Header { return f.place(second(h)).Load() }

// second returns bits that choose another place than h does. Two places that lie far apart are less often both taken
// than two neighbours.
func second(h hashing.Hint) hashing.Hint {
	const scatter = 0x9e3779b1
	return h ^ (h*scatter>>16 | 1)
}

func (f *Front) place(h hashing.Hint) *step.Pointer[node.Header] {
	return node.ByLowBits(f.places, uint32(h))
}

// Find returns the used node in either place that matches, or nil. A nil Front has none.
func (f *Front) Find(h hashing.Hint, matches func(*node.Header) bool) *node.Header {
	if f == nil {
		return nil
	}
	for _, n := range [...]*node.Header{f.First(h), f.Second(h)} {
		if n != nil && n.Used() && matches(n) {
			return n
		}
	}
	return nil
}

// HugeFront returns the front for huge keys, or nil if the table has stored none.
func (e *Engine) HugeFront() *Front { return e.fronts.huge.Load() }

// RememberHuge offers that front a node. Only a new node may make the front, since a hit allocates nothing.
func (e *Engine) RememberHuge(h hashing.Hint, n *node.Header, isNew bool) {
	if isNew && e.HugeFront() == nil && !e.store.Weak() {
		e.fronts.huge.CompareAndSwap(nil, e.newFront(hugePlaces))
	}
	e.HugeFront().Add(h, n)
}

func (e *Engine) newFront(places int) *Front {
	return &Front{make([]step.Pointer[node.Header], places), e.store.Weak(), e.hintsWhole.Load()}
}

// HintWhole replaces a front whose hints do not tell the keys apart. Its successors are all Whole.
func (e *Engine) HintWhole(old *Front) {
	e.hintsWhole.Store(true)
	e.fronts.all.CompareAndSwap(old, e.newFront(len(old.places)))
}

// Add offers a front, which may be nil, a node that a hit has found elsewhere. It returns the node, so that
// a hit need not keep it across the call.
func (f *Front) Add(h hashing.Hint, n *node.Header) *node.Header {
	if f == nil {
		return n
	}
	return f.add(h, n)
}

func (f *Front) footprint() int64 {
	if f == nil {
		return 0
	}
	return node.HeapSizeOf[Front](1) + node.HeapSizeOf[*node.Header](len(f.places))
}

func (f *Front) add(h hashing.Hint, n *node.Header) *node.Header {
	if f.weak && n.Large() {
		return n
	}
	for _, place := range [...]*step.Pointer[node.Header]{f.place(h), f.place(second(h))} {
		holder := place.Load()
		if holder == n {
			break
		}
		if holder == nil && place.CompareAndSwap(nil, n) {
			if !n.Live() { // its eraser may have looked here before the CAS
				place.CompareAndSwap(n, nil)
			}
			break
		}
	}
	return n
}

// forget takes an erased node out of the fronts, which would keep it from being freed.
func (e *Engine) forget(n *node.Header) {
	for _, f := range [...]*Front{e.Front(), e.HugeFront()} {
		if f != nil {
			f.remove(e.kind.Load().Hint(n, f.Whole), n)
		}
	}
}

func (f *Front) remove(h hashing.Hint, n *node.Header) {
	for _, place := range [...]*step.Pointer[node.Header]{f.place(h), f.place(second(h))} {
		if place.Load() == n {
			place.CompareAndSwap(n, nil)
		}
	}
}

// empty lets go of every node of a front, which may be nil.
func (f *Front) empty() {
	for i := 0; f != nil && i < len(f.places); i++ {
		if f.places[i].Load() != nil {
			f.places[i].Store(nil)
		}
	}
}

// fitFront follows the replacement of a page, which gives an estimate of the table's size. It counts the
// values only if that does not suit the front, because counting reads every other writer's counters.
func (e *Engine) fitFront(estimate int) {
	if !e.Front().suits(max(estimate, e.pages.Reserved())) {
		e.recountFront()
	}
}

// shrinkFront follows an arena's nth erase. It serves a table whose pages can shrink no further. The more
// counters there are, the more rarely it reads them.
func (e *Engine) shrinkFront(nth int64) {
	const period = 64
	if nth%period == 0 && nth/period%int64(e.store.Stripes()) == 0 {
		e.recountFront()
	}
}

// recountFront replaces the front by an empty one, or by none, if it does not suit the number of values.
func (e *Engine) recountFront() {
	old := e.Front()
	values, _, _ := e.Stats()
	values = max(values, e.pages.Reserved())
	switch {
	case old.suits(values):
	case values > mostFronted:
		e.fronts.all.CompareAndSwap(old, nil)
	default:
		e.fronts.all.CompareAndSwap(old, e.newFront(placesFor(values, e.store.Weak())))
	}
}

// placesFor returns the size of a front for so many values. A weak table gets more, because a hit that misses its
// front has to ask the runtime for its node.
func placesFor(values int, weak bool) int {
	places := placesPerValue * values
	if weak {
		places *= 2
	}
	return min(1<<bits.Len(uint(max(places, leastPlaces)-1)), mostPlaces)
}

// suits has some slack, so that a table whose size wavers keeps its front, or its lack of one.
func (f *Front) suits(values int) bool {
	if f == nil {
		return values > mostFronted/2
	}
	wanted := placesFor(values, f.weak)
	return values <= mostFronted && wanted <= len(f.places) && len(f.places) <= 4*wanted
}

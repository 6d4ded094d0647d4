package intern

import (
	"slices"
	"sync"
	"sync/atomic"
)

// An engine is the part of a table that does not depend on its node type.
//
// The life of a node:
//
//  1. A writer builds it, pending, with no lock held, and registers it in the
//     directory under an id. Readers may stumble on it, and ignore it.
//  2. Under the bucket lock of its hash, the writer links it into the record,
//     provided that every node already there is erased or is known to differ.
//     Otherwise it unlocks, compares with those nodes, and gives up or retries.
//  3. It turns live by a CAS, which is when the insert takes effect. The writer
//     does that, or any other writer that finds it linked; so no writer waits.
//  4. It turns erased by a CAS, which is when the erase takes effect. The eraser
//     unlinks it, unless an insert has replaced it, and runs its cleanup.
//  5. Only then is its id freed. So under a bucket lock, an id in the record
//     always leads to the node that was linked.
//
// A reader trusts no id. Wherever one came from, its node counts only if it is
// live and equal to the key, and at most one node is both.
type engine struct {
	// Read by hits, and rarely written.
	index   atomic.Pointer[index]
	dir     directory
	record  record
	flooded atomic.Bool // see keyedHash
	_       cacheLine

	arenas   stripes
	ids      idPool
	fitting  sync.Mutex // guards reserved, and the replacing of index
	reserved int
}

// A matcher reports whether a live node has the key being sought. It may run a
// caller's code.
type matcher func(*header) bool

// A keyedHash returns a second hash of the key, which nobody can predict. It is nil if the table has
// only its caller's hash.
//
// xxhash has no key, so keys can be chosen to collide, and each would be compared with all the others.
// Once a crowd is too large to be chance, the table is flooded for good: from then on every new node is
// recorded under its keyed hash, and a search looks under both. A writer reads the flag under the bucket
// lock of the first hash, so it sees every node that will ever be linked there with its key.
type keyedHash func() uint32

const maxCrowd = 16

func (e *engine) init() {
	e.index.Store(noIndex)
	e.ids.limit = idSpace
}

// first is a quicker guess, which is more often wrong.
func (e *engine) first(h uint32) *header { return e.index.Load().first(h).Load() }

// guess returns the node that h most likely stands for, in any state, or nil.
// It is most of a hit on a large table, so all that it calls must be inlined.
func (e *engine) guess(h uint32) *header {
	x := e.index.Load()
	home, tag := x.bucket(h, 0), x.tag(h)
	// XOR clears the tag of a matching slot, which makes it the least.
	id := least(
		least(home[0].Load()^tag, home[1].Load()^tag),
		least(home[2].Load()^tag, home[3].Load()^tag))
	if id > x.idMask {
		return nil
	}
	b, page := e.dir.locate(id)
	if slab := b.slab[page].Load(); slab != nil {
		return b.slabNode(slab, id)
	}
	return b.looseNode(id)
}

// find returns the live node that matches, or nil. It takes no lock. The index
// knows the key by hint and the record by h, which may be the same.
func (e *engine) find(hint, h uint32, keyed keyedHash, match matcher) *header {
	if n := e.indexed(hint, match); n != nil {
		return n
	}
	return e.findAndIndex(hint, h, keyed, match)
}

func (e *engine) indexed(hint uint32, match matcher) (n *header) {
	e.index.Load().search(hint, func(id uint32) bool {
		n = e.matching(id, match)
		return n != nil
	})
	return n
}

// findAndIndex is find for a key that the index does not have.
func (e *engine) findAndIndex(hint, h uint32, keyed keyedHash, match matcher) *header {
	n := e.recorded(h, match)
	if n == nil && keyed != nil && e.flooded.Load() {
		n = e.recorded(keyed(), match)
	}
	if n != nil {
		e.remember(hint, n)
	}
	return n
}

// remember adds a node that has been live to the index.
func (e *engine) remember(hint uint32, n *header) {
	window()
	x := e.index.Load()
	x.add(hint, n)
	if !n.live() {
		x.remove(hint, n) // its eraser may have looked before the add
	}
}

// matching returns the node of an id if it is live and matches, and otherwise nil.
func (e *engine) matching(id uint32, match matcher) *header {
	window()
	if n := e.dir.node(id); n != nil && n.live() && match(n) {
		return n
	}
	return nil
}

func (e *engine) recorded(h uint32, match matcher) *header {
	switch id := e.record.load(h); id {
	case absent:
		return nil
	case crowded:
		window()
		return rivals{crowd: e.record.crowd(h)}.find(match)
	default:
		return e.matching(id, match) // if the id has changed hands, the key was absent in between
	}
}

// rivals is what the record held under one hash at some moment. Two are == only
// if they hold the same nodes.
type rivals struct {
	one   *header
	crowd *crowd
}

// rivalsOf decodes an entry of the record, under its bucket lock.
func (e *engine) rivalsOf(h, id uint32) rivals {
	switch id {
	case absent:
		return rivals{}
	case crowded:
		return rivals{crowd: e.record.crowd(h)}
	}
	return rivals{one: e.dir.node(id)}
}

func (r rivals) all(yield func(*header) bool) {
	if r.one != nil {
		yield(r.one)
	} else if r.crowd != nil {
		slices.Values(r.crowd.nodes)(yield)
	}
}

func (r rivals) find(match matcher) *header {
	for n := range r.all {
		if n.live() && match(n) {
			return n
		}
	}
	return nil
}

// standing returns the rivals that are not erased, and makes them live.
func (r rivals) standing() (nodes []*header) {
	for n := range r.all {
		if !n.live() {
			n.advance(pending, live)
		}
		if !n.erased() {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// publish makes a registered node the value of its key, and returns it, unless
// another node already is: then it returns that one.
func (e *engine) publish(h uint32, keyed keyedHash, n *header, c *counts, match matcher) *header {
	var differ rivals
	for linked := false; ; {
		diverted := false
		window()
		e.record.update(h, func(id uint32) uint32 {
			window()
			now := e.rivalsOf(h, id)
			others := now.standing()
			if len(others) > 0 && now != differ {
				differ = now
				return id
			}
			if diverted = keyed != nil && e.flooded.Load(); diverted {
				return id
			}
			if linked = true; keyed != nil && len(others) >= maxCrowd {
				e.flooded.Store(true)
			}
			if len(others) == 0 && id != crowded {
				return n.id
			}
			return e.record.setCrowd(h, append(others, n))
		})
		window()
		if linked {
			break
		}
		if diverted {
			h, keyed, differ = keyed(), nil, rivals{}
		} else if winner := differ.find(match); winner != nil {
			return winner
		}
	}
	n.advance(pending, live)
	c.bytes.Add(n.size())
	e.upkeep(c.inserted.Add(1), n.id)
	return n
}

// owns reports whether n is a live node of this table.
func (e *engine) owns(n *header) bool {
	return n != nil && n.live() && e.dir.liveNode(n.id) == n
}

// erase takes n, a node of this table, out of it, unless another call does.
func (e *engine) erase(hint, h uint32, keyed keyedHash, n *header, cleanup func()) bool {
	if !n.advance(live, erased) {
		return false
	}
	window()
	e.index.Load().remove(hint, n)
	if e.unlink(h, n); keyed != nil && e.flooded.Load() {
		e.unlink(keyed(), n)
	}
	window()
	defer func() { // even if cleanup panics
		c := e.free(n.id)
		c.bytes.Add(-n.size())
		e.upkeep(c.erased.Add(1), 0)
	}()
	cleanup()
	return true
}

// unlink takes an erased node out of the record, if it is under h.
func (e *engine) unlink(h uint32, n *header) {
	e.record.update(h, func(id uint32) uint32 {
		switch id {
		case n.id:
			return absent
		case crowded:
			return e.record.setCrowd(h, e.rivalsOf(h, id).standing())
		}
		return id
	})
}

// free makes an id reusable, and returns counters that suit this processor.
func (e *engine) free(id uint32) *counts {
	a := e.arenas.acquire()
	a.ids.release(e, only(id))
	e.release(a)
	return a.counts
}

// release gives an arena back.
func (e *engine) release(a *Arena) {
	if a.temporary {
		a.ids.surrender(e)
	}
	a.busy.Store(false)
}

// upkeep follows an arena's nth insert or erase, and now and then fits the index
// and the record to the table's size. No writer waits for another to do that.
func (e *engine) upkeep(nth int64, id uint32) {
	if x := e.index.Load(); nth&x.period != 0 && id <= x.idMask {
		return
	}
	values := e.stats().Values
	if !e.fitting.TryLock() {
		return
	}
	defer e.fitting.Unlock()
	e.fitIndex(max(values, e.reserved))
	if e.record.unsharded() && values >= valuesPerShard {
		e.record.fit(values, 0)
	}
}

func (e *engine) fitIndex(values int) {
	x, want := e.index.Load(), bucketsFor(values)
	ids := max(e.ids.next.Load(), uint32(e.reserved))
	if have := len(x.buckets); have < want || have > 4*want || ids-1 > x.idMask {
		e.index.Store(newIndex(want, ids, e.arenas.width()))
	}
}

// maxReserve keeps a wrong hint from taking all the memory there is.
const maxReserve = 1 << 26

func (e *engine) reserve(values int) {
	e.fitting.Lock()
	defer e.fitting.Unlock()
	if values = min(values, maxReserve); values > max(e.reserved, e.stats().Values) {
		e.reserved = values
		e.fitIndex(values)
		e.record.fit(values, values)
	}
}

// A hook holds a table's cleanup function, if it has one.
type hook[H any] struct{ f atomic.Pointer[func(H)] }

func (k *hook[H]) set(f func(H)) { k.f.Store(&f) }

func (k *hook[H]) run(value H) {
	if f := k.f.Load(); f != nil && *f != nil {
		(*f)(value)
	}
}

package alloc

// This file keeps a table within a limit.
//
// A table without one counts its values only in its arenas. The first limit divides those counts in two. What an arena
// has counted until then is its base, which never changes. For all that it counts later, it pays into two pools. So the
// bases and the pools together are the whole table, and nobody has to wait for an arena that is held.

import (
	"cmp"
	"math"

	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Limit is the most values and bytes of the heap. Zero is no limit.
type Limit struct{ Values, Bytes int64 }

// A usage is some values, and the bytes of the heap that are charged for them.
type usage struct{ values, bytes int64 }

func (u usage) plus(v usage) usage  { return usage{u.values + v.values, u.bytes + v.bytes} }
func (u usage) minus(v usage) usage { return usage{u.values - v.values, u.bytes - v.bytes} }

// A quota belongs to a table that has had a limit.
type quota struct {
	rule          step.Pointer[rule]
	bases         []step.Pointer[usage] // by stripe; each is set once
	values, bytes pool
	// overflow counts for the temporary arenas that have paid. The store's own overflow is then one more base.
	overflow overflow
}

// A rule is a limit, and the sum of the bases.
type rule struct{ most, bases usage }

// unlimited is far above any usage, and leaves room for sums.
const unlimited = math.MaxInt64 / 2

// An account is what an arena has to do with the quota.
type account struct {
	isOpen bool
	stripe int
	paid   usage // its base, and what it has paid for since
}

// A value is charged its size, a twelfth more for the rounding by Go's allocator, its table's padding, and its place in
// the directory. Places are freed in bulk, so a few scattered values can keep those of many. So half of a place is charged
// to the value, and half for each id that the table has ever used. Pages are charged as they are.
const (
	halfPlaceBytes = 8
	// A weak table also has a size in each place, and a cell of the runtime's for each value.
	weakHalfPlaceBytes = halfPlaceBytes + 2
)

// CountPages adds to the bytes that the table's pages take.
func (s *Store) CountPages(bytes int64) { s.pageBytes.Add(uint64(bytes)) }

// SetPadding says about how many bytes each node takes beyond its size. It comes before the first node.
func (s *Store) SetPadding(bytes uint32) { s.padding.Store(bytes) }

// charge returns the usage of some values, whose sizes add up to so many bytes.
func (s *Store) charge(values, bytes int64) usage {
	each := halfPlaceBytes + int64(s.padding.Load())
	if s.weak {
		each += weakHalfPlaceBytes - halfPlaceBytes + weakCell
	}
	return usage{values, bytes + bytes/12 + values*each}
}

// overhead returns the bytes that are charged to no value, under some limit. The two caps are never reached by a table that
// has grown under that limit. They leave room for values in one that was once far above it.
func (s *Store) overhead(limit int64) int64 {
	each := int64(halfPlaceBytes)
	if s.weak {
		each = weakHalfPlaceBytes
	}
	return min(int64(s.IDLimit())*each, limit/4) + min(int64(s.pageBytes.Load()), limit/2)
}

// SetLimit sets or changes the store's limit.
func (s *Store) SetLimit(limit Limit) {
	s.SetFreeing() // a survivor would keep its whole slab
	s.addStripes()
	if s.quota.Load() == nil {
		s.quota.CompareAndSwap(nil, newQuota(s.Stripes()))
	}
	q := s.quota.Load()
	r := &rule{most: usage{min(cmp.Or(limit.Values, unlimited), unlimited), min(cmp.Or(limit.Bytes, unlimited), unlimited)}}
	for stripe := range q.bases {
		r.bases = r.bases.plus(s.baseOf(q, stripe))
	}
	q.rule.Store(r)
	q.values.revokeAll() // or it could be spent past a lower limit
	q.bytes.revokeAll()
	s.retireArenas() // an arena that is held may be about to count a value that it has not paid for
}

// newQuota returns one that admits everything.
func newQuota(stripes int) *quota {
	q := &quota{bases: make([]step.Pointer[usage], stripes)}
	q.values.credits, q.bytes.credits = make([]credit, stripes), make([]credit, stripes)
	q.rule.Store(&rule{most: usage{unlimited, unlimited}})
	return q
}

// baseOf returns the base of a stripe's arena. Its holder calls this before it first pays.
func (s *Store) baseOf(q *quota, stripe int) usage {
	if q.bases[stripe].Load() == nil {
		var base usage
		if a := (*s.stripes.Load())[stripe].Load(); a != nil {
			base = a.usageWith(0, 0)
		}
		q.bases[stripe].CompareAndSwap(nil, &base)
	}
	return *q.bases[stripe].Load()
}

// Limited reports whether SetLimit has been called.
func (s *Store) Limited() bool { return s.quota.Load() != nil }

// MostBytes returns the limit on bytes, which is huge if there is none.
func (s *Store) MostBytes() int64 {
	if q := s.quota.Load(); q != nil {
		return q.rule.Load().most.bytes
	}
	return unlimited
}

// bounds returns those of the two pools under a rule. A batch is at most 0.5% of the limit.
func (s *Store) bounds(r *rule) (values, bytes bound) {
	const batchValues, batchBytes = 64, 64 << 10
	inserted, erased, size := s.overflow.totals()
	room := r.most.minus(r.bases).minus(s.charge(inserted-erased, size))
	room.bytes -= s.overhead(r.most.bytes)
	return bound{room.values, min(r.most.values/batchesPerLimit, batchValues)}, bound{room.bytes, min(r.most.bytes/batchesPerLimit, batchBytes)}
}

const batchesPerLimit = max(200/(step.Shrink*step.Shrink*step.Shrink), 2)

// usageWith returns what the arena has counted in and not out, with some more values and bytes.
func (a *Arena) usageWith(values, bytes int64) usage {
	return a.store.charge(a.counts.inserted.Load()-a.counts.erased.Load()+values, a.counts.bytes.Load()+bytes)
}

func (a *Arena) hasAccount() bool { return a.annex != nil && a.annex.account.isOpen }

func (a *Arena) openAccount(q *quota) {
	a.needAnnex().account = account{isOpen: true, stripe: noStripe}
	stripes := *a.store.stripes.Load()
	for stripe := 0; stripe < len(stripes) && !a.temporary; stripe++ {
		if stripes[stripe].Load() == a {
			a.annex.account.stripe, a.annex.account.paid = stripe, a.store.baseOf(q, stripe)
		}
	}
}

// Admit pays for one more value of some size in a limited table, and reports whether there was room. If the caller
// then does not count that value, it must call Settle.
func (a *Arena) Admit(size int64) bool {
	q := a.store.quota.Load()
	if !a.hasAccount() {
		a.settle(q)
	}
	r := q.rule.Load()
	defer a.dropStaleCredit(q, r)
	values, bytes := a.store.bounds(r)
	stripe, price := a.annex.account.stripe, a.usageWith(1, size).minus(a.annex.account.paid)
	if !q.values.draw(stripe, price.values, values) {
		return false
	}
	if !q.bytes.draw(stripe, price.bytes, bytes) {
		q.values.giveBack(stripe, price.values, values)
		return false
	}
	a.annex.account.paid = a.annex.account.paid.plus(price)
	return true
}

// Settle makes what the arena has paid equal to what it has counted, if the table is limited. It follows an erase, and a
// draft that was not stored.
func (a *Arena) Settle() {
	if q := a.store.quota.Load(); q != nil {
		a.settle(q)
	}
}

func (a *Arena) settle(q *quota) {
	if !a.hasAccount() {
		a.openAccount(q)
	}
	r := q.rule.Load()
	values, bytes := a.store.bounds(r)
	refund := a.annex.account.paid.minus(a.usageWith(0, 0))
	q.values.giveBack(a.annex.account.stripe, refund.values, values)
	q.bytes.giveBack(a.annex.account.stripe, refund.bytes, bytes)
	a.annex.account.paid = a.annex.account.paid.minus(refund)
	a.dropStaleCredit(q, r)
}

// dropStaleCredit follows a payment under some rule. If that has been replaced, SetLimit may have revoked the arena's
// credit too early to get all of it.
func (a *Arena) dropStaleCredit(q *quota, r *rule) {
	if q.rule.Load() != r && a.annex.account.stripe != noStripe {
		q.values.revoke(a.annex.account.stripe)
		q.bytes.revoke(a.annex.account.stripe)
	}
}

// passOnCounts ends a temporary arena.
func (a *Arena) passOnCounts() {
	q := a.store.quota.Load()
	if q == nil {
		a.store.overflow.add(&a.counts)
		return
	}
	a.settle(q)
	q.overflow.add(&a.counts)
}

// footprint returns the bytes of the heap that a quota, which may be nil, takes.
func (q *quota) footprint() int64 {
	if q == nil {
		return 0
	}
	return node.HeapSizeOf[quota](1) + 2*node.HeapSizeOf[credit](len(q.bases))
}

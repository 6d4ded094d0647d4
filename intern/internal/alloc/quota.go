package alloc

// This file keeps a table within a limit.
//
// Each arena has a share of the table's quota: what its own counters say that it uses, and a little credit. An insert
// that its arena's share covers writes nothing shared. Any other first adds to the sum of all shares, then checks that
// the sum is within the limit, and takes its addition back if not. So the shares, and with them the values, never pass
// the limit. The credit of all arenas is at most 1% of it.
//
// A temporary arena has a share only while it is held. What such arenas have counted is added at each check.

import (
	"cmp"
	"math"

	"github.com/irintern/irintern/intern/internal/step"
)

// A Limit is the most values and bytes of the heap. Zero is no limit.
type Limit struct{ Values, Bytes int64 }

// An amount is some values, and the bytes of the heap that are charged for them.
type amount struct{ values, bytes int64 }

func (a amount) plus(b amount) amount  { return amount{a.values + b.values, a.bytes + b.bytes} }
func (a amount) minus(b amount) amount { return amount{a.values - b.values, a.bytes - b.bytes} }
func (a amount) orMore(b amount) amount {
	return amount{max(a.values, b.values), max(a.bytes, b.bytes)}
}
func (a amount) within(b amount) bool { return a.values <= b.values && a.bytes <= b.bytes }

// A quota belongs to a table that has had a limit.
type quota struct {
	rule  step.Pointer[rule]
	first []amount // by stripe, its arena's share until that is first settled

	_             [64]byte    // every insert reads what precedes, and few write what follows
	values, bytes step.Uint64 // the sum of all shares
}

// A rule is what follows from a Limit.
type rule struct {
	most  amount
	batch amount // the credit that an arena takes at once; it keeps at most twice that
}

// A share is the part of the quota that an arena may use without asking.
type share struct {
	amount
	rule *rule // that it was granted under; nil before the first
}

// A value is charged its size, a tenth more for the rounding by Go's allocator, and these bytes.
const (
	// valueBytes is for its places in a page and in the directory, and for the padding of its parts.
	valueBytes = 24
	// idBytes is for each id that the table has ever used. Places are freed in bulk, so a few scattered values can keep
	// those of many. This is about half of what an id can cost then.
	idBytes = 10

	// A weak table also has a cell of the runtime's, a size and a shortcut for each value.
	weakValueBytes = valueBytes + 20
	weakIDBytes    = idBytes + 6
)

// charge returns the amount for some values, whose sizes add up to so many bytes.
func (s *Store) charge(values, bytes int64) amount {
	each := int64(valueBytes)
	if s.weak {
		each = weakValueBytes
	}
	return amount{values, bytes + bytes/10 + values*each}
}

func (s *Store) chargeForIDs() int64 {
	if s.weak {
		return int64(s.IDLimit()) * weakIDBytes
	}
	return int64(s.IDLimit()) * idBytes
}

// SetLimit sets or changes the store's limit.
func (s *Store) SetLimit(limit Limit) {
	s.SetFreeing() // a survivor would keep its whole slab
	s.addStripes()
	const none = math.MaxInt64 / 2
	r := &rule{most: amount{min(cmp.Or(limit.Values, none), none), min(cmp.Or(limit.Bytes, none), none)}}
	batches := int64(2 * 100 * s.Stripes())
	r.batch = amount{r.most.values / batches, r.most.bytes / batches}
	if s.quota.Load() == nil {
		s.quota.CompareAndSwap(nil, s.newQuota(r))
	}
	s.quota.Load().rule.Store(r)
	s.retireArenas() // which settles each
}

// newQuota gives each arena the share that it uses now. Settling makes up for the calls that are still under way.
func (s *Store) newQuota(r *rule) *quota {
	stripes := *s.stripes.Load()
	q := &quota{first: make([]amount, len(stripes))}
	q.rule.Store(r)
	for i := range stripes {
		if a := stripes[i].Load(); a != nil {
			q.first[i] = a.uses(0, 0)
			q.add(q.first[i])
		}
	}
	return q
}

// Limited reports whether SetLimit has been called.
func (s *Store) Limited() bool { return s.quota.Load() != nil }

// MostBytes returns the limit on bytes, which is huge if there is none.
func (s *Store) MostBytes() int64 {
	if q := s.quota.Load(); q != nil {
		return q.rule.Load().most.bytes
	}
	return math.MaxInt64
}

func (q *quota) sum() amount { return amount{int64(q.values.Load()), int64(q.bytes.Load())} }

// add changes the sum of the shares, and returns it.
func (q *quota) add(change amount) amount {
	return amount{int64(q.values.Add(uint64(change.values))), int64(q.bytes.Add(uint64(change.bytes)))}
}

// allows reports whether a sum of the shares is within a rule.
func (s *Store) allows(r *rule, sum amount) bool {
	erased := s.overflow.erased.Load() // first, so that a race can only make the table seem fuller
	total := sum.plus(s.charge(int64(s.overflow.inserted.Load()-erased), int64(s.overflow.bytes.Load())))
	// The ids of a table that was once far above its limit must not take all its room.
	total.bytes += min(s.chargeForIDs(), r.most.bytes/4)
	return total.within(r.most)
}

// uses returns what the arena has counted in and not out, with some more values and bytes.
func (a *Arena) uses(values, bytes int64) amount {
	return a.store.charge(a.counts.inserted.Load()-a.counts.erased.Load()+values, a.counts.bytes.Load()+bytes)
}

// Admit reports whether a limited table has room for one more value of some size. If the caller then does not count
// that value, it must call Settle.
func (a *Arena) Admit(size int64) bool {
	q := a.store.quota.Load()
	if a.share.rule != q.rule.Load() {
		a.settle(q)
	}
	needed := a.uses(1, size)
	return needed.within(a.share.amount) || a.raiseShare(q, needed.plus(a.share.rule.batch)) || a.raiseShare(q, needed)
}

// raiseShare makes the arena's share at least some amount, and reports whether the limit allows that.
func (a *Arena) raiseShare(q *quota, wanted amount) bool {
	rise := wanted.orMore(a.share.amount).minus(a.share.amount)
	if !a.store.allows(a.share.rule, q.sum().plus(rise)) { // so that the refusals of a full table write nothing
		return false
	}
	if !a.store.allows(a.share.rule, q.add(rise)) {
		q.add(amount{}.minus(rise))
		return false
	}
	a.share.amount = a.share.plus(rise)
	return true
}

// Settle gives back the credit that the arena should not keep, after an erase or a draft that was not stored.
func (a *Arena) Settle() {
	if q := a.store.quota.Load(); q != nil {
		a.settle(q)
	}
}

func (a *Arena) settle(q *quota) {
	if a.temporary {
		a.share.rule = q.rule.Load()
		return // it gives back all when it retires
	}
	if a.share.rule == nil {
		a.share.amount = q.first[a.stripe()]
	}
	r, used := q.rule.Load(), a.uses(0, 0)
	settled := used
	// Credit from another rule may be too much for this one. And a table that is past its limit must not refill.
	if a.share.rule == r && a.store.allows(r, q.sum()) {
		settled.values += creditToKeep(a.share.values-used.values, r.batch.values)
		settled.bytes += creditToKeep(a.share.bytes-used.bytes, r.batch.bytes)
	}
	if settled != a.share.amount {
		q.add(settled.minus(a.share.amount))
	}
	a.share = share{settled, r}
}

func creditToKeep(credit, batch int64) int64 {
	if credit > 2*batch {
		return batch
	}
	return max(credit, 0)
}

// stripe returns the place of an arena that is not temporary.
func (a *Arena) stripe() int {
	stripes := *a.store.stripes.Load()
	for i := range stripes {
		if stripes[i].Load() == a {
			return i
		}
	}
	panic("intern: an arena is in no stripe")
}

// giveBackShare ends a temporary arena, whose counts have passed to the store.
func (a *Arena) giveBackShare() {
	if a.share.amount != (amount{}) {
		a.store.quota.Load().add(amount{}.minus(a.share.amount))
	}
}

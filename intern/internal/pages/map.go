package pages

import (
	"math/bits"

	"github.com/puzpuzpuz/xsync/v3"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Map is all the pages of one table. At any moment each hash has exactly one current page, which Find
// returns. The zero Map has no page yet.
type Map struct {
	cache    step.Pointer[cache]
	root     step.Pointer[root]
	reserved step.Uint32 // the number of values that the pages keep room for
}

// A root is the table's only page until that is split, since an empty xsync map takes 3 KB. From then on
// it is the xsync map, for good.
type root struct {
	only   *Page
	byName *xsync.MapOf[name, listing]
}

// A name is the low bits that the hashes of a page share, below a one that tells how many they are. That
// number is the page's depth. The only page has the depth zero, and so the name 1.
type name uint32

// maxDepth keeps names below the marker of a hash.
const maxDepth = 23

func nameOf(h hashing.Hash, depth int) name { return name(h)&(1<<depth-1) | 1<<depth }

func (n name) depth() int { return bits.Len32(uint32(n)) - 1 }

// prefix returns the least hash that has the name.
func (n name) prefix() hashing.Hash { return hashing.Hash(n) - 1<<n.depth() }

// half returns the name of the first or the second half of a page.
func (n name) half(which uint32) name { return n + name(1+which)<<n.depth() }

// halfOf returns which half of a page of some depth has h.
func halfOf(h hashing.Hash, depth int) uint32 { return uint32(h) >> (depth & 31) & 1 }

// A listing is what the xsync map holds under a name: a page, or else a mark that the page was split.
// Names are never deleted, so a page that was replaced cannot be listed again by a slow goroutine.
type listing struct {
	page *Page
	// halves are the two pages of a split, for as long as they may not be listed under their own names.
	// A half whose name is not in the map is current.
	halves *[2]*Page
}

// pages yields the page or the halves of a new listing.
func (l listing) pages(yield func(*Page) bool) {
	if l.page != nil {
		yield(l.page)
	} else if yield(l.halves[0]) {
		yield(l.halves[1])
	}
}

// spreadName is the xsync map's hasher. xsync takes a tag and a bucket from the low bits of the result.
func spreadName(n name, _ uint64) uint64 { return uint64(n) * 0x9e3779b97f4a7c15 >> 24 }

// Find returns a page that was h's current one at some moment during the call, or nil if there is no
// page yet. It takes no lock.
func (m *Map) Find(h hashing.Hash) *Page {
	cached := m.Cached(h)
	if m.IsCurrent(cached) {
		return cached
	}
	r := m.root.Load()
	if r == nil {
		return nil
	}
	page := r.only
	if page == nil {
		page = r.find(h, cached)
	}
	if page != cached {
		m.cache.Load().note(h, page)
	}
	return page
}

// IsCurrent asks the xsync map about a page that has been current at some time, or is nil. It takes no lock.
func (m *Map) IsCurrent(page *Page) bool {
	if page == nil {
		return false
	}
	r := m.root.Load()
	if r.only != nil {
		return r.only == page
	}
	if step.Torture {
		step.MapLoad(uint32(page.name))
	}
	l, listed := r.byName.Load(page.name)
	if !listed {
		return true // it is a new half, and whoever replaced it would have listed its name
	}
	return l.page == page
}

// find asks the xsync map. It starts at the depth of a page that h has had, if it knows one.
func (r *root) find(h hashing.Hash, earlier *Page) *Page {
	depth := 1
	if earlier != nil {
		depth = max(earlier.name.depth(), 1)
	}
	var half *Page // h's half of the split at the depth before
	for {
		n := nameOf(h, depth)
		step.MapLoad(uint32(n))
		l, listed := r.byName.Load(n)
		switch {
		case l.page != nil:
			return l.page
		case listed:
			half = nil
			if l.halves != nil {
				half = l.halves[halfOf(h, depth)]
			}
			depth++
		case half != nil:
			return half
		default:
			depth-- // the earlier page is a half that is not listed yet
		}
	}
}

// install makes some successors current in place of a frozen page, unless another goroutine's already
// are. It reports whether they became so. This is the only code that enters an xsync lock.
func (m *Map) install(old *Page, next listing) bool {
	r := m.root.Load()
	if old.name == 1 {
		return r.only == old && m.root.CompareAndSwap(r, newRoot(next))
	}
	won := false
	step.MapStore(uint32(old.name))
	r.byName.Compute(old.name, func(now listing, listed bool) (_ listing, remove bool) {
		won = now.page == old || !listed
		if won {
			return next, false
		}
		return now, false
	})
	if won && next.halves != nil {
		r.listHalves(next.halves)
		step.MapStore(uint32(old.name))
		r.byName.Store(old.name, listing{}) // or the mark would keep the halves after they are replaced
	}
	return won
}

func newRoot(first listing) *root {
	if first.page != nil {
		return &root{only: first.page}
	}
	step.Note(step.MapMade)
	r := &root{byName: xsync.NewMapOfWithHasher[name, listing](spreadName)}
	r.byName.Store(1, listing{}) // the only page was split, too
	r.listHalves(first.halves)
	return r
}

// listHalves lists each half under its own name, unless its successor is there already.
func (r *root) listHalves(halves *[2]*Page) {
	for _, half := range halves {
		step.MapStore(uint32(half.name))
		r.byName.LoadOrStore(half.name, listing{page: half})
	}
}

package intern

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/puzpuzpuz/xsync/v3"
)

// A record is the table of record: it alone decides which node stands for a
// key. It maps a hash to an id, in xsync maps whose entries hold no pointer.
//
// An empty xsync map costs 3 KB, so a record starts with none, then has one,
// and is sharded only once it is big enough to pay for it.
type record struct {
	shards atomic.Pointer[shards]
	crowds atomic.Pointer[crowdMap]
	mu     sync.Mutex // held while shards is replaced
}

type (
	shardMap = xsync.MapOf[uint32, uint32]
	crowdMap = xsync.MapOf[uint32, *crowd]
)

type shards struct {
	maps    []*shardMap
	retired atomic.Bool // the maps are being copied, and must not change
}

// A crowd is the immutable list of the nodes that share a hash. It changes only
// under the bucket lock of that hash in its shard.
type crowd struct{ nodes []*header }

// What a shard holds for a hash, other than an id.
const (
	absent  = 0
	crowded = 1<<32 - 1
)

// spread is the maps' hasher. xsync takes a tag and a bucket from the low bits,
// which must not be the ones that chose the shard.
func spread(h uint32, _ uint64) uint64 { return uint64(h) * 0x9e3779b97f4a7c15 >> 24 }

// pick returns the shard of h among n. Shares fall from the first shard to the
// last by a factor of two, so that shards double one after another, not all at
// once, and memory per value is the same at every size.
func pick(h uint32, n int) int {
	u := uint64(h >> 12)
	return int((2*u + u*u>>20) * uint64(n) / (3 << 20))
}

// load returns the id under h, absent or crowded, without locking. Retired maps
// are safe to read: they hold the state at a moment during this call.
func (r *record) load(h uint32) uint32 {
	s := r.shards.Load()
	if s == nil {
		return absent
	}
	id, _ := s.maps[pick(h, len(s.maps))].Load(h)
	return id
}

// crowd returns the nodes under a hash that load found crowded. It is nil if
// they have all gone since.
func (r *record) crowd(h uint32) *crowd {
	c, _ := r.crowds.Load().Load(h)
	return c
}

// setCrowd is called from an update of h, and returns what that must store.
// A crowd stays one until it is empty: a reader could not otherwise tell a crowd
// that has gone from one that is about to become an id.
func (r *record) setCrowd(h uint32, nodes []*header) uint32 {
	if r.crowds.Load() == nil {
		r.crowds.CompareAndSwap(nil, xsync.NewMapOfWithHasher[uint32, *crowd](spread))
	}
	if len(nodes) == 0 {
		r.crowds.Load().Delete(h)
		return absent
	}
	r.crowds.Load().Store(h, &crowd{nodes})
	return crowded
}

// update replaces what is under h by change's result, holding its bucket lock.
// xsync would keep that lock if change panicked, so change is never a caller's.
func (r *record) update(h uint32, change func(id uint32) uint32) {
	for {
		done := false
		if s := r.shards.Load(); s != nil {
			s.maps[pick(h, len(s.maps))].Compute(h, func(id uint32, _ bool) (uint32, bool) {
				if done = !s.retired.Load(); done {
					id = change(id)
				}
				return id, id == absent
			})
		}
		if done {
			return
		}
		r.fit(0, 0) // makes the first map, or waits for the new ones
	}
}

// valuesPerShard is how full the shards are when they are made.
const valuesPerShard = 64 / shrink

// shardsFor returns the number of shards that suits so many values.
func shardsFor(values int) int {
	n := min(max(4*runtime.GOMAXPROCS(0), 32/shrink), 1024)
	if values < n*valuesPerShard {
		return 1
	}
	return n
}

// unsharded reports whether the record may still need fit as it grows.
func (r *record) unsharded() bool {
	s := r.shards.Load()
	return s == nil || len(s.maps) == 1
}

// fit gives the record the shards that suit so many values, and, if room is
// positive, room for that many without growing.
func (r *record) fit(values, room int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	old, n := r.shards.Load(), shardsFor(values)
	if old != nil && room == 0 && (n == 1 || len(old.maps) > 1) {
		return
	}
	s := &shards{maps: make([]*shardMap, n)}
	for i := range s.maps {
		s.maps[i] = xsync.NewMapOfWithHasher[uint32, uint32](spread, xsync.WithPresize(share(room, i, n)))
	}
	if old != nil {
		// An update that saw retired unset holds a bucket lock, which Range
		// waits for; so the copy has every change that was let through.
		old.retired.Store(true)
		for _, m := range old.maps {
			for h, id := range m.Range {
				window()
				s.maps[pick(h, n)].Store(h, id)
			}
		}
	}
	r.shards.Store(s)
}

// share returns how many of so many values pick sends to shard i of n.
func share(values, i, n int) int {
	start := func(i int) float64 { return math.Sqrt(1 + 3*float64(i)/float64(n)) }
	return int(float64(values) * (start(i+1) - start(i)))
}

//go:build torture && !lifesize

package explore

// These tests expire values that hold others. A Case has one table and no children, so they use the scheduler
// themselves.

import (
	"cmp"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/intern"
	"github.com/irintern/irintern/intern/schedule"
)

// A race prepares some tables. It returns what its goroutines do, and a check of what they have left.
type race func() (goroutines []func(), check func() error)

func tryEveryScheduleOf(t *testing.T, r race) {
	schedule.Every(*preemptions, func(turns schedule.Schedule) (schedule.Schedule, bool) {
		total++
		s := schedule.New(schedule.Options{Hash: Hashes{Seed: 1}.of, Processors: 1, MaxSteps: maxSteps})
		defer s.Close()
		goroutines, check := r()
		taken, err := s.Run(turns.Follow(), goroutines...)
		if err := cmp.Or(err, check()); err != nil {
			t.Fatalf("after %d schedules: %v, with the turns %v", total, err, taken)
		}
		return taken, true
	})
}

var errOrphan = errors.New("a live value holds one that has expired")

// idleTree returns a table with an idle tree of three levels, whose leaf is a text in another table.
func idleTree() (parent func(child *branch) *branch, trees *intern.Table[branch], texts *intern.Strings, root *branch) {
	trees, texts = intern.NewTable[branch](), intern.NewStrings()
	leaf := texts.Intern(text(0))
	parent = func(child *branch) *branch {
		height := 0
		if child != nil {
			height = child.height + 1
		}
		return trees.Intern(uint64(height), func(b *branch) bool { return b.child == child }, func(b *branch, _ *intern.Arena) {
			b.child, b.height = child, height
			if child == nil {
				b.leaf = leaf
			}
		})
	}
	root = parent(parent(parent(nil)))
	trees.Expire()
	texts.Expire()
	return parent, trees, texts, root
}

type branch struct {
	intern.Node
	child  *branch
	leaf   intern.String
	height int
}

// whole reports whether a branch is erased, or has all that it holds.
func (b *branch) whole() bool {
	for part := b; part != nil && !b.Erased(); part = part.child {
		if part.Erased() || part.leaf.Erased() {
			return false
		}
	}
	return true
}

func TestEveryScheduleOfAHitOnAnExpiringTree(t *testing.T) {
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		_, trees, texts, root := idleTree()
		hit := func() { trees.Lookup(uint64(root.height), func(b *branch) bool { return b == root }) }
		return []func(){func() { trees.Expire() }, hit}, func() error {
			texts.Expire()
			texts.Expire()
			if !root.whole() {
				return errOrphan
			}
			return trees.Insides().Audit()
		}
	})
}

func TestEveryScheduleOfANewParentOfAnExpiringTree(t *testing.T) {
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		parent, trees, _, root := idleTree()
		var top *branch
		inTime := false
		insert := func() {
			top = parent(root)
			inTime = !root.Erased()
		}
		return []func(){func() { trees.Expire() }, insert}, func() error {
			if inTime && !top.whole() {
				return errOrphan
			}
			return trees.Insides().Audit()
		}
	})
}

// A link is one of a ring.
type link struct {
	intern.Node
	key  int
	next atomic.Pointer[link]
}

// idleRing returns a table with an idle ring of two.
func idleRing() (table *intern.Table[link], get func(key int) *link, ring [2]*link) {
	table = intern.NewTable[link]()
	get = func(key int) *link {
		return table.Intern(uint64(key), func(l *link) bool { return l.key == key }, func(l *link, _ *intern.Arena) { l.key = key })
	}
	ring = [2]*link{get(0), get(1)}
	ring[0].next.Store(ring[1])
	ring[1].next.Store(ring[0])
	table.Expire()
	return table, get, ring
}

func TestEveryScheduleOfAHitOnAnExpiringRing(t *testing.T) {
	for key := range 2 {
		tryEveryScheduleOf(t, func() ([]func(), func() error) {
			table, get, ring := idleRing()
			var hit *link
			expired := 0
			return []func(){func() { expired = table.Expire() }, func() { hit = get(key) }}, func() error {
				stays := hit == ring[key]
				if ring[0].Erased() == stays || ring[1].Erased() == stays || hit.Erased() || (expired == 0) != stays {
					return errOrphan
				}
				return table.Insides().Audit()
			}
		})
	}
}

func TestEveryScheduleOfAnEraseInAnExpiringRing(t *testing.T) {
	for _, otherIsUsed := range []bool{false, true} {
		tryEveryScheduleOf(t, func() ([]func(), func() error) {
			table, _, ring := idleRing()
			expired, erased := 0, 0
			erase := func() {
				if table.Erase(ring[0]) {
					erased++
				}
			}
			goroutines := []func(){func() { expired = table.Expire() }, erase}
			if otherIsUsed {
				goroutines = append(goroutines, func() { table.Lookup(1, func(l *link) bool { return l.key == 1 }) })
			}
			return goroutines, func() error {
				if gone := int(table.Stats().Erased); !ring[0].Erased() || gone != expired+erased || gone > 1 != ring[1].Erased() {
					return errors.New("a value was not erased exactly once")
				}
				return table.Insides().Audit()
			}
		})
	}
}

// Each order is that of the Expires in three periods: h for the holders' table, and c for the children's. The writer
// may begin at any step of them.
func TestEveryScheduleOfExpiryAcrossTables(t *testing.T) {
	for _, order := range []string{"hchchc", "chchch", "hcchhc", "chhcch"} {
		tryEveryScheduleOf(t, func() ([]func(), func() error) {
			texts, lists := intern.NewStrings(), intern.NewSlices[intern.String]()
			var child intern.String
			var holder intern.Slice[intern.String]
			inTime, orphaned := false, false
			expire := func() {
				for _, table := range order {
					if table == 'h' {
						lists.Expire()
					} else {
						texts.Expire()
					}
					orphaned = orphaned || inTime && child.Erased() && !holder.Erased()
				}
			}
			write := func() {
				child = texts.Intern(text(0))
				holder = lists.Intern([]intern.String{child})
				inTime = !child.Erased()
			}
			return []func(){expire, write}, func() error {
				if orphaned {
					return errOrphan
				}
				return cmp.Or(texts.Insides().Audit(), lists.Insides().Audit())
			}
		})
	}
}

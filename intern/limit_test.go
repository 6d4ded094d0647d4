package intern

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/step"
)

// try returns the handle of a key, or nil if Intern panics with ErrFull.
func (s subject) try(key int) anyHandle {
	defer func() {
		if r := recover(); r != nil && r != ErrFull {
			panic(r)
		}
	}()
	return s.intern(key)
}

// fill interns the keys from one on until one is refused, and returns their handles.
func (s subject) fill(first int) (handles []anyHandle) {
	for h := s.try(first); h != nil; h = s.try(first + len(handles)) {
		handles = append(handles, h)
	}
	return handles
}

func TestAFullTableRefusesOnlyNewKeys(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		s.SetLimit(Limit{Values: 100})
		handles := s.fill(0)
		check(t, "values", len(handles), 100)
		check(t, "a key that is there", s.try(7), handles[7])
		check(t, "the refused key is found", s.lookup(100), false)
		check(t, "Len", s.Len(), 100)

		s.erase(handles[0])
		check(t, "room after an erase", len(s.fill(1000)), 1)
		s.Expire()
		s.intern(7)
		s.Expire()
		check(t, "room after an expiry", len(s.fill(2000)), 99)
	})
}

func TestALimitCanBeSetAndChangedInUse(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		n := many(4000)
		var handles []anyHandle
		for k := range n {
			handles = append(handles, s.intern(k))
		}
		s.SetLimit(Limit{Values: n + 10})
		check(t, "room under the first limit", len(s.fill(n)), 10)

		s.SetLimit(Limit{Values: n / 2})
		for _, h := range handles[:n/2+10] {
			check(t, "a key past the limit", s.try(-1), nil)
			s.erase(h)
		}
		s.erase(handles[n-1])
		check(t, "room under a lower limit", len(s.fill(2*n)), 1)

		s.SetLimit(Limit{})
		for k := range n {
			s.intern(3*n + k)
		}
		s.SetLimit(Limit{Values: 2 * n})
		check(t, "room under a new limit", len(s.fill(5*n)), 2*n-n-n/2)
	})
}

func TestTheCollectorMakesRoomInAWeakTable(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		s.SetLimit(Limit{Values: 50})
		s.SetWeak()
		held := s.fill(0)[3]
		eventually(t, "one value is left", func() bool { return s.Len() == 1 })
		check(t, "room", len(s.fill(100)), 49)
		runtime.KeepAlive(held)
	})
}

func TestManyWritersStayWithinALimit(t *testing.T) {
	eachSubject(t, func(t *testing.T, s subject) {
		const writers = 16
		n := many(4000)
		s.SetLimit(Limit{Values: n})
		parallel(writers, func(w int) { s.fill(w * 2 * n) })
		if s.Len() > n || s.Len() < n*99/100 && !step.Tiny { // batches are large in that build
			t.Errorf("a table with the limit %d is full with %d values", n, s.Len())
		}
		s.fill(writers * 2 * n)
		check(t, "values, once no writer is under way", s.Len(), n)
	})
}

// Each build holds an arena, so the inner ones get temporary arenas.
func TestNestedBuildsStayWithinALimit(t *testing.T) {
	depth := 8*runtime.GOMAXPROCS(0) + 20
	table, cleanups := NewTable[item](), 0
	table.SetCleanup(func(*item) { cleanups++ })
	table.SetLimit(Limit{Values: depth - 5})
	var nest func(k int)
	nest = func(k int) {
		_, _, _ = table.TryIntern(uint64(k), is(k), func(n *item, _ *Arena) error {
			n.key = k
			if k%depth < depth-1 {
				nest(k + 1)
			}
			return nil
		})
	}
	for round := range 3 {
		cleanups = 0
		nest(round * depth)
		check(t, "values", table.Len(), depth-5)
		check(t, "refused builds that were cleaned up", cleanups, 5)
		table.EraseFunc(func(*item) bool { return true })
	}
}

// A build holds its arena, so the calls inside it use another.
func TestTheCreditOfAHeldArenaIsRevoked(t *testing.T) {
	table := NewTable[item]()
	table.SetLimit(Limit{Values: 100_000})
	put(table, 0)
	stored := 0
	_, _, err := table.TryIntern(1, is(1), func(*item, *Arena) error {
		table.SetLimit(Limit{Values: 50})
		for k := 2; k < 100; k++ {
			stored += btoi(panicOf(func() { put(table, k) }) == "")
		}
		return nil
	})
	check(t, "values stored inside the build", stored, 49)
	check(t, "the outer key", err, ErrFull)
	table.Erase(get(table, 2))
	check(t, "room that another arena has made", panicOf(func() { put(table, 1, func(*item, *Arena) { put(table, 1) }) }), "")
}

func TestAKeyThatFillsTheTableDuringItsOwnBuildHits(t *testing.T) {
	table := NewTable[item]()
	table.SetLimit(Limit{Values: 1})
	var inner *item
	outer := put(table, 1, func(*item, *Arena) { inner = put(table, 1) })
	check(t, "the node", outer, inner)
}

func TestTryInternReportsWhatItDid(t *testing.T) {
	texts, lists, numbers, cells := NewStrings(), NewSlices[int](), NewValues[int](), NewRecords[cell, *cell]()
	for _, table := range []lifetimes{texts, lists, numbers, cells} {
		table.SetLimit(Limit{Values: 1})
	}
	for name, try := range map[string]func(k int) string{
		"Strings": func(k int) string { return fmt.Sprint(texts.TryInternBytes([]byte(strconv.Itoa(k)))) },
		"Values":  func(k int) string { return fmt.Sprint(numbers.TryIntern(k)) },
		"Slices": func(k int) string {
			return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint(lists.TryIntern([]int{k})))
		},
	} {
		check(t, name+", new", try(1), "1 true <nil>")
		check(t, name+", again", try(1), "1 false <nil>")
		check(t, name+", full", strings.HasSuffix(try(2), "false "+ErrFull.Error()), true)
	}
	stored, err := cells.AppendInterned(nil, []RecordKey[*cell]{{Data: []byte("a")}, {Data: []byte("b")}}, accept)
	check(t, "a batch of records stops", len(stored) == 1 && errors.Is(err, ErrFull), true)
	check(t, "a batch of strings panics", panicOf(func() { texts.AppendInterned(nil, []string{"1", "2"}) }), ErrFull.Error())
	check(t, "a negative limit", strings.Contains(panicOf(func() { texts.SetLimit(Limit{Bytes: -1}) }), "negative"), true)
}

func TestATableThatWasFarLargerCanUseALowerLimit(t *testing.T) {
	needsTime(t)
	const limit = 2 << 20
	base, table := heapBytes(), NewStrings()
	table.SetFreeing()
	for k := range 250_000 {
		table.Intern(key(k))
	}
	table.EraseFunc(func(String) bool { return true })
	table.SetLimit(Limit{Bytes: limit})
	for k, err := 0, error(nil); err == nil; k++ {
		_, _, err = table.TryIntern(key(k))
	}
	if heap := heapBytes() - base; heap > limit*5/4 || heap < limit*3/4 {
		t.Errorf("the limit %d holds %d", limit, heap)
	}
	runtime.KeepAlive(table)
}

// Each round floods the table with keys of another length, and leaves a few scattered survivors.
func TestALimitOnBytesBoundsTheHeap(t *testing.T) {
	needsTime(t)
	for _, limit := range []int64{256 << 10, 4 << 20} {
		for _, weak := range []bool{false, true} {
			held := make([]String, 0, limit/32)
			base, table := heapBytes(), NewStrings()
			if weak {
				table.SetWeak()
			}
			table.SetLimit(Limit{Bytes: limit})
			next := 0
			for _, length := range []int{7, 1000, 25, 100, 7, 5000, 16, 300} {
				for {
					next++
					s, _, err := table.TryIntern(fmt.Sprintf("%0*d", length, next))
					if err != nil {
						break
					}
					held = append(held, s)
				}
				if heap := heapBytes() - base; heap > limit*5/4 || heap < limit*3/4 {
					t.Errorf("weak %t, keys of %d bytes: the limit %d holds %d", weak, length, limit, heap)
				}
				survivors := held[:0]
				for i, s := range held {
					if i%8 == 0 {
						survivors = append(survivors, s)
					} else {
						table.Erase(s)
					}
				}
				clear(held[len(survivors):])
				held = survivors
			}
			runtime.KeepAlive(table)
		}
	}
}

package intern

// The front and the page cache serve the hits that they should, and no answer depends on them.

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
)

func TestNoAnswerDependsOnTheCaches(t *testing.T) {
	const workers = 4
	texts, n := NewStrings(), many(4000)
	cells, leaves := filledRecords()
	var drops atomic.Int64
	parallel(workers, func(w int) { // each has keys of its own, so it knows every answer
		type handles struct {
			text String
			cell *cell
		}
		random, model := rand.New(rand.NewPCG(1, uint64(w))), map[int]handles{}
		for range 5 * n {
			k := random.IntN(n/workers)*workers + w
			want, present := model[k]
			var got handles
			switch dice := random.IntN(100); {
			case dice == 0:
				texts.engine.DropCaches()
				cells.engine.DropCaches()
				drops.Add(1)
				continue
			case dice < 60:
				got = handles{texts.Intern(variedText(k)), cons(cells, variedText(k), leaves[:k%3]...)}
				if !present {
					want = got
					model[k] = got
				}
			case dice < 80:
				got.text, _ = texts.Lookup(variedText(k))
				got.cell, _ = cells.Lookup(leaves[:k%3], []byte(variedText(k)))
			default:
				if texts.EraseKey(variedText(k)) && cells.Erase(want.cell) {
					got = want
				}
				delete(model, k)
			}
			if got != want || got.cell != nil && (got.text.Erased() != got.cell.Erased() || got.text.String() != variedText(k)) {
				t.Errorf("key %d gave %v, want %v", k, got, want)
				return
			}
		}
	})
	check(t, "some drops", drops.Load() > 0, true)
}

// Texts are compared as words, in ways that depend on their length.
func TestAWrongTextInTheFrontIsCaughtAtEveryByte(t *testing.T) {
	for length := 1; length <= 140; length++ {
		for at := range length {
			table, text := NewStrings(), make([]byte, length)
			zeros := table.InternBytes(text)
			text[at] = 0x80
			for _, other := range []string{string(text), string(make([]byte, at))} {
				table.engine.Front().Add(textHint(other, false), zeros.n)
				check(t, "the text", table.Intern(other).String(), other)
			}
		}
	}
}

func TestAWrongRecordInTheFrontIsCaughtAtEveryByte(t *testing.T) {
	for length := 1; length <= 140; length++ {
		for at := range length {
			table, data := NewRecords[cell, *cell](), make([]byte, length)
			zeros := cons(table, string(data))
			data[at] = 0x80
			table.engine.Front().Add(recordHint(nil, data), node.HeaderOf(zeros))
			check(t, "the data", cons(table, string(data)).Data(), string(data))
		}
	}
}

// inFront reports whether anything in an engine's fronts points to n.
func inFront(e *engine.Engine, n *node.Header) bool {
	return slices.Contains(append(memoryOf(e.Front()), memoryOf(e.HugeFront())...), n.Address())
}

// A hit spells out its key's hash and hint, and an insert and an erase compute them again. They must agree,
// or the key would never be served by the caches, or would stay in the front after it is erased.
func TestEveryTextIsServedByTheCaches(t *testing.T) {
	for length := range 140 {
		table, text := NewStrings(), strings.Repeat("abcdefg", 20)[:length]
		s := table.Intern(text)
		check(t, "guess", table.engine.Guess(textHash(text)), s.n)
		check(t, "in the front before a hit", inFront(&table.engine, s.n), false)
		table.Intern(text)
		check(t, "in the front", table.engine.Front().First(textHint(text, false)), s.n)
		table.Erase(s)
		check(t, "in the front after the erase", inFront(&table.engine, s.n), false)
	}
}

func TestEveryRecordIsServedByTheCaches(t *testing.T) {
	_, leaves := filledRecords()
	text := strings.Repeat("abcdefg", hugeData)
	for _, children := range []int{0, 1, 2, 3, 4, 5} {
		for _, length := range []int{0, 3, 8, 11, 16, 21, 24, 32, 40, 65, 128, 129, hugeData + 1} {
			table, data := NewRecords[cell, *cell](), []byte(text[:length])
			c := cons(table, text[:length], leaves[:children]...)
			if length <= hugeData {
				check(t, "Peek by the page cache", table.Peek(leaves[:children], data), c)
				check(t, "Peek by the front", table.Peek(leaves[:children], data), c)
				check(t, "PeekString finds it", table.PeekString(text[:length]) == c, children == 0)
			}
			check(t, "hit", cons(table, text[:length], leaves[:children]...), c)
			check(t, "in the front", inFront(&table.engine, node.HeaderOf(c)), true)
			table.Erase(c)
			check(t, "in the front after the erase", inFront(&table.engine, node.HeaderOf(c)), false)
		}
	}
}

func TestTheCachesServeNearlyEveryHit(t *testing.T) {
	needsVolume(t)
	table := NewStrings()
	for _, n := range []int{1000, 50_000} {
		for range 2 {
			for i := range n {
				table.Intern(key(i))
			}
		}
		served := 0
		for i := range n {
			h := textHash(key(i))
			if front := table.engine.Front(); front == nil {
				served += btoi(table.engine.Guess(h).HoldsText(key(i)))
			} else {
				hint := textHint(key(i), front.Whole)
				served += btoi(front.First(hint).HoldsText(key(i)) || front.Second(hint).HoldsText(key(i)))
			}
		}
		check(t, "has a front", table.engine.Front() != nil, n == 1000)
		if served < n*93/100 {
			t.Errorf("%d of %d values are served", served, n)
		}
	}
}

func TestAGlanceServesMostHitsOnATableWithNoFront(t *testing.T) {
	needsVolume(t)
	const n = 50_000
	table, served := NewStrings(), 0
	table.Intern(key(0))
	check(t, "a glance beside a front", table.engine.Glance(textHash(key(0))), nil)
	for i := range n {
		table.Intern(key(i))
	}
	for i := range n {
		h := textHash(key(i))
		if glanced := table.engine.Glance(h); glanced != nil {
			check(t, "a glance is the guess", glanced, table.engine.Guess(h))
			served += btoi(glanced.HoldsText(key(i)))
		}
	}
	check(t, "most are served", served > n*85/100, true)
}

func TestTextsThatDifferOnlyInOnePlaceAllEnterTheFront(t *testing.T) {
	needsVolume(t)
	const length, texts = 200, 500
	for at := 0; at+8 <= length; at += 6 {
		table := NewStrings()
		text := func(i int) string { return fmt.Sprintf("%*s%08d%*s", at, "", i, length-at-8, "") }
		for range 3 {
			for i := range texts {
				table.Intern(text(i))
			}
		}
		front, served := table.engine.Front(), 0
		for i := range texts {
			hint := textHint(text(i), front.Whole)
			served += btoi(front.First(hint).HoldsText(text(i)) || front.Second(hint).HoldsText(text(i)))
		}
		if served < texts*9/10 {
			t.Errorf("%d of %d texts that differ at %d are served", served, texts, at)
		}
		check(t, "hints cover whole texts", front.Whole, at+8 > 34 && at+5 < length-32)
		table.EraseFunc(func(String) bool { return true })
		for i := range texts {
			check(t, "in the front after the erase", front.First(textHint(text(i), front.Whole)) != nil && table.engine.Front() == front, false)
		}
	}
}

func TestRefsFindOnlyWhatTheirPointersFind(t *testing.T) {
	_, leaves := filledRecords()
	table := NewRecords[cell, *cell]() // with one value, which a peek cannot miss
	parent := cons(table, "", leaves[0], leaves[1])
	type other cell
	peek := func(first any) *cell { return table.PeekRefs([]Ref{RefOf(first), RefOf(leaves[1])}, nil) }
	check(t, "the pointer", peek(leaves[0]), parent)
	check(t, "the pointer as another type", peek((*other)(leaves[0])), parent)
	for _, wrong := range []any{nil, (*cell)(nil), leaves[2], &leaves[0], [2]*cell{leaves[0]}, "text", node.HeaderOf(leaves[0]).Address()} {
		check(t, fmt.Sprintf("a %T", wrong), peek(wrong), nil)
	}
}

func TestATableThatHasBeenLargeGetsItsFrontBack(t *testing.T) {
	needsTime(t)
	table := NewStrings()
	for i := range 1 << 19 {
		table.Intern(key(i))
	}
	table.EraseFunc(func(s String) bool { return s.ID() > 100 })
	if words := len(memoryOf(table.engine.Front())); words < 100 || words > 4096 {
		t.Errorf("the front of 100 values takes %d words", words)
	}
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

func TestRacingHitsLeaveNoErasedNodeInTheFront(t *testing.T) {
	table := NewTable[item]()
	table.Reserve(200) // so that the front is never replaced
	empty := memoryOf(table.engine.Front())
	parallel(4, func(w int) {
		for i := range many(20_000) {
			if v := put(table, i%8); w%2 == 0 {
				table.Erase(v)
			}
		}
	})
	table.EraseFunc(func(*item) bool { return true })
	check(t, "the front is empty", slices.Equal(memoryOf(table.engine.Front()), empty), true)
}

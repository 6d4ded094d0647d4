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
	"github.com/irintern/irintern/intern/internal/hashing"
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

// plant puts a node where a hit with some hint will find it, whatever the node's own hint is.
func plant(e *engine.Engine, h hashing.Hint, n *node.Header) {
	type firstWay struct {
		tags uint64
		node *node.Header
	}
	b := e.Front().Bucket(h)
	*node.Start[firstWay](b) = firstWay{uint64(h), n}
	if b.Get(h) != n {
		panic("a bucket no longer starts with its tags and its first node")
	}
}

// Texts are compared as words, in ways that depend on their length.
func TestAWrongTextInTheFrontIsCaughtAtEveryByte(t *testing.T) {
	for length := 1; length <= 140; length++ {
		for at := range length {
			table, text := NewStrings(), make([]byte, length)
			zeros := table.InternBytes(text)
			text[at] = 0x80
			for _, other := range []string{string(text), string(make([]byte, at))} {
				plant(&table.engine, textHint(other, false), zeros.n)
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
			plant(&table.engine, recordHint(nil, data, false), node.HeaderOf(zeros))
			check(t, "the data", cons(table, string(data)).Data(), string(data))
		}
	}
}

// inFront reports whether anything in an engine's front points to n.
func inFront(e *engine.Engine, n *node.Header) bool {
	return slices.Contains(memoryOf(e.Front()), n.Address())
}

// servedByTheFront counts the texts, among some, whose hits the front serves.
func servedByTheFront(table *Strings, first, end int, text func(int) string) (served int) {
	front := table.engine.Front()
	for i := first; i < end; i++ {
		hint := textHint(text(i), front.Whole)
		n := front.Bucket(hint).Get(hint)
		served += btoi(n != nil && n.Text() == text(i))
	}
	return served
}

// A hit spells out its key's hash and hint, and an insert and an erase compute them again. They must agree,
// or the key would never be served by the caches, or would stay in the front after it is erased.
func TestEveryTextIsServedByTheCaches(t *testing.T) {
	for length := range 3000 {
		table, text := NewStrings(), strings.Repeat("abcdefg", 500)[:length]
		s := table.Intern(text)
		check(t, "guess", table.engine.GuessNode(textHash(text)), s.n)
		check(t, "in the front before a hit", inFront(&table.engine, s.n), false)
		table.Intern(text)
		check(t, "in the front", servedByTheFront(table, 0, 1, func(int) string { return text }), 1)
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
				found, _ := table.PeekString(text[:length])
				check(t, "PeekString finds it", found == c, children == 0)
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
	for _, n := range []int{30, 150, 1000, 12_000, 50_000} {
		guessed := 0
		for range 2 {
			for i := range n {
				table.Intern(key(i))
			}
		}
		for i := range n {
			guessed += btoi(table.engine.GuessNode(textHash(key(i))).HoldsText(key(i)))
		}
		fits := n < 20_000 // even hits on a larger table pass the front by
		if served := servedByTheFront(table, 0, n, key); fits && served < n*3/4 || guessed < n*98/100 {
			t.Errorf("of %d values, the front serves %d and the page cache %d", n, served, guessed)
		}
	}
}

func TestTheFrontFollowsAHotSetAsItMoves(t *testing.T) {
	needsTime(t)
	const n, hot = 100_000, 500
	table, keys := NewStrings(), benchKeys(n)
	text := func(i int) string { return keys[16*i:][:16] }
	hit := func(first, end, passes int) {
		for range passes {
			for i := first; i < end; i++ {
				table.Intern(text(i))
			}
		}
	}
	hit(0, n, 2) // which fills the front
	for first := n - 3*hot; first < n; first += hot {
		hit(first, first+hot, 250)
		if served := servedByTheFront(table, first, first+hot, text); served < hot*9/10 {
			t.Errorf("%d of %d hot values are served", served, hot)
		}
	}
	hit(n-hot, n, 2000)
	before := memoryOf(table.engine.Front())
	hit(n-hot, n, 200)
	check(t, "steady hits leave the front as it is", slices.Equal(memoryOf(table.engine.Front()), before), true)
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
		if served := servedByTheFront(table, 0, texts, text); served < texts*9/10 {
			t.Errorf("%d of %d texts that differ at %d are served", served, texts, at)
		}
		front, empty := table.engine.Front(), 0
		check(t, "hints cover whole texts", front.Whole, at+8 > 32 && at+5 < length-32)
		table.EraseFunc(func(String) bool { return true })
		if table.engine.Front() == front {
			empty = servedByTheFront(table, 0, texts, text)
		}
		check(t, "in the front after the erase", empty, 0)
	}
}

func TestRefsFindOnlyWhatTheirPointersFind(t *testing.T) {
	_, leaves := filledRecords()
	table := NewRecords[cell, *cell]() // with one value, which a peek cannot miss
	parent := cons(table, "", leaves[0], leaves[1])
	type other cell
	peek := func(first any) *cell {
		found, _ := table.PeekRefs([]Ref{RefOf(first), RefOf(leaves[1])}, nil)
		return found
	}
	check(t, "the pointer", peek(leaves[0]), parent)
	check(t, "the pointer as another type", peek((*other)(leaves[0])), parent)
	for _, wrong := range []any{nil, (*cell)(nil), leaves[2], &leaves[0], [2]*cell{leaves[0]}, "text", node.HeaderOf(leaves[0]).Address()} {
		check(t, fmt.Sprintf("a %T", wrong), peek(wrong), nil)
	}
}

func TestAnInsertAfterAMissFindsWhatHasComeSince(t *testing.T) {
	table, leaves := filledRecords()
	for k := range many(3000) {
		found, miss := table.PeekRefs([]Ref{RefOf(leaves[0])}, []byte(key(k)))
		check(t, "peek", found, nil)
		var rival *cell
		if k%2 == 0 {
			rival = cons(table, key(k), leaves[0])
		}
		c, _ := table.InternAfter(miss, leaves[:1], []byte(key(k)), accept)
		check(t, "the rival's node", c == rival, k%2 == 0)
		check(t, "the key's node", cons(table, key(k), leaves[0]), c)
	}
}

func TestATableThatHasBeenLargeGetsASmallFront(t *testing.T) {
	needsTime(t)
	table := NewStrings()
	for i := range 1 << 19 {
		table.Intern(key(i))
	}
	table.EraseFunc(func(s String) bool { return s.ID() > 100 })
	if words := len(memoryOf(table.engine.Front())); words < 100 || words > 8192 {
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
	var seen [4][]*item
	parallel(len(seen), func(w int) {
		for i := range many(20_000) {
			v := put(table, i%8)
			seen[w] = append(seen[w], v)
			if w%2 == 0 {
				table.Erase(v)
			}
		}
	})
	table.EraseFunc(func(*item) bool { return true })
	front := memoryOf(table.engine.Front())
	slices.Sort(front)
	for _, v := range slices.Concat(seen[:]...) {
		_, isThere := slices.BinarySearch(front, node.HeaderOf(v).Address())
		check(t, "an erased node is in the front", isThere, false)
	}
}

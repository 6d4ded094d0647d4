package intern

import (
	"math/bits"
	"runtime"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// Peek is the quick part of Lookup. It finds most keys, and soon gives up on the rest, so
// nil proves nothing. Call it before costly checks of a key: a node proves that they passed. A nil
// table has nothing.
func (t *Records[T, E]) Peek(children []E, data []byte) *T {
	n, _ := peekRecord(node.Start[engine.Engine](t), node.Tail[T](), node.Addresses(children), data)
	runtime.KeepAlive(children) // they were compared by address, which another node could get once one is freed
	return node.As[T](n)
}

// A Miss is what a peek has learnt of a key that it did not find. The zero Miss has learnt nothing.
type Miss struct{ spot engine.Spot }

// A Ref stands for a child that the caller has in an interface, and has not checked. It is the zero Ref
// for nil and for a nil pointer.
type Ref struct{ pointer node.Ref }

// RefOf returns the Ref of any value. Unlike a type switch or a call of a method, it costs nothing.
func RefOf(child any) Ref { return Ref{node.RefOf(child)} }

// PeekRefs is Peek for children in interfaces, which the caller must keep until it returns. A node proves that each
// of them is one of its children, or the same pointer as another type. The Miss is for [Records.InternAfter].
func (t *Records[T, E]) PeekRefs(children []Ref, data []byte) (*T, Miss) {
	return node.Inlined2(func() (*T, Miss) {
		e, tail, addresses := node.Start[engine.Engine](t), node.Tail[T](), node.Addresses(children)
		// Many callers always have keys of two words, and then the compiler makes this choice.
		if 8*len(children)+len(data) == 16 && len(children) > 0 && bits.UintSize == 64 && e != nil {
			ends := node.Pair{First: uint64(addresses[0]), Last: node.LastWord(addresses, data)}
			n, spot := peekPair(e, node.ShortShape(len(children), len(data)), tail, tail+8, ends)
			return node.As[T](n), Miss{spot}
		}
		n, spot := peekRecord(e, tail, addresses, data)
		return node.As[T](n), Miss{spot}
	})
}

// PeekString is PeekRefs for a key that is only a text.
func (t *Records[T, E]) PeekString(data string) (*T, Miss) {
	return node.Inlined2(func() (*T, Miss) {
		n, spot := peekText(node.Start[engine.Engine](t), node.Tail[T](), data)
		return node.As[T](n), Miss{spot}
	})
}

// InternAfter is Intern after a peek has missed, and does not look again. The Miss must be zero, or else be that of
// this table for exactly this key. Otherwise the key could get a second node.
func (t *Records[T, E]) InternAfter(miss Miss, children []E, data []byte, build func(*T) error) (*T, error) {
	return node.Inlined2(func() (*T, error) {
		typ := t.known.known.Load()
		if typ == nil || miss.spot.Page == nil {
			return t.InternFunc(children, data, nil, build)
		}
		if step.Torture && miss.spot.Hash != recordHash(node.Addresses(children), data) {
			panic("intern: InternAfter was given the Miss of another key")
		}
		n, err := t.intern(typ, miss.spot, node.Refs(children), node.AsString(data), nil, node.OnHeader(build))
		return node.As[T](n), err
	})
}

// InternStringAfter is InternAfter for a key that is only a text.
func (t *Records[T, E]) InternStringAfter(miss Miss, data string, build func(*T) error) (*T, error) {
	return t.InternAfter(miss, nil, node.AsBytes(data), build)
}

// peekRecord returns the record of a key, which starts at tail in its node, if the caches have it. e may be nil.
func peekRecord(e *engine.Engine, tail int, children []uintptr, data []byte) (*node.Header, engine.Spot) {
	if e == nil {
		return nil, engine.Spot{}
	}
	if n := len(children); len(data) == 0 && (n == 3 || n == 4) && bits.UintSize == 64 { // the words are all in one list
		ends := node.Pair{First: uint64(children[0]), Last: uint64(children[n-1])}
		middle := node.Pair{First: uint64(children[1]), Last: uint64(children[n-2])}
		return peekFour(e, node.ShortShape(n, 0), tail, tail+8*(n-1), ends, middle)
	}
	words, isShort := node.ShortLength(children, data)
	if !isShort {
		if len(children) == 0 {
			return peekText(e, tail, node.AsString(data))
		}
		return peekLongRecord(e, tail, children, data)
	}
	shape, end := node.ShortShape(len(children), len(data)), tail+8*(words-1)
	ends := node.Pair{First: uint64(children[0]), Last: node.LastWord(children, data)}
	if words <= 2 {
		return peekPair(e, shape, tail, end, ends)
	}
	middle := node.Pair{First: node.ShortWord(children, data, 1), Last: node.ShortWord(children, data, words-2)}
	return peekFour(e, shape, tail, end, ends, middle)
}

// hugeData is the length of data from which hashing a key takes much longer than all the rest of a hit.
const hugeData = 1 << 16

// peekHuge looks for a key with huge data in the front, even if that rests. It does not hash the key, since the insert of
// a new one would do so again.
func peekHuge(e *engine.Engine, tail int, children []uintptr, data []byte) *node.Header {
	front := e.Front()
	if front == nil {
		return nil
	}
	hint := longRecordHint(children, data, front.Whole)
	if n := front.Bucket(hint).Get(hint); n.HoldsKey(tail, children, data) {
		return n
	}
	return nil
}

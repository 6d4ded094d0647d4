package intern

// This file is the hit path of Records.

import (
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// Peek is the quick part of Lookup. It finds most keys, and soon gives up on the rest, so
// nil proves nothing. Call it before costly checks of a key: a node proves that they passed. A nil
// table has nothing.
func (t *Records[T, E]) Peek(children []E, data []byte) *T {
	return node.Inlined(func() *T {
		return node.As[T](peek(node.Start[engine.Engine](t), node.Tail[T](), node.Addresses(children), data))
	})
}

// PeekString is Peek for a key that is only a text.
func (t *Records[T, E]) PeekString(data string) *T {
	return node.Inlined(func() *T {
		return node.As[T](peekText(node.Start[engine.Engine](t), node.Tail[T](), data))
	})
}

// A Ref stands for a child that the caller has in an interface, and has not checked. It is the zero Ref
// for nil and for a nil pointer.
type Ref struct{ pointer node.Ref }

// RefOf returns the Ref of any value. Unlike a type switch or a call of a method, it costs nothing.
func RefOf(child any) Ref { return Ref{node.RefOf(child)} }

// PeekRefs is Peek for children in interfaces. A node proves that each of them is one of its children, or the
// same pointer as another type.
func (t *Records[T, E]) PeekRefs(children []Ref, data []byte) *T {
	return node.Inlined(func() *T {
		return node.As[T](peek(node.Start[engine.Engine](t), node.Tail[T](), node.Addresses(children), data))
	})
}

// peek is Peek, in nodes whose keys start at tail. It is not generic because it would then be compiled in
// its caller's package, where the functions that it calls are not inlined.
func peek(e *engine.Engine, tail int, children []uintptr, data []byte) *node.Header {
	if e == nil {
		return nil
	}
	if len(children) == 0 {
		return peekText(e, tail, node.AsString(data))
	}
	words, short := node.ShortLength(children, data)
	if !short {
		return peekLong(e, tail, children, data)
	}
	shape, end := node.ShortShape(len(children), len(data)), tail+8*(words-1)
	ends := node.Pair{First: uint64(children[0]), Last: node.LastWord(children, data)}
	if words > 2 {
		middle := node.Pair{First: node.ShortWord(children, data, 1), Last: node.ShortWord(children, data, words-2)}
		return peekFour(e, shape, tail, end, ends, middle)
	}
	if front := e.Front(); front != nil {
		hint := pairHint(ends)
		if n := front.First(hint); n != nil && n.IsUsedRecord(shape) && n.Has(ends, tail, end) {
			return n
		}
		if n := front.Second(hint); n != nil && n.IsUsedRecord(shape) && n.Has(ends, tail, end) {
			return n
		}
	}
	h := pairSum(ends).Hash()
	if n := e.Glance(h); n != nil && n.IsUsedRecord(shape) && n.Has(ends, tail, end) {
		return n
	}
	n := e.Guess(h)
	if n == nil || !n.IsUsedRecord(shape) || !n.Has(ends, tail, end) {
		return nil
	}
	if front := e.Front(); front != nil {
		return front.Add(pairHint(ends), n)
	}
	return n
}

func peekFour(e *engine.Engine, shape node.Shape, tail, end int, ends, middle node.Pair) *node.Header {
	holds := func(n *node.Header) bool {
		return n.IsUsedRecord(shape) && n.Has(ends, tail, end) && n.Has(middle, tail+8, end-8)
	}
	if front := e.Front(); front != nil {
		hint := fourHint(ends, middle)
		if n := front.First(hint); n != nil && holds(n) {
			return n
		}
		if n := front.Second(hint); n != nil && holds(n) {
			return n
		}
	}
	h := pairSum(ends).Add(middle.First).Add(middle.Last).Hash()
	if n := e.Glance(h); n != nil && holds(n) {
		return n
	}
	n := e.Guess(h)
	if n == nil || !holds(n) {
		return nil
	}
	if front := e.Front(); front != nil {
		return front.Add(fourHint(ends, middle), n)
	}
	return n
}

// peekLong is peek for a key that is not short.
func peekLong(e *engine.Engine, tail int, children []uintptr, data []byte) *node.Header {
	if len(data) > hugeData {
		return nil
	}
	front := e.Front()
	var hint hashing.Hint
	if front != nil {
		hint = longKeyHint(children, data)
		if n := front.First(hint); n.HoldsKey(tail, children, data) {
			return n
		}
		if n := front.Second(hint); n.HoldsKey(tail, children, data) {
			return n
		}
	}
	n := e.Guess(longKeyHash(children, data))
	if !n.HoldsKey(tail, children, data) {
		return nil
	}
	return front.Add(hint, n)
}

// peekText is peek for a key with no children. It is the hit path of Strings, on other nodes.
func peekText(e *engine.Engine, tail int, s string) *node.Header {
	var short node.ShortText
	switch {
	case e == nil:
		return nil
	case len(s) > node.MaxShortText:
		return peekLongText(e, tail, s)
	case len(s) >= 8:
		short = node.EndsOf(s)
	case len(s) > 0:
		short.First = node.Padded(node.AsBytes(s))
		short.Last = short.First
	default:
		return peekLong(e, tail, nil, nil)
	}
	shape, end := node.ShortShape(0, len(s)), tail+max(len(s)-8, 0)
	if front := e.Front(); front != nil {
		hint := shortHint(short, uint64(len(s)))
		if n := front.First(hint); n != nil && n.IsUsedRecord(shape) && n.HasShortText(short, tail, end) {
			return n
		}
		if n := front.Second(hint); n != nil && n.IsUsedRecord(shape) && n.HasShortText(short, tail, end) {
			return n
		}
	}
	h := shortSum(short, len(s)).Hash()
	if n := e.Glance(h); n != nil && n.IsUsedRecord(shape) && n.HasShortText(short, tail, end) {
		return n
	}
	n := e.Guess(h)
	if n == nil || !n.IsUsedRecord(shape) || !n.HasShortText(short, tail, end) {
		return nil
	}
	if front := e.Front(); front != nil {
		return front.Add(shortHint(short, uint64(len(s))), n)
	}
	return n
}

func peekLongText(e *engine.Engine, tail int, s string) *node.Header {
	if len(s) > hugeData {
		return nil
	}
	front := e.Front()
	var hint hashing.Hint
	if front != nil {
		hint = node.LongHint(s, uint64(len(s)), true)
		if n := front.First(hint); n.IsRecordOfLongText(tail, s) {
			return n
		}
		if n := front.Second(hint); n.IsRecordOfLongText(tail, s) {
			return n
		}
	}
	n := e.Guess(longTextHash(s))
	if !n.IsRecordOfLongText(tail, s) {
		return nil
	}
	return front.Add(hint, n)
}

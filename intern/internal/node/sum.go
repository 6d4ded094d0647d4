package node

// This file hashes texts and comparable values under a secret key, so that nobody can choose collisions. Every word
// meets the key before it is multiplied. On short input that takes half the time of hash/maphash.

import (
	"hash/maphash"
	"math"
	"math/rand/v2"
	"reflect"
	"unsafe"

	"github.com/irintern/irintern/intern/internal/hashing"
)

// longestSummed is the size from which hash/maphash is quicker.
const longestSummed = 16 * blockSize

// SumText returns the hash of a text.
func SumText(text string) uint64 {
	if len(text) <= MaxShortText {
		return SumShortText(ShortTextOf(text), len(text))
	}
	return finish(addLongText(hashing.ChainStart(), text))
}

// SumShortText is SumText for a short text of some length.
func SumShortText(text ShortText, length int) uint64 {
	return Inlined(func() uint64 { return finish(addShortText(hashing.ChainStart(), text, length)) })
}

// finish makes all the bits of a sum even.
func finish(sum uint64) uint64 { return hashing.Chain(hashing.ChainKey(), sum, 0, 0) }

// withLength adds a length to a sum, by a secret factor, so that no change in a text can cancel it.
func withLength(sum uint64, length int) uint64 { return sum + uint64(length)*(hashing.ChainKey()|1) }

func addShortText(sum uint64, text ShortText, length int) uint64 {
	return hashing.Chain(hashing.ChainKey(), withLength(sum, length), text.First, text.Last)
}

// addLongText takes blocks from the start and from the end at once, until they meet.
func addLongText(sum uint64, text string) uint64 {
	p, n, key := unsafe.Pointer(unsafe.StringData(text)), len(text), hashing.ChainKey()
	if n > longestSummed {
		return hashing.Chain(key, sum, hashing.SecretSum(text), 0)
	}
	front, back := sum, withLength(sum, n)
	for i, j := 0, n-blockSize; i < j+blockSize; i, j = i+blockSize, j-blockSize {
		front = hashing.Chain(key, front, wordAt(p, i), wordAt(p, i+8))
		back = hashing.Chain(key, back, wordAt(p, j), wordAt(p, j+8))
	}
	return hashing.Chain(key, front, back, 0)
}

// A leaf is a piece of a value that == compares in one way.
type leaf struct {
	offset, size uintptr
	kind         reflect.Kind // String, Float32, Float64, or Uint8 for bytes that are compared as they are
}

// appendLeaves appends those of a type that lies at some offset. It reports false if the type has an interface, is not
// comparable, or is large.
func appendLeaves(leaves []leaf, t reflect.Type, offset uintptr) (_ []leaf, ok bool) {
	if t.Size() > uintptr(longestSummed) {
		return nil, false
	}
	ok = true
	switch kind := t.Kind(); kind {
	case reflect.Interface, reflect.Slice, reflect.Map, reflect.Func:
		return nil, false
	case reflect.String, reflect.Float32, reflect.Float64:
		leaves = append(leaves, leaf{offset, t.Size(), kind})
	case reflect.Complex64:
		return appendLeaves(leaves, reflect.TypeFor[[2]float32](), offset)
	case reflect.Complex128:
		return appendLeaves(leaves, reflect.TypeFor[[2]float64](), offset)
	case reflect.Array:
		for i := 0; i < t.Len() && t.Size() > 0 && ok; i++ {
			leaves, ok = appendLeaves(leaves, t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
	case reflect.Struct:
		for i := 0; i < t.NumField() && ok; i++ {
			if f := t.Field(i); f.Name != "_" {
				leaves, ok = appendLeaves(leaves, f.Type, offset+f.Offset)
			}
		}
	default:
		if last := len(leaves) - 1; last >= 0 && leaves[last].kind == reflect.Uint8 && leaves[last].offset+leaves[last].size == offset {
			leaves[last].size += t.Size()
		} else {
			leaves = append(leaves, leaf{offset, t.Size(), reflect.Uint8})
		}
	}
	return leaves, ok
}

// sumLeaves returns the hash of the value at p.
func (l *Layout) sumLeaves(p unsafe.Pointer) uint64 {
	sum := hashing.ChainStart()
	for i := range l.leaves {
		leaf := &l.leaves[i]
		at := unsafe.Add(p, leaf.offset)
		var text string
		switch leaf.kind {
		case reflect.String:
			text = *(*string)(at)
		case reflect.Uint8:
			text = unsafe.String((*byte)(at), leaf.size)
		case reflect.Float32:
			sum = addFloat(sum, float64(*(*float32)(at)))
			continue
		default:
			sum = addFloat(sum, *(*float64)(at))
			continue
		}
		if len(text) <= MaxShortText {
			sum = addShortText(sum, ShortTextOf(text), len(text))
		} else {
			sum = addLongText(sum, text)
		}
	}
	return sum
}

func addFloat(sum uint64, x float64) uint64 {
	word := math.Float64bits(x)
	if x == 0 { // which -0 is too
		word = 0
	} else if math.IsNaN(x) { // each is a new value, and they must not crowd one page
		word = rand.Uint64()
	}
	return hashing.Chain(hashing.ChainKey(), sum, word, 0)
}

var comparableSeed = maphash.MakeSeed()

// Sum returns the hash of *t, whose layout is l. Equal values have equal hashes.
//
// Its call of maphash also makes the compiler keep what *t points to on the heap, where addresses do not change.
func Sum[T comparable](l *Layout, t *T) uint64 {
	if len(l.leaves) > 0 {
		return l.sumLeaves(unsafe.Pointer(t))
	}
	return l.addDynamicTypes(maphash.Comparable(comparableSeed, *t), unsafe.Pointer(t))
}

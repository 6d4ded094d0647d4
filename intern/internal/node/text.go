package node

// A string's node is its header and then its text, in memory that holds no pointers. A large one has its
// length in between, since the size in its header may be coarse.

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

const (
	headerSize = int(unsafe.Sizeof(Header{}))
	// lengthSize makes a large text start at a cache line, where it is quicker to compare.
	lengthSize = 64 - headerSize
)

// textRoom returns the memory that the node of a text needs. Even the empty one has a byte, so that its
// text points inside its node.
func textRoom(length int) int {
	if headerSize+length > LargeSize {
		return headerSize + lengthSize + length
	}
	return headerSize + max(length, 1)
}

func newWords(size int) *Header {
	return (*Header)(unsafe.Pointer(unsafe.SliceData(make([]uint64, uint(size+7)/8))))
}

// NewText allocates a single node for a text of some length.
func NewText(length int) *Header { return newWords(textRoom(length)) }

// textStrides are the sizes of string nodes in slabs.
var textStrides = [...]int{16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 264, 304, 344, 392, 456, 528}

// textSlabs has the kind of slab for each length of text, in words.
var textSlabs = func() (byWords []*SlabKind) {
	for class, stride := range textStrides {
		kind := &SlabKind{class, stride, func() *Header { return newWords(SlabNodes * stride) }}
		for headerSize+8*len(byWords) <= stride {
			byWords = append(byWords, kind)
		}
	}
	return byWords
}()

// TextSlabKind returns the kind of slab for a text of some length, or nil if it is too long for one.
func TextSlabKind(length int) *SlabKind {
	if words := uint(length+7) / 8; words < uint(len(textSlabs)) {
		return textSlabs[words]
	}
	return nil
}

// SetText fills in a zeroed node that was allocated for a text of that length.
func (n *Header) SetText(text string) {
	start := unsafe.Add(unsafe.Pointer(n), headerSize)
	if size := headerSize + len(text); size <= LargeSize {
		n.SetSmallWeight(size)
	} else {
		n.SetWeight(Weight{Bytes: int64(size), HiddenKey: true})
		*(*int)(start) = len(text)
		start = unsafe.Add(start, lengthSize)
	}
	if last := len(text) - 8; last >= 0 && len(text) <= MaxShortText { // a call of copy would take longer
		from := unsafe.Pointer(unsafe.StringData(text))
		*(*[8]byte)(start) = *(*[8]byte)(from)
		*(*[8]byte)(unsafe.Add(start, last)) = *(*[8]byte)(unsafe.Add(from, last))
		return
	}
	copy(unsafe.Slice((*byte)(start), len(text)), text)
}

// Text returns the text of a string's node, without copying it.
func (n *Header) Text() string {
	start, meta := unsafe.Add(unsafe.Pointer(n), headerSize), n.meta().Load()
	if meta&largeFlag != 0 {
		return unsafe.String((*byte)(unsafe.Add(start, lengthSize)), *(*int)(start))
	}
	return unsafe.String((*byte)(start), int(meta>>sizeShift&sizeMask)-headerSize)
}

// HasText reports whether a string's node, in any state, has that text.
func (n *Header) HasText(text string) bool {
	if len(text) >= 8 && len(text) <= MaxShortText {
		ends := EndsOf(text)
		return n.meta().Load()&^(stateMask|heldFlag) == uint32(headerSize+len(text))<<sizeShift|hiddenKey &&
			n.word(headerSize) == ends.First && n.word(len(text)) == ends.Last
	}
	return n.Text() == text
}

// TextOffset is where the text starts in a node that is not large.
const TextOffset = headerSize

// IsUsedText reports, with one load, whether n is used, is not large, and has a text of that length.
// n must not be nil.
func (n *Header) IsUsedText(length int) bool {
	return uint64(n.meta().Load()&^heldFlag) == uint64(length)<<sizeShift+(uint64(headerSize)<<sizeShift|hiddenKey|used)
}

// HoldsText reports whether n is a used node with that text. It is false for nil, and for a large node.
func (n *Header) HoldsText(text string) bool {
	if n == nil {
		return false
	}
	if len(text) > MaxShortText {
		return n.IsUsedText(len(text)) && n.HasLongText(TextOffset, text)
	}
	return n.HoldsShortText(ShortTextOf(text), len(text))
}

// HoldsLargeText reports whether n is a used node that is large, and has that text.
func (n *Header) HoldsLargeText(text string) bool {
	return len(text) > LargeSize-headerSize && n.Used() && n.Text() == text
}

// MaxShortText is the length up to which a text is compared as two words, which needs no call.
const MaxShortText = 16

// A ShortText is the first eight bytes of a text and its last eight, which may overlap. A text of fewer
// than eight is followed by zeros, in both words as in its node.
type ShortText struct{ First, Last uint64 }

// ShortTextOf takes a text of up to MaxShortText bytes.
func ShortTextOf(text string) ShortText {
	return Inlined(func() ShortText {
		if len(text) >= 8 {
			return EndsOf(text)
		}
		word := Padded(AsBytes(text))
		return ShortText{word, word}
	})
}

// ShortTextSlack is how many bytes ShortTextAt may read past a text.
const ShortTextSlack = 8

// ShortTextAt is ShortTextOf for a text in a buffer whose capacity has ShortTextSlack bytes after it. It has no branch
// on the length.
func ShortTextAt(buffer []byte, start uint32, length int) ShortText {
	p, excess := unsafe.Add(unsafe.Pointer(unsafe.SliceData(buffer)), start), length-8
	mask := uint64(1)<<(8*uint(length)) - 1 // all ones from eight bytes on
	return ShortText{wordAt(p, 0) & mask, wordAt(p, excess&^(excess>>(bits.UintSize-1))) & mask}
}

// EndsOf is ShortTextOf for eight bytes or more.
func EndsOf(text string) ShortText {
	start := unsafe.Pointer(unsafe.StringData(text))
	return ShortText{wordAt(start, 0), wordAt(start, len(text)-8)}
}

// ShortText returns the text of a string's node and its length, if that is short.
func (n *Header) ShortText() (_ ShortText, length int, ok bool) {
	meta := n.meta().Load()
	length = int(meta>>sizeShift&sizeMask) - headerSize
	if meta&largeFlag != 0 || length > MaxShortText {
		return ShortText{}, 0, false
	}
	return ShortText{n.word(headerSize), n.word(max(length, headerSize))}, length, true
}

// HoldsShortText is HoldsText for a short text of some length, and an n that is not nil.
func (n *Header) HoldsShortText(text ShortText, length int) bool {
	p := unsafe.Pointer(n)
	return n.IsUsedText(length) && wordAt(p, headerSize) == text.First && wordAt(p, max(length, headerSize)) == text.Last
}

// word returns the eight bytes at an offset in a node, as a little-endian number.
func (n *Header) word(offset int) uint64 {
	return wordAt(unsafe.Pointer(n), offset)
}

// Padded returns up to seven bytes and then zeros as a little-endian number. Its loads may overlap.
func Padded(data []byte) uint64 {
	n := uint(len(data))
	if n >= 4 {
		return uint64(binary.LittleEndian.Uint32(data)) | uint64(binary.LittleEndian.Uint32(data[n-4:]))<<((n-4)*8&63)
	}
	if n == 0 {
		return 0
	}
	return uint64(data[0]) | uint64(data[n/2])<<(n/2*8) | uint64(data[n-1])<<((n-1)*8&63)
}

package ir

import (
	"fmt"
	"math/bits"
	"slices"
)

// DenseAttrOfPackedBits returns the numbers that are given with no bits between them, as quantized weights come:
// two of i4 to a byte, the first in its low half. All the elements are given, even those of a splat. The bits
// after the last one are ignored.
func (c *Context) DenseAttrOfPackedBits(t Type, packed []byte) *DenseAttr {
	return must(c.TryDenseAttrOfPackedBits(t, packed))
}

// TryDenseAttrOfPackedBits is DenseAttrOfPackedBits with an error.
func (c *Context) TryDenseAttrOfPackedBits(t Type, packed []byte) (*DenseAttr, error) {
	k, err := c.denseCodec(t)
	if err != nil {
		return nil, err
	}
	if k.scalar == nil {
		return nil, errNotOf("numbers", t)
	}
	n, _ := t.(ShapedType).Shape().NumElements()
	if size, ok := k.packedSize(n); !ok || size != int64(len(packed)) {
		return nil, fmt.Errorf("ir: %d bytes are not the packed bits of %s", len(packed), brief(t))
	}
	if k.width%8 == 0 {
		return c.denseOfWholeBytes(t, &k, packed)
	}
	return c.denseOfWholeBytes(t, &k, k.unpackBits(nil, packed, int(n)*k.parts))
}

// maxSplatBytes is the most that a splat, which stores one element, is expanded to.
const maxSplatBytes = 1 << 30

// AppendPackedBits appends what [Context.DenseAttrOfPackedBits] takes. It is an error if the elements are
// strings, or are a splat that would take over 1 GiB.
func (a *DenseAttr) AppendPackedBits(packed []byte) ([]byte, error) {
	e := a.elements()
	size, ok := e.packedSize(a.Len())
	switch {
	case e.scalar == nil:
		return packed, errNotOf("numbers", a.Type())
	case !ok || a.IsSplat() && size > maxSplatBytes:
		return packed, pastLimit("the bits of %s take over %d GiB", brief(a), maxSplatBytes>>30)
	case size == 0:
		return packed, nil
	}
	stored := a.data()
	if e.boxed() {
		stored = string(a.AppendBytes(nil))
	}
	return e.packBits(slices.Grow(packed, int(size)), stored, a.Len()/int64(e.stored())), nil
}

// packedSize returns the bytes that n elements take with no bits between them, and whether their bits can be
// counted in a uint64.
func (k *codec) packedSize(n int64) (size int64, ok bool) {
	high, low := bits.Mul64(uint64(n), uint64(k.parts*k.width))
	return int64(low/8 + min(low%8, 1)), high == 0
}

// bitsInByte returns how many bits a scalar has in its byte i.
func (k *codec) bitsInByte(i int) int { return min(k.width-8*i, 8) }

// unpackBits reads some scalars from packed, and appends each in whole bytes. It does not clear their unused bits.
func (k *codec) unpackBits(whole, packed []byte, scalars int) []byte {
	whole = slices.Grow(whole, scalars*k.size())
	var at int64 // in bits
	for range scalars {
		for i := range k.size() {
			b := packed[at/8] >> (at % 8)
			if next := at/8 + 1; next < int64(len(packed)) {
				b |= packed[next] << (8 - at%8)
			}
			whole = append(whole, b)
			at += int64(k.bitsInByte(i))
		}
	}
	return whole
}

// packBits appends the scalars in whole, which take whole bytes each, with no bits between them. It repeats them a
// number of times, to expand a splat.
func (k *codec) packBits(packed []byte, whole string, times int64) []byte {
	var waiting uint16 // bits that do not fill a byte yet
	count := 0
	for range times {
		for i := range len(whole) {
			waiting |= uint16(whole[i]) << count
			count += k.bitsInByte(i % k.size())
			if count >= 8 {
				packed = append(packed, byte(waiting))
				waiting >>= 8
				count -= 8
			}
		}
	}
	if count > 0 {
		packed = append(packed, byte(waiting))
	}
	return packed
}

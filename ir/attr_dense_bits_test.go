package ir_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/irintern/irintern/ir"
)

// packedSlowly puts numbers of a width side by side, a bit at a time.
func packedSlowly(numbers []*big.Int, width int) []byte {
	packed := make([]byte, (len(numbers)*width+7)/8)
	for i := range len(numbers) * width {
		packed[i/8] |= byte(numbers[i/width].Bit(i%width)) << (i % 8)
	}
	return packed
}

func TestPackedBitsAreTheElementsSideBySide(t *testing.T) {
	c, random := open(), rand.New(rand.NewPCG(1, 2))
	lengths := []int{0, 1, 2, 7, 8, 9}
	if testing.Short() {
		lengths = []int{0, 1, 3}
	}
	for _, element := range []struct {
		text         string
		width, parts int
	}{
		{"i0", 0, 1}, {"i1", 1, 1}, {"i3", 3, 1}, {"i4", 4, 1}, {"ui4", 4, 1}, {"i8", 8, 1}, {"i13", 13, 1}, {"i65", 65, 1},
		{"i4099", 4099, 1}, {"i4104", 4104, 1}, {"f4E2M1FN", 4, 1}, {"f6E3M2FN", 6, 1}, {"tf32", 19, 1}, {"f16", 16, 1},
		{"complex<i1>", 1, 2}, {"complex<i5>", 5, 2}, {"complex<f6E2M3FN>", 6, 2},
	} {
		for _, n := range lengths {
			for _, splat := range []bool{false, true} {
				tensor := typ(c, fmt.Sprintf("tensor<%dx%s>", n, element.text)).(*ir.TensorType)
				numbers := make([]*big.Int, n*element.parts)
				for i := range numbers {
					numbers[i] = new(big.Int)
					for bit := range element.width {
						numbers[i].SetBit(numbers[i], bit, random.UintN(2))
					}
					if splat {
						numbers[i] = numbers[i%element.parts]
					}
				}
				var elements []ir.Attribute
				for parts := range slices.Chunk(numbers, element.parts) {
					elements = append(elements, elementOfBits(tensor.Element(), parts))
				}
				want, packed := c.DenseAttr(tensor, elements...), packedSlowly(numbers, element.width)
				if got := must(want.AppendPackedBits([]byte{0xAA})); got[0] != 0xAA || !bytes.Equal(got[1:], packed) {
					t.Errorf("%.80v packs as %.20x, want %.20x", want, got[1:], packed)
				}
				if used := len(numbers) * element.width % 8; used > 0 {
					packed[len(packed)-1] |= 0xFF << used // which is to be ignored
				}
				if got := c.DenseAttrOfPackedBits(tensor, packed); got != want {
					t.Errorf("got %.80v, want %.80v", got, want)
				}
				fails(t, "not the packed bits", failure(c.TryDenseAttrOfPackedBits(tensor, append(packed, 0))))
			}
		}
	}
}

func elementOfBits(t ir.Type, parts []*big.Int) ir.Attribute {
	c := t.Context()
	switch t := t.(type) {
	case *ir.ComplexType:
		return c.ArrayAttr(elementOfBits(t.Element(), parts[:1]), elementOfBits(t.Element(), parts[1:]))
	case *ir.FloatType:
		return c.FloatAttrOfBits(t, 0, parts[0].Uint64())
	}
	return c.BigIntegerAttr(t, parts[0])
}

func TestWhatCannotBePackedGetsAnError(t *testing.T) {
	c := open()
	words := attr(c, `dense<"x"> : tensor<1x!d.s>`).(*ir.DenseAttr)
	fails(t, "numbers", failure(words.AppendPackedBits(nil)))
	fails(t, "numbers", failure(c.TryDenseAttrOfPackedBits(words.Type(), nil)))
	fails(t, "not static", failure(c.TryDenseAttrOfPackedBits(typ(c, "tensor<?xi4>"), nil)))
	for _, shape := range []string{"4294967296", "4611686018427387904", "4294967296x4294967296"} {
		huge := attr(c, "dense<1> : tensor<"+shape+"xi4>").(*ir.DenseAttr)
		prints(t, "true", errors.Is(failure(huge.AppendPackedBits(nil)), ir.ErrLimit))
		fails(t, "not the packed bits", failure(c.TryDenseAttrOfPackedBits(huge.Type(), nil)))
	}
}

func TestSixteenBitWordsAreTheBitsOfHalfFloats(t *testing.T) {
	c := open()
	words := []uint16{0, 0x8000, 1, 0x3C00, 0x7C01, 0x7F81, 0xFFFF} // with NaNs, whose payloads must stay
	for _, format := range []ir.FloatFormat{ir.F16, ir.BF16} {
		half := c.FloatType(format)
		for _, a := range []ir.Elements{ir.Dense(c, c.TensorType([]int64{7}, half, nil), words), ir.DenseArray(c, half, words)} {
			prints(t, fmt.Sprint(words), slices.Collect(must(ir.Values[uint16](a))))
			for i, word := range words {
				if got := a.At(int64(i)); got != c.FloatAttrOfBits(half, 0, uint64(word)) {
					t.Errorf("the word %#x became %v", word, got)
				}
			}
		}
	}
	fails(t, "uint16", failure(ir.TryDense(c, typ(c, "tensor<1xf32>"), []uint16{1})))
	fails(t, "int16", failure(ir.TryDense(c, typ(c, "tensor<1xf16>"), []int16{1})))
}

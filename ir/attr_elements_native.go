package ir

// This file finds the Go slices whose memory is already the stored form of their elements.

import (
	"encoding/binary"

	"github.com/irintern/irintern/intern"
)

var littleEndian = binary.NativeEndian.Uint16([]byte{1, 0}) == 1

// A nativeForm says which Go types have the stored form of a scalar type: those of its size, in the families
// that it has. A shaped type of scalars has their form, and any other value has zero.
type nativeForm uint8

const (
	nativeSize     nativeForm = 1<<4 - 1 // the bytes of a number, or of one part of a complex one
	nativeSigned   nativeForm = 1 << 4
	nativeUnsigned nativeForm = 1 << 5
	nativeFloat    nativeForm = 1 << 6
	nativeComplex  nativeForm = 1 << 7
)

// The scalar kinds get their hooks here, since a kind's declaration cannot refer to the kind.
func init() {
	if !littleEndian {
		return
	}
	integerTypeKind.native = integerForm
	indexKind.native = integerForm
	floatTypeKind.native = floatForm
	complexKind.native = complexForm
}

func floatForm(t *Storage) nativeForm {
	switch (*FloatType)(t).Format() {
	case F32:
		return nativeFloat | 4
	case F64:
		return nativeFloat | 8
	}
	return 0
}

func complexForm(t *Storage) nativeForm {
	if part := t.child(0).native; part&nativeFloat != 0 {
		return nativeComplex | part&nativeSize
	}
	return 0
}

func elementForm(t *Storage) nativeForm {
	if element := t.child(0); !element.class().kind.shaped {
		return element.native
	}
	return 0
}

func integerForm(s *Storage) nativeForm {
	t, _ := integerOf(s)
	if t.width%8 != 0 || t.width > 64 {
		return 0
	}
	form := nativeForm(t.width / 8)
	if t.signedness != Unsigned {
		form |= nativeSigned
	}
	if t.signedness != Signed {
		form |= nativeUnsigned
	}
	return form
}

// nativeBytes returns the memory of values if they have a form, and otherwise nil.
func nativeBytes[E Element](form nativeForm, values []E) (data []byte) {
	var family nativeForm
	parts := 1
	switch v := any(values).(type) {
	case []int8:
		data, family = intern.NativeBytes(v), nativeSigned
	case []int16:
		data, family = intern.NativeBytes(v), nativeSigned
	case []int32:
		data, family = intern.NativeBytes(v), nativeSigned
	case []int64:
		data, family = intern.NativeBytes(v), nativeSigned
	case []int:
		data, family = intern.NativeBytes(v), nativeSigned
	case []uint8:
		data, family = v, nativeUnsigned
	case []uint16:
		data, family = intern.NativeBytes(v), nativeUnsigned
	case []uint32:
		data, family = intern.NativeBytes(v), nativeUnsigned
	case []uint64:
		data, family = intern.NativeBytes(v), nativeUnsigned
	case []float32:
		data, family = intern.NativeBytes(v), nativeFloat
	case []float64:
		data, family = intern.NativeBytes(v), nativeFloat
	case []complex64:
		data, family, parts = intern.NativeBytes(v), nativeComplex, 2
	case []complex128:
		data, family, parts = intern.NativeBytes(v), nativeComplex, 2
	}
	if form&family == 0 || len(data) != len(values)*parts*int(form&nativeSize) {
		return nil
	}
	return data
}

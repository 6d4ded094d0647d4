package node

// This file looks into the interfaces of a value, which are called its boxes here. Unlike package reflect, it
// neither allocates nor moves the value to the heap.

import (
	"reflect"
	"unsafe"

	"github.com/irintern/irintern/intern/internal/hashing"
)

// A boxField is a field whose type is an interface.
type boxField struct {
	offset     uintptr
	typ        reflect.Type
	hasMethods bool
}

func boxFieldOf(t reflect.Type, offset uintptr) boxField {
	return boxField{offset, t, t.NumMethod() > 0}
}

// A box is the two words of any interface.
type box struct {
	typ  uintptr // the same in any two boxes that are ==; zero for nil
	data unsafe.Pointer
}

// dynamicType returns the type of what the field holds in the value at p, or nil.
func (f boxField) dynamicType(p unsafe.Pointer) reflect.Type {
	if f.hasMethods { // all such interfaces are converted to any in one way, whatever their methods
		return reflect.TypeOf(*(*error)(unsafe.Add(p, f.offset)))
	}
	return reflect.TypeOf(*(*any)(unsafe.Add(p, f.offset)))
}

// open returns the layout and the address of what the field holds in the value at p. Both are nil if it is nil.
func (f boxField) open(p unsafe.Pointer) (*Layout, unsafe.Pointer) {
	t := f.dynamicType(p)
	if t == nil {
		return nil, nil
	}
	l, b := LayoutOf(t), (*box)(unsafe.Add(p, f.offset))
	if l.direct {
		return l, unsafe.Pointer(&b.data)
	}
	return l, b.data
}

// addDynamicTypes adds to a sum the type in each interface of the value at p. The runtime's hash leaves those
// out, so it gives one sum to [2]any{nil, 1}, [2]any{1, nil} and [2]any{uint(1), nil}, under every seed.
func (l *Layout) addDynamicTypes(sum uint64, p unsafe.Pointer) uint64 {
	for _, f := range l.boxes {
		sum = hashing.Stir(sum, uint64((*box)(unsafe.Add(p, f.offset)).typ))
		if t := f.dynamicType(p); t != nil && (t.Kind() == reflect.Struct || t.Kind() == reflect.Array) {
			inner, content := f.open(p)
			sum = inner.addDynamicTypes(sum, content)
		}
	}
	return sum
}

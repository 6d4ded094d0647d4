package node

import (
	"reflect"
	"unsafe"
)

// A Weight is what a node keeps alive.
type Weight struct {
	Bytes      int64 // its own, and those of its strings and slices
	LargeChild bool
	HiddenKey  bool // the key lies after the node
	// OwnerOffset is where the node lies in a slab that has an owner. It is zero for any other.
	OwnerOffset int
}

// Large reports whether the node must not be in a slab, where its neighbours would keep it alive.
func (w Weight) Large() bool { return w.Bytes > LargeSize || w.LargeChild }

// AddParts adds what *t, whose layout is l, holds outside its own bytes.
func AddParts[T any](w *Weight, l *Layout, t *T) {
	if !l.Flat() {
		w.add(l, unsafe.Pointer(t), sliceDepth)
	}
}

func (w *Weight) add(l *Layout, p unsafe.Pointer, depth int) {
	for _, offset := range l.strings {
		w.Bytes += int64(len(*(*string)(unsafe.Add(p, offset))))
	}
	for _, offset := range l.nodes {
		w.LargeChild = w.LargeChild || (*(**Header)(unsafe.Add(p, offset))).Large()
	}
	for _, f := range l.slices {
		s := *(*[]struct{})(unsafe.Add(p, f.offset))
		w.Bytes += int64(len(s)) * int64(f.elem.size)
		for i := 0; i < len(s) && !f.elem.Flat(); i++ {
			w.add(f.elem, unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*f.elem.size), depth)
		}
	}
	for _, f := range l.boxes {
		switch v := f.in(p).Elem(); {
		case v.Kind() == reflect.Pointer:
			child := startsWithHeader(v.Type().Elem())
			w.LargeChild = w.LargeChild || child && (*Header)(v.UnsafePointer()).Large()
		case v.IsValid() && depth > 0:
			w.Bytes += int64(v.Type().Size())
			w.add(LayoutOf(v.Type()), unbox(v).UnsafePointer(), depth-1)
		}
	}
}

// in returns the interface field of the value at p.
func (f boxField) in(p unsafe.Pointer) reflect.Value {
	return reflect.NewAt(f.typ, unsafe.Add(p, f.offset)).Elem()
}

// unbox returns a pointer to a copy of an interface's content.
func unbox(v reflect.Value) reflect.Value {
	p := reflect.New(v.Type())
	p.Elem().Set(v)
	return p
}

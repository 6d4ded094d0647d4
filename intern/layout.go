package intern

import (
	"reflect"
	"sync"
	"unsafe"
)

// A layout says where a type keeps what lies outside its own bytes. Reflection
// works it out once, so that an insert only follows offsets.
type layout struct {
	size    uintptr
	node    bool // the type starts with a Node
	strings []uintptr
	nodes   []uintptr // pointers to node types, which includes every handle
	slices  []sliceField
	boxes   []boxField // interfaces
	gaps    bool       // some bytes are padding or blank fields
}

type sliceField struct {
	offset uintptr
	elem   *layout
}

type boxField struct {
	offset uintptr
	typ    reflect.Type
}

var layouts sync.Map // reflect.Type to *layout

// sliceDepth is how far slices within slices are followed. They may be cyclic.
const sliceDepth = 2

func layoutOf(t reflect.Type) *layout {
	l, ok := layouts.Load(t)
	if !ok {
		l, _ = layouts.LoadOrStore(t, newLayout(t, sliceDepth))
	}
	return l.(*layout)
}

func newLayout(t reflect.Type, depth int) *layout {
	l := &layout{size: t.Size(), node: startsWith(t, reflect.TypeFor[Node]())}
	if depth >= 0 {
		l.add(t, 0, depth)
	}
	return l
}

func (l *layout) add(t reflect.Type, offset uintptr, depth int) {
	switch t.Kind() {
	case reflect.String:
		l.strings = append(l.strings, offset)
	case reflect.Pointer:
		if startsWithHeader(t.Elem()) {
			l.nodes = append(l.nodes, offset)
		}
	case reflect.Slice:
		l.slices = append(l.slices, sliceField{offset, newLayout(t.Elem(), depth-1)})
	case reflect.Interface:
		l.boxes = append(l.boxes, boxField{offset, t})
	case reflect.Array:
		elem := newLayout(t.Elem(), depth)
		l.gaps = l.gaps || elem.gaps
		for i := 0; i < t.Len() && !elem.flat(); i++ {
			l.add(t.Elem(), offset+uintptr(i)*elem.size, depth)
		}
	case reflect.Struct:
		var used uintptr
		for f := range t.Fields() {
			if f.Name != "_" {
				used += f.Type.Size()
				l.add(f.Type, offset+f.Offset, depth)
			}
		}
		l.gaps = l.gaps || used != t.Size()
	}
}

// startsWithHeader reports whether t is a node type.
func startsWithHeader(t reflect.Type) bool { return startsWith(t, reflect.TypeFor[header]()) }

func startsWith(t, first reflect.Type) bool {
	for t != first {
		if t.Kind() != reflect.Struct || t.NumField() == 0 {
			return false
		}
		t = t.Field(0).Type
	}
	return true
}

func (l *layout) flat() bool { return len(l.strings)+len(l.nodes)+len(l.slices)+len(l.boxes) == 0 }

// plain reports whether a value's bytes are all there is to compare.
func (l *layout) plain() bool { return !l.gaps && len(l.strings)+len(l.slices)+len(l.boxes) == 0 }

// A weight is what a node keeps alive.
type weight struct {
	bytes      int64
	largeChild bool
}

func (w weight) large() bool { return w.bytes > largeSize || w.largeChild }

// weigh returns the weight of *t, whose layout is l.
func weigh[T any](l *layout, t *T) weight {
	w := weight{bytes: int64(l.size)}
	if !l.flat() {
		w.add(l, unsafe.Pointer(t), sliceDepth)
	}
	return w
}

// add counts what the value at p holds outside itself.
func (w *weight) add(l *layout, p unsafe.Pointer, depth int) {
	for _, offset := range l.strings {
		w.bytes += int64(len(*(*string)(unsafe.Add(p, offset))))
	}
	for _, offset := range l.nodes {
		w.largeChild = w.largeChild || (*(**header)(unsafe.Add(p, offset))).large()
	}
	for _, f := range l.slices {
		s := *(*[]struct{})(unsafe.Add(p, f.offset))
		w.bytes += int64(len(s)) * int64(f.elem.size)
		for i := 0; i < len(s) && !f.elem.flat(); i++ {
			w.add(f.elem, unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*f.elem.size), depth)
		}
	}
	for _, f := range l.boxes {
		switch v := f.in(p).Elem(); {
		case v.Kind() == reflect.Pointer:
			child := startsWithHeader(v.Type().Elem())
			w.largeChild = w.largeChild || child && (*header)(v.UnsafePointer()).large()
		case v.IsValid() && depth > 0:
			w.bytes += int64(v.Type().Size())
			w.add(layoutOf(v.Type()), unbox(v).UnsafePointer(), depth-1)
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

// clone sets *dst to v, whose layout is l, with copies of all its strings. Only
// v's strings may be on a stack, as maphash.Comparable ensures.
func clone[T any](l *layout, a *Arena, dst *T, v T) {
	l.cloneStrings(a, unsafe.Pointer(&v))
	*dst = untracked(&v)
	l.cloneBoxes(a, unsafe.Pointer(dst))
}

func (l *layout) cloneStrings(a *Arena, p unsafe.Pointer) {
	for _, offset := range l.strings {
		s := (*string)(unsafe.Add(p, offset))
		*s = CopyString(a, *s)
	}
}

func (l *layout) cloneBoxes(a *Arena, p unsafe.Pointer) {
	for _, f := range l.boxes {
		box := f.in(p)
		if box.IsNil() {
			continue
		}
		if inner := layoutOf(box.Elem().Type()); !inner.plain() {
			content := unbox(box.Elem())
			inner.cloneStrings(a, content.UnsafePointer())
			inner.cloneBoxes(a, content.UnsafePointer())
			box.Set(content.Elem())
		}
	}
}

package node

import (
	"reflect"
	"sync"
)

// A Layout says where a type keeps what lies outside its own bytes. Reflection
// works it out once, so that an insert only follows offsets.
type Layout struct {
	size    uintptr
	strings []uintptr
	nodes   []uintptr // pointers to node types, which includes every handle
	slices  []sliceField
	boxes   []boxField // interfaces
	gaps    bool       // some bytes are padding or blank fields
}

type sliceField struct {
	offset uintptr
	elem   *Layout
}

type boxField struct {
	offset uintptr
	typ    reflect.Type
}

var layouts sync.Map // reflect.Type to *Layout

// sliceDepth is how far slices within slices are followed. They may be cyclic.
const sliceDepth = 2

// LayoutOf returns the layout of a type.
func LayoutOf(t reflect.Type) *Layout {
	l, ok := layouts.Load(t)
	if !ok {
		l, _ = layouts.LoadOrStore(t, newLayout(t, sliceDepth))
	}
	return l.(*Layout)
}

func newLayout(t reflect.Type, depth int) *Layout {
	l := &Layout{size: t.Size()}
	if depth >= 0 {
		l.add(t, 0, depth)
	}
	return l
}

func (l *Layout) add(t reflect.Type, offset uintptr, depth int) {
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
		for i := 0; i < t.Len() && !elem.Flat(); i++ {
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
func startsWithHeader(t reflect.Type) bool { return StartsWith(t, reflect.TypeFor[Header]()) }

// StartsWith reports whether t is first, or its first field is, at any depth.
func StartsWith(t, first reflect.Type) bool {
	for t != first {
		if t.Kind() != reflect.Struct || t.NumField() == 0 {
			return false
		}
		t = t.Field(0).Type
	}
	return true
}

// Flat reports whether a value holds nothing outside its own bytes that a table can see.
func (l *Layout) Flat() bool { return len(l.strings)+len(l.nodes)+len(l.slices)+len(l.boxes) == 0 }

// Plain reports whether a value's bytes are all there is to compare.
func (l *Layout) Plain() bool { return !l.gaps && len(l.strings)+len(l.slices)+len(l.boxes) == 0 }

// HasPointers reports whether a value of a type can keep anything else alive.
func HasPointers(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return HasPointers(t.Elem())
	case reflect.Struct:
		for f := range t.Fields() {
			if HasPointers(f.Type) {
				return true
			}
		}
		return false
	}
	return t.Kind() > reflect.Complex128 // the kinds up to that are numbers
}

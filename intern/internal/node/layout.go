package node

import (
	"reflect"
	"sync"
	"unsafe"
)

// A Layout says where a type keeps what lies outside its own bytes. Reflection
// works it out once, so that an insert only follows offsets.
type Layout struct {
	size    uintptr
	strings []uintptr
	nodes   []uintptr // pointers to node types, which includes every handle
	slices  []sliceField
	boxes   []boxField
	flat    bool // the four lists above are empty
	gaps    bool // some bytes are padding or blank fields

	pointers bool // a value can keep something else alive
	direct   bool // an interface holds the value itself, and not a pointer to it
	text     bool // the type is Header, so the node is a string's
	keyStart int  // where the key starts, if the type is a record's node; otherwise zero
	children childFields
	leaves   []leaf // what a hash must cover; nil if it is left to hash/maphash
}

type sliceField struct {
	offset uintptr
	elem   *Layout
}

var layouts sync.Map // reflect.Type to *Layout

// maxDepth is how many slices and atomic pointers are followed, one inside the other. They may be cyclic.
const maxDepth = 3

// LayoutOf returns the layout of a type.
func LayoutOf(t reflect.Type) *Layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*Layout)
	}
	l := newLayout(t, maxDepth)
	l.pointers = HasPointers(t)
	l.direct = l.pointers && t.Size() == uintptr(wordSize) && RefOf(reflect.Zero(t).Interface()) == nil
	l.text = t == reflect.TypeFor[Header]()
	l.keyStart = keyStartOf(t)
	l.children = childFieldsOf(t, maxDepth)
	l.leaves, _ = appendLeaves(nil, t, 0)
	known, _ := layouts.LoadOrStore(t, l)
	return known.(*Layout)
}

func newLayout(t reflect.Type, depth int) *Layout {
	l := &Layout{size: t.Size()}
	if depth >= 0 {
		l.add(t, 0, depth)
	}
	l.flat = len(l.strings)+len(l.nodes)+len(l.slices)+len(l.boxes) == 0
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
		l.boxes = append(l.boxes, boxFieldOf(t, offset))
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

// sliceAt returns the first element and the length of the slice at p.
func sliceAt(p unsafe.Pointer) (first unsafe.Pointer, length int) {
	s := *(*[]struct{})(p)
	return unsafe.Pointer(unsafe.SliceData(s)), len(s)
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

// Padding estimates how many bytes Go's allocator adds to a value of the type, and to its strings, slices and interfaces.
func (l *Layout) Padding() uint32 {
	const eachPart = 4
	return uint32(HeapSize(int64(l.size))-int64(l.size)) + eachPart*uint32(len(l.strings)+len(l.slices)+len(l.boxes))
}

// HasInterfaces reports whether the type has any in its own bytes.
func (l *Layout) HasInterfaces() bool { return len(l.boxes) > 0 }

// Flat reports whether a value holds nothing outside its own bytes that a table can see.
func (l *Layout) Flat() bool { return l.flat }

// Plain reports whether a value's bytes are all there is to compare.
func (l *Layout) Plain() bool { return !l.gaps && len(l.strings)+len(l.slices)+len(l.boxes) == 0 }

// Pointerless reports whether a node can keep nothing else alive.
func (l *Layout) Pointerless() bool { return !l.pointers && l.keyStart == 0 }

// HasPointers reports whether a value of a type can keep anything else alive.
func HasPointers(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() > 0 && HasPointers(t.Elem())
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

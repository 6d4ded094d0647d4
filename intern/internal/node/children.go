package node

// This file finds the children of a node: the other nodes that it points to. That may be long after its build,
// and beside other goroutines. So it reads only the fields that do not change, and those that one load reads whole.

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A ChildVisitor is called with a child, which is not nil, and the type that its parent knows it by.
type ChildVisitor func(child *Header, typ reflect.Type)

// HasChildren reports whether a node of this layout can have any.
func (l *Layout) HasChildren() bool { return len(l.children) > 0 }

// EachChild visits the children of a node of this layout.
func (l *Layout) EachChild(n *Header, visit ChildVisitor) {
	l.children.walk(unsafe.Pointer(n), maxDepth, visit)
}

// childFields lists the fields of a type that can lead to nodes.
type childFields []childField

// A childField is a field of one of the sorts below.
type childField struct {
	sort   fieldSort
	offset uintptr
	typ    reflect.Type // of the node that it points to, or else of the field
	inner  childFields  // those of an element, or of what an atomic pointer points to
	key    int          // where a record's key starts
}

type fieldSort uint8

const (
	nodePointer   fieldSort = iota // plain or atomic
	atomicPointer                  // to something that holds nodes
	atomicValue
	interfaceField
	arrayField
	sliceOfHolders
	recordKey
)

// walk visits the children of the value at p, through at most depth slices and atomic pointers.
func (fields childFields) walk(p unsafe.Pointer, depth int, visit ChildVisitor) {
	for i := 0; i < len(fields) && p != nil && depth >= 0; i++ {
		f := &fields[i]
		switch field := unsafe.Add(p, f.offset); f.sort {
		case nodePointer:
			if child := peekChild(field); child != nil && !child.Pending() { // see seemsPending
				visit(child, f.typ)
			}
		case atomicPointer:
			f.inner.walk(atomic.LoadPointer((*unsafe.Pointer)(field)), depth-1, visit)
		case atomicValue:
			f.inner.walk(unsafe.Pointer(new((*atomic.Value)(field).Load())), depth-1, visit)
		case interfaceField:
			if layout, content := boxFieldOf(f.typ, 0).open(field); layout != nil {
				layout.children.walk(content, depth, visit)
			}
		case arrayField:
			f.inner.walkEach(field, f.typ.Len(), f.typ.Elem().Size(), depth, visit)
		case sliceOfHolders:
			first, length := sliceAt(field)
			f.inner.walkEach(first, length, f.typ.Elem().Size(), depth-1, visit)
		case recordKey:
			children, _ := (*Header)(field).Key(f.key)
			f.inner.walkEach(unsafe.Pointer(unsafe.SliceData(children)), len(children), uintptr(wordSize), depth, visit)
		}
	}
}

// walkEach is walk for each element of an array.
func (fields childFields) walkEach(first unsafe.Pointer, length int, size uintptr, depth int, visit ChildVisitor) {
	for i := range uintptr(length) {
		fields.walk(unsafe.Add(first, i*size), depth, visit)
	}
}

// peekChild reads a pointer that another goroutine may be changing, and returns nil for a draft. It gets the old child or
// the new one, and either will do. So the race detector is told to overlook it.
//
//go:norace
func peekChild(field unsafe.Pointer) *Header {
	if child := *(**Header)(field); child != nil && !child.seemsPending() {
		return child
	}
	return nil
}

func childFieldsOf(t reflect.Type, depth int) childFields {
	switch {
	case depth < 0 || t.PkgPath() == "sync":
		return nil
	case t.Kind() == reflect.Pointer && startsWithHeader(t.Elem()):
		return childFields{{sort: nodePointer, typ: t.Elem()}}
	case t.Kind() == reflect.Interface:
		return childFields{{sort: interfaceField, typ: t}}
	case t.Kind() == reflect.Array:
		return childField{sort: arrayField, typ: t}.holding(t.Elem(), depth)
	case t.Kind() == reflect.Slice:
		return childField{sort: sliceOfHolders, typ: t}.holding(t.Elem(), depth-1)
	case t.Kind() != reflect.Struct:
		return nil
	case t == reflect.TypeFor[atomic.Value]():
		return childField{sort: atomicValue}.holding(reflect.TypeFor[any](), depth-1)
	case t.PkgPath() == "sync/atomic" && strings.HasPrefix(t.Name(), "Pointer["):
		return atomicPointerFields(t, depth)
	}
	if record, ok := asRecord(t); ok {
		keyStart, child := record.keyLayout()
		return childField{sort: recordKey, key: keyStart}.holding(child, depth)
	}
	return structFields(t, depth)
}

// holding returns f, which leads to values of some type, unless those have no children.
func (f childField) holding(content reflect.Type, depth int) childFields {
	f.inner = childFieldsOf(content, depth)
	if f.inner == nil {
		return nil
	}
	return childFields{f}
}

// atomicPointerFields takes an atomic.Pointer[T]. That names its T in its first field, which is a [0]*T.
func atomicPointerFields(t reflect.Type, depth int) childFields {
	target := t.Field(0).Type.Elem().Elem()
	if startsWithHeader(target) {
		return childFields{{sort: nodePointer, typ: target}}
	}
	return childField{sort: atomicPointer}.holding(target, depth-1)
}

// structFields takes the fields after a lock to change under it, as is Go's convention. Of those, it leaves out the
// ones that cannot be read whole.
func structFields(t reflect.Type, depth int) (fields childFields) {
	locked := false
	for f := range t.Fields() {
		locked = locked || isLock(f.Type)
		for _, inner := range childFieldsOf(f.Type, depth) {
			inner.offset += f.Offset
			if !locked || inner.readsWhole() {
				fields = append(fields, inner)
			}
		}
	}
	return fields
}

func isLock(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t == reflect.TypeFor[sync.Mutex]() || t == reflect.TypeFor[sync.RWMutex]() || t == reflect.TypeFor[sync.Once]()
}

// readsWhole reports whether f may be read while it changes. Half of a new slice or interface would point anywhere.
func (f childField) readsWhole() bool {
	if f.sort == arrayField {
		return !slices.ContainsFunc(f.inner, func(inner childField) bool { return !inner.readsWhole() })
	}
	return f.sort != interfaceField && f.sort != sliceOfHolders
}

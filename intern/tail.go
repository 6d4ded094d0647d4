package intern

import (
	"encoding/binary"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A Record is the first field of a node of [Records], and leads to the node's
// key. The key lies after the node in memory, so a node must never be copied;
// go vet reports any copy.
type Record[T any, E comparable] struct {
	header header
	shape  shape
}

// ID is as [Node.ID].
func (r *Record[T, E]) ID() uint32 { return r.header.id }

// Erased reports whether the node has left its table.
func (r *Record[T, E]) Erased() bool { return r.header.erased() }

// Len returns the number of children.
func (r *Record[T, E]) Len() int {
	if r.shape == boxed {
		return len((*box[T, E])(unsafe.Pointer(r)).children)
	}
	return r.shape.count()
}

// At returns child i. It panics if there is none.
func (r *Record[T, E]) At(i int) E {
	if uint(i) < uint(uint8(r.shape)) {
		return *(*E)(unsafe.Add(unsafe.Pointer(r), unsafe.Offsetof((*box[T, E])(nil).children)+uintptr(i*wordSize)))
	}
	if r.shape != boxed {
		panic("intern: a child's index is out of range")
	}
	return (*box[T, E])(unsafe.Pointer(r)).children[i]
}

// Data returns the bytes of the key, without copying them.
func (r *Record[T, E]) Data() string {
	switch {
	case r.shape == boxed:
		return (*box[T, E])(unsafe.Pointer(r)).data
	case r.shape.length() == 0:
		return ""
	}
	return unsafe.String((*byte)(unsafe.Add(unsafe.Pointer(r), r.shape.dataOffset(tailOffset[T]()))), r.shape.length())
}

// Uint64 returns the eight bytes of Data from 8*i on, as a little-endian number. It panics if
// there are not so many.
func (r *Record[T, E]) Uint64(i int) uint64 {
	if uint(i) < uint(r.shape.length()/8) {
		return inlineWord(&r.header, r.shape.dataOffset(tailOffset[T]())+8*i)
	}
	return binary.LittleEndian.Uint64(asBytes(r.Data())[8*i:])
}

// Node returns the node that r starts, or nil if no table made it.
func (r *Record[T, E]) Node() *T {
	if r.shape == 0 {
		return nil
	}
	return (*T)(unsafe.Pointer(r))
}

func (r *Record[T, E]) children() []E {
	switch {
	case r.shape == boxed:
		return (*box[T, E])(unsafe.Pointer(r)).children
	case r.shape.count() == 0:
		return nil
	}
	return unsafe.Slice((*E)(unsafe.Add(unsafe.Pointer(r), tailOffset[T]())), r.shape.count())
}

// setKey fills in a node that was allocated for shape s.
func (r *Record[T, E]) setKey(s shape, children []E, data []byte) {
	if r.shape = s; s == boxed {
		b := (*box[T, E])(unsafe.Pointer(r))
		b.children, b.data = make([]E, len(children)), strings.Clone(asString(data))
	} else {
		copy(asBytes(r.Data()), data)
	}
	copy(r.children(), children)
}

// A box is a node whose key is too long to lie after it.
type box[T, E any] struct {
	_        T
	children []E
	data     string
}

// A shape says where a record's key is. Unless it is boxed, the node is followed
// by slots for children and then by words of data, and what is unused is zero.
// From the low byte up it holds the number of children, the length of the data,
// the number of slots, and a one.
type shape uint32

const (
	boxed     shape = 2 << 24
	slotsMask shape = 0xff << 16
	maxInline       = 16 // children, and words of data
	wordSize        = int(unsafe.Sizeof(uintptr(0)))
)

// Slots and words come in a few steps, so that a table has few kinds of slab.
var (
	steps  = [...]uint8{0, 1, 2, 3, 4, 5, 6, 8, 12, 16}
	stepOf = [maxInline + 1]uint8{0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9}
)

func shapeOf(children, length int) shape {
	if children > maxInline || length > 8*maxInline {
		return boxed
	}
	return sized(children, length) | shape(steps[stepOf[children]])<<16
}

// sized returns a shape that is not boxed, without its slots.
func sized(children, length int) shape { return shape(children | length<<8 | 1<<24) }

func (s shape) count() int              { return int(uint8(s)) }
func (s shape) length() int             { return int(uint8(s >> 8)) }
func (s shape) dataOffset(tail int) int { return tail + int(uint8(s>>16))*wordSize }

func (s shape) class() int {
	return int(stepOf[s.count()])*len(steps) + int(stepOf[(s.length()+7)/8])
}

func tailOffset[T any]() int { return (sizeOf[T]() + wordSize - 1) &^ (wordSize - 1) }

// shapeAt, inlineChild and inlineWord read a record for a hit. Its shape says
// which children and words there are.
func shapeAt(n *header) shape { return *(*shape)(unsafe.Add(unsafe.Pointer(n), headerSize)) }

func inlineChild(n *header, tail, i int) uintptr {
	return *(*uintptr)(unsafe.Add(unsafe.Pointer(n), tail+i*wordSize))
}

func tailWord(n *header, offset int) uint64 { return *(*uint64)(unsafe.Add(unsafe.Pointer(n), offset)) }

func inlineWord(n *header, offset int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(n), offset))[:])
}

// addresses views one-word children as numbers. They are on the heap, where
// nothing moves, because Records may store them.
func addresses[E any](children []E) []uintptr {
	return *(*[]uintptr)(unsafe.Pointer(&children))
}

// wordOf returns eight bytes that the caller knows are there.
func wordOf(data []byte, offset int) uint64 {
	return binary.NativeEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(data)), offset))[:])
}

// anyLarge takes children that point to nodes.
func anyLarge[E any](children []E) bool {
	for i := range children {
		if (*(**header)(unsafe.Pointer(&children[i]))).large() {
			return true
		}
	}
	return false
}

// forms holds the Go types under which one node type's records are allocated, so
// that the garbage collector knows their children from their data.
type forms struct {
	node, child  reflect.Type
	layout       *layout // of node
	nodeChildren bool
	byClass      [len(steps) * len(steps)]atomic.Pointer[form]
}

type form struct {
	single, slab reflect.Type
	stride       int
}

var allForms sync.Map // a Record's reflect.Type to *forms

func formsOf(record, node, child reflect.Type) *forms {
	f, ok := allForms.Load(record)
	if !ok {
		checkRecord(record, node, child)
		f, _ = allForms.LoadOrStore(record, &forms{node: node, child: child, layout: layoutOf(node), nodeChildren: len(layoutOf(child).nodes) > 0})
	}
	return f.(*forms)
}

func (f *forms) of(s shape) *form {
	slot := &f.byClass[s.class()]
	if slot.Load() == nil {
		fields := []reflect.StructField{
			{Name: "Node", Type: f.node},
			{Name: "Children", Type: reflect.ArrayOf(int(steps[s.class()/len(steps)]), f.child)},
			{Name: "Data", Type: reflect.ArrayOf(int(steps[s.class()%len(steps)]), reflect.TypeFor[uint64]())},
		}
		for len(fields) > 1 && fields[len(fields)-1].Type.Size() == 0 {
			fields = fields[:len(fields)-1] // or Go would add padding
		}
		single := reflect.StructOf(fields)
		slot.Store(&form{single, reflect.ArrayOf(slabSize, single), int(single.Size())})
	}
	return slot.Load()
}

func (f *form) newSlab() *header { return (*header)(reflect.New(f.slab).UnsafePointer()) }

// newRecord allocates a node singly.
func newRecord[T, E any](f *forms, s shape) *header {
	if s == boxed {
		return headerOf(new(box[T, E]))
	}
	return (*header)(reflect.New(f.of(s).single).UnsafePointer())
}

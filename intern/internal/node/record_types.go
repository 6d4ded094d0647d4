package node

import (
	"reflect"
	"sync"
	"sync/atomic"
)

// RecordTypes holds the Go types under which the records of one T and E are allocated, so that the
// garbage collector can tell their children from their data. All tables of that T and E share it.
type RecordTypes[T, E any] struct {
	Layout       *Layout                                                 // of T
	nodeChildren bool                                                    // an E points to a node
	plain, owned [len(amounts) * len(amounts)]atomic.Pointer[recordType] // by class
}

// A recordType serves the shapes of one class.
type recordType struct {
	newSingle func() *Header
	slab      *SlabKind // nil if the nodes of a slab could not find its owner
}

var allRecordTypes sync.Map // the reflect.Type of a Record to its *RecordTypes

// RecordTypesOf returns the RecordTypes of T and E. The first time, it calls check, which may panic.
func RecordTypesOf[T, E any](check func()) *RecordTypes[T, E] {
	name := reflect.TypeFor[Record[T, E]]()
	types, ok := allRecordTypes.Load(name)
	if !ok {
		check()
		types, _ = allRecordTypes.LoadOrStore(name, &RecordTypes[T, E]{
			Layout:       LayoutOf(reflect.TypeFor[T]()),
			nodeChildren: len(LayoutOf(reflect.TypeFor[E]()).nodes) > 0,
		})
	}
	return types.(*RecordTypes[T, E])
}

func (r *RecordTypes[T, E]) of(f Form) *recordType {
	class := f.Shape.class()
	place := &r.plain[class]
	if f.Owned {
		place = &r.owned[class]
	}
	t := place.Load()
	if t == nil {
		t = newRecordType(recordStruct(reflect.TypeFor[T](), reflect.TypeFor[E](), class), class, f.Owned)
		place.Store(t)
	}
	return t
}

// recordStruct returns the type of a node with the room for a key of some class.
func recordStruct(node, child reflect.Type, class int) reflect.Type {
	fields := []reflect.StructField{
		{Name: "Node", Type: node},
		{Name: "Children", Type: reflect.ArrayOf(int(amounts[class/len(amounts)]), child)},
		{Name: "Data", Type: reflect.ArrayOf(int(amounts[class%len(amounts)]), reflect.TypeFor[uint64]())},
	}
	for len(fields) > 1 && fields[len(fields)-1].Type.Size() == 0 {
		fields = fields[:len(fields)-1] // or Go would add padding
	}
	return reflect.StructOf(fields)
}

func newRecordType(single reflect.Type, class int, owned bool) *recordType {
	allocator, stride := newPlain, int(single.Size())
	if owned {
		allocator = newOwned
	}
	t := &recordType{newSingle: allocator(single)}
	if !owned || reachesOwner(stride) {
		t.slab = &SlabKind{class, stride, allocator(reflect.ArrayOf(SlabNodes, single))}
	}
	return t
}

// reachesOwner reports whether each node of a slab can say how far back the slab starts. A header holds that as a
// small number of whole words.
func reachesOwner(stride int) bool {
	return stride%wordSize == 0 && (SlabNodes-1)*stride/wordSize <= offsetMask
}

func newPlain(t reflect.Type) func() *Header { return func() *Header { return newOfType(t) } }

func newOfType(t reflect.Type) *Header { return (*Header)(reflect.New(t).UnsafePointer()) }

// SlabKind returns the kind of slab for records of a form. It returns nil if they are allocated singly:
// because the key is boxed, T is large, or what a build puts in T may be.
func (r *RecordTypes[T, E]) SlabKind(f Form) *SlabKind {
	if f.Shape == boxed || !r.Layout.Flat() || SizeOf[T]() > MaxSlabType {
		return nil
	}
	return r.of(f).slab
}

// NewSingle allocates a single record of a form.
func (r *RecordTypes[T, E]) NewSingle(f Form) *Header {
	switch {
	case f.Shape != boxed:
		return r.of(f).newSingle()
	case f.Owned:
		return HeaderOf(&new(owned[box[T, E]]).node)
	}
	return HeaderOf(new(box[T, E]))
}

// Weigh returns the weight of a record with this key, without the parts that a build may put in T.
func (r *RecordTypes[T, E]) Weigh(children []E, data []byte) Weight {
	w := Weight{Bytes: int64(SizeOf[T]()) + int64(len(children)*wordSize) + int64(len(data)), HiddenKey: true}
	for i := 0; i < len(children) && r.nodeChildren && !w.LargeChild; i++ {
		w.LargeChild = NodeOf(children[i]).Large()
	}
	return w
}

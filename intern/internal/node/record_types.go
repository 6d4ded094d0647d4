package node

import (
	"reflect"
	"sync"
	"sync/atomic"
)

// RecordTypes holds the Go types under which the records of one T and E are allocated, so that the
// garbage collector can tell their children from their data. All tables of that T and E share it.
type RecordTypes[T, E any] struct {
	Layout       *Layout // of T
	nodeChildren bool    // an E points to a node
	byClass      [len(amounts) * len(amounts)]atomic.Pointer[recordType]
}

// A recordType serves the shapes of one class.
type recordType struct {
	single reflect.Type
	slab   SlabKind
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

func (r *RecordTypes[T, E]) of(s Shape) *recordType {
	class := s.class()
	t := r.byClass[class].Load()
	if t == nil {
		t = newRecordType(reflect.TypeFor[T](), reflect.TypeFor[E](), class)
		r.byClass[class].Store(t)
	}
	return t
}

func newRecordType(node, child reflect.Type, class int) *recordType {
	fields := []reflect.StructField{
		{Name: "Node", Type: node},
		{Name: "Children", Type: reflect.ArrayOf(int(amounts[class/len(amounts)]), child)},
		{Name: "Data", Type: reflect.ArrayOf(int(amounts[class%len(amounts)]), reflect.TypeFor[uint64]())},
	}
	for len(fields) > 1 && fields[len(fields)-1].Type.Size() == 0 {
		fields = fields[:len(fields)-1] // or Go would add padding
	}
	single := reflect.StructOf(fields)
	slab := reflect.ArrayOf(SlabNodes, single)
	return &recordType{single, SlabKind{class, int(single.Size()), func() *Header { return newOfType(slab) }}}
}

func newOfType(t reflect.Type) *Header { return (*Header)(reflect.New(t).UnsafePointer()) }

// SlabKind returns the kind of slab for records of a shape. It returns nil if they are allocated singly:
// because the key is boxed, T is large, or what a build puts in T may be.
func (r *RecordTypes[T, E]) SlabKind(s Shape) *SlabKind {
	if s == boxed || !r.Layout.Flat() || SizeOf[T]() > MaxSlabType {
		return nil
	}
	return &r.of(s).slab
}

// NewSingle allocates a single record of a shape.
func (r *RecordTypes[T, E]) NewSingle(s Shape) *Header {
	if s == boxed {
		return HeaderOf(new(box[T, E]))
	}
	return newOfType(r.of(s).single)
}

// Weigh returns the weight of a record with this key, without the parts that a build may put in T.
func (r *RecordTypes[T, E]) Weigh(children []E, data []byte) Weight {
	w := Weight{Bytes: int64(SizeOf[T]()) + int64(len(children)*wordSize) + int64(len(data)), HiddenKey: true}
	for i := 0; i < len(children) && r.nodeChildren && !w.LargeChild; i++ {
		w.LargeChild = NodeOf(children[i]).Large()
	}
	return w
}

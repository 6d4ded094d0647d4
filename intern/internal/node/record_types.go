package node

import (
	"reflect"
	"sync"
	"sync/atomic"
)

// RecordTypes holds the Go types under which the records of one T and E are allocated, so that the
// garbage collector can tell their children from their data. All tables of that T and E share it.
//
// It is not generic, because its methods would then be compiled in their caller's package, where the functions
// that they call are not inlined.
type RecordTypes struct {
	Layout       *Layout // of T
	node, child  reflect.Type
	nodeChildren bool // an E points to a node
	plain, owned recordFamily
}

// A recordFamily serves either the records that have an owner, or those that have none.
type recordFamily struct {
	boxed   recordType
	byClass [len(amounts) * len(amounts)]atomic.Pointer[recordType]
}

// A recordType serves the shapes of one class.
type recordType struct {
	newSingle func() *Header
	slab      *SlabKind // nil if such records are always allocated singly
}

var allRecordTypes sync.Map // the reflect.Type of a Record to its *RecordTypes

// RecordTypesOf returns the RecordTypes of T and E. The first time, it calls check, which may panic.
func RecordTypesOf[T, E any](check func()) *RecordTypes {
	name := reflect.TypeFor[Record[T, E]]()
	if types, ok := allRecordTypes.Load(name); ok {
		return types.(*RecordTypes)
	}
	check()
	r := &RecordTypes{node: reflect.TypeFor[T](), child: reflect.TypeFor[E]()}
	r.Layout = LayoutOf(r.node)
	r.nodeChildren = len(LayoutOf(r.child).nodes) > 0
	r.plain.boxed.newSingle = func() *Header { return HeaderOf(new(boxedNode[T, E])) }
	r.owned.boxed.newSingle = func() *Header { return HeaderOf(&new(owned[boxedNode[T, E]]).node) }
	types, _ := allRecordTypes.LoadOrStore(name, r)
	return types.(*RecordTypes)
}

// Weigh returns the weight of a record with some children and bytes, without the parts that a build may put in T.
func (r *RecordTypes) Weigh(children []Ref, length int) Weight {
	w := Weight{Bytes: int64(r.Layout.size) + int64(len(children)*wordSize) + int64(length), HiddenKey: true}
	for i := 0; i < len(children) && r.nodeChildren && !w.LargeChild; i++ {
		w.LargeChild = (*Header)(children[i]).Large()
	}
	return w
}

// KeyStart returns where the key starts in a node.
func (r *RecordTypes) KeyStart() int { return r.Layout.keyStart }

// Wipe zeroes all that can hold a pointer in a node of some form. Its data stays, since an error may quote it.
func (r *RecordTypes) Wipe(n *Header, f Form) {
	n.SetForm(f)
	children, _ := n.Key(r.KeyStart())
	clear(children)
	n.Reflect(r.node).Elem().SetZero()
}

// Plan returns how a record with so many children and bytes is laid out and allocated. The slab is nil if it must be
// allocated singly.
func (r *RecordTypes) Plan(children, length int, owned bool) (_ Form, slab *SlabKind, newSingle func() *Header) {
	f, family := Form{ShapeOf(children, length), owned}, &r.plain
	if owned {
		family = &r.owned
	}
	if f.Shape == boxed {
		return f, nil, family.boxed.newSingle
	}
	class := f.Shape.class()
	t := family.byClass[class].Load()
	if t == nil {
		t = r.newRecordType(class, owned)
		family.byClass[class].Store(t)
	}
	return f, t.slab, t.newSingle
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

// newRecordType gives no slab to a T that is large, or in which a build may put something large.
func (r *RecordTypes) newRecordType(class int, owned bool) *recordType {
	single := recordStruct(r.node, r.child, class)
	allocator, stride := newPlain, int(single.Size())
	if owned {
		allocator = newOwned
	}
	t := &recordType{newSingle: allocator(single)}
	small := r.Layout.Flat() && r.Layout.size <= MaxSlabType
	if small && (!owned || reachesOwner(stride)) {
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

package node

import (
	"reflect"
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
	plain, owned RecordPlans
}

// RecordPlans serves either the records that have an owner, or those that have none.
type RecordPlans struct {
	bySize [(MaxInline + 1) * (MaxInline + 1)]atomic.Pointer[RecordPlan] // a row for each number of children
	boxed  RecordPlan
}

// A RecordPlan says how the records with some number of children and of words are allocated and laid out.
type RecordPlan struct {
	NewSingle   func() *Header
	Slab        *SlabKind // nil if such records are always allocated singly
	keyStart    int
	dataStart   int
	meta        uint32 // that of its records in slabs, without their data and their offset
	offsetScale uint32 // moves an offset in a slab to its bits of meta; zero if the records have no owner
	mark        uint32 // that of its records, without their length and their address
}

// NewRecordTypes returns the RecordTypes of T and E. T must start with a Record, and E must be one pointer.
func NewRecordTypes[T, E any]() *RecordTypes {
	r := &RecordTypes{node: reflect.TypeFor[T](), child: reflect.TypeFor[E]()}
	r.Layout = LayoutOf(r.node)
	r.nodeChildren = len(LayoutOf(r.child).nodes) > 0
	r.plain.boxed = r.newPlan(boxed, false, func() *Header { return HeaderOf(new(boxedNode[T, E])) })
	r.owned.boxed = r.newPlan(boxed, true, func() *Header { return HeaderOf(&new(owned[boxedNode[T, E]]).node) })
	return r
}

// HasLarge reports whether any of some children is a large node.
func (r *RecordTypes) HasLarge(children []Ref) bool {
	if !r.nodeChildren {
		return false
	}
	var metas uint32
	for _, child := range children {
		if child != nil {
			metas |= (*Header)(child).meta().Load()
		}
	}
	return metas&largeFlag != 0
}

// Size returns the bytes of a record with so many children and bytes, without the parts that a build may put in T.
func (r *RecordTypes) Size(children, length int) int64 {
	return int64(r.Layout.size) + int64(children*wordSize) + int64(length)
}

// KeyStart returns where the key starts in a node.
func (r *RecordTypes) KeyStart() int { return r.Layout.keyStart }

// Wipe zeroes all that can hold a pointer in a draft. Its data stays, since an error may quote it.
func (r *RecordTypes) Wipe(n *Header, start RecordStart) {
	n.Restore(start)
	children, _ := n.Key(r.KeyStart())
	clear(children)
	n.Reflect(r.node).Elem().SetZero()
}

// Plans returns the plans for records that have an owner, or for those that have none.
func (r *RecordTypes) Plans(owned bool) *RecordPlans {
	if owned {
		return &r.owned
	}
	return &r.plain
}

// Known returns the plan for a record with so many children and bytes, or nil if that has yet to be made.
func (p *RecordPlans) Known(children, length int) *RecordPlan {
	words := uint(length+7) / 8
	if uint(children) > MaxInline || words > MaxInline {
		return &p.boxed
	}
	return Element(p.bySize[:], uint32(children*(MaxInline+1))+uint32(words)).Load()
}

// Plan makes the plan for a record with so many children and bytes, whose key is not boxed.
func (r *RecordTypes) Plan(children, length int, owned bool) *RecordPlan {
	words := (length + 7) / 8
	plan := r.newInlinePlan(children, words, owned)
	r.Plans(owned).bySize[children*(MaxInline+1)+words].Store(plan)
	return plan
}

func (r *RecordTypes) newPlan(shape Shape, owned bool, newSingle func() *Header) RecordPlan {
	plan := RecordPlan{NewSingle: newSingle, keyStart: r.KeyStart(), dataStart: shape.dataOffset(r.KeyStart()), mark: uint32(shape) | madeBit}
	if owned {
		plan.mark |= ownedBit
	}
	return plan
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

// newInlinePlan gives no slab to a T that is large, or in which a build may put something large.
func (r *RecordTypes) newInlinePlan(children, words int, owned bool) *RecordPlan {
	class := int(amountOf[children])*len(amounts) + int(amountOf[words])
	unused := int(amounts[amountOf[children]]) - children
	single := recordStruct(r.node, r.child, class)
	allocator, stride := newPlain, int(single.Size())
	if owned {
		allocator = newOwned
	}
	plan := r.newPlan(Shape(children|unused<<unusedShift), owned, allocator(single))
	plan.meta = uint32(r.Size(children, 0))<<sizeShift | hiddenKey
	if owned {
		plan.meta |= unusualFlag
		plan.offsetScale = uint32(1 << offsetShift / wordSize)
	}
	small := r.Layout.Flat() && r.Layout.size <= MaxSlabType
	if small && (!owned || reachesOwner(stride)) {
		plan.Slab = &SlabKind{class, stride, allocator(reflect.ArrayOf(SlabNodes, single))}
	}
	return &plan
}

// reachesOwner reports whether each node of a slab can say how far back the slab starts. A header holds that as a
// small number of whole words.
func reachesOwner(stride int) bool {
	return stride%wordSize == 0 && (SlabNodes-1)*stride/wordSize <= offsetMask
}

func newPlain(t reflect.Type) func() *Header { return func() *Header { return newOfType(t) } }

func newOfType(t reflect.Type) *Header { return (*Header)(reflect.New(t).UnsafePointer()) }

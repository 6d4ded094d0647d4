package intern

import (
	"reflect"

	"github.com/irintern/irintern/intern/internal/node"
)

// Marks is the set of records that some roots reach, in any number of [Records] tables. Its zero
// value is empty. It is not safe for concurrent use.
type Marks struct {
	marked map[*node.Header]bool
	// childRecords has, for each type of child, the type of Record that the child's node starts
	// with. That is nil if the child is no record.
	childRecords map[reflect.Type]reflect.Type
}

// Mark adds a node to m, with its children, their children and so on, for as long as those are
// records of any table or type. If visit is not nil, it is called with each node of type T that was
// not in m before. A nil root adds nothing.
func (t *Records[T, E]) Mark(m *Marks, root *T, visit func(*T)) {
	var pending []anyRecord
	if m.add(node.HeaderOf(root)) {
		pending = append(pending, node.As[Record[T, E]](node.HeaderOf(root)))
	}
	for len(pending) > 0 {
		r := pending[len(pending)-1]
		pending = r.markChildren(m, pending[:len(pending)-1])
		if own, ok := r.(*Record[T, E]); ok && visit != nil {
			visit(own.Node())
		}
	}
}

// Marked reports whether a node is in m.
func (t *Records[T, E]) Marked(m *Marks, v *T) bool { return m.marked[node.HeaderOf(v)] }

// add reports whether n is new to m.
func (m *Marks) add(n *node.Header) bool {
	if n == nil || m.marked[n] {
		return false
	}
	if m.marked == nil {
		m.marked = map[*node.Header]bool{}
		m.childRecords = map[reflect.Type]reflect.Type{}
	}
	m.marked[n] = true
	return true
}

// anyRecord is a *Record of any T and E.
type anyRecord interface {
	// markChildren adds the children to m, and appends those that are new to it.
	markChildren(m *Marks, pending []anyRecord) []anyRecord
}

func (r *Record[T, E]) markChildren(m *Marks, pending []anyRecord) []anyRecord {
	record := m.recordOf(reflect.TypeFor[E]())
	for i := 0; record != nil && i < r.Len(); i++ {
		if child := node.NodeOf(r.At(i)); m.add(child) {
			pending = append(pending, child.Reflect(record).Interface().(anyRecord))
		}
	}
	return pending
}

func (m *Marks) recordOf(child reflect.Type) reflect.Type {
	record, known := m.childRecords[child]
	if known {
		return record
	}
	pointer := child
	for pointer.Kind() == reflect.Struct { // a handle
		pointer = pointer.Field(0).Type
	}
	// The innermost, since a type that embeds a Record has its methods too.
	for t := pointer.Elem(); t.Kind() == reflect.Struct && t.NumField() > 0; t = t.Field(0).Type {
		if reflect.PointerTo(t).Implements(reflect.TypeFor[anyRecord]()) {
			record = t
		}
	}
	m.childRecords[child] = record
	return record
}

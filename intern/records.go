package intern

import (
	"fmt"
	"iter"
	"reflect"

	"github.com/irintern/irintern/intern/internal/node"
)

// Records is a table of nodes whose keys are a list of children and some bytes.
// It hashes, compares and stores such keys itself, and keeps a short one in the
// same piece of memory as its node. That makes it faster and smaller than a
// [Table] for trees and graphs.
//
// T is a struct whose first field is a [Record]. Its other fields hold what
// follows from the key; if one is a string, a slice, an interface or a pointer to
// a node, nodes are allocated singly. E, a child, is a pointer or a one-word handle, and is
// compared by identity.
type Records[T any, E comparable] struct {
	recordTable
}

// NewRecords returns an empty table. It panics if T or E is not as described.
func NewRecords[T any, E comparable]() *Records[T, E] {
	t := new(Records[T, E])
	t.nodeType()
	return t
}

func (t *Records[T, E]) nodeType() *recordType { return t.known.get(recordTypeOf[T, E]) }

func recordTypeOf[T any, E comparable]() *recordType {
	return &sharedBy[Records[T, E]](func() *recordVariants {
		checkRecord[T, E]()
		return newRecordVariants(node.NewRecordTypes[T, E]())
	}).plain
}

func checkRecord[T any, E comparable]() {
	typ, record, child := reflect.TypeFor[T](), reflect.TypeFor[Record[T, E]](), reflect.TypeFor[E]()
	if !node.StartsWith(typ, record) {
		panic(fmt.Sprintf("intern: the first field of %v must be an %v", typ, record))
	}
	for t := child; t.Kind() != reflect.Pointer; t = t.Field(0).Type {
		if t.Kind() != reflect.Struct || t.NumField() != 1 {
			panic(fmt.Sprintf("intern: a record's child must be a pointer or a one-word handle, not %v", child))
		}
	}
}

// SetCleanup is as [Table.SetCleanup]. It is also called for a node that was
// built and lost a race, whose ID is zero.
func (t *Records[T, E]) SetCleanup(cleanup func(*T)) { setCleanup(&t.core, cleanup) }

// SetOwner sets what [Record.Owner] returns for its nodes. It is for what they all share,
// such as a context: a field of T would cost each node a word, and the garbage collector a look. SetOwner must be
// called before the table's first value is interned, and before the table is shared.
func (t *Records[T, E]) SetOwner(owner any) {
	if t.engine.Begun() {
		panic("intern: SetOwner must be called before the table's first value is interned")
	}
	t.owner = owner
	t.known.known.Store(t.nodeType().variants.forOwner(owner))
}

// Lookup returns the node of a key, if there is one.
func (t *Records[T, E]) Lookup(children []E, data []byte) (*T, bool) {
	v, _ := t.Intern(children, data, nil)
	return v, v != nil
}

// Intern returns the node of a key. If there is none, it copies the key into a
// new node, and calls build to check it and fill in T's other fields. If build
// fails, nothing is stored and its error is returned. The other error is [ErrFull]. If build is nil, Intern is
// Lookup.
func (t *Records[T, E]) Intern(children []E, data []byte, build func(*T) error) (*T, error) {
	return t.InternFunc(children, data, nil, build)
}

// InternString is Intern for data in a string.
func (t *Records[T, E]) InternString(children []E, data string, build func(*T) error) (*T, error) {
	return t.InternFunc(children, node.AsBytes(data), nil, build)
}

// InternFunc is Intern for a key with a further part, which build stores in T and
// equal compares. Put that part's hash in data. Such a node counts as large, since
// that part may be.
func (t *Records[T, E]) InternFunc(children []E, data []byte, equal func(*T) bool, build func(*T) error) (*T, error) {
	n, spot := peekRecord(&t.engine, node.Tail[T](), node.Addresses(children), data)
	if n != nil && (equal == nil || equal(node.As[T](n))) {
		return node.As[T](n), nil
	}
	n, err := t.intern(t.nodeType(), spot, node.Refs(children), node.AsString(data), node.OnHeader(equal), node.OnHeader(build))
	return node.As[T](n), err
}

// ByID returns the live node that has an id, if there is one.
func (t *Records[T, E]) ByID(id uint32) (*T, bool) {
	n := t.engine.ByID(node.ID(id))
	return node.As[T](n), n != nil
}

// Erase is as [Table.Erase].
func (t *Records[T, E]) Erase(v *T) bool { return t.engine.Erase(node.HeaderOf(v)) }

// EraseKey erases the node of a key, and reports whether there was one.
func (t *Records[T, E]) EraseKey(children []E, data []byte) bool {
	return t.nodeType().eraseKey(&t.engine, node.Refs(children), data)
}

// EraseFunc is as [Table.EraseFunc].
func (t *Records[T, E]) EraseFunc(del func(*T) bool) int {
	return sweep(&t.core, del, node.As[T]).Values
}

// Sweep erases the nodes that keep refuses, and returns their number and size. To keep what some
// roots reach, see [Records.Mark].
func (t *Records[T, E]) Sweep(keep func(*T) bool) (freed Stats) {
	return sweep(&t.core, func(v *T) bool { return !keep(v) }, node.As[T])
}

// All is as [Table.All].
func (t *Records[T, E]) All() iter.Seq[*T] { return handles(&t.core, node.As[T]) }

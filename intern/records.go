package intern

import (
	"fmt"
	"iter"
	"reflect"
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
	engine  engine
	forms   *forms
	cleanup hook[*T]
}

// NewRecords returns an empty table. It panics if T or E is not as described.
func NewRecords[T any, E comparable]() *Records[T, E] {
	t := &Records[T, E]{forms: formsOf(reflect.TypeFor[Record[T, E]](), reflect.TypeFor[T](), reflect.TypeFor[E]())}
	t.engine.init()
	return t
}

func checkRecord(record, node, child reflect.Type) {
	if !startsWith(node, record) {
		panic(fmt.Sprintf("intern: the first field of %v must be an %v", node, record))
	}
	for t := child; t.Kind() != reflect.Pointer; t = t.Field(0).Type {
		if t.Kind() != reflect.Struct || t.NumField() != 1 {
			panic(fmt.Sprintf("intern: a record's child must be a pointer or a one-word handle, not %v", child))
		}
	}
}

// Reserve is as [Table.Reserve].
func (t *Records[T, E]) Reserve(n int) { t.engine.reserve(n) }

// SetCleanup is as [Table.SetCleanup]. It is also called for a node that was
// built and lost a race, whose ID is zero.
func (t *Records[T, E]) SetCleanup(cleanup func(*T)) { t.cleanup.set(cleanup) }

// Lookup returns the node of a key, if there is one.
func (t *Records[T, E]) Lookup(children []E, data []byte) (*T, bool) {
	v, _ := t.Intern(children, data, nil)
	return v, v != nil
}

// Intern returns the node of a key. If there is none, it copies the key into a
// new node, and calls build to check it and fill in T's other fields. If build
// fails, nothing is stored and its error is returned. If build is nil, Intern is
// Lookup.
func (t *Records[T, E]) Intern(children []E, data []byte, build func(*T) error) (*T, error) {
	if v := t.Peek(children, data); v != nil {
		return v, nil
	}
	return t.InternFunc(children, data, nil, build)
}

// InternString is Intern for data in a string.
func (t *Records[T, E]) InternString(children []E, data string, build func(*T) error) (*T, error) {
	return t.Intern(children, asBytes(data), build)
}

// InternFunc is Intern for a key with a further part, which build stores in T and
// equal compares. Put that part's hash in data. Such a node counts as large, since
// that part may be.
func (t *Records[T, E]) InternFunc(children []E, data []byte, equal func(*T) bool, build func(*T) error) (*T, error) {
	e, hint := &t.engine, recordHint(children, data)
	has := func(n *header, children []E, data string) bool {
		r := outer[Record[T, E]](n)
		return string(rawBytes(r.children())) == string(rawBytes(children)) && r.Data() == data &&
			(equal == nil || equal(outer[T](n)))
	}
	match := func(n *header) bool { return has(n, children, asString(data)) }
	if n := e.indexed(hint, match); n != nil {
		return outer[T](n), nil
	}
	h := recordHash(children, data)
	if n := e.findAndIndex(hint, h, func() uint32 { return keyedSum(rawBytes(children), data) }, match); n != nil || build == nil {
		return outer[T](n), nil
	}
	n, c, err := t.draft(children, data, equal != nil, build)
	if err != nil {
		return nil, err
	}
	// Build may have reused the caller's buffers.
	own := outer[Record[T, E]](n)
	var winner *header
	defer func() { // even if equal panics
		if winner != n {
			e.free(n.disown())
			t.cleanup.run(outer[T](n))
		}
	}()
	winner = e.publish(h, own.keyedHash, n, c, func(n *header) bool { return has(n, own.children(), own.Data()) })
	if len(data) > sampledData {
		e.remember(hint, winner) // so that even its first hit need not hash it
	}
	return outer[T](winner), nil
}

func (r *Record[T, E]) keyedHash() uint32 { return keyedSum(rawBytes(r.children()), asBytes(r.Data())) }

// draft builds and registers a node. hidden says that it holds more than its key.
func (t *Records[T, E]) draft(children []E, data []byte, hidden bool, build func(*T) error) (done *header, _ *counts, _ error) {
	w := weight{bytes: int64(sizeOf[T]()) + int64(len(children)*sizeOf[E]()) + int64(len(data))}
	w.largeChild = hidden || t.forms.nodeChildren && anyLarge(children)
	e := &t.engine
	a := e.arenas.acquire()
	defer e.release(a)
	s := shapeOf(len(children), len(data))
	var n *header
	if s != boxed && !w.large() && t.forms.layout.flat() && sizeOf[T]() <= maxStride {
		form := t.forms.of(s)
		n = a.slot(e, s.class(), form.stride, form.newSlab)
	}
	inSlab := n != nil
	if !inSlab {
		n = newRecord[T, E](t.forms, s)
	}
	r := outer[Record[T, E]](n)
	r.setKey(s, children, data)
	defer func() { // even if build panics
		if done == nil && inSlab {
			r.shape = s
			clear(r.children()) // or its neighbours would keep them
			*outer[T](n) = *new(T)
			a.registerSlot(e, s.class(), n)
			a.ids.release(e, only(n.disown()))
		}
	}()
	if err := build(outer[T](n)); err != nil {
		return nil, nil, err
	}
	r.shape, n.id = s, 0 // build may have assigned a whole T
	if !t.forms.layout.flat() {
		more := weigh(t.forms.layout, outer[T](n))
		w = weight{w.bytes + more.bytes - int64(sizeOf[T]()), w.largeChild || more.largeChild}
	}
	n.describe(w)
	if inSlab {
		a.registerSlot(e, s.class(), n)
	} else {
		a.registerSingle(e, n)
	}
	return n, a.counts, nil
}

// ByID returns the live node that has an id, if there is one.
func (t *Records[T, E]) ByID(id uint32) (*T, bool) {
	n := t.engine.dir.liveNode(id)
	return outer[T](n), n != nil
}

// Erase is as [Table.Erase].
func (t *Records[T, E]) Erase(v *T) bool {
	n := headerOf(v)
	if !t.engine.owns(n) {
		return false
	}
	r := outer[Record[T, E]](n)
	hint, h := recordHint(r.children(), asBytes(r.Data())), recordHash(r.children(), asBytes(r.Data()))
	return t.engine.erase(hint, h, r.keyedHash, n, func() { t.cleanup.run(v) })
}

// EraseFunc is as [Table.EraseFunc].
func (t *Records[T, E]) EraseFunc(del func(*T) bool) int { return eraseFunc(t.All(), del, t.Erase) }

// Sweep erases the nodes that keep refuses, and returns their number and size.
func (t *Records[T, E]) Sweep(keep func(*T) bool) (freed Stats) {
	for v := range t.All() {
		if !keep(v) && t.Erase(v) {
			freed = freed.Add(Stats{1, headerOf(v).size(), 1})
		}
	}
	return freed
}

// All is as [Table.All].
func (t *Records[T, E]) All() iter.Seq[*T] { return handles(&t.engine, outer[T]) }

// Len returns the number of live nodes.
func (t *Records[T, E]) Len() int { return t.Stats().Values }

// Stats returns the table's statistics.
func (t *Records[T, E]) Stats() Stats { return t.engine.stats() }

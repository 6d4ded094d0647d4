package intern

// This file is the way of Records into the engine. It is not generic: generic code is compiled in the package that
// uses it, where the functions that it calls are not inlined.

import (
	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A recordType is what a Records needs to know of its T and E.
type recordType struct {
	engine.Kind
	types *node.RecordTypes
}

func newRecordType(types *node.RecordTypes) *recordType {
	hint := func(n *node.Header, _ bool) hashing.Hint {
		children, data := n.Key(types.KeyStart())
		return recordHint(node.Addresses(children), data)
	}
	return &recordType{engine.Kind{Layout: types.Layout, Hint: hint, CallerBuilds: true}, types}
}

// search returns the node of a key. equal may be nil, and only an insert needs build.
func (typ *recordType) search(e *engine.Engine, owner any, goal engine.Goal, children []node.Ref, data []byte,
	equal func(*node.Header) bool, build func(*node.Header) error) (*node.Header, error) {
	matches := func(n *node.Header) bool {
		return n.HasKey(typ.types.KeyStart(), children, data) && (equal == nil || equal(n))
	}
	words, huge := node.Addresses(children), len(data) > hugeData
	if huge && goal != engine.Erase {
		if n := e.HugeFront().Find(sampledHint(words, data), matches); n != nil {
			return n, nil
		}
	}
	key := engine.Key{
		Hash:      recordHash(words, data),
		Matches:   matches,
		KeyedHash: func() hashing.Hash { return hashing.Keyed(node.RawBytes(children), data) },
	}
	var spot engine.Spot
	if n := e.Search(goal, &typ.Kind, &key, &spot); n != nil || goal != engine.Insert {
		return n, nil
	}

	form, slab, newSingle := typ.types.Plan(len(children), len(data), owner != nil)
	weight := typ.types.Weigh(children, len(data))
	weight.LargeChild = weight.LargeChild || equal != nil
	if weight.Large() {
		slab = nil
	}
	a := e.Acquire()
	draft := a.InSlab(slab)
	if draft == nil {
		draft = newSingle()
	}
	// From here on the key is the node's own copy, since build may reuse the caller's buffers.
	children, data = draft.SetKey(typ.types.KeyStart(), form, children, data)
	if form.Owned {
		weight.OwnerOffset = a.OffsetInSlab(slab)
		draft.SetWeight(weight) // which tells the build where the owner lies
		if weight.OwnerOffset == 0 {
			draft.SetOwner(owner)
		}
	}
	if err := typ.build(a, draft, form, build); err != nil {
		return nil, err
	}
	node.AddParts(&weight, typ.Layout, draft)
	draft.SetWeight(weight)
	n := e.Link(&key, &spot, a, draft)
	if huge {
		e.RememberHuge(typ.Hint(n, true), n, n == draft) // so that even its first hit need not hash it
	}
	return n, nil
}

// build runs a caller's build. If that fails or panics, it gives up the draft and releases the arena.
func (typ *recordType) build(a *alloc.Arena, draft *node.Header, form node.Form, build func(*node.Header) error) error {
	built := false
	defer func() {
		if !built {
			typ.types.Wipe(draft, form)
			a.Refuse(draft)
			a.Release()
		}
	}()
	if err := build(draft); err != nil {
		return err
	}
	draft.SetForm(form)
	built = true
	return nil
}

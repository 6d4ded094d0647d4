package intern

// This file is the way of Records into the engine. It is not generic: generic code is compiled in the package that
// uses it, where the functions that it calls are not inlined.

import (
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A recordTable is a Records without its type parameters.
type recordTable struct {
	core
	known lazy[recordType]
	owner any
}

// A recordType is what a Records needs to know of its nodes. Tables share it, so it never changes.
type recordType struct {
	engine.Kind
	types    *node.RecordTypes
	plans    *node.RecordPlans
	owned    bool            // it is for tables that have an owner
	variants *recordVariants // it is one of these
}

// recordVariants serves all tables of one T and E: those that have no owner, and those that have one.
type recordVariants struct{ plain, owned recordType }

func newRecordVariants(types *node.RecordTypes) *recordVariants {
	v := new(recordVariants)
	v.plain.init(v, types, false)
	v.owned.init(v, types, true)
	return v
}

func (v *recordVariants) forOwner(owner any) *recordType {
	if owner == nil {
		return &v.plain
	}
	return &v.owned
}

func (typ *recordType) init(variants *recordVariants, types *node.RecordTypes, owned bool) {
	const keyPadding = 10 // a key has room for whole words, in a few amounts
	*typ = recordType{types: types, plans: types.Plans(owned), owned: owned, variants: variants}
	typ.Kind = engine.Kind{Layout: types.Layout, Key: typ.keyOf, Hint: typ.hintOf, CallerBuilds: true}
	typ.Padding = typ.Layout.Padding() + keyPadding
	if owned {
		typ.Padding += uint32(node.SizeOf[any]())
	}
}

// key returns the engine's view of a key whose hash is h. equal may be nil.
func (typ *recordType) key(h hashing.Hash, children []node.Ref, data []byte, equal func(*node.Header) bool) engine.Key {
	return engine.Key{
		Hash: h,
		Matches: func(n *node.Header) bool {
			return n.HasKey(typ.types.KeyStart(), children, data) && (equal == nil || equal(n))
		},
		KeyedHash: func() hashing.Hash { return keyedRecordHash(children, data) },
	}
}

func (typ *recordType) keyOf(n *node.Header) engine.Key {
	children, data := n.Key(typ.types.KeyStart())
	return typ.key(recordHash(node.Addresses(children), data), children, data, nil)
}

func (typ *recordType) eraseKey(e *engine.Engine, children []node.Ref, data []byte) bool {
	key := typ.key(recordHash(node.Addresses(children), data), children, data, nil)
	return e.EraseKey(&key)
}

func (typ *recordType) hintOf(n *node.Header, whole bool) hashing.Hint {
	children, data := n.Key(typ.types.KeyStart())
	return recordHint(node.Addresses(children), data, whole)
}

// search returns the node of a key for which no spot is confirmed. If there is none, it makes one, unless build is nil.
func (t *recordTable) search(typ *recordType, children []node.Ref, text string,
	equal func(*node.Header) bool, build func(*node.Header) error) (n *node.Header, err error) {
	data, goal := node.AsBytes(text), engine.Insert
	if build == nil {
		goal = engine.Lookup
	}
	key := typ.key(recordHash(node.Addresses(children), data), children, data, equal)
	n, spot := t.engine.Search(goal, &typ.Kind, &key)
	if n == nil && build != nil {
		// This comes back here only if the page is replaced meanwhile.
		n, err = t.intern(typ, spot, children, text, equal, build)
	}
	if n != nil && len(data) > hugeData {
		t.engine.Offer(n) // so that its next hit need not hash it
	}
	return n, err
}

// intern returns the node of a key that a peek or a search has missed, at some spot. If there is none, it makes one,
// unless build is nil.
func (t *recordTable) intern(typ *recordType, spot engine.Spot, children []node.Ref, data string,
	equal func(*node.Header) bool, build func(*node.Header) error) (*node.Header, error) {
	if !t.engine.Confirms(spot) {
		return t.search(typ, children, data, equal, build)
	}
	if build == nil {
		return nil, nil
	}
	plan := typ.plans.Known(len(children), len(data))
	if plan == nil {
		plan = typ.types.Plan(len(children), len(data), typ.owned)
	}
	slab, largeChild := plan.Slab, equal != nil || typ.types.HasLarge(children)
	if largeChild {
		slab = nil
	}
	a, draft := t.engine.Acquire(spot, slab)
	var offset uint32
	if draft != nil {
		offset = a.OffsetInSlab()
		plan.WeighInSlab(draft, len(data), offset)
	} else {
		draft = plan.NewSingle()
		draft.SetWeight(node.Weight{Bytes: typ.types.Size(len(children), len(data)), LargeChild: largeChild, HiddenKey: true})
	}
	if offset == 0 && typ.owned {
		draft.SetOwner(t.owner)
	}
	start := plan.SetKey(draft, children, data)

	unbuilt := draft
	defer func() { // even if the build panics
		if unbuilt != nil {
			typ.types.Wipe(unbuilt, start)
			a.Refuse(unbuilt)
			a.Release()
		}
	}()
	if err := build(draft); err != nil {
		return nil, err
	}
	unbuilt = nil
	draft.Restore(start)
	if !typ.Layout.Flat() {
		draft.AddRecordParts(typ.Layout)
	}
	return t.engine.Link(spot, a, draft, equal)
}

package intern

// This file is the way of Records into the engine. It is not generic: generic code is compiled in the package that
// uses it, where the functions that it calls are not inlined.

import (
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A recordType is what a Records needs to know of its nodes.
type recordType struct {
	engine.Kind
	types *node.RecordTypes
	plans *node.RecordPlans
	owner any
}

func newRecordType(types *node.RecordTypes) *recordType {
	typ := &recordType{types: types, plans: types.Plans(false)}
	typ.Kind = engine.Kind{Layout: types.Layout, Key: typ.keyOf, Hint: typ.hintOf, CallerBuilds: true}
	return typ
}

func (typ *recordType) keyOf(n *node.Header) engine.Key {
	children, data := n.Key(typ.types.KeyStart())
	return engine.Key{
		Hash:      recordHash(node.Addresses(children), data),
		Matches:   func(other *node.Header) bool { return other.HasKey(typ.types.KeyStart(), children, data) },
		KeyedHash: func() hashing.Hash { return keyedRecordHash(children, data) },
	}
}

func (typ *recordType) hintOf(n *node.Header, whole bool) hashing.Hint {
	children, data := n.Key(typ.types.KeyStart())
	return recordHint(node.Addresses(children), data, whole)
}

// search is [engine.Engine.Search] for a key whose hash is h, or is not known if that is zero. equal may be nil.
func (typ *recordType) search(e *engine.Engine, goal engine.Goal, h hashing.Hash, children []node.Ref, data []byte,
	equal func(*node.Header) bool) (*node.Header, engine.Spot) {
	if h == 0 {
		h = recordHash(node.Addresses(children), data)
	}
	n, spot := e.Search(goal, &typ.Kind, &engine.Key{
		Hash: h,
		Matches: func(n *node.Header) bool {
			return n.HasKey(typ.types.KeyStart(), children, data) && (equal == nil || equal(n))
		},
		KeyedHash: func() hashing.Hash { return keyedRecordHash(children, data) },
	})
	if n != nil && len(data) > hugeData && goal != engine.Erase {
		e.Offer(n)
	}
	return n, spot
}

// intern returns the node of a key that a peek has missed, at some spot. If there is none, it makes one, unless
// build is nil.
func (typ *recordType) intern(e *engine.Engine, spot engine.Spot, children []node.Ref, data []byte,
	equal func(*node.Header) bool, build func(*node.Header) error) (n *node.Header, err error) {
	if !e.Confirms(spot) {
		goal := engine.Insert
		if build == nil {
			goal = engine.Lookup
		}
		n, spot = typ.search(e, goal, spot.Hash, children, data, equal)
	}
	if n != nil || build == nil {
		return n, nil
	}

	plan := typ.plans.Known(len(children), len(data))
	if plan == nil {
		plan = typ.types.Plan(len(children), len(data), typ.owner != nil)
	}
	slab, largeChild := plan.Slab, equal != nil || typ.types.HasLarge(children)
	if largeChild {
		slab = nil
	}
	a, draft := e.Acquire(spot, slab)
	if size := typ.types.Size(len(children), len(data)); draft == nil {
		draft = plan.NewSingle()
		draft.SetWeight(node.Weight{Bytes: int64(size), LargeChild: largeChild, HiddenKey: true})
	} else {
		draft.SetSmallWeight(size)
	}
	if typ.owner != nil {
		if offset := a.OffsetInSlab(); offset > 0 {
			draft.ShareOwner(offset)
		} else {
			draft.SetOwner(typ.owner)
		}
	}
	plan.SetKey(draft, children, node.AsString(data))
	start := draft.Start()

	built := false
	defer func() { // even if the build panics
		if !built {
			typ.types.Wipe(draft, start)
			a.Refuse(draft)
			a.Release()
		}
	}()
	if err := build(draft); err != nil {
		return nil, err
	}
	built = true
	draft.Restore(start)
	if !typ.Layout.Flat() {
		draft.AddRecordParts(typ.Layout)
	}
	n = e.Link(spot, a, draft, equal)
	if len(data) > hugeData {
		e.Offer(n) // so that even its first hit need not hash it
	}
	return n, nil
}

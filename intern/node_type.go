package intern

// This file is what Table, Slices and Values share: their nodes are Go types that start with a Node.

import (
	"reflect"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A nodeType is what a table needs to know of the type of its nodes.
type nodeType struct {
	engine.Kind
	slab *node.SlabKind // nil if the type is too large for one
}

func layoutOf[T any]() *node.Layout { return node.LayoutOf(reflect.TypeFor[T]()) }

func nodeTypeOf[T any]() *nodeType {
	return &nodeType{engine.Kind{Layout: layoutOf[T](), Hint: hashAsHint}, node.SlabKindOf[T]()}
}

func hashOf(n *node.Header) hashing.Hash { return node.As[Node](n).hash }

func hashAsHint(n *node.Header, _ bool) hashing.Hint { return hashOf(n).Hint() }

// weigh returns the weight of a node, or of one that would hold the same.
func weigh[T any](typ *nodeType, v *T) node.Weight {
	weight := node.Weight{Bytes: int64(node.SizeOf[T]())}
	node.AddParts(&weight, typ.Layout, v)
	return weight
}

// slabFor returns the kind of slab for a node of some weight, or nil.
func (typ *nodeType) slabFor(weight node.Weight) *node.SlabKind {
	if weight.Large() {
		return nil
	}
	return typ.slab
}

// newDraft returns a zero node, which lies in a slab if that is not nil and the arena agrees.
func newDraft[T any](a *alloc.Arena, slab *node.SlabKind) (_ *T, inSlab bool) {
	if n := a.InSlab(slab); n != nil {
		return node.As[T](n), true
	}
	return new(T), false
}

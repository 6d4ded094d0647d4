package intern

// This file is what Table, Slices and Values share: their nodes are Go types that start with a Node.

import (
	"reflect"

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

// nodeTypeOf takes the function that gives the key of a node.
func nodeTypeOf[T any](key func(*node.Header) engine.Key) *nodeType {
	return &nodeType{engine.Kind{Layout: layoutOf[T](), Key: key, Hint: hashAsHint, Padding: layoutOf[T]().Padding()}, node.SlabKindOf[T]()}
}

func hashOf(n *node.Header) hashing.Hash { return node.As[Node](n).hash }

func hashAsHint(n *node.Header, _ bool) hashing.Hint { return hashOf(n).Hint() }

// slabFor returns the kind of slab for a node of some weight, or nil.
func (typ *nodeType) slabFor(weight node.Weight) *node.SlabKind {
	if weight.Large() {
		return nil
	}
	return typ.slab
}

// draftAt returns the zero node at a place in a slab, or a single one if that is nil.
func draftAt[T any](place *node.Header) *T {
	if place == nil {
		return new(T)
	}
	return node.As[T](place)
}

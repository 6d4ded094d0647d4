package intern

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// A Node is the table's part of an interned value. A node type embeds it, by
// value, as its first field.
type Node struct {
	header node.Header
	hash   hashing.Hash // spares most nodes of other keys a call of equal
}

// ID returns a small positive number that no other live value of the table
// has, for indexing side tables. Ids have gaps, and come in no order: for
// numbers from 0 up, use a [Dict]. It is zero during the build, and stays zero in
// a node that was built but never stored.
func (n *Node) ID() uint32 { return uint32(n.header.ID()) }

// Erased reports whether the value has left its table.
func (n *Node) Erased() bool { return n.header.Erased() }

// NodeOf returns the Node that v embeds, or nil if v is nil. Unlike &v.Node it does not panic then, so it suits
// [Hasher.Node] for a child that may be missing.
func NodeOf[T any, P interface {
	*T
	embeddedNode() *Node
}](v P) *Node {
	if v == nil {
		return nil
	}
	return v.embeddedNode()
}

// complete records what the table knows of a draft that this package has built, and returns its header.
func (n *Node) complete(h hashing.Hash, weight node.Weight) *node.Header {
	n.hash = h
	n.header.SetWeight(weight)
	return &n.header
}

func (n *Node) embeddedNode() *Node { return n }

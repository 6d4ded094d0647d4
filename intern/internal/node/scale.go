package node

import "reflect"

// A Scale adds up the heap that some nodes keep alive. Its zero value has weighed none.
//
// That includes their erased children, which no table counts any more, and the erased children of those. It leaves
// out a child that lies in a slab: the child's table counts the slab for as long as anything keeps it.
type Scale struct {
	Bytes int64
	seen  map[*Header]bool
}

// Add weighs a node, except for its place in a slab.
func (s *Scale) Add(n *Header, l *Layout) {
	type typedNode struct {
		n *Header
		l *Layout
	}
	pending := []typedNode{{n, l}}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		s.Bytes += next.l.heapSize(next.n)
		next.l.EachChild(next.n, func(child *Header, typ reflect.Type) {
			if child.Erased() && !child.InSlab() && s.see(child) {
				pending = append(pending, typedNode{child, LayoutOf(typ)})
			}
		})
	}
}

// see reports whether n is new to s.
func (s *Scale) see(n *Header) bool {
	if s.seen == nil {
		s.seen = map[*Header]bool{}
	}
	isNew := !s.seen[n]
	s.seen[n] = true
	return isNew
}

// heapSize estimates what a node and its parts take, except for its place in a slab.
func (l *Layout) heapSize(n *Header) int64 {
	size := n.Size()
	own, parts := int64(l.size), size-int64(l.size)
	switch {
	case l.text:
		own, parts = size, 0
	case l.keyStart != 0:
		room, inline := n.recordRoom(l.keyStart)
		own, parts = int64(room), parts-int64(inline)
	}
	parts = max(parts, 0)
	if n.InSlab() {
		return parts
	}
	return HeapSize(own) + HeapSize(parts)
}

package ir

import "iter"

// links are a member's place in a chain.
type links[T any] struct {
	prev, next *T
	order      uint64 // less than that of each later member
}

type member[T any] interface {
	*T
	place() *links[T]
}

// A chain is a doubly linked list: of the operations of a block, or of the blocks of a region.
type chain[T any, P member[T]] struct {
	first, last *T
	len         int
}

// insert puts x before another member, or at the end if that is nil.
func (c *chain[T, P]) insert(x, before *T) {
	back := &c.last
	if before != nil {
		back = &P(before).place().prev
	}
	forward := &c.first
	if *back != nil {
		forward = &P(*back).place().next
	}
	l := P(x).place()
	*l = links[T]{prev: *back, next: before}
	*back = x
	*forward = x
	c.len++
	c.setOrder(l)
}

func (c *chain[T, P]) remove(x *T) {
	l := P(x).place()
	if l.prev == nil {
		c.first = l.next
	} else {
		P(l.prev).place().next = l.next
	}
	if l.next == nil {
		c.last = l.prev
	} else {
		P(l.next).place().prev = l.prev
	}
	*l = links[T]{}
	c.len--
}

// all yields the members in order. The loop may move or remove the one that it is given.
func (c *chain[T, P]) all() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for x := c.first; x != nil; {
			next := P(x).place().next
			if !yield(x) {
				return
			}
			x = next
		}
	}
}

// An edge is an operand or a successor. It is in the use list of its target.
type edge[T any] struct {
	target *T
	owner  *Operation
	next   *edge[T]
	back   **edge[T] // the pointer to this edge: the head of the list, or the next of the edge before
	index  int
}

// link adds e to a target's list, whose head is given.
func (e *edge[T]) link(target *T, head **edge[T]) {
	e.target = target
	e.next = *head
	e.back = head
	if e.next != nil {
		e.next.back = &e.next
	}
	*head = e
}

func (e *edge[T]) unlink() {
	*e.back = e.next
	if e.next != nil {
		e.next.back = e.back
	}
	e.target, e.next, e.back = nil, nil, nil
}

// all yields the edges of the list that starts at e, which must not change meanwhile.
func (e *edge[T]) all(yield func(*edge[T]) bool) {
	for ; e != nil; e = e.next {
		if !yield(e) {
			return
		}
	}
}

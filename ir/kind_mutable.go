package ir

import (
	"fmt"
	"slices"
)

// A mutablePart is what a value of a mutable kind holds beside its key. It never changes once it is set.
type mutablePart struct {
	data     string
	children []*Storage
}

// SetMutablePart gives a value of a mutable kind some bytes and children that are no part of its key. They may
// lead back to the value, as the fields of a named struct type do.
//
// A part is set once, from any goroutine. Setting the same again does nothing, and another is an error.
// [Walk], [Context.Sweep], [Operation.Digest] and [Operation.CloneInto] follow it, and [Replace] leaves it alone.
// To print it, see [Printer.Expands].
func (s *Storage) SetMutablePart(data []byte, children ...Interned) error {
	if !s.made() {
		return errNil
	}
	return s.setPart(&mutablePart{string(data), appendStorage(nil, children)})
}

func (s *Storage) setPart(part *mutablePart) error {
	if !s.class().kind.mutable {
		return fmt.Errorf("ir: the kind %s is not mutable", s.class().kind.name)
	}
	for _, child := range part.children {
		if err := s.Context().own(child); err != nil {
			return err
		}
		if child.HasFuncRef() { // the values that hold s would not know of it
			return errNot(child, "in a mutable part, since it has a function reference")
		}
	}
	s.class().state.part.CompareAndSwap(nil, part)
	if set := s.part(); set.data != part.data || !slices.Equal(set.children, part.children) {
		return fmt.Errorf("ir: %s already has another mutable part", brief(s.handle()))
	}
	return nil
}

// MutablePart returns what SetMutablePart was given, if it has been called.
func (s *Storage) MutablePart() (data string, children []Interned, ok bool) {
	part := s.part()
	if part == nil {
		return "", nil, false
	}
	for _, child := range part.children {
		children = append(children, child.handle())
	}
	return part.data, children, true
}

// part returns nil if s has no mutable part yet.
func (s *Storage) part() *mutablePart {
	if s.class().state == nil {
		return nil
	}
	return s.class().state.part.Load()
}

func (s *Storage) partChildren() []*Storage {
	if part := s.part(); part != nil {
		return part.children
	}
	return nil
}

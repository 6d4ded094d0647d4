package ir

import (
	"fmt"
	"iter"
)

// Walk yields each distinct value in v once, after those that are in it. The last is v. A mutable part may lead
// back to a value that holds it, which then comes later.
func Walk(v Interned) iter.Seq[Interned] {
	return func(yield func(Interned) bool) {
		visited{}.walk(storageOf(v), func(s *Storage) bool { return yield(s.handle()) })
	}
}

type visited map[*Storage]struct{}

// add reports whether s is new, and is not nil.
func (v visited) add(s *Storage) bool {
	_, seen := v[s]
	if seen || s == nil {
		return false
	}
	v[s] = struct{}{}
	return true
}

// walkKeys is walk without the mutable parts.
func (v visited) walkKeys(s *Storage, yield func(*Storage) bool) bool {
	if !v.add(s) {
		return true
	}
	for i := range s.len() {
		if !v.walkKeys(s.child(i), yield) {
			return false
		}
	}
	return yield(s)
}

// walk yields root, if that is not nil, after all that it reaches and v has not seen. It keeps a stack of its own, since no limit holds for a chain of mutable parts.
func (v visited) walk(root *Storage, yield func(*Storage) bool) {
	type level struct {
		s    *Storage
		next int // among its children, and then those of its mutable part
	}
	if !v.add(root) {
		return
	}
	stack := append(make([]level, 0, 16), level{s: root})
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		child := top.s.reach(top.next)
		top.next++
		if child == nil {
			if !yield(top.s) {
				return
			}
			stack = stack[:len(stack)-1]
		} else if v.add(child) {
			stack = append(stack, level{s: child})
		}
	}
}

// reach returns child i, where those of the mutable part follow those of the key. It returns nil past the end.
func (s *Storage) reach(i int) *Storage {
	if i < s.len() {
		return s.child(i)
	}
	if rest := s.partChildren(); i-s.len() < len(rest) {
		return rest[i-s.len()]
	}
	return nil
}

// Replace rebuilds v from the inside out. It calls replace once for each distinct value in
// v, after that value's own parts are replaced; replace returns its argument, or nil, to
// keep it. It is an error if a type would become an attribute or the reverse, or if what
// is rebuilt is not valid.
func Replace(v Interned, replace func(Interned) Interned) (Interned, error) {
	root, results := storageOf(v), map[*Storage]*Storage{}
	if root == nil {
		return nil, errNil
	}
	var err error
	visited{}.walkKeys(root, func(s *Storage) bool {
		results[s], err = s.replaced(results, replace)
		return err == nil
	})
	return results[root].handle(), err
}

// replaced returns what s becomes, given the results for its children.
func (s *Storage) replaced(results map[*Storage]*Storage, replace func(Interned) Interned) (_ *Storage, err error) {
	v := s.handle()
	children := make([]Interned, s.len())
	changed := false
	for i := range children {
		result := results[s.child(i)]
		children[i] = result.handle()
		changed = changed || result != s.child(i)
	}
	if changed {
		v, err = s.class().kind.rebuild(s, children)
		if err != nil {
			return nil, err
		}
	}
	if other := replace(v); other != nil {
		v = other
	}
	if err := s.Context().own(storageOf(v)); err != nil {
		return nil, err
	}
	if min(v.storage().class().kind.role, attributeRole) != min(s.class().kind.role, attributeRole) {
		return nil, fmt.Errorf("ir: %s cannot take the place of %s: types and attributes do not mix", brief(v), brief(s.handle()))
	}
	return v.storage(), nil
}

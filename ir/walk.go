package ir

import (
	"fmt"
	"iter"
)

// Walk yields each distinct value in v once, after those that are in it. The last is v.
func Walk(v Interned) iter.Seq[Interned] {
	return func(yield func(Interned) bool) {
		visited{}.walk(storageOf(v), func(s *Storage) bool { return yield(s.handle()) })
	}
}

type visited map[*Storage]struct{}

// walk takes nil for nothing.
func (v visited) walk(s *Storage, yield func(*Storage) bool) bool {
	if _, seen := v[s]; seen || s == nil {
		return true
	}
	v[s] = struct{}{}
	for i := range s.len() {
		if !v.walk(s.child(i), yield) {
			return false
		}
	}
	return yield(s)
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
	visited{}.walk(root, func(s *Storage) bool {
		results[s], err = s.replaced(results, replace)
		return err == nil
	})
	return results[root].handle(), err
}

func (s *Storage) replaced(results map[*Storage]*Storage, replace func(Interned) Interned) (_ *Storage, err error) {
	v, children, changed := s.handle(), make([]Interned, s.len()), false
	for i := range children {
		children[i], changed = results[s.child(i)].handle(), changed || results[s.child(i)] != s.child(i)
	}
	if changed {
		if v, err = s.class.kind.rebuild(s, children); err != nil {
			return nil, err
		}
	}
	if other := replace(v); other != nil {
		v = other
	}
	if err := s.Context().own(storageOf(v)); err != nil {
		return nil, err
	}
	if min(v.storage().class.kind.role, attributeRole) != min(s.class.kind.role, attributeRole) {
		return nil, fmt.Errorf("ir: %s cannot take the place of %s: types and attributes do not mix", brief(v), brief(s.handle()))
	}
	return v.storage(), nil
}

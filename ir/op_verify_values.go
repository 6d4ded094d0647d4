package ir

// This file checks that no type, attribute or location of an operation is erased, or another context's.

import "github.com/irintern/irintern/affine"

// contents checks the interned values that op holds.
func (v *verifier) contents(op *Operation) (d *Diagnostic) {
	if op.Erased() {
		return op.Errorf("is erased").causedBy(ErrErased)
	}
	if op.Context() != v.root.Context() {
		return op.Errorf("belongs to another context").causedBy(ErrOtherContext)
	}
	if op.name.superseded() {
		return op.Errorf("has a name that was swept, and has been registered since").causedBy(ErrErased)
	}
	// A value's children are of its own context, so they can be at fault only if that has erased some.
	erases := op.Context().erases.Load()
	check := func(s *Storage) {
		if s != nil && (erases || s.flags&hasMore != 0) && d == nil && *v.recentPlace(s) != s {
			d = v.held(op, s)
		}
	}
	check(op.loc)
	op.eachValue(check)
	return d
}

// recentPlace returns the one place among the recent values that a value can have. Each kind counts its ids from the same
// start, so the shape of the value helps to tell kinds apart.
func (v *verifier) recentPlace(s *Storage) **Storage {
	if v.recent == nil {
		v.recent = new([128]*Storage)
	}
	hash := uint(s.record.ID()) + 37*uint(s.depth) + 59*uint(s.flags) + 19*uint(s.native)
	return &v.recent[hash%uint(len(v.recent))]
}

// held checks an interned value that op holds directly.
func (v *verifier) held(op *Operation, s *Storage) *Diagnostic {
	if s.class().kind != fileKind {
		return v.value(op, s)
	}
	if d := checkValue(op, s); d != nil {
		return d
	}
	return v.value(op, s.child(0)) // most places are used once, so only their files are worth remembering
}

// value checks an interned value that op holds, after all that is in it.
func (v *verifier) value(op *Operation, s *Storage) (d *Diagnostic) {
	recent := v.recentPlace(s)
	if *recent == s {
		return nil
	}
	if s.depth > smallDepth || s.len() > smallLen || s.class().kind.mutable {
		if v.values == nil {
			v.values = visited{}
		}
		v.values.walk(s, func(s *Storage) bool {
			d = checkValue(op, s)
			return d == nil
		})
		*recent = s
		return d
	}
	for i := range s.len() {
		if d := v.value(op, s.child(i)); d != nil {
			return d
		}
	}
	*recent = s
	return checkValue(op, s)
}

// A value that is no deeper and has no more children is small: to check it again costs less than to keep it in a map.
const (
	smallDepth = 2
	smallLen   = 4
)

// checkValue checks one interned value that op holds, without its children.
func checkValue(op *Operation, s *Storage) *Diagnostic {
	cl := s.class()
	param, _ := cl.loadParam().(affine.Value)
	switch {
	case cl.ctx != op.Context():
		return op.Errorf("holds %s, of another context", brief(s.handle())).causedBy(ErrOtherContext)
	case s.Erased() || param != nil && param.Erased():
		return op.Errorf("holds %s, which is erased", brief(s.handle())).causedBy(ErrErased)
	}
	return nil
}

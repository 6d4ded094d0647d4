package ir

import "github.com/irintern/irintern/intern"

// An internedMatcher compares and hashes types, attributes and locations for an [Equivalence]. That is by address,
// unless they hold resources: each reading of a file has resources of its own.
type internedMatcher struct {
	equal          map[[2]*Storage]bool
	equalResources map[[2]*Resource]bool
	hashes         map[*Storage]uint64
}

func (s *Storage) hasResource() bool { return s != nil && s.flags&hasResource != 0 }

// same reports whether two values match. Either may be nil, which matches only nil.
func (m *internedMatcher) same(a, b *Storage) bool {
	if a == b || !a.hasResource() || !b.hasResource() {
		return a == b
	}
	pair := [2]*Storage{a, b}
	if _, known := m.equal[pair]; !known {
		remember(&m.equal, pair, m.sameKey(a, b))
	}
	return m.equal[pair]
}

func (m *internedMatcher) sameKey(a, b *Storage) bool {
	if a.class().records != b.class().records || a.len() != b.len() || a.Data() != b.Data() {
		return false
	}
	for i := range a.len() {
		if !m.same(a.child(i), b.child(i)) {
			return false
		}
	}
	if a.class().kind == resourceKind {
		return m.sameResource(a.Param().(*Resource), b.Param().(*Resource))
	}
	return a.Param() == b.Param()
}

func (m *internedMatcher) sameResource(a, b *Resource) bool {
	pair := [2]*Resource{a, b}
	if _, known := m.equalResources[pair]; !known {
		remember(&m.equalResources, pair, a.canonical() == b.canonical())
	}
	return m.equalResources[pair]
}

// hash is alike for values that are the same. It reads no resource's data.
func (m *internedMatcher) hash(s *Storage) uint64 {
	if !s.hasResource() {
		return identity(s)
	}
	if sum, known := m.hashes[s]; known {
		return sum
	}
	var h intern.Hasher
	h.Uint64(identity(s.class().kind))
	h.String(s.Data())
	for i := range s.len() {
		h.Uint64(m.hash(s.child(i)))
	}
	if s.class().kind == resourceKind {
		h.String(s.Param().(*Resource).Name)
	}
	remember(&m.hashes, s, h.Sum())
	return h.Sum()
}

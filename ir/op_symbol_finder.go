package ir

// A valueFinder tells which values hold one that passes a test. It reads each distinct value once, however many
// questions reach it. It follows mutable parts, which may form cycles and chains of any length.
type valueFinder struct {
	passes func(*Storage) bool // is called once for each value that is read
	skips  func(*Storage) bool // if not nil, it picks values that are known to hold none that passes

	seen    visited
	found   map[*Storage]*Storage   // for each value that is or holds one that passes, such a one
	holders map[*Storage][]*Storage // for each value in which none is found yet, those that hold it directly
}

// find returns a value that passes and is in root, or is root. It returns nil if there is none, or if root is nil.
func (f *valueFinder) find(root *Storage) *Storage {
	if root == nil || f.isSkipped(root) {
		return nil
	}
	if f.seen == nil {
		f.seen = visited{}
	}
	if !f.seen.add(root) {
		return f.found[root]
	}
	for queue := []*Storage{root}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if f.passes(s) {
			f.spread(s, s)
		}
		for i := 0; s.reach(i) != nil; i++ {
			child := s.reach(i)
			if f.isSkipped(child) {
				continue
			}
			if f.seen.add(child) {
				queue = append(queue, child)
			}
			if passed := f.found[child]; passed != nil {
				f.spread(s, passed)
			} else {
				remember(&f.holders, child, append(f.holders[child], s))
			}
		}
	}
	return f.found[root]
}

func (f *valueFinder) isSkipped(s *Storage) bool { return f.skips != nil && f.skips(s) }

// spread records that s holds a value that has passed, and that all the values around s do too.
func (f *valueFinder) spread(s, passed *Storage) {
	for queue := []*Storage{s}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if f.found[s] == nil {
			remember(&f.found, s, passed)
			queue = append(queue, f.holders[s]...)
			delete(f.holders, s)
		}
	}
}

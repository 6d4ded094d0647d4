package node

import (
	"runtime"
	"testing"
)

func TestAShortcutLeadsToItsNodeWhateverItsFlags(t *testing.T) {
	// Nodes of 12 bytes lie on odd multiples of four as well as on even ones.
	nodes := new([2]struct {
		header Header
		key    uint32
	})
	for i := range nodes {
		n := &nodes[i].header
		for weak, s := range map[bool]*Shortcut{false: StrongShortcut(n), true: WeakShortcut(Weaken(n))} {
			hitBefore := false
			for period, hit := range []bool{false, true, true, false, false, true} {
				if hit {
					s = s.WithHit().WithHit()
				}
				if s.Node() != n || s.Weak() != weak || s.Hit() != hit || s.WeakAndHitBefore() != (weak && hitBefore) {
					t.Errorf("node %d, weak %t, period %d: the shortcut %p does not suit the node %p", i, weak, period, s, n)
				}
				s = s.InNextPeriod()
				hitBefore = hit
			}
		}
	}
	runtime.KeepAlive(nodes)
}

func TestNoNodeHasNoShortcut(t *testing.T) {
	s := WeakShortcut(nil)
	if s != nil || s.Weak() || s.Hit() || s.WeakAndHitBefore() {
		t.Errorf("got the shortcut %p, or one of its flags", s)
	}
}

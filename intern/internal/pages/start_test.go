package pages

import (
	"runtime"
	"testing"
	"weak"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

func TestTheFirstPageIsFreedOnceItIsReplaced(t *testing.T) {
	for name, replace := range map[string]func(*Map, *alloc.Store){
		"by one page": func(m *Map, s *alloc.Store) { m.Replace(Request{Page: m.Find(hashing.Marker)}, s) },
		"by a split":  func(m *Map, s *alloc.Store) { m.Reserve(maxGroups*groupSize, s) },
	} {
		m := new(Map)
		m.Start()
		first := weak.Make(m.Find(hashing.Marker))
		replace(m, new(alloc.Store))
		runtime.GC()
		if first.Value() != nil {
			t.Errorf("it is kept after it is replaced %s", name)
		}
		runtime.KeepAlive(m)
	}
}

func TestTheFirstPagesSlotsStartACacheLine(t *testing.T) {
	if step.Tiny || node.SizeOf[int]() != 8 {
		t.Skip("the layout is made for the real sizes, on 64 bits")
	}
	if size, slots := node.SizeOf[starter](), node.SizeOf[[firstGroups]group](); size-slots != 128 {
		t.Errorf("they start at byte %d", size-slots)
	}
}

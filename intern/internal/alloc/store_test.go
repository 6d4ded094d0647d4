package alloc

import (
	"runtime"
	"slices"
	"testing"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// add registers a live node, in a slab if it can. It returns nil if the table is full.
func add(s *Store) *node.Header {
	a, n := s.Acquire(node.TextSlabKind(0), hashing.Marker)
	defer a.Release()
	if n != nil {
		n.SetIDInSlab(a.IDInSlab())
	} else if n = node.NewText(0); a.RegisterSingle(n, hashing.Marker) == 0 {
		return nil
	}
	a.CountInserts(1, 0)
	n.MakeLive()
	return n
}

func free(s *Store, nodes ...*node.Header) {
	a, _ := s.Acquire(nil, 0)
	defer a.Release()
	for _, n := range nodes {
		n.MakeErased()
		a.Free(s.Cell(n.ID()))
	}
}

func TestWritersShareNoArena(t *testing.T) {
	var s Store
	var held []*Arena
	for range 8*runtime.GOMAXPROCS(0) + 2 { // more than there are stripes
		a, _ := s.Acquire(nil, 0)
		if slices.Contains(held, a) {
			t.Fatal("an arena has two holders")
		}
		held = append(held, a)
	}
	if stripes := s.Stripes(); stripes < 4*runtime.GOMAXPROCS(0) || !held[stripes].temporary {
		t.Fatalf("there are %d stripes", stripes)
	}
}

func TestTemporaryArenasLoseNoIDs(t *testing.T) {
	var s Store
	for a, _ := s.Acquire(nil, 0); !a.temporary; a, _ = s.Acquire(nil, 0) {
	}
	for i := range 10 * node.SlabNodes {
		if id := add(&s).ID(); int(id) > 2*i+RunSize {
			t.Fatalf("node %d has the id %d", i, id)
		}
	}
}

func TestAFullTableRefusesAndRecovers(t *testing.T) {
	var s Store
	s.ids.limit = 4 * RunSize
	var nodes []*node.Header
	for range 4 * node.SlabNodes {
		nodes = append(nodes, add(&s))
	}
	if add(&s) != nil {
		t.Fatal("a full table takes another node")
	}
	id := nodes[0].ID()
	free(&s, nodes[0])
	if n := add(&s); n.ID() != id || s.Live(id) != n {
		t.Fatalf("the next node has the id %d, want %d", n.ID(), id)
	}
}

func TestARunWithNoNodesHoldsNoMemory(t *testing.T) {
	var s Store
	var nodes []*node.Header
	for i := range 10 * node.SlabNodes {
		if i == 4*node.SlabNodes+1 { // in the middle of a slab
			s.SetFreeing()
		}
		nodes = append(nodes, add(&s))
	}
	free(&s, nodes...)
	a, _ := s.Acquire(nil, 0)
	a.ids.surrender(&s)
	for _, n := range nodes {
		if r := s.Run(n.ID()); r.slab().Load() != nil || r.slabRun().Load() != nil || s.looseOf(n.ID()) != nil {
			t.Fatalf("the run of id %d is kept", n.ID())
		}
	}
}

// The arena may never be used again, so SetFreeing cannot leave this to its next holder.
func TestAnIdleArenaLetsGoOfItsSlab(t *testing.T) {
	var s Store
	var nodes []*node.Header
	for range 4*node.SlabNodes + 1 {
		nodes = append(nodes, add(&s))
	}
	lastRun := s.Run(nodes[len(nodes)-1].ID())
	free(&s, nodes...)
	if lastRun.slab().Load() == nil {
		t.Fatal("the arena is not in the middle of a slab")
	}
	s.SetFreeing()
	if lastRun.slab().Load() != nil {
		t.Error("the slab is kept")
	}
}

func TestAnArenaFillsWholeCacheLines(t *testing.T) {
	if own, annexed := node.SizeOf[Arena](), node.SizeOf[annex](); node.SizeOf[int]() == 8 && (own != 128 || annexed != 128) {
		t.Errorf("it takes %d bytes, and its annex %d", own, annexed)
	}
}

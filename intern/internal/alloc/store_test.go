package alloc

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
)

// add registers a live node, in a slab if it can.
func add(s *Store) *node.Header {
	a := s.Acquire()
	defer a.Release()
	n := a.InSlab(node.TextSlabKind(0))
	if n == nil {
		n = node.NewText(0)
	}
	a.Register(n, hashing.Marker)
	n.MakeLive()
	return n
}

func TestWritersShareNoArena(t *testing.T) {
	var s Store
	var held []*Arena
	for range 8*runtime.GOMAXPROCS(0) + 2 { // more than there are stripes
		a := s.Acquire()
		if slices.ContainsFunc(held, func(other *Arena) bool { return other == a || !a.temporary && other.counts == a.counts }) {
			t.Fatal("an arena, or its counters, has two holders")
		}
		held = append(held, a)
	}
	if stripes := s.Stripes(); stripes < 4*runtime.GOMAXPROCS(0) || !held[stripes].temporary {
		t.Fatalf("there are %d stripes", stripes)
	}
}

func TestTemporaryArenasLoseNoIDs(t *testing.T) {
	var s Store
	for !s.Acquire().temporary {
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
	refusal := func() (message string) {
		defer func() { message = fmt.Sprint(recover()) }()
		add(&s)
		return ""
	}
	if message := refusal(); !strings.Contains(message, "full") {
		t.Fatalf("a full table says %q", message)
	}
	id := nodes[2*node.SlabNodes].ID()
	s.Free(id)
	if n := add(&s); n.ID() != id || s.Live(id) != n {
		t.Fatalf("the next node has the id %d, want %d", n.ID(), id)
	}
}

func TestARunWithNoNodesHoldsNoMemory(t *testing.T) {
	var s Store
	var nodes []*node.Header
	for range 5 * node.SlabNodes {
		nodes = append(nodes, add(&s))
	}
	for _, n := range nodes {
		s.Free(n.ID())
	}
	for _, n := range nodes {
		if r := s.Run(n.ID()); r.Slab() != nil || r.hashes().Load() != nil || r.loose().Load() != nil {
			t.Fatalf("the run of id %d is kept", n.ID())
		}
	}
}

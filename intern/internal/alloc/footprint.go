package alloc

import (
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// Footprint estimates the bytes of the heap that the store keeps alive: the directory, the arenas, and the
// nodes with their parts and the slabs that they lie in.
func (s *Store) Footprint() int64 {
	bytes := node.HeapSizeOf[step.Pointer[block]](len(s.list()))
	for range s.arenas() {
		bytes += node.HeapSizeOf[Arena](1)
	}
	for start, limit := runStart(0), runStart(s.IDLimit()); start < limit; start += RunSize {
		if start%blockSize == 0 {
			bytes += node.HeapSizeOf[block](1)
		}
		bytes += s.runFootprint(start)
	}
	return bytes
}

func (s *Store) runFootprint(start runStart) (bytes int64) {
	const (
		weakCell = 16 // what the runtime allocates for a weak pointer
		listing  = 6  // a run's share of a batch
	)
	r := s.Run(node.ID(start))
	slab, loose := r.Slab(), r.loose().Load()
	switch {
	case slab != nil:
		bytes = node.HeapSizeOf[slabHashes](1)
	case loose != nil:
		bytes = node.HeapSizeOf[looseRun](1)
	default:
		return listing
	}
	if s.weak {
		bytes += node.HeapSizeOf[weakSizes](1)
	}
	var inSlab, parts int64
	origin, stride := r.block.origin[r.index], int64(r.block.stride[r.index]) // zero if the run was never a slab
	for place := range uint32(node.SlabNodes) {
		switch n := s.Live(start.id(place)); {
		case n == nil:
		case stride != 0 && fingerprintOf(n.Address()-uint64(place)*uint64(stride)) == origin:
			inSlab++
			parts += max(n.Size()-stride, 0)
		case s.weak:
			bytes += node.HeapSize(n.Size()) + weakCell
		default:
			bytes += node.HeapSize(n.Size())
		}
	}
	if inSlab > 0 { // One survivor keeps the slab, and the parts of its erased neighbours, which are taken to be like its own.
		bytes += node.HeapSize(stride*node.SlabNodes) + parts*node.SlabNodes/inSlab
	}
	return bytes
}

// A fingerprint stands for an address, in less room. Two addresses share one once in 65,536 times, however they are
// aligned, which is rare enough for an estimate.
type fingerprint uint16

func fingerprintOf(address uint64) fingerprint {
	return fingerprint(address * 0x9e3779b97f4a7c15 >> 48)
}

package intern

import (
	"iter"
	"sync"
	"sync/atomic"
)

// Ids come in pages, and pages in blocks.
const (
	pageSize      = 32 / shrink
	pagesPerBlock = 32 / shrink
	blockSize     = pageSize * pagesPerBlock

	// A slab has no node for the last id of its page. Go puts a word before an object with pointers,
	// which would push 32 nodes into the next size class and waste an eighth of it.
	slabSize = pageSize - 1
	spareID  = 1 << slabSize // as a mask; it is freed when the page turns loose

	wholePage = 1<<pageSize - 1 // a mask with a bit for each id of a page
	sealed    = 1 << 31         // in block.filled: the slab takes no more nodes
)

// A directory leads from an id to its node, without locking.
//
// A page starts either as a slab, whose nodes are found by arithmetic, or loose,
// with a pointer for each id. The first id freed in a slab turns the page loose
// for good. From then on only its nodes' own pointers keep the slab, so the
// garbage collector frees it with the last of them, and its ids can be reused
// one by one.
type directory struct {
	blocks atomic.Pointer[[]*block] // appended to under idPool.mu
}

// A block keeps what hits read apart from what inserts write.
type block struct {
	slab   [pagesPerBlock]atomic.Pointer[header] // set once, cleared once
	stride [pagesPerBlock]uint16                 // written before slab
	loose  [pagesPerBlock]atomic.Pointer[loosePage]
	_      cacheLine

	filled [pagesPerBlock]atomic.Uint32 // the slab's finished nodes, and sealed
	mu     sync.Mutex                   // guards free, and the setting of loose
	free   [pagesPerBlock]uint32        // ids that no node and no arena holds
}

type loosePage [pageSize]atomic.Pointer[header]

type cacheLine [64]byte

// locate returns the block of an id that has been claimed, and the page in it.
func (d *directory) locate(id uint32) (b *block, page uint32) {
	return (*d.blocks.Load())[id/blockSize], id / pageSize % pagesPerBlock
}

// node returns the node of an id that has been stored at some time, or nil. The
// id may have passed to another node since.
func (d *directory) node(id uint32) *header {
	b, page := d.locate(id)
	if slab := b.slab[page].Load(); slab != nil {
		return b.slabNode(slab, id)
	}
	return b.looseNode(id)
}

func (b *block) slabNode(slab *header, id uint32) *header {
	return slab.at(id % pageSize * uint32(b.stride[id/pageSize%pagesPerBlock]))
}

func (b *block) looseNode(id uint32) *header {
	if loose := b.loose[id/pageSize%pagesPerBlock].Load(); loose != nil {
		return loose[id%pageSize].Load()
	}
	return nil
}

// limit returns a number above every id.
func (d *directory) limit() uint32 {
	if blocks := d.blocks.Load(); blocks != nil {
		return uint32(len(*blocks)) * blockSize
	}
	return 0
}

// liveNode returns the live node of any number, or nil.
func (d *directory) liveNode(id uint32) *header {
	if id >= d.limit() {
		return nil
	}
	var n *header
	b, page := d.locate(id)
	// Past a slab's finished nodes, a build may be writing.
	if slab := b.slab[page].Load(); slab != nil && id%pageSize < b.filled[page].Load()&^sealed {
		n = b.slabNode(slab, id)
	} else {
		n = b.looseNode(id)
	}
	if n == nil || !n.live() {
		return nil
	}
	return n
}

// all yields the live nodes among the ids that exist when it starts.
func (d *directory) all() iter.Seq[*header] {
	return func(yield func(*header) bool) {
		for id := range d.limit() {
			if n := d.liveNode(id); n != nil && !yield(n) {
				return
			}
		}
	}
}

// cover adds blocks until there is one for each id below limit.
func (d *directory) cover(limit uint32) {
	for d.limit() < limit {
		var blocks []*block
		if old := d.blocks.Load(); old != nil {
			blocks = *old
		}
		blocks = append(blocks, new(block)) // past the length that readers have
		d.blocks.Store(&blocks)
	}
}

// startSlab makes a slab of the unused page that starts at id.
func (d *directory) startSlab(id uint32, slab *header, stride int) {
	b, page := d.locate(id)
	b.stride[page] = uint16(stride)
	b.slab[page].Store(slab)
}

// slot returns the place for id in its slab, or nil if the page is loose.
func (d *directory) slot(id uint32) *header {
	b, page := d.locate(id)
	if slab := b.slab[page].Load(); slab != nil {
		return b.slabNode(slab, id)
	}
	return nil
}

// finish adds the node in id's slot to its slab, unless that is sealed.
func (d *directory) finish(id uint32) bool {
	b, page := d.locate(id)
	return b.filled[page].CompareAndSwap(id%pageSize, id%pageSize+1)
}

// set stores n under an id that the caller holds, in a loose page.
func (d *directory) set(id uint32, n *header) {
	b, page := d.locate(id)
	loose := b.loose[page].Load() // stays while one of its ids is held
	if loose == nil {
		b.mu.Lock()
		loose = b.loosen(page)
		b.mu.Unlock()
	}
	loose[id%pageSize].Store(n)
}

// loosen returns a page in loose form. The caller holds b.mu.
func (b *block) loosen(page uint32) *loosePage {
	loose := b.loose[page].Load()
	if loose != nil {
		return loose
	}
	loose = new(loosePage)
	if slab := b.slab[page].Load(); slab != nil {
		for i := range b.filled[page].Or(sealed) {
			loose[i].Store(slab.at(i * uint32(b.stride[page])))
		}
	}
	window()
	// In this order, a reader that finds no slab finds the loose page.
	b.loose[page].Store(loose)
	b.slab[page].Store(nil)
	return loose
}

// release frees a set of ids. It reports whether they are the only free ones of
// their page, which the caller must then list, and whether the page was a slab.
func (d *directory) release(ids idSet) (first, wasSlab bool) {
	b, page := d.locate(ids.base)
	b.mu.Lock()
	defer b.mu.Unlock()
	first, wasSlab = b.free[page] == 0, b.slab[page].Load() != nil
	loose := b.loosen(page)
	if b.free[page] |= ids.mask; wasSlab {
		b.free[page] |= spareID
	}
	for ids.mask != 0 {
		loose[ids.pop()%pageSize].Store(nil)
	}
	if b.free[page] == wholePage {
		b.loose[page].Store(nil)
	}
	return first, wasSlab
}

// take returns the free ids of the page that starts at base.
func (d *directory) take(base uint32) idSet {
	b, page := d.locate(base)
	b.mu.Lock()
	defer b.mu.Unlock()
	ids := idSet{base, b.free[page]}
	b.free[page] = 0
	return ids
}

// Package pages maps hashes to ids. It is extendible hashing, with an xsync map as its directory: the map
// leads from the low bits of a hash to a page, and a page is a small open-addressed array of slots.
//
// The package knows nothing of keys or of nodes' states. Package engine tells how the two fit together.
package pages

import (
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A Page holds the entries whose hashes end in its name. Only its slots, its shortcuts and its frozen flag ever change.
type Page struct {
	groups []group // a power of two of them
	idMask uint32  // the bits of an entry that hold its id
	reach  uint32  // the most groups that a probe visits
	name   name
	frozen step.Flag // set before the first slot is sealed
	// diverted has a bit for each 64th of the hashes. A key whose plain hash has its bit set is
	// stored under its keyed hash. Successors inherit the bits.
	diverted  uint64
	shortcuts *shortcuts // nil unless the table is weak and large
}

// tagOf shifts a hash so that its marker becomes the top bit, and leaves room for an id.
func tagOf(h hashing.Hash, idMask uint32) uint32 {
	return uint32(h) * (1 << 31 / hashing.Marker) &^ idMask
}

func (p *Page) tag(h hashing.Hash) uint32 { return tagOf(h, p.idMask) }

// home returns the first group that a probe for h visits, among so many.
func home(h hashing.Hash, groups int) uint32 { return uint32(uint64(h) * uint64(groups) >> 32) }

// after returns the group that a probe visits next, when it has visited so many. The steps lengthen, so
// that the probe visits every group once and equal hashes do not crowd their neighbours.
func after(group, visited uint32, groups int) uint32 { return (group + visited) & uint32(groups-1) }

// slot returns one that is counted from the start of the page.
func (p *Page) slot(i uint32) *step.Uint32 { return node.InArrays(p.groups, i) }

// Frozen reports whether the page is being replaced, or has been.
func (p *Page) Frozen() bool { return p.frozen.IsSet() }

func diversion(h hashing.Hash) uint64 { return 1 << (h >> 26) }

// Diverts reports whether a new key with the plain hash h belongs under its keyed hash.
func (p *Page) Diverts(h hashing.Hash) bool { return p.diverted != 0 && p.diverted&diversion(h) != 0 }

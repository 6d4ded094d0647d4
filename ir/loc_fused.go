package ir

import (
	"slices"

	"github.com/irintern/irintern/intern"
)

// A FusedLoc is several locations, perhaps with metadata.
type FusedLoc Storage

// If a fused location has metadata, that is its first child, and its data is one byte. Otherwise it has no data.
var fusedKind *kind

func init() {
	fusedKind = builtin("fused_loc", KindDef[*FusedLoc]{
		Cast: func(s *Storage) *FusedLoc { return (*FusedLoc)(s) },
		Print: func(l *FusedLoc, p *Printer) {
			p.Text("fused")
			if l.first() > 0 {
				p.children("<", &l.core, 0, 1, ">")
			}
			p.list("[", l.Len(), func(i int) { p.value(l.child(l.first()+i), bare) }, "]")
		},
		Rebuild: func(l *FusedLoc, children []Interned) (Interned, error) {
			var metadata Attribute
			if l.first() > 0 {
				metadata = children[0].(Attribute)
			}
			locations := make([]Location, l.Len())
			for i, child := range children[l.first():] {
				location, ok := child.(Location)
				if !ok {
					return nil, errNot(child.storage(), "a location")
				}
				locations[i] = location
			}
			return l.Context().TryFusedLoc(metadata, locations...)
		},
	})
}

// FusedLoc joins locations, under metadata that may be nil. One that is already fused under the same
// metadata is replaced by its parts, and unknown and repeated ones are dropped. Without metadata, the result is the
// location itself if only one is left, and unknown if none is.
func (c *Context) FusedLoc(metadata Attribute, locations ...Location) Location {
	return must(c.TryFusedLoc(metadata, locations...))
}

// TryFusedLoc is FusedLoc with an error.
func (c *Context) TryFusedLoc(metadata Attribute, locations ...Location) (Location, error) {
	if len(locations) < few {
		refs, first := [few]intern.Ref{intern.RefOf(metadata)}, 0
		if metadata != nil {
			first = 1
		}
		for i, l := range locations {
			refs[first+i] = intern.RefOf(l)
		}
		peeked := refs[:first+len(locations)]
		s, miss := fusedKind.table(c).PeekRefs(peeked, withMetadata[:first])
		if s != nil {
			return (*FusedLoc)(s), nil
		}
		return c.fuse(ofOptional(metadata), locations, miss, peeked)
	}
	return c.fuse(ofOptional(metadata), locations, intern.Miss{}, nil)
}

// withMetadata is the data of a fused location that has metadata.
var withMetadata = []byte{1}

// fuse brings locations into the form that FusedLoc describes, and interns that. meta may be nil. A peek may have
// missed some children first.
func (c *Context) fuse(meta *Storage, locations []Location, miss intern.Miss, peeked []intern.Ref) (Location, error) {
	children := appendOptional(make([]*Storage, 0, ordinary), meta)
	first := len(children)
	for _, location := range locations {
		s := storageOf(location)
		if err := c.own(s); err != nil {
			return nil, err
		}
		switch l := (*FusedLoc)(s); {
		case s.class().kind == unknownKind:
		case s.class().kind != fusedKind || l.metadata() != meta:
			children = append(children, s)
		case s.child(first).class().kind != unknownKind:
			for i := first; i < s.len(); i++ {
				children = append(children, s.child(i))
			}
		}
	}
	children = children[:first+len(withoutRepeats(children[first:]))]
	if len(children) == first {
		children = append(children, c.UnknownLoc().storage())
	}
	if len(children) == 1 {
		return children[0].handle().(Location), nil
	}
	s, err := fusedKind.search(c, checkMiss(&miss, peeked, children...), withMetadata[:first], children...)
	if err != nil {
		return nil, err
	}
	return (*FusedLoc)(s), nil
}

// withoutRepeats removes, in place, each value that has come before.
func withoutRepeats(all []*Storage) []*Storage {
	if len(all) > ordinary {
		seen := make(map[*Storage]bool, len(all))
		return slices.DeleteFunc(all, func(s *Storage) bool {
			repeated := seen[s]
			seen[s] = true
			return repeated
		})
	}
	kept := 0
	for _, s := range all {
		if !slices.Contains(all[:kept], s) {
			all[kept] = s
			kept++
		}
	}
	return all[:kept]
}

// first returns the index of the first location among the children.
func (l *FusedLoc) first() int { return len(l.data()) }

func (l *FusedLoc) metadata() *Storage {
	if l.first() == 0 {
		return nil
	}
	return l.child(0)
}

// Type returns none.
func (l *FusedLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*FusedLoc) IsLocation() {}

// Metadata returns the metadata, or nil.
func (l *FusedLoc) Metadata() Attribute {
	metadata, _ := l.metadata().handle().(Attribute)
	return metadata
}

// Len returns the number of locations.
func (l *FusedLoc) Len() int { return l.len() - l.first() }

// At returns location i. It panics if there is none.
func (l *FusedLoc) At(i int) Location { return l.locAt(l.first() + checkIndex(i, l.Len())) }

// Locations returns a copy of the locations.
func (l *FusedLoc) Locations() []Location { return collect[Location](&l.core, l.first(), l.len()) }

package ir

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// An UnknownLoc is the location of what came from nowhere in particular.
type UnknownLoc Storage

var unknownKind = builtin("unknown_loc", KindDef[*UnknownLoc]{
	Cast:  func(s *Storage) *UnknownLoc { return (*UnknownLoc)(s) },
	Print: func(_ *UnknownLoc, p *Printer) { p.Text("unknown") },
})

// UnknownLoc returns loc(unknown).
func (c *Context) UnknownLoc() *UnknownLoc { return (*UnknownLoc)(must(unknownKind.get(c, nil))) }

// Type returns none.
func (l *UnknownLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*UnknownLoc) IsLocation() {}

// A FileLoc is a place or a range in a file.
type FileLoc Storage

// Its data is a word for the start, and another for the end if that differs.
var fileKind = builtin("file_loc", KindDef[*FileLoc]{
	Cast:   func(s *Storage) *FileLoc { return (*FileLoc)(s) },
	Verify: func(l *FileLoc) error { return checkPlain(l.child(0), "the name of a file") },
	Print: func(l *FileLoc, p *Printer) {
		start, end := uint64(l.int(0)), uint64(l.end())
		p.Quoted(l.child(0).data())
		p.labelled(":", start>>32)
		if p.labelled(":", uint64(uint32(start))); end == start {
			return
		}
		if p.Text(" to "); end>>32 != start>>32 {
			p.labelled("", end>>32)
		}
		p.labelled(":", uint64(uint32(end)))
	},
})

// FileLineCol returns the location of a place. As in MLIR, an empty file name becomes
// "-". A line or a column is from 0 to 2^32-1.
func (c *Context) FileLineCol(file *StringAttr, line, column int) *FileLoc {
	return must(c.TryFileLineCol(file, line, column))
}

// TryFileLineCol is FileLineCol with an error.
func (c *Context) TryFileLineCol(file *StringAttr, line, column int) (*FileLoc, error) {
	if uint64(line|column) > math.MaxUint32 {
		return nil, errPlace(line, column)
	}
	data := word(int64(line)<<32 | int64(column))
	if s := fileKind.peek(c, data[:], []*Storage{(*Storage)(file)}); s != nil {
		return (*FileLoc)(s), nil
	}
	if file != nil && file.flags&permanent != 0 { // only the empty string is
		file = file.Context().StringAttr("-")
	}
	s, err := fileKind.search(c, data[:], (*Storage)(file))
	return (*FileLoc)(s), err
}

func errPlace(line, column int) error {
	return fmt.Errorf("ir: line %d or column %d is out of range", line, column)
}

// FileRange returns the location of a range. One that ends where it starts is a place.
func (c *Context) FileRange(file *StringAttr, line, column, endLine, endColumn int) *FileLoc {
	return must(c.TryFileRange(file, line, column, endLine, endColumn))
}

// TryFileRange is FileRange with an error.
func (c *Context) TryFileRange(file *StringAttr, line, column, endLine, endColumn int) (*FileLoc, error) {
	if line == endLine && column == endColumn || uint64(line|column) > math.MaxUint32 {
		return c.TryFileLineCol(file, line, column)
	}
	if uint64(endLine|endColumn) > math.MaxUint32 {
		return nil, errPlace(endLine, endColumn)
	}
	data := appendInts(make([]byte, 0, 16), int64(line)<<32|int64(column), int64(endLine)<<32|int64(endColumn))
	s, err := fileKind.get(c, data, (*Storage)(file))
	return (*FileLoc)(s), err
}

// Type returns none.
func (l *FileLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*FileLoc) IsLocation() {}

// File returns the file's name.
func (l *FileLoc) File() *StringAttr { return (*StringAttr)(l.child(0)) }

// Line returns the line of the start.
func (l *FileLoc) Line() int { return int(uint64(l.int(0)) >> 32) }

// Column returns the column of the start.
func (l *FileLoc) Column() int { return int(uint32(l.int(0))) }

// End returns the end of a range, which for a place is its start.
func (l *FileLoc) End() (line, column int) { return int(uint64(l.end()) >> 32), int(uint32(l.end())) }

func (l *FileLoc) end() int64 { return l.int(len(l.data())/8 - 1) }

// A NameLoc is a name for another location.
type NameLoc Storage

var nameKind = builtin("name_loc", KindDef[*NameLoc]{
	Cast: func(s *Storage) *NameLoc { return (*NameLoc)(s) },
	Verify: func(l *NameLoc) error {
		return cmp.Or(checkPlain(l.child(0), "the name of a location"), checkLocations(&l.core, 1))
	},
	Print: func(l *NameLoc, p *Printer) {
		if p.Quoted(l.child(0).data()); !is[*UnknownLoc](l.child(1)) {
			p.list("(", 1, func(int) { p.value(l.child(1), bare) }, ")")
		}
	},
})

// checkLocations checks the children from start on, which Replace may have changed.
func checkLocations(c *core, start int) error {
	for i := start; i < c.len(); i++ {
		if c.child(i).class.kind.role != locationRole {
			return errNot(c.child(i), "a location")
		}
	}
	return nil
}

// NameLoc returns loc("name"(child)). A nil child is unknown.
func (c *Context) NameLoc(name *StringAttr, child Location) *NameLoc {
	return must(c.TryNameLoc(name, child))
}

// TryNameLoc is NameLoc with an error.
func (c *Context) TryNameLoc(name *StringAttr, child Location) (*NameLoc, error) {
	if child == nil {
		child = c.UnknownLoc()
	}
	s, err := nameKind.get(c, nil, (*Storage)(name), storageOf(child))
	return (*NameLoc)(s), err
}

// Type returns none.
func (l *NameLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*NameLoc) IsLocation() {}

// Name returns the name.
func (l *NameLoc) Name() *StringAttr { return (*StringAttr)(l.child(0)) }

// Child returns the location that is named.
func (l *NameLoc) Child() Location { return l.locAt(1) }

// A CallSiteLoc is a location in a callee, and that of its call.
type CallSiteLoc Storage

var callSiteKind = builtin("call_site_loc", KindDef[*CallSiteLoc]{
	Cast:   func(s *Storage) *CallSiteLoc { return (*CallSiteLoc)(s) },
	Verify: func(l *CallSiteLoc) error { return checkLocations(&l.core, 0) },
	Print: func(l *CallSiteLoc, p *Printer) {
		p.Text("callsite(")
		p.value(l.child(0), bare)
		p.Text(" at ")
		p.value(l.child(1), bare)
		p.Text(")")
	},
})

// CallSiteLoc returns loc(callsite(callee at caller)).
func (c *Context) CallSiteLoc(callee, caller Location) *CallSiteLoc {
	return must(c.TryCallSiteLoc(callee, caller))
}

// TryCallSiteLoc is CallSiteLoc with an error.
func (c *Context) TryCallSiteLoc(callee, caller Location) (*CallSiteLoc, error) {
	s, err := callSiteKind.get(c, nil, storageOf(callee), storageOf(caller))
	return (*CallSiteLoc)(s), err
}

// Type returns none.
func (l *CallSiteLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*CallSiteLoc) IsLocation() {}

// Callee returns the location in the callee.
func (l *CallSiteLoc) Callee() Location { return l.locAt(0) }

// Caller returns the location of the call.
func (l *CallSiteLoc) Caller() Location { return l.locAt(1) }

// A FusedLoc is several locations, perhaps with metadata.
type FusedLoc Storage

// With metadata, its first child is that and its data is one byte.
var fusedKind *kind

func init() {
	fusedKind = builtin("fused_loc", KindDef[*FusedLoc]{
		Cast: func(s *Storage) *FusedLoc { return (*FusedLoc)(s) },
		Print: func(l *FusedLoc, p *Printer) {
			if p.Text("fused"); l.first() > 0 {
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
				if locations[i], _ = child.(Location); locations[i] == nil {
					return nil, errNot(child.storage(), "a location")
				}
			}
			return l.Context().TryFusedLoc(metadata, locations...)
		},
	})
}

// FusedLoc joins locations, under metadata that may be nil. It opens those that are fused
// under the same metadata, and drops unknown and repeated ones. Without metadata, one
// location is itself and none is unknown.
func (c *Context) FusedLoc(metadata Attribute, locations ...Location) Location {
	return must(c.TryFusedLoc(metadata, locations...))
}

// TryFusedLoc is FusedLoc with an error.
func (c *Context) TryFusedLoc(metadata Attribute, locations ...Location) (Location, error) {
	given := appendOptional(make([]*Storage, 0, ordinary/2), ofAttr(metadata))
	first := len(given)
	for _, l := range locations {
		if l == nil {
			return nil, errNil
		}
		given = append(given, l.storage())
	}
	if s := fusedKind.peek(c, withMetadata[:first], given); s != nil {
		return (*FusedLoc)(s), nil
	}
	return c.fuse(ofAttr(metadata), given[first:])
}

var withMetadata = []byte{1}

func (c *Context) fuse(meta *Storage, locations []*Storage) (Location, error) {
	children := appendOptional(make([]*Storage, 0, ordinary), meta)
	first := len(children)
	for _, s := range locations {
		if err := c.own(s); err != nil {
			return nil, err
		}
		switch l := (*FusedLoc)(s); {
		case s.class.kind == unknownKind:
		case s.class.kind != fusedKind || l.metadata() != meta:
			children = append(children, s)
		case s.child(first).class.kind != unknownKind:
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
	s, err := fusedKind.get(c, withMetadata[:first], children...)
	if err != nil {
		return nil, err
	}
	return (*FusedLoc)(s), nil
}

// withoutRepeats keeps the first of each, in place.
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

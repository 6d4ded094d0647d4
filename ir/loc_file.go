package ir

import (
	"math"

	"github.com/irintern/irintern/intern"
)

// A FileLoc is a place or a range in a file.
type FileLoc Storage

// A file location's data is a word for the start, and another for the end if that differs.
var fileKind = builtin("file_loc", KindDef[*FileLoc]{
	Cast:   func(s *Storage) *FileLoc { return (*FileLoc)(s) },
	Verify: func(l *FileLoc) error { return checkPlain(l.child(0), "the name of a file") },
	Print: func(l *FileLoc, p *Printer) {
		start, end := uint64(l.int(0)), uint64(l.end())
		p.Quoted(l.child(0).data())
		p.labelled(":", start>>32)
		p.labelled(":", uint64(uint32(start)))
		if end == start {
			return
		}
		p.Text(" to ")
		if end>>32 != start>>32 {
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
	data := placeData(line, column)
	s, miss := fileKind.table(c).PeekRefs([]intern.Ref{intern.RefOf(file)}, data[:])
	if s != nil {
		return (*FileLoc)(s), nil
	}
	if file.storage().made() && file.storage().isEmptyString() {
		file, miss = file.Context().StringAttr("-"), intern.Miss{}
	}
	s, err := fileKind.search(c, &miss, data[:], (*Storage)(file))
	return (*FileLoc)(s), err
}

func placeData(line, column int) [8]byte { return word(int64(line)<<32 | int64(column)) }

func errPlace(line, column int) error {
	return pastLimit("line %d or column %d is out of range", line, column)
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

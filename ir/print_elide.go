package ir

// A printout may leave out large constants. It then starts with a line that no parser takes, and has the word elided,
// which none takes either, in the place of each.

import "github.com/irintern/irintern/ir/internal/syntax"

// storedElements returns how many elements, or else bytes, the text of a constant would have. It is zero for other values.
func storedElements(s *Storage) (n int64, unit string) {
	switch a := s.handle().(type) {
	case *DenseAttr:
		if !a.IsSplat() {
			return a.Len(), "elements"
		}
	case *DenseArrayAttr:
		return a.Len(), "elements"
	case *SparseAttr:
		return a.Values().Len(), "elements"
	case *OpaqueElementsAttr:
		return int64(len(a.Bytes())), "bytes"
	}
	return 0, ""
}

// elide writes what stands for so many units, if that is over the limit, and reports whether it did.
func (p *Printer) elide(n int64, unit string) bool {
	if p.elideOver <= 0 || n <= p.elideOver {
		return false
	}
	p.hasElided = true
	p.Text(syntax.Elided + "<")
	p.Int(n)
	p.Text(" " + unit + ">")
	return true
}

// elideValue is elide for a value, and its type.
func (p *Printer) elideValue(s *Storage) bool {
	if p.elideOver <= 0 || !p.elide(storedElements(s)) {
		return false
	}
	p.typeSuffix(s.handle().(Attribute).Type())
	return true
}

// warnOfElisions starts a printout, after its survey.
func (p *Printer) warnOfElisions() {
	for _, r := range p.resources.order {
		p.hasElided = p.hasElided || p.aliasing && p.elideOver > 0 && r.form() == BlobResource && int64(len(r.Data)) > p.elideOver
	}
	if p.hasElided {
		p.Text(syntax.Elided + ": large constants are left out of this text, so it is not the program\n")
	}
}

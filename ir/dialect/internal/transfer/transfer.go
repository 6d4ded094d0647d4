// Package transfer has what the prefetches and the DMA operations of the dialects memref and affine share.
package transfer

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// HintParts say how a prefetched element will be used.
var HintParts = []dialect.Part{
	dialect.Attribute("isWrite", keywordBool("read", "write")),
	dialect.Attribute("localityHint", dialect.Int32Attr.Where("an i32 from 0 to 3", func(x int64) bool { return x >= 0 && x <= 3 })).As("Locality"),
	dialect.Attribute("isDataCache", keywordBool("instr", "data")).As("IsData"),
}

// HintSyntax is how [HintParts] are written.
const HintSyntax = "$isWrite, locality<$localityHint>, $isDataCache"

// keywordBool returns the codec of a bool whose short form is one of two words.
func keywordBool(no, yes string) *dialect.Codec[bool] {
	c := *dialect.BoolAttr
	c.Starts = []string{no, yes}
	c.Write = func(value bool, p *ir.Printer) {
		if value {
			p.Text(yes)
		} else {
			p.Text(no)
		}
	}
	c.Read = func(p ir.Parser) bool {
		if !p.Sees(no) && !p.Sees(yes) {
			p.Failf(p.Position(), "expected %q or %q", no, yes)
		}
		return p.Name() == yes
	}
	return &c
}

// HasNoOtherAttributes is the Printable hook of an operation whose custom form has no dictionary in MLIR.
func HasNoOtherAttributes(v dialect.View) bool { return v.Attributes().Len() == 0 }

// Lengths works out those of an operation's lists of operands, from the first on. The operation need not be valid.
type Lengths struct {
	Op      *ir.Operation
	lengths []int
	next    int // the first operand that is in no part yet
}

// Add adds the lengths of the next parts.
func (l *Lengths) Add(lengths ...int) {
	for _, n := range lengths {
		l.lengths = append(l.lengths, n)
		l.next += n
	}
}

// Rank returns that of the next operand, or zero if it has none.
func (l *Lengths) Rank() int {
	if l.next >= l.Op.NumOperands() {
		return 0
	}
	if t, ok := l.Op.Operand(l.next).Type().(ir.ShapedType); ok {
		return t.Shape().Rank()
	}
	return 0
}

// Inputs returns the number of inputs of the map in an attribute, or zero if there is none.
func (l *Lengths) Inputs(attribute string) int {
	m, ok := l.Op.Attr(attribute).(*ir.AffineMapAttr)
	if !ok {
		return 0
	}
	return m.Map().NumDims() + m.Map().NumSymbols()
}

// WithRest returns the lengths, and one more for the operands that are left.
func (l *Lengths) WithRest() []int { return append(l.lengths, max(l.Op.NumOperands()-l.next, 0)) }

package affine

import (
	"math"
	"strconv"
)

var errLong = pastLimit("the text is longer than the limit of %d MiB", MaxText>>20)

// A printer stops descending once its text is past the limit, since a small
// shared expression can stand for a huge tree.
type printer struct {
	text   []byte
	start  int
	asMLIR bool                                 // write MLIR's own text, even where that reads back as another expression
	input  func(text []byte, input Expr) []byte // if not nil, it appends the name of a dimension or a symbol
}

func (p *printer) full() bool { return len(p.text)-p.start > MaxText }

// shownOfLong is how many bytes are kept of a text that is past the limit.
const shownOfLong = 256

// appendText appends what print writes, in the form that reads back as the same handle.
func appendText(b []byte, print func(*printer)) ([]byte, error) {
	p := printer{text: b, start: len(b)}
	print(&p)
	if p.full() {
		return p.text[:p.start+shownOfLong], errLong
	}
	return p.text, nil
}

// mlirText returns what print writes, in MLIR's form. It ends in "..." if it is cut short.
func mlirText(print func(*printer)) string {
	p := printer{asMLIR: true}
	print(&p)
	if p.full() {
		return string(p.text[:shownOfLong]) + "..."
	}
	return string(p.text)
}

func (p *printer) write(s string) { p.text = append(p.text, s...) }

func (p *printer) number(prefix string, x int64) {
	p.text = strconv.AppendInt(append(p.text, prefix...), x, 10)
}

// operand prints n in parentheses, unless it is a leaf.
func (p *printer) operand(n *node) {
	if !n.binary() {
		p.expr(n)
		return
	}
	p.write("(")
	p.expr(n)
	p.write(")")
}

func (p *printer) expr(n *node) {
	switch {
	case p.full():
	case p.input != nil && (n.kind == Dim || n.kind == Symbol):
		p.text = p.input(p.text, Expr{n})
	case n.kind == Dim:
		p.number("d", n.number())
	case n.kind == Symbol:
		p.number("s", n.number())
	case n.is(math.MinInt64) && !p.asMLIR:
		p.write("(-9223372036854775807 - 1)") // MLIR reads no literal as large as 2^63
	case n.kind == Const:
		p.number("", n.number())
	case n.kind == Add:
		p.expr(n.lhs())
		p.summand(n.rhs())
	case n.scale() == -1:
		p.write("-")
		p.operand(n.lhs())
	default:
		p.operand(n.lhs())
		p.write(" ")
		p.write(n.kind.String())
		p.write(" ")
		p.operand(n.rhs())
	}
}

// summand prints the right operand of a sum with its sign.
func (p *printer) summand(n *node) {
	switch scale := n.scale(); {
	case !p.asMLIR && n.needsPlus():
		p.write(" + ")
		p.expr(n)
	case !p.asMLIR && n.kind == Add:
		p.write(" + ")
		p.operand(n)
	case n.kind == Const && n.number() < 0:
		p.text = strconv.AppendUint(append(p.text, " - "...), magnitude(n.number()), 10)
	case scale == -1 && n.lhs().kind == Add:
		p.write(" - ")
		p.operand(n.lhs())
	case scale == -1:
		p.write(" - ")
		p.expr(n.lhs())
	case scale < 0 && scale != math.MinInt64:
		p.write(" - ")
		p.operand(n.lhs())
		p.number(" * ", -scale)
	default:
		p.write(" + ")
		p.expr(n)
	}
}

// needsPlus reports whether a term would not read back with its sign written as a subtraction. That is so for -2^63,
// and for a product of constants that overflowed: with the other sign it may fit, and would then be folded.
func (n *node) needsPlus() bool {
	return n.is(math.MinInt64) || n.byConst(Mul) && (n.lhs().kind == Const || n.lhs().byConst(Mul))
}

// list prints n items between brackets.
func (p *printer) list(open string, n int, item func(i int), close string) {
	p.write(open)
	for i := 0; i < n && !p.full(); i++ {
		if i > 0 {
			p.write(", ")
		}
		item(i)
	}
	p.write(close)
}

func (p *printer) inputs(dims, symbols int) {
	p.list("(", dims, func(i int) { p.number("d", int64(i)) }, ")")
	if symbols > 0 {
		p.list("[", symbols, func(i int) { p.number("s", int64(i)) }, "]")
	}
}

const zeroText = "<nil>"

func (e Expr) print(p *printer) {
	if e.n == nil {
		p.write(zeroText)
		return
	}
	p.expr(e.n)
}

func (m Map) print(p *printer) {
	if m.n == nil {
		p.write(zeroText)
		return
	}
	p.inputs(m.NumDims(), m.NumSymbols())
	p.list(" -> (", m.NumResults(), func(i int) { p.expr(m.Result(i).n) }, ")")
	if m.HasSizes() {
		p.list(" size (", m.NumResults(), func(i int) { p.expr(m.Size(i).n) }, ")")
	}
}

func (s Set) print(p *printer) {
	if s.n == nil {
		p.write(zeroText)
		return
	}
	p.inputs(s.NumDims(), s.NumSymbols())
	p.list(" : (", s.NumConstraints(), func(i int) {
		c := s.Constraint(i)
		p.expr(c.Expr.n)
		if c.Equality {
			p.write(" == 0")
		} else {
			p.write(" >= 0")
		}
	}, ")")
}

// AppendText appends e in MLIR's syntax, so that it reads back as the same handle. If that
// is longer than [MaxText], it appends only the start, and returns an error.
func (e Expr) AppendText(b []byte) ([]byte, error) { return appendText(b, e.print) }

// AppendTextWith is AppendText with other names than d0 and s0. It calls input to append each.
func (e Expr) AppendTextWith(b []byte, input func(b []byte, input Expr) []byte) ([]byte, error) {
	return appendText(b, func(p *printer) {
		p.input = input
		e.print(p)
	})
}

// AppendText is as [Expr.AppendText]. A map is written (d0)[s0] -> (d0 + s0), and
// then size (8) if it has sizes.
func (m Map) AppendText(b []byte) ([]byte, error) { return appendText(b, m.print) }

// AppendText is as [Expr.AppendText]. A set is written (d0) : (d0 - 1 >= 0).
func (s Set) AppendText(b []byte) ([]byte, error) { return appendText(b, s.print) }

// String returns e as MLIR writes it, which leaves out the parentheses of d0 + (d1 + d2).
// Past [MaxText] it is cut short, and ends in "...".
func (e Expr) String() string { return mlirText(e.print) }

// String is as [Expr.String].
func (m Map) String() string { return mlirText(m.print) }

// String is as [Expr.String].
func (s Set) String() string { return mlirText(s.print) }

package affine

import (
	"math"
	"strconv"
)

var errLong = pastLimit("the text is longer than the limit of %d MiB", MaxText>>20)

// A printer stops descending once its text is past the limit, since a small
// shared expression can stand for a huge tree.
type printer struct {
	text  []byte
	start int
}

func newPrinter(b []byte) printer { return printer{b, len(b)} }

func (p *printer) full() bool { return len(p.text)-p.start > MaxText }

func (p *printer) finish() ([]byte, error) {
	if p.full() {
		return p.text[:p.start+256], errLong
	}
	return p.text, nil
}

// abridged returns the text of an AppendText, with "..." after it if it was cut short.
func abridged(text []byte, err error) string {
	if err != nil {
		return string(text) + "..."
	}
	return string(text)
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
	case n.kind == Dim:
		p.number("d", n.number())
	case n.kind == Symbol:
		p.number("s", n.number())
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

// AppendText appends e as MLIR writes it. If that is longer than [MaxText], it
// appends only the start, and returns an error.
func (e Expr) AppendText(b []byte) ([]byte, error) {
	if e.n == nil {
		return append(b, zeroText...), nil
	}
	p := newPrinter(b)
	p.expr(e.n)
	return p.finish()
}

// AppendText is as [Expr.AppendText]. A map is written (d0)[s0] -> (d0 + s0), and
// then size (8) if it has sizes.
func (m Map) AppendText(b []byte) ([]byte, error) {
	if m.n == nil {
		return append(b, zeroText...), nil
	}
	p := newPrinter(b)
	p.inputs(m.NumDims(), m.NumSymbols())
	p.list(" -> (", m.NumResults(), func(i int) { p.expr(m.Result(i).n) }, ")")
	if m.HasSizes() {
		p.list(" size (", m.NumResults(), func(i int) { p.expr(m.Size(i).n) }, ")")
	}
	return p.finish()
}

// AppendText is as [Expr.AppendText]. A set is written (d0) : (d0 - 1 >= 0).
func (s Set) AppendText(b []byte) ([]byte, error) {
	if s.n == nil {
		return append(b, zeroText...), nil
	}
	p := newPrinter(b)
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
	return p.finish()
}

// String returns the text of AppendText, which ends in "..." if it is cut short.
func (e Expr) String() string { return abridged(e.AppendText(nil)) }

// String is as [Expr.String].
func (m Map) String() string { return abridged(m.AppendText(nil)) }

// String is as [Expr.String].
func (s Set) String() string { return abridged(s.AppendText(nil)) }

// MarshalText returns the text of AppendText, for JSON, logs and the like.
func (e Expr) MarshalText() ([]byte, error) { return e.AppendText(nil) }

// MarshalText is as [Expr.MarshalText].
func (m Map) MarshalText() ([]byte, error) { return m.AppendText(nil) }

// MarshalText is as [Expr.MarshalText].
func (s Set) MarshalText() ([]byte, error) { return s.AppendText(nil) }

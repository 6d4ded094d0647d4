package parse

import (
	"math"
	"math/big"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/floats"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// A literal is a number whose type is not known yet.
type literal struct {
	pos             int
	digits          string
	negative, float bool
}

func (p *parser) literal() literal {
	l := literal{pos: p.pos}
	l.negative = p.accept('-')
	if !p.sees(syntax.Digit) {
		p.expected("a number")
	}
	l.digits = p.take(p.numberEnd(p.pos))
	l.float = strings.IndexByte(l.digits, '.') >= 0
	return l
}

// text returns the number with its sign.
func (l literal) text() string {
	if l.negative {
		return "-" + l.digits
	}
	return l.digits
}

func (p *parser) numberAttribute() ir.Attribute {
	l := p.literal()
	t := p.optionalType()
	switch {
	case t == nil && l.float:
		t = p.ctx.FloatType(ir.F64)
	case t == nil:
		t = p.ctx.IntegerType(64)
	}
	return p.number(l, t)
}

func (p *parser) number(l literal, t ir.Type) ir.Attribute {
	if float, ok := t.(*ir.FloatType); ok {
		bits := p.floatBits(l, float)
		return p.ctx.FloatAttrOfBits(t, bits.High, bits.Low)
	}
	return p.integerAttribute(l, t)
}

func (p *parser) checkInteger(l literal) {
	if l.float {
		p.failAt(l.pos, "%s is not an integer, and its type is not a float type", quote(l.text()))
	}
	if l.negative && strings.Trim(l.digits, "0x") == "" {
		p.failAt(l.pos, "an integer cannot be -0")
	}
}

func (p *parser) integerAttribute(l literal, t ir.Type) (a *ir.IntegerAttr) {
	p.checkInteger(l)
	var err error
	if x, fits := parseUint(l.digits); fits && x <= math.MaxInt64 {
		if l.negative {
			x = -x
		}
		a, err = p.ctx.TryIntegerAttr(t, int64(x))
	} else {
		width := 64
		if integer, ok := t.(*ir.IntegerType); ok {
			width = integer.Width()
		}
		a, err = p.ctx.TryBigIntegerAttr(t, p.big(l, width))
	}
	p.check(l.pos, err)
	return a
}

// big converts an integer, unless its length alone shows that it has far too many bits.
func (p *parser) big(l literal, width int) (x *big.Int) {
	digits, hex := strings.CutPrefix(l.digits, "0x")
	digits = "0" + strings.TrimLeft(digits, "0")
	if len(digits) > width/3+80 {
		p.failAt(l.pos, "a number of %d digits does not fit in %d bits", len(digits)-1, width)
	}
	if hex {
		x, _ = new(big.Int).SetString(digits, 16)
	} else {
		x = decimal(digits)
	}
	if l.negative {
		x.Neg(x)
	}
	return x
}

// decimal converts by halves, since SetString takes quadratic time.
func decimal(digits string) *big.Int {
	if len(digits) <= 2000 {
		x, _ := new(big.Int).SetString(digits, 10)
		return x
	}
	half := len(digits) / 2
	x := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(digits)-half)), nil)
	return x.Add(x.Mul(x, decimal(digits[:half])), decimal(digits[half:]))
}

// floatBits takes a decimal with a point, or a bit pattern in hexadecimal.
func (p *parser) floatBits(l literal, t *ir.FloatType) floats.Bits {
	format := &floats.Formats[t.Format()]
	if l.float {
		bits, err := format.Parse(l.text())
		p.check(l.pos, err)
		return bits
	}
	if !strings.HasPrefix(l.digits, "0x") || l.negative {
		p.failAt(l.pos, "a float needs a decimal point, or is its bits in hexadecimal with no sign")
	}
	x := p.big(l, format.Width())
	if x.BitLen() > format.Width() {
		p.failAt(l.pos, "a pattern of %d bits does not fit in %s", x.BitLen(), format.Name)
	}
	return floats.BitsOf(x)
}

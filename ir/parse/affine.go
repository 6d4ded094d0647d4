package parse

import (
	"math"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/syntax"
)

// AffineMap reads a map as [affine.Map.AppendText] writes it. The inputs may have any
// names: (i, j)[n] -> (i + n, j).
func AffineMap(ctx *affine.Context, text string) (affine.Map, error) {
	s := newScanner("", text)
	return run(&s, func() affine.Map { return s.affineMap(ctx) })
}

// IntegerSet reads a set as [affine.Set.AppendText] writes it. A constraint may also
// compare any two expressions by >=, <= or ==.
func IntegerSet(ctx *affine.Context, text string) (affine.Set, error) {
	s := newScanner("", text)
	return run(&s, func() affine.Set { return s.integerSet(ctx) })
}

// An affineParser reads the expressions of one map or set.
type affineParser struct {
	*scanner
	ctx           *affine.Context
	inputs        *declaredInputs
	dims, symbols int

	// In an operation's custom form, the inputs are values, and are not declared.
	file   *fileParser
	values *ir.AffineInputs
}

// declaredInputs are the names of the dimensions and symbols of a map or a set. They allocate nothing for the first
// few, which are all that most have.
type declaredInputs struct {
	names [6]string
	few   [6]affine.Expr
	len   int
	more  map[string]affine.Expr
}

// get returns the zero Expr for a name that is not declared.
func (d *declaredInputs) get(name string) affine.Expr {
	if i := slices.Index(d.names[:d.len], name); i >= 0 {
		return d.few[i]
	}
	return d.more[name]
}

func (d *declaredInputs) add(name string, input affine.Expr) {
	if d.len < len(d.few) {
		d.names[d.len] = name
		d.few[d.len] = input
		d.len++
		return
	}
	if d.more == nil {
		d.more = map[string]affine.Expr{}
	}
	d.more[name] = input
}

func (s *scanner) affineMap(ctx *affine.Context) affine.Map {
	p, pos := affineParser{scanner: s, ctx: ctx, inputs: new(declaredInputs)}, s.pos
	defer s.resumeDepth(s.restartDepth())
	p.declarations()
	p.expectText("->")
	m, err := ctx.TryMap(p.dims, p.symbols, p.list(make([]affine.Expr, 0, 16))...)
	p.check(pos, err)
	pos = p.pos
	if p.acceptWord("size") {
		sizes := p.list(nil)
		if len(sizes) == 0 && m.NumResults() > 0 {
			p.failAt(pos, "expected a size for each result")
		}
		m, err = m.TryWithSizes(sizes...)
		p.check(pos, err)
	}
	return m
}

func (s *scanner) integerSet(ctx *affine.Context) affine.Set {
	p, pos := affineParser{scanner: s, ctx: ctx, inputs: new(declaredInputs)}, s.pos
	defer s.resumeDepth(s.restartDepth())
	p.declarations()
	p.expect(':')
	var constraints []affine.Constraint
	for ok := p.open('(', ')'); ok; ok = p.more(')') {
		constraints = append(constraints, p.constraint())
	}
	set, err := ctx.TrySet(p.dims, p.symbols, constraints...)
	p.check(pos, err)
	return set
}

// restartDepth lets an expression have the whole limit, however deep its attribute lies.
func (s *scanner) restartDepth() (outer int) {
	outer, s.depth = s.depth, 0
	return outer
}

func (s *scanner) resumeDepth(outer int) { s.depth = outer }

func (p *affineParser) declarations() {
	for ok := p.open('(', ')'); ok; ok = p.more(')') {
		p.declare(p.ctx.TryDim(p.dims))
		p.dims++
	}
	for ok := p.peek() == '[' && p.open('[', ']'); ok; ok = p.more(']') {
		p.declare(p.ctx.TrySymbol(p.symbols))
		p.symbols++
	}
}

func (p *affineParser) declare(input affine.Expr, err error) {
	pos := p.pos
	p.check(pos, err)
	name := p.word("a name")
	if p.inputs.get(name).Kind() != affine.Invalid {
		p.failAt(pos, "%s is declared twice", p.quoteToken(pos))
	}
	p.inputs.add(name, input)
}

func (p *affineParser) list(exprs []affine.Expr) []affine.Expr {
	for ok := p.open('(', ')'); ok; ok = p.more(')') {
		exprs = append(exprs, p.sum())
	}
	return exprs
}

func (p *affineParser) constraint() affine.Constraint {
	l := p.sum()
	pos, relation := p.pos, p.peek()
	if !p.accept('>') && !p.accept('<') && !p.accept('=') {
		p.expected(`">=", "<=" or "=="`)
	}
	p.expect('=')
	r := p.sum()
	if relation == '<' {
		l, r = r, l
	}
	return affine.Constraint{Expr: p.apply(pos, affine.Expr.TrySub, l, r), Equality: relation == '='}
}

type operator func(l, r affine.Expr) (affine.Expr, error)

func (p *affineParser) apply(pos int, op operator, l, r affine.Expr) affine.Expr {
	e, err := op(l, r)
	p.check(pos, err)
	return e
}

func (p *affineParser) sum() affine.Expr {
	e := p.product()
	for {
		switch pos := p.pos; {
		case p.accept('+'):
			e = p.apply(pos, affine.Expr.TryAdd, e, p.product())
		case !p.accept('-'):
			return e
		case p.acceptLeastInteger():
			e = p.apply(pos, affine.Expr.TryAdd, e, p.ctx.Const(math.MinInt64))
			if p.productOperator() != nil {
				p.failAt(pos, "2^63 is too large to be an operand")
			}
		default:
			e = p.apply(pos, affine.Expr.TrySub, e, p.product())
		}
	}
}

// acceptLeastInteger takes 2^63, which fits only together with the minus before it.
func (p *affineParser) acceptLeastInteger() bool {
	end := p.integerEnd(p.pos)
	if x, fits := parseUint(p.text[p.pos:end]); !fits || x != -math.MinInt64 {
		return false
	}
	p.advance(end)
	return true
}

func (p *affineParser) product() affine.Expr {
	e := p.operand()
	for {
		pos := p.pos
		op := p.productOperator()
		if op == nil {
			return e
		}
		dividend := e
		e = p.apply(pos, op, e, p.operand())
		if dividend.Kind() == affine.Add && e.Kind() == affine.Add && p.text[pos] == 'f' {
			p.spreads(pos, e)
		}
	}
}

// spreads counts the terms of a sum that a floordiv has been spread over. Many divisions of a long sum would
// otherwise cost the square of their text.
func (p *affineParser) spreads(pos int, sum affine.Expr) {
	const allowance = 1 << 14
	for sum.Kind() == affine.Add {
		p.spread++
		if p.spread > allowance+len(p.text)/2 {
			p.pastLimit(pos, "divisions are spread over too many terms of sums: the limit is %d, and one for every two bytes of the text", allowance)
		}
		lhs, rhs := sum.Operands()
		p.spreads(pos, rhs)
		sum = lhs
	}
}

func (p *affineParser) productOperator() operator {
	switch {
	case p.accept('*'):
		return affine.Expr.TryMul
	case !p.sees(syntax.WordStart):
	case p.acceptWord("floordiv"):
		return affine.Expr.TryFloorDiv
	case p.acceptWord("ceildiv"):
		return affine.Expr.TryCeilDiv
	case p.acceptWord("mod"):
		return affine.Expr.TryMod
	}
	return nil
}

func (p *affineParser) operand() (e affine.Expr) {
	pos := p.pos
	if p.sees(syntax.Digit) {
		return p.ctx.Const(int64(p.unsigned(math.MaxInt64)))
	}
	if p.values != nil && (p.peek() == '%' || p.sees(syntax.WordStart)) {
		return p.value()
	}
	if p.sees(syntax.WordStart) {
		name := p.word("")
		e = p.inputs.get(name)
		if e.Kind() == affine.Invalid {
			p.failAt(pos, "%s is not a declared dimension or symbol", p.quoteToken(pos))
		}
		return e
	}
	p.enter()
	switch {
	case p.peek() == '(':
		e = p.parenthesized()
	case !p.accept('-'):
		p.expected("an affine expression")
	case p.acceptLeastInteger():
		e = p.ctx.Const(math.MinInt64)
	case p.peek() == '(': // which shares the level of the minus, so that the deepest expressions read back
		e = p.apply(pos, affine.Expr.TryMul, p.parenthesized(), p.ctx.Const(-1))
	default:
		e = p.apply(pos, affine.Expr.TryMul, p.operand(), p.ctx.Const(-1))
	}
	p.leave()
	return e
}

// value reads %name or symbol(%name).
func (p *affineParser) value() affine.Expr {
	symbol := p.peek() != '%' && p.acceptWord("symbol")
	if symbol {
		p.expect('(')
	}
	v := p.file.resolve(p.file.use(), p.file.ctx.IndexType())
	if symbol {
		p.expect(')')
	}
	return p.values.Input(v, symbol)
}

func (p *affineParser) parenthesized() affine.Expr {
	p.expect('(')
	e := p.sum()
	p.expect(')')
	return e
}

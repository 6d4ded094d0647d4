package affine

import "github.com/irintern/irintern/intern"

// Add returns e + other.
func (e Expr) Add(other Expr) Expr { return must(apply(Add, e, other)) }

// TryAdd is Add with an error.
func (e Expr) TryAdd(other Expr) (Expr, error) { return apply(Add, e, other) }

// Sub returns e - other, which is e + other * -1.
func (e Expr) Sub(other Expr) Expr { return must(e.TrySub(other)) }

// TrySub is Sub with an error.
func (e Expr) TrySub(other Expr) (Expr, error) {
	negated, err := other.TryNeg()
	if err != nil {
		return Expr{}, err
	}
	return apply(Add, e, negated)
}

// Neg returns -e, which is e * -1.
func (e Expr) Neg() Expr { return must(e.TryNeg()) }

// TryNeg is Neg with an error.
func (e Expr) TryNeg() (Expr, error) {
	if e.n == nil {
		return Expr{}, errZero
	}
	return apply(Mul, e, e.n.facts.ctx.Const(-1))
}

// Mul returns e * other. One of them must use no dimension.
func (e Expr) Mul(other Expr) Expr { return must(apply(Mul, e, other)) }

// TryMul is Mul with an error.
func (e Expr) TryMul(other Expr) (Expr, error) { return apply(Mul, e, other) }

// FloorDiv returns e / divisor, rounded down. The divisor must use no dimension.
func (e Expr) FloorDiv(divisor Expr) Expr { return must(apply(FloorDiv, e, divisor)) }

// TryFloorDiv is FloorDiv with an error.
func (e Expr) TryFloorDiv(divisor Expr) (Expr, error) { return apply(FloorDiv, e, divisor) }

// CeilDiv returns e / divisor, rounded up. The divisor must use no dimension.
func (e Expr) CeilDiv(divisor Expr) Expr { return must(apply(CeilDiv, e, divisor)) }

// TryCeilDiv is CeilDiv with an error.
func (e Expr) TryCeilDiv(divisor Expr) (Expr, error) { return apply(CeilDiv, e, divisor) }

// Mod returns what FloorDiv leaves over, which has the divisor's sign. The divisor
// must use no dimension.
func (e Expr) Mod(divisor Expr) Expr { return must(apply(Mod, e, divisor)) }

// TryMod is Mod with an error.
func (e Expr) TryMod(divisor Expr) (Expr, error) { return apply(Mod, e, divisor) }

func apply(kind Kind, l, r Expr) (Expr, error) {
	if l.n == nil || r.n == nil {
		return Expr{}, errZero
	}
	// What is stored is in canonical form, so no rule would change it.
	ctx := l.n.facts.ctx
	n, miss := ctx.exprs[kind].PeekRefs([]intern.Ref{intern.RefOf(l.n), intern.RefOf(r.n)}, nil)
	if n != nil {
		return Expr{n}, nil
	}
	if ctx != r.n.facts.ctx {
		return Expr{}, errForeign
	}
	var b builder
	b.ctx, b.missed, b.miss = ctx, operation{kind, l.n, r.n}, miss
	if kind == Add {
		return b.result(b.add(l.n, r.n))
	}
	return b.result(b.apply(kind, l.n, r.n))
}

package ir

import (
	"cmp"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/sdbm"
)

// affineValue returns the twin of v, or v if it is a zero handle. An expression is already simplified, so to build it
// again with the operators gives the same structure.
func (t *translator) affineValue(v affine.Value) affine.Value {
	if t.affine[v] == nil && v.Context() != nil {
		remember(&t.affine, v, t.newAffineValue(v))
	}
	return cmp.Or(t.affine[v], v)
}

func (t *translator) newAffineValue(v affine.Value) affine.Value {
	switch v := v.(type) {
	case affine.Map:
		var results, sizes []affine.Expr
		for i := range v.NumResults() {
			results = append(results, t.expr(v.Result(i)))
			if v.HasSizes() {
				sizes = append(sizes, t.expr(v.Size(i)))
			}
		}
		return t.to.Affine().Map(v.NumDims(), v.NumSymbols(), results...).WithSizes(sizes...)
	case affine.Set:
		constraints := make([]affine.Constraint, v.NumConstraints())
		for i := range constraints {
			constraints[i] = affine.Constraint{Expr: t.expr(v.Constraint(i).Expr), Equality: v.Constraint(i).Equality}
		}
		return t.to.Affine().Set(v.NumDims(), v.NumSymbols(), constraints...)
	case affine.Expr:
		return t.newExpr(v)
	}
	return v
}

func (t *translator) expr(e affine.Expr) affine.Expr { return t.affineValue(e).(affine.Expr) }

var affineOperators = [...]func(l, r affine.Expr) affine.Expr{
	affine.Add:      affine.Expr.Add,
	affine.Mul:      affine.Expr.Mul,
	affine.Mod:      affine.Expr.Mod,
	affine.FloorDiv: affine.Expr.FloorDiv,
	affine.CeilDiv:  affine.Expr.CeilDiv,
}

func (t *translator) newExpr(e affine.Expr) affine.Expr {
	switch constant, _ := e.Const(); e.Kind() {
	case affine.Dim:
		return t.to.Affine().Dim(e.Position())
	case affine.Symbol:
		return t.to.Affine().Symbol(e.Position())
	case affine.Const:
		return t.to.Affine().Const(constant)
	}
	lhs, rhs := e.Operands()
	return affineOperators[e.Kind()](t.expr(lhs), t.expr(rhs))
}

// sdbmExpr returns the twin of e. A part that e lacks is the zero Expr, whose twin is the constant 0.
func (t *translator) sdbmExpr(e sdbm.Expr) sdbm.Expr {
	c := t.to.SDBM()
	switch e.Kind() {
	case sdbm.Invalid:
		return c.Const(0)
	case sdbm.Dim:
		return c.Dim(e.Position())
	case sdbm.Symbol:
		return c.Symbol(e.Position())
	case sdbm.Stripe:
		x, factor := e.Striped()
		return t.sdbmExpr(x).Stripe(factor)
	}
	plus, minus, offset := e.Parts()
	return t.sdbmExpr(plus).Sub(t.sdbmExpr(minus)).Add(c.Const(offset))
}

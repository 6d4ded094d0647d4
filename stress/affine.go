package stress

import (
	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/sdbm"
)

// openAffine mixes sums, maps and sets. Only those are erased, so that a key's
// children stay the same.
func openAffine() Table[affine.Value] {
	c := affine.NewContext()
	child := func(key int) affine.Expr { return c.Dim(0).Mul(c.Const(int64(key/3 + 2))) }
	return Table[affine.Value]{
		Intern: func(key int) affine.Value {
			switch key % 3 {
			case 0:
				return child(key).Add(c.Symbol(0))
			case 1:
				return c.Map(1, 0, child(key))
			}
			return c.Set(1, 0, affine.Constraint{Expr: child(key)})
		},
		Holds: func(v affine.Value, key int) bool {
			switch v := v.(type) {
			case affine.Expr:
				l, _ := v.Operands()
				return key%3 == 0 && l == child(key)
			case affine.Map:
				return key%3 == 1 && v.Result(0) == child(key)
			case affine.Set:
				return key%3 == 2 && v.Constraint(0).Expr == child(key)
			}
			return false
		},
		Erase: c.Erase, Erased: affine.Value.Erased,
	}
}

func openSDBM() Table[sdbm.Expr] {
	c := sdbm.NewContext()
	parts := func(key int) (sdbm.Expr, int64) { return c.Dim(0).Stripe(int64(key%7 + 2)), int64(key + 1) }
	return Table[sdbm.Expr]{
		Intern: func(key int) sdbm.Expr {
			term, offset := parts(key)
			return term.Add(c.Const(offset))
		},
		Holds: func(e sdbm.Expr, key int) bool {
			term, offset := parts(key)
			plus, _, got := e.Parts()
			return plus == term && got == offset
		},
		Erase: c.Erase, Erased: sdbm.Expr.Erased,
	}
}

package affine

// A Term is a multiple of a dimension, of a symbol, or of an expression that is not linear.
type Term struct {
	Expr        Expr
	Coefficient int64
}

// Coefficients returns the terms that [Expr.Simplify] would add up, in its order, and the constant. No
// coefficient is zero. So e is linear if every term is a dimension or a symbol. The error is [ErrOverflow] if a
// number does not fit, or else is that of Simplify.
func (e Expr) Coefficients() (terms []Term, constant int64, _ error) {
	if e.n == nil {
		return nil, 0, errZero
	}
	s := newSimplifier(e.Context())
	t := s.sumOf(e.n)
	if s.err != nil {
		return nil, 0, s.err
	}
	for _, k := range t {
		if !k.IsInt64() {
			return nil, 0, ErrOverflow
		}
	}
	for _, term := range t.terms() {
		terms = append(terms, Term{Expr{term}, t[term].Int64()})
	}
	if k := t[nil]; k != nil {
		constant = k.Int64()
	}
	return terms, constant, nil
}

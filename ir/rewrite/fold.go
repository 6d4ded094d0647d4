package rewrite

import (
	"slices"

	"github.com/irintern/irintern/ir"
)

// A folder replaces operations by what their Fold hooks give.
type folder struct {
	rewriter *ir.Rewriter
	listener ir.Listener // the rewriter's
	// made holds the constants that folds have made. To use one again saves making it, and lets later folds see that
	// two results are the same value before the next sweep has gathered them.
	made     map[madeKey]*ir.Value
	operands []ir.Attribute // reused by each fold
	results  []*ir.Value    // likewise
}

// A madeKey is equal for constants that one dialect has made of one value in one block.
type madeKey struct {
	block   *ir.Block
	dialect *ir.Dialect
	value   ir.Attribute
	typ     ir.Type
}

// isConstant reports whether op, which may be nil, is a constant that can stand anywhere.
func isConstant(op *ir.Operation) bool {
	return op != nil && op.NumOperands() == 0 && op.NumRegions() == 0 && op.Results().Len() == 1 &&
		op.Name().HasTrait(ir.Constant)
}

// fold replaces op if it folds, and reports whether it did.
func (f *folder) fold(op *ir.Operation) (bool, error) {
	if !op.Name().HasFold() || op.Name().HasTrait(ir.Constant) || endsBlock(op) {
		return false, nil
	}
	f.operands = f.operands[:0]
	for i := range op.NumOperands() {
		f.operands = append(f.operands, op.Operand(i).Constant())
	}
	folded, err := op.Fold(f.operands)
	if len(folded) == 0 {
		return false, err
	}
	if usable, err := checkFolded(op, folded); !usable {
		return false, err
	}
	if found, err := f.findResults(op, folded); !found {
		return false, err
	}
	return true, f.rewriter.Replace(op, f.results...)
}

// checkFolded reports whether what a Fold hook gave can replace op. It cannot if it has a result of op itself, as
// x = x + 0 gives in a graph region.
func checkFolded(op *ir.Operation, folded []ir.Folded) (usable bool, _ error) {
	for i, to := range folded {
		switch {
		case to.Constant != nil:
		case to.Value == nil:
			return false, op.Errorf("has a result, number %d, that folded to neither a constant nor a value", i)
		case to.Value.Operation() == op:
			return false, nil
		case to.Value.Type() != op.Result(i).Type():
			return false, op.Errorf("has a result, number %d, that folded to a value of another type", i)
		}
	}
	return true, nil
}

// findResults sets f.results to a value for each of op's results. If the dialect cannot make one of the constants, it
// returns false, and leaves no new operation behind.
func (f *folder) findResults(op *ir.Operation, folded []ir.Folded) (found bool, err error) {
	// The listener hears of the new constants only when all are made, so that a fold that fails is not an edit.
	builder := ir.NewBuilder(op.Context()).Before(op)
	builder.Location = op.Location()
	previous := op.Prev()
	f.results = f.results[:0]
	for i, to := range folded {
		v := to.Value
		if to.Constant != nil {
			v, err = f.constant(builder, op, to.Constant, op.Result(i).Type())
		}
		if err != nil {
			return false, op.Errorf("failed in %s: %w", hookOf(op, foldRule), err)
		}
		if v == nil {
			return false, eraseBetween(previous, op)
		}
		f.results = append(f.results, v)
	}
	for made := op.Prev(); made != previous; made = made.Prev() {
		f.listener.Inserted(made)
	}
	return true, nil
}

// eraseBetween erases the operations between two of one block. A nil first is the start of the block.
func eraseBetween(first, last *ir.Operation) error {
	for last.Prev() != first {
		if err := last.Prev().Erase(); err != nil {
			return err
		}
	}
	return nil
}

// constant returns a constant that is defined before op, or nil if op's dialect cannot make it.
func (f *folder) constant(builder *ir.Builder, op *ir.Operation, value ir.Attribute, t ir.Type) (*ir.Value, error) {
	key := madeKey{op.Block(), op.Name().Dialect(), value, t}
	var dominance ir.Dominance
	if v := f.made[key]; v != nil && v.Block() == op.Block() && dominance.Value(v, op) && v.Type() == t && v.Constant() == value {
		return v, v.SetLocation(op.Context().UnknownLoc())
	}
	v, err := builder.TryConstant(key.dialect, value, t)
	f.made[key] = v
	return v, err
}

// moveConstantsLast puts the constant operands of a commutative operation behind the others, and reports whether any
// moved. So a fold or a pattern need look for a constant on one side only.
func moveConstantsLast(op *ir.Operation, r *ir.Rewriter) (bool, error) {
	if op.NumOperands() < 2 || !op.Name().HasTrait(ir.Commutative) {
		return false, nil
	}
	rank := func(v *ir.Value) int {
		if isConstant(v.Operation()) {
			return 1
		}
		return 0
	}
	for i := 1; i < op.NumOperands(); i++ {
		if rank(op.Operand(i-1)) > rank(op.Operand(i)) {
			operands := op.Operands().Values()
			slices.SortStableFunc(operands, func(a, b *ir.Value) int { return rank(a) - rank(b) })
			return true, r.SetOperands(op, operands...)
		}
	}
	return false, nil
}

package ir

import (
	"cmp"
	"errors"
	"slices"
)

// A Rewriter edits operations, and tells a [Listener] of each edit. So a pass learns what a pattern has changed
// without a search. New operations are made with its Builder, whose Insert also moves an existing one.
//
// An edit that refuses its arguments has changed nothing. A Rewriter is not safe for concurrent use.
type Rewriter struct {
	Builder
	listener Listener
}

// A Listener hears of a [Rewriter]'s edits, after each is made. It must not edit.
type Listener interface {
	// Inserted is told of an operation that is new in its block, or has moved. It is not told of those nested in it.
	Inserted(*Operation)
	// Changed is told of an operation that was edited in place, such as one whose operand was replaced.
	Changed(*Operation)
	// Erased is told of an erased operation and the block that it was in, if any. It is not told of those nested in it.
	Erased(op *Operation, from *Block)
	// LostUse is told of a value that may have fewer uses than before.
	LostUse(*Value)
	// LostPredecessor is told of a block that may have fewer predecessors than before.
	LostPredecessor(*Block)
}

// deaf is the listener of a rewriter that was given none.
type deaf struct{}

func (deaf) Inserted(*Operation)       {}
func (deaf) Changed(*Operation)        {}
func (deaf) Erased(*Operation, *Block) {}
func (deaf) LostUse(*Value)            {}
func (deaf) LostPredecessor(*Block)    {}

// NewRewriter returns a rewriter whose builder has no place yet. The listener may be nil.
func NewRewriter(c *Context, l Listener) *Rewriter {
	if l == nil {
		l = deaf{}
	}
	return &Rewriter{Builder{ctx: c, inserted: l.Inserted}, l}
}

// Apply calls a pattern on op, with r just before op and with its location. If a constructor in the pattern panics
// with an error, Apply returns that error.
func (r *Rewriter) Apply(op *Operation, pattern func(*Operation, *Rewriter) (bool, error)) (changed bool, err error) {
	if err := checkOperation(op); err != nil {
		return false, err
	}
	r.Before(op)
	r.Location = op.Location()
	refusal := r.Try(func() { changed, err = pattern(op, r) })
	return changed, cmp.Or(refusal, err)
}

// Replace makes each use of op's results a use of the value at the same position, and erases op.
func (r *Rewriter) Replace(op *Operation, with ...*Value) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if len(with) != len(op.results) {
		return errCount(len(with), "replacements", len(op.results), "results")
	}
	if err := op.Context().ownValues(with...); err != nil {
		return err
	}
	if slices.ContainsFunc(with, op.defines) {
		return errors.New("ir: an operation cannot be replaced by a value that it defines")
	}
	for i, v := range with {
		r.moveUses(op.Result(i), v)
	}
	return r.Erase(op)
}

// defines reports whether v is a result of op, or is defined in it.
func (op *Operation) defines(v *Value) bool {
	if v.op == op {
		return true
	}
	return len(op.regions) > 0 && v.Block() != nil && v.Block() != op.block && op.Contains(v.Block().Parent())
}

// ReplaceUses makes every use of one value a use of another.
func (r *Rewriter) ReplaceUses(old, with *Value) error {
	if err := old.checkMade(); err != nil {
		return err
	}
	if err := old.typ.Context().ownValues(with); err != nil {
		return err
	}
	r.moveUses(old, with)
	r.listener.LostUse(old)
	return nil
}

// moveUses is ReplaceUses for values that have been checked.
func (r *Rewriter) moveUses(old, with *Value) {
	for old != with && old.uses != nil {
		use := old.uses
		use.unlink()
		use.link(with, &with.uses)
		r.listener.Changed(use.owner)
	}
}

// Erase is [Operation.Erase]. If r is just before op, it stays at that place.
func (r *Rewriter) Erase(op *Operation) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	values, blocks := op.appendTargets(make([]*Value, 0, 8), nil)
	if len(op.regions) > 0 {
		for child := range op.children() {
			values, blocks = child.appendNestedTargets(values, blocks)
		}
	}
	from, next := op.block, op.Next()
	if err := op.Erase(); err != nil {
		return err
	}
	if r.before == op {
		r.before = next
	}
	r.listener.Erased(op, from)
	r.tellLosses(values, blocks)
	return nil
}

// appendTargets appends op's operands to one list, and its successors to another.
func (op *Operation) appendTargets(values []*Value, blocks []*Block) ([]*Value, []*Block) {
	for i := range op.operands {
		values = append(values, op.Operand(i))
	}
	for i := range op.successors {
		blocks = append(blocks, op.Successor(i))
	}
	return values, blocks
}

// appendNestedTargets is appendTargets for op and all that it holds.
func (op *Operation) appendNestedTargets(values []*Value, blocks []*Block) ([]*Value, []*Block) {
	for nested := range op.Walk() {
		values, blocks = nested.appendTargets(values, blocks)
	}
	return values, blocks
}

// tellLosses tells the listener of the operands and successors that an edit has dropped, unless they are erased.
func (r *Rewriter) tellLosses(values []*Value, blocks []*Block) {
	for _, v := range values {
		if !v.erased() {
			r.listener.LostUse(v)
		}
	}
	for _, b := range blocks {
		if !b.erased {
			r.listener.LostPredecessor(b)
		}
	}
}

// Edit calls a function that changes op in place: its operands, successors, attributes or types, or the arguments of
// its blocks. It returns that function's error.
func (r *Rewriter) Edit(op *Operation, edit func() error) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	values, blocks := op.appendTargets(make([]*Value, 0, 8), nil)
	err := edit()
	r.listener.Changed(op)
	r.tellLosses(values, blocks)
	return err
}

// SetOperand is [Operation.SetOperand].
func (r *Rewriter) SetOperand(op *Operation, i int, v *Value) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if i < 0 || i >= len(op.operands) {
		return errIndex(i, len(op.operands))
	}
	old := op.Operand(i)
	if err := op.SetOperand(i, v); err != nil {
		return err
	}
	r.listener.Changed(op)
	r.listener.LostUse(old)
	return nil
}

// SetOperands replaces all of op's operands. It updates no attribute of segment sizes.
func (r *Rewriter) SetOperands(op *Operation, values ...*Value) error {
	return r.Edit(op, func() error { return op.MutableOperands().Assign(values...) })
}

// SetAttr is [Operation.SetAttr].
func (r *Rewriter) SetAttr(op *Operation, name string, value Attribute) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if err := op.SetAttr(name, value); err != nil {
		return err
	}
	r.listener.Changed(op)
	return nil
}

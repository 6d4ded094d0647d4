package ir

import (
	"errors"
	"fmt"
	"slices"
)

// splice replaces the operands from start up to end. It touches no operand before start,
// unless the slice has to grow, and none after end if their places stay.
func (op *Operation) splice(start, end int, values []*Value) {
	if grown := len(op.operands) + len(values) - (end - start); grown != len(op.operands) {
		if end < len(op.operands) {
			values = slices.Concat(values, mapped(op.operands[end:], nil))
		}
		if grown > cap(op.operands) && start > 0 {
			values = slices.Concat(mapped(op.operands[:start], nil), values)
			start = 0
		}
		end = len(op.operands)
		for i := start; i < end; i++ {
			op.operands[i].unlink()
		}
		if grown > cap(op.operands) {
			op.operands = make([]edge[Value], grown, max(grown, 2*end))
		}
		op.operands = op.operands[:grown]
	}
	for i, v := range values {
		e := &op.operands[start+i]
		if e.target != nil {
			e.unlink()
		}
		e.owner, e.index = op, start+i
		e.link(v, &v.uses)
	}
}

// NumOperands returns the number of operands.
func (op *Operation) NumOperands() int { return len(op.operands) }

// Operand returns operand i. It panics if there is none.
func (op *Operation) Operand(i int) *Value { return op.operands[i].target }

// SetOperand changes operand i.
func (op *Operation) SetOperand(i int, v *Value) error {
	return op.MutableOperands().Replace(i, i+1, v)
}

// An OperandRange is a read-only run of an operation's operands. It stands for positions, so
// it is stale once the number of operands changes.
type OperandRange struct {
	op         *Operation
	start, end int
}

// Operands returns all the operands.
func (op *Operation) Operands() OperandRange { return OperandRange{op, 0, len(op.operands)} }

// Len returns the number of operands.
func (r OperandRange) Len() int { return r.end - r.start }

// Start returns the position of the first among all the operation's operands.
func (r OperandRange) Start() int { return r.start }

// At returns operand i of the range. It panics if there is none.
func (r OperandRange) At(i int) *Value { return r.op.Operand(r.start + checkIndex(i, r.Len())) }

// Values returns a list of the operands.
func (r OperandRange) Values() []*Value {
	if r.Len() == 0 {
		return nil
	}
	return mapped(r.op.operands[r.start:r.end], nil)
}

func checkSpan(start, end, n int) error {
	if start < 0 || end < start || end > n {
		return fmt.Errorf("ir: operands %d up to %d are out of range: there are %d", start, end, n)
	}
	return nil
}

// Slice returns the operands from start up to end. It panics if they are out of range.
func (r OperandRange) Slice(start, end int) OperandRange {
	return must(OperandRange{r.op, r.start + start, r.start + end}, checkSpan(start, end, r.Len()))
}

// Split cuts the range into segments. Their sizes are the operation's attribute of that name,
// an array<i32>, and must add up to the range's length.
func (r OperandRange) Split(attribute string) (segments []OperandRange, _ error) {
	sizes, err := r.segmentSizes(attribute)
	for _, size := range sizes {
		segments = append(segments, OperandRange{r.op, r.start, r.start + size})
		r.start += size
	}
	return segments, err
}

func (r OperandRange) segmentSizes(attribute string) ([]int, error) {
	if err := checkMade(r.op); err != nil {
		return nil, err
	}
	a, _ := r.op.Attr(attribute).(*DenseArrayAttr)
	if a == nil || a.Element() != r.op.Context().IntegerType(32) {
		return nil, r.op.Errorf("needs an attribute %q that is an array<i32>", attribute)
	}
	sizes := slices.Collect(must(Values[int](a)))
	left := r.Len()
	for _, size := range sizes {
		left -= size
		if size < 0 || left < 0 {
			left = -1
			break
		}
	}
	if left != 0 {
		return nil, r.op.Errorf("has %d operands to split, but the sizes in %q are %s", r.Len(), attribute, brief(a))
	}
	return sizes, nil
}

var errJoin = errors.New("ir: only ranges that follow one another in the same whole can be joined")

// Join returns r together with the ranges that follow it.
func (r OperandRange) Join(rest ...OperandRange) (OperandRange, error) {
	for _, next := range rest {
		if next.op != r.op || next.start != r.end {
			return OperandRange{}, errJoin
		}
		r.end = next.end
	}
	return r, nil
}

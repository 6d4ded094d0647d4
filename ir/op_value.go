package ir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/intern"
)

// A Value is a result of an operation, or an argument of a block.
type Value struct {
	typ   *Storage
	uses  *edge[Value]
	op    *Operation // of a result
	index int
	arg   *argument
}

type argument struct {
	block *Block // nil once the argument is erased
	loc   *Storage
	ctx   *Context // that of its type, which is slower to ask
}

// A Use is an operand of an operation.
type Use struct {
	Operation *Operation
	Index     int
}

// Type returns the value's type.
func (v *Value) Type() Type { return v.typ.handle().(Type) }

// HasType reports whether t is the value's type. It is quicker than comparing what Type returns.
func (v *Value) HasType(t Type) bool { return intern.RefOf(t) == intern.RefOf(v.typ) || v.Type() == t }

// SetType changes the value's type.
func (v *Value) SetType(t Type) error {
	if err := v.checkMade(); err != nil {
		return err
	}
	return v.context().set(&v.typ, t)
}

// checkMade checks that v is a result or an argument, even if it is erased.
func (v *Value) checkMade() error {
	if v == nil || v.typ == nil {
		return errors.New("ir: a value is nil, or is neither a result nor an argument")
	}
	return nil
}

// set stores v in a field, if it can be used in c.
func (c *Context) set(field **Storage, v Interned) error {
	if isNil(v) {
		return errNil
	}
	s := v.storage()
	if err := c.own(s); err != nil {
		return err
	}
	*field = s
	return nil
}

// Location returns an argument's location, or that of a result's operation.
func (v *Value) Location() Location {
	if v.op != nil {
		return v.op.Location()
	}
	return v.arg.loc.handle().(Location)
}

// SetLocation changes what Location returns.
func (v *Value) SetLocation(l Location) error {
	if err := v.checkMade(); err != nil {
		return err
	}
	if v.op != nil {
		return v.op.SetLocation(l)
	}
	return v.context().set(&v.arg.loc, l)
}

// Operation returns the operation that v is a result of, or nil for an argument.
func (v *Value) Operation() *Operation { return v.op }

// Block returns the block in which v is defined, or nil.
func (v *Value) Block() *Block {
	if v.op != nil {
		return v.op.block
	}
	return v.arg.block
}

// Index returns v's position among its operation's results or its block's arguments.
func (v *Value) Index() int { return v.index }

// context returns the context of v's type.
func (v *Value) context() *Context {
	if v.op != nil {
		return v.op.Context()
	}
	return v.arg.ctx
}

func (v *Value) erased() bool {
	if v.op != nil {
		return v.op.Erased()
	}
	return v.arg.block == nil || v.arg.block.erased
}

// ownValues checks that values can be operands in c.
func (c *Context) ownValues(values ...*Value) error {
	for _, v := range values {
		if err := v.checkMade(); err != nil {
			return err
		}
		switch {
		case v.erased():
			return fmt.Errorf("ir: a value %w", ErrErased)
		case v.context() != c:
			return errForeign
		}
	}
	return nil
}

// HasUses reports whether v is an operand.
func (v *Value) HasUses() bool { return v.uses != nil }

// HasOneUse reports whether v is exactly one operand.
func (v *Value) HasOneUse() bool { return v.uses != nil && v.uses.next == nil }

// Uses returns a list of v's uses, the newest first.
func (v *Value) Uses() []Use { return v.appendUses(nil) }

func (v *Value) appendUses(uses []Use) []Use {
	for e := range v.uses.all {
		uses = append(uses, Use{e.owner, e.index})
	}
	return uses
}

// Users returns the operations of Uses, each once.
func (v *Value) Users() []*Operation { return users(v.Uses()) }

func users(uses []Use) (ops []*Operation) {
	seen := make(map[*Operation]bool, len(uses))
	for _, use := range uses {
		if !seen[use.Operation] {
			seen[use.Operation] = true
			ops = append(ops, use.Operation)
		}
	}
	return ops
}

// ReplaceAllUses makes every use of v a use of another value.
func (v *Value) ReplaceAllUses(with *Value) error {
	return replaceUses([]*Value{v}, []*Value{with}, nil)
}

// ReplaceUsesIf replaces the uses that pass a test, which must not change any operation.
func (v *Value) ReplaceUsesIf(with *Value, test func(Use) bool) error {
	return replaceUses([]*Value{v}, []*Value{with}, test)
}

// replaceUses replaces all at once, so that values can change places.
func replaceUses(old, with []*Value, test func(Use) bool) error {
	if len(old) != len(with) {
		return errCount(len(with), "replacements", len(old), "values")
	}
	type change struct {
		edge *edge[Value]
		to   *Value
	}
	changes := make([]change, 0, 8)
	for i, v := range old {
		if err := v.checkMade(); err != nil {
			return err
		}
		if err := v.context().ownValues(with[i]); err != nil {
			return err
		}
		for e := range v.uses.all {
			if test == nil || test(Use{e.owner, e.index}) {
				changes = append(changes, change{e, with[i]})
			}
		}
	}
	for _, c := range slices.Backward(changes) {
		c.edge.unlink()
		c.edge.link(c.to, &c.to.uses)
	}
	return nil
}

// A ResultRange is a read-only run of an operation's results.
type ResultRange struct{ values []Value }

// Len returns the number of results.
func (r ResultRange) Len() int { return len(r.values) }

// At returns result i. It panics if there is none.
func (r ResultRange) At(i int) *Value { return &r.values[i] }

// Slice returns the results from start up to end. It panics if they are out of range.
func (r ResultRange) Slice(start, end int) ResultRange {
	return ResultRange{slices.Clip(r.values)[start:end]}
}

// Values returns a list of the results.
func (r ResultRange) Values() []*Value {
	values := make([]*Value, len(r.values))
	for i := range values {
		values[i] = &r.values[i]
	}
	return values
}

// HasUses reports whether any result is an operand.
func (r ResultRange) HasUses() bool {
	for i := range r.values {
		if r.values[i].HasUses() {
			return true
		}
	}
	return false
}

// Uses returns the uses of each result in turn.
func (r ResultRange) Uses() (uses []Use) {
	for i := range r.values {
		uses = r.values[i].appendUses(uses)
	}
	return uses
}

// Users returns the operations of Uses, each once.
func (r ResultRange) Users() []*Operation { return users(r.Uses()) }

// ReplaceAllUses replaces each result by the value at its position.
func (r ResultRange) ReplaceAllUses(with ...*Value) error { return replaceUses(r.Values(), with, nil) }

// ReplaceUsesIf is as [Value.ReplaceUsesIf].
func (r ResultRange) ReplaceUsesIf(with []*Value, test func(Use) bool) error {
	return replaceUses(r.Values(), with, test)
}

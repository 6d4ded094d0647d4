package ir

import (
	"fmt"
	"iter"
	"slices"
)

// children yields the operations that are directly in op's regions.
func (op *Operation) children() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for _, r := range op.regions {
			for b := range r.Blocks() {
				for child := range b.Operations() {
					if !yield(child) {
						return
					}
				}
			}
		}
	}
}

// Walk yields op and all that is nested in it, each before what it holds. The loop may erase
// the operation that it is given, which skips its contents.
func (op *Operation) Walk() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.walk(yield, false) }
}

// WalkUp is Walk with each operation after what it holds.
func (op *Operation) WalkUp() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.walk(yield, true) }
}

func (op *Operation) walk(yield func(*Operation) bool, up bool) bool {
	if !up && !yield(op) {
		return false
	}
	for child := range op.children() {
		if !child.walk(yield, up) {
			return false
		}
	}
	return !up || yield(op)
}

func errUsed(what string, user *Operation) error {
	return fmt.Errorf("ir: cannot erase the %s: %.80q still uses it, or a value in it", what, user.name)
}

// Erase removes the operation and all that it holds, and drops the function references to
// them. It is an error, and changes nothing, if anything else uses them.
func (op *Operation) Erase() error {
	if op.Erased() {
		return errErased
	}
	return erase("operation", slices.Collect(op.Walk()), nil)
}

// Erase removes the block and all that it holds, as [Operation.Erase] does.
func (b *Block) Erase() error {
	if b.erased {
		return errErased
	}
	var ops []*Operation
	for op := range b.Operations() {
		ops = slices.AppendSeq(ops, op.Walk())
	}
	return erase("block", ops, []*Block{b})
}

func erase(what string, ops []*Operation, blocks []*Block) error {
	doomed := make(map[*Operation]bool, len(ops))
	for _, op := range ops {
		doomed[op] = true
		for _, r := range op.regions {
			blocks = slices.AppendSeq(blocks, r.Blocks())
		}
	}
	var user *Operation
	for _, op := range ops {
		for i := range op.results {
			user = survivor(user, op.results[i].uses, doomed)
		}
	}
	for _, b := range blocks {
		user = survivor(user, b.uses, doomed)
		for _, arg := range b.arguments {
			user = survivor(user, arg.uses, doomed)
		}
	}
	if user != nil {
		return errUsed(what, user)
	}
	for _, op := range ops {
		op.erased.Store(true)
		op.Context().DropFuncRef(op)
		op.splice(0, len(op.operands), nil)
		for i := range op.successors {
			op.successors[i].unlink()
		}
		op.rare = &nothingRare
		op.Detach()
	}
	for _, b := range blocks {
		b.erased = true
		b.Detach()
	}
	return nil
}

// survivor returns found, or else an operation among some uses that is not doomed.
func survivor[T any](found *Operation, uses *edge[T], doomed map[*Operation]bool) *Operation {
	for ; found == nil && uses != nil; uses = uses.next {
		if !doomed[uses.owner] {
			found = uses.owner
		}
	}
	return found
}

// Clone returns a deep copy that is in no block. An operand from outside op is looked up in
// values, which may be nil, and stays if it is not there. Clone adds to values the copy of each
// value that op defines. It panics if a replacement is nil, erased or another context's.
func (op *Operation) Clone(values map[*Value]*Value) *Operation {
	return clone(values, func(c *cloner) *Operation { return c.operation(op) })
}

// Clone is as [Operation.Clone].
func (b *Block) Clone(values map[*Value]*Value) *Block {
	return clone(values, func(c *cloner) *Block { return c.block(b) })
}

// Clone is as [Operation.Clone].
func (r *Region) Clone(values map[*Value]*Value) *Region {
	return clone(values, func(c *cloner) *Region { return c.region(r) })
}

// A cloner copies the structure first and the uses after, since a use may come before its
// definition.
type cloner struct {
	values map[*Value]*Value
	blocks map[*Block]*Block
	pairs  [][2]*Operation
}

func clone[T any](values map[*Value]*Value, structure func(*cloner) T) T {
	c := cloner{values: values, blocks: map[*Block]*Block{}}
	if values == nil {
		c.values = map[*Value]*Value{}
	}
	result := structure(&c)
	for _, pair := range c.pairs {
		old, copied := pair[0], pair[1]
		operands := mapped(old.operands, c.values)
		copied.splice(0, 0, must(operands, old.Context().ownValues(operands...)))
		if len(old.successors) > 0 {
			copied.setSuccessors(mapped(old.successors, c.blocks))
		}
	}
	return result
}

// mapped returns the targets of some edges, or their entries in a map that may be nil.
func mapped[T any](edges []edge[T], to map[*T]*T) []*T {
	targets := make([]*T, len(edges))
	for i := range edges {
		var ok bool
		if targets[i], ok = to[edges[i].target]; !ok {
			targets[i] = edges[i].target
		}
	}
	return targets
}

func (c *cloner) operation(op *Operation) *Operation {
	copied := allocate(len(op.results))
	copied.name, copied.loc, copied.attributes, copied.properties = op.name, op.loc, op.attributes, op.properties
	for i := range op.results {
		copied.results[i] = Value{typ: op.results[i].typ, op: copied, index: i}
		c.values[&op.results[i]] = &copied.results[i]
	}
	c.pairs = append(c.pairs, [2]*Operation{op, copied})
	if op.rare != &nothingRare {
		copied.rare = &rare{resources: op.resources}
		for i, r := range op.regions {
			copied.regions = append(copied.regions, c.region(r))
			copied.regions[i].op = copied
		}
	}
	return copied
}

func (c *cloner) region(r *Region) *Region {
	copied := new(Region)
	for b := range r.Blocks() {
		b := c.block(b)
		copied.blocks.insert(b, nil)
		b.region = copied
	}
	return copied
}

func (c *cloner) block(b *Block) *Block {
	copied := new(Block)
	c.blocks[b] = copied
	for i, arg := range b.arguments {
		c.values[arg] = copied.insertArgument(i, arg.typ, arg.arg.loc)
	}
	for op := range b.Operations() {
		op := c.operation(op)
		copied.operations.insert(op, nil)
		op.block = copied
	}
	return copied
}

package ir

import (
	"errors"
	"iter"
	"slices"
)

// A Block is a list of operations, with arguments. The zero Block is empty, and in no region.
type Block struct {
	links      links[Block]
	region     *Region
	operations chain[Operation, *Operation]
	arguments  []*Value
	uses       *edge[Block]
	erased     bool
}

func (b *Block) place() *links[Block] { return &b.links }

// Region returns the region that b is in, or nil.
func (b *Block) Region() *Region { return b.region }

// Parent returns the operation that holds b's region, or nil.
func (b *Block) Parent() *Operation {
	if b.region == nil {
		return nil
	}
	return b.region.op
}

// Next returns the next block of the region, or nil.
func (b *Block) Next() *Block { return b.links.next }

// Prev returns the block before b in the region, or nil.
func (b *Block) Prev() *Block { return b.links.prev }

// Len returns the number of operations.
func (b *Block) Len() int { return b.operations.len }

// First returns the first operation, or nil.
func (b *Block) First() *Operation { return b.operations.first }

// Last returns the last operation, or nil.
func (b *Block) Last() *Operation { return b.operations.last }

// Operations yields the operations in order. The loop may move or erase the one that it is
// given, but not the next.
func (b *Block) Operations() iter.Seq[*Operation] { return b.operations.all() }

// Predecessors returns the block of each operation that has b as a successor, once for each
// time that it does.
func (b *Block) Predecessors() (blocks []*Block) {
	for e := range b.uses.all {
		if e.owner.block != nil {
			blocks = append(blocks, e.owner.block)
		}
	}
	return blocks
}

// Branches yields each operation that has b as a successor, once for each time that it does. The loop must not change
// which those are.
func (b *Block) Branches() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for e := b.uses; e != nil && yield(e.owner); {
			e = e.next
		}
	}
}

// OnlyBranch returns the operation that has b as a successor, if b is a successor just once. Otherwise it returns nil.
func (b *Block) OnlyBranch() *Operation {
	if b.uses == nil || b.uses.next != nil {
		return nil
	}
	return b.uses.owner
}

// NumArguments returns the number of arguments.
func (b *Block) NumArguments() int { return len(b.arguments) }

// Argument returns argument i. It panics if there is none.
func (b *Block) Argument(i int) *Value { return b.arguments[i] }

// Arguments returns a copy of the list of arguments.
func (b *Block) Arguments() []*Value { return slices.Clone(b.arguments) }

// AddArgument adds an argument at the end. A nil location is unknown.
func (b *Block) AddArgument(t Type, l Location) *Value { return must(b.TryAddArgument(t, l)) }

// TryAddArgument is AddArgument with an error.
func (b *Block) TryAddArgument(t Type, l Location) (*Value, error) {
	if err := checkBlocks(b); err != nil {
		return nil, err
	}
	return b.InsertArgument(len(b.arguments), t, l)
}

// admits reports whether nothing in or around b belongs to another context than c.
func (b *Block) admits(c *Context) bool {
	if parent := b.Parent(); parent != nil {
		return parent.Context() == c
	}
	if first := b.First(); first != nil {
		return first.Context() == c
	}
	return len(b.arguments) == 0 || b.arguments[0].context() == c
}

// ownBlocks checks that blocks can be successors in c.
func (c *Context) ownBlocks(blocks ...*Block) error {
	if len(blocks) == 0 {
		return nil
	}
	if err := checkBlocks(blocks...); err != nil {
		return err
	}
	if slices.ContainsFunc(blocks, func(b *Block) bool { return !b.admits(c) }) {
		return errForeign
	}
	return nil
}

// InsertArgument adds an argument at position i. A nil location is unknown.
func (b *Block) InsertArgument(i int, t Type, l Location) (*Value, error) {
	if err := checkBlocks(b); err != nil {
		return nil, err
	}
	switch {
	case i < 0 || i > len(b.arguments):
		return nil, errIndex(i, len(b.arguments))
	case storageOf(t) == nil:
		return nil, errNil
	case !b.admits(t.Context()):
		return nil, errForeign
	}
	loc, err := t.Context().ownLocation(l)
	if err != nil {
		return nil, err
	}
	return b.insertArgument(i, t.storage(), loc), nil
}

func (b *Block) insertArgument(i int, t, l *Storage) *Value {
	both := &struct {
		Value
		argument
	}{Value{typ: t}, argument{b, l, t.Context()}}
	both.arg = &both.argument
	b.arguments = slices.Insert(b.arguments, i, &both.Value)
	b.renumber(i)
	return &both.Value
}

func (b *Block) renumber(from int) {
	for i := from; i < len(b.arguments); i++ {
		b.arguments[i].index = i
	}
}

// EraseArgument removes argument i, which must have no uses.
func (b *Block) EraseArgument(i int) error {
	if err := checkBlocks(b); err != nil {
		return err
	}
	switch {
	case i < 0 || i >= len(b.arguments):
		return errIndex(i, len(b.arguments))
	case b.arguments[i].HasUses():
		return errUsed("argument", b.arguments[i].uses.owner)
	}
	b.arguments[i].arg.block = nil
	b.arguments = slices.Delete(b.arguments, i, i+1)
	b.renumber(i)
	return nil
}

var errCycle = errors.New("ir: an operation or a block cannot be put inside itself")

// Append puts operations at the end of b, as Insert does. It stops at the first that fails.
func (b *Block) Append(ops ...*Operation) error {
	for _, op := range ops {
		if err := b.Insert(op, nil); err != nil {
			return err
		}
	}
	return nil
}

// Insert puts an operation before another of b's, or at the end if that is nil. If it is
// in a block already, it is moved.
func (b *Block) Insert(op, before *Operation) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if err := checkBlocks(b); err != nil {
		return err
	}
	switch {
	case before != nil && before.block != b:
		return errors.New("ir: the operation to insert before is not in the block")
	case !b.admits(op.Context()):
		return errForeign
	case b.Parent() != nil && op.Contains(b.Parent()):
		return errCycle
	case op == before:
		return nil
	}
	op.Detach()
	b.attach(op, before)
	return nil
}

// attach puts an operation that is in no block before another of b's, or at the end if that is nil.
func (b *Block) attach(op, before *Operation) {
	symbols := b.symbolIndex()
	symbols.lock()
	b.operations.insert(op, before)
	op.block = b
	symbols.add(op)
	symbols.unlock()
	op.markExit()
}

// Detach takes the operation out of its block, if it is in one. Its uses stay.
func (op *Operation) Detach() {
	if op.block == nil {
		return
	}
	op.markExit()
	symbols := op.block.symbolIndex()
	symbols.lock()
	symbols.remove(op)
	op.block.operations.remove(op)
	op.block = nil
	symbols.unlock()
}

// Detach takes the block out of its region, if it is in one. Its uses stay.
func (b *Block) Detach() {
	if b.region == nil {
		return
	}
	b.dropFlow()
	symbols := b.symbolIndex()
	symbols.lock()
	symbols.removeBlock(b)
	b.region.blocks.remove(b)
	b.region = nil
	symbols.unlock()
}

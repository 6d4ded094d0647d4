package ir

import "runtime"

// A Builder makes operations at a place, and gives them a location. The constructors of a dialect's package take one.
// It is not safe for concurrent use.
type Builder struct {
	// Location is given to each operation and argument that is made. Nil is unknown.
	Location Location

	ctx      *Context
	block    *Block           // nil leaves new operations in no block
	before   *Operation       // nil is the end of the block
	inserted func(*Operation) // if not nil, it is told of each operation that Insert has placed
}

// NewBuilder returns a builder that has no place yet, and so leaves what it makes in no block.
func NewBuilder(c *Context) *Builder { return &Builder{ctx: c} }

// Context returns the context that b builds in.
func (b *Builder) Context() *Context { return b.ctx }

// Block returns the block that b builds in, or nil.
func (b *Builder) Block() *Block { return b.block }

// AtEnd moves b to the end of a block, and returns b.
func (b *Builder) AtEnd(block *Block) *Builder {
	b.block = block
	b.before = nil
	return b
}

// Before moves b to just before an operation, and returns b.
func (b *Builder) Before(op *Operation) *Builder {
	b.block = op.block
	b.before = op
	return b
}

// After moves b to just after an operation, and returns b.
func (b *Builder) After(op *Operation) *Builder {
	b.block = op.block
	b.before = op.Next()
	return b
}

// Inside calls build with b at the end of a block. Then b has its old place and location again.
func (b *Builder) Inside(block *Block, build func()) {
	outer := *b
	defer func() { *b = outer }()
	b.AtEnd(block)
	build()
}

// Insert puts an operation at b's place, after those that b has put there before.
func (b *Builder) Insert(op *Operation) error {
	if b.block == nil {
		return checkOperation(op)
	}
	if err := b.block.Insert(op, b.before); err != nil {
		return err
	}
	if b.inserted != nil {
		b.inserted(op)
	}
	return nil
}

// Create makes an operation at b's place. A state with neither a location nor a file's place gets b's location.
func (b *Builder) Create(state OperationState) *Operation { return must(b.TryCreate(state)) }

// TryCreate is Create with an error, after which no operation uses the operands.
func (b *Builder) TryCreate(state OperationState) (*Operation, error) {
	if state.Location == nil && state.FilePlace.File == nil {
		state.Location = b.Location
	}
	op, err := b.ctx.TryNewOperation(state)
	if err != nil {
		return nil, err
	}
	if err := b.Insert(op); err != nil {
		op.Erase() // which cannot fail, since nothing uses a new operation
		return nil, err
	}
	return op, nil
}

// Try calls build, and returns the error that a constructor in it panics with. So it is the Try twin of every
// constructor that takes a builder. What was made before the error stays.
func (b *Builder) Try(build func()) (err error) {
	defer func() {
		panicked := recover()
		refusal, isError := panicked.(error)
		if _, isBug := panicked.(runtime.Error); panicked != nil && (isBug || !isError) {
			panic(panicked)
		}
		err = refusal
	}()
	build()
	return nil
}

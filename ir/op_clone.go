package ir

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
	pairs  [][2]*Operation // each operation and its copy
}

func clone[T any](values map[*Value]*Value, structure func(*cloner) T) T {
	c := cloner{values: values, blocks: map[*Block]*Block{}}
	if values == nil {
		c.values = map[*Value]*Value{}
	}
	result := structure(&c)
	for i := 0; i < len(c.pairs); i++ { // not by recursion, because a nest can be deeper than a goroutine's stack
		c.contents(c.pairs[i][0], c.pairs[i][1])
	}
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
		targets[i] = edges[i].target
		if replacement, ok := to[targets[i]]; ok {
			targets[i] = replacement
		}
	}
	return targets
}

// operation copies op without its regions.
func (c *cloner) operation(op *Operation) *Operation {
	copied := allocate(len(op.results), 0)
	copied.name = op.name
	copied.loc = op.loc
	copied.lineAndColumn = op.lineAndColumn
	copied.attributes = op.attributes
	copied.properties = op.properties
	for i := range op.results {
		copied.results[i] = Value{typ: op.results[i].typ, op: copied, index: i}
		c.values[&op.results[i]] = &copied.results[i]
	}
	c.pairs = append(c.pairs, [2]*Operation{op, copied})
	if op.rare != &nothingRare {
		copied.rare = &rare{resources: op.resources}
	}
	return copied
}

// contents copies the regions of op, which adds more pairs.
func (c *cloner) contents(op, copied *Operation) {
	for i, r := range op.regions {
		copied.regions = append(copied.regions, c.region(r))
		copied.regions[i].op = copied
		copied.regions[i].index = i
	}
}

func (c *cloner) region(r *Region) *Region {
	copied := new(Region)
	for b := range r.Blocks() {
		copied.attach(c.block(b), nil)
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
		copied.attach(c.operation(op), nil)
	}
	return copied
}

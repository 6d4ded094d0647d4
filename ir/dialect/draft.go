package dialect

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
)

// A Draft collects the parts of an operation by their names, for a constructor or for the parser.
type Draft struct {
	decl        *compiled
	ctx         *ir.Context
	slots       []slot              // by the id of the field
	discardable []ir.NamedAttribute // those that the declaration does not name
}

// A slot is what a draft has of one field.
type slot struct {
	values    []*ir.Value
	named     []func(ir.Type) *ir.Value // operands or arguments whose names have been read, and that wait for their types
	types     []ir.Type
	attribute ir.Attribute
	regions   []*ir.Region
	bodies    []func(arguments []*ir.Value) // that a constructor is to run, one for each region
	blocks    []*ir.Block                   // successors, or the entry block of a region that is still to be read
}

// reset empties the draft for another operation, and keeps its memory.
func (d *Draft) reset() {
	for i, f := range d.decl.fields {
		switch s := &d.slots[i]; f.role {
		case attribute:
			s.attribute = nil
		case region, successor:
			empty(&s.regions)
			empty(&s.blocks)
		case result:
			empty(&s.types)
		default:
			empty(&s.values)
			empty(&s.named)
			empty(&s.types)
		}
	}
	d.ctx = nil
	d.discardable = nil
}

// empty lets go of the items of a list, and keeps its memory.
func empty[T any](list *[]T) {
	var zero T
	for n := len(*list); n > 0; n-- { // which for a few pointers is quicker than clear
		(*list)[n-1] = zero
		*list = (*list)[:n-1]
	}
}

// extended appends the few items of one part to a list. For so few, a loop is quicker than a copy.
func extended[T any](list, items []T) []T {
	//lint:ignore S1011 a copy calls into the runtime
	for _, item := range items {
		list = append(list, item)
	}
	return list
}

func (d *Draft) slot(name string) *slot { return &d.slots[d.decl.field(name).id] }

// AddValues adds operands to a part. A nil value leaves an optional part absent.
func (d *Draft) AddValues(name string, values ...*ir.Value) {
	f := d.decl.field(name)
	if f.count == optional && len(values) == 1 && values[0] == nil {
		return
	}
	s := &d.slots[f.id]
	s.values = extended(s.values, values)
}

// AddTypes adds to the types of a part. A nil type leaves an optional part absent.
func (d *Draft) AddTypes(name string, types ...ir.Type) {
	f := d.decl.field(name)
	if f.count == optional && len(types) == 1 && types[0] == nil {
		return
	}
	d.slots[f.id].types = append(d.slots[f.id].types, types...)
}

// AddSuccessors adds successors to a part.
func (d *Draft) AddSuccessors(name string, blocks ...*ir.Block) {
	s := d.slot(name)
	s.blocks = append(s.blocks, blocks...)
}

// AddRegion adds a region to a part, as it is.
func (d *Draft) AddRegion(name string, r *ir.Region) {
	s := d.slot(name)
	s.regions = append(s.regions, r)
}

// SetAttr sets a declared attribute. [Put] takes its Go value.
func (d *Draft) SetAttr(name string, value ir.Attribute) { d.slot(name).attribute = value }

// Put sets an attribute of a draft.
func Put[T any](d *Draft, name string, value T) {
	f := d.decl.field(name)
	d.slots[f.id].attribute = codecOf[T](d.decl, f).Encode(d.ctx, value)
}

// addAttributes takes the entries of a dictionary, declared or not.
func (d *Draft) addAttributes(entries []ir.NamedAttribute) error {
	for _, e := range entries {
		name := e.Name.Value()
		f := d.decl.lookup(name)
		switch {
		case f == nil || f.role != attribute:
			d.discardable = append(d.discardable, e)
		case slices.Contains(d.decl.segments[:], f): // the operands and results tell the lengths
		default:
			if err := d.setOnce(f, e.Value); err != nil {
				return err
			}
		}
	}
	return nil
}

// setOnce sets an attribute, unless the text has already given it another value.
func (d *Draft) setOnce(f *field, value ir.Attribute) error {
	s := &d.slots[f.id]
	if s.attribute != nil && s.attribute != value {
		return fmt.Errorf("%v is given twice", f)
	}
	s.attribute = value
	return nil
}

// fill puts the parts in a state. All their types are known, and each operand has its value or its name.
func (d *Draft) fill(state *ir.OperationState) error {
	operands := state.Operands
	for _, f := range d.decl.byRole[operand] {
		s := &d.slots[f.id]
		operands = extended(operands, s.values)
		for i, resolve := range s.named {
			operands = append(operands, resolve(s.types[i]))
		}
	}
	state.Operands = operands
	for _, f := range d.decl.byRole[result] {
		state.Results = extended(state.Results, d.slots[f.id].types)
	}
	for _, f := range d.decl.byRole[successor] {
		state.Successors = append(state.Successors, d.slots[f.id].blocks...)
	}
	for _, f := range d.decl.byRole[region] {
		regions := d.slots[f.id].regions
		state.Regions = extended(state.Regions, regions)
		if len(regions) == 0 && f.count != list {
			state.Regions = append(state.Regions, new(ir.Region))
		}
	}
	for r, f := range &d.decl.segments {
		if f != nil {
			d.slots[f.id].attribute = d.segmentSizes(role(r))
		}
	}
	state.Attributes = d.discardable
	if len(d.decl.byRole[attribute]) == 0 {
		return nil
	}
	return d.fillAttributes(state)
}

func (d *Draft) segmentSizes(r role) ir.Attribute {
	sizes := make([]int32, 0, 8)
	for _, f := range d.decl.byRole[r] {
		s := &d.slots[f.id]
		size := len(s.values) + len(s.named)
		if r == result {
			size = len(s.types)
		}
		sizes = append(sizes, int32(size))
	}
	return ir.DenseArray(d.ctx, d.ctx.IntegerType(32), sizes)
}

func (d *Draft) fillAttributes(state *ir.OperationState) error {
	properties := make([]ir.NamedAttribute, 0, 4)
	for _, f := range d.decl.byRole[attribute] {
		value := d.slots[f.id].attribute
		if value == nil && f.initial != nil {
			value = f.initial(d.ctx)
		}
		switch {
		case value == nil:
		case f.discardable:
			state.Attributes = append(state.Attributes, d.ctx.Named(f.name, value))
		default:
			properties = append(properties, d.ctx.Named(f.name, value))
		}
	}
	if len(properties) == 0 {
		return nil
	}
	dictionary, err := d.ctx.TryDictionaryAttr(properties...)
	state.Properties = dictionary
	return err
}

// An origin is where an operation comes from, in the two forms that an [ir.OperationState] takes.
type origin struct {
	location ir.Location
	place    ir.FilePlace
}

// endBlock adds the implicit terminator of a region's block, unless that ends in what may be one. If at is zero,
// it gets b's location.
func (c *compiled) endBlock(f *field, block *ir.Block, b *ir.Builder, at origin) error {
	last := block.Last()
	if !f.implicit || last != nil && (last.Name().HasTrait(ir.Terminator) || last.NumSuccessors() > 0) {
		return nil
	}
	state := ir.OperationState{Name: f.terminator, Location: at.location, FilePlace: at.place}
	for range c.impliedRegions(f) {
		state.Regions = append(state.Regions, ir.NewRegion(new(ir.Block)))
	}
	var err error
	b.Inside(block, func() { _, err = b.TryCreate(state) })
	return err
}

// impliedRegions returns how many regions the implicit terminator of a region has. Each gets one empty block.
func (c *compiled) impliedRegions(f *field) (n int) {
	if declared := c.dialect.find(f.terminator); declared != nil {
		for _, p := range declared.Parts {
			if p.role == region && p.count == single {
				n++
			}
		}
	}
	return n
}

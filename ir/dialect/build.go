package dialect

import (
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
)

// An Option gives a new operation one of its optional attributes.
type Option struct{ put func(*Draft) }

// With returns the option that sets an attribute.
func With[T any](name string, value T) Option {
	return Option{func(d *Draft) { Put(d, name, value) }}
}

// Draft starts an operation in b's context. It panics if that does not have the dialect.
func (o *Op) Draft(b *ir.Builder) *Draft {
	c := o.registered()
	if !b.Context().HasDialect(c.dialect.Name) {
		panic(fmt.Errorf("dialect: the dialect of %s is not registered", o.Name))
	}
	return &Draft{decl: c, ctx: b.Context(), slots: make([]slot, len(c.fields))}
}

// AddBody adds a region of one block to a part, unless AddRegion has added one for it. Build calls body with the
// block's arguments, while the builder is at the end of that block.
func (d *Draft) AddBody(name string, body func(arguments []*ir.Value)) {
	s := d.slot(name)
	s.bodies = append(s.bodies, body)
}

// Build makes the operation at b's place, builds its bodies, and checks it. It panics with an error if the operation
// is not valid, and then leaves nothing of it behind. [ir.Builder.Try] returns that error.
func (d *Draft) Build(b *ir.Builder, options ...Option) *ir.Operation {
	for _, option := range options {
		if option.put != nil {
			option.put(d)
		}
	}
	var state ir.OperationState
	if err := d.prepare(b, &state); err != nil {
		panic(fmt.Errorf("dialect: %w", err))
	}
	op := b.Create(state)
	complete := false
	defer func() {
		if !complete {
			op.Erase() // which fails only if a body has used its values outside it
		}
	}()
	if err := d.complete(b, View{op, d.decl}); err != nil {
		panic(op.Errorf("%w", err))
	}
	complete = true
	return op
}

// prepare infers the types, makes the entry blocks, and fills the state.
func (d *Draft) prepare(b *ir.Builder, state *ir.OperationState) error {
	for _, f := range d.decl.byRole[operand] {
		s := &d.slots[f.id]
		if slices.Contains(s.values, nil) || f.count == single && len(s.values) != 1 {
			return fmt.Errorf("%s needs a value for %v", d.decl.Name, f)
		}
		for _, v := range s.values {
			s.types = append(s.types, v.Type())
		}
	}
	for _, f := range d.decl.fields {
		if slices.Contains(d.slots[f.id].types, nil) {
			return fmt.Errorf("%s needs a type for %v", d.decl.Name, f)
		}
	}
	if err := d.infer(d.decl.buildPlan); err != nil {
		return err
	}
	for _, f := range d.decl.byRole[region] {
		d.addEntries(f, b.Location)
	}
	state.Name = d.decl.Name
	return d.fill(state)
}

// addEntries makes a region for each body that has none yet. A region that must have a block gets one even with no body.
func (d *Draft) addEntries(f *field, l ir.Location) {
	s := &d.slots[f.id]
	if f.count == single && len(s.regions)+len(s.bodies) == 0 {
		s.bodies = append(s.bodies, nil)
	}
	for len(s.regions) < len(s.bodies) {
		entry := new(ir.Block)
		for _, arg := range f.inner {
			for _, t := range d.slots[arg.id].types {
				entry.AddArgument(t, l)
			}
		}
		s.regions = append(s.regions, ir.NewRegion(entry))
	}
}

// complete runs the bodies of a new operation, and checks it.
func (d *Draft) complete(b *ir.Builder, v View) error {
	if len(d.decl.byRole[region]) > 0 {
		if err := v.verifyParts(strict); err != nil { // so that no body is given other arguments than it expects
			return err
		}
	}
	for _, f := range d.decl.byRole[region] {
		s := &d.slots[f.id]
		for i, body := range s.bodies {
			entry := s.regions[i].First()
			if body != nil {
				b.Inside(entry, func() { body(entry.Arguments()) })
			}
			if err := d.decl.endBlock(f, entry, b, origin{}); err != nil {
				return err
			}
		}
	}
	return v.verify(lenient)
}

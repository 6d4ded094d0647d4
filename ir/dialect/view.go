package dialect

import (
	"fmt"

	"github.com/irintern/irintern/ir"
)

// A View reads the parts of an operation by their names. Its methods may panic if the operation is not valid.
type View struct {
	*ir.Operation
	decl *compiled
}

// View returns the view of an operation, which must have o's name.
func (o *Op) View(op *ir.Operation) View { return View{op, o.registered()} }

// A span is where a field lies in its sequence.
type span struct {
	op         *ir.Operation
	block      *ir.Block // of arguments
	role       role
	start, len int
}

// at returns value i of a span of operands, results or arguments.
func (s span) at(i int) *ir.Value {
	switch s.role {
	case operand:
		return s.op.Operand(s.start + i)
	case result:
		return s.op.Result(s.start + i)
	}
	return s.block.Argument(s.start + i)
}

func (s span) types() []ir.Type {
	types := make([]ir.Type, s.len)
	for i := range types {
		types[i] = s.at(i).Type()
	}
	return types
}

// total returns the length of the operation's sequence of operands, results, regions or successors.
func (v View) total(r role) int {
	switch r {
	case operand:
		return v.NumOperands()
	case result:
		return v.Results().Len()
	case region:
		return v.NumRegions()
	}
	return v.NumSuccessors()
}

func (v View) span(f *field) span {
	if f.role == argument {
		return argumentSpan(f, v.entry(f.owner))
	}
	if v.decl.stated[f.role] {
		return v.statedSpan(f)
	}
	start, length := f.among(v.total(f.role))
	return span{op: v.Operation, role: f.role, start: start, len: length}
}

// statedSpan is span for a field whose length an attribute or a hook states.
func (v View) statedSpan(f *field) span {
	s := span{op: v.Operation, role: f.role}
	lengths := v.lengths(f.role, make([]int, 0, 8))
	for _, n := range lengths[:f.position] {
		s.start += n
	}
	s.len = lengths[f.position]
	return s
}

// lengths returns the length of each part of a role, as an attribute or a hook states them. It may use room for them.
func (v View) lengths(r role, room []int) []int {
	if hook := v.decl.lengthsHook(r); hook != nil {
		return hook(v.Operation)
	}
	sizes, _ := integersOf(v.Attr(segmentNames[r]), 32)
	for i := range sizes.len() {
		room = append(room, int(sizes.at(i)))
	}
	return room
}

// entry returns the entry block of a region, or of the first of a list of them, or nil.
func (v View) entry(f *field) *ir.Block {
	if s := v.span(f); s.len > 0 {
		return v.Region(s.start).First()
	}
	return nil
}

func argumentSpan(f *field, entry *ir.Block) span {
	s := span{block: entry, role: argument}
	if entry != nil {
		s.start, s.len = f.among(entry.NumArguments())
	}
	return s
}

// among returns where f lies in a sequence of some length, in which at most one sibling varies.
func (f *field) among(total int) (start, length int) {
	extra := total - len(f.siblings)
	switch {
	case f.varies():
		return f.position, 1 + extra
	case f.afterVarying:
		return f.position + extra, 1
	}
	return f.position, 1
}

// Value returns an operand, a result or an argument, or nil if it is absent.
func (v View) Value(name string) *ir.Value {
	if s := v.span(v.decl.field(name)); s.len > 0 {
		return s.at(0)
	}
	return nil
}

// Values returns a list of operands, results or arguments.
func (v View) Values(name string) []*ir.Value {
	s := v.span(v.decl.field(name))
	values := make([]*ir.Value, s.len)
	for i := range values {
		values[i] = s.at(i)
	}
	return values
}

// Range returns a list of operands, without a copy.
func (v View) Range(name string) ir.OperandRange {
	s := v.span(v.decl.field(name))
	return v.Operands().Slice(s.start, s.start+s.len)
}

// Len returns how many operands, results, arguments, regions or successors a part has.
func (v View) Len(name string) int { return v.span(v.decl.field(name)).len }

// Type returns the type of an operand, a result or an argument.
func (v View) Type(name string) ir.Type { return v.Value(name).Type() }

// Types returns the types of a list.
func (v View) Types(name string) []ir.Type { return v.span(v.decl.field(name)).types() }

// Regions returns a list of regions. A part that is no list has one.
func (v View) Regions(name string) []*ir.Region {
	s := v.span(v.decl.field(name))
	regions := make([]*ir.Region, s.len)
	for i := range regions {
		regions[i] = v.Region(s.start + i)
	}
	return regions
}

// Successors returns a list of successors. A part that is no list has one.
func (v View) Successors(name string) []*ir.Block {
	s := v.span(v.decl.field(name))
	blocks := make([]*ir.Block, s.len)
	for i := range blocks {
		blocks[i] = v.Successor(s.start + i)
	}
	return blocks
}

func codecOf[T any](c *compiled, f *field) *Codec[T] {
	codec, ok := f.codec.(*Codec[T])
	if !ok {
		panic(fmt.Errorf("dialect: %s of %s is no attribute of the Go type %T", f.name, c.Name, *new(T)))
	}
	return codec
}

// Lookup returns an attribute as its Go type, and whether the operation has it.
func Lookup[T any](v View, name string) (value T, ok bool) {
	if a := v.Attr(name); a != nil {
		return codecOf[T](v.decl, v.decl.field(name)).Decode(a)
	}
	return value, false
}

// Get is Lookup for an attribute that is there, or whose zero value will do.
func Get[T any](v View, name string) T {
	value, _ := Lookup[T](v, name)
	return value
}

// Set changes an attribute. It is an error if the attribute's codec refuses the value.
func Set[T any](v View, name string, value T) error {
	codec := codecOf[T](v.decl, v.decl.field(name))
	var a ir.Attribute
	if err := ir.NewBuilder(v.Context()).Try(func() { a = codec.Encode(v.Context(), value) }); err != nil {
		return err
	}
	if a != nil && !codec.accepts(a) {
		return v.Errorf("%w", errAttribute(v.decl.field(name), a))
	}
	return v.SetAttr(name, a)
}

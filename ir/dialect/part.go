package dialect

import "github.com/irintern/irintern/ir"

// A Part is an operand, a result, an attribute, a region, an argument of a region or a successor, or a list of those.
// Its methods return a changed copy.
type Part struct {
	name   string
	goName string
	role   role
	count  count

	constraint Constraint      // of an operand, a result or an argument
	effects    []ir.EffectKind // on an operand or a result
	called     string          // a result's name in the custom form
	static     string          // the attribute that has the constants of a list of indices
	loose      bool

	codec       anyCodec
	initial     func(*ir.Context) ir.Attribute // an attribute's default, or nil
	discardable bool

	arguments  []Part // of a region
	manyBlocks bool
	terminator string
	implicit   bool   // the terminator may be left out
	shown      bool   // but it is printed
	passes     string // the part whose types a terminator yields, or the operands that go to a successor
}

type role uint8

const (
	operand role = iota
	result
	argument
	attribute
	region
	successor
	roles
)

func (r role) String() string {
	return [roles]string{"operand", "result", "argument", "attribute", "region", "successor"}[r]
}

// hasValues reports whether parts of this role are SSA values.
func (r role) hasValues() bool { return r <= argument }

// A count says how many things a part stands for.
type count uint8

const (
	single count = iota
	optional
	list
)

// Operand declares an operand.
func Operand(name string, c Constraint) Part { return Part{name: name, role: operand, constraint: c} }

// Result declares a result.
func Result(name string, c Constraint) Part { return Part{name: name, role: result, constraint: c} }

// Attribute declares an inherent attribute, which Go code sees as a T.
func Attribute[T any](name string, c *Codec[T]) Part {
	p := Part{name: name, role: attribute}
	if c != nil && c.Decode != nil && c.Encode != nil {
		p.codec = c
	}
	return p
}

// Defaulted declares an attribute that a new operation gets unless it is given one.
func Defaulted[T any](name string, c *Codec[T], value T) Part {
	p := Attribute(name, c)
	p.initial = func(ctx *ir.Context) ir.Attribute { return c.Encode(ctx, value) }
	return p
}

// Flag declares a unit attribute that may be absent. Go code sees a bool.
func Flag(name string) Part { return Attribute(name, unit).Optional() }

// Indices declares a list in which each [Index] is a constant or an operand. The attribute named static has the
// constants, and [ir.Dynamic] in the place of each operand.
func Indices(name, static string) Part {
	p := Operand(name, IndexType).List()
	p.static = static
	return p
}

// Loose lets a list of [Indices] have more or fewer operands than its attribute has places for, or a region have
// arguments though it declares none. Such an operation has no custom form, and the list cannot be read.
func (p Part) Loose() Part {
	p.loose = true
	return p
}

// Region declares a region of one block, which has just these arguments. At most one of them may be a list.
func Region(name string, arguments ...Part) Part {
	return Part{name: name, role: region, arguments: arguments}
}

// Argument declares an argument of the entry block of a [Region].
func Argument(name string, c Constraint) Part { return Part{name: name, role: argument, constraint: c} }

// Successor declares a successor.
func Successor(name string) Part { return Part{name: name, role: successor} }

// Optional lets an operand, a result or an attribute be absent, or a region have no block.
func (p Part) Optional() Part {
	p.count = optional
	return p
}

// List makes a part stand for any number of operands, results, arguments, regions or successors.
func (p Part) List() Part {
	p.count = list
	return p
}

// As gives the part another name in generated code.
func (p Part) As(goName string) Part {
	p.goName = goName
	return p
}

// Called names a result in the custom form: "sum" gives %sum.
func (p Part) Called(name string) Part {
	p.called = name
	return p
}

// Does says what the operation does to the memory of an operand or a result. It then has no other effects.
func (p Part) Does(effects ...ir.EffectKind) Part {
	p.effects = effects
	return p
}

// Discardable keeps an attribute out of the properties.
func (p Part) Discardable() Part {
	p.discardable = true
	return p
}

// ManyBlocks lets a region have more than one block.
func (p Part) ManyBlocks() Part {
	p.manyBlocks = true
	return p
}

// EndsIn names the operation that must end the block of a region.
func (p Part) EndsIn(terminator string) Part {
	p.terminator = terminator
	return p
}

// Implies is EndsIn for a terminator that is added where the text or a body has none. It is left out of the custom form
// if it holds nothing.
func (p Part) Implies(terminator string) Part {
	p.implicit = true
	return p.EndsIn(terminator)
}

// Shown has the custom form print a terminator that the region implies.
func (p Part) Shown() Part {
	p.shown = true
	return p
}

// Passes names another part. The operands of a region's terminator must have the types of that part. The arguments of
// a successor must have them too.
func (p Part) Passes(part string) Part {
	p.passes = part
	return p
}

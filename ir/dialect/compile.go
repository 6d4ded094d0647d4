package dialect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// compiled is a declaration that has been checked, with its names resolved.
type compiled struct {
	*Op
	dialect *Dialect
	fields  []*field
	byRole  [roles][]*field // the attributes are in order of name, and the others as declared
	// segments has the attribute with the lengths of the operands' parts, and that of the results'. Each may be nil.
	segments [result + 1]*field
	stated   [roles]bool // whether those attributes, or a hook, state the lengths of the parts of a role
	links    []link
	syntax   *syntax // nil if there is no custom form
	// For the constructor: the parts whose types it must be given, and how it infers the rest.
	givenTypes fieldSet
	buildPlan  []link
}

// A field is a part of a compiled declaration.
type field struct {
	Part
	id           int      // among all fields
	siblings     []*field // that share one sequence: all operands, say, or the arguments of one region
	position     int      // among the siblings
	afterVarying bool     // an earlier sibling varies
	hidden       bool     // an attribute that the declaration implies

	owner     *field   // the region of an argument
	inner     []*field // the arguments of a region
	passed    *field   // what Part.passes names
	constants *field   // what Part.static names
}

// A fieldSet has a bit for each field's id.
type fieldSet uint64

const maxFields = 64

func (s fieldSet) has(f *field) bool { return s>>f.id&1 != 0 }
func (s *fieldSet) add(f *field)     { *s |= 1 << f.id }

func (f *field) String() string { return fmt.Sprintf("the %s %s", f.role, f.name) }

// varies reports whether f stands for more or fewer than one item of its sequence. An optional region is always there.
func (f *field) varies() bool { return f.count == list || f.count == optional && f.role != region }

var segmentNames = [...]string{operand: "operandSegmentSizes", result: "resultSegmentSizes"}

// oldSegmentNames are what MLIR also takes for them.
var oldSegmentNames = [...]string{operand: "operand_segment_sizes", result: "result_segment_sizes"}

func compile(op *Op, d *Dialect) (*compiled, error) {
	c := &compiled{Op: op, dialect: d}
	for _, step := range []func() error{c.addFields, c.checkFields, c.addLinks, c.compileSyntax} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	c.planConstructor()
	return c, nil
}

func (c *compiled) add(p Part) *field {
	f := &field{Part: p, id: len(c.fields)}
	c.fields = append(c.fields, f)
	c.byRole[p.role] = append(c.byRole[p.role], f)
	return f
}

func (c *compiled) addHidden(p Part) *field {
	f := c.add(p)
	f.hidden = true
	return f
}

func (c *compiled) addFields() error {
	for _, p := range c.Parts {
		f := c.add(p)
		if p.static != "" {
			f.constants = c.addHidden(Attribute(p.static, Int64sAttr))
		}
		for _, arg := range p.arguments {
			if arg.role != argument {
				return fmt.Errorf("%v has %s, which is no Argument", f, arg.name)
			}
			inner := c.add(arg)
			inner.owner = f
			f.inner = append(f.inner, inner)
		}
		setSiblings(f.inner)
	}
	for _, r := range []role{operand, result, region, successor} {
		setSiblings(c.byRole[r])
	}
	for r, name := range segmentNames {
		if countVarying(c.byRole[r]) > 1 && c.lengthsHook(role(r)) == nil {
			c.segments[r] = c.addHidden(Attribute(name, Int32sAttr))
		}
		c.stated[r] = c.segments[r] != nil || c.lengthsHook(role(r)) != nil
	}
	slices.SortFunc(c.byRole[attribute], func(a, b *field) int { return strings.Compare(a.name, b.name) })
	if len(c.fields) > maxFields {
		return fmt.Errorf("it has more than %d parts", maxFields)
	}
	return nil
}

// lengthsHook returns the function that gives the lengths of the parts of a role, or nil.
func (c *compiled) lengthsHook(r role) func(*ir.Operation) []int {
	switch r {
	case operand:
		return c.OperandLengths
	case result:
		return c.ResultLengths
	}
	return nil
}

func setSiblings(fields []*field) {
	for i, f := range fields {
		f.siblings = fields
		f.position = i
		f.afterVarying = countVarying(fields[:i]) > 0
	}
}

func countVarying(fields []*field) (n int) {
	for _, f := range fields {
		if f.varies() {
			n++
		}
	}
	return n
}

func (c *compiled) checkFields() error {
	var failures []error
	for _, f := range c.fields {
		failures = append(failures, c.checkField(f))
	}
	return errors.Join(failures...)
}

func (c *compiled) checkField(f *field) error {
	f.passed = c.lookup(f.passes)
	switch {
	case f.name == "":
		return fmt.Errorf("one %s has no name", f.role)
	case c.lookup(f.name) != f:
		return fmt.Errorf("two parts are named %s", f.name)
	case f.role == attribute && f.codec == nil:
		return fmt.Errorf("%v needs a codec with Decode and Encode", f)
	case f.role == attribute && f.count == list:
		return fmt.Errorf("%v cannot be a list: give it the codec of an array", f)
	case f.role == argument && f.owner == nil:
		return fmt.Errorf("%v belongs in a Region", f)
	case f.count == optional && (f.role == argument || f.role == successor):
		return fmt.Errorf("%v cannot be optional", f)
	case f.role > result && countVarying(f.siblings) > 1:
		return fmt.Errorf("%v is beside more than one list, so their lengths are not known", f)
	case f.role == region && f.count == list && len(f.inner) > 0 && f.inner[0].count != list:
		return fmt.Errorf("%v is a list, so its arguments can only be declared as a list", f)
	case f.passes != "" && (f.passed == nil || !f.passed.role.hasValues()):
		return fmt.Errorf("%v passes %s, which is no operand, result or argument", f, f.passes)
	case f.manyBlocks && f.terminator != "":
		return fmt.Errorf("%v may have many blocks, so it cannot name one terminator", f)
	}
	return nil
}

// lookup returns the field of a name, or nil.
func (c *compiled) lookup(name string) *field {
	for _, f := range c.fields {
		if f.name == name {
			return f
		}
	}
	return nil
}

// field is lookup for code that knows the declaration.
func (c *compiled) field(name string) *field {
	f := c.lookup(name)
	if f == nil {
		panic(fmt.Errorf("dialect: %s has no part named %s", c.Name, name))
	}
	return f
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

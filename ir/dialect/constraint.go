package dialect

import (
	"strings"

	"github.com/irintern/irintern/ir"
)

// A Constraint says which types a part may have. The zero Constraint takes any.
type Constraint struct {
	// What ends the sentence "It must be".
	What    string
	Accepts func(ir.Type) bool
	// Only, if not nil, returns the one type that is accepted. That type then need not be written.
	Only func(*ir.Context) ir.Type
}

// Common constraints.
var (
	AnyType   = Constraint{}
	IndexType = Constraint{
		What:    "index",
		Accepts: Is[*ir.IndexType]("").Accepts,
		Only:    func(c *ir.Context) ir.Type { return c.IndexType() },
	}
	BoolType = Exactly("i1", func(c *ir.Context) ir.Type { return c.IntegerType(1) })
	// IntegerType takes the signless integer types.
	IntegerType = Where("a signless integer", func(t *ir.IntegerType) bool { return t.Signedness() == ir.Signless })
	FloatType   = Is[*ir.FloatType]("a float")
)

// Exactly takes one type.
func Exactly(what string, only func(*ir.Context) ir.Type) Constraint {
	return Constraint{What: what, Only: only, Accepts: func(t ir.Type) bool { return t == only(t.Context()) }}
}

// Is takes the types of one kind, such as *ir.TensorType.
func Is[T ir.Type](what string) Constraint {
	return Constraint{What: what, Accepts: func(t ir.Type) bool {
		_, ok := t.(T)
		return ok
	}}
}

// Where takes the types of one kind that pass a test.
func Where[T ir.Type](what string, test func(T) bool) Constraint {
	return Constraint{What: what, Accepts: func(t ir.Type) bool {
		typed, ok := t.(T)
		return ok && test(typed)
	}}
}

// OneOf takes what any of some constraints takes.
func OneOf(choices ...Constraint) Constraint {
	whats := make([]string, len(choices))
	for i, c := range choices {
		whats[i] = c.What
	}
	return Constraint{What: strings.Join(whats, " or "), Accepts: func(t ir.Type) bool {
		for i := range choices {
			if choices[i].accepts(t) {
				return true
			}
		}
		return false
	}}
}

// Of takes the shaped types that c takes, if their elements meet another constraint.
func (c Constraint) Of(element Constraint) Constraint {
	return Where(c.What+" whose element is "+element.What, func(t ir.ShapedType) bool {
		return c.accepts(t) && element.accepts(t.Element())
	})
}

// Elementwise takes what c takes, and vectors and tensors of that.
func (c Constraint) Elementwise() Constraint {
	return Constraint{What: c.What + ", or a vector or a tensor of such", Accepts: func(t ir.Type) bool {
		switch t.(type) {
		case *ir.VectorType, *ir.TensorType, *ir.UnrankedTensorType:
			t = ElementOf(t)
		}
		return c.accepts(t)
	}}
}

func (c *Constraint) accepts(t ir.Type) bool { return c.Accepts == nil || c.Accepts(t) }

// ElementOf returns the element type of a shaped type, and any other type as it is.
func ElementOf(t ir.Type) ir.Type {
	switch t := t.(type) { // quicker than an assertion to ir.ShapedType, for the scalars
	case *ir.IntegerType, *ir.IndexType, *ir.FloatType:
	case ir.ShapedType:
		return t.Element()
	}
	return t
}

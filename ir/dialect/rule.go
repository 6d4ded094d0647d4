package dialect

import "github.com/irintern/irintern/ir"

// A Rule ties the types of some parts to those of another, its source. The verifier checks it, and the parser and the
// constructor infer types from it. The type of an attribute is what its Type method returns.
type Rule struct {
	source  string
	targets []string
	what    string // ends "It must be"; the source's name follows
	// One of these is set.
	each          func(ir.Type) ir.Type
	list          func([]ir.Type) []ir.Type
	fromAttribute func(ir.Attribute) []ir.Type

	reversible bool
	allows     func(got, want ir.Type) bool // may be nil
}

// Same gives some parts the type of the first, which is no list.
func Same(first string, others ...string) Rule {
	same := func(t ir.Type) ir.Type { return t }
	return Rule{source: first, targets: others, what: "the type", each: same, reversible: true}
}

// SameList gives some lists the types of the first, one by one.
func SameList(first string, others ...string) Rule {
	same := func(types []ir.Type) []ir.Type { return types }
	return Rule{source: first, targets: others, what: "the types", list: same, reversible: true}
}

// Derive gives a part a type that follows from that of source, which is no list. what names the relation, as in "the
// element type". The function must return a type even for a source that its constraint refuses.
func Derive(part, what, source string, derive func(ir.Type) ir.Type) Rule {
	return Rule{source: source, targets: []string{part}, what: what, each: derive}
}

// Element gives a part the element type of source.
func Element(part, source string) Rule { return Derive(part, "the element type", source, ElementOf) }

// DeriveList is Derive for all the types of a list.
func DeriveList(part, what, source string, derive func([]ir.Type) []ir.Type) Rule {
	return Rule{source: source, targets: []string{part}, what: what, list: derive}
}

// DeriveFromAttribute is DeriveList for a source that is an attribute, which Go code sees as a T.
func DeriveFromAttribute[T any](part, what, source string, c *Codec[T], derive func(*ir.Context, T) []ir.Type) Rule {
	return Rule{source: source, targets: []string{part}, what: what, fromAttribute: func(a ir.Attribute) []ir.Type {
		value, ok := c.Decode(a)
		if !ok {
			return nil
		}
		return derive(a.Context(), value)
	}}
}

// Allowing lets a type differ from the one that the rule gives, if the two pass a test. Such an operation has no
// custom form.
func (r Rule) Allowing(test func(got, want ir.Type) bool) Rule {
	r.allows = test
	return r
}

package dialect

import (
	"fmt"

	"github.com/irintern/irintern/ir"
)

// A link is a rule between two fields. In a plan, one with no rule takes the type that the target's constraint gives.
type link struct {
	*Rule
	from, to *field
}

func (c *compiled) addLinks() error {
	for i := range c.Rules {
		rule := &c.Rules[i]
		from := c.lookup(rule.source)
		switch {
		case rule.each == nil && rule.list == nil && rule.fromAttribute == nil:
			return fmt.Errorf("rule %d has no function", i)
		case from == nil || from.role > attribute:
			return fmt.Errorf("a rule names %s, which is no part with a type", rule.source)
		case rule.each != nil && from.varies():
			return fmt.Errorf("a rule takes one type from %v, which may not have just one", from)
		case rule.fromAttribute != nil && from.role != attribute:
			return fmt.Errorf("a rule needs an attribute, but names %v", from)
		case rule.list != nil && from.role == attribute:
			return fmt.Errorf("a rule needs a list of types, but names %v", from)
		}
		for _, name := range rule.targets {
			to := c.lookup(name)
			if to == nil || !to.role.hasValues() {
				return fmt.Errorf("a rule gives a type to %s, which is no operand, result or argument", name)
			}
			c.links = append(c.links, link{rule, from, to})
		}
	}
	return nil
}

// plan returns the steps that infer all the types that follow from the known ones, and adds those to known. counted
// has the fields whose lengths are known by then: only those can take one type for all their values.
func (c *compiled) plan(known *fieldSet, counted fieldSet) (steps []link) {
	try := func(l link) {
		spreads := l.Rule == nil || l.each != nil
		switch {
		case known.has(l.to) || !l.to.role.hasValues():
		case spreads && l.to.varies() && !counted.has(l.to):
		case l.Rule != nil && (!known.has(l.from) || spreads && l.from.varies()):
		default:
			known.add(l.to)
			steps = append(steps, l)
		}
	}
	for _, f := range c.fields {
		if f.constraint.Only != nil {
			try(link{to: f})
		}
	}
	for before := -1; before < len(steps); {
		before = len(steps)
		for _, l := range c.links {
			try(l)
			if l.reversible {
				try(link{l.Rule, l.to, l.from})
			}
		}
	}
	return steps
}

// planConstructor decides which types the constructor must be given.
func (c *compiled) planConstructor() {
	var known fieldSet
	for _, f := range c.fields {
		if f.role == operand || f.role == attribute && f.count == single {
			known.add(f)
		}
	}
	c.buildPlan = c.plan(&known, 0)
	for _, r := range []role{result, argument} {
		for _, f := range c.byRole[r] {
			if !known.has(f) {
				known.add(f)
				c.givenTypes.add(f)
				c.buildPlan = append(c.buildPlan, c.plan(&known, 0)...)
			}
		}
	}
}

// infer carries out a plan.
func (d *Draft) infer(plan []link) error {
	for i := range plan {
		l := &plan[i]
		to := &d.slots[l.to.id]
		if l.Rule == nil {
			if !l.to.varies() || len(to.named) > 0 {
				to.spread(l.to, l.to.constraint.Only(d.ctx))
			}
			continue
		}
		from := &d.slots[l.from.id]
		switch {
		case l.from.role == attribute && from.attribute == nil:
			return fmt.Errorf("%s needs %v", d.decl.Name, l.from)
		case l.fromAttribute != nil:
			to.types = append(to.types, l.fromAttribute(from.attribute)...)
		case l.list != nil:
			to.types = append(to.types, l.list(from.types)...)
		case l.from.role == attribute:
			to.spread(l.to, l.each(from.attribute.Type()))
		case len(from.types) != 1:
			return fmt.Errorf("%s needs one type for %v", d.decl.Name, l.from)
		default:
			to.spread(l.to, l.each(from.types[0]))
		}
	}
	return nil
}

// spread gives one type to each value of a field.
func (s *slot) spread(f *field, t ir.Type) {
	n := 1
	if f.varies() {
		n = len(s.named)
	}
	for range n {
		s.types = append(s.types, t)
	}
}

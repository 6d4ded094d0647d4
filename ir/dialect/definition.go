package dialect

// This file turns a compiled declaration into the hooks of package ir.

import (
	"errors"
	"slices"

	"github.com/irintern/irintern/ir"
)

func (c *compiled) definition() *ir.OperationDef {
	def := &ir.OperationDef{
		Name:            c.Name,
		Traits:          c.Traits,
		View:            c.wrap,
		CheckProperties: c.completeProperties,
		Verify:          func(op *ir.Operation) error { return View{op, c}.verify(lenient) },
		ResultName:      c.ResultName,
	}
	for _, f := range c.byRole[attribute] {
		if !f.discardable {
			def.Attributes = append(def.Attributes, f.name)
		}
	}
	for r, f := range c.segments {
		if f != nil {
			def.Attributes = append(def.Attributes, oldSegmentNames[r])
		}
	}
	if len(c.Parents) > 0 || c.VerifyPlace != nil {
		def.VerifyPlace = func(op *ir.Operation, run *ir.Verification) error { return View{op, c}.verifyPlace(run) }
	}
	if c.syntax != nil {
		def.Printable = func(op *ir.Operation) bool { return View{op, c}.printable() }
		def.Print = c.print
		def.Parse = c.parse
		def.FilePlaceOnly = true
	}
	if c.ResultName == nil && c.anyField(func(f *field) bool { return f.called != "" }) {
		def.ResultName = c.resultName
	}
	if c.anyField(func(f *field) bool { return f.effects != nil }) {
		def.Effects = c.effects
	}
	if c.Fold != nil {
		def.Fold = func(op *ir.Operation, operands []ir.Attribute) []ir.Folded { return c.Fold(View{op, c}, operands) }
	}
	if c.Rewrite != nil {
		def.Rewrite = func(op *ir.Operation, r *ir.Rewriter) (bool, error) { return c.Rewrite(View{op, c}, r) }
	}
	return def
}

func (c *compiled) anyField(test func(*field) bool) bool { return slices.ContainsFunc(c.fields, test) }

func (c *compiled) resultName(v *ir.Value) string {
	view := View{v.Operation(), c}
	for _, f := range c.byRole[result] {
		if s := view.span(f); s.len > 0 && s.start == v.Index() {
			return f.called
		}
	}
	return ""
}

func (c *compiled) effects(op *ir.Operation) (effects []ir.Effect) {
	for _, f := range c.fields {
		for _, kind := range f.effects {
			s := View{op, c}.span(f)
			for i := range s.len {
				effects = append(effects, ir.Effect{Kind: kind, Value: s.at(i)})
			}
		}
	}
	return effects
}

// completeProperties adds the attributes that have a default, so that equal operations have equal properties.
func (c *compiled) completeProperties(ctx *ir.Context, properties ir.Attribute) (ir.Attribute, error) {
	given, ok := properties.(*ir.DictionaryAttr)
	switch {
	case properties == nil && len(c.byRole[attribute]) == 0:
		return nil, nil
	case properties == nil:
		given = ctx.DictionaryAttr()
	case !ok:
		return nil, errors.New("they must be a dictionary")
	}
	for _, f := range c.byRole[attribute] {
		if f.initial != nil && !f.discardable && given.Get(f.name) == nil {
			given = with(given, f.name, f.initial(ctx))
		}
	}
	for r, f := range &c.segments {
		if f == nil {
			continue
		}
		if old := given.Get(oldSegmentNames[r]); old != nil {
			given = with(with(given, oldSegmentNames[r], nil), f.name, old)
		} else if given.Get(f.name) == nil {
			given = with(given, f.name, Int32sAttr.Encode(ctx, make([]int64, len(c.byRole[r]))))
		}
	}
	if given.Len() == 0 {
		return nil, nil
	}
	return given, nil
}

// with returns a dictionary with one entry set. A nil value removes it.
func with(d *ir.DictionaryAttr, name string, value ir.Attribute) *ir.DictionaryAttr {
	entries := slices.DeleteFunc(d.Entries(), func(e ir.NamedAttribute) bool { return e.Name.Value() == name })
	if value != nil {
		entries = append(entries, d.Context().Named(name, value))
	}
	return d.Context().DictionaryAttr(entries...)
}

package ir

import (
	"fmt"
	"slices"
)

// initAttributes sorts a new operation's attributes into inherent and discardable ones, and
// adds the defaults.
func (op *Operation) initAttributes(attributes []NamedAttribute, properties Attribute) error {
	c, def := op.Context(), op.name.info()
	if properties != nil {
		if err := c.set(&op.properties, properties); err != nil {
			return err
		}
	}
	given, err := c.TryDictionaryAttr(attributes...)
	if op.attributes = (*Storage)(given); err != nil || len(def.Attributes) == 0 && def.Defaults == nil {
		return err
	}
	op.attributes = c.DictionaryAttr(slices.DeleteFunc(given.Entries(), func(e NamedAttribute) bool {
		return slices.Contains(def.Attributes, e.Name.Value())
	})...).storage()
	for _, name := range def.Attributes {
		if value := given.Get(name); value != nil {
			if old := op.Attr(name); old != nil && old != value {
				return fmt.Errorf("ir: the property %q and the attribute of that name differ", name)
			}
			if err := op.SetAttr(name, value); err != nil {
				return err
			}
		}
	}
	if def.Defaults == nil {
		return nil
	}
	for _, e := range def.Defaults(c) {
		if op.Attr(e.Name.Value()) == nil && err == nil {
			err = op.SetAttr(e.Name.Value(), e.Value)
		}
	}
	return err
}

// Attributes returns the discardable attributes: those that are not properties.
func (op *Operation) Attributes() *DictionaryAttr { return (*DictionaryAttr)(op.attributes) }

// SetAttributes replaces the discardable attributes.
func (op *Operation) SetAttributes(d *DictionaryAttr) error {
	return op.Context().set(&op.attributes, (*Storage)(d).handle())
}

// Properties returns the properties, or nil.
func (op *Operation) Properties() Attribute {
	properties, _ := op.properties.handle().(Attribute)
	return properties
}

// SetProperties replaces the properties. They may be nil.
func (op *Operation) SetProperties(properties Attribute) error {
	if properties == nil {
		op.properties = nil
		return nil
	}
	return op.Context().set(&op.properties, properties)
}

func (op *Operation) property(name string) Attribute {
	if properties, ok := op.properties.handle().(*DictionaryAttr); ok {
		return properties.Get(name)
	}
	return nil
}

// Attr returns the property of a name, or else the discardable attribute, or nil.
func (op *Operation) Attr(name string) Attribute {
	if value := op.property(name); value != nil {
		return value
	}
	return op.Attributes().Get(name)
}

// SetAttr sets a property, if the name is that of one or is registered as inherent, and
// otherwise a discardable attribute. A nil value removes it.
func (op *Operation) SetAttr(name string, value Attribute) error {
	field := &op.attributes
	if op.property(name) != nil || slices.Contains(op.name.info().Attributes, name) {
		field = &op.properties
	}
	var list AttrList
	if old, ok := (*field).handle().(*DictionaryAttr); ok {
		list.AssignDictionary(old)
	} else if *field != nil {
		return errNot(*field, "the properties of an operation with inherent attributes")
	}
	if value == nil {
		list.Erase(name)
	} else {
		list.Set(op.Context().Named(name, value))
	}
	d, err := list.TryDictionary(op.Context())
	if err != nil {
		return err
	}
	if *field = d.storage(); field == &op.properties && d.Len() == 0 {
		op.properties = nil
	}
	return nil
}

// SymbolName returns the attribute sym_name, if that is a string.
func (op *Operation) SymbolName() (name string, ok bool) {
	if s, ok := op.Attr("sym_name").(*StringAttr); ok {
		return s.Value(), true
	}
	return "", false
}

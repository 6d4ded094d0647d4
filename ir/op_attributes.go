package ir

import (
	"fmt"
	"slices"
)

// initAttributes sorts a new operation's attributes into inherent and discardable ones, adds the
// defaults, and has the properties checked.
func (op *Operation) initAttributes(attributes []NamedAttribute, properties Attribute) error {
	c := op.Context()
	given, err := c.TryDictionaryAttr(attributes...)
	if err != nil {
		return err
	}
	op.attributes = given.storage()
	if properties != nil {
		err = c.set(&op.properties, properties)
	}
	def := op.name.def.Load()
	if err != nil || def == nil {
		return err
	}
	if op.hasCustomProperties() { // the hook may make a dictionary of them, which the next steps can add to
		if err := op.SetProperties(properties); err != nil {
			return err
		}
	}
	if len(attributes) > 0 {
		if err := op.moveInherent(); err != nil {
			return err
		}
	}
	if def.Defaults != nil {
		if err := op.addDefaults(); err != nil {
			return err
		}
	}
	op.properties, err = op.name.checkProperties(op.properties)
	return err
}

// hasCustomProperties reports whether the properties are no dictionary, and a CheckProperties hook answers for them.
func (op *Operation) hasCustomProperties() bool {
	return op.properties != nil && !op.properties.isDictionary() && op.name.info().CheckProperties != nil
}

// moveInherent moves the inherent attributes to the properties.
func (op *Operation) moveInherent() (err error) {
	for _, name := range op.name.info().Attributes {
		value := op.Attributes().Get(name)
		if value == nil {
			continue
		}
		if old := op.property(name); old != nil && old != value {
			return fmt.Errorf("ir: the property %q and the attribute of that name differ", name)
		}
		op.attributes = must(op.Context().withEntry(op.attributes, name, nil))
		op.properties, err = op.Context().withEntry(op.properties, name, value)
		if err != nil {
			return err
		}
	}
	return nil
}

// addDefaults adds the default attributes that op lacks. Custom properties are taken to hold all the inherent ones.
func (op *Operation) addDefaults() (err error) {
	for _, e := range op.name.info().Defaults(op.Context()) {
		name := e.Name.Value()
		if op.Attr(name) != nil || op.isProperty(name) && op.hasCustomProperties() {
			continue
		}
		field := &op.attributes
		if op.isProperty(name) {
			field = &op.properties
		}
		*field, err = op.Context().withEntry(*field, name, e.Value)
		if err != nil {
			return err
		}
	}
	return nil
}

// Attributes returns the discardable attributes: those that are not properties.
func (op *Operation) Attributes() *DictionaryAttr { return (*DictionaryAttr)(op.attributes) }

// SetAttributes replaces the discardable attributes.
func (op *Operation) SetAttributes(d *DictionaryAttr) error {
	if err := checkMade(op); err != nil {
		return err
	}
	s := storageOf(d)
	if err := op.Context().own(s); err != nil {
		return err
	}
	op.store(&op.attributes, s)
	return nil
}

// store sets a field of op, which is its attributes or its properties. Either may hold the symbol name, so every change
// to those of an operation that may be in a block goes through here.
func (op *Operation) store(field **Storage, value *Storage) {
	if op.block == nil {
		*field = value
		return
	}
	oldName := op.symbol()
	*field = value
	if op.symbol() == oldName {
		return
	}
	symbols := op.block.symbolIndex()
	symbols.lock()
	symbols.remove(op)
	symbols.add(op)
	symbols.unlock()
}

// Properties returns the properties, or nil.
func (op *Operation) Properties() Attribute { return asProperties(op.properties) }

// asProperties returns the handle of some properties, and keeps nil.
func asProperties(s *Storage) Attribute {
	switch {
	case s == nil:
		return nil
	case s.isDictionary(): // as nearly all are
		return (*DictionaryAttr)(s)
	}
	return s.handle().(Attribute)
}

// SetProperties replaces the properties. They may be nil. The name's CheckProperties hook may convert or
// refuse them.
func (op *Operation) SetProperties(properties Attribute) error {
	if err := checkMade(op); err != nil {
		return err
	}
	s := storageOf(properties)
	if err := op.Context().own(s); err != nil && properties != nil {
		return err
	}
	s, err := op.name.checkProperties(s)
	if err == nil {
		op.store(&op.properties, s)
	}
	return err
}

func (op *Operation) isProperty(name string) bool {
	return op.property(name) != nil || slices.Contains(op.name.info().Attributes, name)
}

func (op *Operation) property(name string) Attribute {
	if op.properties != nil && op.properties.isDictionary() {
		return (*DictionaryAttr)(op.properties).Get(name)
	}
	return nil
}

// Attr returns the property of a name, or else the discardable attribute, or nil.
func (op *Operation) Attr(name string) Attribute {
	if value := op.property(name); value != nil {
		return value
	}
	if op.attributes.len() == 0 {
		return nil
	}
	return op.Attributes().Get(name)
}

// SetAttr sets a property, if the name is that of one or is registered as inherent, and
// otherwise a discardable attribute. A nil value removes it.
func (op *Operation) SetAttr(name string, value Attribute) error {
	if err := checkMade(op); err != nil {
		return err
	}
	if !op.isProperty(name) {
		return op.setDiscardable(name, value)
	}
	if err := op.setProperty(name, value); err != nil {
		return err
	}
	// An operation that is older than its definition has its inherent attributes among the discardable ones.
	if slices.Contains(op.name.info().Attributes, name) && op.Attributes().Get(name) != nil {
		return op.setDiscardable(name, nil)
	}
	return nil
}

func (op *Operation) setDiscardable(name string, value Attribute) error {
	d, err := op.Context().withEntry(op.attributes, name, value)
	if err == nil {
		op.store(&op.attributes, d)
	}
	return err
}

func (op *Operation) setProperty(name string, value Attribute) error {
	d, err := op.Context().withEntry(op.properties, name, value)
	if err != nil {
		return err
	}
	if d.len() == 0 {
		return op.SetProperties(nil)
	}
	return op.SetProperties((*DictionaryAttr)(d))
}

// withEntry returns a dictionary, which may be nil, with one entry set. A nil value removes it.
func (c *Context) withEntry(dictionary *Storage, name string, value Attribute) (*Storage, error) {
	var entries []NamedAttribute
	if old, ok := dictionary.handle().(*DictionaryAttr); ok {
		entries = old.Entries()
	} else if dictionary != nil {
		return nil, errNot(dictionary, "the properties of an operation with inherent attributes")
	}
	i, found := searchSorted(entries, name)
	if found {
		entries = slices.Delete(entries, i, i+1)
	}
	if value != nil {
		entries = slices.Insert(entries, i, c.Named(name, value))
	}
	d, err := c.TryDictionaryAttr(entries...)
	return d.storage(), err
}

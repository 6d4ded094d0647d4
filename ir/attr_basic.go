package ir

// A UnitAttr has no value: it means something by being there.
type UnitAttr Storage

var unitKind = builtin("unit_attr", KindDef[*UnitAttr]{
	Cast:  func(s *Storage) *UnitAttr { return (*UnitAttr)(s) },
	Print: func(_ *UnitAttr, p *Printer) { p.Text("unit") },
})

// UnitAttr returns unit.
func (c *Context) UnitAttr() *UnitAttr { return (*UnitAttr)(must(unitKind.get(c, nil))) }

// Type returns none.
func (a *UnitAttr) Type() Type { return a.none() }

// A StringAttr is any bytes, perhaps with a type.
type StringAttr Storage

var stringKind *kind

func init() {
	stringKind = builtin("string_attr", KindDef[*StringAttr]{
		Cast: func(s *Storage) *StringAttr { return (*StringAttr)(s) },
		Print: func(a *StringAttr, p *Printer) {
			p.Quoted(a.Value())
			p.typeSuffix(a.Type())
		},
		Rebuild: func(a *StringAttr, children []Interned) (Interned, error) {
			return a.Context().TryTypedStringAttr(children[0].(Type), a.Value())
		},
	})
	stringKind.flags = isString
}

// StringAttr returns a string of type none.
func (c *Context) StringAttr(value string) *StringAttr {
	s, miss := stringKind.table(c).PeekString(value)
	if s != nil {
		return (*StringAttr)(s)
	}
	return (*StringAttr)(must(stringKind.searchText(c, miss, value)))
}

// TypedStringAttr returns a string with a type.
func (c *Context) TypedStringAttr(t Type, value string) *StringAttr {
	return must(c.TryTypedStringAttr(t, value))
}

// TryTypedStringAttr is TypedStringAttr with an error.
func (c *Context) TryTypedStringAttr(t Type, value string) (*StringAttr, error) {
	if t == c.NoneType() {
		return c.StringAttr(value), nil
	}
	s, err := stringKind.getText(c, value, storageOf(t))
	return (*StringAttr)(s), err
}

// Type returns the string's type.
func (a *StringAttr) Type() Type { return a.optionalType(0) }

// Value returns the bytes, without copying them.
func (a *StringAttr) Value() string { return a.data() }

// PrefixDialect returns the dialect toy for a string such as "toy.x", if that is loaded by now, and otherwise nil.
func (a *StringAttr) PrefixDialect() *Dialect { return a.Context().dialectOf(a.data()) }

// isPlainString reports whether s is a string without a type.
func (s *Storage) isPlainString() bool { return s.flags&isString != 0 && s.depth == 0 }

// isEmptyString is for a string. The empty one without a type is the only one that is permanent.
func (s *Storage) isEmptyString() bool { return s.flags&permanent != 0 }

// checkPlain checks that s is a string without a type, which is all that the text has
// room for where a name stands.
func checkPlain(s *Storage, what string) error {
	if s == nil || !s.isPlainString() {
		return errNot(s, what)
	}
	return nil
}

// A TypeAttr is a type, as an attribute.
type TypeAttr Storage

var typeAttrKind = builtin("type_attr", KindDef[*TypeAttr]{
	Cast:  func(s *Storage) *TypeAttr { return (*TypeAttr)(s) },
	Print: func(a *TypeAttr, p *Printer) { p.value(a.child(0), whole) },
})

// TypeAttr returns the attribute that holds t.
func (c *Context) TypeAttr(t Type) *TypeAttr { return must(c.TryTypeAttr(t)) }

// TryTypeAttr is TypeAttr with an error.
func (c *Context) TryTypeAttr(t Type) (*TypeAttr, error) {
	s, err := getOf(typeAttrKind, c, nil, t)
	return (*TypeAttr)(s), err
}

// Type returns none.
func (a *TypeAttr) Type() Type { return a.none() }

// Value returns the type that the attribute holds.
func (a *TypeAttr) Value() Type { return a.typeAt(0) }

// An ArrayAttr is a list of attributes.
type ArrayAttr Storage

var arrayKind = builtin("array_attr", KindDef[*ArrayAttr]{
	Cast: func(s *Storage) *ArrayAttr { return (*ArrayAttr)(s) },
	Print: func(a *ArrayAttr, p *Printer) {
		p.list("[", a.len(), func(i int) { p.value(a.child(i), elided) }, "]")
	},
})

// ArrayAttr returns [elements].
func (c *Context) ArrayAttr(elements ...Attribute) *ArrayAttr {
	return (*ArrayAttr)(must(getOf(arrayKind, c, nil, elements...)))
}

// TryArrayAttr is ArrayAttr with an error.
func (c *Context) TryArrayAttr(elements ...Attribute) (*ArrayAttr, error) {
	s, err := getOf(arrayKind, c, nil, elements...)
	return (*ArrayAttr)(s), err
}

// Type returns none.
func (a *ArrayAttr) Type() Type { return a.none() }

// Len returns the number of elements.
func (a *ArrayAttr) Len() int { return a.len() }

// At returns element i. It panics if there is none.
func (a *ArrayAttr) At(i int) Attribute { return a.attrAt(i) }

// Elements returns a copy of the list.
func (a *ArrayAttr) Elements() []Attribute { return collect[Attribute](&a.core, 0, a.len()) }

// A DistinctAttr is equal only to itself, whatever it holds.
type DistinctAttr Storage

var distinctKind = builtin("distinct_attr", KindDef[*DistinctAttr]{
	Cast: func(s *Storage) *DistinctAttr { return (*DistinctAttr)(s) },
	Print: func(a *DistinctAttr, p *Printer) {
		p.Text("distinct[")
		p.Int(int64(number(&p.distinct, a.storage())))
		if is[*UnitAttr](a.child(0)) {
			p.Text("]<>")
		} else {
			p.children("]<", &a.core, 0, 1, ">")
		}
	},
})

// NewDistinctAttr returns a new attribute on every call.
func (c *Context) NewDistinctAttr(value Attribute) *DistinctAttr {
	return must(c.TryNewDistinctAttr(value))
}

// TryNewDistinctAttr is NewDistinctAttr with an error.
func (c *Context) TryNewDistinctAttr(value Attribute) (*DistinctAttr, error) {
	s, err := getOf(distinctKind, c, appendInts(make([]byte, 0, 8), int64(c.serial.Add(1))), value)
	return (*DistinctAttr)(s), err
}

// Type returns none.
func (a *DistinctAttr) Type() Type { return a.none() }

// Value returns the attribute that a holds.
func (a *DistinctAttr) Value() Attribute { return a.attrAt(0) }

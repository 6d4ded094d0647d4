package ir

import (
	"cmp"
)

// An UnknownLoc is the location of what came from nowhere in particular.
type UnknownLoc Storage

var unknownKind = builtin("unknown_loc", KindDef[*UnknownLoc]{
	Cast:  func(s *Storage) *UnknownLoc { return (*UnknownLoc)(s) },
	Print: func(_ *UnknownLoc, p *Printer) { p.Text("unknown") },
})

// UnknownLoc returns loc(unknown).
func (c *Context) UnknownLoc() *UnknownLoc { return (*UnknownLoc)(must(unknownKind.get(c, nil))) }

// Type returns none.
func (l *UnknownLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*UnknownLoc) IsLocation() {}

// A NameLoc is a name for another location.
type NameLoc Storage

var nameKind = builtin("name_loc", KindDef[*NameLoc]{
	Cast: func(s *Storage) *NameLoc { return (*NameLoc)(s) },
	Verify: func(l *NameLoc) error {
		return cmp.Or(checkPlain(l.child(0), "the name of a location"), checkLocations(&l.core, 1))
	},
	Print: func(l *NameLoc, p *Printer) {
		p.Quoted(l.child(0).data())
		if !is[*UnknownLoc](l.child(1)) {
			p.list("(", 1, func(int) { p.value(l.child(1), bare) }, ")")
		}
	},
})

// checkLocations checks the children from start on, which Replace may have changed.
func checkLocations(c *core, start int) error {
	for i := start; i < c.len(); i++ {
		if c.child(i).class().kind.role != locationRole {
			return errNot(c.child(i), "a location")
		}
	}
	return nil
}

// NameLoc returns loc("name"(child)). A nil child is unknown.
func (c *Context) NameLoc(name *StringAttr, child Location) *NameLoc {
	return must(c.TryNameLoc(name, child))
}

// TryNameLoc is NameLoc with an error.
func (c *Context) TryNameLoc(name *StringAttr, child Location) (*NameLoc, error) {
	if child == nil {
		child = c.UnknownLoc()
	}
	s, err := getOf[Attribute](nameKind, c, nil, name, child)
	return (*NameLoc)(s), err
}

// Type returns none.
func (l *NameLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*NameLoc) IsLocation() {}

// Name returns the name.
func (l *NameLoc) Name() *StringAttr { return (*StringAttr)(l.child(0)) }

// Child returns the location that is named.
func (l *NameLoc) Child() Location { return l.locAt(1) }

// A CallSiteLoc is a location in a callee, and that of its call.
type CallSiteLoc Storage

var callSiteKind = builtin("call_site_loc", KindDef[*CallSiteLoc]{
	Cast:   func(s *Storage) *CallSiteLoc { return (*CallSiteLoc)(s) },
	Verify: func(l *CallSiteLoc) error { return checkLocations(&l.core, 0) },
	Print: func(l *CallSiteLoc, p *Printer) {
		p.Text("callsite(")
		p.value(l.child(0), bare)
		p.Text(" at ")
		p.value(l.child(1), bare)
		p.Text(")")
	},
})

// CallSiteLoc returns loc(callsite(callee at caller)).
func (c *Context) CallSiteLoc(callee, caller Location) *CallSiteLoc {
	return must(c.TryCallSiteLoc(callee, caller))
}

// TryCallSiteLoc is CallSiteLoc with an error.
func (c *Context) TryCallSiteLoc(callee, caller Location) (*CallSiteLoc, error) {
	s, err := getOf(callSiteKind, c, nil, callee, caller)
	return (*CallSiteLoc)(s), err
}

// Type returns none.
func (l *CallSiteLoc) Type() Type { return l.none() }

// IsLocation marks a [Location].
func (*CallSiteLoc) IsLocation() {}

// Callee returns the location in the callee.
func (l *CallSiteLoc) Callee() Location { return l.locAt(0) }

// Caller returns the location of the call.
func (l *CallSiteLoc) Caller() Location { return l.locAt(1) }

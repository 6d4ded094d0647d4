package ir

// A SymbolRefAttr names a symbol, and then any symbols nested in it: @a::@b.
type SymbolRefAttr Storage

var symbolRefKind = builtin("symbol_ref_attr", KindDef[*SymbolRefAttr]{
	Cast: func(s *Storage) *SymbolRefAttr { return (*SymbolRefAttr)(s) },
	Verify: func(a *SymbolRefAttr) (err error) {
		for i := 0; i < a.len() && err == nil; i++ {
			err = checkPlain(a.child(i), "the name of a symbol")
		}
		return err
	},
	Print: func(a *SymbolRefAttr, p *Printer) {
		for i := range a.len() {
			if i > 0 {
				p.Text("::")
			}
			p.Text("@")
			p.Name(a.child(i).data())
		}
	},
})

// SymbolRefAttr returns the reference @root::@nested....
func (c *Context) SymbolRefAttr(root string, nested ...string) *SymbolRefAttr {
	names := append(make([]*Storage, 0, ordinary), (*Storage)(c.StringAttr(root)))
	for _, name := range nested {
		names = append(names, (*Storage)(c.StringAttr(name)))
	}
	return (*SymbolRefAttr)(must(symbolRefKind.get(c, nil, names...)))
}

// Type returns none.
func (a *SymbolRefAttr) Type() Type { return a.none() }

// Len returns the number of names, which is at least one.
func (a *SymbolRefAttr) Len() int { return a.len() }

// At returns name i, counted from the root. It panics if there is none.
func (a *SymbolRefAttr) At(i int) string { return a.child(i).data() }

// A FuncRefAttr points to an operation. It prints as @name, with the target's sym_name
// of the moment, and that reads back as a [SymbolRefAttr].
type FuncRefAttr Storage

var funcRefKind = builtin("func_ref_attr", KindDef[*FuncRefAttr]{
	Cast: func(s *Storage) *FuncRefAttr { return (*FuncRefAttr)(s) },
	Print: func(a *FuncRefAttr, p *Printer) {
		name := "<dropped>"
		if target := a.Target(); target != nil {
			name, _ = target.SymbolName()
		}
		p.Text("@")
		p.Name(name)
	},
	Cleanup: func(a *FuncRefAttr) { a.storage().DropParam() },
})

func init() { funcRefKind.flags = hasFuncRef }

// FuncRefAttr returns the reference to an operation.
func (c *Context) FuncRefAttr(target *Operation) *FuncRefAttr { return must(c.TryFuncRefAttr(target)) }

// TryFuncRefAttr is FuncRefAttr with an error.
func (c *Context) TryFuncRefAttr(target *Operation) (*FuncRefAttr, error) {
	if err := checkOperation(target); err != nil {
		return nil, err
	}
	if target.Context() != c {
		return nil, errForeign
	}
	if !target.hasMark(referencedMark) {
		target.marks.Or(referencedMark)
	}
	s, err := funcRefKind.getWith(c, target, true, nil)
	if err == nil && target.Erased() {
		c.Erase(s) // whoever erased the target may have looked for a reference before this one was made
	}
	return (*FuncRefAttr)(s), err
}

// DropFuncRef erases the reference to an operation, and reports whether there was one.
// Erasing the operation does so too.
func (c *Context) DropFuncRef(target *Operation) bool {
	if target == nil || !target.hasMark(referencedMark) {
		return false
	}
	s, _ := funcRefKind.getWith(c, target, false, nil)
	return c.Erase(s.handle())
}

// Type returns none.
func (a *FuncRefAttr) Type() Type { return a.none() }

// Target returns the operation, or nil once that or the reference is erased.
func (a *FuncRefAttr) Target() *Operation {
	target, _ := a.storage().Param().(*Operation)
	if target == nil || a.Erased() || target.Erased() { // whoever erased the reference may not have cleaned it up yet
		return nil
	}
	return target
}

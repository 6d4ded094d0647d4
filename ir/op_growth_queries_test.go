package ir

import (
	"slices"
	"strconv"
)

// These are the operationShapes of passes that edit and ask by turns.

func namedOperation(c *Context, name string) *Operation {
	return c.NewOperation(OperationState{Name: "t.op", Attributes: []NamedAttribute{c.Named("sym_name", c.StringAttr(name))}})
}

// insertsAndQueries starts with a block of two operations. From those, place picks the one to insert before.
func insertsAndQueries(place func(first, second *Operation) *Operation) func(*Context, int) func() bool {
	return func(c *Context, n int) func() bool {
		b, first, second := new(Block), plainOperation(c, nil), plainOperation(c, nil)
		must(b, b.Append(first, second))
		var ops []*Operation
		for range n {
			ops = append(ops, plainOperation(c, nil))
		}
		return func() bool {
			var d Dominance
			for _, op := range ops {
				must(b, b.Insert(op, place(first, second)))
				if !d.Operations(b.First(), op) || !d.Operations(op, b.Last()) || d.Operations(second, first) {
					return false
				}
			}
			return true
		}
	}
}

func erasesAndQueries(c *Context, n int) func() bool {
	b := new(Block)
	for range n {
		must(b, b.Append(plainOperation(c, nil)))
	}
	return func() bool {
		var d Dominance
		for b.Len() > 2 {
			must(b, b.First().Next().Erase())
			if d.Operations(b.Last(), b.First()) {
				return false
			}
		}
		return true
	}
}

// editsThatKeepTheBranches works on a chain of n blocks, whose tree and index must each be made only once.
func editsThatKeepTheBranches(c *Context, n int) func() bool {
	end := new(Block)
	r := NewRegion(end)
	for range n {
		b := new(Block)
		must(b, b.Append(c.NewOperation(OperationState{Name: "t.br", Successors: []*Block{r.First()}})))
		must(b, r.Insert(b, r.First()))
	}
	c.NewOperation(OperationState{Name: "t.f", Regions: []*Region{r}})
	return func() bool {
		var d Dominance
		var symbols Symbols
		for b := r.First(); b != end; b = b.Next() {
			branch, op := b.Last(), plainOperation(c, nil)
			must(b, b.Insert(plainOperation(c, nil), branch))
			must(b, b.Append(op, branch.Clone(nil)))
			must(b, branch.Erase())
			must(b, end.Append(plainOperation(c, nil)))
			must(b, r.Insert(new(Block), nil))
			if !d.Operations(op, end.Last()) || symbols.Lookup(op, c.SymbolRefAttr("missing")) != nil {
				return false
			}
		}
		return true
	}
}

func symbolEditsAndLookups(c *Context, n int) func() bool {
	module := c.NewModule(nil)
	body := module.Region(0).First()
	return func() bool {
		var symbols Symbols
		right := true
		expect := func(name string, want *Operation, edit error) {
			right = right && edit == nil && symbols.LookupIn(module, c.SymbolRefAttr(name)) == want
		}
		for i := range n {
			op := namedOperation(c, strconv.Itoa(i))
			expect(strconv.Itoa(i), op, body.Append(op))
		}
		for i, op := range slices.Collect(body.Operations()) {
			name := "new" + strconv.Itoa(i)
			expect(name, op, op.SetAttr("sym_name", c.StringAttr(name)))
			expect(name, op, op.SetAttr("other", c.UnitAttr()))
		}
		for op := range body.Operations() {
			name, _ := op.SymbolName()
			expect(name, nil, op.Erase())
		}
		return right
	}
}

func namesakeEditsAndLookups(c *Context, n int) func() bool {
	module := c.NewModule(nil)
	body := module.Region(0).First()
	return func() bool {
		var symbols Symbols
		for i := range 2 * n {
			if i < n {
				must(body, body.Insert(namedOperation(c, "s"), body.First()))
			} else {
				must(body, body.First().Erase())
			}
			if symbols.LookupIn(module, c.SymbolRefAttr("s")) != body.First() {
				return false
			}
		}
		return true
	}
}

package ir_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

// symbolProgram reads a program, and returns it with its operation "t.it", or else the one that is marked t.it.
// In the text, a semicolon is short for an empty signature.
func symbolProgram(c *ir.Context, text string) (program, symbol *ir.Operation) {
	ops := operations(c, strings.ReplaceAll(text, ";", " : () -> ()\n"))
	i := slices.IndexFunc(ops, func(op *ir.Operation) bool { return op.Name().String() == "t.it" || op.Attr("t.it") != nil })
	return ops[0], ops[i]
}

const oldSymbol = `"t.it"() {sym_name = "old"};`

// In these programs, NAME stands where the name must change from old to new.
func TestRenameRewritesTheUsesAndNothingElse(t *testing.T) {
	const symbol = `"t.it"() {sym_name = "NAME"};`
	for what, text := range map[string]string{
		"every slot": symbol + `%v = "t.def"() <{p = [{q = @NAME}]}> ({
			^b(%x: tensor<1xi8, @NAME> loc(fused<@NAME>["x"])):
			}) {a = @NAME::@missing, b = @other::@old, c = "old", d = "@old"} : () -> memref<1xi8, {s = @NAME}> loc(fused<[@NAME]>["y"])
			"t.use"(%v) {e = dense<1> : tensor<1xi8, @NAME>, f = distinct[0]<@NAME>} : (memref<1xi8, {s = @NAME}>) -> ()`,
		"a typed name among the properties": `"t.it"() <{sym_name = "NAME" : i1}> {sym_name = "old", self = @NAME};`,
		"shadows": symbol + `module { "t.a"() {a = [@old]}; }
			"t.shadow"() ({ "t.b"() {sym_name = "old", a = [@old]}; }) {a = [@old]};
			"t.clear"() ({ "t.c"() {a = [@NAME]}; }) {a = [@NAME]};`,
		"the end of a path": `module @outer { module @inner { ` + symbol + ` "t.a"() {a = [@NAME, @inner::@old]}; }
			"t.b"() {a = [@old, @inner::@NAME, @outer::@inner::@old]}; }
			"t.c"() {a = [@old, @inner::@old, @outer::@inner::@NAME, @outer::@other::@old]};`,
		"the middle of a path": `module @old { module @NAME attributes {t.it} { "t.f"() {sym_name = "old", a = @old}; } }
			"t.a"() {a = [@old, @old::@NAME, @old::@NAME::@old]};`,
		"the second of a name":        `"t.f"() {sym_name = "old", a = @old};` + symbol,
		"no table":                    `"d.func"() ({ ` + symbol + ` "t.a"() {a = [@old, @new]}; });`,
		"the new name somewhere else": symbol + `module { "t.f"() {sym_name = "new", a = [@new, #net.x<@new>]}; }`,
		"harmless opaque bodies": symbol + `module { "t.a"() {a = #net.ref<@old>}; }
			"t.b"() {a = [#net.ref<@older, old, "@old", @x::@old, @"old ">, !net.t<@x :: @new>]};`,
		"values that an opaque body holds": "#r = @NAME\n" + symbol + `"t.a"() {a = #net.ref<#r, distinct[0]<@NAME>>};`,
	} {
		c := contextWithOperations(&ir.OperationDef{Name: "d.func"})
		program, op := symbolProgram(c, strings.ReplaceAll(text, "NAME", "old"))
		want, _ := symbolProgram(c, strings.ReplaceAll(text, "NAME", "new"))
		if err := new(ir.Symbols).Rename(op, "new"); err != nil {
			t.Errorf("%s: %v", what, err)
		} else if program.Digest() != want.Digest() || must(printout(program, false)) != must(printout(want, false)) {
			t.Errorf("%s: got\n%s\nwant\n%s", what, must(printout(program, false)), must(printout(want, false)))
		}
	}
}

// refusesRename checks that renaming a symbol to "new" fails, and changes nothing.
func refusesRename(t *testing.T, program, symbol *ir.Operation, sentinel error, message string) {
	t.Helper()
	before := program.Digest()
	err := new(ir.Symbols).Rename(symbol, "new")
	fails(t, message, err)
	if !errors.Is(err, sentinel) || program.Digest() != before {
		t.Errorf("%v: it is not %q, or the program has changed", err, sentinel)
	}
}

func TestARenameThatFailsSaysWhyAndChangesNothing(t *testing.T) {
	const start = `"t.it"() {sym_name = "old", self = @old};`
	clash, unreachable := ir.ErrSymbolClash, ir.ErrUnreachableUse
	for _, test := range []struct {
		text     string
		sentinel error
		message  string
	}{
		{start + `"t.f"() {sym_name = "new"};`, clash, "the name \"new\" is taken\nf:2:1: note: it is defined here"},
		{start + `"t.a"() {a = @new};`, clash, `f:2:1: error: "t.a" has @new in its attribute "a": the new name would capture`},
		{start + `"t.a"() : () -> !d.t<@new>`, clash, `has !d.t<@new> in the type of result 0: the new name would capture`},
		{`"t.f"() {sym_name = "new"}; "t.u"() ({` + start + `"t.a"() <{p = @new}>; });`, clash, `its property "p": the new name would capture`},
		{`module @m {` + start + `} "t.a"() <[@m::@new]>;`, clash, `has @m::@new in its properties`},
		{start + `"t.u"() ({ "t.f"() {sym_name = "new", a = @old}; });`, clash, `"t.f" has @old in its attribute "a": a nearer symbol`},
		{start + `"t.a"() {uses = [@old, @old::@wire, #net.ref<@old::@wire>]};`, unreachable,
			`f:2:1: error: "t.a" has #net.ref<@old::@wire> in its attribute "uses": an opaque body may name the symbol`},
		{start + `"t.a"() ({^b(%x: !d.t<a: @"\6fld">):});`, unreachable, "the type of a block's argument 0: an opaque body"},
		{start + `"t.a"() ({^b(%x: i1 loc(fused<#d.x<@old>>["a"])):});`, unreachable, "the location of a block's argument 0"},
		{start + `"t.a"() : () -> () loc(fused<#d.x<http://a @old>>["a"])`, unreachable, "in its location"},
		{`module @"\"m\n" {` + start + `} "t.a"() {a = #d.x<@"\22m\n" : : // why` + "\n" + `@old>};`, unreachable, "an opaque body"},
		{start + `"t.a"() {a = [distinct[0]<@old>]}; module { "t.b"() {b = distinct[0]<@old>}; }`, unreachable, `its attribute "b": the distinct attribute`},
		{start + `%v = "t.a"() : () -> tensor<1xi8, @old>
			"t.u"(%v) ({ "t.f"() {sym_name = "old"}; }) : (tensor<1xi8, @old>) -> ()`, unreachable, `the type of operand 0: the type names`},
	} {
		program, symbol := symbolProgram(open(), test.text)
		refusesRename(t, program, symbol, test.sentinel, test.message)
	}
}

func TestHooksCanRefuseARename(t *testing.T) {
	errRefused := errors.New("refused")
	c := contextWithOperations(&ir.OperationDef{Name: "d.picky", CheckProperties: func(_ *ir.Context, p ir.Attribute) (ir.Attribute, error) {
		if strings.Contains(p.String(), "new") {
			return nil, errRefused
		}
		return p, nil
	}}, &ir.OperationDef{Name: "d.fixed", CheckProperties: func(c *ir.Context, _ ir.Attribute) (ir.Attribute, error) {
		return attr(c, `{sym_name = "old"}`), nil
	}})
	program, symbol := symbolProgram(c, oldSymbol+`"t.a"() {a = @old}; "d.picky"() <{p = @old}>;`)
	refusesRename(t, program, symbol, errRefused, `"d.picky" refuses the new name`)
	_, symbol = symbolProgram(c, `"d.fixed"() {t.it};`)
	fails(t, "does not keep the name", new(ir.Symbols).Rename(symbol, "new"))
}

func TestUsesInMutablePartsAreFoundAndCannotBeRenamed(t *testing.T) {
	c := digContext()
	outer, inner := digNodeKind.Get(c, []byte("outer")), digNodeKind.Get(c, []byte("inner"))
	must(outer, (*ir.Storage)(outer).SetMutablePart(nil, inner, attr(c, "[[@old]]")))
	must(inner, (*ir.Storage)(inner).SetMutablePart(nil, outer))
	program, symbol := symbolProgram(c, oldSymbol)
	for _, node := range []ir.Type{outer, inner} {
		must(node, symbol.Block().Append(holderOf(c, c.TypeAttr(node))))
	}
	prints(t, "2", len(must(new(ir.Symbols).Uses(symbol))))
	refusesRename(t, program, symbol, ir.ErrUnreachableUse, "a mutable part")
}

func TestUsesListsEachPartOnceAndReportsAnOpaqueBody(t *testing.T) {
	c := open()
	_, symbol := symbolProgram(c, oldSymbol+`"t.a"() {a = #d.x<@old>};
		%v = "t.b"() <{p = @old::@x}> {a = [@old, @old], b = @old} : () -> tensor<1xi8, @old>
		"t.c"(%v) : (tensor<1xi8, @old>) -> ()`)
	pointer := holderOf(c, c.FuncRefAttr(symbol))
	must(pointer, symbol.Block().Append(pointer))
	var symbols ir.Symbols
	uses, err := symbols.Uses(symbol)
	var lines []string
	for _, use := range uses {
		lines = append(lines, fmt.Sprint(use.Operation.Name(), " ", use.Holder, " ", use.Ref))
	}
	prints(t, "t.b {p = @old::@x} @old::@x; t.b {a = [@old, @old], b = @old} @old; t.b tensor<1xi8, @old> @old; "+
		"t.c tensor<1xi8, @old> @old; t.holder {a = [@old]} @old true", strings.Join(lines, "; "), errors.Is(err, ir.ErrUnreachableUse))

	must(symbol, symbol.Next().Erase())
	prints(t, "<nil> <nil> [@new]", symbols.Rename(symbol, "old"), symbols.Rename(symbol, "new"), pointer.Attr("a"))
}

func TestOnlyALiveSymbolHasUsesOrCanBeRenamed(t *testing.T) {
	var symbols ir.Symbols
	program, erased := symbolProgram(open(), oldSymbol)
	must(erased, erased.Erase())
	for want, op := range map[string]*ir.Operation{"is nil": nil, "is erased": erased, "is no symbol": program} {
		fails(t, want, symbols.Rename(op, "new"))
		fails(t, want, failure(symbols.Uses(op)))
	}
}

// randomNest returns operations of every sort of scope, with few names, and with at most one reference each.
func randomNest(c *ir.Context, r *rand.Rand, depth int) *ir.Operation {
	name := func() string { return string(rune('a' + r.IntN(3))) }
	state := ir.OperationState{Name: []string{"t.unknown", "t.unknown", "d.table", "d.func"}[r.IntN(4)]}
	if r.IntN(5) > 0 {
		state.Attributes = append(state.Attributes, c.Named("sym_name", c.StringAttr(name())))
	}
	if r.IntN(2) > 0 {
		path := []string{name(), name(), name()}
		state.Attributes = append(state.Attributes, c.Named("ref", c.SymbolRefAttr(path[0], path[1:1+r.IntN(3)]...)))
	}
	if depth > 0 {
		body := new(ir.Block)
		for range 1 + r.IntN(2) {
			must(body, body.Append(randomNest(c, r, depth-1)))
		}
		state.Regions = []*ir.Region{ir.NewRegion(body)}
	}
	return c.NewOperation(state)
}

// meanings looks up each start of each operation's reference.
func meanings(ops []*ir.Operation) [][]*ir.Operation {
	found := make([][]*ir.Operation, len(ops))
	for i, op := range ops {
		path := refPath(op)
		for n := range path {
			found[i] = append(found[i], new(ir.Symbols).Lookup(op, op.Context().SymbolRefAttr(path[0], path[1:n+1]...)))
		}
	}
	return found
}

func refPath(op *ir.Operation) (path []string) {
	if ref, ok := op.Attr("ref").(*ir.SymbolRefAttr); ok {
		for i := range ref.Len() {
			path = append(path, ref.At(i))
		}
	}
	return path
}

// renameByLookup is the slow and obvious rename. It returns the users, and whether the program still means the same.
func renameByLookup(ops []*ir.Operation, symbol *ir.Operation, name string) (users []int, safe bool) {
	c, before := symbol.Context(), meanings(ops)
	oldName, _ := symbol.SymbolName()
	taken := symbol.Parent() != nil && name != oldName && new(ir.Symbols).LookupIn(symbol.Parent(), c.SymbolRefAttr(name)) != nil
	for i, op := range ops {
		if level := slices.Index(before[i], symbol); level >= 0 {
			path := refPath(op)
			path[level] = name
			must(op, op.SetAttr("ref", c.SymbolRefAttr(path[0], path[1:]...)))
			users = append(users, i)
		}
	}
	must(symbol, symbol.SetAttr("sym_name", c.StringAttr(name)))
	return users, !taken && slices.EqualFunc(before, meanings(ops), slices.Equal)
}

func TestUsesAndRenameAgreeWithLookup(t *testing.T) {
	c := contextWithOperations(&ir.OperationDef{Name: "d.func"}, &ir.OperationDef{Name: "d.table", Traits: []ir.Trait{ir.SymbolTable}})
	r := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		program := randomNest(c, r, 3)
		ops, twins := slices.Collect(program.Walk()), slices.Collect(program.Clone(nil).Walk())
		i, name := r.IntN(len(ops)), string(rune('a'+r.IntN(4)))
		if _, named := ops[i].SymbolName(); !named {
			continue
		}
		var symbols ir.Symbols
		var users []int
		for _, use := range must(symbols.Uses(ops[i])) {
			users = append(users, slices.Index(ops, use.Operation))
		}
		wantUsers, safe := renameByLookup(twins, twins[i], name)
		want := program.Clone(nil)
		if safe {
			want = twins[0]
		}
		err := symbols.Rename(ops[i], name)
		if !slices.Equal(users, wantUsers) || safe != (err == nil) || !(ir.Equivalence{}).Operations(program, want) {
			t.Fatalf("operation %d to %s: users %v, error %v\n%v\nwant users %v\n%v", i, name, users, err, program, wantUsers, want)
		}
		if safe && !slices.EqualFunc(meanings(ops), meanings(twins), func(a, b []*ir.Operation) bool { return slices.Index(a, nil) == slices.Index(b, nil) }) {
			t.Fatalf("lookups do not follow the rename in\n%v", program)
		}
	}
}

// Each of n nested tables has one attribute, with n distinct uses and, as a tree, 2^n more.
func TestTheCostOfARenameGrowsInProportion(t *testing.T) {
	allocations := func(n int) float64 {
		c := open()
		var refs []ir.Attribute
		var doubled ir.Attribute = c.SymbolRefAttr("old")
		for i := range n {
			refs = append(refs, c.SymbolRefAttr("old", fmt.Sprint(i)))
			doubled = c.ArrayAttr(doubled, doubled)
		}
		shared := c.Named("a", c.ArrayAttr(append(refs, doubled)...))
		var symbol *ir.Operation
		body := c.NewModule(nil).Region(0).First()
		for i := range n {
			inner := new(ir.Block)
			table := c.NewOperation(ir.OperationState{
				Name: "t.table", Regions: []*ir.Region{ir.NewRegion(inner)},
				Attributes: []ir.NamedAttribute{shared, c.Named("sym_name", c.StringAttr(fmt.Sprint(i)))},
			})
			must(table, body.Append(table))
			body = inner
			if i == n/2 {
				symbol = table
			}
		}
		must(symbol, symbol.SetAttr("sym_name", c.StringAttr("old")))
		return testing.AllocsPerRun(1, func() {
			var symbols ir.Symbols
			prints(t, "<nil>", symbols.Rename(symbol, "new"))
			prints(t, fmt.Sprint(n/2+1), len(must(symbols.Uses(symbol))))
			prints(t, "<nil>", symbols.Rename(symbol, "old"))
		})
	}
	if small, large := allocations(30), allocations(300); large > 15*small {
		t.Errorf("ten times the size takes %v allocations after %v", large, small)
	}
}

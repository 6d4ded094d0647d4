package ir_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// The kinds of the dialect dig have the parts that no builtin kind has.
type (
	digNodeType  ir.Storage // is mutable
	digParamAttr ir.Storage // has a parameter, and no Print hook
	digShownAttr ir.Storage // has a parameter, and prints it
)

func (*digNodeType) IsType()          {}
func (a *digParamAttr) Type() ir.Type { return a.Context().NoneType() }
func (a *digShownAttr) Type() ir.Type { return a.Context().NoneType() }

var (
	digNodeKind = ir.NewKind(ir.KindDef[*digNodeType]{
		Name: "dig.node", Mutable: true,
		Cast: func(s *ir.Storage) *digNodeType { return (*digNodeType)(s) },
	})
	digParamKind = ir.NewKind(ir.KindDef[*digParamAttr]{
		Name: "dig.param",
		Cast: func(s *ir.Storage) *digParamAttr { return (*digParamAttr)(s) },
	})
	digShownKind = ir.NewKind(ir.KindDef[*digShownAttr]{
		Name:  "dig.shown",
		Cast:  func(s *ir.Storage) *digShownAttr { return (*digShownAttr)(s) },
		Print: func(a *digShownAttr, p *ir.Printer) { p.Int(int64(*(*ir.Storage)(a).Param().(*int))) },
	})
)

func digContext(options ...ir.Option) *ir.Context {
	c := open(options...)
	must(c, c.Register(dialects(&ir.DialectDef{Name: "dig", Kinds: []ir.AnyKind{digNodeKind, digParamKind, digShownKind}})))
	return c
}

// holderOf returns an operation whose one attribute is a list of values.
func holderOf(c *ir.Context, values ...ir.Attribute) *ir.Operation {
	return c.NewOperation(ir.OperationState{Name: "t.holder", Attributes: []ir.NamedAttribute{c.Named("a", c.ArrayAttr(values...))}})
}

// digCycle returns a type whose mutable part leads back to it through another.
func digCycle(c *ir.Context, innerData string) ir.Attribute {
	outer, inner := digNodeKind.Get(c, []byte("outer")), digNodeKind.Get(c, []byte("inner"))
	must(outer, (*ir.Storage)(outer).SetMutablePart(nil, c.TupleType(inner)))
	must(inner, (*ir.Storage)(inner).SetMutablePart([]byte(innerData), outer))
	return c.TypeAttr(outer)
}

func digText(text string) func(*ir.Context) *ir.Operation {
	return func(c *ir.Context) *ir.Operation { return operations(c, text)[0] }
}

// pinnedDigests are stored by users. If one changes, mend the code and not this list.
var pinnedDigests = []struct {
	name  string
	build func(*ir.Context) *ir.Operation
	want  string
}{
	{"structure", digText(nest), "00c1527251ae3e6acc9dc6320026738fd4fe15dc741055c5da1d76d375bfaa6a"},
	{"types", digText(`"t.a"() {a = [i1, si8, ui77, index, none, complex<f32>, tuple<>, tuple<i1>, () -> (), (i1) -> i2, (i1) -> (i2, i3),
		vector<2x[4]xi8>, tensor<?x3xi8>, tensor<1xi8, "e">, tensor<*xi8>, memref<2xi8>, memref<2xi8, strided<[?], offset: 3>, 1>, memref<*xi8, 2>,
		f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU,
		bf16, f16, tf32, f32, f64, f80, f128]} : () -> ()`), "a4532b52d2614f06aa7b1e23f76adf0c18379d082f7c89ad85c1aa6aa9ed690d"},
	{"scalars", digText(`"t.a"() <{p = @a::@b}> {a = [unit, true, -1 : i8, 255 : ui8, 18446744073709551615 : ui64, -36893488147419103232 : i99,
		1.5 : f16, 1.5 : tf32, -0.0, 1.5 : f80, 1.5 : f128, "", "s", "s" : i1, {}, distinct[7]<1>, distinct[2]<1>, distinct[7]<1>]} : () -> ()`), "5453ca7feeb4876f9eeb722f6b8a41c08f4ac15eabf8d8f9a58a866ffb6ed059"},
	{"elements", digText(`"t.a"() {a = [dense<[true, false]> : tensor<2xi1>, dense<[-1, 2]> : tensor<2xi4>, dense<7> : vector<3xi32>,
		dense<> : tensor<0xi8>, dense<(1.0, 2.0)> : tensor<complex<f32>>, dense<["a", "b"]> : tensor<2x!d.s>, dense<[1, 2]> : tensor<2xi4096>,
		dense<[1, 2]> : tensor<2xi4097>, array<i1: true, false>, array<f32: 1.0>, sparse<[[1]], [5]> : tensor<4xi8>,
		opaque<"d", "0x01"> : tensor<i8>]} : () -> ()`), "cf00d0a3068e9f314e49feb920ab81298da499a6227073abe4f8c327b438621c"},
	{"locations", digText(`"t.a"() {a = [loc(unknown), loc("f":1:2), loc("f":1:2 to 3:4), loc("n"("g":5:6)), loc(callsite("a" at "b")),
		loc(fused["a", "b"]), loc(fused<1>["a"])]} : () -> ()`), "208a400e3649512af336c3163126c2f32085e8b1677e3f2db72ddd8bccaa34cd"},
	{"affine", digText(`"t.a"() {a = [affine_map<(i, j)[s] -> (i + j * 2, i mod 3, j floordiv s, j ceildiv 4)>,
		affine_set<(i)[s] : (i - s >= 0, i == 0)>]} : () -> ()`), "399d473d0204ca7c3b0cbe3ffdde489dc89f4d7469719e594b088da4a863e138"},
	{"opaque", digText(`#m = 1 "t.a"() {a = [!d.t<x>, #d.a<#m, distinct[0]<>> : i1]} : () -> ()`), "97b9f3fa378abea652933a23a5d33eef7c0159271fd496afe40f8a741ed682f6"},
	{"resources", digText(`"t.a"() {a = [dense_resource<r> : tensor<i8>, dense_resource<gone> : tensor<i8>]} : () -> ()
		{-# dialect_resources: {builtin: {r: "0x0400000007"}, d: {s: "text"}}, external_resources: {e: {k: true}} #-}`), "288971e8c286bf812acb1fcb5d979999474686f6309a826c5c252e134f5309e3"},
	{"built in Go", func(c *ir.Context) *ir.Operation {
		i, sdbm := c.Affine().Dim(0), c.SDBM()
		op := holderOf(c)
		must(op, op.SetProperties(c.ArrayAttr(
			c.FuncRefAttr(op), digCycle(c, "x"), c.AffineMapAttr(c.Affine().Map(1, 0, i).WithSizes(c.Affine().Const(8))),
			digParamKind.GetWith(c, [2]string{"a", "b"}, []byte("data"), c.Identifier("id")), digShownKind.GetWith(c, new(7), nil),
			digParamKind.GetWith(c, i, nil), digParamKind.GetWith(c, sdbm.Dim(0).Stripe(2).Sub(sdbm.Symbol(1)).Add(sdbm.Const(-3)), nil),
			digParamKind.GetWith(c, sdbm.Dim(0).Neg(), nil),
		)))
		return op
	}, "e5fa7e69058a663ba582519f0e65923e023aa459a10440857a15779694e8da23"},
}

func TestDigestsKeepTheirPinnedValues(t *testing.T) {
	used := digContext() // in which values have other ids, and distinct attributes other numbers
	for _, pinned := range pinnedDigests {
		used.NewDistinctAttr(used.StringAttr(pinned.name))
		for _, c := range []*ir.Context{digContext(), digContext(ir.WithWeakValues()), used} {
			if got := fmt.Sprintf("%x", pinned.build(c).Digest()); got != pinned.want {
				t.Errorf("the digest of %s is %s, want %s", pinned.name, got, pinned.want)
			}
		}
	}
}

// A digest reads what a kind keeps in its Storage, so only a pinned value notices a change to that.
func TestEveryBuiltinKindIsInAPinnedDigest(t *testing.T) {
	pinned := map[string]bool{}
	for _, p := range pinnedDigests {
		for op := range p.build(digContext()).Walk() {
			for _, root := range []ir.Interned{op.Attributes(), op.Properties()} {
				for v := range ir.Walk(root) {
					pinned[reflect.TypeOf(v).Elem().Name()] = true
				}
			}
		}
	}
	declared := 0
	for _, path := range must(filepath.Glob("*.go")) {
		for line := range strings.Lines(string(must(os.ReadFile(path)))) {
			words := strings.Fields(line)
			if len(words) != 3 || words[0] != "type" || words[2] != "Storage" || strings.HasSuffix(path, "_test.go") {
				continue
			}
			declared++
			if !pinned[words[1]] {
				t.Errorf("no pinned digest holds a %s", words[1])
			}
		}
	}
	if declared == 0 {
		t.Error("found no kinds in the source")
	}
}

func TestADigestIsWhatTheManualDescribes(t *testing.T) {
	count := func(n int64) string { return string(binary.LittleEndian.AppendUint64(nil, uint64(n))) }
	text := func(s string) string { return count(int64(len(s))) + s }
	hash := func(parts ...string) string {
		sum := sha256.Sum256([]byte(strings.Join(parts, "")))
		return string(sum[:])
	}
	absent := strings.Repeat("\x00", 32)
	value := func(kind string, role int64, data string, children ...string) string {
		return hash(text(kind), count(role), count(int64(len(children))), strings.Join(children, ""), absent, text(data))
	}
	long := strings.Repeat("x", 100_000) // which is hashed in pieces
	unknown, index := value("builtin.unknown_loc", 3, ""), value("builtin.index_type", 1, "")
	empty := value("builtin.dictionary_attr", 2, "")
	want := hash(text("irintern digest 1"),
		hash(text("t.outer")), unknown, empty, value("builtin.string_attr", 2, long),
		count(1), index, count(0), count(0), count(1), count(1), count(1), count(1), index, unknown,
		hash(text("t.inner")), unknown, empty, absent,
		count(0), count(2), count(1), count(-1), index, count(1), count(0), count(0),
		count(0),
		count(1), hash(text("resource"), text("r"), hash(text("builtin")), count(0), count(1), count(1), text("blob")))

	c, body := open(), new(ir.Block)
	operands := []*ir.Value{body.AddArgument(c.IndexType(), nil), new(ir.Block).AddArgument(c.IndexType(), nil)}
	prints(t, "<nil>", body.Append(c.NewOperation(ir.OperationState{Name: "t.inner", Operands: operands, Successors: []*ir.Block{body}})))
	outer := c.NewOperation(ir.OperationState{Name: "t.outer", Properties: c.StringAttr(long), Results: []ir.Type{c.IndexType()}, Regions: []*ir.Region{ir.NewRegion(body)}})
	outer.SetResources(&ir.Resource{Name: "r", Data: "blob"})
	if got := outer.Digest(); string(got[:]) != want {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestDigestsDifferWhereverProgramsDo(t *testing.T) {
	seen := map[[32]byte]string{}
	add := func(what string, op *ir.Operation) {
		t.Helper()
		if earlier, repeated := seen[op.Digest()]; repeated {
			t.Errorf("one digest for\n%s\n%s", earlier, what)
		}
		seen[op.Digest()] = what
	}
	c := digContext()
	read := func(text string) *ir.Operation {
		ops := operations(c, text)
		for _, op := range ops { // or else a column would tell the texts apart
			prints(t, "<nil>", op.SetLocation(c.UnknownLoc()))
		}
		return ops[0]
	}

	const leaf, end = `"t.l"() : () -> ()`, ` : () -> ()`
	for _, text := range []string{
		leaf, `"t.m"()` + end, `"t.l"() {a}` + end, `"t.l"() <{a}>` + end, `"t.l"() <{}>` + end, `"t.l"() : () -> i1`, `"t.l"() : () -> i2`,
		`"t.l"() ({})` + end, `"t.l"() ({}, {})` + end, `"t.l"() ({^a:})` + end, `"t.l"() ({^a: ^b:})` + end,
		`"t.l"() ({^a:}, {})` + end, `"t.l"() ({}, {^a:})` + end, `"t.l"() ({^a:})` + end + leaf, `"t.l"() ({` + leaf + `})` + end,
		`"t.l"() ({^a: ` + leaf + ` ^b:})` + end, `"t.l"() ({^a: ^b: ` + leaf + `})` + end,
		`"t.l"() ({^a(%x: i1 loc("p")):})` + end, `"t.l"() ({^a(%x: i1 loc("q")):})` + end, `"t.l"() ({^a(%x: i2 loc("p")):})` + end,
		`"t.l"() ({^a: "t.l"()[^b]` + end + ` ^b: ^c:})` + end, `"t.l"() ({^a: "t.l"()[^c]` + end + ` ^b: ^c:})` + end,
		`%v:2 = "t.l"(%v#0, %v#1) : (i1, i1) -> (i1, i1)`, `%v:2 = "t.l"(%v#1, %v#0) : (i1, i1) -> (i1, i1)`,
	} {
		add(text, read(text))
	}
	for _, text := range []string{
		`["ab", "c"]`, `["a", "bc"]`, `[[], []]`, `[[[]]]`, `"a"`, `@a`, `@a::@b`, `@"a::@b"`, `loc("a")`, `0`, `0.0`, `-0.0`, `0 : index`,
		`(i1) -> ()`, `() -> i1`, `tuple<i1>`, `vector<2xi1>`, `vector<[2]xi1>`, `array<i8: 1>`, `dense<1> : tensor<1xi8>`,
		`[distinct[0]<>, distinct[0]<>]`, `[distinct[0]<>, distinct[1]<>]`, `[distinct[0]<>, distinct[1]<1>]`,
		`#d.x`, `!d.x`, `#e.x`, `#d.x : i1`, `#d.x<a#one>`, `#d.x<#one a>`, `#d.x<#one>`, `#d.x<#two>`, `#d.x<>`,
		`affine_map<(i) -> (i)>`, `affine_map<(i, j) -> (i)>`, `affine_map<(i, j) -> (j)>`, `affine_map<(i)[s] -> (i)>`, `affine_map<(i)[s] -> (s)>`,
		`affine_map<(i) -> (0)>`, `affine_map<(i) -> (i mod 2)>`, `affine_map<(i) -> (i floordiv 2)>`, `affine_map<(i) -> (i mod 3)>`,
		`affine_set<(i) : (i >= 0)>`, `affine_set<(i) : (i == 0)>`,
	} {
		add(text, read(`#one = 1 #two = 2 "t.l"() {a = `+text+`}`+end))
	}
	for _, r := range []ir.Resource{
		{Name: "r", Data: "true"}, {Name: "s", Data: "true"}, {Name: "r", Data: "trud"}, {Name: "r", Data: "true", Alignment: 2},
		{Name: "r", Data: "true", Owner: "d"}, {Name: "r", Data: "true", External: true}, {Name: "r", Form: ir.BlobResource},
		{Name: "r", Data: "true", Form: ir.StringResource}, {Name: "r", Data: "true", Form: ir.BoolResource},
	} {
		add(fmt.Sprint("named ", r), holderOf(c, c.ResourceAttr(typ(c, "tensor<4xi8>"), &r)))
		lister := holderOf(c)
		lister.SetResources(&r)
		add(fmt.Sprint("listed ", r), lister)
	}

	named := func(name string) *ir.FuncRefAttr {
		return c.FuncRefAttr(operations(c, `"t.f"() {sym_name = "`+name+`"}`+end)[1])
	}
	f, nameless, dropped := named("f"), c.FuncRefAttr(holderOf(c)), named("f")
	c.Erase(dropped)
	i := c.Affine().Dim(0)
	for what, values := range map[string][]ir.Attribute{
		"nothing": nil, "f": {f}, "g": {named("g")}, "an empty name": {named("")}, "no name": {nameless}, "dropped": {dropped},
		"one target twice": {f, f}, "two targets of one name": {f, named("f")},
		"parameter 1": {digParamKind.GetWith(c, 1, nil)}, "parameter 2": {digParamKind.GetWith(c, 2, nil)},
		"parameter 1 of another type": {digParamKind.GetWith(c, int64(1), nil)},
		"no parameter":                {digParamKind.Get(c, nil)}, "data": {digParamKind.GetWith(c, 1, []byte("x"))},
		"shown 1": {digShownKind.GetWith(c, new(1), nil)}, "shown 2": {digShownKind.GetWith(c, new(2), nil)},
		"affine d0": {digParamKind.GetWith(c, i, nil)}, "SDBM d0": {digParamKind.GetWith(c, c.SDBM().Dim(0), nil)},
		"no sizes": {c.AffineMapAttr(c.Affine().Map(1, 0, i))}, "sizes": {c.AffineMapAttr(c.Affine().Map(1, 0, i).WithSizes(c.Affine().Const(2)))},
		"no mutable part": {c.TypeAttr(digNodeKind.Get(c, []byte("outer")))},
	} {
		add(what, holderOf(c, values...))
	}
	for _, data := range []string{"x", "y"} {
		c := digContext()
		add("the mutable part "+data, holderOf(c, digCycle(c, data)))
	}
	user := func(operands ...*ir.Value) *ir.Operation {
		return c.NewOperation(ir.OperationState{Name: "t.l", Operands: operands})
	}
	v := operations(c, `"t.v"() : () -> (i1, i1, i2)`)[1].Results().Values()
	add("one value from outside", user(v[0], v[0]))
	add("two values from outside", user(v[0], v[1]))
	add("two types from outside", user(v[0], v[2]))
	located := holderOf(c)
	prints(t, "<nil>", located.SetLocation(c.NameLoc(c.StringAttr("n"), nil)))
	add("a location", located)
}

func TestADigestDoesNotDependOnSharing(t *testing.T) {
	c := digContext()
	alike := func(what string, a, b *ir.Operation) {
		t.Helper()
		if a.Digest() != b.Digest() {
			t.Errorf("the digest depends on %s", what)
		}
	}
	old := c.StringAttr("s")
	c.Erase(old)
	alike("which of two equal strings is used", holderOf(c, old, c.StringAttr("s")), holderOf(c, old, old))
	alike("the address of a parameter", holderOf(c, digShownKind.GetWith(c, new(1), nil)), holderOf(c, digShownKind.GetWith(c, new(1), nil)))
	alike("the name of an alias",
		operations(c, "#a = 1\n\"t.l\"() {a = #d.x<#a>} : () -> ()")[1], operations(c, "#bb = 1\n\"t.l\"() {a = #d.x<#bb>} : () -> ()")[1])

	r, other := &ir.Resource{Name: "r", Data: "x"}, &ir.Resource{Name: "other", Data: "y"}
	spelledOut := &ir.Resource{Name: "r", Data: "x", Owner: "builtin", Form: ir.BlobResource, Alignment: 1}
	with := func(named *ir.Resource, listed ...*ir.Resource) *ir.Operation {
		op := holderOf(c, c.ResourceAttr(typ(c, "tensor<i8>"), named))
		op.SetResources(listed...)
		return op
	}
	alike("whether a resource spells out its defaults", with(r), with(spelledOut))
	alike("whether a named resource is listed", with(r), with(r, r))
	alike("whether a listed resource is the named one or a copy", with(r, r), with(r, spelledOut))
	alike("the order of the list", with(r, r, other), with(r, other, r, other))
	alike("an empty resource that nothing names", with(r), with(r, &ir.Resource{Name: "empty"}))
}

// As trees, these would have 2^200 leaves.
func TestSharedValuesAreDigestedAndCopiedOnce(t *testing.T) {
	c := open()
	var a ir.Attribute = c.ResourceAttr(typ(c, "tensor<i8>"), &ir.Resource{Name: "r", Data: "x"})
	for range 200 {
		a = c.ArrayAttr(a, a)
	}
	op := holderOf(c, a)
	twin := must(op.CloneInto(c))
	e := ir.Equivalence{}
	prints(t, "true true true", twin.Digest() == op.Digest(), e.Operations(op, twin), e.Hash(op) == e.Hash(twin))
}

func TestRealProgramsKeepTheirDigestsWhenCopiedOrReadAgain(t *testing.T) {
	root := os.Getenv("IRINTERN_CORPUS")
	if root == "" {
		t.Skip("IRINTERN_CORPUS is not set")
	}
	paths := must(filepath.Glob(filepath.Join(root, "programs", "*.mlir")))
	if len(paths) == 0 {
		t.Fatal("the corpus has no programs")
	}
	if testing.Short() {
		paths = paths[:min(len(paths), 20)]
	}
	c, other := open(), open(ir.WithWeakValues())
	for _, path := range paths {
		text := must(os.ReadFile(path))
		first, second := must(parse.File(c, path, text)), must(parse.File(c, path, text))
		if !(ir.Equivalence{}).Operations(first, second) && !strings.Contains(string(text), "distinct[") {
			t.Errorf("two readings of %s are not equivalent", path)
		}
		var printed strings.Builder
		prints(t, "<nil>", first.Print(&printed, ir.PrintOptions{}))
		digests := [][32]byte{first.Digest(), second.Digest(), must(first.CloneInto(other)).Digest(), must(parse.File(other, "printed", []byte(printed.String()))).Digest()}
		if len(slices.Compact(slices.Clone(digests))) > 1 {
			t.Errorf("%s, read again, copied and printed, has the digests %.4x", path, digests)
		}
	}
}

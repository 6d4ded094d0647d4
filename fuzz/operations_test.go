package fuzz

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

func succeed(t reporter, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// editsFollowTheModel keeps each operation's operands as plain lists, one for each segment.
func editsFollowTheModel(t reporter, in *input) {
	c := ir.NewContext(ir.AllowUnregistered())
	i32 := c.IntegerType(32)
	source := c.NewOperation(ir.OperationState{Name: "t.source", Results: slices.Repeat([]ir.Type{i32}, 4)}).Results()
	values := source.Values()
	some := func() []*ir.Value { return several(in, 3, func() *ir.Value { return pick(in, values...) }) }
	var ops [2]*ir.Operation
	var model [2][3][]*ir.Value
	var segments [2][]*ir.MutableOperands
	for i := range ops {
		ops[i] = c.NewOperation(ir.OperationState{Name: "t.user", Attributes: []ir.NamedAttribute{c.Named("sizes", ir.DenseArray(c, i32, []int{0, 0, 0}))}})
		segments[i], _ = ops[i].MutableOperands().Split("sizes")
	}
	replace := func(with map[*ir.Value]*ir.Value, in ...int) {
		for _, i := range in {
			for _, segment := range model[i] {
				for j, v := range segment {
					if with[v] != nil {
						segment[j] = with[v]
					}
				}
			}
		}
	}
	for in.more() {
		i, s := in.below(2), in.below(3)
		m, list, fresh := segments[i][s], &model[i][s], some()
		start := in.below(min(len(*list), 200) + 1)
		end := start + in.below(min(len(*list)-start, 3)+1)
		switch a, b := pick(in, values...), pick(in, values...); in.below(9) {
		case 0:
			succeed(t, m.Append(fresh...))
			*list = append(*list, fresh...)
		case 1:
			succeed(t, m.Replace(start, end, fresh...))
			*list = slices.Replace(*list, start, end, fresh...)
		case 2:
			part, err := m.Slice(start, end)
			succeed(t, err)
			succeed(t, part.Assign(fresh...))
			succeed(t, part.Append(a))
			*list = slices.Replace(*list, start, end, append(fresh, a)...)
		case 3, 4:
			// Across two segments.
			s = min(s, 1)
			joined, err := segments[i][s].Join(segments[i][s+1])
			succeed(t, err)
			var indices []int
			for n, k := 0, s; k <= s+1; k++ {
				model[i][k] = slices.DeleteFunc(model[i][k], func(v *ir.Value) bool {
					n++
					if v == a {
						indices = append([]int{n - 1}, indices...)
					}
					return v == a
				})
			}
			succeed(t, joined.EraseIndices(indices...))
		case 5:
			succeed(t, a.ReplaceAllUses(b))
			replace(map[*ir.Value]*ir.Value{a: b}, 0, 1)
		case 6:
			succeed(t, a.ReplaceUsesIf(b, func(u ir.Use) bool { return u.Operation == ops[i] }))
			replace(map[*ir.Value]*ir.Value{a: b}, i)
		case 7:
			succeed(t, source.Slice(0, 2).ReplaceAllUses(values[1], values[0]))
			replace(map[*ir.Value]*ir.Value{values[0]: values[1], values[1]: values[0]}, 0, 1)
		case 8:
			if r, _ := m.Range(); start < len(*list) {
				succeed(t, ops[i].SetOperand(r.Start()+start, a))
				(*list)[start] = a
			}
		}
		want, got := map[ir.Use]*ir.Value{}, map[ir.Use]*ir.Value{}
		for i, op := range ops {
			ranges, err := op.Operands().Split("sizes")
			succeed(t, err)
			for s, r := range ranges {
				if !slices.Equal(r.Values(), model[i][s]) {
					t.Fatalf("segment %d of %v differs from the model", s, op)
				}
				for j, v := range model[i][s] {
					want[ir.Use{Operation: op, Index: r.Start() + j}] = v
				}
			}
		}
		for _, v := range values {
			for _, use := range v.Uses() {
				got[use] = v
			}
		}
		if !maps.Equal(got, want) || len(source.Uses()) != len(want) {
			t.Fatalf("the use lists differ from the operands of %v", ops)
		}
	}
}

func TestOperandEditsFollowTheModel(t *testing.T) { property(editsFollowTheModel).check(t) }

var commutative = ir.Registry{Dialects: []*ir.DialectDef{{Name: "c", Operations: []*ir.OperationDef{{Name: "c.add", Traits: []ir.Trait{ir.Commutative}}}}}}

// A program is an operation with random insides, which use values in any order and from outside.
type program struct {
	c       *ir.Context
	root    *ir.Operation
	values  []*ir.Value // the first two are from outside
	ops     []*ir.Operation
	blocks  []*ir.Block
	outside *ir.Operation
}

func newProgram(t reporter, in *input) *program {
	p := &program{c: ir.NewContext(ir.AllowUnregistered())}
	succeed(t, p.c.Register(commutative))
	p.outside = p.c.NewOperation(ir.OperationState{Name: "t.outside", Results: []ir.Type{p.c.IndexType(), p.c.IndexType()}})
	p.values = p.outside.Results().Values()
	p.root = p.operation(t, in, 2, nil)
	for _, op := range p.ops {
		succeed(t, op.MutableOperands().Assign(several(in, 3, func() *ir.Value { return p.value(in) })...))
	}
	return p
}

func (p *program) value(in *input) *ir.Value { return p.values[in.below(min(len(p.values), 256))] }

func (p *program) operation(t reporter, in *input, depth int, siblings []*ir.Block) *ir.Operation {
	typ := func() ir.Type { return p.c.IntegerType(1 + in.below(2)) }
	state := ir.OperationState{
		Name: pick(in, "t.op", "c.add"), Location: p.c.FileLineCol(p.c.StringAttr("f"), in.below(2), 0), Results: several(in, 2, typ),
		Attributes: several(in, 1, func() ir.NamedAttribute { return p.c.Named("a", p.c.UnitAttr()) }),
		Properties: pick[ir.Attribute](in, nil, p.c.StringAttr("p")),
		Successors: several(in, min(len(siblings), 1), func() *ir.Block { return pick(in, siblings...) }),
	}
	for range in.below(depth+1) + depth/2 {
		blocks := several(in, 2, func() *ir.Block { return new(ir.Block) })
		for _, b := range blocks {
			p.values = append(p.values, several(in, 2, func() *ir.Value { return b.AddArgument(typ(), nil) })...)
			succeed(t, b.Append(several(in, 3, func() *ir.Operation { return p.operation(t, in, depth-1, blocks) })...))
		}
		state.Regions = append(state.Regions, ir.NewRegion(blocks...))
		p.blocks = append(p.blocks, blocks...)
	}
	op := p.c.NewOperation(state)
	p.values = append(p.values, op.Results().Values()...)
	p.ops = append(p.ops, op)
	return op
}

// mutate makes one change, and returns its name, or "" if it made none.
func (p *program) mutate(t reporter, in *input) (name string) {
	c, op, v := p.c, p.ops[in.below(min(len(p.ops), 256))], p.value(in)
	b := pick(in, append(p.blocks[:min(len(p.blocks), 255):min(len(p.blocks), 255)], nil)...)
	var err error
	switch choice := in.below(11); {
	case choice == 0:
		name, err = "attribute", op.SetAttr("b", c.UnitAttr())
	case choice == 1:
		name, err = "properties", op.SetProperties(c.UnitAttr())
	case choice == 2:
		name, err = "location", op.SetLocation(c.UnknownLoc())
	case choice == 3:
		name, err = "new operand", op.MutableOperands().Append(v)
	case choice == 4 && op.NumOperands() > 0 && op.Operand(0) != v:
		name, err = "operand", op.SetOperand(0, v)
	case choice == 5 && v.Operation() != p.outside:
		name, err = "type", v.SetType(c.NoneType())
	case b == nil:
	case choice == 6 && op.NumSuccessors() > 0 && op.Successor(0) != b:
		name, err = "successor", op.SetSuccessor(0, b)
	case choice == 7:
		name = "argument"
		b.AddArgument(c.IndexType(), nil)
	case choice == 8:
		name, err = "block", b.Region().Insert(new(ir.Block), b)
	case choice == 9 && op != p.root && op.Block() != b && !op.Contains(b.Parent()):
		name, err = "nesting", b.Append(op)
	case choice == 10 && b.NumArguments() > 0:
		name, err = "location", b.Argument(0).SetLocation(c.NameLoc(c.StringAttr("n"), nil))
	}
	succeed(t, err)
	return name
}

func equivalenceSeesEveryChange(t reporter, in *input) {
	p := newProgram(t, in)
	clone, before, text := p.root.Clone(nil), p.root.Fingerprint(true), p.root.String()
	if clone.String() != text || p.root.Fingerprint(true) != before {
		t.Fatalf("the clone of\n%s\nis\n%v", text, clone)
	}
	digest := p.root.Digest()
	if clone.Digest() != digest {
		t.Fatalf("a clone has another digest than\n%s", text)
	}
	for op := range clone.Walk() {
		if operands := op.Operands().Values(); op.Name().HasTrait(ir.Commutative) && len(operands) > 0 {
			succeed(t, op.MutableOperands().Assign(append(operands[1:], operands[0])...))
		}
	}
	e := ir.Equivalence{IgnoreLocations: in.below(2) == 1, IgnoreAttributes: in.below(2) == 1, IgnoreProperties: in.below(2) == 1}
	compare := func(after string, want bool) {
		t.Helper()
		if got := e.Operations(p.root, clone); got != want || e.Operations(clone, p.root) != want || want && e.Hash(p.root) != e.Hash(clone) {
			t.Fatalf("after %s, under %+v, equivalent is %v or the hashes differ:\n%v\n%v", after, e, got, p.root, clone)
		}
	}
	compare("cloning", true)
	change := p.mutate(t, in)
	if change != "" && p.root.Fingerprint(true) == before {
		t.Fatalf("the fingerprint missed a change of %s in\n%v", change, p.root)
	}
	// Values from outside count by the order of their first use, so one can take the place of another unnoticed.
	if same := p.root.Digest() == digest; same != (change == "") && (change != "operand" || !p.outside.Results().HasUses()) {
		t.Fatalf("after the change %q, the digest is the same: %v, in\n%s\n%v", change, same, text, p.root)
	}
	compare(change, map[string]bool{"": true, "location": e.IgnoreLocations, "attribute": e.IgnoreAttributes, "properties": e.IgnoreProperties}[change])
}

func TestEquivalenceAndFingerprintsSeeEveryChange(t *testing.T) {
	property(equivalenceSeesEveryChange).check(t)
}

// To copy a value builds it again from its parts, which must not simplify it any further.
func TestACopyInAnotherContextHasTheSameTextAndDigest(t *testing.T) {
	const cases = 300
	copied := 0
	for seed := range uint64(cases) {
		w := writer{fromRandom(seed)}
		text := fmt.Sprintf(`"t.a"() {a = %s} : () -> () loc(%s)`, w.attribute(3), w.location(2))
		c := ir.NewContext(ir.AllowUnregistered())
		op, err := parse.File(c, "f", []byte(text))
		if err != nil {
			continue
		}
		e := anyTrees(w.input).tree(5, true).build(c.Affine())
		succeed(t, op.SetAttr("t.map", c.AffineMapAttr(c.Affine().Map(treeDims, treeSymbols, e, e.Simplify()))))
		copied++
		twin, err := op.CloneInto(ir.NewContext(ir.AllowUnregistered(), ir.WithWeakValues()))
		succeed(t, err)
		succeed(t, twin.Verify())
		if twin.String() != op.String() || twin.Digest() != op.Digest() {
			t.Fatalf("the copy of\n%v\nhas another text or digest:\n%v", op, twin)
		}
	}
	if copied < cases/3 {
		t.Errorf("only %d of %d texts could be read", copied, cases)
	}
}

func FuzzOperations(f *testing.F) {
	property(func(t reporter, in *input) { pick(in, editsFollowTheModel, equivalenceSeesEveryChange)(t, in) }).fuzz(f)
}

// A use is dominated exactly when it cannot be reached without its definition's block.
func TestDominanceAgreesWithASearch(t *testing.T) {
	property(func(t reporter, in *input) {
		n := 3 + in.below(8)
		def, use, edges := in.below(n), in.below(n), make([][]int, n)
		var text strings.Builder
		for b := range edges {
			fmt.Fprintf(&text, "^b%d:\n", b)
			if b == def {
				text.WriteString(`%v = "t.def"() : () -> i1`)
			}
			if b == use {
				text.WriteString(`"t.use"(%v) : (i1) -> ()`)
			}
			edges[b] = append(several(in, 2, func() int { return 1 + in.below(n-1) }), 1+in.below(n-1))
			fmt.Fprintf(&text, "\"t.br\"()%s : () -> ()\n", strings.NewReplacer("[", "[^b", " ", ", ^b").Replace(fmt.Sprint(edges[b])))
		}
		reached := map[int]bool{}
		for pending := []int{0}; len(pending) > 0; pending = pending[1:] {
			if b := pending[0]; b != def && !reached[b] {
				reached[b] = true
				pending = append(pending, edges[b]...)
			}
		}
		_, err := parse.File(ir.NewContext(ir.AllowUnregistered()), "", []byte(`"t.f"() ({`+text.String()+`}) : () -> ()`))
		if (err != nil) != reached[use] || err != nil && !strings.Contains(err.Error(), "does not dominate") {
			t.Fatalf("got %v for\n%s", err, &text)
		}
	}).check(t)
}

func FuzzFile(f *testing.F) {
	f.Add(`#m = affine_map<(i) -> (i + 1)>
!t = tuple<i1, !d.p<#m, distinct[3]<>, #map>>
module @m attributes {a.b = dense_resource<r> : tensor<1xi8>} {
  %a:2, %b = "t.a"() <{p = #d.x<!t> : i1}> ({
  ^x(%p: !t loc(#l)):
    "t.br"(%p)[^y, ^y] : (!t) -> ()
  ^y: // a comment
    %c = unrealized_conversion_cast %a#1 : i2 to i8 {x}
    "t.r"(%c) : (i8) -> () loc(fused<1>["f":1:2, "n"])
  }, {}) {"a b" = distinct[3]<>} : () -> (i1, i2, i3)
}
#l = loc(callsite("a" at unknown))
{-# dialect_resources: {builtin: {r: "0x0100000007"}}, external_resources: {e: {k: true, s: "x"}} #-}`)
	for seed := range uint64(8) {
		w := writer{fromRandom(seed)}
		f.Add(fmt.Sprintf("%%0 = \"t.a\"(%%0) {a = %s} : (i1) -> i1 loc(%s)", w.attribute(2), w.location(2)))
	}
	addDialectSamples(f)
	f.Fuzz(func(t *testing.T, text string) {
		fileReadsBack(t, ir.NewContext(ir.AllowUnregistered()), text)
		fileReadsBack(t, core.NewContext(ir.AllowUnregistered()), text)
	})
}

// addDialectSamples adds a text for each function in the samples of the core dialects, with all that is no definition.
func addDialectSamples(f *testing.F) {
	text, err := os.ReadFile("../ir/dialect/core/testdata/operations.mlir")
	if err != nil {
		f.Fatal(err)
	}
	definition := regexp.MustCompile(`(?ms)^func.func @.*?^}`)
	rest := definition.ReplaceAllString(string(text), "")
	for _, function := range definition.FindAllString(string(text), -1) {
		f.Add(rest + function)
	}
}

// fileReadsBack checks that a text gets an error with a place, or else that its printouts read back whole.
func fileReadsBack(t *testing.T, c *ir.Context, text string) {
	buffer := []byte(text)
	op, err := readInProportion(t, text, func() (*ir.Operation, error) { return parse.File(c, "f", buffer) })
	clear(buffer) // as its owner may
	checkPlaced(t, err)
	if err != nil {
		return
	}
	for _, options := range []ir.PrintOptions{{}, {Custom: true, NoLocations: true}} {
		var printed strings.Builder
		succeed(t, op.Print(&printed, options))
		again, err := parse.File(c, "f", []byte(printed.String()))
		if err != nil {
			t.Fatalf("%v in\n%s", err, &printed)
		}
		if len(slices.Collect(again.Walk())) != len(slices.Collect(op.Walk())) || len(again.Resources()) != len(op.Resources()) {
			t.Fatalf("something is missing from\n%s", &printed)
		}
	}
	if err := errors.Join(rewrite.Simplify(op), op.Verify()); err != nil {
		t.Fatalf("after the passes: %v", err)
	}
}

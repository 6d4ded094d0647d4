package fuzz

import (
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func newMaker(t reporter, in *input) maker {
	return maker{in, t, ir.NewContext(ir.AllowUnregistered())}
}

// roots is a number whose product with another may be just inside int64, or just outside.
func roots(in *input) int64 {
	return pick[int64](in, -1, 2, -2, 1<<62, -1<<62, 1<<31, -1<<31, 1<<32, -1<<32, math.MinInt64, math.MaxInt64)
}

// expr draws an expression, which may have been simplified.
func (m maker) expr(number func(*input) int64, dims bool) affine.Expr {
	source := &treeSource{input: m.input, number: number}
	e := source.tree(1+m.below(5), dims).build(m.c.Affine())
	if m.below(4) == 3 {
		return e.Simplify()
	}
	return e
}

func (m maker) affineMap(number func(*input) int64) affine.Map {
	results := several(m.input, 2, func() affine.Expr { return m.expr(number, true) })
	return m.c.Affine().Map(treeDims, treeSymbols, results...)
}

func (m maker) integerSet(number func(*input) int64) affine.Set {
	constraints := several(m.input, 2, func() affine.Constraint {
		return affine.Constraint{Expr: m.expr(number, true), Equality: m.below(2) == 1}
	})
	return m.c.Affine().Set(treeDims, treeSymbols, constraints...)
}

func (m maker) affineAttribute() ir.Attribute {
	number := pick(m.input, small, extreme, roots)
	switch m.below(3) {
	case 0:
		return m.c.IntegerSetAttr(m.integerSet(number))
	case 1:
		size := m.expr(number, false)
		return m.c.AffineMapAttr(m.c.Affine().Map(treeDims, treeSymbols, m.expr(number, true)).WithSizes(size))
	}
	return m.c.AffineMapAttr(m.affineMap(number))
}

// sparse draws few and often equal indices and values, in each shape and type that the constructor takes.
func (m maker) sparse() ir.Attribute {
	c, count, rank := m.c, int64(m.below(4)), int64(m.below(3))
	list := func(element ir.Type, sizes ...int64) *ir.DenseAttr {
		t := pick[ir.Type](m.input, c.TensorType(sizes, element, nil), c.TensorType(sizes, element, c.UnitAttr()), c.MemRefType(sizes, element, nil, nil))
		n, _ := t.(ir.ShapedType).Shape().NumElements()
		numbers := make([]int64, n)
		for i := range numbers {
			numbers[i] = int64(m.below(3) / 2)
		}
		return ir.Dense(c, t, numbers)
	}
	shape := []int64{count, rank}
	if rank == 1 && m.below(2) == 1 {
		shape = shape[:1]
	}
	i64 := c.IntegerType(64)
	return c.SparseAttr(c.TensorType(slices.Repeat([]int64{2}, int(rank)), i64, nil), list(i64, shape...), list(i64, count))
}

// An aliasMaker is a maker whose opaque values name others by aliases. As in one file, a name has one value.
type aliasMaker struct {
	maker
	named map[string]ir.Interned
}

// opaque draws an attribute of an unknown dialect. Its aliases often have the names that the printer would choose.
func (m aliasMaker) opaque(depth int) ir.Attribute {
	body := "x<"
	var references []ir.Reference
	for range m.below(4) {
		body += pick(m.input, "", `"#map !type", `, "#text, ", "\n", "\r\n")
		name := pick(m.input, "#a", "#b", "#map", "#map1", "#attr", "#loc", "#0", "!type", "!t")
		references = append(references, ir.Reference{Start: len(body), End: len(body) + len(name), Value: m.alias(name, depth)})
		body += name + ", "
	}
	return m.c.OpaqueAttr("d", body+">", nil, references...)
}

func (m aliasMaker) alias(name string, depth int) ir.Interned {
	var fresh ir.Interned = m.typ(1)
	if name[0] == '#' {
		fresh = m.value(depth - 1)
	}
	if m.named[name] == nil {
		m.named[name] = fresh
	}
	return m.named[name]
}

func (m aliasMaker) value(depth int) ir.Attribute {
	switch choice := m.below(6); {
	case choice == 0:
		return m.c.UnitAttr()
	case choice == 1:
		return m.affineAttribute()
	case choice == 2:
		return m.sparse()
	case choice == 3 && depth > 0:
		return m.opaque(depth)
	}
	return m.attribute(max(depth, 0))
}

// holding returns a module with one operation, which has the attribute v.
func holding(t reporter, c *ir.Context, v ir.Attribute) *ir.Operation {
	module := c.NewModule(nil)
	op := c.NewOperation(ir.OperationState{Name: "t.op", Attributes: []ir.NamedAttribute{c.Named("v", v)}})
	succeed(t, module.Region(0).First().Append(op))
	return module
}

func printout(t reporter, op *ir.Operation, options ir.PrintOptions) string {
	t.Helper()
	var text strings.Builder
	succeed(t, op.Print(&text, options))
	return text.String()
}

// reread returns what the default printout of a module reads back as, and checks its digest.
func reread(t reporter, module *ir.Operation) *ir.Operation {
	t.Helper()
	text := printout(t, module, ir.PrintOptions{})
	again, err := parse.File(module.Context(), "f", []byte(text), parse.SkipVerify())
	if err != nil {
		t.Fatalf("%s does not read back: %v", text, err)
	}
	if again.Digest() != module.Digest() {
		t.Fatalf("%s reads back with another digest, as\n%s", text, printout(t, again, ir.PrintOptions{}))
	}
	return again
}

// keepsHandles checks that the default printout of a module reads back with the same handles in the same places.
func keepsHandles(t reporter, module *ir.Operation) {
	t.Helper()
	if again := reread(t, module); !(ir.Equivalence{}).Operations(module, again) {
		t.Fatalf("%s reads back with other handles", printout(t, module, ir.PrintOptions{}))
	}
}

func TestThePrintoutOfAValueReadsBackAsItsHandle(t *testing.T) {
	for name, draw := range map[string]func(aliasMaker) ir.Attribute{
		"affine":    aliasMaker.affineAttribute,
		"sparse":    aliasMaker.sparse,
		"opaque":    func(m aliasMaker) ir.Attribute { return m.opaque(2) },
		"attribute": func(m aliasMaker) ir.Attribute { return m.attribute(3) },
		"type":      func(m aliasMaker) ir.Attribute { return m.c.TypeAttr(m.typ(3)) },
		"location":  func(m aliasMaker) ir.Attribute { return m.location(3) },
	} {
		t.Run(name, property(func(t reporter, in *input) {
			m := aliasMaker{newMaker(t, in), map[string]ir.Interned{}}
			keepsHandles(t, holding(t, m.c, draw(m)))
		}).check)
	}
}

// programsReadBack fills a program with values of every kind.
func programsReadBack(t reporter, in *input) {
	p := newProgram(t, in)
	m := aliasMaker{maker{in, t, p.c}, map[string]ir.Interned{}}
	for range 3 {
		op := p.ops[in.below(min(len(p.ops), 256))]
		succeed(t, op.SetAttr(m.text(), m.value(2)))
		succeed(t, op.SetLocation(m.location(2)))
		succeed(t, p.value(in).SetType(m.typ(2)))
	}
	for _, op := range p.ops { // the text has no name for a value in another operation's region
		succeed(t, op.MutableOperands().Assign(slices.DeleteFunc(op.Operands().Values(), func(v *ir.Value) bool {
			return v.Operation() != p.outside && v.Block() != op.Block()
		})...))
	}
	module := p.c.NewModule(m.location(1))
	succeed(t, module.Region(0).First().Append(p.outside, p.root))
	keepsHandles(t, module)
}

func TestThePrintoutOfAProgramReadsBackWithItsHandles(t *testing.T) {
	property(programsReadBack).check(t)
}

func FuzzPrintout(f *testing.F) { property(programsReadBack).fuzz(f) }

// Each reading makes its own distinct attributes and resources, and one alias cannot have two values.
func TestAPrintoutKeepsTheDigestWhereItCannotKeepTheHandles(t *testing.T) {
	property(func(t reporter, in *input) {
		m := newMaker(t, in)
		oneFile := aliasMaker{m, map[string]ir.Interned{}}
		oneFile.named["#a"] = m.c.NewDistinctAttr(m.attribute(1))
		otherFile := aliasMaker{m, map[string]ir.Interned{}}
		otherFile.named["#b"] = m.c.ResourceAttr(m.c.TensorType(nil, m.c.IntegerType(8), nil), &ir.Resource{Name: m.text(), Data: "x"})
		reread(t, holding(t, m.c, m.c.ArrayAttr(oneFile.opaque(2), otherFile.opaque(2), oneFile.opaque(1))))
	}).check(t)
}

func TestMarshaledTextReadsBackAsItsHandle(t *testing.T) {
	property(func(t reporter, in *input) {
		m := newMaker(t, in)
		a := m.c.ArrayAttr(m.affineAttribute(), m.sparse(), m.attribute(2))
		text, err := a.MarshalText()
		succeed(t, err)
		if again, err := parse.Attribute(m.c, string(text)); again != ir.Attribute(a) {
			t.Fatalf("%s reads back as %v, %v", text, again, err)
		}
	}).check(t)
}

func TestMLIRReadsTheDefaultPrintout(t *testing.T) {
	const tool, cases = "mlir-opt-22", 500
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool, "is not installed")
	}
	var printouts []string
	for seed := range uint64(cases) {
		m := newMaker(t, fromRandom(*referenceSeed*cases+seed))
		least := m.c.Affine().Const(math.MinInt64)
		inner := m.c.ArrayAttr(
			m.c.AffineMapAttr(m.affineMap(small)),
			m.c.IntegerSetAttr(m.integerSet(small)),
			m.c.AffineMapAttr(m.c.Affine().Map(1, 0, least, m.c.Affine().Dim(0).Add(least), m.c.Affine().Dim(0).Mul(least))),
			m.sparse(),
			m.location(2),
		)
		named := m.c.OpaqueAttr("d", "x<#a>", nil, ir.Reference{Start: 2, End: 4, Value: inner})
		printouts = append(printouts, printout(t, holding(t, m.c, named), ir.PrintOptions{}))
	}
	cmd := exec.Command(tool, "--allow-unregistered-dialect", "--split-input-file")
	cmd.Stdin = strings.NewReader(strings.Join(printouts, fmt.Sprintln(parse.SplitMarker)))
	var complaints strings.Builder
	cmd.Stderr = &complaints
	if err := cmd.Run(); err != nil {
		t.Errorf("%v: %.2000s", err, complaints.String())
	}
}

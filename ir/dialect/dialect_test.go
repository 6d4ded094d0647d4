package dialect_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/toy"
	"github.com/irintern/irintern/ir/parse"
)

func one(op *dialect.Op) *dialect.Dialect {
	return &dialect.Dialect{Name: "d", Operations: []*dialect.Op{op}}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %s", err, want)
	}
}

func custom(op *ir.Operation) string {
	var text strings.Builder
	op.Print(&text, ir.PrintOptions{Custom: true, NoLocations: true})
	return text.String()
}

func TestASyntaxThatWouldNotReadBackIsRefused(t *testing.T) {
	var (
		x     = dialect.Operand("x", dialect.IndexType)
		xs    = x.List()
		y     = dialect.Operand("y", dialect.AnyType)
		a     = dialect.Attribute("a", dialect.AnyAttr)
		flag  = dialect.Flag("flag")
		body  = dialect.Region("body", dialect.Argument("i", dialect.AnyType))
		typed = dialect.Result("r", dialect.AnyType)
	)
	for _, c := range []struct {
		syntax, reason string
		parts          []dialect.Part
	}{
		{"$attributes", "it lacks the operand x", []dialect.Part{x}},
		{"$x", "it needs $attributes", []dialect.Part{x}},
		{"$x, $x $attributes", "the operand x twice", []dialect.Part{x}},
		{"$y $attributes", "the type of the operand y is not written", []dialect.Part{y}},
		{"$attributes", "the type of the result r is not written", []dialect.Part{typed}},
		{"$z $attributes", "$z names no part", nil},
		{"$x $attributes", `a "%" could start either that or`, []dialect.Part{xs}},
		{"$x $y : $type(y) $attributes", `a "%" could start either that or $y`, []dialect.Part{xs, y}},
		{"$attributes $body", `a "{" could start either that or $body`, []dialect.Part{body}},
		{"$attributes $a : $type(r)", "could", []dialect.Part{a, typed}},
		{"$a : $type(r) $attributes", `a ":" after $a could belong to that`, []dialect.Part{a, typed}},
		{"$a end $attributes", "needs a group", []dialect.Part{a.Optional()}},
		{"$flag $attributes", "is a flag", []dialect.Part{flag}},
		{"{now $flag} now $attributes", `a "now" could start either`, []dialect.Part{flag}},
		{"{with $x} $attributes", "is not something that may be absent", []dialect.Part{x}},
		{"{with $flag $a} $attributes", "$a would be lost whenever $flag is absent", []dialect.Part{flag, a.Optional()}},
		{"$i $body $attributes", "must be known before the region", []dialect.Part{body}},
		{"$type(y) ($y) $attributes", "must come after it", []dialect.Part{y.List()}},
		{"$x$a $attributes", "$a needs a blank", []dialect.Part{x, a}},
		{"{with $flag $attributes", `needs its "}"`, []dialect.Part{flag}},
		{"$attributes {return $flag}", `a "return" could start either`, []dialect.Part{flag}},
		{"# $attributes", "neither a word nor punctuation", nil},
	} {
		ctx := ir.NewContext()
		err := dialect.Register(ctx, one(&dialect.Op{Name: "d.op", Parts: c.parts, Syntax: c.syntax}))
		if err == nil || !strings.Contains(err.Error(), c.reason) || ctx.HasDialect("d") {
			t.Errorf("%s gives %v, want %s", c.syntax, err, c.reason)
		}
	}
}

func TestADeclarationThatIsNotSoundIsRefused(t *testing.T) {
	x := dialect.Operand("x", dialect.AnyType)
	for reason, op := range map[string]*dialect.Op{
		"two parts are named x":           {Parts: []dialect.Part{x, x}},
		"needs a codec":                   {Parts: []dialect.Part{dialect.Attribute[int]("a", nil)}},
		"belongs in a Region":             {Parts: []dialect.Part{dialect.Argument("i", dialect.AnyType)}},
		"passes y":                        {Parts: []dialect.Part{dialect.Successor("to").Passes("y")}},
		"a rule gives a type to y":        {Parts: []dialect.Part{x}, Rules: []dialect.Rule{dialect.Same("x", "y")}},
		"which may not have just one":     {Parts: []dialect.Part{x.List()}, Rules: []dialect.Rule{dialect.Same("x")}},
		"so their lengths are not known":  {Parts: []dialect.Part{dialect.Region("a").List(), dialect.Region("b").List()}},
		`must be a word that starts with`: {Name: "e.op"},
	} {
		if op.Name == "" {
			op.Name = "d.op"
		}
		fails(t, dialect.Register(ir.NewContext(), one(op)), reason)
	}
}

// A syntax is drawn at random. If it is taken, each operation must read back from its custom form.
func TestEverySyntaxThatIsTakenReadsBack(t *testing.T) {
	pieces := map[string][]string{
		"x":    {"$x", "($x)", "{$x}", "{with $x}", "{[$x]}", "$x,"},
		"y":    {"$y : $type(y)", "($y) $type(y)", "{$y : $type(y)}", "{, $y -> $type(y)}"},
		"a":    {"$a", "{a $a}", "<$a>", "{$a}", ""},
		"n":    {"$n", "{n $n}", "{$n}", ""},
		"flag": {"{flag $flag}", "{* $flag}", ""},
		"r":    {"$type(r)", ": $type(r)", "$arrow(r)", "{-> $type(r)}"},
		"body": {"$body", "{else $body}", "do $body"},
		"dict": {"$attributes", "{attributes $attributes}"},
	}
	taken := 0
	for seed := range 3000 {
		property := rapid.Custom(func(t *rapid.T) error {
			vary := func(p dialect.Part, lists bool) dialect.Part {
				choices := []dialect.Part{p, p.Optional()}
				if lists {
					choices = append(choices, p.List())
				}
				return rapid.SampledFrom(choices).Draw(t, "part")
			}
			op := &dialect.Op{Name: "d.op", Traits: []ir.Trait{ir.NoTerminator}, Parts: []dialect.Part{
				vary(dialect.Operand("x", dialect.IndexType), true), vary(dialect.Operand("y", dialect.AnyType), true),
				vary(dialect.Attribute("a", dialect.AnyAttr), false), vary(dialect.Attribute("n", dialect.Int64Attr), false),
				dialect.Flag("flag"), vary(dialect.Result("r", dialect.AnyType), true), vary(dialect.Region("body"), true),
			}}
			for _, name := range rapid.Permutation(strings.Fields("x y a n flag r body dict")).Draw(t, "order") {
				op.Syntax += rapid.SampledFrom(pieces[name]).Draw(t, "piece") + " "
			}
			ctx := ir.NewContext(ir.AllowUnregistered())
			if dialect.Register(ctx, one(op)) != nil {
				return nil
			}
			taken++
			for range 20 {
				if err := readsBack(t, ctx, op); err != nil {
					return fmt.Errorf("%s: %w", op.Syntax, err)
				}
			}
			return nil
		})
		if err := property.Example(seed); err != nil {
			t.Fatal(err)
		}
	}
	if taken < 40 {
		t.Errorf("only %d syntaxes were taken", taken)
	}
}

// readsBack draws an operation for TestEverySyntaxThatIsTakenReadsBack, and reads it back if it is valid.
func readsBack(t *rapid.T, ctx *ir.Context, op *dialect.Op) error {
	module, _ := parse.File(ctx, "", []byte(`%0:3 = "e.values"() : () -> (index, !e.t, () -> i1)
		"e.attributes"() {a = [1, "s", #e.a, [], {}, i1, -2.5, @s]} : () -> ()
		%1 = "e.next"() : () -> i1`))
	first := module.Region(0).First().First()
	values, attributes := first.Results().Values(), first.Next().Attr("a").(*ir.ArrayAttr).Elements()
	count := func() int { return rapid.SampledFrom([]int{1, 1, 1, 0, 2}).Draw(t, "count") }
	b := ir.NewBuilder(ctx).After(first)
	d := op.Draft(b)
	for range count() {
		d.AddValues("x", values[0])
	}
	for range count() {
		d.AddValues("y", rapid.SampledFrom(values).Draw(t, "y"))
	}
	for range count() {
		d.AddTypes("r", rapid.SampledFrom(values).Draw(t, "r").Type())
	}
	for range count() {
		d.AddBody("body", nil)
	}
	if count() > 0 {
		dialect.Put(d, "a", rapid.SampledFrom(attributes).Draw(t, "a"))
	}
	if count() > 0 {
		dialect.Put(d, "n", rapid.Int64Range(-1, 1).Draw(t, "n"))
	}
	dialect.Put(d, "flag", rapid.Bool().Draw(t, "flag"))
	if b.Try(func() {
		d.Build(b).SetAttr("e.note", rapid.SampledFrom([]ir.Attribute{nil, attributes[0]}).Draw(t, "note"))
	}) != nil {
		return nil
	}
	again, err := parse.File(ctx, "", []byte(custom(module)))
	if err != nil || !(ir.Equivalence{IgnoreLocations: true}).Operations(module, again) {
		return errors.Join(err, fmt.Errorf("this reads back as another:\n%s%v", custom(module), module))
	}
	return nil
}

func TestAConstructorThatFailsLeavesNothingBehind(t *testing.T) {
	ctx := ir.NewContext()
	dialect.Register(ctx, toy.Dialect)
	block := new(ir.Block)
	float, integer := block.AddArgument(ctx.FloatType(ir.F32), nil), block.AddArgument(ctx.IntegerType(8), nil)
	b := ir.NewBuilder(ctx).AtEnd(block)
	for reason, build := range map[string]func(){
		"must be a float":             func() { toy.Scale(b, integer, 2) },
		"needs a value for":           func() { toy.Scale(b, nil, 2) },
		"for nearest, down":           func() { toy.Scale(b, float, 2, toy.WithRounding(9)) },
		"has no part named rounding":  func() { toy.Dialect.Operations[2].Draft(b).Build(b, toy.WithRounding(0)) },
		"yields (i8) from the region": func() { toy.Repeat(b, 1, []*ir.Value{float}, func([]*ir.Value) { toy.Yield(b, integer) }) },
		"has the type i8":             func() { toy.Repeat(b, 1, nil, func([]*ir.Value) { toy.Scale(b, float, 2); toy.Scale(b, integer, 2) }) },
		"is not registered":           func() { toy.Yield(ir.NewBuilder(ir.NewContext())) },
	} {
		fails(t, b.Try(build), reason)
		if block.Len() > 0 || float.HasUses() || integer.HasUses() || b.Block() != block {
			t.Fatalf("%s: something is left", reason)
		}
	}
}

func TestAViewReadsAndSetsTypedParts(t *testing.T) {
	ctx := ir.NewContext()
	dialect.Register(ctx, toy.Dialect)
	x := new(ir.Block).AddArgument(ctx.FloatType(ir.F32), nil)
	b := ir.NewBuilder(ctx)
	b.Location = ctx.NameLoc(ctx.StringAttr("here"), nil)
	scale, ok := ir.As[toy.ScaleOp](toy.Scale(b, x, 2).Operation())
	if !ok || scale.Input() != x || scale.Factor() != 2 || scale.Rounding() != toy.Nearest || scale.Location() != b.Location {
		t.Fatalf("got %v", scale)
	}
	fails(t, b.Try(func() { dialect.Int32Attr.Encode(ctx, 1<<31) }), "would read back")
	fails(t, scale.SetRounding(9), "for nearest, down")
	if err := scale.SetRounding(toy.Down); err != nil || custom(scale.Operation) != "%scaled = toy.scale %outside0 by 2 rounding down : f32\n" {
		t.Errorf("got %v and %s", err, custom(scale.Operation))
	}
	if _, ok := ir.As[toy.RepeatOp](scale.Operation); ok {
		t.Error("it is also a loop")
	}
}

package ir_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// An editScene is a program to edit, whose operations have different names. It records what its rewriter reports.
type editScene struct {
	*ir.Rewriter
	module *ir.Operation
	ops    map[string]*ir.Operation // by their names without the dialect
	heard  []string
}

const editProgram = `"t.function"() ({
^entry(%x: i32):
	%a = "t.a"(%x) : (i32) -> i32
	"t.jump"(%a)[^next] : (i32) -> ()
^next(%y: i32):
	%one = "t.one"() ({
	^body(%z: i32):
		%b = "t.b"(%z) : (i32) -> i32
		"t.yield"(%b) : (i32) -> ()
	}) : () -> i32
	%many = "t.many"() ({
		"t.hop"()[^last] : () -> ()
	^last:
		"t.leave"(%y) : (i32) -> ()
	}) : () -> i32
	%c = "t.c"(%one) : (i32) -> i32
	"t.d"() : () -> ()
	"t.return"(%c, %many) : (i32, i32) -> ()
}) : () -> ()`

func newEditScene(t *testing.T) *editScene {
	c := ir.NewContext(ir.AllowUnregistered())
	module, err := parse.File(c, "", []byte(editProgram))
	if err != nil {
		t.Fatal(err)
	}
	s := &editScene{module: module, ops: map[string]*ir.Operation{}}
	for op := range module.Walk() {
		s.ops[shortName(op)] = op
	}
	s.Rewriter = ir.NewRewriter(c, s)
	return s
}

func shortName(op *ir.Operation) string { return strings.TrimPrefix(op.Name().String(), "t.") }

// definer names the operation that defines a value.
func definer(v *ir.Value) string {
	if v.Operation() == nil {
		return "_"
	}
	return shortName(v.Operation())
}

func (s *editScene) Inserted(op *ir.Operation) { s.heard = append(s.heard, "+"+shortName(op)) }
func (s *editScene) Changed(op *ir.Operation)  { s.heard = append(s.heard, "~"+shortName(op)) }
func (s *editScene) Erased(op *ir.Operation, _ *ir.Block) {
	s.heard = append(s.heard, "-"+shortName(op))
}
func (s *editScene) LostUse(v *ir.Value)       { s.heard = append(s.heard, "%"+definer(v)) }
func (s *editScene) LostPredecessor(*ir.Block) { s.heard = append(s.heard, "^") }

func (s *editScene) result(name string) *ir.Value { return s.ops[name].Result(0) }
func (s *editScene) block(name string) *ir.Block  { return s.ops[name].Block() }

// outline lists the function's blocks, and in each its operations with the definers of their operands.
func (s *editScene) outline() string {
	var blocks []string
	for b := range s.ops["function"].Region(0).Blocks() {
		var ops []string
		for op := range b.Operations() {
			words := []string{shortName(op)}
			for _, v := range op.Operands().Values() {
				words = append(words, definer(v))
			}
			ops = append(ops, strings.Join(words, ":"))
		}
		blocks = append(blocks, strings.Join(ops, " "))
	}
	return strings.Join(blocks, " | ")
}

func (s *editScene) inlineMany() error {
	return s.InlineBranching(s.ops["many"].Region(0), func(leave *ir.Operation, rest *ir.Block) error {
		s.Create(ir.OperationState{Name: "t.br", Operands: leave.Operands().Values(), Successors: []*ir.Block{rest}})
		return s.Erase(leave)
	})
}

func TestARewriterEditsAndTellsItsListener(t *testing.T) {
	for name, c := range map[string]struct {
		edit           func(*editScene) error
		outline, heard string
	}{
		"Replace": {
			func(s *editScene) error { return s.Replace(s.ops["many"], s.result("a")) },
			"a:_ jump:a | one c:one d return:c:a", "~return -many %_",
		},
		"ReplaceUses": {
			func(s *editScene) error { return s.ReplaceUses(s.result("one"), s.result("a")) },
			"a:_ jump:a | one many c:a d return:c:many", "~c %one",
		},
		"Erase and Create": {
			func(s *editScene) error {
				s.Before(s.ops["d"])
				err := s.Erase(s.ops["d"])
				s.Create(ir.OperationState{Name: "t.e"})
				return err
			},
			"a:_ jump:a | one many c:one e return:c:many", "-d +e",
		},
		"SetOperand, SetOperands and SetAttr": {
			func(s *editScene) error {
				return errors.Join(s.SetOperand(s.ops["c"], 0, s.result("a")), s.SetOperands(s.ops["return"]), s.SetAttr(s.ops["d"], "k", s.Context().UnitAttr()))
			},
			"a:_ jump:a | one many c:a d return", "~c %one ~return %c %many ~d",
		},
		"SplitBlock": {
			func(s *editScene) error {
				tail, err := s.SplitBlock(s.ops["d"])
				s.AtEnd(s.block("c")).Create(ir.OperationState{Name: "t.br", Successors: []*ir.Block{tail}})
				return err
			},
			"a:_ jump:a | one many c:one br | d return:c:many", "+d +return +br",
		},
		"MergeBlock": {
			func(s *editScene) error {
				return errors.Join(s.Erase(s.ops["jump"]), s.MergeBlock(s.block("c"), s.block("a"), s.result("a")))
			},
			"a:_ one many c:one d return:c:many", "-jump %a ^ ~leave +one +many +c +d +return",
		},
		"InlineBlock": {
			func(s *editScene) error { return s.InlineBlock(s.block("b"), s.ops["one"], s.result("a")) },
			"a:_ jump:a | b:a yield:b one many c:one d return:c:many", "~b +b +yield",
		},
		"MoveBlocks": {
			func(s *editScene) error {
				return s.MoveBlocks(s.ops["many"].Region(0), s.ops["function"].Region(0), nil)
			},
			"a:_ jump:a | one many c:one d return:c:many | hop | leave:_", "+hop +leave ~many",
		},
		"EraseBlocks": {
			func(s *editScene) error { return s.EraseBlocks(s.block("leave"), s.block("hop")) },
			"a:_ jump:a | one many c:one d return:c:many", "-leave -hop %_",
		},
		"Inline": {
			func(s *editScene) error { return s.Inline(s.ops["one"].Region(0), s.result("a")) },
			"a:_ jump:a | b:a many c:b d return:c:many", "~b +b +yield ~c -yield %b -one",
		},
		"InlineBranching moves a short head": {
			(*editScene).inlineMany,
			"a:_ jump:a | one hop | br:_ | c:one d return:c:_", "~jump +one +many ~return +hop +leave -many +br -leave %_",
		},
		"InlineBranching moves a short tail": {
			func(s *editScene) error { return errors.Join(s.Erase(s.ops["d"]), s.inlineMany()) },
			"a:_ jump:a | one hop | br:_ | c:one return:c:_", "-d +c +return ~return +hop +leave -many +br -leave %_",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newEditScene(t)
			if err := errors.Join(c.edit(s), s.module.Verify()); err != nil {
				t.Fatal(err)
			}
			if got := s.outline(); got != c.outline {
				t.Errorf("got %s, want %s", got, c.outline)
			}
			if got := strings.Join(s.heard, " "); got != c.heard {
				t.Errorf("heard %s, want %s", got, c.heard)
			}
		})
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	s := newEditScene(t)
	a, one, many := s.result("a"), s.ops["one"], s.ops["many"]
	other := newEditScene(t)
	before := s.module.Fingerprint(true)
	_, errSplit := s.SplitBlock(s.module)
	for name, err := range map[string]error{
		"too few replacements":         s.Replace(one),
		"a nil replacement":            s.Replace(one, nil),
		"a replacement by itself":      s.Replace(one, one.Result(0)),
		"a replacement from inside":    s.Replace(one, s.result("b")),
		"a foreign replacement":        s.ReplaceUses(a, other.result("a")),
		"erasing what is used":         s.Erase(one),
		"erasing nil":                  s.Erase(nil),
		"erasing a successor":          s.EraseBlocks(s.block("leave")),
		"an operand that is not there": s.SetOperand(one, 0, a),
		"splitting no block":           errSplit,
		"merging a successor":          s.MergeBlock(s.block("c"), s.block("a"), a),
		"merging into itself":          s.MergeBlock(s.block("b"), s.block("b"), a),
		"merging into an inner block":  s.MergeBlock(s.block("function"), s.block("b")),
		"merging into a foreign block": s.MergeBlock(s.block("b"), other.block("b"), a),
		"too few arguments":            s.InlineBlock(s.block("b"), one),
		"inlining before no block":     s.InlineBlock(s.block("b"), s.module, a),
		"moving blocks inwards":        s.MoveBlocks(s.ops["function"].Region(0), one.Region(0), nil),
		"inlining several blocks":      s.Inline(many.Region(0)),
		"an argument from inside":      s.Inline(one.Region(0), s.result("b")),
		"inlining nil":                 s.InlineBranching(nil, nil),
		"no function to leave by":      s.InlineBranching(many.Region(0), nil),
	} {
		if err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
	if s.module.Fingerprint(true) != before || len(s.heard) > 0 {
		t.Errorf("heard %v, and the program is\n%v", s.heard, s.module)
	}
}

func TestEffectsIncludeNestedOnesOnlyWithTheTrait(t *testing.T) {
	does := func(kind ir.EffectKind) func(*ir.Operation) []ir.Effect {
		return func(*ir.Operation) []ir.Effect { return []ir.Effect{{Kind: kind}} }
	}
	c := ir.NewContext(ir.AllowUnregistered())
	c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "t", Operations: []*ir.OperationDef{
		{Name: "t.read", Effects: does(ir.Read)},
		{Name: "t.free", Effects: does(ir.Free)},
		{Name: "t.opaque"},
		{Name: "t.lambda", Traits: []ir.Trait{ir.Pure}},
		{Name: "t.loop", Traits: []ir.Trait{ir.NestedEffects}},
		{Name: "t.arena", Traits: []ir.Trait{ir.NestedEffects}, Effects: does(ir.Allocate)},
	}}}})
	op := func(name string, inside ...*ir.Operation) *ir.Operation {
		body := new(ir.Block)
		body.Append(inside...)
		return c.NewOperation(ir.OperationState{Name: name, Regions: []*ir.Region{ir.NewRegion(body)}})
	}
	for want, ops := range map[string][]*ir.Operation{
		"[] true":                   {op("t.loop"), op("t.lambda", op("u.unknown"))},
		"[] false":                  {op("u.unknown"), op("t.opaque"), op("t.loop", op("t.read"), op("t.loop", op("u.unknown")))},
		"[read] true":               {op("t.read", op("t.free"))},
		"[allocate read free] true": {op("t.arena", op("t.loop", op("t.read")), op("t.free"))},
	} {
		for _, op := range ops {
			effects, known := op.Effects()
			var kinds []ir.EffectKind
			for _, e := range effects {
				kinds = append(kinds, e.Kind)
			}
			if got := fmt.Sprint(kinds, known); got != want {
				t.Errorf("got %s, want %s, for %v", got, want, op)
			}
		}
	}
}

func TestADialectMakesAConstantThatGivesItsValueBack(t *testing.T) {
	c := ir.NewContext()
	c.Register(ir.Registry{Dialects: []*ir.DialectDef{{
		Name: "t",
		Constant: func(b *ir.Builder, value ir.Attribute, _ ir.Type) *ir.Operation {
			attributes := []ir.NamedAttribute{c.Named("value", value)}
			return b.Create(ir.OperationState{Name: "t.const", Results: []ir.Type{value.Type()}, Attributes: attributes})
		},
		Operations: []*ir.OperationDef{{
			Name: "t.const", Traits: []ir.Trait{ir.Constant},
			Fold: func(op *ir.Operation, _ []ir.Attribute) []ir.Folded { return []ir.Folded{{Constant: op.Attr("value")}} },
		}},
	}}})
	dialect, i8 := c.OperationName("t.const").Dialect(), c.IntegerType(8)
	b, seven := ir.NewBuilder(c), c.IntegerAttr(i8, 7)
	if got := b.Constant(dialect, seven, i8).Constant(); got != seven {
		t.Errorf("got %v", got)
	}
	if v := b.Constant(c.LoadedDialect("builtin"), seven, i8); v != nil {
		t.Errorf("a dialect with no hook has made %v", v.Operation())
	}
	if _, err := b.TryConstant(dialect, seven, c.IntegerType(16)); err == nil {
		t.Error("a constant of another type is accepted")
	}
	if got := new(ir.Block).AddArgument(i8, nil).Constant(); got != nil {
		t.Errorf("an argument is the constant %v", got)
	}
}

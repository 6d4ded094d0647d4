// Package scf is MLIR's dialect of structured control flow: loops and conditionals that hold regions.
package scf

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/cf"
	"github.com/irintern/irintern/ir/dialect/internal/around"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{
	Name:       "scf",
	Uses:       []*dialect.Dialect{arith.Dialect, cf.Dialect},
	Constant:   arith.Dialect.Constant,
	Operations: slices.Concat([]*dialect.Op{counted, while, condition, conditional, indexSwitch, executeRegion, yield}, parallelOps),
}

var (
	results = dialect.Result("results", dialect.AnyType).List()

	nests = []ir.Trait{ir.NestedEffects}
	loops = []ir.Trait{ir.NestedEffects, dialect.AllocationScope}
	ends  = []ir.Trait{ir.Terminator, ir.Pure}
)

// yielding returns a region whose scf.yield gives the operation's results.
func yielding(name string, arguments ...dialect.Part) dialect.Part {
	return dialect.Region(name, arguments...).Implies("scf.yield").Passes("results")
}

var counted = &dialect.Op{
	Name: "scf.for", Traits: loops, Rewrite: rewriteFor,
	Doc: "runs its body for each step from a lower bound up to an upper one. " +
		"The carried values start as the inits, and are then what the last round has yielded",
	Parts: []dialect.Part{
		dialect.Operand("lower", shapes.IntegerOrIndex),
		dialect.Operand("upper", shapes.IntegerOrIndex),
		dialect.Operand("step", shapes.IntegerOrIndex),
		dialect.Operand("inits", dialect.AnyType).List(),
		results,
		yielding("body", dialect.Argument("counter", dialect.AnyType), dialect.Argument("carried", dialect.AnyType).List()),
		dialect.Flag("unsignedCmp").As("Unsigned"),
	},
	Rules: []dialect.Rule{dialect.Same("lower", "upper", "step", "counter"), dialect.SameList("inits", "results", "carried")},
	Syntax: "{unsigned $unsignedCmp} $counter = $lower to $upper step $step {iter_args($assign(carried, inits))} " +
		"$arrowList(results) $counterType $body $attributes",
	Pieces: map[string]dialect.Piece{"counterType": {
		Holds: "$type(lower)",
		Write: func(w *dialect.Writer) {
			if t := w.Op.Type("lower"); !dialect.IndexType.Accepts(t) {
				w.Text("  : ")
				w.Value(t)
			}
		},
		Read: func(r *dialect.Reader) {
			if r.Accept(":") {
				r.AddTypes("lower", r.Type())
			} else {
				r.AddTypes("lower", r.Context().IndexType())
			}
		},
	}},
}

var while = &dialect.Op{
	Name: "scf.while", Traits: nests, Rewrite: rewriteWhile,
	Doc: "runs its two regions by turns, until the scf.condition that ends the first is false",
	Parts: []dialect.Part{
		dialect.Operand("inits", dialect.AnyType).List(),
		results,
		dialect.Region("before", dialect.Argument("carried", dialect.AnyType).List()).EndsIn("scf.condition"),
		dialect.Region("after", dialect.Argument("forwarded", dialect.AnyType).List()).EndsIn("scf.yield").Passes("inits"),
	},
	Rules:  []dialect.Rule{dialect.SameList("inits", "carried"), dialect.SameList("results", "forwarded")},
	Syntax: " {($assign(carried, inits))} : $signature $before do $after {attributes $attributes}",
	Verify: func(v dialect.View) error {
		operands := v.Region(0).First().Last().Operands()
		forwarded := operands.Slice(min(1, operands.Len()), operands.Len())
		if err := around.VerifyOperandTypes(forwarded, v.Types("results"), "the loop's results"); err != nil {
			return fmt.Errorf("has an scf.condition that %w", err)
		}
		return nil
	},
}

var condition = &dialect.Op{
	Name: "scf.condition", Traits: ends, Parents: []string{"scf.while"},
	Doc:    "forwards values to the second region of an scf.while if a condition holds, and otherwise to its results",
	Parts:  []dialect.Part{dialect.Operand("condition", dialect.BoolType), dialect.Operand("forwarded", dialect.AnyType).List()},
	Syntax: "($condition) $attributes {$forwarded : $type(forwarded)}",
}

var conditional = &dialect.Op{
	Name: "scf.if", Traits: nests, Rewrite: rewriteIf,
	Doc:    "runs one of two regions. The second may be nil if there are no results",
	Parts:  []dialect.Part{dialect.Operand("condition", dialect.BoolType), results, yielding("then"), yielding("otherwise").Optional()},
	Syntax: "$condition $arrowList(results) $then {else $otherwise} $attributes",
	Verify: func(v dialect.View) error {
		if v.Results().Len() > 0 && v.Region(1).Len() == 0 {
			return errors.New("has results, so it needs an else region")
		}
		return nil
	},
}

var indexSwitch = &dialect.Op{
	Name: "scf.index_switch", Traits: nests, Rewrite: rewriteIndexSwitch,
	Doc: "runs the region of the case that equals an index, or else the first",
	Parts: []dialect.Part{
		dialect.Operand("index", dialect.IndexType),
		dialect.Attribute("cases", dialect.Int64sAttr),
		results,
		yielding("otherwise").Loose(), // as in MLIR
		yielding("caseBodies").List().Shown().Loose(),
	},
	Syntax: "$index $attributes {-> $type(results)} $caseList\ndefault $otherwise",
	Pieces: map[string]dialect.Piece{"caseList": {
		Holds: "$cases $caseBodies",
		Write: func(w *dialect.Writer) {
			w.Text(" ")
			for i, value := range dialect.Get[[]int64](w.Op, "cases") {
				w.Newline()
				w.Text("case ")
				w.Int(value)
				w.Text(" ")
				w.Region(w.Op.Region(1 + i))
			}
		},
		Read: func(r *dialect.Reader) {
			var cases []int64
			for r.Accept("case") {
				cases = append(cases, dialect.Int64Attr.Read(r))
				r.Item("caseBodies")
			}
			dialect.Put(&r.Draft, "cases", cases)
		},
	}},
	Verify: func(v dialect.View) error {
		cases := dialect.Get[[]int64](v, "cases")
		if len(cases) != v.Len("caseBodies") {
			return fmt.Errorf("has %d cases, but %d regions for them", len(cases), v.Len("caseBodies"))
		}
		slices.Sort(cases)
		if len(slices.Compact(cases)) < len(cases) {
			return errors.New("has a case twice")
		}
		return nil
	},
}

var executeRegion = &dialect.Op{
	Name: "scf.execute_region", Traits: nests, Rewrite: rewriteExecuteRegion,
	Doc:    "runs a region once. That may have many blocks",
	Parts:  []dialect.Part{results, dialect.Region("body").ManyBlocks(), dialect.Flag("no_inline")},
	Syntax: "$arrow(results) {no_inline $no_inline} $body $attributes",
	Verify: func(v dialect.View) error {
		want := v.Types("results")
		for block := range v.Region(0).Blocks() {
			last := block.Last()
			if last == nil || last.Name().String() != "scf.yield" {
				continue
			}
			if err := around.VerifyOperandTypes(last.Operands(), want, "the results"); err != nil {
				return fmt.Errorf("has an scf.yield that %w", err)
			}
		}
		return nil
	},
}

var yield = &dialect.Op{
	Name: "scf.yield", Doc: "ends a region, and gives values to the operation around it", Traits: ends,
	Parents: []string{"scf.for", "scf.if", "scf.while", "scf.index_switch", "scf.execute_region"},
	Parts:   []dialect.Part{dialect.Operand("operands", dialect.AnyType).List()},
	Syntax:  "$attributes {$operands : $type(operands)}",
}

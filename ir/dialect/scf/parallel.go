package scf

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

var parallelOps = []*dialect.Op{{
	Name: "scf.parallel", Traits: loops, Rewrite: rewriteParallel,
	Doc: "runs its body for each point of a grid, in any order. The scf.reduce that ends it combines values with the inits",
	Parts: []dialect.Part{
		dialect.Operand("lower", dialect.IndexType).List(),
		dialect.Operand("upper", dialect.IndexType).List(),
		dialect.Operand("steps", dialect.IndexType).List(),
		dialect.Operand("inits", dialect.AnyType).List(),
		results,
		dialect.Region("body", dialect.Argument("counters", dialect.IndexType).List()).Implies("scf.reduce").Shown().Passes("results"),
	},
	Rules:     []dialect.Rule{dialect.SameList("steps", "counters"), dialect.SameList("inits", "results").Allowing(shapes.AnyTypes)},
	Syntax:    " ($counters) = ($lower) to ($upper) step ($steps) {init ($inits)} $arrow(results) $body $attributes",
	Verify:    verifySteps,
	Printable: isRegular,
}, {
	Name: "scf.reduce", Parents: []string{"scf.parallel"}, OwnConstructor: true,
	Traits: []ir.Trait{ir.Terminator, ir.NestedEffects},
	Parts: []dialect.Part{
		dialect.Operand("operands", dialect.AnyType).List(),
		dialect.Region("reductions", dialect.Argument("pair", dialect.AnyType).List()).List().EndsIn("scf.reduce.return"),
	},
	Syntax: "{($operands : $type(operands))} $regions $attributes",
	Pieces: map[string]dialect.Piece{"regions": {
		Holds: "$reductions",
		Write: func(w *dialect.Writer) {
			w.Text(" ")
			w.Part("reductions")
		},
		Read: func(r *dialect.Reader) { r.Part("reductions") },
	}},
	Verify:    verifyReductions,
	Printable: func(v dialect.View) bool { return v.NumRegions() > 0 || v.Attributes().Len() == 0 }, // or they would read as a region
}, {
	Name: "scf.reduce.return", Doc: "gives the combination of the two arguments of its region",
	Traits: ends, Parents: []string{"scf.reduce"},
	Parts:  []dialect.Part{dialect.Operand("value", dialect.AnyType)},
	Syntax: "$value $attributes : $type(value)",
}, {
	Name: "scf.forall", Traits: loops, OwnConstructor: true, Rewrite: rewriteForall,
	Parts: []dialect.Part{
		dialect.Indices("lower", "staticLowerBound"),
		dialect.Indices("upper", "staticUpperBound"),
		dialect.Indices("steps", "staticStep"),
		dialect.Operand("outputs", shapes.RankedTensor).List(),
		results,
		dialect.Region("body", dialect.Argument("arguments", dialect.AnyType).List()).Implies("scf.forall.in_parallel"),
		dialect.Attribute("mapping", shapes.ListOf("an array of a dialect's attributes", dialect.AnyAttr.Where("", isOfADialect))).Optional(),
	},
	Rules:  []dialect.Rule{dialect.SameList("outputs", "results")},
	Syntax: "$grid $body $attributes",
	Pieces: map[string]dialect.Piece{"grid": {
		Holds: "$lower $upper $steps $outputs $arguments $type(arguments) $type(results)",
		Write: writeGrid,
		Read:  readGrid,
	}},
	Verify: verifyForall,
}, {
	Name: "scf.forall.in_parallel", Go: "InParallel",
	Doc:         "ends an scf.forall. Its body says what each round puts in the shared outputs",
	Traits:      []ir.Trait{ir.Terminator, ir.Pure, ir.NoTerminator, ir.GraphRegions},
	Parents:     []string{"scf.forall"},
	Parts:       []dialect.Part{dialect.Region("body").Loose()}, // as in MLIR
	Syntax:      "$body $attributes",
	VerifyPlace: verifyUpdates,
}}

// isRegular reports whether an scf.parallel has bounds for each step, and inits of the types of its results. MLIR takes
// one that has not, but only in the generic form. It has no meaning, and so no folds.
func isRegular(v dialect.View) bool {
	return v.Len("lower") == v.Len("steps") && v.Len("upper") == v.Len("steps") && slices.Equal(v.Types("inits"), v.Types("results"))
}

func isOfADialect(a ir.Attribute) bool {
	_, opaque := a.(*ir.OpaqueAttr)
	return opaque || a.Dialect().Name() != "builtin"
}

func verifySteps(v dialect.View) error {
	steps := v.Values("steps")
	if len(steps) == 0 {
		return errors.New("needs at least one dimension")
	}
	for _, step := range steps {
		if step.Operation() == nil || !step.Operation().Name().HasTrait(ir.Constant) {
			continue
		}
		if value, ok := step.Operation().Attr("value").(*ir.IntegerAttr); ok && value.Big().Sign() <= 0 {
			return fmt.Errorf("has the step %s, which must be positive", value)
		}
	}
	return nil
}

func verifyReductions(v dialect.View) error {
	if v.NumRegions() != v.NumOperands() {
		return fmt.Errorf("has %d operands, but %d regions", v.NumOperands(), v.NumRegions())
	}
	for i, t := range v.Types("operands") {
		body := v.Region(i).First()
		if !slices.Equal(around.TypesOf(body.Arguments()), []ir.Type{t, t}) ||
			!slices.Equal(around.TypesOf(body.Last().Operands().Values()), []ir.Type{t}) {
			return fmt.Errorf("must take two values of type %.200s in region %d, and return one", t, i)
		}
	}
	return nil
}

func verifyForall(v dialect.View) error {
	rank := len(v.Constants("lower"))
	if len(v.Constants("upper")) != rank || len(v.Constants("steps")) != rank {
		return errors.New("must have as many upper bounds and steps as lower bounds")
	}
	if !slices.Equal(v.Types("arguments"), append(shapes.IndexTypes(v.Context(), rank), v.Types("outputs")...)) {
		return fmt.Errorf("must have %d arguments of the type index, and then one like each output", rank)
	}
	mapping := dialect.Get[[]ir.Attribute](v, "mapping")
	if len(mapping) > 0 && len(slices.DeleteFunc(mapping, isMask)) != rank {
		return fmt.Errorf("must map each of its %d dimensions, or none", rank)
	}
	return nil
}

// isMask reports whether an entry of a mapping chooses processors, as #gpu.mask does, and so stands for no dimension.
func isMask(a ir.Attribute) bool {
	opaque, ok := a.(*ir.OpaqueAttr)
	return ok && strings.HasPrefix(opaque.Body(), "mask")
}

func verifyUpdates(v dialect.View, _ *ir.Verification) error {
	for update := range v.Region(0).First().Operations() {
		if update.Name().String() != "tensor.parallel_insert_slice" || update.NumOperands() < 2 {
			continue
		}
		if target := update.Operand(1); target.Operation() != nil || target.Block() != v.Block() {
			return update.Errorf("may only insert into a shared output of its scf.forall")
		}
	}
	return nil
}

func allAre(constants []int64, want int64) bool {
	return !slices.ContainsFunc(constants, func(x int64) bool { return x != want })
}

// writeGrid writes (%i) in (8), or (%i) = (1) to (8) step (2), and then the shared outputs.
func writeGrid(w *dialect.Writer) {
	arguments, outputs := w.Op.Values("arguments"), w.Op.Values("outputs")
	rank := len(arguments) - len(outputs)
	list := func(word, name string) {
		w.Text(" " + word + " (")
		w.Part(name)
		w.Text(")")
	}
	w.Text(" (")
	w.List(rank, func(i int) { w.Operand(arguments[i]) })
	w.Text(")")
	if allAre(w.Op.Constants("lower"), 0) && allAre(w.Op.Constants("steps"), 1) {
		list("in", "upper")
	} else {
		list("=", "lower")
		list("to", "upper")
		list("step", "steps")
	}
	if len(outputs) == 0 {
		return
	}
	w.Text(" shared_outs(")
	w.List(len(outputs), func(i int) {
		w.Operand(arguments[rank+i])
		w.Text(" = ")
		w.Operand(outputs[i])
	})
	w.Text(") -> (")
	w.List(len(outputs), func(i int) { w.Value(outputs[i].Type()) })
	w.Text(")")
}

func readGrid(r *dialect.Reader) {
	list := func(word, name string) {
		r.Expect(word)
		r.Expect("(")
		r.Part(name)
		r.Expect(")")
	}
	r.List("()", func() { r.Item("arguments") })
	rank := r.Count("arguments")
	if r.Sees("in") {
		list("in", "upper")
		r.SetIndices("lower", make([]dialect.Index, rank))
		r.SetIndices("steps", slices.Repeat(dialect.Consts(1), rank))
	} else {
		list("=", "lower")
		list("to", "upper")
		list("step", "steps")
	}
	r.AddTypes("arguments", shapes.IndexTypes(r.Context(), rank)...)
	if !r.Accept("shared_outs") {
		return
	}
	r.List("()", func() {
		r.Item("arguments")
		r.Expect("=")
		r.Item("outputs")
	})
	types := r.Arrow(nil)
	r.AddTypes("arguments", types...)
	r.AddTypes("results", types...)
}

// Package arith is MLIR's dialect of arithmetic on integers and floats, and on vectors and tensors of those.
package arith

import (
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{
	Name:       "arith",
	Kinds:      []ir.AnyKind{overflows.Kind, FastMathAttr.Kind},
	Constant:   materialize,
	Operations: withFolds(slices.Concat([]*dialect.Op{constant, choice}, integerOps, floatOps, casts)),
}

var (
	integers = shapes.IntegerOrIndex.Elementwise()
	floats   = shapes.Float.Elementwise()
	bools    = dialect.BoolType.Elementwise()

	lhs = func(c dialect.Constraint) dialect.Part { return dialect.Operand("lhs", c).As("LHS") }
	rhs = func(c dialect.Constraint) dialect.Part { return dialect.Operand("rhs", c).As("RHS") }

	pure        = []ir.Trait{ir.Pure}
	commutative = []ir.Trait{ir.Pure, ir.Commutative}
)

// A modifier is an optional attribute, and its syntax.
type modifier struct {
	parts  []dialect.Part
	syntax string
}

var (
	plain    = modifier{}
	wrapping = modifier{[]dialect.Part{dialect.Defaulted("overflowFlags", overflows.Codec, 0).As("Overflow")}, "{overflow$overflowFlags}"}
	exact    = modifier{[]dialect.Part{dialect.Flag("isExact").As("Exact")}, "{exact $isExact}"}
	fast     = modifier{[]dialect.Part{dialect.Defaulted("fastmath", FastMathAttr.Codec, 0).As("FastMath")}, "{fastmath$fastmath}"}
)

func binary(name, goName string, c dialect.Constraint, m modifier, traits []ir.Trait, doc string) *dialect.Op {
	return &dialect.Op{
		Name: "arith." + name, Go: goName, Doc: doc, Traits: traits,
		Parts:  append([]dialect.Part{lhs(c), rhs(c), dialect.Result("result", c)}, m.parts...),
		Rules:  []dialect.Rule{dialect.Same("lhs", "result"), shapes.Alike("lhs", "rhs")},
		Syntax: "$lhs, $rhs " + m.syntax + " $attributes : $type(result)",
		Verify: shapes.VerifyElementwise,
	}
}

func comparison(name, goName string, predicate dialect.Part, c dialect.Constraint, m modifier, doc string) *dialect.Op {
	return &dialect.Op{
		Name: "arith." + name, Go: goName, Doc: doc, Traits: pure,
		Parts:  append([]dialect.Part{predicate, lhs(c), rhs(c), dialect.Result("result", bools)}, m.parts...),
		Rules:  []dialect.Rule{dialect.Same("lhs", "rhs"), shapes.Bools("result", "lhs")},
		Syntax: "$predicate, $lhs, $rhs " + m.syntax + " $attributes : $type(lhs)",
	}
}

func extendedProduct(name, goName, doc string) *dialect.Op {
	return &dialect.Op{
		Name: "arith." + name, Go: goName, Doc: doc, Traits: commutative,
		Parts: []dialect.Part{
			lhs(integers), rhs(integers),
			dialect.Result("low", integers).Called("low"),
			dialect.Result("high", integers).Called("high"),
		},
		Rules:  []dialect.Rule{dialect.Same("lhs", "rhs", "low", "high")},
		Syntax: "$lhs, $rhs $attributes : $type(lhs)",
	}
}

var integerOps = []*dialect.Op{
	binary("addi", "AddI", integers, wrapping, commutative, "adds integers"),
	binary("subi", "SubI", integers, wrapping, pure, "subtracts integers"),
	binary("muli", "MulI", integers, wrapping, commutative, "multiplies integers"),
	binary("divsi", "DivSI", integers, exact, pure, "divides signed integers, and rounds toward zero"),
	binary("divui", "DivUI", integers, exact, pure, "divides unsigned integers, and rounds down"),
	binary("ceildivsi", "CeilDivSI", integers, plain, pure, "divides signed integers, and rounds up"),
	binary("ceildivui", "CeilDivUI", integers, plain, pure, "divides unsigned integers, and rounds up"),
	binary("floordivsi", "FloorDivSI", integers, plain, pure, "divides signed integers, and rounds down"),
	binary("remsi", "RemSI", integers, plain, pure, "gives what is left of a signed division toward zero"),
	binary("remui", "RemUI", integers, plain, pure, "gives what is left of an unsigned division"),
	binary("andi", "AndI", integers, plain, commutative, "keeps the bits that both have"),
	binary("ori", "OrI", integers, plain, commutative, "keeps the bits that either has"),
	binary("xori", "XOrI", integers, plain, commutative, "keeps the bits that just one has"),
	binary("shli", "ShLI", integers, wrapping, pure, "shifts left"),
	binary("shrsi", "ShRSI", integers, exact, pure, "shifts right, and fills with the sign"),
	binary("shrui", "ShRUI", integers, exact, pure, "shifts right, and fills with zeros"),
	binary("maxsi", "MaxSI", integers, plain, commutative, "gives the greater signed integer"),
	binary("maxui", "MaxUI", integers, plain, commutative, "gives the greater unsigned integer"),
	binary("minsi", "MinSI", integers, plain, commutative, "gives the lesser signed integer"),
	binary("minui", "MinUI", integers, plain, commutative, "gives the lesser unsigned integer"),
	comparison("cmpi", "CmpI", dialect.Attribute("predicate", intPredicates.Codec), integers, plain, "compares integers"),
	extendedProduct("mulsi_extended", "MulSIExtended", "gives both halves of a signed product"),
	extendedProduct("mului_extended", "MulUIExtended", "gives both halves of an unsigned product"),
	{
		Name: "arith.addui_extended", Go: "AddUIExtended", Doc: "gives an unsigned sum and its carry", Traits: commutative,
		Parts: []dialect.Part{
			lhs(integers), rhs(integers),
			dialect.Result("sum", integers).Called("sum"),
			dialect.Result("carry", bools).Called("overflow"),
		},
		Rules:  []dialect.Rule{dialect.Same("sum", "lhs", "rhs"), shapes.Bools("carry", "sum").Allowing(shapes.Compatible)},
		Syntax: "$lhs, $rhs $attributes : $type(sum), $type(carry)",
		Verify: shapes.VerifyElementwise,
	},
}

var floatOps = []*dialect.Op{
	binary("addf", "AddF", floats, fast, commutative, "adds floats"),
	binary("subf", "SubF", floats, fast, pure, "subtracts floats"),
	binary("mulf", "MulF", floats, fast, commutative, "multiplies floats"),
	binary("divf", "DivF", floats, fast, pure, "divides floats"),
	binary("remf", "RemF", floats, fast, pure, "gives what is left of a division toward zero"),
	binary("maximumf", "MaximumF", floats, fast, commutative, "gives the greater float, or NaN if either is"),
	binary("minimumf", "MinimumF", floats, fast, commutative, "gives the lesser float, or NaN if either is"),
	binary("maxnumf", "MaxNumF", floats, fast, commutative, "gives the greater float that is not NaN"),
	binary("minnumf", "MinNumF", floats, fast, commutative, "gives the lesser float that is not NaN"),
	comparison("cmpf", "CmpF", dialect.Attribute("predicate", floatPredicates.Codec), floats, fast, "compares floats"),
	{
		Name: "arith.negf", Go: "NegF", Doc: "changes the sign of a float", Traits: pure,
		Parts:  append([]dialect.Part{dialect.Operand("input", floats), dialect.Result("result", floats)}, fast.parts...),
		Rules:  []dialect.Rule{dialect.Same("input", "result")},
		Syntax: "$input " + fast.syntax + " $attributes : $type(result)",
	},
}

var choice = &dialect.Op{
	Name: "arith.select", Doc: "gives one of two values, or chooses each element by itself", Traits: pure,
	Parts: []dialect.Part{
		dialect.Operand("condition", bools),
		dialect.Operand("ifTrue", dialect.AnyType),
		dialect.Operand("ifFalse", dialect.AnyType),
		dialect.Result("result", dialect.AnyType),
	},
	Rules:  []dialect.Rule{dialect.Same("result", "ifTrue", "ifFalse")},
	Syntax: "$condition, $ifTrue, $ifFalse $attributes : $types",
	Pieces: map[string]dialect.Piece{"types": {
		Holds: "$type(condition) $type(result)",
		Write: func(w *dialect.Writer) {
			w.Text(" ")
			if t, shaped := w.Op.Type("condition").(ir.ShapedType); shaped {
				w.Value(t)
				w.Text(", ")
			}
			w.Value(w.Op.Type("result"))
		},
		Read: func(r *dialect.Reader) {
			condition, result := ir.Type(r.Context().IntegerType(1)), r.Type()
			if r.Accept(",") {
				condition, result = result, r.Type()
			}
			r.AddTypes("condition", condition)
			r.AddTypes("result", result)
		},
	}},
	Verify: func(v dialect.View) error {
		scalar, t := v.Context().IntegerType(1), v.Type("condition")
		if want := shapes.WithElement(v.Type("result"), scalar); t != ir.Type(scalar) && t != want {
			return v.Errorf("has a condition of type %.200s, which must be i1 or %.200s", t, want)
		}
		return nil
	},
}

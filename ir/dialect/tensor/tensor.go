// Package tensor is MLIR's dialect of tensors as values: making them, and taking and replacing their parts.
package tensor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{
	Name:       "tensor",
	Uses:       []*dialect.Dialect{arith.Dialect},
	Constant:   arith.Dialect.Constant,
	Operations: slices.Concat(creations, queries, reshapes, parts),
}

var (
	ranked  = shapes.RankedTensor
	anyRank = shapes.Tensor
	pure    = []ir.Trait{ir.Pure}
	sizes   = dialect.Operand("sizes", dialect.IndexType).List()

	// elementBody is a region that gives the element at some indices.
	elementBody = dialect.Region("body", dialect.Argument("indices", dialect.IndexType).List()).EndsIn("tensor.yield")
	bodyIndices = dialect.DeriveList("indices", "an index for each dimension", "result", shapes.IndexForEachDimension)
)

const conversionSyntax = " $attributes : $type(source) to $type(result)"

func source(c dialect.Constraint) dialect.Part { return dialect.Operand("source", c) }

func result(c dialect.Constraint, called string) dialect.Part {
	return dialect.Result("result", c).Called(called)
}

func verifySizes(v dialect.View) error { return shapes.VerifyDynamicSizes(v, "sizes", "result") }

var creations = []*dialect.Op{{
	Name: "tensor.empty", Doc: "gives a tensor whose elements are not defined. It needs each dynamic size of the type", Traits: pure,
	Parts:  []dialect.Part{result(ranked, ""), sizes},
	Syntax: "($sizes) $attributes : $type(result)",
	Verify: verifySizes,
}, {
	Name: "tensor.splat", Doc: "gives a tensor whose elements are all one value", Traits: pure,
	Parts:  []dialect.Part{dialect.Operand("value", dialect.AnyType), result(ranked, "splat"), sizes},
	Rules:  []dialect.Rule{dialect.Element("value", "result")},
	Syntax: "$value{[$sizes]} $attributes : $type(result)",
	Verify: verifySizes,
}, {
	Name: "tensor.from_elements", Doc: "gives a tensor of some values, with the last index counting fastest", Traits: pure,
	Parts: []dialect.Part{
		result(shapes.Having(ranked, "with a static shape", ir.Shape.IsStatic), "from_elements"),
		dialect.Operand("elements", dialect.AnyType).List(),
	},
	Rules:  []dialect.Rule{dialect.Element("elements", "result")},
	Syntax: "$elements $attributes : $type(result)",
	Verify: func(v dialect.View) error {
		if n, _ := shapes.Of(v, "result").NumElements(); n != int64(v.NumOperands()) {
			return fmt.Errorf("has %d elements, but %.200s needs %d", v.NumOperands(), v.Type("result"), n)
		}
		return nil
	},
}, {
	Name: "tensor.generate", Doc: "gives a tensor whose elements a region computes",
	Traits: []ir.Trait{ir.NestedEffects},
	Parts:  []dialect.Part{result(ranked, "generated"), sizes, elementBody},
	Rules:  []dialect.Rule{bodyIndices},
	Syntax: "$sizes $body $attributes : $type(result)",
	Verify: func(v dialect.View) error { return cmp.Or(verifySizes(v), verifyYield(v)) },
}, {
	Name: "tensor.pad", Doc: "puts elements that a region computes before and after each dimension", Traits: pure,
	Parts: []dialect.Part{
		source(ranked),
		dialect.Indices("low", "static_low").Loose(), // as in MLIR
		dialect.Indices("high", "static_high").Loose(),
		result(ranked, "padded"),
		elementBody,
		dialect.Flag("nofold").As("NoFold"),
	},
	Rules:  []dialect.Rule{bodyIndices},
	Syntax: "$source {nofold $nofold} low[$low] high[$high] $body" + conversionSyntax,
	Verify: func(v dialect.View) error { return cmp.Or(verifyPadding(v), verifyYield(v)) },
}, {
	Name: "tensor.yield", Doc: "gives an element to a tensor.generate or a tensor.pad",
	Traits: []ir.Trait{ir.Terminator, ir.Pure}, Parents: []string{"tensor.generate", "tensor.pad"},
	Parts:  []dialect.Part{dialect.Operand("value", dialect.AnyType)},
	Syntax: "$value $attributes : $type(value)",
}, {
	Name: "tensor.concat", Doc: "joins tensors along one dimension", Traits: pure,
	Parts: []dialect.Part{
		dialect.Attribute("dim", dialect.Int64Attr), result(ranked, "concat"), dialect.Operand("inputs", ranked).List(),
	},
	Syntax: "dim($dim) $inputs $attributes : $signature",
	Verify: verifyConcatenation,
}}

func verifyYield(v dialect.View) error {
	yield, want := v.Region(0).First().Last(), dialect.ElementOf(v.Type("result"))
	if yield.NumOperands() != 1 || yield.Operand(0).Type() != want {
		return fmt.Errorf("must yield an element of type %.200s", want)
	}
	return nil
}

func verifyPadding(v dialect.View) error {
	from, to := shapes.Of(v, "source"), shapes.Of(v, "result")
	low, high := v.Constants("low"), v.Constants("high")
	if len(low) != from.Rank() || len(high) != from.Rank() || to.Rank() != from.Rank() {
		return fmt.Errorf("must have %d sizes in low, in high and in its result", from.Rank())
	}
	for i := range low {
		if want := shapes.Plus(from.Size(i), shapes.Plus(low[i], high[i])); want != ir.Dynamic && want != to.Size(i) {
			return fmt.Errorf("must have the size %d in dimension %d of its result", want, i)
		}
	}
	return nil
}

func verifyConcatenation(v dialect.View) error {
	along, t := dialect.Get[int64](v, "dim"), v.Type("result").(*ir.TensorType)
	if v.NumOperands() == 0 || along < 0 || along >= int64(t.Shape().Rank()) {
		return errors.New("needs at least one input, and a dimension that the result has")
	}
	known, sum := t.Shape().Sizes(), int64(0)
	for _, input := range v.Types("inputs") {
		shape := input.(*ir.TensorType).Shape()
		if shape.Rank() != len(known) || dialect.ElementOf(input) != t.Element() {
			return fmt.Errorf("has an input %.200s, which must have the rank and the element type of the result", input)
		}
		for i, size := range shape.Sizes() {
			switch {
			case int64(i) == along:
				sum = shapes.Plus(sum, size)
			case !shapes.Agree(known[i], size):
				return fmt.Errorf("has the sizes %d and %d in dimension %d", known[i], size, i)
			case size != ir.Dynamic:
				known[i] = size
			}
		}
	}
	if !shapes.Agree(known[along], sum) {
		return fmt.Errorf("must have the size %d in dimension %d of its result", sum, along)
	}
	return nil
}

var queries = []*dialect.Op{{
	Name: "tensor.dim", Doc: "gives the size of one dimension", Traits: pure, Fold: shaped.FoldDim, Rewrite: shaped.RewriteDim,
	Parts:  []dialect.Part{source(shapes.WithDimensions(anyRank)), dialect.Operand("index", dialect.IndexType), result(dialect.IndexType, "dim")},
	Syntax: "$attributes $source, $index : $type(source)",
}, {
	Name: "tensor.rank", Doc: "gives the number of dimensions", Traits: pure, Fold: shaped.FoldRank,
	Parts:  []dialect.Part{source(anyRank), result(dialect.IndexType, "rank")},
	Syntax: "$source $attributes : $type(source)",
}}

var numbers = anyRank.Of(dialect.OneOf(dialect.Is[*ir.IntegerType]("an integer"), shapes.Float))

var reshapes = []*dialect.Op{{
	Name: "tensor.cast", Doc: "says more or less about the sizes or the rank of a tensor", Traits: pure,
	Fold: shaped.FoldCast, Rewrite: shaped.RewriteCast,
	Parts:  []dialect.Part{source(anyRank), result(anyRank, "cast")},
	Syntax: "$source" + conversionSyntax,
	Verify: func(v dialect.View) error {
		return cmp.Or(shapes.VerifySameElement(v, "source", "result"), shapes.VerifySameShape(v, "source", "result"))
	},
}, {
	Name: "tensor.bitcast", Doc: "reads the bits of each element as another type", Traits: pure,
	Parts:  []dialect.Part{source(numbers), result(numbers, "")},
	Syntax: "$source" + conversionSyntax,
	Verify: func(v dialect.View) error {
		if shapes.Width(v.Type("source")) != shapes.Width(v.Type("result")) {
			return errors.New("must give elements as wide as those it takes")
		}
		return shapes.VerifySameShape(v, "source", "result")
	},
}, {
	Name: "tensor.reshape", Doc: "gives a tensor the sizes that another tensor holds", Traits: pure,
	Parts: []dialect.Part{
		source(anyRank), dialect.Operand("shape", shapes.OfRankOne(ranked.Of(shapes.IntegerOrIndex))), result(anyRank, "reshape"),
	},
	Syntax: "$source($shape) $attributes : $signature",
	Verify: func(v dialect.View) error {
		from, fromKnown := shapes.Of(v, "source").NumElements()
		to, toKnown := shapes.Of(v, "result").NumElements()
		if fromKnown && toKnown && from != to {
			return fmt.Errorf("takes %d elements, but gives %d", from, to)
		}
		return shapes.VerifyShapeOperand(v)
	},
}, {
	Name: "tensor.collapse_shape", Doc: "joins groups of dimensions", Traits: pure,
	Parts:  []dialect.Part{source(anyRank), shapes.Reassociation, result(anyRank, "collapsed")},
	Syntax: shapes.CollapseSyntax,
	Verify: func(v dialect.View) error {
		_, err := shapes.VerifyGroups(v, "source", "result")
		return err
	},
}, {
	Name: "tensor.expand_shape", Doc: "splits dimensions into groups", Traits: pure,
	Parts:  []dialect.Part{source(anyRank), shapes.Reassociation, shapes.OutputShape, result(anyRank, "expanded")},
	Syntax: shapes.ExpandSyntax,
	Verify: func(v dialect.View) error {
		_, err := shapes.VerifyGroups(v, "result", "source")
		return cmp.Or(err, shapes.VerifyOutputShape(v))
	},
}}

package arith

import (
	"cmp"
	"errors"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

var (
	fixedWidth = dialect.IntegerType.Elementwise()
	indexable  = dialect.OneOf(integers, shapes.RankedMemRef.Of(shapes.IntegerOrIndex))
	bits       = dialect.OneOf(fixedWidth, floats, shapes.RankedMemRef.Of(dialect.OneOf(dialect.IntegerType, shapes.Float)))

	maybeFast = modifier{[]dialect.Part{dialect.Attribute("fastmath", FastMathAttr.Codec).Optional().As("FastMath")}, fast.syntax}
	rounded   = modifier{
		append([]dialect.Part{dialect.Attribute("roundingmode", quotable(roundings.Codec)).Optional().As("Rounding")}, maybeFast.parts...),
		"{$roundingmode} " + fast.syntax,
	}
)

var casts = []*dialect.Op{
	cast("extsi", "ExtSI", fixedWidth, fixedWidth, plain, widens, "widens an integer with its sign"),
	cast("extui", "ExtUI", fixedWidth, fixedWidth, plain, widens, "widens an integer with zeros"),
	cast("trunci", "TruncI", fixedWidth, fixedWidth, wrapping, narrows, "keeps the low bits of an integer"),
	cast("extf", "ExtF", floats, floats, maybeFast, widens, "widens a float"),
	cast("truncf", "TruncF", floats, floats, rounded, narrows, "rounds a float to a narrower type"),
	cast("sitofp", "SIToFP", fixedWidth, floats, plain, nil, "rounds a signed integer to a float"),
	cast("uitofp", "UIToFP", fixedWidth, floats, plain, nil, "rounds an unsigned integer to a float"),
	cast("fptosi", "FPToSI", floats, fixedWidth, plain, nil, "rounds a float toward zero, to a signed integer"),
	cast("fptoui", "FPToUI", floats, fixedWidth, plain, nil, "rounds a float toward zero, to an unsigned integer"),
	cast("index_cast", "IndexCast", indexable, indexable, plain, crossesIndex, "converts between an index and a signed integer"),
	cast("index_castui", "IndexCastUI", indexable, indexable, plain, crossesIndex, "converts between an index and an unsigned integer"),
	cast("bitcast", "Bitcast", bits, bits, plain, keepsWidth, "reads the same bits as another type"),
	scalingCast("scaling_extf", "ScalingExtF", maybeFast, widens, "widens a float, and multiplies it by a scale"),
	scalingCast("scaling_truncf", "ScalingTruncF", rounded, narrows, "divides a float by a scale, and narrows it"),
}

// quotable lets the keyword of an enum be in quotes, even where it may be absent.
func quotable[T any](c *dialect.Codec[T]) *dialect.Codec[T] {
	wider := *c
	wider.Starts = append(slices.Clone(c.Starts), `"`)
	return &wider
}

// A conversion checks the element types of a cast.
type conversion func(from, to ir.Type) error

func cast(name, goName string, from, to dialect.Constraint, m modifier, check conversion, doc string) *dialect.Op {
	return &dialect.Op{
		Name: "arith." + name, Go: goName, Doc: doc, Traits: pure,
		Parts:  append([]dialect.Part{dialect.Operand("input", from), dialect.Result("result", to)}, m.parts...),
		Syntax: "$input " + m.syntax + " $attributes : $type(input) to $type(result)",
		Verify: check.verify,
	}
}

func scalingCast(name, goName string, m modifier, check conversion, doc string) *dialect.Op {
	op := cast(name, goName, floats, floats, m, check, doc)
	op.Parts = slices.Insert(op.Parts, 1, dialect.Operand("scale", floats))
	op.Syntax = "$input, $scale " + m.syntax + " $attributes : $type(input), $type(scale) to $type(result)"
	return op
}

// verify checks a cast. The conversion may be nil.
func (check conversion) verify(v dialect.View) error {
	from, to := v.Type("input"), v.Type("result")
	if err := cmp.Or(shapes.VerifyElementwise(v), shapes.VerifySameShape(v, "input", "result")); err != nil {
		return err
	}
	a, fromTensor := from.(*ir.TensorType)
	b, toTensor := to.(*ir.TensorType)
	if fromTensor && toTensor && (a.Encoding() != b.Encoding() || !slices.Equal(a.Shape().Sizes(), b.Shape().Sizes())) {
		return errors.New("must keep the sizes and the encoding of a tensor")
	}
	if check == nil {
		return nil
	}
	return check(dialect.ElementOf(from), dialect.ElementOf(to))
}

func widens(from, to ir.Type) error {
	if shapes.Width(to) <= shapes.Width(from) {
		return errors.New("must give a wider type than it takes")
	}
	return nil
}

func narrows(from, to ir.Type) error {
	if shapes.Width(to) >= shapes.Width(from) {
		return errors.New("must give a narrower type than it takes")
	}
	return nil
}

func keepsWidth(from, to ir.Type) error {
	if shapes.Width(to) != shapes.Width(from) {
		return errors.New("must give a type as wide as the one it takes")
	}
	return nil
}

func crossesIndex(from, to ir.Type) error {
	if dialect.IndexType.Accepts(from) == dialect.IndexType.Accepts(to) {
		return errors.New("must either take or give the type index")
	}
	return nil
}

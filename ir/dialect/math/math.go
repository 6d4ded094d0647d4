// Package math is MLIR's dialect of mathematical functions, on numbers and on vectors and tensors of those.
package math

import (
	"cmp"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{
	Name:     "math",
	Uses:     []*dialect.Dialect{arith.Dialect},
	Constant: arith.Dialect.Constant,
	Operations: []*dialect.Op{
		ofFloats("absf", "AbsF", "x", "the magnitude of a float"),
		ofFloats("copysign", "CopySign", "magnitude sign", "one float with the sign of another"),
		ofFloats("ceil", "Ceil", "x", "the least whole number that is not below x"),
		ofFloats("floor", "Floor", "x", "the greatest whole number that is not above x"),
		ofFloats("round", "Round", "x", "the nearest whole number, with ties away from zero"),
		ofFloats("roundeven", "RoundEven", "x", "the nearest whole number, with ties to even"),
		ofFloats("trunc", "Trunc", "x", "the whole part of x"),
		ofFloats("fma", "FMA", "x y addend", "x * y + addend, rounded once"),
		ofFloats("sqrt", "Sqrt", "x", "the square root"),
		ofFloats("rsqrt", "RSqrt", "x", "1 over the square root"),
		ofFloats("cbrt", "Cbrt", "x", "the cube root"),
		ofFloats("powf", "PowF", "base exponent", "a power"),
		ofFloats("exp", "Exp", "x", "e to the power x"),
		ofFloats("exp2", "Exp2", "x", "2 to the power x"),
		ofFloats("expm1", "ExpM1", "x", "e to the power x, less 1"),
		ofFloats("log", "Log", "x", "the natural logarithm"),
		ofFloats("log2", "Log2", "x", "the logarithm to base 2"),
		ofFloats("log10", "Log10", "x", "the logarithm to base 10"),
		ofFloats("log1p", "Log1P", "x", "the natural logarithm of 1 + x"),
		ofFloats("sin", "Sin", "x", "the sine"),
		ofFloats("cos", "Cos", "x", "the cosine"),
		ofFloats("tan", "Tan", "x", "the tangent"),
		ofFloats("asin", "Asin", "x", "the inverse sine"),
		ofFloats("acos", "Acos", "x", "the inverse cosine"),
		ofFloats("atan", "Atan", "x", "the inverse tangent"),
		ofFloats("atan2", "Atan2", "y x", "the angle of a point"),
		ofFloats("sinh", "Sinh", "x", "the hyperbolic sine"),
		ofFloats("cosh", "Cosh", "x", "the hyperbolic cosine"),
		ofFloats("tanh", "Tanh", "x", "the hyperbolic tangent"),
		ofFloats("asinh", "Asinh", "x", "the inverse hyperbolic sine"),
		ofFloats("acosh", "Acosh", "x", "the inverse hyperbolic cosine"),
		ofFloats("atanh", "Atanh", "x", "the inverse hyperbolic tangent"),
		ofFloats("erf", "Erf", "x", "the error function"),
		ofFloats("erfc", "Erfc", "x", "1 less the error function"),
		clamp(),
		ofIntegers("absi", "AbsI", "x", "the magnitude of a signed integer"),
		ofIntegers("ipowi", "IPowI", "base exponent", "a power of signed integers"),
		ofIntegers("ctlz", "CountLeadingZeros", "x", "the number of zeros above the highest one"),
		ofIntegers("cttz", "CountTrailingZeros", "x", "the number of zeros below the lowest one"),
		ofIntegers("ctpop", "CountOnes", "x", "the number of bits that are set"),
		test("isfinite", "IsFinite", "neither infinite nor NaN"),
		test("isinf", "IsInf", "infinite"),
		test("isnan", "IsNaN", "NaN"),
		test("isnormal", "IsNormal", "finite, and neither zero nor subnormal"),
		{
			Name: "math.fpowi", Go: "FPowI", Doc: "gives a float to the power of a signed integer", Traits: pure,
			Parts: []dialect.Part{
				dialect.Operand("base", floats), dialect.Operand("exponent", integers), dialect.Result("result", floats), fastMath,
			},
			Rules:  []dialect.Rule{dialect.Same("base", "result")},
			Syntax: "$base, $exponent {fastmath$fastmath} $attributes : $type(base), $type(exponent)",
			Verify: func(v dialect.View) error {
				return cmp.Or(shapes.VerifySameShape(v, "base", "exponent"), shapes.VerifyElementwise(v))
			},
		},
		{
			Name: "math.sincos", Go: "SinCos", Doc: "gives the sine and the cosine", Traits: pure,
			Parts: []dialect.Part{
				dialect.Operand("x", floats),
				dialect.Result("sin", floats).Called("sin"),
				dialect.Result("cos", floats).Called("cos"),
				fastMath,
			},
			Rules:  []dialect.Rule{dialect.Same("x", "sin", "cos")},
			Syntax: "$x {fastmath$fastmath} $attributes : $type(x)",
		},
	},
}

var (
	floats   = shapes.Float.Elementwise()
	integers = shapes.IntegerOrIndex.Elementwise()
	fastMath = dialect.Defaulted("fastmath", arith.FastMathAttr.Codec, 0).As("FastMath")
	pure     = []ir.Trait{ir.Pure}
)

// function declares an operation whose operands and result are of one type. The names of the operands have blanks
// between them.
func function(name, goName, operands, gives string, c dialect.Constraint, flags string) *dialect.Op {
	names := strings.Fields(operands)
	op := &dialect.Op{
		Name: "math." + name, Go: goName, Doc: "gives " + gives, Traits: pure,
		Parts:  []dialect.Part{dialect.Result("result", c)},
		Rules:  []dialect.Rule{dialect.Same(names[0], "result"), shapes.Alike(names[0], names[1:]...)},
		Syntax: "$" + strings.Join(names, ", $") + flags + " $attributes : $type(result)",
		Verify: shapes.VerifyElementwise,
	}
	for _, name := range names {
		op.Parts = append(op.Parts, dialect.Operand(name, c))
	}
	return op
}

func ofIntegers(name, goName, operands, gives string) *dialect.Op {
	return function(name, goName, operands, gives, integers, "")
}

func ofFloats(name, goName, operands, gives string) *dialect.Op {
	op := function(name, goName, operands, gives, floats, " {fastmath$fastmath}")
	op.Parts = append(op.Parts, fastMath)
	return op
}

func clamp() *dialect.Op {
	op := ofFloats("clampf", "ClampF", "x low high", "the number from low to high that is nearest to x")
	op.Syntax = "$x to [$low, $high] {fastmath$fastmath} $attributes : $type(result)"
	return op
}

func test(name, goName, property string) *dialect.Op {
	return &dialect.Op{
		Name: "math." + name, Go: goName, Doc: "tells whether a float is " + property, Traits: pure,
		Parts:  []dialect.Part{dialect.Operand("x", floats), dialect.Result("result", dialect.BoolType.Elementwise()), fastMath},
		Rules:  []dialect.Rule{shapes.Bools("result", "x")},
		Syntax: "$x $attributes : $type(x)",
	}
}

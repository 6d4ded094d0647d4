// Code generated from the dialect's declarations. DO NOT EDIT.

package math

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	absFDeclaration               *dialect.Op
	copySignDeclaration           *dialect.Op
	ceilDeclaration               *dialect.Op
	floorDeclaration              *dialect.Op
	roundDeclaration              *dialect.Op
	roundEvenDeclaration          *dialect.Op
	truncDeclaration              *dialect.Op
	fmaDeclaration                *dialect.Op
	sqrtDeclaration               *dialect.Op
	rSqrtDeclaration              *dialect.Op
	cbrtDeclaration               *dialect.Op
	powFDeclaration               *dialect.Op
	expDeclaration                *dialect.Op
	exp2Declaration               *dialect.Op
	expM1Declaration              *dialect.Op
	logDeclaration                *dialect.Op
	log2Declaration               *dialect.Op
	log10Declaration              *dialect.Op
	log1PDeclaration              *dialect.Op
	sinDeclaration                *dialect.Op
	cosDeclaration                *dialect.Op
	tanDeclaration                *dialect.Op
	asinDeclaration               *dialect.Op
	acosDeclaration               *dialect.Op
	atanDeclaration               *dialect.Op
	atan2Declaration              *dialect.Op
	sinhDeclaration               *dialect.Op
	coshDeclaration               *dialect.Op
	tanhDeclaration               *dialect.Op
	asinhDeclaration              *dialect.Op
	acoshDeclaration              *dialect.Op
	atanhDeclaration              *dialect.Op
	erfDeclaration                *dialect.Op
	erfcDeclaration               *dialect.Op
	clampFDeclaration             *dialect.Op
	absIDeclaration               *dialect.Op
	iPowIDeclaration              *dialect.Op
	countLeadingZerosDeclaration  *dialect.Op
	countTrailingZerosDeclaration *dialect.Op
	countOnesDeclaration          *dialect.Op
	isFiniteDeclaration           *dialect.Op
	isInfDeclaration              *dialect.Op
	isNaNDeclaration              *dialect.Op
	isNormalDeclaration           *dialect.Op
	fPowIDeclaration              *dialect.Op
	sinCosDeclaration             *dialect.Op
)

func init() {
	absFDeclaration = dialect.Bind[AbsFOp](Dialect, "math.absf")
	copySignDeclaration = dialect.Bind[CopySignOp](Dialect, "math.copysign")
	ceilDeclaration = dialect.Bind[CeilOp](Dialect, "math.ceil")
	floorDeclaration = dialect.Bind[FloorOp](Dialect, "math.floor")
	roundDeclaration = dialect.Bind[RoundOp](Dialect, "math.round")
	roundEvenDeclaration = dialect.Bind[RoundEvenOp](Dialect, "math.roundeven")
	truncDeclaration = dialect.Bind[TruncOp](Dialect, "math.trunc")
	fmaDeclaration = dialect.Bind[FMAOp](Dialect, "math.fma")
	sqrtDeclaration = dialect.Bind[SqrtOp](Dialect, "math.sqrt")
	rSqrtDeclaration = dialect.Bind[RSqrtOp](Dialect, "math.rsqrt")
	cbrtDeclaration = dialect.Bind[CbrtOp](Dialect, "math.cbrt")
	powFDeclaration = dialect.Bind[PowFOp](Dialect, "math.powf")
	expDeclaration = dialect.Bind[ExpOp](Dialect, "math.exp")
	exp2Declaration = dialect.Bind[Exp2Op](Dialect, "math.exp2")
	expM1Declaration = dialect.Bind[ExpM1Op](Dialect, "math.expm1")
	logDeclaration = dialect.Bind[LogOp](Dialect, "math.log")
	log2Declaration = dialect.Bind[Log2Op](Dialect, "math.log2")
	log10Declaration = dialect.Bind[Log10Op](Dialect, "math.log10")
	log1PDeclaration = dialect.Bind[Log1POp](Dialect, "math.log1p")
	sinDeclaration = dialect.Bind[SinOp](Dialect, "math.sin")
	cosDeclaration = dialect.Bind[CosOp](Dialect, "math.cos")
	tanDeclaration = dialect.Bind[TanOp](Dialect, "math.tan")
	asinDeclaration = dialect.Bind[AsinOp](Dialect, "math.asin")
	acosDeclaration = dialect.Bind[AcosOp](Dialect, "math.acos")
	atanDeclaration = dialect.Bind[AtanOp](Dialect, "math.atan")
	atan2Declaration = dialect.Bind[Atan2Op](Dialect, "math.atan2")
	sinhDeclaration = dialect.Bind[SinhOp](Dialect, "math.sinh")
	coshDeclaration = dialect.Bind[CoshOp](Dialect, "math.cosh")
	tanhDeclaration = dialect.Bind[TanhOp](Dialect, "math.tanh")
	asinhDeclaration = dialect.Bind[AsinhOp](Dialect, "math.asinh")
	acoshDeclaration = dialect.Bind[AcoshOp](Dialect, "math.acosh")
	atanhDeclaration = dialect.Bind[AtanhOp](Dialect, "math.atanh")
	erfDeclaration = dialect.Bind[ErfOp](Dialect, "math.erf")
	erfcDeclaration = dialect.Bind[ErfcOp](Dialect, "math.erfc")
	clampFDeclaration = dialect.Bind[ClampFOp](Dialect, "math.clampf")
	absIDeclaration = dialect.Bind[AbsIOp](Dialect, "math.absi")
	iPowIDeclaration = dialect.Bind[IPowIOp](Dialect, "math.ipowi")
	countLeadingZerosDeclaration = dialect.Bind[CountLeadingZerosOp](Dialect, "math.ctlz")
	countTrailingZerosDeclaration = dialect.Bind[CountTrailingZerosOp](Dialect, "math.cttz")
	countOnesDeclaration = dialect.Bind[CountOnesOp](Dialect, "math.ctpop")
	isFiniteDeclaration = dialect.Bind[IsFiniteOp](Dialect, "math.isfinite")
	isInfDeclaration = dialect.Bind[IsInfOp](Dialect, "math.isinf")
	isNaNDeclaration = dialect.Bind[IsNaNOp](Dialect, "math.isnan")
	isNormalDeclaration = dialect.Bind[IsNormalOp](Dialect, "math.isnormal")
	fPowIDeclaration = dialect.Bind[FPowIOp](Dialect, "math.fpowi")
	sinCosDeclaration = dialect.Bind[SinCosOp](Dialect, "math.sincos")
}

// AbsFOp is an operation math.absf.
type AbsFOp struct{ *ir.Operation }

// AbsF makes math.absf, which gives the magnitude of a float. Options: [WithFastMath].
func AbsF(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := absFDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AbsFOp) X() *ir.Value {
	return absFDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AbsFOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](absFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AbsFOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(absFDeclaration.View(op.Operation), "fastmath", value)
}

// CopySignOp is an operation math.copysign.
type CopySignOp struct{ *ir.Operation }

// CopySign makes math.copysign, which gives one float with the sign of another. Options: [WithFastMath].
func CopySign(b *ir.Builder, magnitude *ir.Value, sign *ir.Value, options ...dialect.Option) *ir.Value {
	d := copySignDeclaration.Draft(b)
	d.AddValues("magnitude", magnitude)
	d.AddValues("sign", sign)
	return d.Build(b, options...).Result(0)
}

// Magnitude returns the operand magnitude.
func (op CopySignOp) Magnitude() *ir.Value {
	return copySignDeclaration.View(op.Operation).Value("magnitude")
}

// Sign returns the operand sign.
func (op CopySignOp) Sign() *ir.Value {
	return copySignDeclaration.View(op.Operation).Value("sign")
}

// FastMath returns the attribute fastmath.
func (op CopySignOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](copySignDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op CopySignOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(copySignDeclaration.View(op.Operation), "fastmath", value)
}

// CeilOp is an operation math.ceil.
type CeilOp struct{ *ir.Operation }

// Ceil makes math.ceil, which gives the least whole number that is not below x. Options: [WithFastMath].
func Ceil(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := ceilDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op CeilOp) X() *ir.Value {
	return ceilDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op CeilOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](ceilDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op CeilOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(ceilDeclaration.View(op.Operation), "fastmath", value)
}

// FloorOp is an operation math.floor.
type FloorOp struct{ *ir.Operation }

// Floor makes math.floor, which gives the greatest whole number that is not above x. Options: [WithFastMath].
func Floor(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := floorDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op FloorOp) X() *ir.Value {
	return floorDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op FloorOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](floorDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op FloorOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(floorDeclaration.View(op.Operation), "fastmath", value)
}

// RoundOp is an operation math.round.
type RoundOp struct{ *ir.Operation }

// Round makes math.round, which gives the nearest whole number, with ties away from zero. Options: [WithFastMath].
func Round(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := roundDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op RoundOp) X() *ir.Value {
	return roundDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op RoundOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](roundDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op RoundOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(roundDeclaration.View(op.Operation), "fastmath", value)
}

// RoundEvenOp is an operation math.roundeven.
type RoundEvenOp struct{ *ir.Operation }

// RoundEven makes math.roundeven, which gives the nearest whole number, with ties to even. Options: [WithFastMath].
func RoundEven(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := roundEvenDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op RoundEvenOp) X() *ir.Value {
	return roundEvenDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op RoundEvenOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](roundEvenDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op RoundEvenOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(roundEvenDeclaration.View(op.Operation), "fastmath", value)
}

// TruncOp is an operation math.trunc.
type TruncOp struct{ *ir.Operation }

// Trunc makes math.trunc, which gives the whole part of x. Options: [WithFastMath].
func Trunc(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := truncDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op TruncOp) X() *ir.Value {
	return truncDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op TruncOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](truncDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op TruncOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(truncDeclaration.View(op.Operation), "fastmath", value)
}

// FMAOp is an operation math.fma.
type FMAOp struct{ *ir.Operation }

// FMA makes math.fma, which gives x * y + addend, rounded once. Options: [WithFastMath].
func FMA(b *ir.Builder, x *ir.Value, y *ir.Value, addend *ir.Value, options ...dialect.Option) *ir.Value {
	d := fmaDeclaration.Draft(b)
	d.AddValues("x", x)
	d.AddValues("y", y)
	d.AddValues("addend", addend)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op FMAOp) X() *ir.Value {
	return fmaDeclaration.View(op.Operation).Value("x")
}

// Y returns the operand y.
func (op FMAOp) Y() *ir.Value {
	return fmaDeclaration.View(op.Operation).Value("y")
}

// Addend returns the operand addend.
func (op FMAOp) Addend() *ir.Value {
	return fmaDeclaration.View(op.Operation).Value("addend")
}

// FastMath returns the attribute fastmath.
func (op FMAOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](fmaDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op FMAOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(fmaDeclaration.View(op.Operation), "fastmath", value)
}

// SqrtOp is an operation math.sqrt.
type SqrtOp struct{ *ir.Operation }

// Sqrt makes math.sqrt, which gives the square root. Options: [WithFastMath].
func Sqrt(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := sqrtDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op SqrtOp) X() *ir.Value {
	return sqrtDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op SqrtOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](sqrtDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op SqrtOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(sqrtDeclaration.View(op.Operation), "fastmath", value)
}

// RSqrtOp is an operation math.rsqrt.
type RSqrtOp struct{ *ir.Operation }

// RSqrt makes math.rsqrt, which gives 1 over the square root. Options: [WithFastMath].
func RSqrt(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := rSqrtDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op RSqrtOp) X() *ir.Value {
	return rSqrtDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op RSqrtOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](rSqrtDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op RSqrtOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(rSqrtDeclaration.View(op.Operation), "fastmath", value)
}

// CbrtOp is an operation math.cbrt.
type CbrtOp struct{ *ir.Operation }

// Cbrt makes math.cbrt, which gives the cube root. Options: [WithFastMath].
func Cbrt(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := cbrtDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op CbrtOp) X() *ir.Value {
	return cbrtDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op CbrtOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](cbrtDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op CbrtOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(cbrtDeclaration.View(op.Operation), "fastmath", value)
}

// PowFOp is an operation math.powf.
type PowFOp struct{ *ir.Operation }

// PowF makes math.powf, which gives a power. Options: [WithFastMath].
func PowF(b *ir.Builder, base *ir.Value, exponent *ir.Value, options ...dialect.Option) *ir.Value {
	d := powFDeclaration.Draft(b)
	d.AddValues("base", base)
	d.AddValues("exponent", exponent)
	return d.Build(b, options...).Result(0)
}

// Base returns the operand base.
func (op PowFOp) Base() *ir.Value {
	return powFDeclaration.View(op.Operation).Value("base")
}

// Exponent returns the operand exponent.
func (op PowFOp) Exponent() *ir.Value {
	return powFDeclaration.View(op.Operation).Value("exponent")
}

// FastMath returns the attribute fastmath.
func (op PowFOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](powFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op PowFOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(powFDeclaration.View(op.Operation), "fastmath", value)
}

// ExpOp is an operation math.exp.
type ExpOp struct{ *ir.Operation }

// Exp makes math.exp, which gives e to the power x. Options: [WithFastMath].
func Exp(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := expDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op ExpOp) X() *ir.Value {
	return expDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op ExpOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](expDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ExpOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(expDeclaration.View(op.Operation), "fastmath", value)
}

// Exp2Op is an operation math.exp2.
type Exp2Op struct{ *ir.Operation }

// Exp2 makes math.exp2, which gives 2 to the power x. Options: [WithFastMath].
func Exp2(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := exp2Declaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op Exp2Op) X() *ir.Value {
	return exp2Declaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op Exp2Op) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](exp2Declaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op Exp2Op) SetFastMath(value arith.FastMath) error {
	return dialect.Set(exp2Declaration.View(op.Operation), "fastmath", value)
}

// ExpM1Op is an operation math.expm1.
type ExpM1Op struct{ *ir.Operation }

// ExpM1 makes math.expm1, which gives e to the power x, less 1. Options: [WithFastMath].
func ExpM1(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := expM1Declaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op ExpM1Op) X() *ir.Value {
	return expM1Declaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op ExpM1Op) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](expM1Declaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ExpM1Op) SetFastMath(value arith.FastMath) error {
	return dialect.Set(expM1Declaration.View(op.Operation), "fastmath", value)
}

// LogOp is an operation math.log.
type LogOp struct{ *ir.Operation }

// Log makes math.log, which gives the natural logarithm. Options: [WithFastMath].
func Log(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := logDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op LogOp) X() *ir.Value {
	return logDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op LogOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](logDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op LogOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(logDeclaration.View(op.Operation), "fastmath", value)
}

// Log2Op is an operation math.log2.
type Log2Op struct{ *ir.Operation }

// Log2 makes math.log2, which gives the logarithm to base 2. Options: [WithFastMath].
func Log2(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := log2Declaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op Log2Op) X() *ir.Value {
	return log2Declaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op Log2Op) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](log2Declaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op Log2Op) SetFastMath(value arith.FastMath) error {
	return dialect.Set(log2Declaration.View(op.Operation), "fastmath", value)
}

// Log10Op is an operation math.log10.
type Log10Op struct{ *ir.Operation }

// Log10 makes math.log10, which gives the logarithm to base 10. Options: [WithFastMath].
func Log10(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := log10Declaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op Log10Op) X() *ir.Value {
	return log10Declaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op Log10Op) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](log10Declaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op Log10Op) SetFastMath(value arith.FastMath) error {
	return dialect.Set(log10Declaration.View(op.Operation), "fastmath", value)
}

// Log1POp is an operation math.log1p.
type Log1POp struct{ *ir.Operation }

// Log1P makes math.log1p, which gives the natural logarithm of 1 + x. Options: [WithFastMath].
func Log1P(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := log1PDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op Log1POp) X() *ir.Value {
	return log1PDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op Log1POp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](log1PDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op Log1POp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(log1PDeclaration.View(op.Operation), "fastmath", value)
}

// SinOp is an operation math.sin.
type SinOp struct{ *ir.Operation }

// Sin makes math.sin, which gives the sine. Options: [WithFastMath].
func Sin(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := sinDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op SinOp) X() *ir.Value {
	return sinDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op SinOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](sinDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op SinOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(sinDeclaration.View(op.Operation), "fastmath", value)
}

// CosOp is an operation math.cos.
type CosOp struct{ *ir.Operation }

// Cos makes math.cos, which gives the cosine. Options: [WithFastMath].
func Cos(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := cosDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op CosOp) X() *ir.Value {
	return cosDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op CosOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](cosDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op CosOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(cosDeclaration.View(op.Operation), "fastmath", value)
}

// TanOp is an operation math.tan.
type TanOp struct{ *ir.Operation }

// Tan makes math.tan, which gives the tangent. Options: [WithFastMath].
func Tan(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := tanDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op TanOp) X() *ir.Value {
	return tanDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op TanOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](tanDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op TanOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(tanDeclaration.View(op.Operation), "fastmath", value)
}

// AsinOp is an operation math.asin.
type AsinOp struct{ *ir.Operation }

// Asin makes math.asin, which gives the inverse sine. Options: [WithFastMath].
func Asin(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := asinDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AsinOp) X() *ir.Value {
	return asinDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AsinOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](asinDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AsinOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(asinDeclaration.View(op.Operation), "fastmath", value)
}

// AcosOp is an operation math.acos.
type AcosOp struct{ *ir.Operation }

// Acos makes math.acos, which gives the inverse cosine. Options: [WithFastMath].
func Acos(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := acosDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AcosOp) X() *ir.Value {
	return acosDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AcosOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](acosDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AcosOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(acosDeclaration.View(op.Operation), "fastmath", value)
}

// AtanOp is an operation math.atan.
type AtanOp struct{ *ir.Operation }

// Atan makes math.atan, which gives the inverse tangent. Options: [WithFastMath].
func Atan(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := atanDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AtanOp) X() *ir.Value {
	return atanDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AtanOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](atanDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AtanOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(atanDeclaration.View(op.Operation), "fastmath", value)
}

// Atan2Op is an operation math.atan2.
type Atan2Op struct{ *ir.Operation }

// Atan2 makes math.atan2, which gives the angle of a point. Options: [WithFastMath].
func Atan2(b *ir.Builder, y *ir.Value, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := atan2Declaration.Draft(b)
	d.AddValues("y", y)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// Y returns the operand y.
func (op Atan2Op) Y() *ir.Value {
	return atan2Declaration.View(op.Operation).Value("y")
}

// X returns the operand x.
func (op Atan2Op) X() *ir.Value {
	return atan2Declaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op Atan2Op) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](atan2Declaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op Atan2Op) SetFastMath(value arith.FastMath) error {
	return dialect.Set(atan2Declaration.View(op.Operation), "fastmath", value)
}

// SinhOp is an operation math.sinh.
type SinhOp struct{ *ir.Operation }

// Sinh makes math.sinh, which gives the hyperbolic sine. Options: [WithFastMath].
func Sinh(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := sinhDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op SinhOp) X() *ir.Value {
	return sinhDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op SinhOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](sinhDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op SinhOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(sinhDeclaration.View(op.Operation), "fastmath", value)
}

// CoshOp is an operation math.cosh.
type CoshOp struct{ *ir.Operation }

// Cosh makes math.cosh, which gives the hyperbolic cosine. Options: [WithFastMath].
func Cosh(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := coshDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op CoshOp) X() *ir.Value {
	return coshDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op CoshOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](coshDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op CoshOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(coshDeclaration.View(op.Operation), "fastmath", value)
}

// TanhOp is an operation math.tanh.
type TanhOp struct{ *ir.Operation }

// Tanh makes math.tanh, which gives the hyperbolic tangent. Options: [WithFastMath].
func Tanh(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := tanhDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op TanhOp) X() *ir.Value {
	return tanhDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op TanhOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](tanhDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op TanhOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(tanhDeclaration.View(op.Operation), "fastmath", value)
}

// AsinhOp is an operation math.asinh.
type AsinhOp struct{ *ir.Operation }

// Asinh makes math.asinh, which gives the inverse hyperbolic sine. Options: [WithFastMath].
func Asinh(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := asinhDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AsinhOp) X() *ir.Value {
	return asinhDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AsinhOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](asinhDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AsinhOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(asinhDeclaration.View(op.Operation), "fastmath", value)
}

// AcoshOp is an operation math.acosh.
type AcoshOp struct{ *ir.Operation }

// Acosh makes math.acosh, which gives the inverse hyperbolic cosine. Options: [WithFastMath].
func Acosh(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := acoshDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AcoshOp) X() *ir.Value {
	return acoshDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AcoshOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](acoshDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AcoshOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(acoshDeclaration.View(op.Operation), "fastmath", value)
}

// AtanhOp is an operation math.atanh.
type AtanhOp struct{ *ir.Operation }

// Atanh makes math.atanh, which gives the inverse hyperbolic tangent. Options: [WithFastMath].
func Atanh(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := atanhDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op AtanhOp) X() *ir.Value {
	return atanhDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op AtanhOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](atanhDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AtanhOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(atanhDeclaration.View(op.Operation), "fastmath", value)
}

// ErfOp is an operation math.erf.
type ErfOp struct{ *ir.Operation }

// Erf makes math.erf, which gives the error function. Options: [WithFastMath].
func Erf(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := erfDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op ErfOp) X() *ir.Value {
	return erfDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op ErfOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](erfDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ErfOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(erfDeclaration.View(op.Operation), "fastmath", value)
}

// ErfcOp is an operation math.erfc.
type ErfcOp struct{ *ir.Operation }

// Erfc makes math.erfc, which gives 1 less the error function. Options: [WithFastMath].
func Erfc(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := erfcDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op ErfcOp) X() *ir.Value {
	return erfcDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op ErfcOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](erfcDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ErfcOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(erfcDeclaration.View(op.Operation), "fastmath", value)
}

// ClampFOp is an operation math.clampf.
type ClampFOp struct{ *ir.Operation }

// ClampF makes math.clampf, which gives the number from low to high that is nearest to x. Options: [WithFastMath].
func ClampF(b *ir.Builder, x *ir.Value, low *ir.Value, high *ir.Value, options ...dialect.Option) *ir.Value {
	d := clampFDeclaration.Draft(b)
	d.AddValues("x", x)
	d.AddValues("low", low)
	d.AddValues("high", high)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op ClampFOp) X() *ir.Value {
	return clampFDeclaration.View(op.Operation).Value("x")
}

// Low returns the operand low.
func (op ClampFOp) Low() *ir.Value {
	return clampFDeclaration.View(op.Operation).Value("low")
}

// High returns the operand high.
func (op ClampFOp) High() *ir.Value {
	return clampFDeclaration.View(op.Operation).Value("high")
}

// FastMath returns the attribute fastmath.
func (op ClampFOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](clampFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ClampFOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(clampFDeclaration.View(op.Operation), "fastmath", value)
}

// AbsIOp is an operation math.absi.
type AbsIOp struct{ *ir.Operation }

// AbsI makes math.absi, which gives the magnitude of a signed integer.
func AbsI(b *ir.Builder, x *ir.Value) *ir.Value {
	d := absIDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b).Result(0)
}

// X returns the operand x.
func (op AbsIOp) X() *ir.Value {
	return absIDeclaration.View(op.Operation).Value("x")
}

// IPowIOp is an operation math.ipowi.
type IPowIOp struct{ *ir.Operation }

// IPowI makes math.ipowi, which gives a power of signed integers.
func IPowI(b *ir.Builder, base *ir.Value, exponent *ir.Value) *ir.Value {
	d := iPowIDeclaration.Draft(b)
	d.AddValues("base", base)
	d.AddValues("exponent", exponent)
	return d.Build(b).Result(0)
}

// Base returns the operand base.
func (op IPowIOp) Base() *ir.Value {
	return iPowIDeclaration.View(op.Operation).Value("base")
}

// Exponent returns the operand exponent.
func (op IPowIOp) Exponent() *ir.Value {
	return iPowIDeclaration.View(op.Operation).Value("exponent")
}

// CountLeadingZerosOp is an operation math.ctlz.
type CountLeadingZerosOp struct{ *ir.Operation }

// CountLeadingZeros makes math.ctlz, which gives the number of zeros above the highest one.
func CountLeadingZeros(b *ir.Builder, x *ir.Value) *ir.Value {
	d := countLeadingZerosDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b).Result(0)
}

// X returns the operand x.
func (op CountLeadingZerosOp) X() *ir.Value {
	return countLeadingZerosDeclaration.View(op.Operation).Value("x")
}

// CountTrailingZerosOp is an operation math.cttz.
type CountTrailingZerosOp struct{ *ir.Operation }

// CountTrailingZeros makes math.cttz, which gives the number of zeros below the lowest one.
func CountTrailingZeros(b *ir.Builder, x *ir.Value) *ir.Value {
	d := countTrailingZerosDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b).Result(0)
}

// X returns the operand x.
func (op CountTrailingZerosOp) X() *ir.Value {
	return countTrailingZerosDeclaration.View(op.Operation).Value("x")
}

// CountOnesOp is an operation math.ctpop.
type CountOnesOp struct{ *ir.Operation }

// CountOnes makes math.ctpop, which gives the number of bits that are set.
func CountOnes(b *ir.Builder, x *ir.Value) *ir.Value {
	d := countOnesDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b).Result(0)
}

// X returns the operand x.
func (op CountOnesOp) X() *ir.Value {
	return countOnesDeclaration.View(op.Operation).Value("x")
}

// IsFiniteOp is an operation math.isfinite.
type IsFiniteOp struct{ *ir.Operation }

// IsFinite makes math.isfinite, which tells whether a float is neither infinite nor NaN. Options: [WithFastMath].
func IsFinite(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := isFiniteDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op IsFiniteOp) X() *ir.Value {
	return isFiniteDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op IsFiniteOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](isFiniteDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op IsFiniteOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(isFiniteDeclaration.View(op.Operation), "fastmath", value)
}

// IsInfOp is an operation math.isinf.
type IsInfOp struct{ *ir.Operation }

// IsInf makes math.isinf, which tells whether a float is infinite. Options: [WithFastMath].
func IsInf(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := isInfDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op IsInfOp) X() *ir.Value {
	return isInfDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op IsInfOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](isInfDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op IsInfOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(isInfDeclaration.View(op.Operation), "fastmath", value)
}

// IsNaNOp is an operation math.isnan.
type IsNaNOp struct{ *ir.Operation }

// IsNaN makes math.isnan, which tells whether a float is NaN. Options: [WithFastMath].
func IsNaN(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := isNaNDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op IsNaNOp) X() *ir.Value {
	return isNaNDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op IsNaNOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](isNaNDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op IsNaNOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(isNaNDeclaration.View(op.Operation), "fastmath", value)
}

// IsNormalOp is an operation math.isnormal.
type IsNormalOp struct{ *ir.Operation }

// IsNormal makes math.isnormal, which tells whether a float is finite, and neither zero nor subnormal. Options:
// [WithFastMath].
func IsNormal(b *ir.Builder, x *ir.Value, options ...dialect.Option) *ir.Value {
	d := isNormalDeclaration.Draft(b)
	d.AddValues("x", x)
	return d.Build(b, options...).Result(0)
}

// X returns the operand x.
func (op IsNormalOp) X() *ir.Value {
	return isNormalDeclaration.View(op.Operation).Value("x")
}

// FastMath returns the attribute fastmath.
func (op IsNormalOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](isNormalDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op IsNormalOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(isNormalDeclaration.View(op.Operation), "fastmath", value)
}

// FPowIOp is an operation math.fpowi.
type FPowIOp struct{ *ir.Operation }

// FPowI makes math.fpowi, which gives a float to the power of a signed integer. Options: [WithFastMath].
func FPowI(b *ir.Builder, base *ir.Value, exponent *ir.Value, options ...dialect.Option) *ir.Value {
	d := fPowIDeclaration.Draft(b)
	d.AddValues("base", base)
	d.AddValues("exponent", exponent)
	return d.Build(b, options...).Result(0)
}

// Base returns the operand base.
func (op FPowIOp) Base() *ir.Value {
	return fPowIDeclaration.View(op.Operation).Value("base")
}

// Exponent returns the operand exponent.
func (op FPowIOp) Exponent() *ir.Value {
	return fPowIDeclaration.View(op.Operation).Value("exponent")
}

// FastMath returns the attribute fastmath.
func (op FPowIOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](fPowIDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op FPowIOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(fPowIDeclaration.View(op.Operation), "fastmath", value)
}

// SinCosOp is an operation math.sincos.
type SinCosOp struct{ *ir.Operation }

// SinCos makes math.sincos, which gives the sine and the cosine. Options: [WithFastMath].
func SinCos(b *ir.Builder, x *ir.Value, options ...dialect.Option) SinCosOp {
	d := sinCosDeclaration.Draft(b)
	d.AddValues("x", x)
	return SinCosOp{d.Build(b, options...)}
}

// X returns the operand x.
func (op SinCosOp) X() *ir.Value {
	return sinCosDeclaration.View(op.Operation).Value("x")
}

// Sin returns the result sin.
func (op SinCosOp) Sin() *ir.Value {
	return sinCosDeclaration.View(op.Operation).Value("sin")
}

// Cos returns the result cos.
func (op SinCosOp) Cos() *ir.Value {
	return sinCosDeclaration.View(op.Operation).Value("cos")
}

// FastMath returns the attribute fastmath.
func (op SinCosOp) FastMath() arith.FastMath {
	return dialect.Get[arith.FastMath](sinCosDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op SinCosOp) SetFastMath(value arith.FastMath) error {
	return dialect.Set(sinCosDeclaration.View(op.Operation), "fastmath", value)
}

// WithFastMath gives a new operation the attribute fastmath.
func WithFastMath(value arith.FastMath) dialect.Option {
	return dialect.With("fastmath", value)
}

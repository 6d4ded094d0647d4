// Code generated from the dialect's declarations. DO NOT EDIT.

package toy

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	scaleDeclaration  *dialect.Op
	repeatDeclaration *dialect.Op
	yieldDeclaration  *dialect.Op
)

func init() {
	scaleDeclaration = dialect.Bind[ScaleOp](Dialect, "toy.scale")
	repeatDeclaration = dialect.Bind[RepeatOp](Dialect, "toy.repeat")
	yieldDeclaration = dialect.Bind[YieldOp](Dialect, "toy.yield")
}

// ScaleOp is an operation toy.scale.
type ScaleOp struct{ *ir.Operation }

// Scale makes toy.scale, which multiplies a float by a constant. Options: [WithRounding].
func Scale(b *ir.Builder, input *ir.Value, factor int64, options ...dialect.Option) *ir.Value {
	d := scaleDeclaration.Draft(b)
	d.AddValues("input", input)
	dialect.Put(d, "factor", factor)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op ScaleOp) Input() *ir.Value {
	return scaleDeclaration.View(op.Operation).Value("input")
}

// Factor returns the attribute factor.
func (op ScaleOp) Factor() int64 {
	return dialect.Get[int64](scaleDeclaration.View(op.Operation), "factor")
}

// SetFactor changes the attribute factor.
func (op ScaleOp) SetFactor(value int64) error {
	return dialect.Set(scaleDeclaration.View(op.Operation), "factor", value)
}

// Rounding returns the attribute rounding.
func (op ScaleOp) Rounding() Rounding {
	return dialect.Get[Rounding](scaleDeclaration.View(op.Operation), "rounding")
}

// SetRounding changes the attribute rounding.
func (op ScaleOp) SetRounding(value Rounding) error {
	return dialect.Set(scaleDeclaration.View(op.Operation), "rounding", value)
}

// RepeatOp is an operation toy.repeat.
type RepeatOp struct{ *ir.Operation }

// Repeat makes toy.repeat, which runs its body so many times.
func Repeat(b *ir.Builder, times int64, inits []*ir.Value, body func(carried []*ir.Value)) RepeatOp {
	d := repeatDeclaration.Draft(b)
	dialect.Put(d, "times", times)
	d.AddValues("inits", inits...)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments)
		})
	}
	return RepeatOp{d.Build(b)}
}

// Times returns the attribute times.
func (op RepeatOp) Times() int64 {
	return dialect.Get[int64](repeatDeclaration.View(op.Operation), "times")
}

// SetTimes changes the attribute times.
func (op RepeatOp) SetTimes(value int64) error {
	return dialect.Set(repeatDeclaration.View(op.Operation), "times", value)
}

// Inits returns the operands inits.
func (op RepeatOp) Inits() []*ir.Value {
	return repeatDeclaration.View(op.Operation).Values("inits")
}

// Body returns the region body.
func (op RepeatOp) Body() *ir.Region {
	return repeatDeclaration.View(op.Operation).Regions("body")[0]
}

// Carried returns the arguments carried.
func (op RepeatOp) Carried() []*ir.Value {
	return repeatDeclaration.View(op.Operation).Values("carried")
}

// YieldOp is an operation toy.yield.
type YieldOp struct{ *ir.Operation }

// Yield makes toy.yield, which ends a round.
func Yield(b *ir.Builder, values ...*ir.Value) YieldOp {
	d := yieldDeclaration.Draft(b)
	d.AddValues("values", values...)
	return YieldOp{d.Build(b)}
}

// Values returns the operands values.
func (op YieldOp) Values() []*ir.Value {
	return yieldDeclaration.View(op.Operation).Values("values")
}

// WithRounding gives a new operation the attribute rounding.
func WithRounding(value Rounding) dialect.Option {
	return dialect.With("rounding", value)
}

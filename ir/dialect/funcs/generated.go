// Code generated from the dialect's declarations. DO NOT EDIT.

package funcs

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	funcDeclaration         *dialect.Op
	returnDeclaration       *dialect.Op
	callDeclaration         *dialect.Op
	callIndirectDeclaration *dialect.Op
	constantDeclaration     *dialect.Op
)

func init() {
	funcDeclaration = dialect.Bind[FuncOp](Dialect, "func.func")
	returnDeclaration = dialect.Bind[ReturnOp](Dialect, "func.return")
	callDeclaration = dialect.Bind[CallOp](Dialect, "func.call")
	callIndirectDeclaration = dialect.Bind[CallIndirectOp](Dialect, "func.call_indirect")
	constantDeclaration = dialect.Bind[ConstantOp](Dialect, "func.constant")
}

// FuncOp is an operation func.func.
type FuncOp struct{ *ir.Operation }

// Func makes func.func, which defines a function. With a nil body it only declares one, which must not be public.
// Options: [WithVisibility], [WithInputAttrs], [WithResultAttrs], [WithNoInline].
func Func(b *ir.Builder, symbol string, signature *ir.FunctionType, body func(inputs []*ir.Value), options ...dialect.Option) FuncOp {
	d := funcDeclaration.Draft(b)
	dialect.Put(d, "sym_name", symbol)
	dialect.Put(d, "function_type", signature)
	if body != nil {
		d.AddBody("body", func(arguments []*ir.Value) {
			body(arguments)
		})
	}
	return FuncOp{d.Build(b, options...)}
}

// Symbol returns the attribute sym_name.
func (op FuncOp) Symbol() string {
	return dialect.Get[string](funcDeclaration.View(op.Operation), "sym_name")
}

// SetSymbol changes the attribute sym_name.
func (op FuncOp) SetSymbol(value string) error {
	return dialect.Set(funcDeclaration.View(op.Operation), "sym_name", value)
}

// Signature returns the attribute function_type.
func (op FuncOp) Signature() *ir.FunctionType {
	return dialect.Get[*ir.FunctionType](funcDeclaration.View(op.Operation), "function_type")
}

// SetSignature changes the attribute function_type.
func (op FuncOp) SetSignature(value *ir.FunctionType) error {
	return dialect.Set(funcDeclaration.View(op.Operation), "function_type", value)
}

// Body returns the region body.
func (op FuncOp) Body() *ir.Region {
	return funcDeclaration.View(op.Operation).Regions("body")[0]
}

// Inputs returns the arguments inputs.
func (op FuncOp) Inputs() []*ir.Value {
	return funcDeclaration.View(op.Operation).Values("inputs")
}

// Visibility returns the attribute sym_visibility, and whether it is there.
func (op FuncOp) Visibility() (string, bool) {
	return dialect.Lookup[string](funcDeclaration.View(op.Operation), "sym_visibility")
}

// SetVisibility changes the attribute sym_visibility.
func (op FuncOp) SetVisibility(value string) error {
	return dialect.Set(funcDeclaration.View(op.Operation), "sym_visibility", value)
}

// InputAttrs returns the attribute arg_attrs, and whether it is there.
func (op FuncOp) InputAttrs() ([]*ir.DictionaryAttr, bool) {
	return dialect.Lookup[[]*ir.DictionaryAttr](funcDeclaration.View(op.Operation), "arg_attrs")
}

// SetInputAttrs changes the attribute arg_attrs.
func (op FuncOp) SetInputAttrs(value []*ir.DictionaryAttr) error {
	return dialect.Set(funcDeclaration.View(op.Operation), "arg_attrs", value)
}

// ResultAttrs returns the attribute res_attrs, and whether it is there.
func (op FuncOp) ResultAttrs() ([]*ir.DictionaryAttr, bool) {
	return dialect.Lookup[[]*ir.DictionaryAttr](funcDeclaration.View(op.Operation), "res_attrs")
}

// SetResultAttrs changes the attribute res_attrs.
func (op FuncOp) SetResultAttrs(value []*ir.DictionaryAttr) error {
	return dialect.Set(funcDeclaration.View(op.Operation), "res_attrs", value)
}

// NoInline returns the attribute no_inline.
func (op FuncOp) NoInline() bool {
	return dialect.Get[bool](funcDeclaration.View(op.Operation), "no_inline")
}

// SetNoInline changes the attribute no_inline.
func (op FuncOp) SetNoInline(value bool) error {
	return dialect.Set(funcDeclaration.View(op.Operation), "no_inline", value)
}

// ReturnOp is an operation func.return.
type ReturnOp struct{ *ir.Operation }

// Return makes func.return, which ends a function.
func Return(b *ir.Builder, operands ...*ir.Value) ReturnOp {
	d := returnDeclaration.Draft(b)
	d.AddValues("operands", operands...)
	return ReturnOp{d.Build(b)}
}

// CallOp is an operation func.call.
type CallOp struct{ *ir.Operation }

// Call makes func.call, which calls a function by its name. Options: [WithInputAttrs], [WithResultAttrs],
// [WithNoInline].
func Call(b *ir.Builder, callee string, inputs []*ir.Value, resultTypes []ir.Type, options ...dialect.Option) CallOp {
	d := callDeclaration.Draft(b)
	dialect.Put(d, "callee", callee)
	d.AddValues("inputs", inputs...)
	d.AddTypes("results", resultTypes...)
	return CallOp{d.Build(b, options...)}
}

// Callee returns the attribute callee.
func (op CallOp) Callee() string {
	return dialect.Get[string](callDeclaration.View(op.Operation), "callee")
}

// SetCallee changes the attribute callee.
func (op CallOp) SetCallee(value string) error {
	return dialect.Set(callDeclaration.View(op.Operation), "callee", value)
}

// Inputs returns the operands inputs.
func (op CallOp) Inputs() []*ir.Value {
	return callDeclaration.View(op.Operation).Values("inputs")
}

// InputAttrs returns the attribute arg_attrs, and whether it is there.
func (op CallOp) InputAttrs() ([]*ir.DictionaryAttr, bool) {
	return dialect.Lookup[[]*ir.DictionaryAttr](callDeclaration.View(op.Operation), "arg_attrs")
}

// SetInputAttrs changes the attribute arg_attrs.
func (op CallOp) SetInputAttrs(value []*ir.DictionaryAttr) error {
	return dialect.Set(callDeclaration.View(op.Operation), "arg_attrs", value)
}

// ResultAttrs returns the attribute res_attrs, and whether it is there.
func (op CallOp) ResultAttrs() ([]*ir.DictionaryAttr, bool) {
	return dialect.Lookup[[]*ir.DictionaryAttr](callDeclaration.View(op.Operation), "res_attrs")
}

// SetResultAttrs changes the attribute res_attrs.
func (op CallOp) SetResultAttrs(value []*ir.DictionaryAttr) error {
	return dialect.Set(callDeclaration.View(op.Operation), "res_attrs", value)
}

// NoInline returns the attribute no_inline.
func (op CallOp) NoInline() bool {
	return dialect.Get[bool](callDeclaration.View(op.Operation), "no_inline")
}

// SetNoInline changes the attribute no_inline.
func (op CallOp) SetNoInline(value bool) error {
	return dialect.Set(callDeclaration.View(op.Operation), "no_inline", value)
}

// CallIndirectOp is an operation func.call_indirect.
type CallIndirectOp struct{ *ir.Operation }

// CallIndirect makes func.call_indirect, which calls a function that is a value. Options: [WithInputAttrs],
// [WithResultAttrs].
func CallIndirect(b *ir.Builder, callee *ir.Value, inputs []*ir.Value, options ...dialect.Option) CallIndirectOp {
	d := callIndirectDeclaration.Draft(b)
	d.AddValues("callee", callee)
	d.AddValues("inputs", inputs...)
	return CallIndirectOp{d.Build(b, options...)}
}

// Callee returns the operand callee.
func (op CallIndirectOp) Callee() *ir.Value {
	return callIndirectDeclaration.View(op.Operation).Value("callee")
}

// Inputs returns the operands inputs.
func (op CallIndirectOp) Inputs() []*ir.Value {
	return callIndirectDeclaration.View(op.Operation).Values("inputs")
}

// InputAttrs returns the attribute arg_attrs, and whether it is there.
func (op CallIndirectOp) InputAttrs() ([]*ir.DictionaryAttr, bool) {
	return dialect.Lookup[[]*ir.DictionaryAttr](callIndirectDeclaration.View(op.Operation), "arg_attrs")
}

// SetInputAttrs changes the attribute arg_attrs.
func (op CallIndirectOp) SetInputAttrs(value []*ir.DictionaryAttr) error {
	return dialect.Set(callIndirectDeclaration.View(op.Operation), "arg_attrs", value)
}

// ResultAttrs returns the attribute res_attrs, and whether it is there.
func (op CallIndirectOp) ResultAttrs() ([]*ir.DictionaryAttr, bool) {
	return dialect.Lookup[[]*ir.DictionaryAttr](callIndirectDeclaration.View(op.Operation), "res_attrs")
}

// SetResultAttrs changes the attribute res_attrs.
func (op CallIndirectOp) SetResultAttrs(value []*ir.DictionaryAttr) error {
	return dialect.Set(callIndirectDeclaration.View(op.Operation), "res_attrs", value)
}

// ConstantOp is an operation func.constant.
type ConstantOp struct{ *ir.Operation }

// Constant makes func.constant, which gives a function as a value.
func Constant(b *ir.Builder, function string, resultType ir.Type) *ir.Value {
	d := constantDeclaration.Draft(b)
	dialect.Put(d, "value", function)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Function returns the attribute value.
func (op ConstantOp) Function() string {
	return dialect.Get[string](constantDeclaration.View(op.Operation), "value")
}

// SetFunction changes the attribute value.
func (op ConstantOp) SetFunction(value string) error {
	return dialect.Set(constantDeclaration.View(op.Operation), "value", value)
}

// WithInputAttrs gives a new operation the attribute arg_attrs.
func WithInputAttrs(value []*ir.DictionaryAttr) dialect.Option {
	return dialect.With("arg_attrs", value)
}

// WithNoInline gives a new operation the attribute no_inline.
func WithNoInline(value bool) dialect.Option {
	return dialect.With("no_inline", value)
}

// WithResultAttrs gives a new operation the attribute res_attrs.
func WithResultAttrs(value []*ir.DictionaryAttr) dialect.Option {
	return dialect.With("res_attrs", value)
}

// WithVisibility gives a new operation the attribute sym_visibility.
func WithVisibility(value string) dialect.Option {
	return dialect.With("sym_visibility", value)
}

// Code generated from the dialect's declarations. DO NOT EDIT.

package arith

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// These are set when the package starts, so that the hooks of the declarations may use this file.
var (
	constantDeclaration      *dialect.Op
	selectDeclaration        *dialect.Op
	addIDeclaration          *dialect.Op
	subIDeclaration          *dialect.Op
	mulIDeclaration          *dialect.Op
	divSIDeclaration         *dialect.Op
	divUIDeclaration         *dialect.Op
	ceilDivSIDeclaration     *dialect.Op
	ceilDivUIDeclaration     *dialect.Op
	floorDivSIDeclaration    *dialect.Op
	remSIDeclaration         *dialect.Op
	remUIDeclaration         *dialect.Op
	andIDeclaration          *dialect.Op
	orIDeclaration           *dialect.Op
	xOrIDeclaration          *dialect.Op
	shLIDeclaration          *dialect.Op
	shRSIDeclaration         *dialect.Op
	shRUIDeclaration         *dialect.Op
	maxSIDeclaration         *dialect.Op
	maxUIDeclaration         *dialect.Op
	minSIDeclaration         *dialect.Op
	minUIDeclaration         *dialect.Op
	cmpIDeclaration          *dialect.Op
	mulSIExtendedDeclaration *dialect.Op
	mulUIExtendedDeclaration *dialect.Op
	addUIExtendedDeclaration *dialect.Op
	addFDeclaration          *dialect.Op
	subFDeclaration          *dialect.Op
	mulFDeclaration          *dialect.Op
	divFDeclaration          *dialect.Op
	remFDeclaration          *dialect.Op
	maximumFDeclaration      *dialect.Op
	minimumFDeclaration      *dialect.Op
	maxNumFDeclaration       *dialect.Op
	minNumFDeclaration       *dialect.Op
	cmpFDeclaration          *dialect.Op
	negFDeclaration          *dialect.Op
	extSIDeclaration         *dialect.Op
	extUIDeclaration         *dialect.Op
	truncIDeclaration        *dialect.Op
	extFDeclaration          *dialect.Op
	truncFDeclaration        *dialect.Op
	sIToFPDeclaration        *dialect.Op
	uIToFPDeclaration        *dialect.Op
	fPToSIDeclaration        *dialect.Op
	fPToUIDeclaration        *dialect.Op
	indexCastDeclaration     *dialect.Op
	indexCastUIDeclaration   *dialect.Op
	bitcastDeclaration       *dialect.Op
	scalingExtFDeclaration   *dialect.Op
	scalingTruncFDeclaration *dialect.Op
)

func init() {
	constantDeclaration = dialect.Bind[ConstantOp](Dialect, "arith.constant")
	selectDeclaration = dialect.Bind[SelectOp](Dialect, "arith.select")
	addIDeclaration = dialect.Bind[AddIOp](Dialect, "arith.addi")
	subIDeclaration = dialect.Bind[SubIOp](Dialect, "arith.subi")
	mulIDeclaration = dialect.Bind[MulIOp](Dialect, "arith.muli")
	divSIDeclaration = dialect.Bind[DivSIOp](Dialect, "arith.divsi")
	divUIDeclaration = dialect.Bind[DivUIOp](Dialect, "arith.divui")
	ceilDivSIDeclaration = dialect.Bind[CeilDivSIOp](Dialect, "arith.ceildivsi")
	ceilDivUIDeclaration = dialect.Bind[CeilDivUIOp](Dialect, "arith.ceildivui")
	floorDivSIDeclaration = dialect.Bind[FloorDivSIOp](Dialect, "arith.floordivsi")
	remSIDeclaration = dialect.Bind[RemSIOp](Dialect, "arith.remsi")
	remUIDeclaration = dialect.Bind[RemUIOp](Dialect, "arith.remui")
	andIDeclaration = dialect.Bind[AndIOp](Dialect, "arith.andi")
	orIDeclaration = dialect.Bind[OrIOp](Dialect, "arith.ori")
	xOrIDeclaration = dialect.Bind[XOrIOp](Dialect, "arith.xori")
	shLIDeclaration = dialect.Bind[ShLIOp](Dialect, "arith.shli")
	shRSIDeclaration = dialect.Bind[ShRSIOp](Dialect, "arith.shrsi")
	shRUIDeclaration = dialect.Bind[ShRUIOp](Dialect, "arith.shrui")
	maxSIDeclaration = dialect.Bind[MaxSIOp](Dialect, "arith.maxsi")
	maxUIDeclaration = dialect.Bind[MaxUIOp](Dialect, "arith.maxui")
	minSIDeclaration = dialect.Bind[MinSIOp](Dialect, "arith.minsi")
	minUIDeclaration = dialect.Bind[MinUIOp](Dialect, "arith.minui")
	cmpIDeclaration = dialect.Bind[CmpIOp](Dialect, "arith.cmpi")
	mulSIExtendedDeclaration = dialect.Bind[MulSIExtendedOp](Dialect, "arith.mulsi_extended")
	mulUIExtendedDeclaration = dialect.Bind[MulUIExtendedOp](Dialect, "arith.mului_extended")
	addUIExtendedDeclaration = dialect.Bind[AddUIExtendedOp](Dialect, "arith.addui_extended")
	addFDeclaration = dialect.Bind[AddFOp](Dialect, "arith.addf")
	subFDeclaration = dialect.Bind[SubFOp](Dialect, "arith.subf")
	mulFDeclaration = dialect.Bind[MulFOp](Dialect, "arith.mulf")
	divFDeclaration = dialect.Bind[DivFOp](Dialect, "arith.divf")
	remFDeclaration = dialect.Bind[RemFOp](Dialect, "arith.remf")
	maximumFDeclaration = dialect.Bind[MaximumFOp](Dialect, "arith.maximumf")
	minimumFDeclaration = dialect.Bind[MinimumFOp](Dialect, "arith.minimumf")
	maxNumFDeclaration = dialect.Bind[MaxNumFOp](Dialect, "arith.maxnumf")
	minNumFDeclaration = dialect.Bind[MinNumFOp](Dialect, "arith.minnumf")
	cmpFDeclaration = dialect.Bind[CmpFOp](Dialect, "arith.cmpf")
	negFDeclaration = dialect.Bind[NegFOp](Dialect, "arith.negf")
	extSIDeclaration = dialect.Bind[ExtSIOp](Dialect, "arith.extsi")
	extUIDeclaration = dialect.Bind[ExtUIOp](Dialect, "arith.extui")
	truncIDeclaration = dialect.Bind[TruncIOp](Dialect, "arith.trunci")
	extFDeclaration = dialect.Bind[ExtFOp](Dialect, "arith.extf")
	truncFDeclaration = dialect.Bind[TruncFOp](Dialect, "arith.truncf")
	sIToFPDeclaration = dialect.Bind[SIToFPOp](Dialect, "arith.sitofp")
	uIToFPDeclaration = dialect.Bind[UIToFPOp](Dialect, "arith.uitofp")
	fPToSIDeclaration = dialect.Bind[FPToSIOp](Dialect, "arith.fptosi")
	fPToUIDeclaration = dialect.Bind[FPToUIOp](Dialect, "arith.fptoui")
	indexCastDeclaration = dialect.Bind[IndexCastOp](Dialect, "arith.index_cast")
	indexCastUIDeclaration = dialect.Bind[IndexCastUIOp](Dialect, "arith.index_castui")
	bitcastDeclaration = dialect.Bind[BitcastOp](Dialect, "arith.bitcast")
	scalingExtFDeclaration = dialect.Bind[ScalingExtFOp](Dialect, "arith.scaling_extf")
	scalingTruncFDeclaration = dialect.Bind[ScalingTruncFOp](Dialect, "arith.scaling_truncf")
}

// ConstantOp is an operation arith.constant.
type ConstantOp struct{ *ir.Operation }

// Constant makes arith.constant, which gives a number, or a vector or a tensor of numbers.
func Constant(b *ir.Builder, value ir.Attribute) *ir.Value {
	d := constantDeclaration.Draft(b)
	dialect.Put(d, "value", value)
	return d.Build(b).Result(0)
}

// Value returns the attribute value.
func (op ConstantOp) Value() ir.Attribute {
	return dialect.Get[ir.Attribute](constantDeclaration.View(op.Operation), "value")
}

// SetValue changes the attribute value.
func (op ConstantOp) SetValue(value ir.Attribute) error {
	return dialect.Set(constantDeclaration.View(op.Operation), "value", value)
}

// SelectOp is an operation arith.select.
type SelectOp struct{ *ir.Operation }

// Select makes arith.select, which gives one of two values, or chooses each element by itself.
func Select(b *ir.Builder, condition *ir.Value, ifTrue *ir.Value, ifFalse *ir.Value) *ir.Value {
	d := selectDeclaration.Draft(b)
	d.AddValues("condition", condition)
	d.AddValues("ifTrue", ifTrue)
	d.AddValues("ifFalse", ifFalse)
	return d.Build(b).Result(0)
}

// Condition returns the operand condition.
func (op SelectOp) Condition() *ir.Value {
	return selectDeclaration.View(op.Operation).Value("condition")
}

// IfTrue returns the operand ifTrue.
func (op SelectOp) IfTrue() *ir.Value {
	return selectDeclaration.View(op.Operation).Value("ifTrue")
}

// IfFalse returns the operand ifFalse.
func (op SelectOp) IfFalse() *ir.Value {
	return selectDeclaration.View(op.Operation).Value("ifFalse")
}

// AddIOp is an operation arith.addi.
type AddIOp struct{ *ir.Operation }

// AddI makes arith.addi, which adds integers. Options: [WithOverflow].
func AddI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := addIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op AddIOp) LHS() *ir.Value {
	return addIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op AddIOp) RHS() *ir.Value {
	return addIDeclaration.View(op.Operation).Value("rhs")
}

// Overflow returns the attribute overflowFlags.
func (op AddIOp) Overflow() Overflow {
	return dialect.Get[Overflow](addIDeclaration.View(op.Operation), "overflowFlags")
}

// SetOverflow changes the attribute overflowFlags.
func (op AddIOp) SetOverflow(value Overflow) error {
	return dialect.Set(addIDeclaration.View(op.Operation), "overflowFlags", value)
}

// SubIOp is an operation arith.subi.
type SubIOp struct{ *ir.Operation }

// SubI makes arith.subi, which subtracts integers. Options: [WithOverflow].
func SubI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := subIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op SubIOp) LHS() *ir.Value {
	return subIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op SubIOp) RHS() *ir.Value {
	return subIDeclaration.View(op.Operation).Value("rhs")
}

// Overflow returns the attribute overflowFlags.
func (op SubIOp) Overflow() Overflow {
	return dialect.Get[Overflow](subIDeclaration.View(op.Operation), "overflowFlags")
}

// SetOverflow changes the attribute overflowFlags.
func (op SubIOp) SetOverflow(value Overflow) error {
	return dialect.Set(subIDeclaration.View(op.Operation), "overflowFlags", value)
}

// MulIOp is an operation arith.muli.
type MulIOp struct{ *ir.Operation }

// MulI makes arith.muli, which multiplies integers. Options: [WithOverflow].
func MulI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := mulIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op MulIOp) LHS() *ir.Value {
	return mulIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MulIOp) RHS() *ir.Value {
	return mulIDeclaration.View(op.Operation).Value("rhs")
}

// Overflow returns the attribute overflowFlags.
func (op MulIOp) Overflow() Overflow {
	return dialect.Get[Overflow](mulIDeclaration.View(op.Operation), "overflowFlags")
}

// SetOverflow changes the attribute overflowFlags.
func (op MulIOp) SetOverflow(value Overflow) error {
	return dialect.Set(mulIDeclaration.View(op.Operation), "overflowFlags", value)
}

// DivSIOp is an operation arith.divsi.
type DivSIOp struct{ *ir.Operation }

// DivSI makes arith.divsi, which divides signed integers, and rounds toward zero. Options: [WithExact].
func DivSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := divSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op DivSIOp) LHS() *ir.Value {
	return divSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op DivSIOp) RHS() *ir.Value {
	return divSIDeclaration.View(op.Operation).Value("rhs")
}

// Exact returns the attribute isExact.
func (op DivSIOp) Exact() bool {
	return dialect.Get[bool](divSIDeclaration.View(op.Operation), "isExact")
}

// SetExact changes the attribute isExact.
func (op DivSIOp) SetExact(value bool) error {
	return dialect.Set(divSIDeclaration.View(op.Operation), "isExact", value)
}

// DivUIOp is an operation arith.divui.
type DivUIOp struct{ *ir.Operation }

// DivUI makes arith.divui, which divides unsigned integers, and rounds down. Options: [WithExact].
func DivUI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := divUIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op DivUIOp) LHS() *ir.Value {
	return divUIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op DivUIOp) RHS() *ir.Value {
	return divUIDeclaration.View(op.Operation).Value("rhs")
}

// Exact returns the attribute isExact.
func (op DivUIOp) Exact() bool {
	return dialect.Get[bool](divUIDeclaration.View(op.Operation), "isExact")
}

// SetExact changes the attribute isExact.
func (op DivUIOp) SetExact(value bool) error {
	return dialect.Set(divUIDeclaration.View(op.Operation), "isExact", value)
}

// CeilDivSIOp is an operation arith.ceildivsi.
type CeilDivSIOp struct{ *ir.Operation }

// CeilDivSI makes arith.ceildivsi, which divides signed integers, and rounds up.
func CeilDivSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := ceilDivSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op CeilDivSIOp) LHS() *ir.Value {
	return ceilDivSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op CeilDivSIOp) RHS() *ir.Value {
	return ceilDivSIDeclaration.View(op.Operation).Value("rhs")
}

// CeilDivUIOp is an operation arith.ceildivui.
type CeilDivUIOp struct{ *ir.Operation }

// CeilDivUI makes arith.ceildivui, which divides unsigned integers, and rounds up.
func CeilDivUI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := ceilDivUIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op CeilDivUIOp) LHS() *ir.Value {
	return ceilDivUIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op CeilDivUIOp) RHS() *ir.Value {
	return ceilDivUIDeclaration.View(op.Operation).Value("rhs")
}

// FloorDivSIOp is an operation arith.floordivsi.
type FloorDivSIOp struct{ *ir.Operation }

// FloorDivSI makes arith.floordivsi, which divides signed integers, and rounds down.
func FloorDivSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := floorDivSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op FloorDivSIOp) LHS() *ir.Value {
	return floorDivSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op FloorDivSIOp) RHS() *ir.Value {
	return floorDivSIDeclaration.View(op.Operation).Value("rhs")
}

// RemSIOp is an operation arith.remsi.
type RemSIOp struct{ *ir.Operation }

// RemSI makes arith.remsi, which gives what is left of a signed division toward zero.
func RemSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := remSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op RemSIOp) LHS() *ir.Value {
	return remSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op RemSIOp) RHS() *ir.Value {
	return remSIDeclaration.View(op.Operation).Value("rhs")
}

// RemUIOp is an operation arith.remui.
type RemUIOp struct{ *ir.Operation }

// RemUI makes arith.remui, which gives what is left of an unsigned division.
func RemUI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := remUIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op RemUIOp) LHS() *ir.Value {
	return remUIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op RemUIOp) RHS() *ir.Value {
	return remUIDeclaration.View(op.Operation).Value("rhs")
}

// AndIOp is an operation arith.andi.
type AndIOp struct{ *ir.Operation }

// AndI makes arith.andi, which keeps the bits that both have.
func AndI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := andIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op AndIOp) LHS() *ir.Value {
	return andIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op AndIOp) RHS() *ir.Value {
	return andIDeclaration.View(op.Operation).Value("rhs")
}

// OrIOp is an operation arith.ori.
type OrIOp struct{ *ir.Operation }

// OrI makes arith.ori, which keeps the bits that either has.
func OrI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := orIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op OrIOp) LHS() *ir.Value {
	return orIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op OrIOp) RHS() *ir.Value {
	return orIDeclaration.View(op.Operation).Value("rhs")
}

// XOrIOp is an operation arith.xori.
type XOrIOp struct{ *ir.Operation }

// XOrI makes arith.xori, which keeps the bits that just one has.
func XOrI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := xOrIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op XOrIOp) LHS() *ir.Value {
	return xOrIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op XOrIOp) RHS() *ir.Value {
	return xOrIDeclaration.View(op.Operation).Value("rhs")
}

// ShLIOp is an operation arith.shli.
type ShLIOp struct{ *ir.Operation }

// ShLI makes arith.shli, which shifts left. Options: [WithOverflow].
func ShLI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := shLIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op ShLIOp) LHS() *ir.Value {
	return shLIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op ShLIOp) RHS() *ir.Value {
	return shLIDeclaration.View(op.Operation).Value("rhs")
}

// Overflow returns the attribute overflowFlags.
func (op ShLIOp) Overflow() Overflow {
	return dialect.Get[Overflow](shLIDeclaration.View(op.Operation), "overflowFlags")
}

// SetOverflow changes the attribute overflowFlags.
func (op ShLIOp) SetOverflow(value Overflow) error {
	return dialect.Set(shLIDeclaration.View(op.Operation), "overflowFlags", value)
}

// ShRSIOp is an operation arith.shrsi.
type ShRSIOp struct{ *ir.Operation }

// ShRSI makes arith.shrsi, which shifts right, and fills with the sign. Options: [WithExact].
func ShRSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := shRSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op ShRSIOp) LHS() *ir.Value {
	return shRSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op ShRSIOp) RHS() *ir.Value {
	return shRSIDeclaration.View(op.Operation).Value("rhs")
}

// Exact returns the attribute isExact.
func (op ShRSIOp) Exact() bool {
	return dialect.Get[bool](shRSIDeclaration.View(op.Operation), "isExact")
}

// SetExact changes the attribute isExact.
func (op ShRSIOp) SetExact(value bool) error {
	return dialect.Set(shRSIDeclaration.View(op.Operation), "isExact", value)
}

// ShRUIOp is an operation arith.shrui.
type ShRUIOp struct{ *ir.Operation }

// ShRUI makes arith.shrui, which shifts right, and fills with zeros. Options: [WithExact].
func ShRUI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := shRUIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op ShRUIOp) LHS() *ir.Value {
	return shRUIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op ShRUIOp) RHS() *ir.Value {
	return shRUIDeclaration.View(op.Operation).Value("rhs")
}

// Exact returns the attribute isExact.
func (op ShRUIOp) Exact() bool {
	return dialect.Get[bool](shRUIDeclaration.View(op.Operation), "isExact")
}

// SetExact changes the attribute isExact.
func (op ShRUIOp) SetExact(value bool) error {
	return dialect.Set(shRUIDeclaration.View(op.Operation), "isExact", value)
}

// MaxSIOp is an operation arith.maxsi.
type MaxSIOp struct{ *ir.Operation }

// MaxSI makes arith.maxsi, which gives the greater signed integer.
func MaxSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := maxSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op MaxSIOp) LHS() *ir.Value {
	return maxSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MaxSIOp) RHS() *ir.Value {
	return maxSIDeclaration.View(op.Operation).Value("rhs")
}

// MaxUIOp is an operation arith.maxui.
type MaxUIOp struct{ *ir.Operation }

// MaxUI makes arith.maxui, which gives the greater unsigned integer.
func MaxUI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := maxUIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op MaxUIOp) LHS() *ir.Value {
	return maxUIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MaxUIOp) RHS() *ir.Value {
	return maxUIDeclaration.View(op.Operation).Value("rhs")
}

// MinSIOp is an operation arith.minsi.
type MinSIOp struct{ *ir.Operation }

// MinSI makes arith.minsi, which gives the lesser signed integer.
func MinSI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := minSIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op MinSIOp) LHS() *ir.Value {
	return minSIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MinSIOp) RHS() *ir.Value {
	return minSIDeclaration.View(op.Operation).Value("rhs")
}

// MinUIOp is an operation arith.minui.
type MinUIOp struct{ *ir.Operation }

// MinUI makes arith.minui, which gives the lesser unsigned integer.
func MinUI(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := minUIDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// LHS returns the operand lhs.
func (op MinUIOp) LHS() *ir.Value {
	return minUIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MinUIOp) RHS() *ir.Value {
	return minUIDeclaration.View(op.Operation).Value("rhs")
}

// CmpIOp is an operation arith.cmpi.
type CmpIOp struct{ *ir.Operation }

// CmpI makes arith.cmpi, which compares integers.
func CmpI(b *ir.Builder, predicate IntPredicate, lhs *ir.Value, rhs *ir.Value) *ir.Value {
	d := cmpIDeclaration.Draft(b)
	dialect.Put(d, "predicate", predicate)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b).Result(0)
}

// Predicate returns the attribute predicate.
func (op CmpIOp) Predicate() IntPredicate {
	return dialect.Get[IntPredicate](cmpIDeclaration.View(op.Operation), "predicate")
}

// SetPredicate changes the attribute predicate.
func (op CmpIOp) SetPredicate(value IntPredicate) error {
	return dialect.Set(cmpIDeclaration.View(op.Operation), "predicate", value)
}

// LHS returns the operand lhs.
func (op CmpIOp) LHS() *ir.Value {
	return cmpIDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op CmpIOp) RHS() *ir.Value {
	return cmpIDeclaration.View(op.Operation).Value("rhs")
}

// MulSIExtendedOp is an operation arith.mulsi_extended.
type MulSIExtendedOp struct{ *ir.Operation }

// MulSIExtended makes arith.mulsi_extended, which gives both halves of a signed product.
func MulSIExtended(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) MulSIExtendedOp {
	d := mulSIExtendedDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return MulSIExtendedOp{d.Build(b)}
}

// LHS returns the operand lhs.
func (op MulSIExtendedOp) LHS() *ir.Value {
	return mulSIExtendedDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MulSIExtendedOp) RHS() *ir.Value {
	return mulSIExtendedDeclaration.View(op.Operation).Value("rhs")
}

// Low returns the result low.
func (op MulSIExtendedOp) Low() *ir.Value {
	return mulSIExtendedDeclaration.View(op.Operation).Value("low")
}

// High returns the result high.
func (op MulSIExtendedOp) High() *ir.Value {
	return mulSIExtendedDeclaration.View(op.Operation).Value("high")
}

// MulUIExtendedOp is an operation arith.mului_extended.
type MulUIExtendedOp struct{ *ir.Operation }

// MulUIExtended makes arith.mului_extended, which gives both halves of an unsigned product.
func MulUIExtended(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) MulUIExtendedOp {
	d := mulUIExtendedDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return MulUIExtendedOp{d.Build(b)}
}

// LHS returns the operand lhs.
func (op MulUIExtendedOp) LHS() *ir.Value {
	return mulUIExtendedDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MulUIExtendedOp) RHS() *ir.Value {
	return mulUIExtendedDeclaration.View(op.Operation).Value("rhs")
}

// Low returns the result low.
func (op MulUIExtendedOp) Low() *ir.Value {
	return mulUIExtendedDeclaration.View(op.Operation).Value("low")
}

// High returns the result high.
func (op MulUIExtendedOp) High() *ir.Value {
	return mulUIExtendedDeclaration.View(op.Operation).Value("high")
}

// AddUIExtendedOp is an operation arith.addui_extended.
type AddUIExtendedOp struct{ *ir.Operation }

// AddUIExtended makes arith.addui_extended, which gives an unsigned sum and its carry.
func AddUIExtended(b *ir.Builder, lhs *ir.Value, rhs *ir.Value) AddUIExtendedOp {
	d := addUIExtendedDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return AddUIExtendedOp{d.Build(b)}
}

// LHS returns the operand lhs.
func (op AddUIExtendedOp) LHS() *ir.Value {
	return addUIExtendedDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op AddUIExtendedOp) RHS() *ir.Value {
	return addUIExtendedDeclaration.View(op.Operation).Value("rhs")
}

// Sum returns the result sum.
func (op AddUIExtendedOp) Sum() *ir.Value {
	return addUIExtendedDeclaration.View(op.Operation).Value("sum")
}

// Carry returns the result carry.
func (op AddUIExtendedOp) Carry() *ir.Value {
	return addUIExtendedDeclaration.View(op.Operation).Value("carry")
}

// AddFOp is an operation arith.addf.
type AddFOp struct{ *ir.Operation }

// AddF makes arith.addf, which adds floats. Options: [WithFastMath].
func AddF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := addFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op AddFOp) LHS() *ir.Value {
	return addFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op AddFOp) RHS() *ir.Value {
	return addFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op AddFOp) FastMath() FastMath {
	return dialect.Get[FastMath](addFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op AddFOp) SetFastMath(value FastMath) error {
	return dialect.Set(addFDeclaration.View(op.Operation), "fastmath", value)
}

// SubFOp is an operation arith.subf.
type SubFOp struct{ *ir.Operation }

// SubF makes arith.subf, which subtracts floats. Options: [WithFastMath].
func SubF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := subFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op SubFOp) LHS() *ir.Value {
	return subFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op SubFOp) RHS() *ir.Value {
	return subFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op SubFOp) FastMath() FastMath {
	return dialect.Get[FastMath](subFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op SubFOp) SetFastMath(value FastMath) error {
	return dialect.Set(subFDeclaration.View(op.Operation), "fastmath", value)
}

// MulFOp is an operation arith.mulf.
type MulFOp struct{ *ir.Operation }

// MulF makes arith.mulf, which multiplies floats. Options: [WithFastMath].
func MulF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := mulFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op MulFOp) LHS() *ir.Value {
	return mulFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MulFOp) RHS() *ir.Value {
	return mulFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op MulFOp) FastMath() FastMath {
	return dialect.Get[FastMath](mulFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op MulFOp) SetFastMath(value FastMath) error {
	return dialect.Set(mulFDeclaration.View(op.Operation), "fastmath", value)
}

// DivFOp is an operation arith.divf.
type DivFOp struct{ *ir.Operation }

// DivF makes arith.divf, which divides floats. Options: [WithFastMath].
func DivF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := divFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op DivFOp) LHS() *ir.Value {
	return divFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op DivFOp) RHS() *ir.Value {
	return divFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op DivFOp) FastMath() FastMath {
	return dialect.Get[FastMath](divFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op DivFOp) SetFastMath(value FastMath) error {
	return dialect.Set(divFDeclaration.View(op.Operation), "fastmath", value)
}

// RemFOp is an operation arith.remf.
type RemFOp struct{ *ir.Operation }

// RemF makes arith.remf, which gives what is left of a division toward zero. Options: [WithFastMath].
func RemF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := remFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op RemFOp) LHS() *ir.Value {
	return remFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op RemFOp) RHS() *ir.Value {
	return remFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op RemFOp) FastMath() FastMath {
	return dialect.Get[FastMath](remFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op RemFOp) SetFastMath(value FastMath) error {
	return dialect.Set(remFDeclaration.View(op.Operation), "fastmath", value)
}

// MaximumFOp is an operation arith.maximumf.
type MaximumFOp struct{ *ir.Operation }

// MaximumF makes arith.maximumf, which gives the greater float, or NaN if either is. Options: [WithFastMath].
func MaximumF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := maximumFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op MaximumFOp) LHS() *ir.Value {
	return maximumFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MaximumFOp) RHS() *ir.Value {
	return maximumFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op MaximumFOp) FastMath() FastMath {
	return dialect.Get[FastMath](maximumFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op MaximumFOp) SetFastMath(value FastMath) error {
	return dialect.Set(maximumFDeclaration.View(op.Operation), "fastmath", value)
}

// MinimumFOp is an operation arith.minimumf.
type MinimumFOp struct{ *ir.Operation }

// MinimumF makes arith.minimumf, which gives the lesser float, or NaN if either is. Options: [WithFastMath].
func MinimumF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := minimumFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op MinimumFOp) LHS() *ir.Value {
	return minimumFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MinimumFOp) RHS() *ir.Value {
	return minimumFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op MinimumFOp) FastMath() FastMath {
	return dialect.Get[FastMath](minimumFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op MinimumFOp) SetFastMath(value FastMath) error {
	return dialect.Set(minimumFDeclaration.View(op.Operation), "fastmath", value)
}

// MaxNumFOp is an operation arith.maxnumf.
type MaxNumFOp struct{ *ir.Operation }

// MaxNumF makes arith.maxnumf, which gives the greater float that is not NaN. Options: [WithFastMath].
func MaxNumF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := maxNumFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op MaxNumFOp) LHS() *ir.Value {
	return maxNumFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MaxNumFOp) RHS() *ir.Value {
	return maxNumFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op MaxNumFOp) FastMath() FastMath {
	return dialect.Get[FastMath](maxNumFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op MaxNumFOp) SetFastMath(value FastMath) error {
	return dialect.Set(maxNumFDeclaration.View(op.Operation), "fastmath", value)
}

// MinNumFOp is an operation arith.minnumf.
type MinNumFOp struct{ *ir.Operation }

// MinNumF makes arith.minnumf, which gives the lesser float that is not NaN. Options: [WithFastMath].
func MinNumF(b *ir.Builder, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := minNumFDeclaration.Draft(b)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// LHS returns the operand lhs.
func (op MinNumFOp) LHS() *ir.Value {
	return minNumFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op MinNumFOp) RHS() *ir.Value {
	return minNumFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op MinNumFOp) FastMath() FastMath {
	return dialect.Get[FastMath](minNumFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op MinNumFOp) SetFastMath(value FastMath) error {
	return dialect.Set(minNumFDeclaration.View(op.Operation), "fastmath", value)
}

// CmpFOp is an operation arith.cmpf.
type CmpFOp struct{ *ir.Operation }

// CmpF makes arith.cmpf, which compares floats. Options: [WithFastMath].
func CmpF(b *ir.Builder, predicate FloatPredicate, lhs *ir.Value, rhs *ir.Value, options ...dialect.Option) *ir.Value {
	d := cmpFDeclaration.Draft(b)
	dialect.Put(d, "predicate", predicate)
	d.AddValues("lhs", lhs)
	d.AddValues("rhs", rhs)
	return d.Build(b, options...).Result(0)
}

// Predicate returns the attribute predicate.
func (op CmpFOp) Predicate() FloatPredicate {
	return dialect.Get[FloatPredicate](cmpFDeclaration.View(op.Operation), "predicate")
}

// SetPredicate changes the attribute predicate.
func (op CmpFOp) SetPredicate(value FloatPredicate) error {
	return dialect.Set(cmpFDeclaration.View(op.Operation), "predicate", value)
}

// LHS returns the operand lhs.
func (op CmpFOp) LHS() *ir.Value {
	return cmpFDeclaration.View(op.Operation).Value("lhs")
}

// RHS returns the operand rhs.
func (op CmpFOp) RHS() *ir.Value {
	return cmpFDeclaration.View(op.Operation).Value("rhs")
}

// FastMath returns the attribute fastmath.
func (op CmpFOp) FastMath() FastMath {
	return dialect.Get[FastMath](cmpFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op CmpFOp) SetFastMath(value FastMath) error {
	return dialect.Set(cmpFDeclaration.View(op.Operation), "fastmath", value)
}

// NegFOp is an operation arith.negf.
type NegFOp struct{ *ir.Operation }

// NegF makes arith.negf, which changes the sign of a float. Options: [WithFastMath].
func NegF(b *ir.Builder, input *ir.Value, options ...dialect.Option) *ir.Value {
	d := negFDeclaration.Draft(b)
	d.AddValues("input", input)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op NegFOp) Input() *ir.Value {
	return negFDeclaration.View(op.Operation).Value("input")
}

// FastMath returns the attribute fastmath.
func (op NegFOp) FastMath() FastMath {
	return dialect.Get[FastMath](negFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op NegFOp) SetFastMath(value FastMath) error {
	return dialect.Set(negFDeclaration.View(op.Operation), "fastmath", value)
}

// ExtSIOp is an operation arith.extsi.
type ExtSIOp struct{ *ir.Operation }

// ExtSI makes arith.extsi, which widens an integer with its sign.
func ExtSI(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := extSIDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op ExtSIOp) Input() *ir.Value {
	return extSIDeclaration.View(op.Operation).Value("input")
}

// ExtUIOp is an operation arith.extui.
type ExtUIOp struct{ *ir.Operation }

// ExtUI makes arith.extui, which widens an integer with zeros.
func ExtUI(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := extUIDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op ExtUIOp) Input() *ir.Value {
	return extUIDeclaration.View(op.Operation).Value("input")
}

// TruncIOp is an operation arith.trunci.
type TruncIOp struct{ *ir.Operation }

// TruncI makes arith.trunci, which keeps the low bits of an integer. Options: [WithOverflow].
func TruncI(b *ir.Builder, input *ir.Value, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := truncIDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op TruncIOp) Input() *ir.Value {
	return truncIDeclaration.View(op.Operation).Value("input")
}

// Overflow returns the attribute overflowFlags.
func (op TruncIOp) Overflow() Overflow {
	return dialect.Get[Overflow](truncIDeclaration.View(op.Operation), "overflowFlags")
}

// SetOverflow changes the attribute overflowFlags.
func (op TruncIOp) SetOverflow(value Overflow) error {
	return dialect.Set(truncIDeclaration.View(op.Operation), "overflowFlags", value)
}

// ExtFOp is an operation arith.extf.
type ExtFOp struct{ *ir.Operation }

// ExtF makes arith.extf, which widens a float. Options: [WithFastMath].
func ExtF(b *ir.Builder, input *ir.Value, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := extFDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op ExtFOp) Input() *ir.Value {
	return extFDeclaration.View(op.Operation).Value("input")
}

// FastMath returns the attribute fastmath, and whether it is there.
func (op ExtFOp) FastMath() (FastMath, bool) {
	return dialect.Lookup[FastMath](extFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ExtFOp) SetFastMath(value FastMath) error {
	return dialect.Set(extFDeclaration.View(op.Operation), "fastmath", value)
}

// TruncFOp is an operation arith.truncf.
type TruncFOp struct{ *ir.Operation }

// TruncF makes arith.truncf, which rounds a float to a narrower type. Options: [WithRounding], [WithFastMath].
func TruncF(b *ir.Builder, input *ir.Value, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := truncFDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op TruncFOp) Input() *ir.Value {
	return truncFDeclaration.View(op.Operation).Value("input")
}

// Rounding returns the attribute roundingmode, and whether it is there.
func (op TruncFOp) Rounding() (Rounding, bool) {
	return dialect.Lookup[Rounding](truncFDeclaration.View(op.Operation), "roundingmode")
}

// SetRounding changes the attribute roundingmode.
func (op TruncFOp) SetRounding(value Rounding) error {
	return dialect.Set(truncFDeclaration.View(op.Operation), "roundingmode", value)
}

// FastMath returns the attribute fastmath, and whether it is there.
func (op TruncFOp) FastMath() (FastMath, bool) {
	return dialect.Lookup[FastMath](truncFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op TruncFOp) SetFastMath(value FastMath) error {
	return dialect.Set(truncFDeclaration.View(op.Operation), "fastmath", value)
}

// SIToFPOp is an operation arith.sitofp.
type SIToFPOp struct{ *ir.Operation }

// SIToFP makes arith.sitofp, which rounds a signed integer to a float.
func SIToFP(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := sIToFPDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op SIToFPOp) Input() *ir.Value {
	return sIToFPDeclaration.View(op.Operation).Value("input")
}

// UIToFPOp is an operation arith.uitofp.
type UIToFPOp struct{ *ir.Operation }

// UIToFP makes arith.uitofp, which rounds an unsigned integer to a float.
func UIToFP(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := uIToFPDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op UIToFPOp) Input() *ir.Value {
	return uIToFPDeclaration.View(op.Operation).Value("input")
}

// FPToSIOp is an operation arith.fptosi.
type FPToSIOp struct{ *ir.Operation }

// FPToSI makes arith.fptosi, which rounds a float toward zero, to a signed integer.
func FPToSI(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := fPToSIDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op FPToSIOp) Input() *ir.Value {
	return fPToSIDeclaration.View(op.Operation).Value("input")
}

// FPToUIOp is an operation arith.fptoui.
type FPToUIOp struct{ *ir.Operation }

// FPToUI makes arith.fptoui, which rounds a float toward zero, to an unsigned integer.
func FPToUI(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := fPToUIDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op FPToUIOp) Input() *ir.Value {
	return fPToUIDeclaration.View(op.Operation).Value("input")
}

// IndexCastOp is an operation arith.index_cast.
type IndexCastOp struct{ *ir.Operation }

// IndexCast makes arith.index_cast, which converts between an index and a signed integer.
func IndexCast(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := indexCastDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op IndexCastOp) Input() *ir.Value {
	return indexCastDeclaration.View(op.Operation).Value("input")
}

// IndexCastUIOp is an operation arith.index_castui.
type IndexCastUIOp struct{ *ir.Operation }

// IndexCastUI makes arith.index_castui, which converts between an index and an unsigned integer.
func IndexCastUI(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := indexCastUIDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op IndexCastUIOp) Input() *ir.Value {
	return indexCastUIDeclaration.View(op.Operation).Value("input")
}

// BitcastOp is an operation arith.bitcast.
type BitcastOp struct{ *ir.Operation }

// Bitcast makes arith.bitcast, which reads the same bits as another type.
func Bitcast(b *ir.Builder, input *ir.Value, resultType ir.Type) *ir.Value {
	d := bitcastDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddTypes("result", resultType)
	return d.Build(b).Result(0)
}

// Input returns the operand input.
func (op BitcastOp) Input() *ir.Value {
	return bitcastDeclaration.View(op.Operation).Value("input")
}

// ScalingExtFOp is an operation arith.scaling_extf.
type ScalingExtFOp struct{ *ir.Operation }

// ScalingExtF makes arith.scaling_extf, which widens a float, and multiplies it by a scale. Options: [WithFastMath].
func ScalingExtF(b *ir.Builder, input *ir.Value, scale *ir.Value, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := scalingExtFDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddValues("scale", scale)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op ScalingExtFOp) Input() *ir.Value {
	return scalingExtFDeclaration.View(op.Operation).Value("input")
}

// Scale returns the operand scale.
func (op ScalingExtFOp) Scale() *ir.Value {
	return scalingExtFDeclaration.View(op.Operation).Value("scale")
}

// FastMath returns the attribute fastmath, and whether it is there.
func (op ScalingExtFOp) FastMath() (FastMath, bool) {
	return dialect.Lookup[FastMath](scalingExtFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ScalingExtFOp) SetFastMath(value FastMath) error {
	return dialect.Set(scalingExtFDeclaration.View(op.Operation), "fastmath", value)
}

// ScalingTruncFOp is an operation arith.scaling_truncf.
type ScalingTruncFOp struct{ *ir.Operation }

// ScalingTruncF makes arith.scaling_truncf, which divides a float by a scale, and narrows it. Options:
// [WithRounding], [WithFastMath].
func ScalingTruncF(b *ir.Builder, input *ir.Value, scale *ir.Value, resultType ir.Type, options ...dialect.Option) *ir.Value {
	d := scalingTruncFDeclaration.Draft(b)
	d.AddValues("input", input)
	d.AddValues("scale", scale)
	d.AddTypes("result", resultType)
	return d.Build(b, options...).Result(0)
}

// Input returns the operand input.
func (op ScalingTruncFOp) Input() *ir.Value {
	return scalingTruncFDeclaration.View(op.Operation).Value("input")
}

// Scale returns the operand scale.
func (op ScalingTruncFOp) Scale() *ir.Value {
	return scalingTruncFDeclaration.View(op.Operation).Value("scale")
}

// Rounding returns the attribute roundingmode, and whether it is there.
func (op ScalingTruncFOp) Rounding() (Rounding, bool) {
	return dialect.Lookup[Rounding](scalingTruncFDeclaration.View(op.Operation), "roundingmode")
}

// SetRounding changes the attribute roundingmode.
func (op ScalingTruncFOp) SetRounding(value Rounding) error {
	return dialect.Set(scalingTruncFDeclaration.View(op.Operation), "roundingmode", value)
}

// FastMath returns the attribute fastmath, and whether it is there.
func (op ScalingTruncFOp) FastMath() (FastMath, bool) {
	return dialect.Lookup[FastMath](scalingTruncFDeclaration.View(op.Operation), "fastmath")
}

// SetFastMath changes the attribute fastmath.
func (op ScalingTruncFOp) SetFastMath(value FastMath) error {
	return dialect.Set(scalingTruncFDeclaration.View(op.Operation), "fastmath", value)
}

// WithExact gives a new operation the attribute isExact.
func WithExact(value bool) dialect.Option {
	return dialect.With("isExact", value)
}

// WithFastMath gives a new operation the attribute fastmath.
func WithFastMath(value FastMath) dialect.Option {
	return dialect.With("fastmath", value)
}

// WithOverflow gives a new operation the attribute overflowFlags.
func WithOverflow(value Overflow) dialect.Option {
	return dialect.With("overflowFlags", value)
}

// WithRounding gives a new operation the attribute roundingmode.
func WithRounding(value Rounding) dialect.Option {
	return dialect.With("roundingmode", value)
}

package arith

import (
	"math/big"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

func newRule(compute kernel, read func(dialect.View) terms, identities ...identity) rule {
	return rule{compute, read, identities}
}

// The kernels that several rules or rewrites share.
var (
	addIntegers      = integerKernel(word.add, wide.add)
	subtractIntegers = integerKernel(word.subtract, wide.subtract)
	multiplyIntegers = integerKernel(word.multiply, wide.multiply)
)

// rules says how each operation folds. Canonicalize moves the constant of a commutative operation to the right, so the
// identities look for it there.
var rules = map[string]resultRules{
	"arith.addi": {newRule(addIntegers, readOverflow, keepsLeft(isZero), addsBack)},
	"arith.subi": {newRule(subtractIntegers, readOverflow, keepsLeft(isZero), cancelsItself, undoes("arith.addi"), subtractsDifference)},
	"arith.muli": {newRule(multiplyIntegers, readOverflow, keepsLeft(isOne), givesZero(isZero))},

	"arith.divsi":      {newRule(signedQuotient(big.ToZero), readExact, keepsLeft(isSignedOne), undoesProduct(NSW))},
	"arith.ceildivsi":  {newRule(signedQuotient(big.ToPositiveInf), nil, keepsLeft(isSignedOne))},
	"arith.floordivsi": {newRule(signedQuotient(big.ToNegativeInf), nil, keepsLeft(isSignedOne))},
	"arith.divui":      {newRule(unsignedQuotient(big.ToZero), readExact, keepsLeft(isOne), undoesProduct(NUW))},
	"arith.ceildivui":  {newRule(unsignedQuotient(big.ToPositiveInf), nil, keepsLeft(isOne))},
	"arith.remsi":      {newRule(integerKernel(word.signedRemainder, wide.signedRemainder), nil, givesZero(isSignedOne))},
	"arith.remui":      {newRule(integerKernel(word.unsignedRemainder, wide.unsignedRemainder), nil, givesZero(isOne))},

	"arith.andi": {newRule(integerKernel(word.and, wide.and), nil, keepsLeft(isAllOnes), keepsRight(isZero), keepsItself, repeats)},
	"arith.ori":  {newRule(integerKernel(word.or, wide.or), nil, keepsLeft(isZero), keepsRight(isAllOnes), keepsItself, repeats)},
	"arith.xori": {newRule(integerKernel(word.xor, wide.xor), nil, keepsLeft(isZero), cancelsItself, undoes("arith.xori"), flipsBack)},

	"arith.shli":  {newRule(integerKernel(word.shiftLeft, wide.shiftLeft), readOverflow, keepsLeft(isZero))},
	"arith.shrsi": {newRule(integerKernel(word.signedShiftRight, wide.signedShiftRight), readExact, keepsLeft(isZero))},
	"arith.shrui": {newRule(integerKernel(word.unsignedShiftRight, wide.unsignedShiftRight), readExact, keepsLeft(isZero))},

	"arith.maxsi": {newRule(pickInteger(SGE), nil, keepsLeft(isSignedMin), keepsRight(isSignedMax), keepsItself, repeats)},
	"arith.minsi": {newRule(pickInteger(SLE), nil, keepsLeft(isSignedMax), keepsRight(isSignedMin), keepsItself, repeats)},
	"arith.maxui": {newRule(pickInteger(UGE), nil, keepsLeft(isZero), keepsRight(isAllOnes), keepsItself, repeats)},
	"arith.minui": {newRule(pickInteger(ULE), nil, keepsLeft(isAllOnes), keepsRight(isZero), keepsItself, repeats)},

	"arith.addui_extended": {
		newRule(addIntegers, nil, keepsLeft(isZero)),
		newRule(carry, nil, givesZero(isZero)),
	},
	"arith.mulsi_extended": {
		newRule(multiplyIntegers, nil, givesZero(isZero)),
		newRule(integerKernel(word.signedHighProduct, wide.signedHighProduct), nil, givesZero(isZero)),
	},
	"arith.mului_extended": {
		newRule(multiplyIntegers, nil, givesZero(isZero), keepsLeft(isOne)),
		newRule(integerKernel(word.unsignedHighProduct, wide.unsignedHighProduct), nil, givesZero(isZero), givesZero(isOne)),
	},

	// x + 0.0 is not x, since -0.0 + 0.0 is 0.0. Nor is x * 0.0 or x - x zero, since x may be an infinity.
	"arith.addf":     {newRule(floatKernel(floatSum), readFastMath, keepsLeft(isNegativeZero))},
	"arith.subf":     {newRule(floatKernel(floatDifference), readFastMath, keepsLeft(isPositiveZero))},
	"arith.mulf":     {newRule(floatKernel(floatProduct), readFastMath, keepsLeft(isFloatOne))},
	"arith.divf":     {newRule(floatKernel(floatQuotient), readFastMath, keepsLeft(isFloatOne))},
	"arith.remf":     {newRule(floatKernel(floatRemainder), readFastMath)},
	"arith.maximumf": {newRule(floatKernel(floatMaximum), readFastMath, keepsItself, keepsLeft(isNegativeInfinity))},
	"arith.minimumf": {newRule(floatKernel(floatMinimum), readFastMath, keepsItself, keepsLeft(isPositiveInfinity))},
	"arith.maxnumf":  {newRule(ignoringNaN(floatMaximum), readFastMath, keepsItself, keepsLeft(isQuietNaN))},
	"arith.minnumf":  {newRule(ignoringNaN(floatMinimum), readFastMath, keepsItself, keepsLeft(isQuietNaN))},
	"arith.negf":     {newRule(negateFloat, readFastMath, negatesBack)},

	"arith.cmpi":   {newRule(compareIntegers, readIntPredicate, decidedByRange, comparesBool)},
	"arith.cmpf":   {newRule(compareFloats, readFloatPredicate, decidedByNaN)},
	"arith.select": {newRule(selectElement, nil, selectsKnown, selectsCondition, selectsAmongEqual)},

	"arith.extsi":          {newRule(resize(asSigned), nil)},
	"arith.extui":          {newRule(resize(asUnsigned), nil)},
	"arith.trunci":         {newRule(resize(asSigned), readOverflow, resizesBack)},
	"arith.index_cast":     {newRule(resize(asSigned), nil, resizesBack)},
	"arith.index_castui":   {newRule(resize(asUnsigned), nil, resizesBack)},
	"arith.sitofp":         {newRule(integerToFloat(asSigned), nil)},
	"arith.uitofp":         {newRule(integerToFloat(asUnsigned), nil)},
	"arith.fptosi":         {newRule(floatToInteger(asSigned), nil)},
	"arith.fptoui":         {newRule(floatToInteger(asUnsigned), nil)},
	"arith.extf":           {newRule(widenFloat, readFastMath)},
	"arith.truncf":         {newRule(narrowFloat, readRounding, narrowsBack)},
	"arith.scaling_extf":   {newRule(widenAndScale, readFastMath)},
	"arith.scaling_truncf": {newRule(scaleAndNarrow, readRounding)},
	"arith.bitcast":        {newRule(reinterpret, nil, keepsType, reinterpretsBack)},
}

// rewrites has the Rewrite hooks.
var rewrites = map[string]func(dialect.View, *ir.Rewriter) (bool, error){
	"arith.addi":  mergeOffsets,
	"arith.subi":  mergeOffsets,
	"arith.muli":  mergeConstants,
	"arith.andi":  mergeConstants,
	"arith.ori":   mergeConstants,
	"arith.xori":  mergeConstants,
	"arith.maxsi": mergeConstants,
	"arith.minsi": mergeConstants,
	"arith.maxui": mergeConstants,
	"arith.minui": mergeConstants,

	"arith.cmpi": moveConstantRight,

	"arith.extsi":        mergeResizes,
	"arith.extui":        mergeResizes,
	"arith.trunci":       mergeResizes,
	"arith.index_cast":   mergeResizes,
	"arith.index_castui": mergeResizes,
	"arith.extf":         mergeWidenings,
	"arith.bitcast":      mergeBitcasts,
}

func readOverflow(v dialect.View) terms {
	flags := dialect.Get[Overflow](v, "overflowFlags")
	return terms{promised: signedWrap.when(flags&NSW != 0) | unsignedWrap.when(flags&NUW != 0)}
}

func readExact(v dialect.View) terms {
	return terms{promised: inexact.when(dialect.Get[bool](v, "isExact"))}
}

func readFastMath(v dialect.View) terms {
	return terms{fastMath: dialect.Get[FastMath](v, "fastmath")}
}

func readRounding(v dialect.View) terms {
	t := readFastMath(v)
	t.rounding = dialect.Get[Rounding](v, "roundingmode")
	return t
}

func readIntPredicate(v dialect.View) terms {
	return terms{intPredicate: dialect.Get[IntPredicate](v, "predicate")}
}

func readFloatPredicate(v dialect.View) terms {
	t := readFastMath(v)
	t.floatPredicate = dialect.Get[FloatPredicate](v, "predicate")
	return t
}

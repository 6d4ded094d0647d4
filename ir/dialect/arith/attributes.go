package arith

import "github.com/irintern/irintern/ir/dialect"

// An IntPredicate is a comparison of integers. Those that start with S are signed, and those with U unsigned.
type IntPredicate uint8

// The comparisons of integers.
const (
	EQ IntPredicate = iota
	NE
	SLT
	SLE
	SGT
	SGE
	ULT
	ULE
	UGT
	UGE
)

var intPredicates = dialect.NewEnum[IntPredicate](64, "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")

// String returns the keyword.
func (p IntPredicate) String() string { return intPredicates.Text(p) }

// A FloatPredicate is a comparison of floats. If either is NaN, an ordered one is false and an unordered one is true.
type FloatPredicate uint8

// The comparisons of floats.
const (
	Never FloatPredicate = iota
	OrderedEQ
	OrderedGT
	OrderedGE
	OrderedLT
	OrderedLE
	OrderedNE
	Ordered
	UnorderedEQ
	UnorderedGT
	UnorderedGE
	UnorderedLT
	UnorderedLE
	UnorderedNE
	Unordered
	Always
)

var floatPredicates = dialect.NewEnum[FloatPredicate](64,
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true")

// String returns the keyword.
func (p FloatPredicate) String() string { return floatPredicates.Text(p) }

// A Rounding says which way a float goes when it is narrowed.
type Rounding uint8

// The ways to round.
const (
	ToNearestEven Rounding = iota
	Downward
	Upward
	TowardZero
	ToNearestAway
)

var roundings = dialect.NewEnum[Rounding](32, "to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away")

// String returns the keyword.
func (r Rounding) String() string { return roundings.Text(r) }

// A Reduction is a way to combine two numbers, in an atomic update or a parallel loop.
type Reduction uint8

// The reductions.
const (
	ReduceAddF Reduction = iota
	ReduceAddI
	ReduceAndI
	ReduceAssign
	ReduceMaximumF
	ReduceMaxNumF
	ReduceMaxS
	ReduceMaxU
	ReduceMinimumF
	ReduceMinNumF
	ReduceMinS
	ReduceMinU
	ReduceMulF
	ReduceMulI
	ReduceOrI
	ReduceXOrI
)

// ReductionAttr lets another dialect declare an attribute that is a [Reduction].
var ReductionAttr = dialect.NewEnum[Reduction](64, "addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu",
	"minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori")

// String returns the keyword.
func (r Reduction) String() string { return ReductionAttr.Text(r) }

// Overflow is a set of promises that an integer operation does not wrap.
type Overflow uint8

// The promises: no signed wrap, and no unsigned wrap.
const (
	NSW Overflow = 1 << iota
	NUW
)

var overflows = dialect.NewFlags[Overflow](dialect.FlagsDef{Name: "arith.overflow", Keywords: []string{"nsw", "nuw"}})

// String returns the keywords.
func (o Overflow) String() string { return overflows.Text(o) }

// FastMath is a set of liberties that a float operation may take.
type FastMath uint8

// The liberties.
const (
	Reassociate FastMath = 1 << iota
	NoNaNs
	NoInfinities
	NoSignedZeros
	AllowReciprocal
	Contract
	Approximate
	Fast FastMath = 1<<iota - 1 // all of them
)

// FastMathAttr lets another dialect declare an attribute that is a [FastMath].
var FastMathAttr = dialect.NewFlags[FastMath](dialect.FlagsDef{
	Name:      "arith.fastmath",
	Keywords:  []string{"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"},
	All:       "fast",
	Separator: ",",
})

// String returns the keywords.
func (f FastMath) String() string { return FastMathAttr.Text(f) }

// Package affineops is MLIR's dialect affine: loops, conditions and memory accesses whose indices are affine maps of
// values. Package affine has the maps themselves.
//
// The inputs of a map are its dimensions, and then its symbols. A symbol is a constant, a value that is defined
// directly in the function, or a pure function of other symbols. A dimension may also be the counter of an affine
// loop, or an affine function of other dimensions.
package affineops

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{
	Name:       "affine",
	Uses:       []*dialect.Dialect{arith.Dialect},
	Constant:   arith.Dialect.Constant,
	Operations: slices.Concat(computations, controlFlow, accesses, transfers),
}

var (
	pure      = []ir.Trait{ir.Pure}
	affineMap = dialect.Attribute("map", dialect.AffineMapAttr)
	inputs    = dialect.Operand("inputs", dialect.IndexType).List()
	basis     = dialect.Indices("basis", "static_basis")
)

func mapOf(v dialect.View, name string) affine.Map { return dialect.Get[affine.Map](v, name) }

// A space is a map or a set.
type space interface {
	NumDims() int
	NumSymbols() int
}

// verifyInputs checks that a list has a value for each input of a map or a set.
func verifyInputs(v dialect.View, name string, s space) error {
	if !hasInputs(v, name, s) {
		return fmt.Errorf("has %d values in %s, but needs %d dimensions and %d symbols", v.Len(name), name, s.NumDims(), s.NumSymbols())
	}
	return nil
}

// hasInputs is verifyInputs for the loops and affine.dma_wait, of which MLIR does not ask it. One that fails has no
// meaning, so it has no custom form and no folds.
func hasInputs(v dialect.View, name string, s space) bool {
	return v.Len(name) == s.NumDims()+s.NumSymbols()
}

var computations = []*dialect.Op{apply(), extreme("min", "least"), extreme("max", "greatest"), {
	Name: "affine.delinearize_index", Traits: pure,
	Doc: "takes an index apart into the digits of a mixed basis. There is a result for each size, and perhaps one before them",
	Parts: []dialect.Part{
		dialect.Operand("index", dialect.IndexType), basis, dialect.Result("digits", dialect.IndexType).List(),
	},
	Syntax: "$index into ($basis) $attributes : $type(digits)",
	Verify: func(v dialect.View) error {
		if slices.ContainsFunc(v.Constants("basis"), func(size int64) bool { return size <= 0 && size != ir.Dynamic }) {
			return errors.New("must have a basis of positive sizes")
		}
		return verifyDigits(v)
	},
}, {
	Name: "affine.linearize_index", Traits: pure,
	Doc: "puts an index together from the digits of a mixed basis. There is a digit for each size, and perhaps one before them",
	Parts: []dialect.Part{
		dialect.Operand("digits", dialect.IndexType).List(), basis, dialect.Result("result", dialect.IndexType),
		dialect.Defaulted("disjoint", disjointAttr, false),
	},
	Syntax: "{disjoint $disjoint} [$digits] by ($basis) $attributes : $type(result)",
	Verify: verifyDigits,
}}

// disjointAttr is a flag that MLIR writes as unit or as false.
var disjointAttr = &dialect.Codec[bool]{
	What:   "unit, true or false",
	IsFlag: true,
	Decode: func(a ir.Attribute) (value, ok bool) {
		if _, isUnit := a.(*ir.UnitAttr); isUnit {
			return true, true
		}
		return dialect.BoolAttr.Decode(a)
	},
	Encode: func(c *ir.Context, value bool) ir.Attribute {
		if value {
			return c.UnitAttr()
		}
		return c.BoolAttr(false)
	},
}

func verifyDigits(v dialect.View) error {
	if digits, sizes := v.Len("digits"), len(v.Constants("basis")); digits != sizes && digits != sizes+1 {
		return fmt.Errorf("has %d digits for a basis of %d sizes", digits, sizes)
	}
	return nil
}

// application declares an operation that gives an index from a map and its inputs.
func application(name, doc string) *dialect.Op {
	return &dialect.Op{
		Name: "affine." + name, Doc: doc, Traits: pure, Fold: foldApplication,
		Parts:  []dialect.Part{affineMap, inputs, dialect.Result("result", dialect.IndexType)},
		Syntax: "$application $attributes",
		Pieces: map[string]dialect.Piece{"application": applied("map", "inputs", name == "apply")},
	}
}

func apply() *dialect.Op {
	op := application("apply", "gives the one result of a map")
	op.VerifyPlace = verifyApplyRoles
	op.Rewrite = rewriteApply
	op.Verify = func(v dialect.View) error {
		if mapOf(v, "map").NumResults() != 1 {
			return errors.New("must have a map with one result")
		}
		return verifyInputs(v, "inputs", mapOf(v, "map"))
	}
	return op
}

func extreme(name, which string) *dialect.Op {
	op := application(name, "gives the "+which+" result of a map")
	op.Rewrite = rewriteExtreme
	op.Verify = func(v dialect.View) error {
		if mapOf(v, "map").NumResults() == 0 {
			return errors.New("must have a map with at least one result")
		}
		return verifyInputs(v, "inputs", mapOf(v, "map"))
	}
	return op
}

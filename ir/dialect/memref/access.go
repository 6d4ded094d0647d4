package memref

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
	"github.com/irintern/irintern/ir/dialect/internal/transfer"
)

var (
	indices     = dialect.Operand("indices", dialect.IndexType).List()
	nontemporal = dialect.Attribute("nontemporal", dialect.BoolAttr).Optional()
	number      = dialect.OneOf(dialect.IntegerType, shapes.Float)
	updated     = dialect.Operand("buffer", ranked.Of(number)).Does(ir.Read, ir.Write)
)

func verifyAccess(v dialect.View) error { return shapes.VerifyIndices(v, "indices", "buffer") }

var accesses = []*dialect.Op{{
	Name: "memref.load", Doc: "reads an element",
	Parts: []dialect.Part{
		dialect.Operand("buffer", ranked).Does(ir.Read), indices, dialect.Result("result", dialect.AnyType), nontemporal, alignment,
	},
	Rules:  []dialect.Rule{dialect.Element("result", "buffer")},
	Syntax: "$buffer[$indices] $attributes : $type(buffer)",
	Verify: verifyAccess,
}, {
	Name: "memref.store", Doc: "writes an element",
	Parts: []dialect.Part{
		dialect.Operand("value", dialect.AnyType), dialect.Operand("buffer", ranked).Does(ir.Write), indices, nontemporal, alignment,
	},
	Rules:  []dialect.Rule{dialect.Element("value", "buffer")},
	Syntax: "$value, $buffer[$indices] $attributes : $type(buffer)",
	Verify: verifyAccess,
}, {
	Name: "memref.copy", Doc: "copies all the elements of one buffer to another",
	Parts:  []dialect.Part{dialect.Operand("source", anyRank).Does(ir.Read), dialect.Operand("target", anyRank).Does(ir.Write)},
	Syntax: "$source, $target $attributes : $type(source) to $type(target)",
	Verify: func(v dialect.View) error {
		return cmp.Or(shapes.VerifySameElement(v, "source", "target"), shapes.VerifySameShape(v, "source", "target"))
	},
}, {
	Name: "memref.prefetch", Doc: "says that an element will soon be used. The locality is from 0 to 3",
	Parts:     append([]dialect.Part{dialect.Operand("buffer", ranked).Does(ir.Write), indices}, transfer.HintParts...),
	Syntax:    "$buffer[$indices], " + transfer.HintSyntax + " $attributes : $type(buffer)",
	Verify:    verifyAccess,
	Printable: transfer.HasNoOtherAttributes,
}, {
	Name: "memref.atomic_rmw", Go: "AtomicRMW", Doc: "combines a value with an element in one step, and gives the old element",
	Parts: []dialect.Part{
		dialect.Attribute("kind", arith.ReductionAttr.Codec), dialect.Operand("value", number), updated, indices,
		dialect.Result("result", number),
	},
	Rules:  []dialect.Rule{dialect.Element("value", "buffer"), dialect.Same("value", "result")},
	Syntax: "$kind $value, $buffer[$indices] $attributes : ($type(value), $type(buffer)) -> $type(result)",
	Verify: func(v dialect.View) error { return cmp.Or(verifyAccess(v), verifyKind(v)) },
}, {
	Name: "memref.generic_atomic_rmw", Go: "GenericAtomicRMW", Doc: "replaces an element in one step, by what a region makes of it",
	Parts: []dialect.Part{
		updated, indices, dialect.Result("result", number),
		dialect.Region("body", dialect.Argument("current", dialect.AnyType)).EndsIn("memref.atomic_yield").Passes("result"),
	},
	Rules:  []dialect.Rule{dialect.Element("result", "buffer"), dialect.Same("result", "current")},
	Syntax: "$buffer[$indices] : $type(buffer) $body $attributes",
	Verify: verifyNoEffects,
}, {
	Name: "memref.atomic_yield", Doc: "gives the new element of a memref.generic_atomic_rmw",
	Traits: ends, Parents: []string{"memref.generic_atomic_rmw"},
	Parts:  []dialect.Part{dialect.Operand("value", dialect.AnyType)},
	Syntax: "$value $attributes : $type(value)",
}}

func verifyKind(v dialect.View) error {
	kind, isFloat := dialect.Get[arith.Reduction](v, "kind"), shapes.Float.Accepts(v.Type("value"))
	switch kind {
	case arith.ReduceAssign, arith.ReduceMaxNumF, arith.ReduceMinNumF: // MLIR takes these for any number
	case arith.ReduceAddF, arith.ReduceMulF, arith.ReduceMaximumF, arith.ReduceMinimumF:
		if !isFloat {
			return fmt.Errorf("needs a float for %s", kind)
		}
	default:
		if isFloat {
			return fmt.Errorf("needs an integer for %s", kind)
		}
	}
	return nil
}

func verifyNoEffects(v dialect.View) error {
	for op := range v.Walk() {
		name := op.Name()
		if op != v.Operation && name.IsRegistered() && !name.HasTrait(ir.Pure) && !name.HasTrait(ir.NestedEffects) {
			return fmt.Errorf("holds %s, but its body must have no effects", name)
		}
	}
	return nil
}

var transfers = []*dialect.Op{{
	Name: "memref.dma_start", Go: "DMAStart",
	Doc: "starts to copy so many elements, and marks a tag when that is done. The striding is empty, or is a stride and " +
		"the number of elements to copy at each",
	Parts: []dialect.Part{
		dialect.Operand("source", ranked).Does(ir.Read), dialect.Operand("sourceIndices", dialect.IndexType).List(),
		dialect.Operand("target", ranked).Does(ir.Write), dialect.Operand("targetIndices", dialect.IndexType).List(),
		dialect.Operand("count", dialect.IndexType),
		dialect.Operand("tag", ranked).Does(ir.Read), dialect.Operand("tagIndices", dialect.IndexType).List(),
		dialect.Operand("striding", dialect.IndexType).List(),
	},
	OperandLengths: func(op *ir.Operation) []int {
		l := transfer.Lengths{Op: op}
		l.Add(1, l.Rank())
		l.Add(1, l.Rank(), 1)
		l.Add(1, l.Rank())
		return l.WithRest()
	},
	Syntax: "$source[$sourceIndices], $target[$targetIndices], $count, $tag[$tagIndices]{, $striding} $attributes : " +
		"$type(source), $type(target), $type(tag)",
	Verify: func(v dialect.View) error {
		if v.Len("striding") != 0 && v.Len("striding") != 2 {
			return errors.New("must have an index for each dimension, and then a stride and a number of elements, or neither")
		}
		return nil
	},
	Printable: transfer.HasNoOtherAttributes,
}, {
	Name: "memref.dma_wait", Go: "DMAWait", Doc: "waits until a memref.dma_start has marked a tag",
	Parts: []dialect.Part{
		dialect.Operand("tag", ranked), dialect.Operand("tagIndices", dialect.IndexType).List(), dialect.Operand("count", dialect.IndexType),
	},
	Syntax: "$tag[$tagIndices], $count $attributes : $type(tag)",
	Verify: func(v dialect.View) error { return shapes.VerifyIndices(v, "tagIndices", "tag") },
}}

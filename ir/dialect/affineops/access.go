package affineops

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
	"github.com/irintern/irintern/ir/dialect/internal/transfer"
)

var (
	buffer = dialect.Operand("buffer", shapes.RankedMemRef)
	vector = shapes.WithDimensions(dialect.Is[*ir.VectorType]("a vector"))
)

var accesses = []*dialect.Op{
	access(&dialect.Op{
		Name: "affine.load", Doc: "reads the element whose indices a map gives",
		Parts:  []dialect.Part{buffer.Does(ir.Read), affineMap, inputs, dialect.Result("result", dialect.AnyType)},
		Rules:  []dialect.Rule{dialect.Element("result", "buffer")},
		Syntax: "$buffer$subscripts $attributes : $type(buffer)",
	}, ""),
	access(&dialect.Op{
		Name: "affine.store", Doc: "writes the element whose indices a map gives",
		Parts:  []dialect.Part{dialect.Operand("value", dialect.AnyType), buffer.Does(ir.Write), affineMap, inputs},
		Rules:  []dialect.Rule{dialect.Element("value", "buffer")},
		Syntax: "$value, $buffer$subscripts $attributes : $type(buffer)",
	}, ""),
	access(&dialect.Op{
		Name: "affine.vector_load", Doc: "reads a vector, from the element whose indices a map gives",
		Parts:  []dialect.Part{dialect.Result("result", vector), buffer.Does(ir.Read), affineMap, inputs},
		Syntax: "$buffer$subscripts $attributes : $type(buffer), $type(result)",
	}, "result"),
	access(&dialect.Op{
		Name: "affine.vector_store", Doc: "writes a vector, from the element whose indices a map gives",
		Parts:  []dialect.Part{dialect.Operand("value", vector), buffer.Does(ir.Write), affineMap, inputs},
		Syntax: "$value, $buffer$subscripts $attributes : $type(buffer), $type(value)",
	}, "value"),
	access(&dialect.Op{
		Name: "affine.prefetch", Doc: "says that an element will soon be used. The locality is from 0 to 3",
		Parts:  append([]dialect.Part{buffer, affineMap, inputs}, transfer.HintParts...),
		Syntax: "$buffer$subscripts, " + transfer.HintSyntax + " $attributes : $type(buffer)",
	}, ""),
}

// access completes the declaration of an operation with the parts buffer, map and inputs. vector may name a part
// that has the elements of the buffer.
func access(op *dialect.Op, vector string) *dialect.Op {
	op.Pieces = map[string]dialect.Piece{"subscripts": subscripts("map", "inputs")}
	op.Rewrite = onlyMap.rewrite
	op.Verify = func(v dialect.View) error {
		m := mapOf(v, "map")
		if rank := shapes.Of(v, "buffer").Rank(); m.NumResults() != rank {
			return fmt.Errorf("has %d indices for a buffer whose rank is %d", m.NumResults(), rank)
		}
		if err := verifyInputs(v, "inputs", m); err != nil || vector == "" {
			return err
		}
		return shapes.VerifySameElement(v, "buffer", vector)
	}
	op.VerifyPlace = func(v dialect.View, run *ir.Verification) error {
		if op.Name == "affine.prefetch" {
			return verifySubscripts(v, run, "inputs")
		}
		return verifyRoles(v, run, "inputs", mapOf(v, "map").NumDims())
	}
	op.Printable = func(v dialect.View) bool { return subscriptsReadBack(v, "map", "inputs") }
	return op
}

// verifySubscripts checks the roles of the inputs of a prefetch or a transfer. As in MLIR, a dimension will do for a symbol here.
func verifySubscripts(v dialect.View, run *ir.Verification, lists ...string) error {
	for _, name := range lists {
		if err := verifyRoles(v, run, name, v.Len(name)); err != nil {
			return err
		}
	}
	return nil
}

// place returns the parts of one end of a transfer: a buffer, a map, and its inputs.
func place(name, attribute, goName string, effects ...ir.EffectKind) []dialect.Part {
	return []dialect.Part{
		dialect.Operand(name, shapes.RankedMemRef).Does(effects...),
		dialect.Attribute(attribute, dialect.AffineMapAttr).Discardable().As(goName),
		dialect.Operand(name+"Inputs", dialect.IndexType).List(),
	}
}

var transfers = []*dialect.Op{{
	Name: "affine.dma_start", Go: "DMAStart", Rewrite: rewriteDMAStart,
	Doc: "starts to copy so many elements, and marks a tag when that is done. The striding is empty, or is a stride and " +
		"the number of elements to copy at each",
	Parts: slices.Concat(
		place("source", "src_map", "SourceMap", ir.Read),
		place("target", "dst_map", "TargetMap", ir.Write),
		place("tag", "tag_map", "TagMap", ir.Read),
		[]dialect.Part{dialect.Operand("count", dialect.AnyType), dialect.Operand("striding", dialect.AnyType).List()}),
	OperandLengths: func(op *ir.Operation) []int {
		l := transfer.Lengths{Op: op}
		l.Add(1, l.Inputs("src_map"), 1, l.Inputs("dst_map"), 1, l.Inputs("tag_map"), 1)
		return l.WithRest()
	},
	Syntax: "$source$sourceAt, $target$targetAt, $tag$tagAt, $count{, $striding} $attributes : $type(source), $type(target), $type(tag)",
	Pieces: map[string]dialect.Piece{
		"sourceAt": subscripts("src_map", "sourceInputs"),
		"targetAt": subscripts("dst_map", "targetInputs"),
		"tagAt":    subscripts("tag_map", "tagInputs"),
	},
	Rules: []dialect.Rule{asIndex("count"), asIndex("striding")},
	Verify: func(v dialect.View) error {
		if v.Len("striding") != 0 && v.Len("striding") != 2 {
			return errors.New("must have the inputs of its maps and a count, and then a stride and a number of elements, or neither")
		}
		return nil
	},
	VerifyPlace: func(v dialect.View, run *ir.Verification) error {
		return verifySubscripts(v, run, "sourceInputs", "targetInputs", "tagInputs")
	},
	Printable: func(v dialect.View) bool {
		return v.Attributes().Len() == 3 && subscriptsReadBack(v, "src_map", "sourceInputs") &&
			subscriptsReadBack(v, "dst_map", "targetInputs") && subscriptsReadBack(v, "tag_map", "tagInputs")
	},
}, {
	Name: "affine.dma_wait", Go: "DMAWait", Doc: "waits until an affine.dma_start has marked a tag", Rewrite: tagMap.rewrite,
	Parts:  append(place("tag", "tag_map", "TagMap"), dialect.Operand("count", dialect.AnyType)),
	Rules:  []dialect.Rule{asIndex("count")},
	Syntax: "$tag$tagAt, $count $attributes : $type(tag)",
	Pieces: map[string]dialect.Piece{"tagAt": subscripts("tag_map", "tagInputs")},
	VerifyPlace: func(v dialect.View, run *ir.Verification) error {
		return verifySubscripts(v, run, "tagInputs")
	},
	Printable: func(v dialect.View) bool {
		return v.Attributes().Len() == 1 && hasInputs(v, "tagInputs", mapOf(v, "tag_map")) &&
			subscriptsReadBack(v, "tag_map", "tagInputs")
	},
}}

// asIndex gives a part of a transfer the type index in the custom form. In the generic form MLIR takes any type.
func asIndex(part string) dialect.Rule {
	index := func(t ir.Type) ir.Type { return t.Context().IndexType() }
	return dialect.Derive(part, "an index", "tag", index).Allowing(shapes.AnyTypes)
}

package tensor

// This file declares the operations that take or replace elements and slices.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

var (
	indices     = dialect.Operand("indices", dialect.IndexType).List()
	target      = dialect.Operand("target", ranked)
	coordinates = dialect.Operand("coordinates", ranked.Of(shapes.IntegerOrIndex))
)

const insertionSyntax = "$source into $target" + shapes.SliceSyntax + " $attributes : $type(source) into $type(target)"

var parts = []*dialect.Op{{
	Name: "tensor.extract", Doc: "gives an element", Traits: pure,
	Parts:  []dialect.Part{source(ranked), indices, result(dialect.AnyType, "extracted")},
	Rules:  []dialect.Rule{dialect.Element("result", "source")},
	Syntax: "$source[$indices] $attributes : $type(source)",
	Verify: func(v dialect.View) error { return shapes.VerifyIndices(v, "indices", "source") },
}, {
	Name: "tensor.insert", Doc: "gives a tensor with one element replaced", Traits: pure,
	Parts:  []dialect.Part{dialect.Operand("value", dialect.AnyType), target, indices, result(ranked, "inserted")},
	Rules:  []dialect.Rule{dialect.Element("value", "target"), dialect.Same("target", "result")},
	Syntax: "$value into $target[$indices] $attributes : $type(target)",
	Verify: func(v dialect.View) error { return shapes.VerifyIndices(v, "indices", "target") },
}, {
	Name: "tensor.extract_slice", Doc: "gives a slice. The result may leave out sizes of 1", Traits: pure,
	Parts:  append(shapes.SliceParts(source(ranked)), result(ranked, "extracted_slice")),
	Syntax: "$source" + shapes.SliceSyntax + conversionSyntax,
	Verify: verifySlice("result", "source"),
}, {
	Name: "tensor.insert_slice", Doc: "gives a tensor with a slice replaced", Traits: pure,
	Parts:  append(shapes.SliceParts(source(ranked), target), result(ranked, "inserted_slice")),
	Rules:  []dialect.Rule{dialect.Same("target", "result")},
	Syntax: insertionSyntax,
	Verify: verifySlice("source", "target"),
}, {
	Name: "tensor.parallel_insert_slice", Doc: "replaces a slice of a shared output of an scf.forall",
	Parts:  shapes.SliceParts(source(ranked), target),
	Syntax: insertionSyntax,
	Verify: verifySlice("source", "target"),
	VerifyPlace: func(v dialect.View, _ *ir.Verification) error {
		if parent := v.Parent(); parent == nil || parent.Name().IsRegistered() && parent.Name().String() != "scf.forall.in_parallel" {
			return errors.New("must be directly in scf.forall.in_parallel")
		}
		return nil
	},
}, {
	Name: "tensor.gather", Doc: "gives the slices that lie at some coordinates of some dimensions", Traits: pure,
	Parts: []dialect.Part{
		source(ranked), coordinates, dialect.Attribute("gather_dims", dialect.Int64sAttr).As("Dims"), result(ranked, "gather"),
		dialect.Flag("unique"),
	},
	Syntax: "$source[$coordinates] gather_dims($gather_dims) {unique $unique} $attributes : $signature",
	Verify: func(v dialect.View) error { return verifyGathered(v, "result", "source", "gather_dims") },
}, {
	Name: "tensor.scatter", Traits: pure,
	Doc: "gives a tensor with the slices at some coordinates replaced. It needs WithUnique, the promise that no two are the same",
	Parts: []dialect.Part{
		source(ranked), target, coordinates, dialect.Attribute("scatter_dims", dialect.Int64sAttr).As("Dims"), result(ranked, "scatter"),
		dialect.Flag("unique"),
	},
	Syntax: "$source into $target[$coordinates] scatter_dims($scatter_dims) {unique $unique} $attributes : $signature",
	Verify: func(v dialect.View) error {
		if !dialect.Get[bool](v, "unique") {
			return errors.New("needs the attribute unique")
		}
		return verifyGathered(v, "source", "target", "scatter_dims")
	},
}}

func verifySlice(small, large string) func(dialect.View) error {
	return func(v dialect.View) error {
		_, err := shapes.VerifySlice(v, small, large)
		return err
	}
}

// verifyGathered checks that the part named gathered has a slice of the one named whole for each of the coordinates.
func verifyGathered(v dialect.View, gathered, whole, attribute string) error {
	dims, list := dialect.Get[[]int64](v, attribute), shapes.Of(v, "coordinates").Sizes()
	t := v.Type(whole).(*ir.TensorType)
	if len(dims) == 0 || len(list) == 0 || list[len(list)-1] != int64(len(dims)) {
		return fmt.Errorf("must have at least one dimension in %s, and as many as the last size of its coordinates", attribute)
	}
	kept := slices.Clone(list[:len(list)-1]) // with a size of 1 for each of dims
	dropped := slices.Clone(kept)            // and without
	for i, size := range t.Shape().Sizes() {
		if len(dims) > 0 && dims[0] == int64(i) {
			dims = dims[1:]
			kept = append(kept, 1)
		} else {
			kept = append(kept, size)
			dropped = append(dropped, size)
		}
	}
	if len(dims) > 0 {
		return fmt.Errorf("must have dimensions of %.200s in %s, in rising order", t, attribute)
	}
	got := v.Type(gathered).(*ir.TensorType)
	if sizes := got.Shape().Sizes(); !slices.Equal(sizes, kept) && !slices.Equal(sizes, dropped) || got.Encoding() != t.Encoding() {
		return fmt.Errorf("must have the sizes %s or %s for %s, and the encoding of %s", shapes.Text(kept), shapes.Text(dropped), gathered, whole)
	}
	return shapes.VerifySameElement(v, gathered, whole)
}

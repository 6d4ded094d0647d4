package memref

// This file declares the operations that give another view of the same memory.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

const conversionSyntax = " $attributes : $type(source) to $type(result)"

func source(c dialect.Constraint) dialect.Part { return dialect.Operand("source", c) }

func result(c dialect.Constraint, called string) dialect.Part {
	return dialect.Result("result", c).Called(called)
}

var views = []*dialect.Op{{
	Name: "memref.cast", Doc: "says more or less about the sizes, the strides or the rank of a buffer", Traits: pure,
	Fold: shaped.FoldCast, Rewrite: shaped.RewriteCast,
	Parts:  []dialect.Part{source(anyRank), result(anyRank, "cast")},
	Syntax: "$source" + conversionSyntax,
	Verify: verifyCast,
}, {
	Name: "memref.memory_space_cast", Doc: "sees a buffer from another memory space", Traits: pure,
	Parts:  []dialect.Part{source(anyRank), result(anyRank, "memspacecast")},
	Syntax: "$source" + conversionSyntax,
	Verify: verifySpaceCast,
}, {
	Name: "memref.subview", Go: "SubView", Doc: "gives a slice of a buffer. The result may leave out sizes of 1", Traits: pure,
	Parts:  append(shapes.SliceParts(source(strided)), result(ranked, "subview")),
	Syntax: "$source" + shapes.SliceSyntax + conversionSyntax,
	Verify: verifySubView,
}, {
	Name: "memref.reinterpret_cast", Doc: "gives the memory of a buffer one new offset, and new sizes and strides", Traits: pure,
	Parts:  append(shapes.SliceParts(source(anyRank)), result(strided, "reinterpret_cast")),
	Syntax: "$source to offset: [$offsets], sizes: [$sizes], strides: [$strides]" + conversionSyntax,
	Verify: verifyReinterpretation,
}, {
	Name: "memref.view", Doc: "sees bytes, from some shift on, as elements of another type", Traits: pure,
	Parts: []dialect.Part{
		source(shapes.OfRankOne(ranked.Of(dialect.Integer(8)))),
		dialect.Operand("shift", dialect.IndexType),
		result(ranked, "view"),
		dialect.Operand("sizes", dialect.IndexType).List(),
	},
	Syntax: "$source[$shift][$sizes]" + conversionSyntax,
	Verify: func(v dialect.View) error {
		return cmp.Or(verifyNoLayout(v, "source", "result"), verifySameSpace(v, "source", "result"),
			shapes.VerifyDynamicSizes(v, "sizes", "result"))
	},
}, {
	Name: "memref.reshape", Doc: "gives a buffer the sizes that another buffer holds", Traits: pure,
	Parts: []dialect.Part{
		source(anyRank),
		dialect.Operand("shape", shapes.OfRankOne(ranked.Of(shapes.IntegerOrIndex))),
		result(anyRank, "reshape"),
	},
	Syntax: "$source($shape) $attributes : $signature",
	Verify: func(v dialect.View) error {
		return cmp.Or(shapes.VerifyShapeOperand(v), verifyNoLayout(v, "source", "result"))
	},
}, {
	Name: "memref.collapse_shape", Doc: "joins groups of dimensions", Traits: pure,
	Parts:  []dialect.Part{source(strided), shapes.Reassociation, result(strided, "collapse_shape")},
	Syntax: shapes.CollapseSyntax,
	Verify: verifyCollapse,
}, {
	Name: "memref.expand_shape", Doc: "splits dimensions into groups", Traits: pure,
	Parts:  []dialect.Part{source(strided), shapes.Reassociation, shapes.OutputShape, result(strided, "expand_shape")},
	Syntax: shapes.ExpandSyntax,
	Verify: verifyExpansion,
}, {
	Name: "memref.transpose", Doc: "puts the dimensions in another order", Traits: pure,
	Parts:  []dialect.Part{source(strided), dialect.Attribute("permutation", permutationAttr), result(strided, "transpose")},
	Syntax: "$source $permutation" + conversionSyntax,
	Verify: verifyTransposition,
}, {
	Name: "memref.assume_alignment", Doc: "gives a buffer with the promise that it is aligned to so many bytes", Traits: pure,
	Parts: []dialect.Part{
		source(ranked),
		dialect.Attribute("alignment", dialect.Int32Attr.Where("an i32 that is a power of two", isPowerOfTwo)),
		result(ranked, "assume_align"),
	},
	Rules:  []dialect.Rule{dialect.Same("source", "result")},
	Syntax: "$source, $alignment $attributes : $type(source)",
}, {
	Name: "memref.distinct_objects", Doc: "gives buffers with the promise that they share no memory", Traits: pure,
	Parts:  []dialect.Part{dialect.Operand("operands", ranked).List(), dialect.Result("results", ranked).List()},
	Rules:  []dialect.Rule{dialect.SameList("operands", "results")},
	Syntax: "$operands $attributes : $type(operands)",
	Verify: func(v dialect.View) error {
		if v.NumOperands() == 0 {
			return errors.New("needs at least one operand")
		}
		return nil
	},
}}

var permutationAttr = func() *dialect.Codec[affine.Map] {
	c := dialect.AffineMapAttr.Where("a permutation", affine.Map.IsPermutation)
	c.Starts = []string{"("}
	c.Write = func(m affine.Map, p *ir.Printer) { p.Text(m.String()) }
	c.Read = ir.Parser.AffineMap
	return c
}()

// verifySameMemory checks that the source and the result have one element type and memory space.
func verifySameMemory(v dialect.View) error {
	return cmp.Or(shapes.VerifySameElement(v, "source", "result"), verifySameSpace(v, "source", "result"))
}

// layouts returns those of the source and the result, which are ranked, unless either has no strides that are known.
func layouts(v dialect.View) (from, to layout, known bool) {
	from, fromKnown := layoutOf(typeOf(v, "source"))
	to, toKnown := layoutOf(typeOf(v, "result"))
	return from, to, fromKnown && toKnown
}

func errLayout(want layout) error { return fmt.Errorf("must have a result with %v", want) }

func verifyCast(v dialect.View) error {
	if err := cmp.Or(verifySameMemory(v), shapes.VerifySameShape(v, "source", "result")); err != nil {
		return err
	}
	a, fromRanked := v.Type("source").(*ir.MemRefType)
	b, toRanked := v.Type("result").(*ir.MemRefType)
	if !fromRanked && !toRanked {
		return errors.New("must take or give a memref whose rank is known")
	}
	if !fromRanked || !toRanked || a.Layout() == b.Layout() || hasForeignLayout(a) || hasForeignLayout(b) {
		return nil
	}
	from, to, agree := layouts(v)
	agree = agree && shapes.Agree(from.offset, to.offset)
	for i := 0; agree && i < len(from.strides); i++ {
		agree = shapes.Agree(from.strides[i], to.strides[i])
	}
	if !agree {
		return fmt.Errorf("has the types %.200s and %.200s, whose layouts differ", a, b)
	}
	return nil
}

func verifySpaceCast(v dialect.View) error {
	a, fromRanked := v.Type("source").(*ir.MemRefType)
	b, toRanked := v.Type("result").(*ir.MemRefType)
	if fromRanked != toRanked || fromRanked && (a.Layout() != b.Layout() || !slices.Equal(a.Shape().Sizes(), b.Shape().Sizes())) {
		return errors.New("must change nothing but the memory space")
	}
	return shapes.VerifySameElement(v, "source", "result")
}

func verifySubView(v dialect.View) error {
	slice, err := shapes.VerifySlice(v, "result", "source")
	if err := cmp.Or(err, verifySameSpace(v, "source", "result")); err != nil {
		return err
	}
	if hasForeignLayout(typeOf(v, "source")) || hasForeignLayout(typeOf(v, "result")) {
		return nil
	}
	from, got, known := layouts(v)
	want, shape := from.sliced(slice), shapes.Of(v, "result")
	matches := func(from, to int) bool {
		return slice.Sizes[from] == shape.Size(to) && want.strides[from] == got.strides[to]
	}
	if !known || got.offset != want.offset || !slice.Keeps(shape.Rank(), matches) {
		return errLayout(want)
	}
	return nil
}

func verifyReinterpretation(v dialect.View) error {
	t := typeOf(v, "result")
	slice, err := shapes.SliceOf(v, 1, t.Shape().Rank())
	if err := cmp.Or(err, verifySameMemory(v)); err != nil {
		return err
	}
	// The type may leave open what the operation fixes, but not the other way round.
	follows := func(inType, given int64) bool { return inType == given || inType == ir.Dynamic }
	if !slices.EqualFunc(t.Shape().Sizes(), slice.Sizes, follows) {
		return fmt.Errorf("must have a result with the sizes %s", shapes.Text(slice.Sizes))
	}
	got, known := layoutOf(t)
	if known && !(follows(got.offset, slice.Offsets[0]) && slices.EqualFunc(got.strides, slice.Strides, follows)) {
		return errLayout(layout{slice.Offsets[0], slice.Strides})
	}
	return nil
}

// verifyRegrouping checks what joining and splitting dimensions have in common, and returns the groups.
func verifyRegrouping(v dialect.View, expanded, collapsed string) ([][]int64, error) {
	groups, err := shapes.VerifyGroups(v, expanded, collapsed)
	if err := cmp.Or(err, verifySameSpace(v, "source", "result")); err != nil {
		return nil, err
	}
	if len(groups) == 0 && slices.ContainsFunc(shapes.Of(v, expanded).Sizes(), func(size int64) bool { return size != 1 }) {
		return nil, errors.New("has no groups, so all its sizes must be 1")
	}
	if isIdentity(typeOf(v, "source")) && typeOf(v, "result").Layout() != nil {
		return nil, errors.New("must have a result with no layout, as its source has")
	}
	return groups, nil
}

// verifyStrided checks that the result is written with just these strides.
func verifyStrided(v dialect.View, want layout) error {
	if typeOf(v, "result").Layout() != ir.Layout(v.Context().StridedAttr(want.offset, want.strides...)) {
		return errLayout(want)
	}
	return nil
}

func verifyCollapse(v dialect.View) error {
	groups, err := verifyRegrouping(v, "source", "result")
	t := typeOf(v, "source")
	from, known := layoutOf(t)
	if err != nil || isIdentity(t) || !known {
		return err
	}
	want, ok := from.collapsed(groups, t.Shape())
	if !ok {
		return errors.New("joins dimensions that have gaps between them")
	}
	return verifyStrided(v, want)
}

func verifyExpansion(v dialect.View) error {
	groups, err := verifyRegrouping(v, "result", "source")
	if err := cmp.Or(err, shapes.VerifyOutputShape(v)); err != nil {
		return err
	}
	shape := shapes.Of(v, "result")
	for i, size := range v.Constants("outputShape") {
		if shape.Size(i) != ir.Dynamic && shape.Size(i) != size {
			return fmt.Errorf("must have the size %d in its output shape, as its result has", shape.Size(i))
		}
	}
	t := typeOf(v, "source")
	from, known := layoutOf(t)
	if isIdentity(t) || !known {
		return nil
	}
	return verifyStrided(v, from.expanded(groups, shape))
}

func verifyTransposition(v dialect.View) error {
	order, before := dialect.Get[affine.Map](v, "permutation"), shapes.Of(v, "source")
	if order.NumDims() != before.Rank() {
		return fmt.Errorf("must have a permutation of %d dimensions", before.Rank())
	}
	permuted := func(numbers []int64) []int64 {
		after := make([]int64, len(numbers))
		for i := range after {
			after[i] = numbers[order.Result(i).Position()]
		}
		return after
	}
	if want := permuted(before.Sizes()); !slices.Equal(shapes.Of(v, "result").Sizes(), want) {
		return fmt.Errorf("must have a result with the sizes %s", shapes.Text(want))
	}
	if from, got, known := layouts(v); known {
		if want := (layout{from.offset, permuted(from.strides)}); !got.equal(want) {
			return errLayout(want)
		}
	}
	return verifySameMemory(v)
}

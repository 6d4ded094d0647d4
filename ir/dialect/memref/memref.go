// Package memref is MLIR's dialect of buffers in memory: allocating, reading and writing them, and taking views of them.
package memref

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/arith"
	"github.com/irintern/irintern/ir/dialect/internal/around"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{
	Name:       "memref",
	Uses:       []*dialect.Dialect{arith.Dialect},
	Constant:   arith.Dialect.Constant,
	Operations: slices.Concat(allocations, accesses, transfers, globals, queries, views),
}

var (
	ranked  = shapes.RankedMemRef
	anyRank = shapes.MemRef
	pure    = []ir.Trait{ir.Pure}
	ends    = []ir.Trait{ir.Terminator, ir.Pure}

	alignment = dialect.Attribute("alignment", dialect.Int64Attr.Where("an i64 that is a power of two", isPowerOfTwo)).Optional()
)

func isPowerOfTwo(x int64) bool { return x > 0 && x&(x-1) == 0 }

// typeOf returns the type of a part that is a ranked memref.
func typeOf(v dialect.View, name string) *ir.MemRefType { return v.Type(name).(*ir.MemRefType) }

func verifySameSpace(v dialect.View, a, b string) error {
	type spaced interface{ MemorySpace() ir.Attribute }
	if v.Type(a).(spaced).MemorySpace() != v.Type(b).(spaced).MemorySpace() {
		return fmt.Errorf("has the types %.200s and %.200s, which must be in one memory space", v.Type(a), v.Type(b))
	}
	return nil
}

// verifyNoLayout checks that some parts have the identity layout, or no rank.
func verifyNoLayout(v dialect.View, names ...string) error {
	for _, name := range names {
		if t, ok := v.Type(name).(*ir.MemRefType); ok && !isIdentity(t) {
			return fmt.Errorf("has the type %.200s for %s, which must have no layout", t, name)
		}
	}
	return nil
}

var allocations = []*dialect.Op{
	allocation("alloc", "takes memory from the heap", nil),
	allocation("alloca", "takes memory until the end of the function or the loop body around it", verifyInScope),
	{
		Name: "memref.realloc", Doc: "moves a buffer to memory of another size. The size is nil if the type gives it",
		Parts: []dialect.Part{
			dialect.Operand("source", shapes.OfRankOne(ranked)).Does(ir.Free),
			dialect.Operand("size", dialect.IndexType).Optional(),
			dialect.Result("result", shapes.OfRankOne(ranked)).Does(ir.Allocate),
			alignment,
		},
		Syntax: "$source{($size)} $attributes : $type(source) to $type(result)",
		Verify: func(v dialect.View) error {
			return cmp.Or(verifyNoLayout(v, "source", "result"), verifySameSpace(v, "source", "result"),
				shapes.VerifySameElement(v, "source", "result"), shapes.VerifyDynamicSizes(v, "size", "result"))
		},
	}, {
		Name: "memref.dealloc", Doc: "frees what memref.alloc has taken",
		Parts:  []dialect.Part{dialect.Operand("buffer", anyRank).Does(ir.Free)},
		Syntax: "$buffer $attributes : $type(buffer)",
	}, {
		Name: "memref.alloca_scope", Doc: "runs a region, and then frees what memref.alloca has taken in it",
		Traits: []ir.Trait{ir.NestedEffects, dialect.AllocationScope},
		Parts: []dialect.Part{
			dialect.Result("results", dialect.AnyType).List(),
			dialect.Region("body").Implies("memref.alloca_scope.return").Passes("results"),
		},
		Syntax: "$arrowList(results) $body $attributes",
	}, {
		Name: "memref.alloca_scope.return", Doc: "gives the results of a memref.alloca_scope",
		Traits: ends, Parents: []string{"memref.alloca_scope"},
		Parts:  []dialect.Part{dialect.Operand("operands", dialect.AnyType).List()},
		Syntax: "$attributes {$operands : $type(operands)}",
	},
}

func allocation(name, doc string, verifyPlace func(dialect.View, *ir.Verification) error) *dialect.Op {
	return &dialect.Op{
		Name: "memref." + name, Doc: doc + ". It needs each dynamic size of the type, and each symbol of its layout",
		Parts: []dialect.Part{
			dialect.Result("result", ranked).Called(name).Does(ir.Allocate),
			dialect.Operand("sizes", dialect.IndexType).List(),
			dialect.Operand("symbols", dialect.IndexType).List(),
			alignment,
		},
		Syntax:      "($sizes){[$symbols]} $attributes : $type(result)",
		Verify:      verifyAllocation,
		VerifyPlace: verifyPlace,
	}
}

func verifyAllocation(v dialect.View) error {
	t := typeOf(v, "result")
	if want, known := countSymbols(t); known && v.Len("symbols") != want {
		return fmt.Errorf("has %d symbols, but the layout of %.200s needs %d", v.Len("symbols"), t, want)
	}
	return shapes.VerifyDynamicSizes(v, "sizes", "result")
}

func verifyInScope(v dialect.View, run *ir.Verification) error {
	scope := around.Nearest(run, v.Operation, dialect.AllocationScope)
	if scope != nil && scope.Name().String() == "builtin.module" {
		return errors.New("must be in a function, or in another operation that frees its memory")
	}
	return nil
}

var queries = []*dialect.Op{{
	Name: "memref.dim", Doc: "gives the size of one dimension", Traits: pure, Fold: shaped.FoldDim, Rewrite: shaped.RewriteDim,
	Parts: []dialect.Part{
		dialect.Operand("source", shapes.WithDimensions(anyRank)),
		dialect.Operand("index", dialect.IndexType),
		dialect.Result("result", dialect.IndexType).Called("dim"),
	},
	Syntax: "$attributes $source, $index : $type(source)",
}, {
	Name: "memref.rank", Doc: "gives the number of dimensions", Traits: pure, Fold: shaped.FoldRank,
	Parts:  []dialect.Part{dialect.Operand("source", anyRank), dialect.Result("result", dialect.IndexType)},
	Syntax: "$source $attributes : $type(source)",
}, {
	Name: "memref.extract_aligned_pointer_as_index", Doc: "gives the address of a buffer", Traits: pure,
	Parts:  []dialect.Part{dialect.Operand("source", anyRank), dialect.Result("result", dialect.IndexType).Called("intptr")},
	Syntax: "$source : $type(source) -> $type(result) $attributes",
}, {
	Name: "memref.extract_strided_metadata", Doc: "takes a buffer apart", Traits: pure,
	Parts: []dialect.Part{
		dialect.Operand("source", strided),
		dialect.Result("base", dialect.AnyType).Called("base_buffer"),
		dialect.Result("offset", dialect.IndexType).Called("offset"),
		dialect.Result("sizes", dialect.IndexType).List().Called("sizes"),
		dialect.Result("strides", dialect.IndexType).List().Called("strides"),
	},
	ResultLengths: func(op *ir.Operation) []int {
		rank := max(op.Results().Len()/2-1, 0)
		return []int{1, 1, rank, rank}
	},
	Rules: []dialect.Rule{
		dialect.Derive("base", "a memref of rank 0 with the element and the memory space", "source", baseOf),
		dialect.DeriveList("sizes", "an index for each dimension", "source", shapes.IndexForEachDimension),
		dialect.SameList("sizes", "strides"),
	},
	Syntax: "$source : $type(source) -> $resultTypes $attributes",
	Pieces: map[string]dialect.Piece{"resultTypes": {
		Holds: "$type(base) $type(offset) $type(sizes) $type(strides)",
		Write: func(w *dialect.Writer) {
			w.Text(" ")
			w.List(w.Op.Results().Len(), func(i int) { w.Value(w.Op.Result(i).Type()) })
		},
		Read: func(r *dialect.Reader) {
			for more := true; more; more = r.Accept(",") {
				r.AddTypes("base", r.Type()) // all go in the first part, since they are only told apart by their number
			}
		},
	}},
}}

func baseOf(t ir.Type) ir.Type {
	source, ok := t.(*ir.MemRefType)
	if !ok {
		return t
	}
	return t.Context().MemRefType(nil, source.Element(), nil, source.MemorySpace())
}

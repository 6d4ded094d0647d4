package ir

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
)

// plainOperation returns an operation with one result, and with a region for each block.
func plainOperation(c *Context, operands []*Value, blocks ...*Block) *Operation {
	state := OperationState{Name: "t.op", Operands: operands, Results: []Type{c.IndexType()}}
	for _, b := range blocks {
		state.Regions = append(state.Regions, NewRegion(b))
	}
	return c.NewOperation(state)
}

// nestFromTheTop returns the outermost of some operations, each inside the last, and the innermost block.
func nestFromTheTop(c *Context, depth int) (top *Operation, innermost *Block) {
	innermost = new(Block)
	top = plainOperation(c, nil, innermost)
	for range depth - 1 {
		inner := new(Block)
		must(inner, innermost.Append(plainOperation(c, nil, inner)))
		innermost = inner
	}
	return top, innermost
}

func indexArguments(c *Context, b *Block, n int) []*Value {
	for range n {
		b.AddArgument(c.IndexType(), nil)
	}
	return b.Arguments()
}

func shuffledEntries(c *Context, n int) (entries []NamedAttribute) {
	for _, i := range rand.New(rand.NewPCG(1, 0)).Perm(n) {
		entries = append(entries, c.Named(strconv.Itoa(i), c.UnitAttr()))
	}
	return entries
}

// commutedPair returns work that compares two commutative operations, whose operands only Check can pair.
func commutedPair(c *Context, n int, e Equivalence, reorder func([]*Value)) func() bool {
	must(c, c.Register(Registry{Dialects: []*DialectDef{{Name: "c", Operations: []*OperationDef{{Name: "c.add", Traits: []Trait{Commutative}}}}}}))
	left, right := indexArguments(c, new(Block), n), indexArguments(c, new(Block), n)
	reorder(right)
	a, b := c.NewOperation(OperationState{Name: "c.add", Operands: left}), c.NewOperation(OperationState{Name: "c.add", Operands: right})
	e.Check = func(a, b *Value) bool { return a.Index() == b.Index() }
	return func() bool { return e.Operations(a, b) }
}

// usesOfOneLargeMap returns n operations in one, whose attributes differ and hold a map of n results.
func usesOfOneLargeMap(c *Context, n int) *Operation {
	var results []affine.Expr
	for i := range n {
		results = append(results, c.Affine().Dim(0).Add(c.Affine().Const(int64(i))))
	}
	large, body := c.Affine().Map(1, 0, results...), new(Block)
	for i := range n {
		op := plainOperation(c, nil)
		must(op, errors.Join(op.SetAttr(strconv.Itoa(i), c.AffineMapAttr(large)), body.Append(op)))
	}
	return plainOperation(c, nil, body)
}

// operationShapes prepare work of size n, which reports whether it had the right result.
var operationShapes = map[string]func(c *Context, n int) (work func() bool){
	"a nest built from the top": func(c *Context, n int) func() bool {
		return func() bool {
			top, innermost := nestFromTheTop(c, n)
			return top.Contains(innermost.Parent())
		}
	},
	"a nest whose blocks are added from the top": func(c *Context, n int) func() bool {
		return func() bool {
			b := new(Block)
			for range n {
				op := c.NewOperation(OperationState{Name: "t.op", Regions: []*Region{new(Region)}})
				must(b, b.Append(op))
				b = new(Block)
				must(b, errors.Join(b.Append(plainOperation(c, nil)), op.Region(0).Insert(b, nil)))
			}
			return b.Parent().Parent() != nil
		}
	},
	"a nest built from the bottom": func(c *Context, n int) func() bool {
		return func() bool {
			top := plainOperation(c, nil)
			for range n {
				outer := plainOperation(c, nil, new(Block))
				must(top, outer.Region(0).First().Append(top))
				top = outer
			}
			return top.Parent() == nil
		}
	},
	"verifying and hashing an inner operation that uses outer values": func(c *Context, n int) func() bool {
		_, innermost := nestFromTheTop(c, n)
		inner := plainOperation(c, indexArguments(c, innermost, n), new(Block))
		for outer := innermost; outer != nil; outer = outer.outer() {
			must(inner, inner.MutableOperands().Append(indexArguments(c, outer, 1)[0]))
		}
		must(inner, innermost.Append(inner))
		return func() bool { return inner.Verify() == nil && Equivalence{}.Hash(inner) != 0 }
	},
	"Set on an unsorted list": func(c *Context, n int) func() bool {
		entries := shuffledEntries(c, n)
		return func() bool {
			var l AttrList
			l.Append(c.Named("z", c.UnitAttr()), c.Named("y", c.UnitAttr()))
			for _, e := range entries {
				l.Set(e)
			}
			return !l.IsSorted() && len(l.Entries()) == n+2
		}
	},
	"Set and Append by turns on a sorted list": func(c *Context, n int) func() bool {
		entries := shuffledEntries(c, n)
		return func() bool {
			var l AttrList
			for _, e := range entries {
				l.Set(e)
				l.Append(c.Named("z", c.UnitAttr()))
			}
			return l.IsSorted() && len(l.Entries()) == 2*n
		}
	},
	"reversed commutative operands": func(c *Context, n int) func() bool {
		return commutedPair(c, n, Equivalence{}, slices.Reverse)
	},
	"rotated commutative operands": func(c *Context, n int) func() bool {
		return commutedPair(c, n, Equivalence{}, func(v []*Value) { copy(v, slices.Concat(v[n/2:], v[:n/2])) })
	},
	"shuffled commutative operands with HashValue": func(c *Context, n int) func() bool {
		return commutedPair(c, n, Equivalence{HashValue: func(v *Value) uint64 { return uint64(v.Index()) }}, func(v []*Value) {
			rand.New(rand.NewPCG(1, 0)).Shuffle(n, func(i, j int) { v[i], v[j] = v[j], v[i] })
		})
	},
	"the fingerprint of many uses of one large map": func(c *Context, n int) func() bool {
		op := usesOfOneLargeMap(c, n)
		return func() bool { return op.Fingerprint(true) != op.Fingerprint(false) }
	},
	"the fingerprint and digest of many maps of one large expression": func(c *Context, n int) func() bool {
		terms, sum := n/4, c.Affine().Const(0)
		for i := range terms {
			sum = sum.Add(c.Affine().Dim(i))
		}
		var maps []Attribute
		for symbols := range terms {
			maps = append(maps, c.AffineMapAttr(c.Affine().Map(terms, symbols, sum)))
		}
		op := plainOperation(c, nil)
		fingerprint, digest := op.Fingerprint(true), op.Digest()
		must(op, op.SetProperties(c.ArrayAttr(maps...)))
		return func() bool { return op.Fingerprint(true) != fingerprint && op.Digest() != digest }
	},
	"copies and digests of many uses of one large map": func(c *Context, n int) func() bool {
		op := usesOfOneLargeMap(c, n)
		return func() bool { return must(op.CloneInto(NewContext(AllowUnregistered()))).Digest() == op.Digest() }
	},
	"the digest of many resources of one long owner": func(c *Context, n int) func() bool {
		op, owner := plainOperation(c, nil), strings.Repeat("o", 10*n)
		before := op.Digest()
		var resources []*Resource
		for i := range n {
			resources = append(resources, &Resource{Name: strconv.Itoa(i), Owner: owner, Data: "x"})
		}
		op.SetResources(resources...)
		return func() bool { return op.Digest() != before }
	},
	"looking up each symbol of a table": func(c *Context, n int) func() bool {
		body := c.NewModule(nil).Region(0).First()
		for i := range n {
			op := plainOperation(c, nil)
			must(op, errors.Join(op.SetAttr("sym_name", c.StringAttr(strconv.Itoa(i))), body.Append(op)))
		}
		return func() bool {
			var symbols Symbols
			return !slices.ContainsFunc(slices.Collect(body.Operations()), func(op *Operation) bool {
				name, _ := op.SymbolName()
				return symbols.Lookup(op, c.SymbolRefAttr(name)) != op
			})
		}
	},
	"appends and queries by turns":              insertsAndQueries(func(_, _ *Operation) *Operation { return nil }),
	"prepends and queries by turns":             insertsAndQueries(func(first, _ *Operation) *Operation { return first.Block().First() }),
	"inserts before one operation, and queries": insertsAndQueries(func(_, second *Operation) *Operation { return second }),
	"inserts after one operation, and queries":  insertsAndQueries(func(first, _ *Operation) *Operation { return first.Next() }),
	"erases and queries by turns":               erasesAndQueries,
	"edits that keep the branches, and queries": editsThatKeepTheBranches,
	"edits of symbols and lookups by turns":     symbolEditsAndLookups,
	"edits of symbols of one name, and lookups": namesakeEditsAndLookups,
}

// Each shape is measured at two sizes. Linear cost grows 10 times between them, and quadratic cost 100 times.
const smallSize, largeSize, mostGrowth = 200, 2000, 25

// allocatedBytes returns how many bytes the work of a shape allocates.
func allocatedBytes(t *testing.T, shape string, n int) uint64 {
	work := operationShapes[shape](NewContext(AllowUnregistered()), n)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	right := work()
	runtime.ReadMemStats(&after)
	if !right {
		t.Error("the work has the wrong result")
	}
	return after.TotalAlloc - before.TotalAlloc
}

func TestTheMemoryOfOperationsGrowsInProportion(t *testing.T) {
	for shape := range operationShapes {
		t.Run(shape, func(t *testing.T) {
			small, large := allocatedBytes(t, shape, smallSize), allocatedBytes(t, shape, largeSize)
			if large > mostGrowth*max(small, smallSize) {
				t.Errorf("ten times the size takes %d bytes after %d", large, small)
			}
		})
	}
}

// stackGrowth returns by how many bytes some work makes the stack of a new goroutine grow.
func stackGrowth(work func()) int64 {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection would shrink the stack again
	growth := make(chan int64)
	go func() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		work()
		runtime.ReadMemStats(&after)
		growth <- int64(after.StackInuse) - int64(before.StackInuse)
	}()
	return <-growth
}

// A goroutine's stack is at most 1 GB, which recursion fills at a depth of about two million.
func TestTheDepthOfANestTakesNoStack(t *testing.T) {
	const depth, most = 4000, 128 << 10 // recursion would take at least twice as much
	c := NewContext(AllowUnregistered())
	top, innermost := nestFromTheTop(c, depth)
	var twin *Operation
	for _, test := range []struct {
		name string
		work func() bool
	}{
		{"WalkUp", func() bool { return len(slices.Collect(top.WalkUp())) == depth }},
		{"CloneInto", func() bool {
			twin = must(top.CloneInto(c))
			return twin != top
		}},
		{"Equivalence", func() bool { return Equivalence{}.Operations(top, twin) }},
		{"Digest", func() bool { return top.Digest() == twin.Digest() }},
		{"Fingerprint", func() bool { return top.Fingerprint(true) != twin.Fingerprint(true) }},
		{"Block.Erase", func() bool { return twin.Region(0).First().Erase() == nil }},
		{"Erase", func() bool { return top.Erase() == nil && innermost.erased }},
	} {
		var right bool
		growth := stackGrowth(func() { right = test.work() })
		if !right || growth > most {
			t.Errorf("%s takes %d bytes of stack, and its result is right: %v", test.name, growth, right)
		}
	}
}

func TestVerifyRefusesANestPastTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a nest of MaxDepth levels")
	}
	top, _ := nestFromTheTop(NewContext(AllowUnregistered()), MaxDepth+1)
	if err := top.Verify(); !errors.Is(err, ErrLimit) {
		t.Errorf("got %v, want ErrLimit", err)
	}
}

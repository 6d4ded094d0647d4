package rewrite_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/rewrite"
)

// function returns the text of a function with the arguments %x and %c.
func function(body string) string {
	return "\"func.func\"() ({\n^entry(%x: i32, %c: i1):\n" + body + "\n\"func.return\"() : () -> ()\n}) : () -> ()\n"
}

// rename returns a pattern that replaces an operation by one of another name.
func rename(from, to string) rewrite.Pattern {
	return rewrite.Pattern{Name: from + " to " + to, Operation: from, Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
		r.Create(ir.OperationState{Name: to})
		return true, r.Erase(op)
	}}
}

func wantNames(t *testing.T, op *ir.Operation, want string) {
	t.Helper()
	check(t, op.Verify())
	if got := names(op); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func wantError(t *testing.T, err, is error, parts ...string) {
	t.Helper()
	if err == nil || is != nil && !errors.Is(err, is) {
		t.Fatalf("got %v, want an error that is %v", err, is)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%q lacks %q", err, part)
		}
	}
}

func TestPatternsAreTriedInOrderAndOnWhatTheyMake(t *testing.T) {
	module := read(t, newContext(), `"u.a"() : () -> ()`)
	check(t, rewrite.Canonicalize(module, rename("u.b", "u.c"), rename("u.a", "u.b"), rename("u.a", "u.z")))
	wantNames(t, module, "u.c")
}

func TestPatternsThatUndoEachOtherAreNamed(t *testing.T) {
	module := read(t, newContext(), function(`"u.innocent"() : () -> ()`))
	err := rewrite.Canonicalize(module, rename("u.innocent", "u.a"), rename("u.a", "u.b"), rename("u.b", "u.a"))
	wantError(t, err, rewrite.ErrNoFixedPoint, `by the pattern "u.a to u.b" and the pattern "u.b to u.a"`)
	if strings.Contains(err.Error(), "innocent") {
		t.Errorf("%q blames a pattern that came to an end", err)
	}
	check(t, module.Verify())
}

func TestAPatternThatUndoesTheGatheringOfConstantsIsNamed(t *testing.T) {
	module := read(t, newContext(), function(`"u.first"() : () -> ()
		%k = "arith.constant"() {value = 1 : i32} : () -> i32
		"u.use"(%k) : (i32) -> ()`))
	sink := rewrite.Pattern{Name: "sink", Operation: "u.use", Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
		constant := op.Operand(0).Operation()
		if op.Prev() == constant {
			return false, nil
		}
		return true, r.Insert(constant)
	}}
	wantError(t, rewrite.Canonicalize(module, sink), rewrite.ErrNoFixedPoint, `"sink"`)
}

func TestPatternsThatUndoEachOtherAcrossScopesAreNamed(t *testing.T) {
	module := read(t, newContext(), function(""))
	refill := rewrite.Pattern{Name: "refill", Operation: "func.func", Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
		body := op.Region(0).First()
		if body.Len() > 1 {
			return false, nil
		}
		r.Before(body.Last()).Create(ir.OperationState{Name: "u.a"})
		return true, nil
	}}
	drop := rewrite.Pattern{Name: "drop", Operation: "u.a", Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
		return true, r.Erase(op)
	}}
	wantError(t, rewrite.Canonicalize(module, refill, drop), rewrite.ErrNoFixedPoint, `"drop"`, `"refill"`)
}

func TestAScopeThatAPatternMakesIsSimplified(t *testing.T) {
	module := read(t, newContext(), `"u.outline"() : () -> ()`)
	outline := rewrite.Pattern{Name: "outline", Operation: "u.outline", Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
		body := new(ir.Block)
		r.Create(ir.OperationState{Name: "func.func", Regions: []*ir.Region{ir.NewRegion(body)}})
		r.Inside(body, func() { r.Create(ir.OperationState{Name: "u.a"}) })
		return true, r.Erase(op)
	}}
	check(t, rewrite.Canonicalize(module, outline, rename("u.a", "u.b")))
	wantNames(t, module, "func.func u.b")
}

func TestAPatternSeesAnEditThatIsFarFromIt(t *testing.T) {
	module := read(t, newContext(), `"u.watch"() : () -> ()  "u.gap"() : () -> ()  "u.a"() : () -> ()`)
	watch := rewrite.Pattern{Name: "watch", Operation: "u.watch", Rewrite: func(op *ir.Operation, r *ir.Rewriter) (bool, error) {
		if op.Block().Last().Name().String() != "u.b" {
			return false, nil
		}
		return true, r.Erase(op)
	}}
	check(t, rewrite.Canonicalize(module, watch, rename("u.a", "u.b")))
	wantNames(t, module, "u.gap u.b")
}

func TestErrorsNameTheirPattern(t *testing.T) {
	failure := errors.New("no luck")
	for name, rule := range map[string]func(*ir.Operation, *ir.Rewriter) (bool, error){
		"returns": func(*ir.Operation, *ir.Rewriter) (bool, error) { return false, failure },
		"panics":  func(*ir.Operation, *ir.Rewriter) (bool, error) { panic(failure) },
	} {
		module := read(t, newContext(), function(`"u.a"() : () -> ()`))
		wantError(t, rewrite.Canonicalize(module, rewrite.Pattern{Name: name, Rewrite: rule}), failure, name, "u.a", "test.mlir:3")
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	module := newContext().NewModule(nil)
	wantError(t, rewrite.Canonicalize(module, rewrite.Pattern{Name: "empty"}), nil, "pattern 0")
	check(t, module.Erase())
	for _, pass := range []func(*ir.Operation) error{rewrite.CSE, canonicalize} {
		wantError(t, pass(nil), nil, "nil")
		wantError(t, pass(new(ir.Operation)), nil, "no context")
		wantError(t, pass(module), ir.ErrErased)
	}
}

func TestFoldsThatCannotBeUsed(t *testing.T) {
	pairFoldsTo := func(second func(*ir.Operation) ir.Folded) (*ir.Operation, error) {
		c := newContext(&ir.OperationDef{Name: "t.pair", Fold: func(op *ir.Operation, _ []ir.Attribute) []ir.Folded {
			return []ir.Folded{{Constant: op.Context().IntegerAttr(op.Result(0).Type(), 1)}, second(op)}
		}})
		module := read(t, c, function(`%p:2 = "t.pair"(%c) : (i1) -> (i32, i32)`))
		return module, rewrite.Canonicalize(module)
	}
	for _, second := range []func(*ir.Operation) ir.Folded{
		func(op *ir.Operation) ir.Folded {
			return ir.Folded{Constant: op.Context().StringAttr("no constant has this")}
		},
		func(op *ir.Operation) ir.Folded { return ir.Folded{Value: op.Result(1)} },
	} {
		module, err := pairFoldsTo(second)
		check(t, err)
		wantNames(t, module, "func.func t.pair func.return")
	}
	_, err := pairFoldsTo(func(op *ir.Operation) ir.Folded { return ir.Folded{Value: op.Operand(0)} })
	wantError(t, err, nil, "another type")
	_, err = pairFoldsTo(func(*ir.Operation) ir.Folded { return ir.Folded{} })
	wantError(t, err, nil, "neither")
}

func TestSymbolsAreNotDead(t *testing.T) {
	for _, pass := range []func(*ir.Operation) error{rewrite.CSE, canonicalize} {
		c := newContext(&ir.OperationDef{Name: "t.global", Traits: traits(ir.Pure)})
		module := read(t, c, `"t.global"() {sym_name = "g"} : () -> ()  "t.global"() : () -> ()`)
		check(t, pass(module))
		wantNames(t, module, "t.global")
	}
}

func TestNothingOutsideTheRootChanges(t *testing.T) {
	module := read(t, newContext(), function(`%outer = "arith.addi"(%x, %x) : (i32, i32) -> i32
		"scf.if"(%c) ({
			%dead = "arith.addi"(%outer, %x) : (i32, i32) -> i32
			"u.first"() : () -> ()
			%k = "arith.constant"() {value = 1 : i32} : () -> i32
			"u.use"(%k) : (i32) -> ()
			"scf.yield"() : () -> ()
		}, {}) : (i1) -> ()`))
	root := module.Region(0).First().First().Region(0).First().First().Next()
	check(t, rewrite.Canonicalize(root))
	wantNames(t, module, "func.func arith.addi scf.if arith.constant u.first u.use scf.yield func.return")
}

// twice has a Canonicalize hook, which turns it into a sum with no rewriter.
var twice = &ir.OperationDef{Name: "t.twice", Canonicalize: func(op *ir.Operation) (bool, error) {
	x := op.Operand(0)
	builder := ir.NewBuilder(op.Context()).Before(op)
	sum := builder.Create(ir.OperationState{Name: "arith.addi", Operands: []*ir.Value{x, x}, Results: []ir.Type{x.Type()}})
	return true, errors.Join(op.Results().ReplaceAllUses(sum.Result(0)), op.Erase())
}}

func TestACanonicalizeHookIsCalledAndWhatItMakesIsFolded(t *testing.T) {
	module := read(t, newContext(twice), function(`%k = "arith.constant"() {value = 4 : i32} : () -> i32
		%t = "t.twice"(%k) : (i32) -> i32
		"u.use"(%t) : (i32) -> ()`))
	check(t, rewrite.Canonicalize(module))
	wantNames(t, module, "func.func arith.constant u.use func.return")
	if text := printout(t, module); !strings.Contains(text, "value = 8") {
		t.Errorf("got\n%s", text)
	}
}

func TestALongLoopThatIsCutOffIsErased(t *testing.T) {
	// The loop is too long for the search that follows an edit, and its conditions keep its blocks from being merged.
	body := `%false = "arith.constant"() {value = false} : () -> i1
		"cf.cond_br"(%false)[^b0, ^end] : (i1) -> ()`
	const blocks = 50
	for i := range blocks {
		body += fmt.Sprintf("\n^b%d:\n"+`"cf.cond_br"(%%c)[^b%d, ^end] : (i1) -> ()`, i, (i+1)%blocks)
	}
	module := read(t, newContext(), function(body+"\n^end:"))
	check(t, rewrite.Canonicalize(module))
	wantNames(t, module, "func.func func.return")
}

func TestTheResultDoesNotDependOnTheNumberOfGoroutines(t *testing.T) {
	var text strings.Builder
	for i := range 8 {
		text.WriteString(function(diamonds(i)))
		text.WriteString(`"builtin.module"() ({` + function(foldChain(i)) + function(manyReads(i)) + `}) : () -> ()`)
	}
	digest := func(goroutines int) any {
		c := newContext()
		c.ChangeSettings(func(s *ir.Settings) { s.Pool = ir.NewPool(goroutines) })
		module := read(t, c, text.String())
		check(t, errors.Join(rewrite.Canonicalize(module), rewrite.CSE(module), module.Verify()))
		return module.Digest()
	}
	if digest(1) != digest(8) {
		t.Error("the digests differ")
	}
}

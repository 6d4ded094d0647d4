package core_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/funcs"
	"github.com/irintern/irintern/ir/parse"
)

// A sample is a small valid program, and the operation in it that is to be tested.
type sample struct {
	module *ir.Operation
	target int // in the order of Walk
}

func (s sample) copy() (module, target *ir.Operation) {
	module = s.module.Clone(nil)
	return module, slices.Collect(module.Walk())[s.target]
}

// samples returns at least one for each operation of the core dialects, by its name.
func samples(t *testing.T, c *ir.Context) map[string][]sample {
	file, err := parse.File(c, "operations.mlir", []byte(readFile(t, "testdata/operations.mlir")))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]sample{}
	add := func(module, within *ir.Operation) {
		for i, op := range slices.Collect(module.Walk()) {
			if within.Contains(op) {
				all[op.Name().String()] = append(all[op.Name().String()], sample{module, i})
			}
		}
	}
	for symbol := range file.Region(0).First().Operations() {
		if symbol.NumRegions() == 0 || symbol.Region(0).Len() != 1 || symbol.Region(0).First().Len() == 1 {
			module, whole := c.NewModule(nil), symbol.Clone(nil)
			module.Region(0).First().Append(whole)
			add(module, whole)
			continue
		}
		for op := symbol.Region(0).First().First(); op.Next() != nil; op = op.Next() {
			add(isolated(op, file))
		}
	}
	for _, d := range core.Dialects() {
		for _, op := range d.Operations {
			if d.Name == "arith" || d.Name == "math" {
				for _, found := range search(c, op.Name) {
					add(isolated(found, file))
				}
			}
			if len(all[op.Name]) == 0 {
				t.Errorf("%s has no sample", op.Name)
			}
		}
	}
	return all
}

// isolated copies op into a module with a function whose arguments are the values that op uses. The module also has
// the symbols of a file that op refers to.
func isolated(op, file *ir.Operation) (module, copied *ir.Operation) {
	c := op.Context()
	var used []*ir.Value
	var types []ir.Type
	for nested := range op.Walk() {
		for _, v := range nested.Operands().Values() {
			if !op.Contains(v.Block().Parent()) && !slices.Contains(used, v) {
				used = append(used, v)
				types = append(types, v.Type())
			}
		}
	}
	module = c.NewModule(nil)
	b := ir.NewBuilder(c).AtEnd(module.Region(0).First())
	funcs.Func(b, "sample", c.FunctionType(types, nil), func(inputs []*ir.Value) {
		values := map[*ir.Value]*ir.Value{}
		for i, v := range used {
			values[v] = inputs[i]
		}
		copied = op.Clone(values)
		b.Insert(copied)
		funcs.Return(b)
	})
	for _, name := range op.Name().Attributes() {
		if ref, ok := op.Attr(name).(*ir.SymbolRefAttr); ok {
			b.Insert(new(ir.Symbols).LookupIn(file, ref).Clone(nil))
		}
	}
	return module, copied
}

// search generates valid elementwise operations of a name, by drawing their types until the verifier takes them.
func search(c *ir.Context, name string) (found []*ir.Operation) {
	random := rand.New(rand.NewPCG(1, 2))
	elements := []ir.Type{c.IntegerType(1), c.IntegerType(16), c.IntegerType(32), c.IndexType(), c.FloatType(ir.F16), c.FloatType(ir.F32)}
	containers := []func(ir.Type) ir.Type{
		func(t ir.Type) ir.Type { return t },
		func(t ir.Type) ir.Type { return c.VectorType([]int64{4}, t) },
		func(t ir.Type) ir.Type { return c.TensorType([]int64{2, ir.Dynamic}, t, nil) },
	}
	for tries := 0; len(found) < len(containers) && tries < 5000; tries++ {
		a, b := pick(random, elements...), pick(random, elements...)
		draw := func() ir.Type { return containers[len(found)](pick(random, a, a, b)) }
		state, block := ir.OperationState{Name: name}, new(ir.Block)
		for range 1 + random.IntN(3) {
			state.Operands = append(state.Operands, block.AddArgument(draw(), nil))
		}
		for range 1 + random.IntN(2) {
			state.Results = append(state.Results, draw())
		}
		if slices.Contains(c.OperationName(name).Attributes(), "predicate") {
			state.Attributes = []ir.NamedAttribute{c.Named("predicate", c.IntegerAttr(c.IntegerType(64), random.Int64N(10)))}
		}
		if op := c.NewOperation(state); op.Verify() == nil {
			found = append(found, op)
		}
	}
	return found
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

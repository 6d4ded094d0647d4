package parse_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func TestElementsOfAnyRankReadBack(t *testing.T) {
	c := open()
	i8 := c.IntegerType(8)
	tensor := func(last int64, element ir.Type) ir.Type {
		return c.TensorType(append(slices.Repeat([]int64{1}, 70_000), last), element, nil)
	}
	for name, a := range map[string]ir.Attribute{
		"a splat":       ir.Dense(c, tensor(2, i8), []int8{1, 1}),
		"a list":        ir.Dense(c, tensor(2, i8), []int8{1, 2}),
		"a hex string":  ir.Dense(c, tensor(101, i8), append(make([]int8, 100), 1)),
		"a long string": c.DenseAttr(tensor(2, c.OpaqueType("d", "s")), c.StringAttr(strings.Repeat("s", 200))),
	} {
		if again, err := parse.Attribute(c, a.String()); again != a {
			t.Errorf("%s reads back as another: %v", name, err)
		}
	}
}

func TestTheDeepestValuesReadBack(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	c := open()
	name := c.NameLoc(c.StringAttr("n"), nil)
	for shape, wrap := range map[string]func(ir.Attribute) (ir.Attribute, error){
		"arrays":    func(a ir.Attribute) (ir.Attribute, error) { return c.TryArrayAttr(a) },
		"locations": func(a ir.Attribute) (ir.Attribute, error) { return c.TryFusedLoc(a, name) },
		"types": func(a ir.Attribute) (ir.Attribute, error) {
			tensor, err := c.TryTensorType(nil, c.IndexType(), a)
			if err != nil {
				return nil, err
			}
			return c.TryTypeAttr(tensor)
		},
	} {
		var deepest ir.Attribute = c.UnitAttr()
		for next, err := wrap(deepest); err == nil; next, err = wrap(deepest) {
			deepest = next
		}
		if again, err := parse.Attribute(c, deepest.String()); again != deepest {
			t.Errorf("%s read back as others: %v", shape, err)
		}
	}
}

func TestTheDeepestRegionsReadBack(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	c := open()
	wrap := func(inner ...*ir.Operation) *ir.Operation {
		body := new(ir.Block)
		if err := body.Append(inner...); err != nil {
			t.Fatal(err)
		}
		return c.NewOperation(ir.OperationState{Name: "t.a", Regions: []*ir.Region{ir.NewRegion(body)}})
	}
	deepest := wrap()
	for range parse.MaxDepth - 1 {
		deepest = wrap(deepest)
	}
	// Reading puts a module around the nest, which must not count as a level.
	module := file(t, printed(t, deepest, ir.PrintOptions{NoLocations: true}))
	again := file(t, printed(t, module, ir.PrintOptions{NoLocations: true}))
	if n := len(slices.Collect(again.Walk())); n != parse.MaxDepth+1 {
		t.Errorf("%d operations came back", n)
	}
	var text strings.Builder
	if err := wrap(deepest).Print(&text, ir.PrintOptions{}); !errors.Is(err, ir.ErrLimit) || text.Len() > 0 {
		t.Errorf("one more level gives %v after %d bytes", err, text.Len())
	}
}

package ir_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
)

// The model is a plain slice, in which each entry is put in its place at once.
func TestAnAttrListBehavesAsAPlainList(t *testing.T) {
	c := open()
	inOrder := func(a, b ir.NamedAttribute) int { return strings.Compare(a.Name.Value(), b.Name.Value()) }
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var list ir.AttrList
		var model []ir.NamedAttribute
		sorted := true
		for step := range 300 {
			name := fmt.Sprintf("%03d", random.IntN(80))
			if seed%2 == 0 && random.IntN(3) > 0 {
				name = fmt.Sprintf("%03d", 80+step/2) // which leaves the list sorted for longer
			}
			e := c.Named(name, c.IntegerAttr(c.IndexType(), int64(step)))
			i := slices.IndexFunc(model, func(other ir.NamedAttribute) bool { return other.Name == e.Name })
			var want ir.NamedAttribute
			if i >= 0 {
				want = model[i]
			}
			if got, found := list.Entry(name); got != want || found != (i >= 0) || list.Get(name) != want.Value {
				t.Fatalf("seed %d, step %d: the entry %s is %v, want %v", seed, step, name, got, want)
			}
			old := want.Value
			switch choice := random.IntN(100); {
			case choice < 70 && i >= 0:
				old = list.Set(e)
				model[i] = e
			case choice < 70:
				old = list.Set(e)
				model = append(model, e)
			case choice < 85:
				list.Append(e)
				sorted = sorted && (len(model) == 0 || inOrder(model[len(model)-1], e) <= 0)
				model = append(model, e)
			case choice < 95:
				old = list.Erase(name)
				model = slices.DeleteFunc(model, func(other ir.NamedAttribute) bool { return other == want })
			case choice < 97:
				list.Sort()
				sorted = true
			case !slices.Equal(list.Entries(), model):
				t.Fatalf("seed %d, step %d: got %v, want %v", seed, step, list.Entries(), model)
			}
			if sorted {
				slices.SortStableFunc(model, inOrder)
			}
			if old != want.Value || list.IsSorted() != sorted || list.Len() != len(model) {
				t.Fatalf("seed %d, step %d: the old value is %v, sorted is %v, the length is %d; want %v, %v, %d",
					seed, step, old, list.IsSorted(), list.Len(), want.Value, sorted, len(model))
			}
		}
	}
}

func TestAnAttrListFromADictionaryKnowsItsOrder(t *testing.T) {
	c := open()
	var list ir.AttrList
	list.AssignDictionary(attr(c, "{b, d}").(*ir.DictionaryAttr))
	list.Append(c.Named("c", c.UnitAttr()))
	prints(t, "false", list.IsSorted())
	prints(t, "{b, c, d}", list.Dictionary(c))
	list.Set(ir.NamedAttribute{Value: c.UnitAttr()})
	fails(t, "nil", failure(list.TryDictionary(c)))
}

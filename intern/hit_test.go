package intern

// Contract point 3: what a hit does not do.

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

func TestHitsDoNotAllocate(t *testing.T) {
	if step.Torture {
		t.Skip("in this build a key of Values escapes")
	}
	type label struct {
		Name  string
		Value int
	}
	texts, numbers, labels, items := NewStrings(), NewSlices[int64](), NewValues[label](), NewTable[item]()
	lists := NewSlices[String]()
	cells, leaves := filledRecords()
	long := make([]byte, 2*node.LargeSize)
	hits := func() {
		// Each key is on this stack, unless a call lets it escape.
		buffer := [...]byte{'a', 'b', 'c'}
		s := texts.InternBytes(buffer[:])
		texts.LookupBytes(buffer[:])
		texts.Intern(string(buffer[:]))
		texts.InternBytes(long)
		numbers.Intern([]int64{1, 2, 3})
		numbers.Lookup([]int64{1, 2, 3})
		lists.Intern([]String{s, s})
		labels.Intern(label{string(buffer[:]), 1})
		labels.Lookup(label{string(buffer[:]), 1})

		for _, length := range []int{0, 3, 8, 16, 21, 128, 129} {
			children, data := [...]*cell{leaves[0], leaves[1]}, [200]byte{2: 7, 20: 9}
			cells.Intern(children[:], data[:length], accept)
		}

		kids := []*item{nil, nil}
		var h Hasher
		h.Bytes(buffer[:])
		h.Node(nil)
		items.Intern(h.Sum(),
			func(n *item) bool { return slices.Equal(n.kids, kids) },
			func(n *item, a *Arena) { n.kids, n.data = Copy(a, kids), Copy(a, buffer[:]) })
	}
	check(t, "allocations by the caches", testing.AllocsPerRun(100, hits), 0)
	for _, e := range []*engine.Engine{&texts.engine, &numbers.engine, &labels.engine, &items.engine, &cells.engine} {
		e.DropCaches()
	}
	check(t, "allocations without them", testing.AllocsPerRun(100, hits), 0)
}

// memoryOf returns every number and address that can be reached from a pointer.
func memoryOf[T any](root *T) (words []uint64) {
	type place struct {
		address uintptr
		typ     reflect.Type
	}
	seen := map[place]bool{}
	var read func(reflect.Value)
	read = func(v reflect.Value) {
		switch {
		case v.CanInt():
			words = append(words, uint64(v.Int()))
		case v.CanUint():
			words = append(words, v.Uint())
		case v.Kind() == reflect.Pointer:
			words = append(words, uint64(v.Pointer()))
			if at := (place{v.Pointer(), v.Type()}); !v.IsNil() && !seen[at] {
				seen[at] = true
				read(v.Elem())
			}
		case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
			for i := range v.Len() {
				read(v.Index(i))
			}
		case v.Type().PkgPath() == "sync/atomic" && strings.HasPrefix(v.Type().Name(), "Pointer["):
			target := v.Type().Field(0).Type.Elem().Elem() // of the field _ [0]*T
			read(reflect.NewAt(target, v.FieldByName("v").UnsafePointer()))
		case v.Kind() == reflect.Struct:
			for _, field := range v.Fields() {
				read(field)
			}
		}
	}
	read(reflect.ValueOf(root))
	return words
}

func TestRepeatedHitsWriteNothing(t *testing.T) {
	sizes := []int{30, 3000, 12_000} // which the front holds
	if step.Tiny {
		sizes = []int{15} // the largest front holds 40, and the records have 19 leaves
	} else if testing.Short() {
		sizes = sizes[:2]
	}
	for _, n := range sizes {
		texts, items := NewStrings(), NewTable[item]()
		cells, leaves := filledRecords()
		hits := func() {
			for i := range n {
				texts.Intern(variedText(i))
				put(items, i)
				cons(cells, key(i)[i%9:], leaves[:i%3]...)
			}
		}
		memory := func() []uint64 {
			return slices.Concat(memoryOf(&texts.engine), memoryOf(&items.engine), memoryOf(&cells.engine))
		}
		for range 4 { // texts that differ only in the middle replace the front once
			hits()
		}
		before := memory()
		parallel(2, func(int) { hits() })
		check(t, "unchanged", slices.Equal(memory(), before), true)
		put(items, -1)
		check(t, "unchanged by an insert", slices.Equal(memory(), before), false)
	}
}

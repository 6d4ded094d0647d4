package main

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"
)

func TestEveryHarmlessNameIsThatOfACAS(t *testing.T) {
	torn, err := tearAll(module)
	if err != nil {
		t.Fatal(err)
	}
	for name := range harmless {
		if !slices.ContainsFunc(torn, func(f fault) bool { return f.name == name }) {
			t.Errorf("harmless.go names %s, which is no CAS", name)
		}
	}
}

func TestEachCASIsTornByItself(t *testing.T) {
	const (
		a, b   = "intern/internal/p/a.go", "intern/internal/p/b.go"
		head   = "package p\n"
		lock   = "func (t *T[K]) Lock() { t.f.Claim(); t.w.CompareAndSwap(0, 1) }\n"
		set    = "func set(to int) { w.CompareAndSwap(0, to) }\n"
		one    = "func One() { set(1) }\n"
		two    = "func Two() { set(2) }\n"
		setToo = "\nfunc setTorn(to int) { w.CompareAndSwapTorn(0, to) }\n"
	)
	want := map[string]files{
		"p/a.go:T.Lock#1": {a: head + "func (t *T[K]) Lock() { t.f.ClaimTorn(); t.w.CompareAndSwap(0, 1) }\n" + set + one},
		"p/a.go:T.Lock#2": {a: head + "func (t *T[K]) Lock() { t.f.Claim(); t.w.CompareAndSwapTorn(0, 1) }\n" + set + one},
		"p/a.go:set@One":  {a: head + lock + set + "func One() { setTorn(1) }\n" + setToo},
		"p/a.go:set@Two":  {a: head + lock + set + one + setToo, b: head + "func Two() { setTorn(2) }\n"},
	}
	torn, err := tearAll(fstest.MapFS{
		a:                  {Data: []byte(head + lock + set + one)},
		b:                  {Data: []byte(head + two)},
		"intern/a_test.go": {Data: []byte(head + lock)},
		step + "words.go":  {Data: []byte(head + lock)},
	})
	if err != nil || len(torn) != len(want) {
		t.Fatalf("got %d faults, want %d: %v", len(torn), len(want), err)
	}
	for _, f := range torn {
		delete(f.files, step+"torn.go")
		if !maps.Equal(f.files, want[f.name]) {
			t.Errorf("%s gives %q, want %q", f.name, f.files, want[f.name])
		}
	}
}

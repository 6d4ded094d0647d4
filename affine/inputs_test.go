package affine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
)

func TestRewritingInputsRewritesSizesToo(t *testing.T) {
	c := affine.NewContext()
	m := mapOf(t, c, "(d0, d1, d2)[s0, s1, s2] -> (d2 + s1, d0) size (s2, 8)")
	prints(t, m.Substitute([]affine.Expr{c.Dim(1), {}, c.Dim(0)}, []affine.Expr{2: c.Symbol(0)}, 2, 2), "(d0, d1)[s0, s1] -> (d0 + s1, d1) size (s0, 8)")
	prints(t, m.FoldInputs(map[int]int64{0: 7, 5: 4}), "(d0, d1, d2)[s0, s1, s2] -> (d2 + s1, 7) size (4, 8)")
	prints(t, m.MergeInputs(1, 2, 1, 3, 4, 3), "(d0, d1, d2)[s0, s1, s2] -> (d0 + s1, d0) size (s0, 8)")
	prints(t, fmt.Sprint(m.DropUnusedInputs()), "(d0, d1)[s0, s1] -> (d1 + s0, d0) size (s1, 8) [0 2 4 5]")
}

func TestMergeInputsPrefersASymbol(t *testing.T) {
	m := mapOf(t, affine.NewContext(), "(d0, d1)[s0] -> (d0 + d1 mod s0)")
	prints(t, m.MergeInputs(0, 1, 0), "(d0, d1)[s0] -> (d1 mod s0 + s0)")
}

func TestComposeInputKeepsDimensionsOutOfSymbols(t *testing.T) {
	c := affine.NewContext()
	m := mapOf(t, c, "(d0)[s0] -> (d0 floordiv s0)")
	producer := mapOf(t, c, "(d0)[s0] -> (d0 * 2 + s0)")
	prints(t, fmt.Sprint(m.ComposeInput(0, producer)), "(d0, d1)[s0, s1] -> ((d1 * 2 + s1) floordiv s0) [0 2 1 3]")
	prints(t, fmt.Sprint(m.ComposeInput(1, producer)), "(d0)[s0, s1, s2] -> (d0 floordiv (s1 * 2 + s2)) [0 1 2 3]")
}

func TestConcatSharesInputs(t *testing.T) {
	c := affine.NewContext()
	a, b := mapOf(t, c, "(d0, d1)[s0] -> (d1 + s0)"), mapOf(t, c, "(d0)[s0, s1] -> (d0, s0)")
	prints(t, a.Concat(b, a), "(d0, d1)[s0, s1] -> (d1 + s0, d0, s0, d1 + s0)")
	prints(t, a.Concat() == a, "true")
	prints(t, c.Map(0, 0).Concat(a.WithSizes(c.Const(4)), a.WithSizes(c.Symbol(0))), "(d0, d1)[s0] -> (d1 + s0, d1 + s0) size (4, s0)")
}

func TestIsProjectedPermutation(t *testing.T) {
	c := affine.NewContext()
	for text, want := range map[string]bool{
		"(d0, d1, d2) -> (d2, d0)": true,
		"(d0, d1) -> (d1, d0)":     true,
		"(d0) -> ()":               true,
		"(d0, d1) -> (d1, d1)":     false,
		"(d0, d1) -> (d0, 0)":      false,
		"(d0, d1) -> (d0 + d1)":    false,
		"(d0)[s0] -> (d0)":         false,
	} {
		if got := mapOf(t, c, text).IsProjectedPermutation(); got != want {
			t.Errorf("%s gives %v", text, got)
		}
	}
	prints(t, affine.Map{}.IsProjectedPermutation(), "false")
}

func failureOfThree[T, U any](_ T, _ U, err error) error { return err }

func TestBadRewritesOfMapsGetErrors(t *testing.T) {
	c := affine.NewContext()
	var zero affine.Map
	m, foreign := mapOf(t, c, "(d0)[s0] -> (d0 mod s0)"), affine.NewContext().IdentityMap(1)
	for i, test := range []struct {
		err  error
		want string
	}{
		{failure(zero.TrySubstitute(nil, nil, 0, 0)), "zero handle"},
		{failure(m.TrySubstitute(nil, nil, 1, 0)), "s0 is out of range"},
		{failure(m.TrySubstitute(nil, nil, -1, 1)), "not -1"},
		{failure(m.TrySubstitute(nil, []affine.Expr{c.Dim(0)}, 1, 0)), "uses a dimension"},
		{failure(c.Map(1, 0).TrySubstitute(foreign.Results(), nil, 1, 0)), "different contexts"},
		{failure(zero.TryFoldInputs(nil)), "zero handle"},
		{failure(m.TryFoldInputs(map[int]int64{2: 0, 3: 0})), "input 2 is out of range"},
		{failure(zero.TryMergeInputs()), "zero handle"},
		{failure(m.TryMergeInputs(0)), "1 labels for 2 inputs"},
		{failureOfThree(zero.TryDropUnusedInputs()), "zero handle"},
		{failureOfThree(m.TryComposeInput(0, zero)), "zero handle"},
		{failureOfThree(m.TryComposeInput(0, foreign)), "different contexts"},
		{failureOfThree(m.TryComposeInput(-1, m)), "input -1 is out of range"},
		{failureOfThree(m.TryComposeInput(0, c.IdentityMap(2))), "1 result, not 2"},
		{failureOfThree(m.TryComposeInput(0, c.Map(affine.MaxInputs, 0, c.Dim(0)))), "0 to 1048576 dimensions"},
		{failure(zero.TryConcat(m)), "zero handle"},
		{failure(m.TryConcat(foreign)), "different contexts"},
		{failure(m.TryConcat(m.WithSizes(c.Const(4)))), "results that have sizes"},
	} {
		if test.err == nil || !strings.Contains(test.err.Error(), test.want) {
			t.Errorf("case %d: got %v, want an error with %q", i, test.err, test.want)
		}
	}
}

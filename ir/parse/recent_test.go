package parse_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// late puts a text so far into a file that the parser remembers what it reads.
func late(text string) string { return "// " + strings.Repeat("-", 8<<10) + "\n" + text }

func TestATextReadsAlikeWhateverCameBefore(t *testing.T) {
	with := func(values ...string) (text string) {
		for _, value := range slices.Concat(values, values) {
			text += `"t.a"() {v = ` + value + "\n} : () -> () loc(unknown)\n"
		}
		return text
	}
	for _, text := range []string{
		with(`{a = {b}, c}`, `{a = {b}, d}`, `{a = {b}}`, `{a = "}"}`, `{a = "}}"}`),
		with(`tuple<tuple<>, i1>`, `tuple<tuple<>, i2>`, `tuple<tuple<>>`, `memref<2xi1, affine_map<(i) -> (i + 1)>>`, `memref<2xi1, affine_map<(i) -> (i)>>`),
		with(`{a} // }`, `{a} // } and more`, `tuple<> // >`, `tuple<> // > and more`),
		with(`{a = #d.x<#m>}`) + "#m = 1\n" + with(`{a = #d.x<#m>}`),
	} {
		want := printed(t, file(t, text), ir.PrintOptions{})
		if got := printed(t, file(t, late(text)), ir.PrintOptions{}); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

type serialAttr ir.Storage

func (a *serialAttr) Type() ir.Type { return a.Context().NoneType() }

func TestAParseHookRunsForEveryUse(t *testing.T) {
	calls := 0
	kind := ir.NewKind(ir.KindDef[*serialAttr]{
		Name: "serial.next",
		Cast: func(s *ir.Storage) *serialAttr { return (*serialAttr)(s) },
		Parse: func(k *ir.Kind[*serialAttr], p ir.Parser) (*serialAttr, error) {
			calls++
			return k.TryGet(p.Context(), []byte{byte(calls)})
		},
	})
	c := open()
	if err := c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "serial", Kinds: []ir.AnyKind{kind}}}}); err != nil {
		t.Fatal(err)
	}
	_, err := parse.File(c, "f", []byte(late(strings.Repeat(`"t.a"() <{a = #serial.next}> : () -> ()`+"\n", 3))))
	if err != nil || calls != 3 {
		t.Errorf("the hook ran %d times for 3 uses: %v", calls, err)
	}
}

func TestARepeatedTextCountsTowardLimits(t *testing.T) {
	with := func(value string) string { return `"t.a"() {v = ` + value + "} : () -> ()\n" }
	nest := func(opener string, levels int, inner, closer string) string {
		return strings.Repeat(opener, levels) + inner + strings.Repeat(closer, levels)
	}
	inBodies := func(firstID int, inner string) string {
		for i := range 10 {
			inner = fmt.Sprintf("#d.x<distinct[%d]<%s>>", firstID+i, inner)
		}
		return inner
	}
	var manyLocations []string
	for i := range 2000 {
		manyLocations = append(manyLocations, fmt.Sprintf(`"f":%d:1`, i))
	}
	bodies := "{a = " + inBodies(0, "1") + "}"
	deep := "{a = loc(" + nest("fused[", 40, "unknown", "]") + ")}"
	for limit, text := range map[string]string{
		"levels of distinct": with(bodies) + with(inBodies(100, bodies)),
		"nested":             with(deep) + with(nest("[", parse.MaxDepth-15, deep, "]")),
		"copied":             "#big = loc(fused[" + strings.Join(manyLocations, ",") + "])\n" + strings.Repeat(with(`{a = loc(fused[#big, "x"])}`), 3000),
	} {
		_, err := parse.File(open(), "f", []byte(late(text)))
		if !errors.Is(err, ir.ErrLimit) || !strings.Contains(err.Error(), limit) {
			t.Errorf("want the limit on %q, got %.200v", limit, err)
		}
	}
}

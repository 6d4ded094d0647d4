package parse_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

func lines(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func TestAliasesThatDoubleStaySmall(t *testing.T) {
	op := file(t, "#a0 = unit\n"+lines(60, "#a%[2]d = [#a%[1]d, #a%[1]d]\n")+`"t.a"() {a = #a60} : () -> ()`)
	if text := printed(t, op, ir.PrintOptions{}); len(text) > 3000 {
		t.Errorf("the printout has %d bytes", len(text))
	}
	var inline strings.Builder
	if err := op.Print(&inline, ir.PrintOptions{Inline: true}); err == nil || inline.Len() > 0 {
		t.Errorf("got %v after %d bytes", err, inline.Len())
	}
}

func TestAShortTextCannotAskForQuadraticWork(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	const n = 3000
	for name, text := range map[string]string{
		"results":    "!f = () -> (" + strings.Repeat("i1, ", n) + "i1)" + strings.Repeat(`"t.a"() : !f`, n),
		"dimensions": "!t = tensor<" + strings.Repeat("1x", n) + "i1>" + strings.Repeat(`"t.a"() {a = dense<1> : !t} : () -> ()`, n),
		"brackets":   "!t = tensor<" + strings.Repeat("1x", n) + "100xi1>" + strings.Repeat(`"t.a"() {a = dense<"0x01000000000000000000000000"> : !t} : () -> ()`, 20),
		"locations":  "#l = loc(fused[" + lines(n, `"f":%d:%d, `) + `"g"])` + strings.Repeat(`"t.a"() : () -> () loc(fused[#l, "h"])`, n),
		"properties": "#d = {" + lines(n, "a%d = %d, ") + "b}" + strings.Repeat(`"builtin.module"() <#d> ({^b:}) {sym_name = "m"} : () -> ()`, n),
	} {
		if _, err := parse.File(open(), "f", []byte(text)); err == nil || !strings.Contains(err.Error(), "too much is copied") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// growing holds texts whose size is in proportion to n.
var growing = map[string]func(n int) string{
	"a long block": func(n int) string {
		return `%0 = "t.a"() : () -> i1` + lines(n, `%%%[2]d = "t.a"(%%%[1]d) : (i1) -> i1`+"\n")
	},
	"many uses": func(n int) string {
		return lines(n, `"t.a"(%%x) {a = %d, b = %d} : (i1) -> ()`) + `%x = "t.a"() : () -> i1`
	},
	"a dictionary": func(n int) string { return `"t.a"() {` + lines(n, "a%d = %d, ") + `b} : () -> ()` },
	"many blocks": func(n int) string {
		return `"t.a"() ({` + lines(n, `^b%d: "t.b"()[^b%d, ^b1] : () -> ()`) + fmt.Sprintf(`^b%d: "t.b"() : () -> () }) : () -> ()`, n)
	},
	"a long owner of many resources": func(n int) string {
		return "{-# external_resources: {" + strings.Repeat("g", 20*n) + ": {" + lines(n, "k%[1]d: true, ") + "last: true}} #-}"
	},
	"a long symbol in many tables": func(n int) string {
		const table = `"builtin.module"() ({ "t.f"() {sym_name = #name} : () -> () }) : () -> ()` + "\n"
		return `#name = "` + strings.Repeat("s", 80*n) + `"` + strings.Repeat(table, n)
	},
	"a long key in many operations' properties": func(n int) string {
		return "#p = {" + strings.Repeat("k", 20*n) + "}" + strings.Repeat(`"t.a"() <#p> : () -> ()`, n)
	},
	"a long sum divided once": func(n int) string { return dividedSum(n, 1) },
}

// dividedSum returns an operation with a map that divides a sum again and again.
func dividedSum(terms, divisions int) string {
	return `"t.a"() {a = affine_map<(` + lines(terms, "d%[1]d, ") + "last) -> ((" + lines(terms, "d%[1]d + ") + "last)" +
		strings.Repeat(" floordiv -1", divisions) + ")>} : () -> ()"
}

// checkGrowth compares the bytes that work allocates for texts of two sizes. They stand in for time, which a test
// cannot measure.
func checkGrowth(t *testing.T, text func(n int) string, work func(text string)) {
	t.Helper()
	cost := func(n int) uint64 {
		var before, after runtime.MemStats
		text := text(n)
		runtime.ReadMemStats(&before)
		work(text)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	n := 2000
	if testing.Short() {
		n = 250
	}
	// Slices and maps grow in steps, so ten times the text may cost up to twice as much for each byte.
	if small, large := cost(n), cost(10*n); large > 20*small {
		t.Errorf("%d bytes for n = %d, and %d for ten times that", small, n, large)
	}
}

func TestCostGrowsWithTheInput(t *testing.T) {
	for name, text := range growing {
		t.Run(name, func(t *testing.T) {
			checkGrowth(t, text, func(text string) { printed(t, file(t, text), ir.PrintOptions{}) })
		})
	}
}

func TestManyDivisionsOfALongSumAreRefusedEarly(t *testing.T) {
	if testing.Short() {
		t.Skip("the limit cannot be made smaller")
	}
	checkGrowth(t, func(n int) string { return dividedSum(n/2, n/2) }, func(text string) {
		if _, err := parse.File(open(), "f", []byte(text)); !errors.Is(err, ir.ErrLimit) {
			t.Errorf("got %v", err)
		}
	})
}

package parse_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir/parse"
)

func ExampleAffineMap() {
	c := affine.NewContext()
	fmt.Println(parse.AffineMap(c, "(i, j)[n] -> (n + 2 * i, j)"))

	_, err := parse.AffineMap(c, "(i, j) ->\n  (i * j)")
	if fault, ok := errors.AsType[*parse.Error](err); ok {
		fmt.Println(fault)
		fmt.Println(fault.Excerpt())
	}
	// Output:
	// (d0, d1)[s0] -> (d0 * 2 + s0, d1) <nil>
	// 2:6: both factors of a product use dimensions
	//   (i * j)
	//      ^
}

func TestAffineErrorsNameTheCauseAndThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      `1:1: expected "(", found the end of the text`,
		"(i, i) -> ()":                          `1:5: "i" is declared twice`,
		"\ufeff(i) ->\r\n(j)":                   `2:2: "j" is not a declared dimension or symbol`,
		"(i) -> (i i)":                          `1:11: expected "," or ")", found "i"`,
		"(i) -> (i +)":                          `1:12: expected an affine expression, found ")"`,
		"(i) -> (9223372036854775808)":          `1:9: the integer "9223372036854775808" is too large: the most is 9223372036854775807`,
		"(i) -> (i) size ()":                    `1:12: expected a size for each result`,
		"(i) -> (i) size (i)":                   `1:12: size 0 uses a dimension`,
		"(i) -> (i) é":                          `1:12: expected the end of the text, found "é"`,
		"(i) -> (" + strings.Repeat("(", 1<<20): "1:65545: the text is nested more than 65535 levels deep",
	} {
		if _, err := parse.AffineMap(affine.NewContext(), text); err == nil || err.Error() != want {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

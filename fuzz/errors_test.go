package fuzz

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

var (
	found    = regexp.MustCompile(`^expected .*, found (".*")$`)
	wordPart = regexp.MustCompile(`^[\pL\d_]{2}$`)
	// shapeEnd finds the x after a size, where a new token starts.
	shapeEnd = regexp.MustCompile(`[\d?*\]] *x$`)
)

// splitsAWord reports whether a place in a text is between two letters or digits of one token.
func splitsAWord(text string, at int) bool {
	before, after := []rune(text[:at]), []rune(text[at:])
	if len(before) == 0 || len(after) == 0 || shapeEnd.MatchString(text[:at]) {
		return false
	}
	return wordPart.MatchString(string(before[len(before)-1]) + string(after[0]))
}

func TestAnErrorPointsAtAWholeToken(t *testing.T) {
	property(func(t reporter, in *input) {
		valid := []rune(pick(in, writer{in}.attribute(2), affineText(in)))
		at := in.below(min(len(valid), 255) + 1)
		text := string(valid[:at]) + pick(in, "tensor", "q", "é", "7", "1e5", " ", "->", "%v", "#a", "@", "<", ",") + string(valid[at:])
		_, err := parse.Attribute(ir.NewContext(ir.AllowUnregistered()), text)
		fault, ok := errors.AsType[*parse.Error](err)
		if !ok {
			return
		}
		start := fault.Column - 1
		afterSize := strings.HasPrefix(fault.Err.Error(), `expected "x"`)
		if splitsAWord(text, start) && !afterSize {
			t.Fatalf("%v points into a word:\n%s", err, fault.Excerpt())
		}
		if match := found.FindStringSubmatch(fault.Err.Error()); match != nil {
			token, err := strconv.Unquote(match[1])
			succeed(t, err)
			if end := start + len(token); text[start:end] != token || splitsAWord(text, end) {
				t.Fatalf("%v quotes a part of a word:\n%s", fault, fault.Excerpt())
			}
		}
	}).check(t)
}

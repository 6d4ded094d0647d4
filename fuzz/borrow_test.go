package fuzz

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
)

const withResources = `"t.a"() {a = dense_resource<blob> : tensor<1xi8>, b = opaque<"d", "0x01"> : tensor<1xi8>} : () -> ()
"t.b"() {c = @outer::@inner, d = #d.body<x>, e = !d.bare, f = dense<"text"> : tensor<1x!d.s>} : () -> () loc("name"("file":1:2))
{-# dialect_resources: {builtin: {blob: "0x0100000007"}}, external_resources: {owner: {flag: true, note: "text"}} #-}`

// textsOfAllKinds returns valid and faulty programs.
func textsOfAllKinds(t *testing.T) []string {
	sample := func(path string) string {
		text, err := os.ReadFile("../ir/" + path)
		succeed(t, err)
		return string(text)
	}
	longComment := "//" + strings.Repeat("-", 8<<10) + "\n" // after which the parser remembers texts that it has read
	texts := strings.Split(sample("parse/testdata/errors.mlir"), parse.SplitMarker)
	for _, text := range []string{sample("parse/testdata/aliases.mlir"), sample("dialect/core/testdata/operations.mlir")} {
		texts = append(texts, text, longComment+text)
		for end := 0; end < len(text); end += 97 {
			texts = append(texts, text[:end], text[:end]+"unknown.word"+text[end:])
		}
	}
	for seed := range uint64(300) {
		texts = append(texts, fmt.Sprintf(`"t.a"() {v = %s} : () -> ()`, writer{fromRandom(seed)}.attribute(3)))
	}
	for end := range len(withResources) + 1 {
		texts = append(texts, withResources[:end])
	}
	return texts
}

// parse.File reads the caller's bytes in place. Whatever kept a part of them would change with them.
func TestNothingKeepsTheText(t *testing.T) {
	type reading struct {
		text    string
		bytes   weak.Pointer[byte]
		context *ir.Context
		module  *ir.Operation
		err     error
	}
	var readings []reading
	for _, text := range textsOfAllKinds(t) {
		for _, c := range []*ir.Context{core.NewContext(), core.NewContext(ir.AllowUnregistered()), ir.NewContext(ir.AllowUnregistered())} {
			const unshared = 32 // the runtime may put smaller objects together
			bytes := slices.Grow([]byte(text), unshared)
			module, err := parse.File(c, "f", bytes)
			readings = append(readings, reading{text, weak.Make(&bytes[:1][0]), c, module, err})
		}
	}
	runtime.GC() // only one, which leaves what is idle in a sync.Pool
	for _, r := range readings {
		if r.bytes.Value() != nil {
			t.Fatalf("after the error %v, something keeps this text:\n%.500s", r.err, r.text)
		}
	}
	runtime.KeepAlive(readings)
}

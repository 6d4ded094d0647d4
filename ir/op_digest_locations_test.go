package ir_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// pinnedWithoutLocations has a digest for each of pinnedDigests. Users store them: if one changes, mend the code.
var pinnedWithoutLocations = map[string]string{
	"structure":   "a0bdf9a11f161d3195f601ac6ec9da3aceccde034adfe805b6a7885d04461546",
	"types":       "e01482c7ebecb61ed79a05a6c3f7990754dce43adbb757fcb6f3177a341dc0b1",
	"scalars":     "697210c72dfec22b9681bd79360831928cd210f26bb787415d9de2f00695042e",
	"elements":    "b96e4fcd30fcd7c5f66b7bd973dc8acc75820d7ec5642767ce2344925c2a9058",
	"locations":   "9791bd2dbc2d7670cf7b96d15a89ecb2e1e3383e630e9ff518ed9f298e5fa3e1",
	"affine":      "df3ee619fe0bd4084090743778126dca7f956ebde2f41c182ef7ba509b236d09",
	"opaque":      "63eab82bad0ef93e39412d7aad6e011a87c37b88390ecc1f7e77efa70244b876",
	"resources":   "c7726c5392e821ae855de07556146a24929e51aea6dfb29738ce12685d0e7a58",
	"built in Go": "7db3ce61039703de187163dbd3fe43f82d80956d0cf52d4dd16fa528e307d75f",
}

func TestDigestsWithoutLocationsKeepTheirPinnedValues(t *testing.T) {
	c := digContext()
	for _, pinned := range pinnedDigests {
		got := fmt.Sprintf("%x", pinned.build(c).DigestWithoutLocations())
		if want := pinnedWithoutLocations[pinned.name]; got != want {
			t.Errorf("the digest of %s is %s, want %s", pinned.name, got, want)
		}
	}
}

func TestADigestWithoutLocationsIsWhatTheManualDescribes(t *testing.T) {
	count := func(n int) string { return string(binary.LittleEndian.AppendUint64(nil, uint64(n))) }
	text := func(s string) string { return count(len(s)) + s }
	hash := func(parts ...string) string {
		sum := sha256.Sum256([]byte(strings.Join(parts, "")))
		return string(sum[:])
	}
	leaf := func(kind string, role int) string {
		return hash(text(kind), count(role), count(0), strings.Repeat("\x00", 32), text(""))
	}
	unknown := leaf("builtin.unknown_loc", 3)
	want := hash(text("irintern digest without locations 1"),
		hash(text("t.a")), unknown, leaf("builtin.dictionary_attr", 2), unknown, strings.Repeat(count(0), 4),
		count(0), count(0))

	got := operations(open(), `"t.a"() <loc("p")> : () -> ()`)[1].DigestWithoutLocations()
	if string(got[:]) != want {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestADigestWithoutLocationsLeavesOutOnlyThose(t *testing.T) {
	const text = `#l = LOC
		"t.a"() <{p = LOC}> ({
		^b(%x: tensor<1xi8, [LOC]> LOC):
			"t.b"() {a = {b = LOC}, c = #d.x<#l>, d = distinct[0]<>, s = "a.c", o = #d.y<"b.c">} : () -> () LOC
		}) : () -> ()`
	read := func(path, text, location string) *ir.Operation {
		return must(parse.File(open(), path, []byte(strings.ReplaceAll(text, "LOC", location))))
	}
	plain := read("f", text, "loc(unknown)")
	want := plain.DigestWithoutLocations()
	for _, location := range []string{`loc("a.c":1:2)`, `loc(callsite("f" at "g"))`, `loc(fused<distinct[1]<>>["n"])`} {
		op := read("other/path", "\n"+text, location)
		prints(t, "true false", op.DigestWithoutLocations() == want, op.Digest() == plain.Digest())
	}
	for _, edit := range [][2]string{{"a.c", "z.c"}, {"b.c", "z.c"}, {"{b = LOC}", "{b}"}, {"<{p = LOC}>", ""}, {"[LOC]", "[LOC, LOC]"}} {
		if read("f", strings.Replace(text, edit[0], edit[1], 1), "loc(unknown)").DigestWithoutLocations() == want {
			t.Errorf("the digest is the same with %q for %q", edit[1], edit[0])
		}
	}
	unplaced := holderOf(open())
	prints(t, "false", unplaced.Digest() == unplaced.DigestWithoutLocations())
}

func TestMutablePartsCountWhenTheirKeysDifferOnlyInALocation(t *testing.T) {
	c := digContext()
	node := func(name string) ir.Attribute {
		node := digNodeKind.Get(c, nil, c.NameLoc(c.StringAttr(name), nil))
		must(node, (*ir.Storage)(node).SetMutablePart([]byte(name)))
		return c.TypeAttr(node)
	}
	a, b := node("a"), node("b")
	prints(t, "false", holderOf(c, a, b).DigestWithoutLocations() == holderOf(c, b, a).DigestWithoutLocations())
}

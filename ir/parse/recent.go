package parse

import (
	"hash/maphash"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A recent remembers the values of bracketed texts. A program spells out a few dictionaries and types over and
// over, and comparing such a text is several times quicker than reading it.
type recent[V ir.Interned] struct{ readings [recentPlaces]reading[V] }

const (
	recentPlaces = 256
	// recentReach is how far a closing bracket is looked for.
	recentReach = 512
	// recentFrom is how much of a text is read without remembering, since a short one repeats too little.
	recentFrom = 4 << 10
)

// A reading is a text that ends in a bracket, and its value.
type reading[V ir.Interned] struct {
	text    string
	value   V
	aliases int // how many were defined, since a name in an opaque body is an alias only if it is
}

var recentSeed = maphash.MakeSeed()

// recall returns what read would: a value whose text ends in the closer. It calls read only if it does not know
// the text that is next. It makes the recent on first use.
func recall[V ir.Interned](p *parser, r **recent[V], closer byte, read func() V) V {
	start, rest := p.pos, p.text[p.pos:]
	firstCloser := strings.IndexByte(rest[:min(len(rest), recentReach)], closer)
	if start < recentFrom || firstCloser < 0 {
		return read()
	}
	if *r == nil {
		*r = new(recent[V])
	}
	place := &(*r).readings[maphash.String(recentSeed, rest[:firstCloser])%recentPlaces]
	if place.text != "" && place.aliases == p.aliases.len && strings.HasPrefix(rest, place.text) {
		p.advance(start + len(place.text))
		return place.value
	}
	hookCalls := p.hookCalls
	value := read()
	// What was read goes on to the next token. A comment there could hold a closer, and a hook could give
	// another value each time.
	text := strings.TrimRight(p.text[start:p.pos], " \n")
	if len(text) <= recentReach && text[len(text)-1] == closer && !strings.Contains(text, "//") && p.hookCalls == hookCalls {
		*place = reading[V]{text, value, p.aliases.len}
	}
	return value
}

// emptied lets go of every value of a recent, which may be nil, and returns it.
func (r *recent[V]) emptied() *recent[V] {
	if r != nil {
		*r = recent[V]{}
	}
	return r
}

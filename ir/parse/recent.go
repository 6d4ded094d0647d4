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
	if start < recentFrom || firstCloser < 0 || p.nearNestingLimit() {
		return read()
	}
	if *r == nil {
		*r = new(recent[V])
	}
	place := &(*r).readings[maphash.String(recentSeed, rest[:firstCloser])%recentPlaces]
	if place.text != "" && place.aliases == p.aliases.len() && strings.HasPrefix(rest, place.text) {
		p.advance(start + len(place.text))
		return place.value
	}
	before := p.effects()
	value := read()
	// What was read goes on to the next token, and a comment there could hold a closer.
	text := strings.TrimRight(p.text[start:p.pos], " \n")
	if len(text) <= recentReach && text[len(text)-1] == closer && !strings.Contains(text, "//") && p.effects() == before {
		*place = reading[V]{text, value, p.aliases.len()}
	}
	return value
}

// nearNestingLimit reports whether a text that was read elsewhere could be nested too deep here.
func (p *parser) nearNestingLimit() bool { return p.bodies > 0 || p.depth > MaxDepth-recentReach }

// effects counts what reading does besides giving a value. A text that has any is read each time: a hook could give
// another value, and the others count toward limits.
type effects struct {
	hookCalls int
	copied    int64
	spread    int
	weighed   int
}

func (p *parser) effects() effects { return effects{p.hookCalls, p.copied, p.spread, p.weighed} }

// empty lets go of every value of a recent, which may be nil.
func (r *recent[V]) empty() {
	if r != nil {
		*r = recent[V]{}
	}
}

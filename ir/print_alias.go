package ir

import (
	"slices"
	"strconv"
)

// aliases plans a printout. A survey goes through it once, and spells each distinct value
// once. That tells how often each is used, and how long the text would be with no aliases.
type aliases struct {
	surveying bool
	usages    map[*Storage]*usage
	order     []*Storage          // each after the values in it
	omitted   int64               // the full length of the values that the survey has left out of the text
	spelled   int64               // their length, counting each distinct part once
	reserved  map[string]bool     // what looks like an alias in an opaque body
	claimed   map[string]*Storage // the value for each name that an opaque body gives to an alias
	counts    map[string]int      // of the aliases with each stem

	withParts []*Storage // the values that have a mutable part
	defining  *Storage   // the one of those whose part is to be written
}

// A usage is what a survey has found out about one value.
type usage struct {
	length int64    // of its text with no aliases
	shared bool     // it is used more than once
	needed bool     // an opaque body names it by an alias
	names  []string // that it has claimed, and that are not defined yet
	alias  string
}

// maxInline is the most bytes that expanding aliases may add to a printout.
const maxInline = 1 << 30

// maxLength keeps the lengths of huge trees from overflowing.
const maxLength = 1 << 60

func (p *Printer) survey(s *Storage, style style) {
	u := p.usages[s]
	if u != nil {
		u.shared = true
	} else {
		u = &usage{length: p.measure(s)}
		p.usages[s] = u
		p.order = append(p.order, s)
		if s.part() != nil {
			p.withParts = append(p.withParts, s)
		}
	}
	u.needed = u.needed || style == named
	p.omitted = min(p.omitted+u.length, maxLength)
}

// claim asks for a name for s, which has been surveyed. The first value that asks for a name gets it.
func (p *Printer) claim(name string, s *Storage) {
	if p.claimed[name] == nil {
		remember(&p.claimed, name, s)
		p.usages[s].names = append(p.usages[s].names, name)
	}
}

// measure surveys what is in s, and returns the length of its text with no aliases.
func (p *Printer) measure(s *Storage) int64 {
	start, outer := len(p.text), p.omitted
	p.omitted = 0
	p.spell(s, bare)
	written := int64(len(p.text) - start)
	length := written + p.omitted
	p.spelled += written
	p.text = p.text[:start]
	p.omitted = outer
	return length
}

// countUnwritten lets a survey count text without writing it.
func (p *Printer) countUnwritten(length int64) {
	p.omitted += length
	p.spelled += length
}

// surveyParts ends a survey with the mutable parts, which may lead to more.
func (p *Printer) surveyParts() {
	for i := 0; i < len(p.withParts); i++ {
		p.defining = p.withParts[i]
		length := p.measure(p.defining)
		p.omitted = min(p.omitted+length, maxLength)
	}
	p.defining = nil
}

// defineAliases names the values that need it, and writes their definitions. Mutable parts come last, since they
// may use any other value.
func (p *Printer) defineAliases() {
	for _, s := range p.order {
		if p.needsAlias(s) {
			p.define(s)
		}
	}
	for _, s := range p.withParts {
		p.defining = s
		p.define(s)
	}
	p.defining = nil
}

// needsAlias leaves unnamed only what is short or is used once, so that the printout is linear in the distinct
// values. It also breaks up deep values, which MLIR could not read in one piece.
func (p *Printer) needsAlias(s *Storage) bool {
	const short, levels = 40, 256
	u, k := p.usages[s], s.class().kind
	return u.needed || u.shared && u.length > short || k == affineMapKind || k == integerSetKind || s.depth%levels == levels-1
}

// define writes the definition of s under each name that it has claimed, or else under a new one.
func (p *Printer) define(s *Storage) {
	u := p.usages[s]
	names := slices.DeleteFunc(u.names, func(name string) bool { return p.reserved[name] })
	u.names = nil
	if len(names) == 0 {
		names = append(names, p.newAlias(s.class().kind.aliasStem()))
	}
	p.Text(names[0] + " = ")
	p.spell(s, whole)
	p.Text("\n")
	u.alias = names[0]
	for _, name := range names[1:] {
		p.Text(name + " = " + u.alias + "\n")
	}
	p.flushIfLong()
}

// newAlias returns the next of #loc, #loc1, #loc2 and so on that is neither reserved nor claimed.
func (p *Printer) newAlias(stem string) string {
	for {
		alias := stem
		n := p.counts[stem]
		if n > 0 {
			alias += strconv.Itoa(n)
		}
		remember(&p.counts, stem, n+1)
		if !p.reserved[alias] && p.claimed[alias] == nil {
			return alias
		}
	}
}

func (k *kind) aliasStem() string {
	switch {
	case k.role == typeRole:
		return "!type"
	case k.role == locationRole:
		return "#loc"
	case k == affineMapKind:
		return "#map"
	case k == integerSetKind:
		return "#set"
	}
	return "#attr"
}

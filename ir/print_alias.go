package ir

import (
	"slices"
	"strconv"
	"strings"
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
	uses      int64               // of all values

	// sparing gives aliases only where MLIR does, so far as the text then reads back.
	sparing        bool
	aliasLocations bool // every location is the value of an attribute, to which MLIR gives an alias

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

	onlyInProperties bool // of operations in the generic form, within a custom printout
}

// maxInline is the most bytes that expanding aliases may add to a printout.
const maxInline = 1 << 30

// maxLength keeps the lengths of huge trees from overflowing.
const maxLength = 1 << 60

func (p *Printer) survey(s *Storage, style style) {
	p.uses++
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

// staysShort reports whether, after a survey, the text is in proportion to the program even if shared values are
// spelled out at each use.
func (p *Printer) staysShort() bool {
	const allowance, perUse = 1 << 20, 256
	return p.omitted <= allowance+4*p.spelled+perUse*p.uses
}

// defineAliases names the values that need it, and writes their definitions. Mutable parts come last, since they
// may use any other value.
func (p *Printer) defineAliases() {
	if p.sparing {
		for _, s := range p.innermostAliases() {
			p.define(s)
		}
	}
	for _, s := range p.order {
		if p.usages[s].alias == "" && p.needsAlias(s) {
			p.define(s)
		}
	}
	for _, s := range p.withParts {
		p.defining = s
		p.define(s)
	}
	p.defining = nil
}

// innermostAliases returns the builtin values that need an alias and hold none that does, in MLIR's order: by the
// stem of the alias, and then by first use.
func (p *Printer) innermostAliases() (innermost []*Storage) {
	holdsAlias := map[*Storage]bool{} // or is one, or may print one
	for _, s := range p.order {
		inside := !s.class().kind.builtin
		for i := range s.len() {
			inside = inside || holdsAlias[s.child(i)]
		}
		needs := p.needsAlias(s)
		if needs && !inside {
			innermost = append(innermost, s)
		}
		holdsAlias[s] = needs || inside
	}
	slices.SortStableFunc(innermost, func(a, b *Storage) int { return strings.Compare(p.aliasStem(a), p.aliasStem(b)) })
	return innermost
}

// needsAlias leaves unnamed only what is short or is used once, so that the printout is linear in the distinct
// values. It also breaks up deep values, which MLIR could not read in one piece.
func (p *Printer) needsAlias(s *Storage) bool {
	const short, levels = 40, 256
	u, k := p.usages[s], s.class().kind
	switch {
	case u.needed || s.depth%levels == levels-1:
		return true
	case p.sparing && (k.role != locationRole || p.aliasLocations):
		return !u.onlyInProperties && hasAliasInMLIR(s)
	}
	return u.shared && u.length > short || k == affineMapKind || k == integerSetKind
}

func hasAliasInMLIR(s *Storage) bool {
	const longTuple = 17
	switch v := s.handle().(type) {
	case *AffineMapAttr, *IntegerSetAttr, Location:
		return true
	case *DistinctAttr:
		return !is[*UnitAttr](v.Value().storage())
	case *TupleType:
		return v.Len() >= longTuple
	}
	return false
}

// define writes the definition of s under each name that it has claimed, or else under a new one.
func (p *Printer) define(s *Storage) {
	u := p.usages[s]
	names := slices.DeleteFunc(u.names, func(name string) bool { return p.reserved[name] })
	u.names = nil
	if len(names) == 0 {
		names = append(names, p.newAlias(p.aliasStem(s)))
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

func (p *Printer) aliasStem(s *Storage) string {
	switch k := s.class().kind; {
	case p.sparing && is[*TupleType](s):
		return "!tuple"
	case p.sparing && is[*DistinctAttr](s):
		return "#distinct"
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

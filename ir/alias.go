package ir

import "strconv"

// aliases plans a printout. A survey goes through it once, and spells each distinct value
// once. That tells how often each is used, and how long the text would be with no aliases.
type aliases struct {
	surveying bool
	usages    map[*Storage]*usage
	order     []*Storage // each after the values in it
	omitted   int64      // the full length of the values that the survey has left out of the text
	spelled   int64      // their length, counting each distinct part once
	reserved  map[string]bool
}

type usage struct {
	length int64
	shared bool
	needed bool
	alias  string
}

// maxInline is the most bytes that expanding aliases may add to a printout.
const maxInline = 1 << 30

func (p *Printer) survey(s *Storage, style style) {
	u := p.usages[s]
	if u != nil {
		u.shared = true
	} else {
		start, outer := len(p.text), p.omitted
		p.omitted = 0
		p.spell(s, bare)
		u = &usage{length: int64(len(p.text)-start) + p.omitted}
		p.spelled += int64(len(p.text) - start)
		p.text, p.omitted = p.text[:start], outer
		p.usages[s], p.order = u, append(p.order, s)
	}
	u.needed = u.needed || style == named && !is[*DistinctAttr](s)
	p.omitted = min(p.omitted+u.length, 1<<60)
}

// defineAliases names the values that need it, and writes their definitions. What stays
// unnamed is short or is used once, so the printout is linear in the distinct values.
func (p *Printer) defineAliases(flush func()) {
	const short, levels = 40, 256
	counts := map[string]int{}
	for _, s := range p.order {
		u, stem := p.usages[s], s.class.kind.aliasStem()
		if !u.needed && !(u.shared && u.length > short) && stem != "#map" && stem != "#set" && s.depth%levels != levels-1 {
			continue
		}
		alias := ""
		for ; alias == "" || p.reserved[alias]; counts[stem]++ {
			if alias = stem; counts[stem] > 0 {
				alias += strconv.Itoa(counts[stem])
			}
		}
		p.Text(alias + " = ")
		p.spell(s, whole)
		p.Text("\n")
		u.alias = alias
		flush()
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

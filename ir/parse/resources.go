package parse

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A resourceTable makes a resource where a file first names it. Its contents come later.
type resourceTable struct {
	byKey map[resourceKey]*ir.Resource
	given []*ir.Resource
}

type resourceKey struct {
	external    bool
	owner, name string
}

func (t *resourceTable) get(key resourceKey) *ir.Resource {
	if t.byKey == nil {
		t.byKey = map[resourceKey]*ir.Resource{}
	}
	if t.byKey[key] == nil {
		t.byKey[key] = &ir.Resource{External: key.external, Owner: strings.Clone(key.owner), Name: strings.Clone(key.name)}
	}
	return t.byKey[key]
}

// resourceSection reads what follows "{-#".
func (p *parser) resourceSection() {
	for first := true; !p.acceptText("#-}"); first = false {
		if !first && !p.accept(',') {
			p.expected(`"," or "#-}"`)
		}
		key := resourceKey{external: p.acceptWord("external_resources")}
		if !key.external && !p.acceptWord("dialect_resources") {
			p.expected(`"dialect_resources" or "external_resources"`)
		}
		p.expect(':')
		for ok := p.open('{', '}'); ok; ok = p.more('}') {
			if key.owner = p.name(); key.owner == "builtin" {
				key.owner = ""
			}
			p.expect(':')
			for ok := p.open('{', '}'); ok; ok = p.more('}') {
				p.resource(key)
			}
		}
	}
}

func (p *parser) resource(key resourceKey) {
	pos := p.pos
	key.name = p.name()
	r := p.resources.get(key)
	if r.Form != ir.EmptyResource {
		p.failAt(pos, "the resource %s is given twice", quote(key.name))
	}
	p.resources.given = append(p.resources.given, r)
	p.expect(':')
	switch pos, word := p.pos, p.peekWord(); {
	case strings.HasPrefix(p.text[pos:], `"0x`) || !key.external && key.owner == "":
		raw := p.hexString()
		if len(raw) < 4 || bits.OnesCount32(binary.LittleEndian.Uint32(raw)) != 1 {
			p.failAt(pos, "a blob must start with four bytes of alignment, a power of two")
		}
		r.Form, r.Alignment, r.Data = ir.BlobResource, binary.LittleEndian.Uint32(raw), string(raw[4:])
	case word == "true" || word == "false":
		r.Form, r.Data = ir.BoolResource, strings.Clone(p.name())
	default:
		r.Form, r.Data = ir.StringResource, strings.Clone(p.stringLiteral())
	}
}

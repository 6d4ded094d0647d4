package parse

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/irintern/irintern/ir"
)

// A resourceTable makes a resource where a file first names it. Its contents come later.
type resourceTable struct {
	owners map[ownerKey]*owner
	given  []*ir.Resource
}

// An ownerKey has an empty name for the builtin dialect.
type ownerKey struct {
	external bool
	name     string
}

// An owner has the resources that are listed under one name. They share one copy of the name, which may be long.
type owner struct {
	ownerKey
	resources map[string]*ir.Resource
}

func (t *resourceTable) owner(key ownerKey) *owner {
	if t.owners == nil {
		t.owners = map[ownerKey]*owner{}
	}
	if t.owners[key] == nil {
		t.owners[key] = &owner{ownerKey{key.external, strings.Clone(key.name)}, map[string]*ir.Resource{}}
	}
	return t.owners[key]
}

func (o *owner) resource(name string) *ir.Resource {
	if o.resources[name] == nil {
		o.resources[name] = &ir.Resource{External: o.external, Owner: o.name, Name: strings.Clone(name)}
	}
	return o.resources[name]
}

// resourceSection reads what follows "{-#".
func (p *parser) resourceSection() {
	for first := true; !p.acceptText("#-}"); first = false {
		if !first && !p.accept(',') {
			p.expected(`"," or "#-}"`)
		}
		key := ownerKey{external: p.acceptWord("external_resources")}
		if !key.external && !p.acceptWord("dialect_resources") {
			p.expected(`"dialect_resources" or "external_resources"`)
		}
		p.expect(':')
		for ok := p.open('{', '}'); ok; ok = p.more('}') {
			key.name = p.ownerName()
			o := p.resources.owner(key)
			p.expect(':')
			for ok := p.open('{', '}'); ok; ok = p.more('}') {
				p.resource(o)
			}
		}
	}
}

// ownerName reads the name that resources are listed under, and returns it as an ownerKey has it.
func (p *parser) ownerName() string {
	pos := p.pos
	name := p.wordOrString()
	switch name {
	case "":
		p.failAt(pos, "the owner of resources must have a name")
	case "builtin":
		return ""
	}
	return name
}

// resource reads one entry, name: value.
func (p *parser) resource(o *owner) {
	pos := p.pos
	r := o.resource(p.wordOrString())
	if r.Form != ir.EmptyResource {
		p.failAt(pos, "the resource %s is given twice", quote(r.Name))
	}
	p.resources.given = append(p.resources.given, r)
	p.expect(':')
	switch pos, word := p.pos, p.peekWord(); {
	case strings.HasPrefix(p.text[pos:], `"0x`) || o.ownerKey == ownerKey{}:
		raw := p.hexString()
		if len(raw) < 4 || bits.OnesCount32(binary.LittleEndian.Uint32(raw)) != 1 {
			p.failAt(pos, "a blob must start with four bytes of alignment, a power of two")
		}
		r.Form, r.Alignment, r.Data = ir.BlobResource, binary.LittleEndian.Uint32(raw), string(raw[4:])
	case word == "true" || word == "false":
		r.Form, r.Data = ir.BoolResource, strings.Clone(p.wordOrString())
	default:
		r.Form, r.Data = ir.StringResource, strings.Clone(p.stringLiteral())
	}
}

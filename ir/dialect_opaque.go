package ir

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// An OpaqueType is a type of a dialect that the context does not have, or one that an open dialect does not
// define. It keeps the text of its body.
type OpaqueType Storage

// An OpaqueAttr is an attribute of a dialect that the context does not have, or one that an open dialect does not
// define. It keeps the text of its body, and may have a type.
type OpaqueAttr Storage

// A Reference is a part of an opaque body that stands for another value: the name of an
// alias, with its # or !, or a distinct attribute. The opaque value holds that one, so bodies that read
// alike in two files are not confused.
type Reference struct {
	Start, End int // bytes of the body
	Value      Interned
}

var opaqueTypeKind = builtin("opaque_type", KindDef[*OpaqueType]{
	Cast:   func(s *Storage) *OpaqueType { return (*OpaqueType)(s) },
	Verify: func(t *OpaqueType) error { return t.opaque().verify(typeRole) },
	Print:  func(t *OpaqueType, p *Printer) { t.opaque().print("!", p) },
})

var opaqueAttrKind = builtin("opaque_attr", KindDef[*OpaqueAttr]{
	Cast:   func(s *Storage) *OpaqueAttr { return (*OpaqueAttr)(s) },
	Verify: func(a *OpaqueAttr) error { return a.opaque().verify(attributeRole) },
	Print: func(a *OpaqueAttr, p *Printer) {
		a.opaque().print("#", p)
		p.typeSuffix(a.Type())
	},
})

// opaque is the key of both kinds. The data is the number of references, their spans,
// the namespace, a dot and the body. The children are the references' values, and then
// an attribute's type.
type opaque struct {
	*core
	references      int
	namespace, body string
}

func (c *core) opaque() opaque {
	n := int(c.int(0))
	namespace, body, _ := strings.Cut(c.data()[8+8*n:], ".")
	return opaque{c, n, namespace, body}
}

func (o opaque) span(i int) (start, end int) { return int(uint32(o.int(1 + i))), int(o.int(1+i) >> 32) }

func (o opaque) list() []Reference {
	references := make([]Reference, o.references)
	for i := range references {
		start, end := o.span(i)
		references[i] = Reference{start, end, o.child(i).handle()}
	}
	return references
}

func (k *kind) getOpaque(c *Context, namespace, body string, references []Reference, last ...*Storage) (*Storage, error) {
	if !syntax.IsNamespace(namespace) || namespace == builtinName {
		return nil, fmt.Errorf("ir: %q cannot be the name of an unknown dialect", strings.Clone(namespace[:min(len(namespace), 80)]))
	}
	if err := c.admitOpaque(k.role, namespace, body); err != nil { // the value may be from before a change to c
		return nil, err
	}
	data := appendInts(make([]byte, 0, 512), int64(len(references)))
	children := make([]*Storage, 0, ordinary)
	for i, r := range references {
		if r.Start < 0 || r.End <= r.Start || r.End > min(len(body), 1<<31-1) || i > 0 && r.Start < references[i-1].End {
			return nil, errors.New("ir: the references of an opaque value must be parts of its body, in order")
		}
		data = binary.LittleEndian.AppendUint64(data, uint64(r.Start)|uint64(r.End)<<32)
		children = append(children, storageOf(r.Value))
	}
	return k.get(c, append(append(append(data, namespace...), '.'), body...), append(children, last...)...)
}

func (o opaque) verify(r role) error {
	// A last "-" would join the closing ">".
	end, err := syntax.BodyEnd(o.body, 0, func(i int) int { return i })
	if err != nil || end != len(o.body) || strings.HasSuffix(o.body, "-") && syntax.NamePart.Span(o.body, 0) < end {
		return fmt.Errorf("ir: the brackets and quotes of an opaque body must balance: %.80q", o.body)
	}
	return o.Context().admitOpaque(r, o.namespace, o.body)
}

// admitOpaque checks that a type or an attribute may be opaque in c, as c is now.
func (c *Context) admitOpaque(r role, namespace, body string) error {
	def := c.availableDialect(namespace)
	if def == nil {
		return c.admit(namespace)
	}
	if !def.Open {
		return fmt.Errorf("ir: the dialect %s is registered, so its types and attributes cannot be opaque", def.Name)
	}
	start := syntax.Blank.Span(body, 0)
	if k := def.kind(r, body[start:syntax.WordPart.Span(body, start)]); k != nil {
		return fmt.Errorf("ir: the %s %s is registered, so it cannot be opaque", r.noun(), k.name)
	}
	return nil
}

// OpaqueType returns !namespace<body>, in a context that allows unregistered dialects or has
// that one open.
// The body's brackets and quotes must balance.
func (c *Context) OpaqueType(namespace, body string, references ...Reference) *OpaqueType {
	return must(c.TryOpaqueType(namespace, body, references...))
}

// TryOpaqueType is OpaqueType with an error.
func (c *Context) TryOpaqueType(namespace, body string, references ...Reference) (*OpaqueType, error) {
	s, err := opaqueTypeKind.getOpaque(c, namespace, body, references)
	return (*OpaqueType)(s), err
}

// IsType marks a [Type].
func (*OpaqueType) IsType() {}

// IsVectorElement marks a [VectorElement]: the unknown dialect may allow the type in vectors.
func (*OpaqueType) IsVectorElement() {}

// IsMemRefElement marks a [MemRefElement]: the unknown dialect may allow the type in memrefs.
func (*OpaqueType) IsMemRefElement() {}

// Namespace returns the name of the unknown dialect.
func (t *OpaqueType) Namespace() string { return t.opaque().namespace }

// Body returns the text after the namespace, as it was given.
func (t *OpaqueType) Body() string { return t.opaque().body }

// References returns the values that the body names.
func (t *OpaqueType) References() []Reference { return t.opaque().list() }

// OpaqueAttr returns #namespace<body> : t, as OpaqueType does. A nil type is none.
func (c *Context) OpaqueAttr(namespace, body string, t Type, references ...Reference) *OpaqueAttr {
	return must(c.TryOpaqueAttr(namespace, body, t, references...))
}

// TryOpaqueAttr is OpaqueAttr with an error.
func (c *Context) TryOpaqueAttr(namespace, body string, t Type, references ...Reference) (*OpaqueAttr, error) {
	if t == nil {
		t = c.NoneType()
	}
	s, err := opaqueAttrKind.getOpaque(c, namespace, body, references, storageOf(t))
	return (*OpaqueAttr)(s), err
}

// Type returns the attribute's type.
func (a *OpaqueAttr) Type() Type { return a.typeAt(a.len() - 1) }

// LayoutRank returns -1. It lets the attribute be the [Layout] of a memref of any rank.
func (*OpaqueAttr) LayoutRank() int { return -1 }

// Namespace returns the name of the unknown dialect.
func (a *OpaqueAttr) Namespace() string { return a.opaque().namespace }

// Body returns the text after the namespace, as it was given.
func (a *OpaqueAttr) Body() string { return a.opaque().body }

// References returns the values that the body names.
func (a *OpaqueAttr) References() []Reference { return a.opaque().list() }

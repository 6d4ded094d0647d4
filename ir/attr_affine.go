package ir

import (
	"strings"

	"github.com/irintern/irintern/affine"
)

// An AffineMapAttr holds an affine map.
type AffineMapAttr Storage

var affineMapKind = builtin("affine_map_attr", KindDef[*AffineMapAttr]{
	Cast:  func(s *Storage) *AffineMapAttr { return (*AffineMapAttr)(s) },
	Print: func(a *AffineMapAttr, p *Printer) { p.affine("affine_map<", a.Map()) },
})

// An affineText is an affine map or an integer set.
type affineText interface {
	String() string
	AppendText([]byte) ([]byte, error)
}

var errLongAffine = pastLimit("the text of an affine map or set is longer than the limit of %d MiB", affine.MaxText>>20)

func (p *Printer) affine(opener string, v affineText) {
	p.Text(opener)
	var cutShort bool
	if p.asMLIR {
		text := v.String()
		p.Text(text)
		cutShort = strings.HasSuffix(text, "...")
	} else {
		text, err := v.AppendText(p.text)
		p.text = text
		cutShort = err != nil
	}
	p.Text(">")
	if cutShort {
		p.err = errLongAffine
	}
}

func (k *kind) getAffine(c *Context, v affine.Value) (*Storage, error) {
	switch v.Context() {
	case nil:
		return nil, errNil
	case c.Affine():
		return k.getWith(c, v, true, nil)
	}
	return nil, errForeign
}

// AffineMapAttr returns the attribute of a map from [Context.Affine].
func (c *Context) AffineMapAttr(m affine.Map) *AffineMapAttr { return must(c.TryAffineMapAttr(m)) }

// TryAffineMapAttr is AffineMapAttr with an error.
func (c *Context) TryAffineMapAttr(m affine.Map) (*AffineMapAttr, error) {
	data := word(int64(hashMap(m)))
	if s, _ := affineMapKind.table(c).PeekRefs(nil, data[:]); s != nil && s.Param() == m {
		return (*AffineMapAttr)(s), nil
	}
	s, err := affineMapKind.getAffine(c, m)
	return (*AffineMapAttr)(s), err
}

// Type returns none.
func (a *AffineMapAttr) Type() Type { return a.none() }

// Map returns the map.
func (a *AffineMapAttr) Map() affine.Map { return a.storage().Param().(affine.Map) }

// LayoutRank returns the number of dimensions.
func (a *AffineMapAttr) LayoutRank() int { return a.Map().NumDims() }

// An IntegerSetAttr holds an integer set.
type IntegerSetAttr Storage

var integerSetKind = builtin("integer_set_attr", KindDef[*IntegerSetAttr]{
	Cast:  func(s *Storage) *IntegerSetAttr { return (*IntegerSetAttr)(s) },
	Print: func(a *IntegerSetAttr, p *Printer) { p.affine("affine_set<", a.Set()) },
})

// IntegerSetAttr returns the attribute of a set from [Context.Affine].
func (c *Context) IntegerSetAttr(s affine.Set) *IntegerSetAttr { return must(c.TryIntegerSetAttr(s)) }

// TryIntegerSetAttr is IntegerSetAttr with an error.
func (c *Context) TryIntegerSetAttr(set affine.Set) (*IntegerSetAttr, error) {
	s, err := integerSetKind.getAffine(c, set)
	return (*IntegerSetAttr)(s), err
}

// Type returns none.
func (a *IntegerSetAttr) Type() Type { return a.none() }

// Set returns the set.
func (a *IntegerSetAttr) Set() affine.Set { return a.storage().Param().(affine.Set) }

// A StridedAttr is the layout of an offset and a stride for each dimension.
type StridedAttr Storage

var stridedKind = builtin("strided_attr", KindDef[*StridedAttr]{
	Cast: func(s *Storage) *StridedAttr { return (*StridedAttr)(s) },
	Print: func(a *StridedAttr, p *Printer) {
		p.list("strided<[", a.LayoutRank(), func(i int) { p.size(a.int(i)) }, "]")
		if a.Offset() != 0 {
			p.Text(", offset: ")
			p.size(a.Offset())
		}
		p.Text(">")
	},
})

// StridedAttr returns a strided layout. The offset and any stride may be [Dynamic].
func (c *Context) StridedAttr(offset int64, strides ...int64) *StridedAttr {
	data := appendInts(appendInts(make([]byte, 0, 8*ordinary+8), strides...), offset)
	return (*StridedAttr)(must(stridedKind.get(c, data)))
}

// Type returns none.
func (a *StridedAttr) Type() Type { return a.none() }

// LayoutRank returns the number of strides.
func (a *StridedAttr) LayoutRank() int { return len(a.data())/8 - 1 }

// Offset returns the offset.
func (a *StridedAttr) Offset() int64 { return a.int(a.LayoutRank()) }

// Strides returns a copy of the strides.
func (a *StridedAttr) Strides() []int64 { return Shape{&a.core, a.LayoutRank()}.Sizes() }

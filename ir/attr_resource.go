package ir

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
)

// A Resource is an entry of a file's resource section. It is not interned, and belongs to
// whoever made it: an attribute holds only its address, so its contents may be given later.
type Resource struct {
	Name string
	// Owner is the dialect, or the external party, that the entry is listed under. It is
	// empty for the builtin dialect.
	Owner    string
	External bool
	// Form may be left out of a blob that has Data.
	Form ResourceForm
	// Data is a blob's bytes, a string's text, or "true" or "false".
	Data      string
	Alignment uint32 // of a blob, a power of two; zero means 1
}

// A ResourceForm says what a [Resource] holds.
type ResourceForm uint8

// The forms.
const (
	EmptyResource ResourceForm = iota // named, but never given
	BlobResource
	StringResource
	BoolResource
)

// String returns the form's name.
func (f ResourceForm) String() string { return nameOf(f, "empty", "blob", "string", "bool") }

func (r *Resource) form() ResourceForm {
	if r.Form == EmptyResource && r.Data != "" {
		return BlobResource
	}
	return r.Form
}

func (r *Resource) owner() string   { return cmp.Or(r.Owner, builtinName) }
func (r *Resource) isBuiltin() bool { return !r.External && r.owner() == builtinName }

func (r *Resource) alignment() uint32 {
	if r.form() != BlobResource {
		return 0
	}
	return max(r.Alignment, 1)
}

// canonical returns r as it reads back from a printout.
func (r *Resource) canonical() Resource {
	return Resource{r.Name, r.owner(), r.External, r.form(), r.Data, r.alignment()}
}

// check returns an error if the text has no way to write r.
func (r *Resource) check() error {
	switch form := r.form(); {
	case form > BoolResource:
		return r.errorf("has an unknown form")
	case form == BlobResource && bits.OnesCount32(r.alignment()) != 1:
		return r.errorf("has the alignment %d, which is not a power of two", r.Alignment)
	case form == BoolResource && r.Data != "true" && r.Data != "false":
		return r.errorf(`is a bool, so its data must be "true" or "false"`)
	case form > BlobResource && r.isBuiltin():
		return r.errorf("belongs to the builtin dialect, so it must be a blob")
	}
	return nil
}

func (r *Resource) errorf(format string, args ...any) error {
	return fmt.Errorf("ir: the resource %.80q %s", r.Name, fmt.Sprintf(format, args...))
}

// A ResourceAttr is elements whose bytes are in a [Resource].
type ResourceAttr Storage

var resourceKind = builtin("resource_attr", KindDef[*ResourceAttr]{
	Cast: func(s *Storage) *ResourceAttr { return (*ResourceAttr)(s) },
	Verify: func(a *ResourceAttr) error {
		_, err := a.Context().checkShaped(a.Type(), false)
		return err
	},
	Print: func(a *ResourceAttr, p *Printer) {
		if p.surveying {
			p.resources.ofElements = append(p.resources.ofElements, a.Resource())
		}
		p.Text("dense_resource<")
		p.Name(p.resources.name(a.Resource()))
		p.Text(">")
		p.typeSuffix(a.Type())
	},
})

func init() { resourceKind.flags = hasResource }

// ResourceAttr returns the elements of a shaped type that are in r, a resource of the builtin
// dialect.
func (c *Context) ResourceAttr(t Type, r *Resource) *ResourceAttr {
	return must(c.TryResourceAttr(t, r))
}

// TryResourceAttr is ResourceAttr with an error.
func (c *Context) TryResourceAttr(t Type, r *Resource) (*ResourceAttr, error) {
	if r == nil {
		return nil, errors.New("ir: the resource is nil")
	}
	s, err := resourceKind.getWith(c, r, true, nil, storageOf(t))
	return (*ResourceAttr)(s), err
}

// Type returns the attribute's type, which is a [ShapedType].
func (a *ResourceAttr) Type() Type { return a.typeAt(0) }

// Resource returns the resource.
func (a *ResourceAttr) Resource() *Resource { return a.storage().Param().(*Resource) }

// Dense returns a copy of the elements as a dense attribute, which [Values] and its methods can read. The blob has
// each number in whole bytes, the lowest first; as in MLIR, one of a single bit takes a byte too. It is an error
// if the resource is no blob, or is not of the size that the type needs.
func (a *ResourceAttr) Dense() (*DenseAttr, error) {
	c, r := a.Context(), a.Resource()
	k, err := c.denseCodec(a.Type())
	if err != nil {
		return nil, err
	}
	if k.scalar == nil {
		return nil, errNotOf("numbers", a.Type())
	}
	if r.form() != BlobResource {
		return nil, r.errorf("is not a blob: its form is %v", r.form())
	}
	n, _ := a.Type().(ShapedType).Shape().NumElements()
	if high, size := bits.Mul64(uint64(n), uint64(k.parts*k.size())); high != 0 || size != uint64(len(r.Data)) {
		return nil, r.errorf("is of the wrong size: %s needs %d * %d bytes, not %d", brief(a.Type()), n, k.parts*k.size(), len(r.Data))
	}
	return c.denseOfWholeBytes(a.Type(), &k, []byte(r.Data))
}

package ir

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"
)

// A Resource is an entry of a file's resource section. It is not interned, and belongs to
// whoever made it: an attribute holds only its address, so its contents may be given later.
type Resource struct {
	Name string
	// Owner is the dialect, or the external party, that the entry is listed under. It is
	// empty for the builtin dialect.
	Owner    string
	External bool
	Form     ResourceForm
	// Data is a blob's bytes, a string's text, or "true" or "false".
	Data      string
	Alignment uint32 // of a blob, a power of two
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

// A ResourceAttr is elements whose bytes are in a [Resource].
type ResourceAttr Storage

var resourceKind = builtin("resource_attr", KindDef[*ResourceAttr]{
	Cast: func(s *Storage) *ResourceAttr { return (*ResourceAttr)(s) },
	Verify: func(a *ResourceAttr) error {
		_, err := a.Context().checkShaped(a.Type(), false)
		return err
	},
	Print: func(a *ResourceAttr, p *Printer) {
		p.Text("dense_resource<")
		p.Name(p.resources.name(a.Resource()))
		p.Text(">")
		p.typeSuffix(a.Type())
	},
})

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

// resourceNames gives each resource of a printout a name of its own, since those of two
// files may meet in one.
type resourceNames struct {
	order []*Resource
	names map[*Resource]string
	taken map[resourceKey]int // the last suffix tried for a name
}

type resourceKey struct {
	external    bool
	owner, name string
}

func (n *resourceNames) name(r *Resource) string {
	if name, ok := n.names[r]; ok {
		return name
	}
	if n.names == nil {
		n.names, n.taken = map[*Resource]string{}, map[resourceKey]int{}
	}
	wanted := resourceKey{r.External, r.Owner, r.Name}
	key := wanted
	for _, taken := n.taken[key]; taken; _, taken = n.taken[key] {
		n.taken[wanted]++
		key.name = r.Name + "_" + strconv.Itoa(n.taken[wanted])
	}
	n.order, n.names[r], n.taken[key] = append(n.order, r), key.name, 0
	return key.name
}

// resourceSection prints the resources that have been named and are not empty.
func (p *Printer) resourceSection() {
	all := slices.DeleteFunc(slices.Clone(p.resources.order), func(r *Resource) bool { return r.Form == EmptyResource })
	section := func(r *Resource) string {
		if r.External {
			return "external_resources"
		}
		return "dialect_resources"
	}
	slices.SortStableFunc(all, func(a, b *Resource) int {
		return cmp.Or(cmp.Compare(section(a), section(b)), cmp.Compare(a.Owner, b.Owner))
	})
	for i, r := range all {
		newSection := i == 0 || r.External != all[i-1].External
		newOwner := newSection || r.Owner != all[i-1].Owner
		switch {
		case i == 0:
			p.Text("\n{-#\n  " + section(r) + ": {\n")
		case newSection:
			p.Text("\n    }\n  },\n  " + section(r) + ": {\n")
		case newOwner:
			p.Text("\n    },\n")
		default:
			p.Text(",\n")
		}
		if newOwner {
			p.Text("    ")
			p.Name(cmp.Or(r.Owner, builtinName))
			p.Text(": {\n")
		}
		p.Text("      ")
		p.Name(p.resources.name(r))
		switch p.Text(": "); r.Form {
		case BlobResource:
			p.hex(string(binary.LittleEndian.AppendUint32(nil, max(r.Alignment, 1))), r.Data)
		case BoolResource:
			p.bool(r.Data == "true")
		default:
			p.Quoted(r.Data)
		}
	}
	if len(all) > 0 {
		p.Text("\n    }\n  }\n#-}\n")
	}
}

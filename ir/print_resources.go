package ir

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
)

// resourceNames gives each resource of a printout a name of its own, since those of two
// files may meet in one.
type resourceNames struct {
	order      []*Resource
	ofElements []*Resource // those that attributes name
	owners     map[string]int
	lastOwner  string
	lastNumber int
	names      map[*Resource]string
	taken      map[resourceKey]int // the last suffix tried for a name
}

type resourceKey struct {
	external bool
	owner    int
	name     string
}

// name returns r's name in the printout, which has a suffix such as _1 if an earlier resource took r.Name.
func (n *resourceNames) name(r *Resource) string {
	if name, ok := n.names[r]; ok {
		return name
	}
	if n.names == nil {
		n.names = map[*Resource]string{}
		n.taken = map[resourceKey]int{}
	}
	wanted := resourceKey{r.External, n.ownerNumber(r.owner()), r.Name}
	key := wanted
	for _, taken := n.taken[key]; taken; _, taken = n.taken[key] {
		n.taken[wanted]++
		key.name = r.Name + "_" + strconv.Itoa(n.taken[wanted])
	}
	n.order = append(n.order, r)
	n.names[r] = key.name
	n.taken[key] = 0
	return key.name
}

// ownerNumber hashes a long owner only once for the entries that are listed under it.
func (n *resourceNames) ownerNumber(owner string) int {
	if owner != n.lastOwner {
		n.lastOwner = owner
		n.lastNumber = number(&n.owners, owner)
	}
	return n.lastNumber
}

// check returns an error if a resource would read back as another, or not at all.
func (n *resourceNames) check() error {
	for _, r := range n.order {
		if err := r.check(); err != nil {
			return err
		}
	}
	for _, r := range n.ofElements {
		if r.form() != EmptyResource && !r.isBuiltin() {
			return r.errorf("holds an attribute's elements, so it must belong to the builtin dialect")
		}
	}
	return nil
}

func (r *Resource) section() string {
	if r.External {
		return "external_resources"
	}
	return "dialect_resources"
}

// resourceSection prints the resources that have been named and are not empty.
func (p *Printer) resourceSection() {
	all := slices.DeleteFunc(slices.Clone(p.resources.order), func(r *Resource) bool { return r.form() == EmptyResource })
	slices.SortStableFunc(all, func(a, b *Resource) int {
		return cmp.Or(strings.Compare(a.section(), b.section()), strings.Compare(a.owner(), b.owner()))
	})
	for i, r := range all {
		newSection := i == 0 || r.External != all[i-1].External
		newOwner := newSection || r.owner() != all[i-1].owner()
		switch {
		case i == 0:
			p.Text("\n{-#\n  " + r.section() + ": {\n")
		case newSection:
			p.Text("\n    }\n  },\n  " + r.section() + ": {\n")
		case newOwner:
			p.Text("\n    },\n")
		default:
			p.Text(",\n")
		}
		if newOwner {
			p.Text("    ")
			p.Name(r.owner())
			p.Text(": {\n")
		}
		p.resourceEntry(r)
	}
	if len(all) > 0 {
		p.Text("\n    }\n  }\n#-}\n")
	}
}

func (p *Printer) resourceEntry(r *Resource) {
	p.Text("      ")
	p.Name(p.resources.name(r))
	p.Text(": ")
	switch {
	case r.form() == BlobResource && p.elide(int64(len(r.Data)), "bytes"):
	case r.form() == BlobResource:
		p.hex(string(binary.LittleEndian.AppendUint32(nil, r.alignment())), r.Data)
	case r.form() == BoolResource:
		p.Text(r.Data)
	case strings.HasPrefix(r.Data, "0x"): // which would read as a blob, unless the zero is escaped
		start := len(p.text)
		p.Quoted(r.Data[1:])
		p.text = slices.Insert(p.text, start+1, []byte(`\30`)...)
	default:
		p.Quoted(r.Data)
	}
	p.flushIfLong()
}

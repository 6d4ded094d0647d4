package ir

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/irintern/irintern/intern"
)

// A NamedAttribute is an entry of a dictionary. Its name has no type, and is not empty.
type NamedAttribute struct {
	Name  *StringAttr
	Value Attribute
}

// Named returns an entry.
func (c *Context) Named(name string, value Attribute) NamedAttribute {
	return NamedAttribute{c.StringAttr(name), value}
}

func byName(a, b NamedAttribute) int { return strings.Compare(a.Name.Value(), b.Name.Value()) }

func lacksName(e NamedAttribute) bool { return !e.Name.storage().made() }

// A DictionaryAttr maps names to attributes, in order of name.
type DictionaryAttr Storage

// A dictionary's children are a name and a value for each entry.
var dictionaryKind *kind

func init() {
	dictionaryKind = builtin("dictionary_attr", KindDef[*DictionaryAttr]{
		Cast:   func(s *Storage) *DictionaryAttr { return (*DictionaryAttr)(s) },
		Verify: (*DictionaryAttr).verify,
		Print:  func(a *DictionaryAttr, p *Printer) { a.print(p) },
		Rebuild: func(a *DictionaryAttr, children []Interned) (Interned, error) {
			entries := make([]NamedAttribute, a.Len())
			for i := range entries {
				if err := checkPlain(children[2*i].storage(), "a name"); err != nil {
					return nil, err
				}
				entries[i] = NamedAttribute{children[2*i].(*StringAttr), children[2*i+1].(Attribute)}
			}
			return a.Context().TryDictionaryAttr(entries...)
		},
	})
	dictionaryKind.flags = isDictionary
}

func (s *Storage) isDictionary() bool { return s.flags&isDictionary != 0 }

func (a *DictionaryAttr) verify() error {
	for i := range a.Len() {
		switch name := a.name(i); {
		case name == "" || a.child(2*i).len() > 0:
			return errors.New("ir: a name in a dictionary must not be empty or have a type")
		case i > 0 && name == a.name(i-1):
			return fmt.Errorf("ir: the name %.80q is in the dictionary twice", strings.Clone(name))
		}
	}
	return nil
}

func (a *DictionaryAttr) print(p *Printer) {
	p.entries(a.Len(), func(i int) (string, *Storage) { return a.name(i), a.child(2*i + 1) })
}

func (p *Printer) entries(n int, at func(i int) (name string, value *Storage)) {
	p.list("{", n, func(i int) {
		name, value := at(i)
		p.Name(name)
		if !is[*UnitAttr](value) {
			p.Text(" = ")
			p.value(value, whole)
		}
	}, "}")
}

// DictionaryAttr returns the dictionary of some entries, in any order. It is quickest
// if they are sorted. No name may be there twice.
func (c *Context) DictionaryAttr(entries ...NamedAttribute) *DictionaryAttr {
	a, err := c.TryDictionaryAttr(entries...) // a call of must would stop this from being inlined
	if err != nil {
		panic(err)
	}
	return a
}

// TryDictionaryAttr is DictionaryAttr with an error.
func (c *Context) TryDictionaryAttr(entries ...NamedAttribute) (*DictionaryAttr, error) {
	if len(entries) == 0 {
		return c.emptyDictionary(), nil
	}
	if len(entries) > few/2 {
		return c.dictionary(entries, intern.Miss{}, nil)
	}
	var refs [few]intern.Ref
	for i := range entries {
		refs[2*i] = intern.RefOf(entries[i].Name)
		refs[2*i+1] = intern.RefOf(entries[i].Value)
	}
	s, miss := dictionaryKind.table(c).PeekRefs(refs[:2*len(entries)], nil)
	if s != nil {
		return (*DictionaryAttr)(s), nil
	}
	return c.dictionary(entries, miss, refs[:2*len(entries)])
}

func (c *Context) emptyDictionary() *DictionaryAttr {
	return c.noEntries.common(c, func() *DictionaryAttr { return (*DictionaryAttr)(must(dictionaryKind.singleton(c))) })
}

// dictionary checks and sorts some entries, and interns them. A peek may have missed some children first.
func (c *Context) dictionary(entries []NamedAttribute, miss intern.Miss, peeked []intern.Ref) (*DictionaryAttr, error) {
	if slices.ContainsFunc(entries, lacksName) {
		return nil, errNil
	}
	if !slices.IsSortedFunc(entries, byName) {
		entries = append(make([]NamedAttribute, 0, ordinary/2), entries...)
		slices.SortFunc(entries, byName)
	}
	children := slices.Grow(make([]*Storage, 0, ordinary), 2*len(entries))
	for _, e := range entries {
		children = append(children, (*Storage)(e.Name), storageOf(e.Value))
	}
	s, err := dictionaryKind.search(c, checkMiss(&miss, peeked, children...), nil, children...)
	return (*DictionaryAttr)(s), err
}

// Type returns none.
func (a *DictionaryAttr) Type() Type { return a.none() }

// Len returns the number of entries.
func (a *DictionaryAttr) Len() int { return a.len() / 2 }

func (a *DictionaryAttr) name(i int) string { return a.child(2 * i).data() }

// At returns entry i. It panics if there is none.
func (a *DictionaryAttr) At(i int) NamedAttribute {
	return NamedAttribute{(*StringAttr)(a.child(2 * i)), a.attrAt(2*i + 1)}
}

// All yields the names and values in order.
func (a *DictionaryAttr) All() iter.Seq2[string, Attribute] {
	return func(yield func(string, Attribute) bool) {
		for i := range a.Len() {
			if !yield(a.name(i), a.attrAt(2*i+1)) {
				return
			}
		}
	}
}

// Entries returns a copy of the entries.
func (a *DictionaryAttr) Entries() []NamedAttribute {
	entries := make([]NamedAttribute, a.Len())
	for i := range entries {
		entries[i] = a.At(i)
	}
	return entries
}

// Get returns the value of a name, or nil.
func (a *DictionaryAttr) Get(name string) Attribute {
	const short = 6 // up to which tests of equality, most of which end at the lengths, beat a binary search
	low, high := 0, a.Len()
	for high-low > short {
		if middle := (low + high) / 2; a.name(middle) <= name {
			low = middle
		} else {
			high = middle
		}
	}
	for i := low; i < high; i++ {
		if a.name(i) == name {
			return a.attrAt(2*i + 1)
		}
	}
	return nil
}

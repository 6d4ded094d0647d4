package ir

import (
	"slices"
	"strings"
)

// An AttrList is a mutable list of named attributes. It knows whether it is sorted, when a
// search is binary, and keeps its dictionary until it is changed. The zero AttrList is empty.
// It is not safe for concurrent use. A nil name makes its methods panic.
type AttrList struct {
	entries    []NamedAttribute
	unsorted   bool
	dictionary *DictionaryAttr
}

// Len returns the number of entries.
func (l *AttrList) Len() int { return len(l.entries) }

// Entries returns a copy of the entries.
func (l *AttrList) Entries() []NamedAttribute { return slices.Clone(l.entries) }

// IsSorted reports whether the entries are known to be in order of name.
func (l *AttrList) IsSorted() bool { return !l.unsorted }

// find returns the first entry of a name, or the place for one.
func (l *AttrList) find(name string) (i int, found bool) {
	if !l.unsorted {
		return slices.BinarySearchFunc(l.entries, name, func(e NamedAttribute, name string) int {
			return strings.Compare(e.Name.Value(), name)
		})
	}
	if i = slices.IndexFunc(l.entries, func(e NamedAttribute) bool { return e.Name.Value() == name }); i >= 0 {
		return i, true
	}
	return len(l.entries), false
}

// Get returns the value of a name, or nil.
func (l *AttrList) Get(name string) Attribute {
	if i, found := l.find(name); found {
		return l.entries[i].Value
	}
	return nil
}

// Set adds an entry, or replaces the one of that name and returns its value. A sorted list
// stays sorted.
func (l *AttrList) Set(e NamedAttribute) (old Attribute) {
	i, found := l.find(e.Name.Value())
	if !found {
		l.entries, l.dictionary = slices.Insert(l.entries, i, e), nil
		return nil
	}
	if old = l.entries[i].Value; l.entries[i] != e {
		l.entries[i], l.dictionary = e, nil
	}
	return old
}

// Append adds entries at the end, without looking for their names.
func (l *AttrList) Append(entries ...NamedAttribute) {
	for _, e := range entries {
		l.unsorted = l.unsorted || len(l.entries) > 0 && byName(l.entries[len(l.entries)-1], e) > 0
		l.entries, l.dictionary = append(l.entries, e), nil
	}
}

// Erase removes the first entry of a name, and returns its value or nil.
func (l *AttrList) Erase(name string) (old Attribute) {
	if i, found := l.find(name); found {
		old = l.entries[i].Value
		l.entries, l.dictionary = slices.Delete(l.entries, i, i+1), nil
	}
	return old
}

// Assign replaces all the entries.
func (l *AttrList) Assign(entries ...NamedAttribute) {
	*l = AttrList{}
	l.Append(entries...)
}

// AssignDictionary replaces all the entries by those of d.
func (l *AttrList) AssignDictionary(d *DictionaryAttr) {
	*l = AttrList{entries: d.Entries(), dictionary: d}
}

func (l *AttrList) sort() {
	if l.unsorted {
		slices.SortStableFunc(l.entries, byName)
		l.unsorted = false
	}
}

// Duplicate sorts the list, and returns the first entry whose name an earlier one has.
func (l *AttrList) Duplicate() (e NamedAttribute, found bool) {
	l.sort()
	for i := 1; i < len(l.entries); i++ {
		if byName(l.entries[i-1], l.entries[i]) == 0 {
			return l.entries[i], true
		}
	}
	return e, false
}

// Dictionary sorts the list, and returns it as a dictionary.
func (l *AttrList) Dictionary(c *Context) *DictionaryAttr { return must(l.TryDictionary(c)) }

// TryDictionary is Dictionary with an error.
func (l *AttrList) TryDictionary(c *Context) (_ *DictionaryAttr, err error) {
	if d := l.dictionary; d == nil || d.Erased() || d.Context() != c {
		l.sort()
		l.dictionary, err = c.TryDictionaryAttr(l.entries...)
	}
	return l.dictionary, err
}

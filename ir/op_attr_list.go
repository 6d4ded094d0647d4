package ir

import (
	"errors"
	"slices"
	"strings"
)

// An AttrList is a mutable list of named attributes. It knows whether it is sorted, finds a name without
// going through it, and keeps its dictionary until it is changed. The zero AttrList is empty.
// It is not safe for concurrent use, even by readers. A nil name counts as an empty one, which no dictionary takes.
type AttrList struct {
	// The first inOrder entries are sorted. The rest are the tail, and are in the order in which they were added.
	// A list that callers see as sorted may have a tail too, which is merged in when they ask for the entries:
	// to put each new entry in its place at once would take quadratic time.
	entries  []NamedAttribute
	inOrder  int
	unsorted bool   // as callers see it
	greatest string // no entry has a later name
	// places has the first place of each name in entries[inOrder:indexed].
	places     map[string]int
	indexed    int
	dictionary *DictionaryAttr
}

// entryName returns the text of an entry's name, or "" if it has none.
func entryName(e NamedAttribute) string {
	if lacksName(e) {
		return ""
	}
	return e.Name.Value()
}

func compareEntries(a, b NamedAttribute) int { return strings.Compare(entryName(a), entryName(b)) }

// Len returns the number of entries.
func (l *AttrList) Len() int { return len(l.entries) }

// Entries returns a copy of the entries.
func (l *AttrList) Entries() []NamedAttribute {
	l.settle()
	return slices.Clone(l.entries)
}

// IsSorted reports whether the entries are known to be in order of name.
func (l *AttrList) IsSorted() bool { return !l.unsorted }

// Sort puts the entries in order of name. Those of one name keep their order.
func (l *AttrList) Sort() {
	if l.inOrder < len(l.entries) {
		slices.SortStableFunc(l.entries, compareEntries)
	}
	if len(l.entries) > 0 {
		l.greatest = entryName(l.entries[len(l.entries)-1])
	}
	l.inOrder = len(l.entries)
	l.unsorted = false
	l.dropPlaces()
}

// settle merges the tail of a sorted list.
func (l *AttrList) settle() {
	if !l.unsorted {
		l.Sort()
	}
}

// dropPlaces is called when entries have moved.
func (l *AttrList) dropPlaces() {
	l.places = nil
	l.indexed = 0
}

// searchSorted returns the first entry of a name, or the place for one.
func searchSorted(entries []NamedAttribute, name string) (i int, found bool) {
	return slices.BinarySearchFunc(entries, name, func(e NamedAttribute, name string) int {
		return strings.Compare(entryName(e), name)
	})
}

// scan returns the place of the first entry of a name. It takes time in proportion to the tail.
func (l *AttrList) scan(name string) (i int, found bool) {
	if i, found := searchSorted(l.entries[:l.inOrder], name); found {
		return i, true
	}
	i = slices.IndexFunc(l.entries[l.inOrder:], func(e NamedAttribute) bool { return entryName(e) == name })
	return l.inOrder + i, i >= 0
}

// find returns what scan does. It keeps a map of a long tail, so that each search there takes constant time.
func (l *AttrList) find(name string) (i int, found bool) {
	const shortTail = 16
	if len(l.entries)-l.inOrder <= shortTail {
		return l.scan(name)
	}
	if i, found := searchSorted(l.entries[:l.inOrder], name); found {
		return i, true
	}
	for i := max(l.indexed, l.inOrder); i < len(l.entries); i++ {
		added := entryName(l.entries[i])
		if _, repeated := l.places[added]; !repeated {
			remember(&l.places, added, i)
		}
	}
	l.indexed = len(l.entries)
	i, found = l.places[name]
	return i, found
}

// Entry returns the first entry of a name, if there is one.
func (l *AttrList) Entry(name string) (e NamedAttribute, found bool) {
	if i, found := l.find(name); found {
		return l.entries[i], true
	}
	return e, false
}

// Get returns the value of a name, or nil.
func (l *AttrList) Get(name string) Attribute {
	e, _ := l.Entry(name)
	return e.Value
}

// Set adds an entry, or replaces the one of that name and returns its value. A sorted list
// stays sorted.
func (l *AttrList) Set(e NamedAttribute) (old Attribute) {
	i, found := l.find(entryName(e))
	if !found {
		l.push(e)
		return nil
	}
	old = l.entries[i].Value
	if l.entries[i] != e {
		l.entries[i] = e
		l.dictionary = nil
	}
	return old
}

// push adds an entry at the end.
func (l *AttrList) push(e NamedAttribute) {
	if l.inOrder == len(l.entries) && (l.inOrder == 0 || compareEntries(l.entries[l.inOrder-1], e) <= 0) {
		l.inOrder++
	}
	l.entries = append(l.entries, e)
	l.greatest = max(l.greatest, entryName(e))
	l.dictionary = nil
}

// Append adds entries at the end, without looking for their names.
func (l *AttrList) Append(entries ...NamedAttribute) {
	for _, e := range entries {
		if !l.unsorted && len(l.entries) > 0 && entryName(e) < l.greatest {
			l.Sort() // the tail must be in its place before the order of the list is fixed
			l.unsorted = entryName(e) < l.greatest
		}
		l.push(e)
	}
}

// Erase removes the first entry of a name, and returns its value or nil. Like a deletion from a slice, it moves
// the entries that follow.
func (l *AttrList) Erase(name string) (old Attribute) {
	i, found := l.scan(name)
	if !found {
		return nil
	}
	old = l.entries[i].Value
	l.entries = slices.Delete(l.entries, i, i+1)
	if i < l.inOrder {
		l.inOrder--
	}
	l.dropPlaces()
	l.dictionary = nil
	return old
}

// Assign replaces all the entries.
func (l *AttrList) Assign(entries ...NamedAttribute) {
	*l = AttrList{}
	l.Append(entries...)
}

// AssignDictionary replaces all the entries by those of d.
func (l *AttrList) AssignDictionary(d *DictionaryAttr) {
	*l = AttrList{entries: d.Entries(), inOrder: d.Len(), dictionary: d}
	l.Sort() // which only has to set greatest
}

// Duplicate sorts the list, and returns the first entry whose name an earlier one has.
func (l *AttrList) Duplicate() (e NamedAttribute, found bool) {
	l.Sort()
	for i := 1; i < len(l.entries); i++ {
		if compareEntries(l.entries[i-1], l.entries[i]) == 0 {
			return l.entries[i], true
		}
	}
	return e, false
}

// Dictionary sorts the list, and returns it as a dictionary.
func (l *AttrList) Dictionary(c *Context) *DictionaryAttr { return must(l.TryDictionary(c)) }

// TryDictionary is Dictionary with an error.
func (l *AttrList) TryDictionary(c *Context) (_ *DictionaryAttr, err error) {
	if c == nil {
		return nil, errNilContext
	}
	if l == nil {
		return nil, errors.New("ir: the list of attributes is nil")
	}
	if d := l.dictionary; d == nil || d.Erased() || d.Context() != c {
		l.Sort()
		l.dictionary, err = c.TryDictionaryAttr(l.entries...)
	}
	return l.dictionary, err
}

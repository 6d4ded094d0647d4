package parse

// A numberedTable is a map from the names of values or of aliases. Printers make most of those from a stem and a
// counter, as in %12 and #loc345. It keeps such names in a list for each stem, where they need no hashing and
// neighbours share the processor's cache.
type numberedTable[T comparable] struct {
	stems  []stem[T]
	others map[string]T
	len    int
	// spilled says that a name with a number has gone among the others. Until then, no name that has a place is there.
	spilled bool
	// room is how many more places the lists may take, so that a large number cannot cost much memory.
	room int
	// latest has some of the names that were last added or found, which spares most uses the search for a stem or a
	// hash. Only a name that is in the table is there. It is nil until a name is added.
	latest *[latestPlaces]namedValue[T]
}

type namedValue[T any] struct {
	name  string
	value T
}

type stem[T comparable] struct {
	text     string
	byNumber []T
}

const (
	// mostStems keeps the search for a stem short.
	mostStems    = 16
	leastPlaces  = 16
	latestPlaces = 64
)

// roomFor returns the room of a table for the names in a text.
func roomFor(text string) int { return 4*leastPlaces + len(text)/32 }

// splitNumber returns the number that ends a name, and what precedes it. The number is -1 if there is none.
// Leading zeros and all but nine digits go to the stem, so that no two names give the same pair.
func splitNumber(name string) (text string, number int) {
	start, number, weight := len(name), 0, 1
	for i := len(name) - 1; i >= max(len(name)-9, 0) && name[i]-'0' <= 9; i-- {
		if digit := int(name[i] - '0'); digit != 0 || i == len(name)-1 {
			start = i
			number += digit * weight
		}
		weight *= 10
	}
	if start == len(name) {
		return name, -1
	}
	return name[:start], number
}

// stemOf returns the list of a stem, or nil.
func (t *numberedTable[T]) stemOf(text string) *stem[T] {
	for i := range t.stems {
		if t.stems[i].text == text {
			return &t.stems[i]
		}
	}
	return nil
}

// listed returns a name's place in a list, or nil. If that holds the zero T, the name may be among the others.
func (t *numberedTable[T]) listed(name string) *T {
	text, number := splitNumber(name)
	if number < 0 {
		return nil
	}
	if s := t.stemOf(text); s != nil && number < len(s.byNumber) {
		return &s.byNumber[number]
	}
	return nil
}

// latestPlace returns the one place among the latest names that a name can have. Names that end in neighbouring
// numbers have neighbouring places.
func (t *numberedTable[T]) latestPlace(name string) *namedValue[T] {
	hash := uint(len(name))
	if n := len(name); n >= 2 {
		hash += 10*uint(name[n-2]) + uint(name[n-1])
	}
	return &t.latest[hash%latestPlaces]
}

// get returns the zero T for a name that is not there. No name is empty.
func (t *numberedTable[T]) get(name string) T {
	var zero T
	if t.latest == nil {
		return zero
	}
	latest := t.latestPlace(name)
	if latest.name == name {
		return latest.value
	}
	value := t.search(name)
	if value != zero {
		*latest = namedValue[T]{name, value}
	}
	return value
}

// search is get without the latest names.
func (t *numberedTable[T]) search(name string) T {
	var zero T
	if place := t.listed(name); place != nil && *place != zero {
		return *place
	}
	return t.others[name]
}

// add stores a value that is not zero. It reports false if the name is there already.
func (t *numberedTable[T]) add(name string, value T) bool {
	var zero T
	place := t.makePlace(name)
	if place != nil && *place != zero {
		return false
	}
	if (place == nil || t.spilled) && t.others[name] != zero {
		return false
	}
	t.len++
	if t.latest == nil {
		t.latest = new([latestPlaces]namedValue[T])
	}
	*t.latestPlace(name) = namedValue[T]{name, value}
	if place != nil {
		*place = value
		return true
	}
	if t.others == nil {
		t.others = map[string]T{}
	}
	t.others[name] = value
	if _, number := splitNumber(name); number >= 0 {
		t.spilled = true
	}
	return true
}

// makePlace is listed, but lengthens a list or starts one if that is cheap.
func (t *numberedTable[T]) makePlace(name string) *T {
	text, number := splitNumber(name)
	if number < 0 {
		return nil
	}
	s := t.stemOf(text)
	if s != nil && number < len(s.byNumber) {
		return &s.byNumber[number]
	}
	if s == nil && len(t.stems) == mostStems {
		return nil
	}
	if s == nil {
		t.stems = append(t.stems, stem[T]{text: text})
		s = &t.stems[len(t.stems)-1]
	}
	more := max(number+1-len(s.byNumber), len(s.byNumber), leastPlaces)
	if more > t.room {
		return nil
	}
	t.room -= more
	s.byNumber = append(s.byNumber, make([]T, more)...)
	return &s.byNumber[number]
}

// remove takes a name that is there.
func (t *numberedTable[T]) remove(name string) {
	var zero T
	t.len--
	*t.latestPlace(name) = namedValue[T]{}
	if place := t.listed(name); place != nil && *place != zero {
		*place = zero
		return
	}
	delete(t.others, name)
}

// emptied returns a table with no names, and with t's memory.
func (t *numberedTable[T]) emptied() numberedTable[T] {
	clear(t.others)
	if t.latest != nil {
		clear(t.latest[:])
	}
	return numberedTable[T]{stems: emptied(t.stems), others: t.others, latest: t.latest}
}

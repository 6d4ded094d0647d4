package parse

import (
	"hash/maphash"
	"math"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// A name is that of a value, a block or an alias, with its sigil. It is a span of the text, and holds no pointer.
type name struct {
	start, end int
	// key has all the bytes of a name of up to eight, so two such names are compared as numbers. For a longer name it is
	// a hash, with the bit longKey. No short name has that bit, since names are ASCII.
	key uint64
}

const longKey = 1 << 63

// nameSeed is random, so that no text can be made to give many names one key.
var nameSeed = maphash.MakeSeed()

// sigilEnd returns the end of the name whose %, ^, # or ! is at i.
func (s *scanner) sigilEnd(i int) int { return syntax.SigilEnd(s.text, i) }

// sigilName reads a name.
func (s *scanner) sigilName(sigil byte, what string) name {
	start, end := s.pos, s.sigilEnd(s.pos)
	if s.peek() != sigil || end == start+1 {
		s.expected(what)
	}
	n := s.nameIn(start, end)
	s.advance(end)
	return n
}

// nameIn returns the name that fills a span of the text.
func (s *scanner) nameIn(start, end int) name {
	length := uint(end - start)
	if rest := s.text[start:]; length <= 8 && len(rest) >= 8 {
		return name{start, end, eightBytes(rest) & (math.MaxUint64 >> (-8 * int(length) & 63))}
	}
	return name{start, end, keyOf(s.text[start:end])}
}

// keyOf returns the key of any name.
func keyOf(text string) (key uint64) {
	if len(text) > 8 {
		return maphash.String(nameSeed, text) | longKey
	}
	for i := range len(text) {
		key |= uint64(text[i]) << (8 * i)
	}
	return key
}

func (s *scanner) textOf(n name) string { return s.text[n.start:n.end] }

// quoteName shows a name in a message.
func (s *scanner) quoteName(n name) string { return quote(s.textOf(n)) }

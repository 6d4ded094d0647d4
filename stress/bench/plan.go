package bench

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"
)

// A plan is the calls of one trial. Every table, MLIR's too, gets the same plan.
type plan struct {
	// phases run one after another, with a stream for each goroutine. Only the
	// last is timed.
	phases  [][]*stream
	passes  int      // how many times the timed streams are run through
	window  int      // if not zero, each goroutine erases all but this many values
	keys    int      // above every key
	values  int      // how many are live at the end
	texts   []string // the keys' texts, if they are not generated
	latency bool     // time each call
}

func (p *plan) timed() []*stream { return p.phases[len(p.phases)-1] }

// calls counts the timed interns and erases.
func (p *plan) calls() (n int) {
	for _, s := range p.timed() {
		n += len(s.keys) * p.passes
	}
	if p.window > 0 {
		return 2*n - p.values
	}
	return n
}

// A stream is one goroutine's keys. Their texts are laid out in order, as in a
// file being read: fetching one costs no cache miss, and they hold no pointers.
type stream struct {
	keys   []uint32
	text   string
	bounds []int    // key i is text[bounds[i]:bounds[i+1]]
	files  [][]byte // of a program, which is read in one go
}

func (s *stream) at(i int) string { return s.text[s.bounds[i]:s.bounds[i+1]] }

// from returns the stream without its first i keys.
func (s *stream) from(i int) stream {
	return stream{s.keys[i:], s.text, s.bounds[min(i, len(s.bounds)):], s.files[min(i, len(s.files)):]}
}

// spell gives the streams their texts.
func (p *plan) spell() {
	for _, s := range slices.Concat(p.phases...) {
		if s.bounds != nil {
			continue // it is shared
		}
		var b strings.Builder
		b.Grow(16 * len(s.keys))
		s.bounds = make([]int, 1, len(s.keys)+1)
		for _, key := range s.keys {
			if p.texts != nil {
				b.WriteString(p.texts[key])
			} else {
				text := generate(key)
				b.Write(text[:])
			}
			s.bounds = append(s.bounds, b.Len())
		}
		s.text = b.String()
	}
}

// generate returns 16 hex digits. The multiplier is odd, so no two keys get the
// same ones. There is no dot, which MLIR would take for a dialect's prefix.
func generate(key uint32) (text [16]byte) {
	var raw [8]byte
	binary.BigEndian.PutUint64(raw[:], uint64(key)*0x9e3779b97f4a7c15)
	hex.Encode(text[:], raw[:])
	return text
}

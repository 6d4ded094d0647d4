package bench

import (
	"slices"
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

	// For programs.
	dialects     bool // contexts have the core dialects
	keepsNothing bool // each call makes its value anew and lets it go, so there is no memory to measure
	pool         int  // if not zero, the one stream's passes use so many goroutines

	tableCalls int // if not zero, each goroutine makes a fresh table for each run of this many calls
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

// number adds each distinct text to p.texts as a new key, and returns the key of every text.
func (p *plan) number(texts []string) []uint32 {
	numbers := map[string]uint32{}
	keys := make([]uint32, len(texts))
	for i, text := range texts {
		n, ok := numbers[text]
		if !ok {
			n = uint32(len(p.texts))
			numbers[text] = n
			p.texts = append(p.texts, text)
		}
		keys[i] = n
	}
	return keys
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
func (p *plan) spell(c *Config) {
	for _, s := range slices.Concat(p.phases...) {
		if s.bounds != nil {
			continue // it is shared
		}
		var text []byte
		s.bounds = make([]int, 1, len(s.keys)+1)
		for _, key := range s.keys {
			if p.texts != nil {
				text = append(text, p.texts[key]...)
			} else {
				text = appendKeyText(text, key, c)
			}
			s.bounds = append(s.bounds, len(text))
		}
		s.text = string(text)
	}
}

package intern

// This file saves and loads a table of strings. docs/lifetimes.md describes the format.

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/engine"
	"github.com/irintern/irintern/intern/internal/frames"
	"github.com/irintern/irintern/intern/internal/node"
)

var savedStrings = frames.Format{Magic: "\x89IRSTR\r\n", Version: 1}

// longGap is the byte that skips so many ids. Every smaller one skips that number, and is followed by a
// string. A gap takes room in the file because it takes room in the table. So the memory that a
// file can ask for stays in proportion to its size.
const longGap = 64

// WriteTo saves every string and its id, for [ReadStrings]. It is safe beside any other calls, and saves at
// least the values that are live from its start to its end.
func (t *Strings) WriteTo(w io.Writer) (written int64, _ error) {
	values := slices.Collect(t.All())
	// A text may have been seen twice, if it was erased and interned again meanwhile. Its first handle is
	// erased by now.
	values = slices.DeleteFunc(values, String.Erased)

	out := savedStrings.NewWriter(w)
	var prefix []byte
	var last uint32
	for _, s := range values {
		gap := s.ID() - last - 1
		last = s.ID()
		for prefix = prefix[:0]; gap >= longGap; gap -= longGap {
			prefix = append(prefix, longGap)
		}
		prefix = append(prefix, byte(gap))
		prefix = binary.AppendUvarint(prefix, uint64(len(s.String())))
		out.Add(prefix)
		out.Add(node.AsBytes(s.String()))
	}
	written, err := out.Close()
	if err != nil {
		return written, fmt.Errorf("intern: saving strings: %w", err)
	}
	return written, nil
}

// ReadStrings returns the table that [Strings.WriteTo] saved, with the same id for each string. It reads no
// further than WriteTo wrote. The error for a file that is cut short matches [io.ErrUnexpectedEOF], and that
// for a later version of the format [errors.ErrUnsupported]. The table cannot be made weak.
//
// A file of short strings with many gaps can take up to 300 times its size in memory. Wrap one that you do not
// trust in an [io.LimitReader].
func ReadStrings(r io.Reader) (*Strings, error) {
	t := NewStrings()
	if err := t.load(r); err != nil {
		return nil, fmt.Errorf("intern: reading saved strings: %w", err)
	}
	return t, nil
}

func (t *Strings) load(r io.Reader) error {
	in, err := savedStrings.NewReader(r)
	if err != nil {
		return err
	}
	run := savedRun{restorer: t.engine.Restore(&textKind)}
	for last := uint64(0); ; {
		gap, err := in.ReadByte()
		switch {
		case err == io.EOF:
			return run.finish()
		case err != nil:
			return err
		case gap > longGap:
			return in.Damaged("a gap of %d ids is not allowed", gap)
		}
		last += uint64(gap)
		if gap == longGap {
			continue
		}
		last++
		if !alloc.IsID(last) {
			return in.Damaged("%d is no id", last)
		}
		if err := run.read(node.ID(last), in); err != nil {
			return err
		}
	}
}

// A savedRun gathers the strings of one run of ids, to see whether they can share a slab.
type savedRun struct {
	restorer *engine.Restorer
	ids      []node.ID
	ends     []int // of each text in texts
	texts    []byte
}

func (r *savedRun) read(id node.ID, in *frames.Reader) (err error) {
	if len(r.ids) > 0 && !alloc.SameRun(id, r.ids[0]) {
		r.flush()
	}
	r.texts, err = in.AppendCounted(r.texts)
	r.ids = append(r.ids, id)
	r.ends = append(r.ends, len(r.texts))
	return err
}

func (r *savedRun) text(i int) string {
	if i == 0 {
		return node.AsString(r.texts[:r.ends[0]])
	}
	return node.AsString(r.texts[r.ends[i-1]:r.ends[i]])
}

// slabKind returns the kind of slab that suits every string of a full run, or nil.
func (r *savedRun) slabKind() *node.SlabKind {
	if len(r.ids) < node.SlabNodes {
		return nil
	}
	kind := node.TextSlabKind(len(r.text(0)))
	for i := range r.ids {
		if node.TextSlabKind(len(r.text(i))) != kind {
			return nil
		}
	}
	return kind
}

// flush makes the nodes of the run, and empties it.
func (r *savedRun) flush() {
	var slab *node.Header
	kind := r.slabKind()
	if kind != nil {
		slab = r.restorer.SlabAt(r.ids[0], kind)
	}
	for i, id := range r.ids {
		var n *node.Header
		if kind != nil {
			n = slab.At(uint32(i * kind.Stride))
		} else {
			n = node.NewText(len(r.text(i)))
		}
		n.SetText(r.text(i))
		r.restorer.Add(id, n, textHash(r.text(i)))
	}
	r.ids, r.ends, r.texts = r.ids[:0], r.ends[:0], r.texts[:0]
}

func (r *savedRun) finish() error {
	r.flush()
	if twin := r.restorer.Finish(); twin != 0 {
		return fmt.Errorf("the file is damaged: the string with id %d is there twice", twin)
	}
	return nil
}

package frames

import (
	"encoding/binary"
	"io"
)

// A Writer keeps its first error for Close.
type Writer struct {
	w       io.Writer
	frame   []byte // the stream's bytes that are not written yet
	pieces  []byte // for the next call of w
	sum     uint32
	written int64
	err     error
}

// NewWriter starts a file of the latest version.
func (f Format) NewWriter(w io.Writer) *Writer {
	out := &Writer{w: w}
	out.piece(binary.LittleEndian.AppendUint32([]byte(f.Magic), f.Version))
	return out
}

// Add appends bytes to the stream.
func (w *Writer) Add(b []byte) {
	for len(b) > 0 && w.err == nil {
		n := min(len(b), maxFrame-len(w.frame))
		w.frame = append(w.frame, b[:n]...)
		b = b[n:]
		if len(w.frame) == maxFrame {
			w.endFrame()
		}
	}
}

// Close ends the file, and returns the number of bytes written.
func (w *Writer) Close() (int64, error) {
	if len(w.frame) > 0 {
		w.endFrame()
	}
	w.endFrame()
	return w.written, w.err
}

func (w *Writer) piece(b []byte) {
	w.sum = extend(w.sum, b)
	w.pieces = append(w.pieces, b...)
	w.pieces = binary.LittleEndian.AppendUint32(w.pieces, w.sum)
}

func (w *Writer) endFrame() {
	w.piece(binary.LittleEndian.AppendUint32(nil, uint32(len(w.frame))))
	if len(w.frame) > 0 {
		w.piece(w.frame)
	}
	if w.err == nil {
		var n int
		n, w.err = w.w.Write(w.pieces)
		w.written += int64(n)
	}
	w.frame, w.pieces = w.frame[:0], w.pieces[:0]
}

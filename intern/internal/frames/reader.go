package frames

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A Reader gives out no byte before its checksum has been checked, and reads nothing past the end of the file.
type Reader struct {
	r      io.Reader
	buffer []byte
	frame  []byte // what is left of the current one
	sum    uint32
	offset int64 // in the file, of what r gives next
	err    error // why there is no next frame; io.EOF after the last
}

// NewReader checks the start of a file.
func (f Format) NewReader(r io.Reader) (*Reader, error) {
	in := &Reader{r: r}
	start, err := in.piece(len(f.Magic) + numberSize)
	if magic := in.buffer[:min(int(in.offset), len(f.Magic))]; !strings.HasPrefix(f.Magic, string(magic)) {
		return nil, fmt.Errorf("the file is of another kind, or its start is damaged: it begins with %q, not %q", magic, f.Magic)
	}
	if err != nil {
		return nil, err
	}
	switch version := binary.LittleEndian.Uint32(start[len(f.Magic):]); {
	case version > f.Version:
		return nil, fmt.Errorf("the file has the later version %d, and this release reads up to %d: %w", version, f.Version, errors.ErrUnsupported)
	case version == 0:
		return nil, in.Damaged("there is no version 0")
	}
	return in, nil
}

// Damaged returns the error for a fault in what has just been read.
func (r *Reader) Damaged(format string, args ...any) error {
	return fmt.Errorf("the file is damaged before byte %d: %s", r.offset-int64(len(r.frame)), fmt.Sprintf(format, args...))
}

func (r *Reader) piece(length int) ([]byte, error) {
	r.buffer = slices.Grow(r.buffer[:0], length+numberSize)[:length+numberSize]
	n, err := io.ReadFull(r.r, r.buffer)
	r.offset += int64(n)
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		return nil, fmt.Errorf("the file is cut short after %d bytes: %w", r.offset, io.ErrUnexpectedEOF)
	} else if err != nil {
		return nil, err
	}
	r.sum = extend(r.sum, r.buffer[:length])
	if binary.LittleEndian.Uint32(r.buffer[length:]) != r.sum {
		return nil, r.Damaged("a checksum is wrong")
	}
	return r.buffer[:length], nil
}

func (r *Reader) nextFrame() ([]byte, error) {
	number, err := r.piece(numberSize)
	if err != nil {
		return nil, err
	}
	switch length := binary.LittleEndian.Uint32(number); {
	case length == 0:
		return nil, io.EOF
	case length > maxFrame:
		return nil, r.Damaged("a frame of %d bytes is too long", length)
	default:
		return r.piece(int(length))
	}
}

// more reports whether the current frame has a byte, and first reads the next one if need be.
func (r *Reader) more() bool {
	if len(r.frame) == 0 && r.err == nil {
		r.frame, r.err = r.nextFrame()
	}
	return len(r.frame) > 0
}

// ReadByte returns io.EOF at the end of the stream.
func (r *Reader) ReadByte() (byte, error) {
	if !r.more() {
		return 0, r.err
	}
	b := r.frame[0]
	r.frame = r.frame[1:]
	return b, nil
}

// AppendCounted reads a length as a uvarint, and appends so many bytes to dst. It allocates only as they come.
func (r *Reader) AppendCounted(dst []byte) ([]byte, error) {
	left, err := binary.ReadUvarint(r)
	for err == nil && left > 0 && r.more() {
		n := min(left, uint64(len(r.frame)))
		dst = append(dst, r.frame[:n]...)
		r.frame = r.frame[n:]
		left -= n
	}
	switch {
	case err == nil && left == 0:
		return dst, nil
	case r.err != nil && r.err != io.EOF:
		return dst, r.err
	}
	return dst, r.Damaged("a length is wrong")
}

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxFile is the size of the largest file that is read.
const maxFile = 256 << 20

// readText reads a file, or standard input for "-". It converts UTF-16 that starts with a byte-order mark. The
// decoder reports no faults: half of a surrogate pair, or an odd last byte, becomes U+FFFD.
func readText(c *console, path string) ([]byte, error) {
	tooLarge := fmt.Errorf("%s is larger than the limit of %d MiB", path, maxFile>>20)
	in := c.stdin
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		if info, err := f.Stat(); err == nil && info.Size() > maxFile {
			return nil, tooLarge
		}
		in = f
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), maxFile+1))
	if len(text) > maxFile {
		return nil, tooLarge
	}
	return text, err
}

// writable finds out before a long run whether its output can be saved. It leaves
// the file as it was. An empty path asks for no output.
func writable(path string) error {
	if path == "" {
		return nil
	}
	_, missing := os.Lstat(path)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := f.Close(); err != nil || !errors.Is(missing, fs.ErrNotExist) {
		return err
	}
	return os.Remove(path)
}

// save writes a file, unless the path is empty.
func save(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var b bytes.Buffer
	if err := write(&b); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, b.Bytes(), 0o666)
}

// splitPaths takes the values of a flag that lists paths between commas. A value that names a file as it stands
// is not split.
func splitPaths(values []string) (paths []string) {
	for _, value := range values {
		if _, err := os.Lstat(value); err == nil {
			paths = append(paths, value)
			continue
		}
		const escapedComma = "\x00" // which no argument can hold
		for path := range strings.SplitSeq(strings.ReplaceAll(value, `\,`, escapedComma), ",") {
			if path != "" {
				paths = append(paths, strings.ReplaceAll(path, escapedComma, ","))
			}
		}
	}
	return paths
}

// A checkedWriter remembers the first error of a writer, for callers that do not look at it.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(b []byte) (int, error) {
	n, err := w.Writer.Write(b)
	w.err = cmp.Or(w.err, err)
	return n, err
}

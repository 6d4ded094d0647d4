package parse

import (
	"bytes"
	"iter"
)

// SplitMarker starts the lines that separate several programs in one file, as in MLIR's tests.
const SplitMarker = "// -----"

// Split yields the programs of a file, each with the line that it starts on, for [FirstLine]. It cuts before each
// line that starts with [SplitMarker], after any blanks. That line stays, as a comment of the next program.
func Split(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(firstLine int, program []byte) bool) {
		text := bytes.TrimPrefix(text, []byte(byteOrderMark))
		start, end := 0, 0
		firstLine, number := 1, 1
		for end < len(text) {
			line := firstLineOf(text[end:])
			if bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte(SplitMarker)) {
				if !yield(firstLine, text[start:end:end]) {
					return
				}
				start, firstLine = end, number
			}
			end += len(line)
			if line[len(line)-1] == '\n' { // as in errors and locations, only these count
				number++
			}
		}
		yield(firstLine, text[start:])
	}
}

// firstLineOf returns a text up to and with its first "\n" or "\r". Either ends a comment.
func firstLineOf(text []byte) []byte {
	if i := bytes.IndexAny(text, "\r\n"); i >= 0 {
		return text[:i+1]
	}
	return text
}

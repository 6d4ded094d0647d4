package parse

import (
	"bytes"
	"iter"
)

// SplitMarker starts the lines that part several programs in one file, as in MLIR's tests.
const SplitMarker = "// -----"

// Split yields the programs of a file, each with the line that it starts on, for [FirstLine]. It cuts before each
// line that starts with [SplitMarker], after any blanks. That line stays, as a comment of the next program.
func Split(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(firstLine int, program []byte) bool) {
		text := bytes.TrimPrefix(text, []byte(byteOrderMark))
		start, end := 0, 0
		firstLine, number := 1, 1
		for line := range bytes.Lines(text) {
			if bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte(SplitMarker)) {
				if !yield(firstLine, text[start:end:end]) {
					return
				}
				start, firstLine = end, number
			}
			end += len(line)
			number++
		}
		yield(firstLine, text[start:])
	}
}

package node

import (
	"strings"
	"unsafe"
)

// copyPiece is how much of a long text is mapped and then copied at a time. It fits the processor's cache, and
// is a whole number of the system's pages.
const copyPiece = 1 << 20

// CloneText is strings.Clone. Most of the time of a long copy goes to a fault for each page of its new memory,
// so this asks for many pages at once.
func CloneText(text string) string {
	if len(text) < 2*copyPiece {
		return strings.Clone(text)
	}
	var clone strings.Builder
	clone.Grow(len(text)) // which, unlike make, does not zero the memory
	clone.WriteString(text[:copyPiece])
	memory := unsafe.Slice(unsafe.StringData(clone.String()), len(text))
	for start := copyPiece; start < len(text); start += copyPiece {
		end := min(start+copyPiece, len(text))
		mapPages(memory[start:end])
		clone.WriteString(text[start:end])
	}
	return clone.String()
}

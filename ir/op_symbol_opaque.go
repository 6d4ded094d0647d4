package ir

// This file reads what looks like a symbol reference in the text of an opaque body.

import (
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// symbolPaths returns the names of each @a::@b in the body. It leaves out strings, and the text of each [Reference],
// whose value is a child.
func (o opaque) symbolPaths() (paths [][]string) {
	done := 0
	for i := range o.references {
		start, end := o.span(i)
		paths = appendSymbolPaths(paths, o.body[done:start])
		done = end
	}
	return appendSymbolPaths(paths, o.body[done:])
}

// appendSymbolPaths reads a piece of a body. Only the dialect knows whether // starts a comment there, so a piece that
// has one is read both ways.
func appendSymbolPaths(paths [][]string, text string) [][]string {
	paths = append(paths, readSymbolPaths(text, false)...)
	if strings.Contains(text, "//") {
		paths = append(paths, readSymbolPaths(text, true)...)
	}
	return paths
}

func readSymbolPaths(text string, skipComments bool) (paths [][]string) {
	const noPath = -1
	colons := noPath // how many have come since the last name, with nothing else but blanks
	for i := 0; i < len(text); {
		end := i + 1
		switch b := text[i]; {
		case syntax.Blank.Has(b):
		case skipComments && strings.HasPrefix(text[i:], "//"):
			comment, _, _ := strings.Cut(text[i:], "\n")
			end = i + len(comment)
		case b == ':' && colons != noPath:
			colons++
		case b == '@':
			if colons != 2 {
				paths = append(paths, nil)
			}
			var name string
			name, end = symbolNameAt(text, i+1)
			last := len(paths) - 1
			paths[last] = append(paths[last], name)
			colons = 0
		case b == '"':
			end = stringEnd(text, i)
			colons = noPath
		default:
			colons = noPath
		}
		i = end
	}
	return paths
}

// symbolNameAt reads the word or the string that starts at i.
func symbolNameAt(text string, i int) (name string, end int) {
	if !strings.HasPrefix(text[i:], `"`) {
		end = syntax.WordPart.Span(text, i)
		return text[i:end], end
	}
	end, _, err := syntax.StringEnd(text, i)
	if err != nil {
		return "", len(text)
	}
	return syntax.Unescape(text[i+1 : end-1]), end
}

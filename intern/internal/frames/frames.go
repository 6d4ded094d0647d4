// Package frames writes and reads a stream of bytes as a file that has a magic number, a version and checksums.
// Each length has a checksum of its own, so a reader can tell a file that is cut short from one that is damaged.
package frames

import "hash/crc32"

// A Format is a kind of file.
type Format struct {
	Magic   string
	Version uint32 // the latest; all start at 1
}

// A file is a series of pieces, each followed by the CRC-32C of all the pieces so far. Numbers are little-endian.
//
//	the magic number and the version
//	for each frame: its length, in four bytes; and then that many bytes of the stream
//	a length of zero
const (
	maxFrame   = 64 << 10
	numberSize = 4
)

// extend adds a piece to a checksum. Package crc32 makes the table once, and only if it is asked for.
func extend(sum uint32, piece []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), piece)
}

package fuzz

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"runtime"
	"testing"

	"github.com/irintern/irintern/intern"
)

// framed returns the file that holds a stream, as docs/lifetimes.md describes it. Without it the fuzzer would
// never get past a checksum.
func framed(stream []byte, frameSize int) (file []byte) {
	var sum uint32
	piece := func(b []byte) {
		sum = crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), b)
		file = binary.LittleEndian.AppendUint32(append(file, b...), sum)
	}
	piece([]byte("\x89IRSTR\r\n\x01\x00\x00\x00"))
	for len(stream) > 0 {
		n := min(frameSize, len(stream))
		piece(binary.LittleEndian.AppendUint32(nil, uint32(n)))
		piece(stream[:n])
		stream = stream[n:]
	}
	piece(make([]byte, 4))
	return file
}

// readsOrRefuses checks that a file gets an error, or gives a table that works and is saved with the same ids.
func readsOrRefuses(t *testing.T, file []byte) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	table, err := intern.ReadStrings(bytes.NewReader(file))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > uint64(1000*len(file)+1<<20) {
		t.Fatalf("%d bytes allocate %d", len(file), allocated)
	}
	if err != nil {
		return
	}
	for _, text := range []string{"new", "newer"} {
		table.Intern(text)
	}
	var again bytes.Buffer
	table.WriteTo(&again)
	twin, err := intern.ReadStrings(&again)
	if err != nil || twin.Stats() != table.Stats() {
		t.Fatalf("a table of %+v is not read back: %v", table.Stats(), err)
	}
	for s := range table.All() {
		if table.Intern(s.String()) != s || twin.Intern(s.String()).ID() != s.ID() || !table.Erase(s) {
			t.Fatalf("%q, with id %d, is lost", s, s.ID())
		}
	}
}

func FuzzSavedStrings(f *testing.F) {
	fullRun := []byte{}
	for i := range byte(31) {
		fullRun = append(fullRun, 0, 1, i)
	}
	for _, stream := range [][]byte{nil, []byte("\x00\x01a\x40\x03\x02bc"), fullRun} {
		f.Add(stream, uint8(4))
		f.Add(framed(stream, 9), uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, frameSize uint8) {
		if frameSize > 0 {
			data = framed(data, int(frameSize))
		}
		readsOrRefuses(t, data)
	})
}

package intern

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/irintern/irintern/intern/internal/frames"
	"github.com/irintern/irintern/intern/internal/step"
)

func save(t *Strings) []byte {
	var file bytes.Buffer
	if n, err := t.WriteTo(&file); err != nil || n != int64(file.Len()) {
		panic("WriteTo failed, or miscounted")
	}
	return file.Bytes()
}

func load(t testing.TB, file []byte) *Strings {
	t.Helper()
	table, err := ReadStrings(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// fileOf returns a file of some version whose checksums are right, whatever its stream says.
func fileOf(version uint32, stream string) []byte {
	var file bytes.Buffer
	w := frames.Format{Magic: savedStrings.Magic, Version: version}.NewWriter(&file)
	w.Add([]byte(stream))
	w.Close()
	return file.Bytes()
}

func TestASavedTableKeepsEveryIDAndGoesOn(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		table, text := NewStrings(), rapid.SampledFrom([]func(int) string{key, variedText}).Draw(rt, "text")
		for k := range rapid.IntRange(0, many(700)).Draw(rt, "values") {
			table.Intern(text(k))
		}
		every, from, to := rapid.IntRange(1, 50).Draw(rt, "every"), rapid.Uint32Max(700).Draw(rt, "from"), rapid.Uint32Max(700).Draw(rt, "to")
		table.EraseFunc(func(s String) bool { return int(s.ID())%every == 7 || from <= s.ID() && s.ID() < to })
		table.Intern(string(rapid.SliceOf(rapid.Byte()).Draw(rt, "bytes")))

		file := save(table)
		loaded := load(t, file)
		check(t, "Stats", loaded.Stats(), Stats{Values: table.Len(), Bytes: table.Stats().Bytes})
		check(t, "saved again", bytes.Equal(save(loaded), file), true)
		gaps := int(loaded.MaxID()) - loaded.Len()
		for k := range gaps {
			loaded.Intern(key(-1 - k))
		}
		check(t, "the gaps are used first", loaded.MaxID() <= table.MaxID()+table.MaxID()/(runSize-1)+2*runSize, true)
		for s := range table.All() {
			twin, _ := loaded.ByID(s.ID())
			check(t, "text", twin.String(), s.String())
			check(t, "handle", loaded.Intern(s.String()), twin)
		}
		check(t, "erased", loaded.EraseFunc(func(String) bool { return true }), table.Len()+gaps)
	})
}

// The file was written by the first release that could save a table. It must never be written again.
func TestTheFirstVersionStaysReadable(t *testing.T) {
	needsVolume(t)
	file, err := os.ReadFile("testdata/strings-v1.bin")
	if err != nil {
		t.Fatal(err)
	}
	want := map[uint32]string{1: "", 2: "region=eu", 5: "\x00\xff\r\n", 33: "größe", 1001: strings.Repeat("long", 20_000)}
	table := load(t, file)
	check(t, "Len", table.Len(), len(want))
	for id, text := range want {
		s, _ := table.Lookup(text)
		check(t, "ID", s.ID(), id)
	}
	check(t, "the same table is saved as the same bytes", bytes.Equal(save(table), file), true)
}

func TestChosenKeysAreLoadedAndFound(t *testing.T) {
	table := NewStrings()
	for i := range many(2000) {
		table.InternBytes(colliding(i))
	}
	loaded := load(t, save(table))
	for s := range table.All() {
		check(t, "ID", loaded.Intern(s.String()).ID(), s.ID())
	}
}

func TestABadFileGetsAnErrorThatSaysWhy(t *testing.T) {
	table := NewStrings()
	for k := range 40 {
		table.Intern(variedText(k))
	}
	good := save(table)
	refused := func(file []byte, want string, is error) {
		t.Helper()
		table, err := ReadStrings(bytes.NewReader(file))
		if table != nil || err == nil || !strings.Contains(err.Error(), want) ||
			errors.Is(err, io.ErrUnexpectedEOF) != (is == io.ErrUnexpectedEOF) || errors.Is(err, errors.ErrUnsupported) != (is == errors.ErrUnsupported) {
			t.Fatalf("got %v, want an error with %q", err, want)
		}
	}
	for i := range good {
		refused(good[:i], "cut short", io.ErrUnexpectedEOF)
		damaged := slices.Clone(good)
		damaged[i] ^= 1 << (i % 8)
		refused(damaged, "damaged", nil)
	}
	refused([]byte("a\nb\n"), "of another kind", nil)
	refused(fileOf(2, ""), "later version 2", errors.ErrUnsupported)
	refused(fileOf(0, ""), "damaged", nil)
	refused(fileOf(1, "\x00\x01a\x00\x01a"), "id 2 is there twice", nil)
	refused(fileOf(1, "\x1f\x01a"), "32 is no id", nil)
	refused(fileOf(1, "\x41\x01a"), "a gap of 65", nil)
	refused(fileOf(1, "\x00\x05abc"), "a length is wrong", nil)
	refused(fileOf(1, "\x00"+strings.Repeat("\xff", 11)), "a length is wrong", nil)
}

type failingWriter struct{ room int }

var errDisk = errors.New("the disk has failed")

func (w *failingWriter) Write(b []byte) (int, error) {
	n := min(len(b), w.room)
	w.room -= n
	if n < len(b) {
		return n, errDisk
	}
	return n, nil
}

func TestTheErrorsOfAReaderAndAWriterArePassedOn(t *testing.T) {
	table := NewStrings()
	table.Intern(strings.Repeat("x", 200_000))
	for _, room := range []int{0, 100_000, 200_010} {
		n, err := table.WriteTo(&failingWriter{room})
		check(t, "WriteTo", n == int64(room) && errors.Is(err, errDisk), true)
		_, err = ReadStrings(io.MultiReader(bytes.NewReader(save(table)[:room]), iotest.ErrReader(errDisk)))
		check(t, "ReadStrings", errors.Is(err, errDisk), true)
	}
}

func TestTablesCanFollowOneAnotherInAStream(t *testing.T) {
	table := NewStrings()
	empty := save(table)
	table.Intern("a")
	stream := iotest.OneByteReader(bytes.NewReader(slices.Concat(save(table), empty, save(table))))
	for _, want := range []int{1, 0, 1} {
		loaded, err := ReadStrings(stream)
		check(t, "error", err, nil)
		check(t, "Len", loaded.Len(), want)
	}
}

func TestMemoryIsInProportionToTheFile(t *testing.T) {
	needsVolume(t)
	for name, stream := range map[string]string{
		"a long string":         "\x00" + string(binary.AppendUvarint(nil, 1<<40)) + "abc",
		"a run for each string": "\x00\x00" + strings.Repeat("\x1f\x00", 50_000),
		"a high id":             strings.Repeat("\x40", 100_000) + "\x00\x01a",
	} {
		var before, after runtime.MemStats
		file := fileOf(1, stream)
		runtime.ReadMemStats(&before)
		ReadStrings(bytes.NewReader(file))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > uint64(300*len(file)+1<<16) {
			t.Errorf("%s: %d bytes allocate %d", name, len(file), allocated)
		}
	}
}

func TestSavingBesideWritersKeepsEveryLastingValue(t *testing.T) {
	table, n := NewStrings(), many(4000)/(runSize-1)*(runSize-1) // whole runs, so that no other id is free
	for k := range n {
		table.Intern(key(k))
	}
	rounds := 300 / step.Shrink / step.Shrink
	if testing.Short() {
		rounds = 10
	}
	var stop atomic.Bool
	parallel(2, func(w int) {
		// Two keys change ids, so that a save may meet either of them twice.
		for w == 1 && !stop.Load() {
			for _, keys := range [][2]int{{0, n - 1}, {n - 1, 0}} {
				table.EraseKey(key(keys[0]))
				table.EraseKey(key(keys[1]))
				table.Intern(key(keys[0]))
				table.Intern(key(keys[1]))
			}
		}
		for round := 0; w == 0 && round < rounds && !t.Failed(); round++ {
			loaded, err := ReadStrings(bytes.NewReader(save(table)))
			if err != nil {
				t.Error(err)
				break
			}
			for k := 1; k < n-1; k++ {
				if s, _ := loaded.Lookup(key(k)); s.ID() != table.Intern(key(k)).ID() {
					t.Errorf("key %d has the id %d", k, s.ID())
				}
			}
		}
		stop.Store(true)
	})
}

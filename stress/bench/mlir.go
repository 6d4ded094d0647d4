package bench

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed mlir
var mlirSource embed.FS

// optimization is the C++ compiler's flag. Tests, which time nothing, halve the time of the build with another.
var optimization = "-O2"

// An mlirPeer is the C++ program in mlir/, built in a temporary folder. Each
// trial is a run of it.
type mlirPeer struct{ dir string }

const mlirNeeds = "the MLIR peer needs g++ and MLIR 22 (on Debian: apt-get install g++ libmlir-22-dev llvm-22-dev)"

// output runs a program. Its error has the most telling line of the complaints.
func output(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		lines := strings.Split(string(exit.Stderr), "\n")
		i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error") })
		err = errors.New(lines[max(i, 0)])
	}
	return strings.TrimSpace(string(out)), err
}

func buildMLIR(ctx context.Context) (_ *mlirPeer, err error) {
	prefix, err := output(exec.CommandContext(ctx, "llvm-config-22", "--includedir", "--libdir"))
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", mlirNeeds, err))
	}
	include, lib, _ := strings.Cut(prefix, "\n")
	dir, err := os.MkdirTemp("", "irbench")
	if err != nil {
		return nil, err
	}
	m := &mlirPeer{dir}
	defer func() {
		if err != nil {
			m.remove()
		}
	}()
	if err := os.CopyFS(dir, mlirSource); err != nil {
		return nil, err
	}
	archives, _ := filepath.Glob(filepath.Join(lib, "libMLIR*.a")) // of which the linker takes only what is used
	arguments := slices.Concat(
		[]string{optimization, "-DNDEBUG", "-std=c++20", "-fno-rtti", "-pthread", "-I" + include},
		[]string{filepath.Join(dir, "mlir", "peer.cpp"), "-o", m.program(), "-Wl,--start-group"},
		archives,
		[]string{"-Wl,--end-group", "-L" + lib, "-Wl,-rpath," + lib, "-lLLVM"})
	if _, err := output(exec.CommandContext(ctx, "g++", arguments...)); err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", mlirNeeds, err))
	}
	return m, nil
}

func (m *mlirPeer) program() string { return filepath.Join(m.dir, "peer") }

func (m *mlirPeer) remove() { os.RemoveAll(m.dir) }

// contenders returns MLIR as it comes, and with its locks turned off.
func (m *mlirPeer) contenders(kind string) []contender {
	run := func(threading string) func(context.Context, *plan) (outcome, error) {
		return func(ctx context.Context, p *plan) (o outcome, err error) {
			cmd := exec.CommandContext(ctx, m.program(), kind, threading)
			cmd.Stdin = bytes.NewReader(p.encode())
			quiesce()
			line, err := output(cmd)
			if err != nil {
				return o, err
			}
			var l Latency
			if p.latency {
				o.latency = &l
			}
			_, err = fmt.Sscan(line, &o.wall, &o.bytes, &o.values, &l.P50, &l.P99, &l.P999, &l.Max)
			return o, err
		}
	}
	return []contender{
		{name: "MLIR", single: true, run: run("threads")},
		{name: "MLIR-serial", single: true, serial: true, run: run("serial")},
	}
}

// encode lays the plan out as readPlan in mlir/trial.h expects it.
func (p *plan) encode() (b []byte) {
	put := func(numbers ...int) {
		for _, n := range numbers {
			b = binary.NativeEndian.AppendUint32(b, uint32(n))
		}
	}
	flag := map[bool]int{true: 1}
	put(len(p.phases), len(p.timed()), p.passes, p.keys, flag[p.latency], p.pool, flag[p.dialects])
	for _, s := range slices.Concat(p.phases...) {
		put(len(s.keys))
		for _, key := range s.keys {
			put(int(key))
		}
		put(len(s.bounds))
		put(s.bounds...)
		put(len(s.text))
		b = append(b, s.text...)
	}
	return b
}

package fuzz

// This file runs programs with MLIR's tools, before and after our passes. For a longer run:
//
//	go test ./fuzz -run 'TestPasses' -passes.batches 100 -passes.seed 1000

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/irintern/irintern/ir/dialect/core"
)

var (
	runSeed    = flag.Uint64("passes.seed", 1, "seed of the first batch of programs for the passes")
	runBatches = flag.Int("passes.batches", 3, "number of batches of programs for the passes")
)

const (
	loweringTool      = "mlir-opt-22"
	runnerTool        = "mlir-runner-22"
	functionsPerBatch = 20
)

var loweringFlags = []string{
	"--mlir-disable-threading", "--lower-affine", "--convert-scf-to-cf", "--arith-expand",
	"--convert-to-llvm", "--reconcile-unrealized-casts",
}

// runtimeLibrary returns the path of the library that prints numbers. It skips the test if MLIR is not installed.
func runtimeLibrary(t *testing.T) string {
	if _, err := exec.LookPath(loweringTool); err != nil {
		t.Skip(err)
	}
	runner, err := exec.LookPath(runnerTool)
	if err != nil {
		t.Skip(err)
	}
	if runner, err = filepath.EvalSymlinks(runner); err != nil {
		t.Fatal(err)
	}
	library := filepath.Join(filepath.Dir(runner), "..", "lib", "libmlir_c_runner_utils.so")
	if _, err := os.Stat(library); err != nil {
		t.Skip(err)
	}
	return library
}

// pipeThrough returns what a tool writes for some text. A wrong pass can make a loop endless, so there is a deadline.
func pipeThrough(t *testing.T, text, tool string, flags ...string) string {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, tool, flags...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(text), &complaints
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.3000s", tool, err, complaints.String())
	}
	return string(output)
}

// printedLines runs a module from composeModule, and returns the line of each call.
func printedLines(t *testing.T, module, library string) []string {
	lowered := pipeThrough(t, module, loweringTool, loweringFlags...)
	output := pipeThrough(t, lowered, runnerTool, "--O0", "--entry-point-result=void", "--shared-libs="+library)
	lines := strings.Split(strings.TrimSuffix(output, "\n"), "\n")
	if want := functionsPerBatch * callsPerFunction; len(lines) != want {
		t.Fatalf("the program printed %d lines, not %d", len(lines), want)
	}
	return lines
}

func TestPassesKeepWhatProgramsPrint(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs MLIR's tools")
	}
	library := runtimeLibrary(t)
	for batch := range uint64(*runBatches) {
		seed := *runSeed + batch
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { compareRuns(t, seed, library) })
	}
}

// compareRuns gives each function of a batch one of several pipelines, and compares what it prints before and after.
func compareRuns(t *testing.T, seed uint64, library string) {
	pipelines := [][]namedPass{
		{canonicalizePass}, {canonicalizePass, csePass}, {csePass}, {csePass, canonicalizePass, csePass},
	}
	module, functions := composeModule(core.NewContext(), fromRandom(seed), functionsPerBatch)
	before := customForm(t, module)
	var sources []string
	for i, function := range functions {
		sources = append(sources, customForm(t, function))
		for _, pass := range pipelines[i%len(pipelines)] {
			if err := pass.run(function); err != nil {
				t.Fatalf("%s: %v\n%s", pass.flag, err, sources[i])
			}
		}
	}
	after := customForm(t, module)
	if len(after) >= len(before) {
		t.Errorf("the passes did not shorten the program")
	}
	want, got := printedLines(t, before, library), printedLines(t, after, library)
	for call := range want {
		if i := call / callsPerFunction; got[call] != want[call] {
			t.Fatalf("call %d of f%d printed\n%s\nbut after the passes\n%s\nbefore:\n%s\nafter:\n%s",
				call%callsPerFunction, i, want[call], got[call], sources[i], customForm(t, functions[i]))
		}
	}
}

package fuzz

import (
	"bytes"
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

var (
	referenceSeed  = flag.Uint64("reference.seed", 1, "seed of the values that are compared with MLIR")
	referenceCases = flag.Int("reference.cases", 3000, "number of values that are compared with MLIR")
)

const referenceTool = "mlir-minimal-opt-22"

// reference returns MLIR's printout of each attribute, or "error".
func reference(t *testing.T, values []string) []string {
	t.Helper()
	if _, err := exec.LookPath(referenceTool); err != nil {
		t.Skip(referenceTool, "is not installed")
	}
	const separator = "// -----\n"
	var file, complaints bytes.Buffer
	for _, v := range values {
		fmt.Fprintf(&file, "\"t.op\"() {v = %s} : () -> () loc(unknown)\n%s", v, separator)
	}
	cmd := exec.Command(referenceTool, "--allow-unregistered-dialect", "--mlir-print-op-generic",
		"--mlir-print-debuginfo", "--mlir-print-local-scope", "--split-input-file", "--mlir-disable-threading")
	cmd.Stdin, cmd.Stderr = &file, &complaints
	out, err := cmd.Output() // which fails if any value does
	chunks := strings.Split(string(out), separator)
	if len(chunks) <= len(values) {
		t.Fatalf("%s stopped after %d values: %v\n%s", referenceTool, len(chunks)-1, err, complaints.Bytes()[max(complaints.Len()-2000, 0):])
	}
	answers := make([]string, len(values))
	for i := range answers {
		answers[i] = "error"
		if _, rest, ok := strings.Cut(chunks[i], `"t.op"() {v`); ok {
			answers[i] = strings.TrimPrefix(rest[:strings.LastIndex(rest, "} : () -> () loc(unknown)")], " = ")
		}
		if answers[i] == "" {
			answers[i] = "unit"
		}
	}
	return answers
}

// differ compares our printouts of generated attributes with MLIR's.
func differ(t *testing.T, generate func(*input) string, ours func(text string) (string, error)) {
	in, values := fromRandom(*referenceSeed), make([]string, *referenceCases)
	for i := range values {
		values[i] = generate(in)
	}
	wrong, refused := 0, 0
	for i, want := range reference(t, values) {
		got, err := ours(values[i])
		if err != nil {
			got = "error"
			refused++
		}
		if got != want {
			wrong++
			if wrong <= 10 {
				t.Errorf("%s\n got %s (%v)\nwant %s", values[i], got, err, want)
			}
		}
	}
	if wrong > 0 || refused > len(values)/2 {
		t.Errorf("of %d values, %d differ and %d were refused", len(values), wrong, refused)
	}
}

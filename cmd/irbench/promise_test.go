package main

import "testing"

// Scripts rely on these flags and JSON fields. The lists may only grow. The fields of "run" and of a soak
// are in docs/api.txt, with packages bench and stress.
func TestFlagsAndFieldsAreKept(t *testing.T) {
	for command, flags := range map[string][]string{
		"run": {
			"--kinds=", "--workloads=", "--keys=", "--programs=", "--goroutines=", "--values=", "--repeats=", "--peers=", "--mlir ",
			"--format=", "--plot=", "--cpuprofile=", "--memprofile=", "--key-lengths=", "--seed=", "--split-input-file ",
			"--table-calls=", "--jobs=", "--dialects=",
		},
		"stress": {"--duration=", "--goroutines=", "--seed=", "--soak ", "--calls=", "--format=", "--version "},
		"print":  {"--inline ", "--no-locations ", "--no-verify ", "--split-input-file ", "--dialects=", "--elide-over="},
		"opt":    {"--output=", "--canonicalize ", "--cse ", "--locations ", "--elide-over=", "--split-input-file "},
		"load":   {"--goroutines=", "--format=", "--no-verify ", "--split-input-file ", "--dialects="},
	} {
		contains(t, succeeds(t, "", command, "--help"), flags...)
	}
	contains(t, succeeds(t, "", "stress", "--duration=1ms", "--format=json"), `"seed":`, `"goroutines":`, `"seconds":`, `"tables":`,
		`"table":`, `"rounds":`, `"interns":`, `"lookups":`, `"erases":`, `"values":`, `"erased":`, `"cleanups":`, `"histories":`, `"undecided":`)
	contains(t, succeeds(t, "", "stress", "--soak", "--calls=1", "--format=json"), `"soaked":`)
	contains(t, succeeds(t, program, "load", "--format", "json", "-"), `"files":`, `"failed":`, `"goroutines":`, `"bytes":`, `"operations":`,
		`"seconds":`, `"mb_per_second":`, `"kinds":`, `"kind":`, `"requests":`, `"values":`)
}

package main

import "testing"

// Scripts rely on these flags and JSON fields. The lists may only grow. The fields of "run" are in
// docs/api.txt, with package bench.
func TestFlagsAndFieldsAreKept(t *testing.T) {
	for command, flags := range map[string][]string{
		"run": {
			"--kinds=", "--workloads=", "--keys=", "--programs=", "--goroutines=", "--values=", "--repeats=", "--peers=", "--mlir ",
			"--format=", "--plot=", "--cpuprofile=", "--memprofile=",
		},
		"stress": {"--duration=", "--goroutines=", "--seed=", "--version "},
		"print":  {"--inline ", "--no-locations ", "--no-verify "},
		"load":   {"--goroutines=", "--format=", "--no-verify "},
	} {
		contains(t, succeeds(t, "", command, "--help"), flags...)
	}
	contains(t, succeeds(t, program, "load", "--format", "json", "-"), `"files":`, `"failed":`, `"goroutines":`, `"bytes":`, `"operations":`,
		`"seconds":`, `"mb_per_second":`, `"kinds":`, `"kind":`, `"requests":`, `"values":`)
}

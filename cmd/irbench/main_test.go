package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/irintern/irintern/stress/bench"
)

type exit struct {
	status         int
	stdout, stderr string
}

func irbench(ctx context.Context, stdin string, args ...string) exit {
	var stdout, stderr strings.Builder
	status := execute(&console{ctx, strings.NewReader(stdin), &stdout, &stderr}, args)
	return exit{status, stdout.String(), stderr.String()}
}

func succeeds(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	e := irbench(t.Context(), stdin, args...)
	if e.status != 0 || e.stderr != "" {
		t.Fatalf("irbench %v: %+v", args, e)
	}
	return e.stdout
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.2000s", part, text)
		}
	}
}

func corpus(t *testing.T, name string) string {
	dir := os.Getenv("IRINTERN_CORPUS")
	if dir == "" {
		t.Skip("IRINTERN_CORPUS is not set")
	}
	return filepath.Join(dir, name)
}

func TestKeysReadAlikeHoweverTheyWereSaved(t *testing.T) {
	for name, text := range map[string]string{
		"plain":           "a\nb\na\n",
		"CRLF":            "a\r\nb\r\na\r\n",
		"no last newline": "a\nb\na",
		"blank lines":     "\na\n\nb\na\n\n",
		"byte-order mark": "\ufeffa\nb\na\n",
		"UTF-16":          "\xff\xfea\x00\n\x00b\x00\n\x00a\x00",
		"not UTF-8":       "\xe9\n\xe8\n\xe9\n",
	} {
		var got struct{ Results []bench.Result }
		out := succeeds(t, text, "run", "--keys=-", "--peers=none", "--repeats=1", "--goroutines=2", "--format=json")
		if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Results) != 1 || got.Results[0].Calls != 3 || got.Results[0].Values != 2 {
			t.Errorf("%s: %v in %s", name, err, out)
		}
	}
}

func TestKeysAreCutIntoSmallTables(t *testing.T) {
	out := succeeds(t, "a\na\nb\na\nb\n", "run", "--keys=-", "--workloads=small", "--table-calls=2", "--peers=map", "--repeats=1", "--goroutines=1")
	contains(t, out, "string small, 1 goroutine: 5 calls, 4 distinct values", " map ")
	if strings.Contains(out, "string keys") {
		t.Errorf("the keys workload ran too:\n%s", out)
	}
}

func TestRealKeys(t *testing.T) {
	out := succeeds(t, "", "run", "--keys", corpus(t, "keys.txt"), "--repeats=1", "--goroutines=4")
	contains(t, out, "309,581 calls, 27,013 distinct values", "irintern", "unique", "sync.Map", "RWMutex", "xsync")
}

func TestOutputs(t *testing.T) {
	t.Chdir(t.TempDir())
	run := strings.Fields("run --workloads=insert --values=1024 --repeats=2 --goroutines=1,2 --peers=xsync")
	contains(t, succeeds(t, "", append(run, "--plot=a.svg", "--cpuprofile=cpu", "--memprofile=mem")...),
		"string insert, 2 goroutines: 1,024 calls", "p99.9")
	out := succeeds(t, "", append(run, "--format=benchstat", "--plot=a.PNG")...)
	if n := strings.Count(out, "BenchmarkIntern/kind=string/workload=insert/table=xsync/goroutines=2/values=1024-"+strconv.Itoa(runtime.GOMAXPROCS(0))+"\t1024\t"); n != 2 {
		t.Errorf("%d lines for xsync in:\n%s", n, out)
	}
	for file, mark := range map[string]string{"a.svg": "xsync</text>", "a.PNG": "\x89PNG", "cpu": "\x1f\x8b", "mem": "\x1f\x8b"} {
		data, _ := os.ReadFile(file)
		contains(t, string(data), mark)
	}
}

func TestStressCounts(t *testing.T) {
	contains(t, succeeds(t, "", "stress", "--duration=1ms", "--goroutines=3", "--seed=0"), "seed 0, 3 goroutines, 1ms", "strings", "no violations")
	contains(t, succeeds(t, "", "stress", "--soak", "--calls=5000", "--goroutines=3"), "5,000 calls", "Mcalls/s", "records", "no violations")

	var got stressOutcome
	out := succeeds(t, "", "stress", "--soak", "--calls=50000", "--seed=3", "--format=json")
	if err := json.Unmarshal([]byte(out), &got); err != nil || got.Seed != 3 || len(got.Soaked) != 6 || got.Soaked[0].Calls < 10000 {
		t.Errorf("%v in %s", err, out)
	}
}

func TestTheLastLineTellsOfUndecidedHistories(t *testing.T) {
	var out strings.Builder
	outcome := stressOutcome{Tables: []stressedTable{{Undecided: 1}, {Undecided: 2}}}
	if err := outcome.writeTable(&out); err != nil || !strings.HasSuffix(out.String(), "but 3 of the histories could not be decided\n") {
		t.Errorf("%v after %s", err, &out)
	}
}

func TestBadInputGetsOneLine(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("huge", nil, 0o666); err != nil || os.Truncate("huge", maxFile+1) != nil {
		t.Fatal("cannot make a sparse file", err)
	}
	for args, want := range map[string]string{
		"walk":                   "unexpected argument walk",
		"run --nope":             "unknown flag --nope",
		"run --format=xml":       "--format",
		"run --goroutines=0":     "goroutines must be from 1",
		"run --goroutines=x":     "--goroutines",
		"run --values=0":         "must be positive",
		"run --values=99999999":  "values must be from",
		"run --workloads=warm":   `unknown workload "warm"`,
		"run --workloads=keys":   "needs a file of keys",
		"run --table-calls=0":    "must be positive",
		"run --table-calls=1":    "small tables are too many",
		"run --kinds=x":          `unknown kind "x"`,
		"run --keys=missing":     "open missing",
		"run --keys=.":           "read .",
		"run --keys=-":           "has no keys",
		"run --keys=huge":        "limit of 256 MiB",
		"run --plot=a.gif":       ".svg or .png",
		"run --plot=no/a.svg":    "a.svg",
		"stress --duration=0s":   "--duration",
		"stress --goroutines=-1": "--goroutines",
		"stress --calls=5":       "needs --soak",
	} {
		e := irbench(t.Context(), "", strings.Fields(args)...)
		if e.status == 0 || e.stdout != "" || strings.Count(e.stderr, "\n") != 1 || !strings.Contains(e.stderr, want) {
			t.Errorf("irbench %s: %+v, want %q", args, e, want)
		}
	}
}

func TestAnInterruptStopsCleanly(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, args := range [][]string{nil, {"run"}, {"stress"}, {"stress", "--soak"}} {
		if e := irbench(ctx, "", args...); e.status != 130 || e.stderr != "irbench: interrupted\n" {
			t.Errorf("irbench %v: %+v", args, e)
		}
	}
}

func TestHelp(t *testing.T) {
	contains(t, succeeds(t, "", "--help"), "run", "stress")
	contains(t, succeeds(t, "", "run", "--help"), "--keys=FILE", "hot, cold")
}

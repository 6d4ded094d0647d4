package bench

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func small() Config {
	return Config{Values: 1024, Repeats: 1, TableCalls: 100, KeyLengths: mixedLengths, Goroutines: []int{1, 3}}
}

func TestEveryTableRunsEveryWorkload(t *testing.T) {
	c := small()
	c.Kinds, c.Workloads, c.Keys = Kinds(), Workloads(), strings.Fields("a b.c a d b.c")
	var done, total int
	c.Progress = func(d, t int) { done, total = d, t }
	results, err := Run(t.Context(), c)
	if err != nil || done != total || done < len(results) {
		t.Fatalf("error %v after %d of %d trials", err, done, total)
	}
	tables := map[string]int{}
	for _, r := range results {
		if r.Kind == "string" {
			tables[r.Workload]++
		}
		if r.Workload == "keys" && (r.Calls != 5 || r.Values != 3) || (r.Latency != nil) != (r.Workload == "insert" && r.Kind != "constant") ||
			r.Table == Ours && r.TimeRatio != 1 || r.Goroutines == 1 && r.Scaling != 1 {
			t.Errorf("wrong result: %+v", r)
		}
	}
	// Each table runs at two numbers of goroutines, but map at only one.
	if tables["hot"] != 2*(1+len(Peers()))-1 || tables["churn"] != 2*6-1 || len(tables) != len(workloads) {
		t.Errorf("results by workload: %v", tables)
	}
}

// withMLIR is one run for two tests, since building the C++ peer takes most of their time. It leaves MLIR
// out if that is not installed.
var withMLIR = sync.OnceValues(func() ([]Result, error) {
	optimization = "-O0"
	c := small()
	c.Programs = []Program{{"two", [][]byte{[]byte(`"a.b"() : () -> ()`), []byte(`func.func @f() { %0 = arith.constant 1 return }`)}}}
	c.Jobs, c.CoreDialects = Jobs(), true
	if hasMLIR() {
		c.Kinds, c.Workloads, c.Peers, c.MLIR = Kinds(), []string{"insert", "zipf", "moving", "small"}, []string{}, true
	}
	return Run(context.Background(), c)
})

func hasMLIR() bool {
	_, err := exec.LookPath("llvm-config-22")
	return err == nil
}

func TestMLIRRunsEveryKind(t *testing.T) {
	if !hasMLIR() {
		t.Skip("MLIR is not installed")
	}
	results, err := withMLIR()
	if err != nil {
		t.Fatal(err)
	}
	for _, k := range kinds {
		ran := slices.ContainsFunc(results, func(r Result) bool {
			whole := r.Values == 1024 && r.Latency != nil && r.BytesPerValue > 16
			if k.name == "constant" {
				whole = r.Values == 1 && r.BytesPerValue >= 64<<20
			}
			return r.Kind == k.name && r.Table == "MLIR" && whole
		})
		if ran != k.inMLIR {
			t.Errorf("%s: ran = %t", k.name, ran)
		}
	}
	for workload, want := range map[string]bool{"moving": true, "small": false} {
		ran := slices.ContainsFunc(results, func(r Result) bool {
			return r.Workload == workload && strings.HasPrefix(r.Table, "MLIR")
		})
		if ran != want {
			t.Errorf("%s: ran = %t", workload, ran)
		}
	}
}

func TestEachJobIsDoneByBothSides(t *testing.T) {
	results, err := withMLIR()
	var got, want []string
	for _, r := range results {
		if r.Workload == "two" && r.Values == 2 {
			got = append(got, fmt.Sprint(r.Kind, " ", r.Table, " ", r.Goroutines))
		}
	}
	for _, job := range Jobs() {
		several := "2" // one for each file
		if job == optKind.name {
			several = "3" // which share the passes
		}
		for _, side := range []string{"irintern 1", "MLIR 1", "MLIR-serial 1", "irintern " + several, "MLIR " + several} {
			if hasMLIR() || strings.HasPrefix(side, Ours) {
				want = append(want, job+" "+side)
			}
		}
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q and error %v, want %q", got, err, want)
	}
}

func TestMissingMLIRSaysWhatToInstall(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := Run(t.Context(), Config{MLIR: true}); err == nil || !strings.Contains(err.Error(), "libmlir-22-dev") {
		t.Fatalf("got %v", err)
	}
}

func TestAWrongTableCannotWin(t *testing.T) {
	answering := func(answer func(string) string) func(int) table[string] {
		return func(int) table[string] {
			return canonical(func(s stream, out []string) {
				for i := range out {
					out[i] = answer(s.at(i))
				}
			}, func(string) bool { return false })
		}
	}
	for _, c := range []struct {
		want string
		plan func(*Config, int) *plan
		open func(int) table[string]
	}{
		{"wrong value", insert, answering(func(string) string { return "" })},
		{"two handles", hot, answering(strings.Clone)},
		{"wrong value", smallTables, answering(func(string) string { return "" })},
		{"two handles", moving, answering(strings.Clone)},
		{"erased 0 of", churn, answering(strings.Clone)},
	} {
		p := c.plan(new(small()), 2)
		p.spell(new(small()))
		if _, err := inGo("wrong", true, c.open).run(t.Context(), p); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestZipfMissesOneCallInTwenty(t *testing.T) {
	p := zipf(&Config{Values: 1 << 16}, 2)
	if share := float64(p.values-1<<16) / float64(p.calls()); share < 0.045 || share > 0.055 {
		t.Fatalf("%.3f of the calls miss", share)
	}
}

func TestThePlainMapRunsOnlyOnOneGoroutine(t *testing.T) {
	c := small()
	c.Workloads = []string{"churn"}
	c.Peers = []string{"map"}
	results, err := Run(t.Context(), c)
	var got []string
	for _, r := range results {
		got = append(got, fmt.Sprint(r.Table, " ", r.Goroutines))
	}
	if want := []string{"irintern 1", "map 1", "irintern 3"}; err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q and error %v, want %q", got, err, want)
	}
}

func TestTheHotSetMovesToOtherValues(t *testing.T) {
	for values, wantHits := range map[int]int{1 << 14: 4, 1 << 20: 256} {
		p := moving(&Config{Values: values}, 1)
		earlier := map[uint32]bool{}
		for calls := range slices.Chunk(p.timed()[0].keys, wantHits*hotValues) {
			hits := map[uint32]int{}
			for _, key := range calls {
				hits[key]++
			}
			for key, n := range hits {
				if n != wantHits || earlier[key] {
					t.Fatalf("%d values: key %d has %d hits, want %d; hot before: %t", values, key, n, wantHits, earlier[key])
				}
				earlier[key] = true
			}
		}
		if len(earlier) != movingSets*hotValues {
			t.Errorf("%d values: %d were hot, want %d", values, len(earlier), movingSets*hotValues)
		}
	}
}

func TestRatiosPairNeighbouringTrials(t *testing.T) {
	h := heat{goroutines: 2, contenders: make([]contender, 2)}
	p := insert(&Config{Values: 10}, 2)
	r := h.summarize(p, [][]outcome{
		{{wall: 100, bytes: 50, values: 10}, {wall: 200, bytes: 50, values: 10}, {wall: 400, bytes: 50, values: 10}},
		{{wall: 300, bytes: 100, values: 10}, {wall: 1000, bytes: 100, values: 10}, {wall: 400, bytes: 100, values: 10}},
	}, 3)[1]
	if r.TimeRatio != 3 || r.MemoryRatio != 2 || r.NsPerCall != 80 || r.CallsPerSecond != 25e6 || r.Spread != 1.75 {
		t.Fatalf("%+v", r)
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c, firstHeat := small(), 1+len(Peers())
	c.Progress = func(done, _ int) {
		if done == firstHeat+1 {
			cancel()
		}
	}
	if results, err := Run(ctx, c); !errors.Is(err, context.Canceled) || len(results) != firstHeat {
		t.Fatalf("%d results, error %v", len(results), err)
	}
}

func TestARatioIsATieIfTheMiddleRoundsDisagree(t *testing.T) {
	h := heat{goroutines: 1, contenders: make([]contender, 2)}
	for want, walls := range map[bool][]time.Duration{true: {80, 90, 110, 120, 130, 140}, false: {80, 105, 110, 120, 130, 140}} {
		outcomes := make([][]outcome, 2)
		for _, wall := range walls {
			outcomes[0] = append(outcomes[0], outcome{wall: 100, values: 1})
			outcomes[1] = append(outcomes[1], outcome{wall: wall, values: 1})
		}
		if r := h.summarize(insert(&Config{Values: 10}, 1), outcomes, len(walls)); r[1].Tie != want || r[0].Tie {
			t.Errorf("times of %v against 100 give the ties %t and %t", walls, r[0].Tie, r[1].Tie)
		}
	}
}

func TestKeysDifferAndHaveTheLengthsAskedFor(t *testing.T) {
	const keys = 1 << 16
	c := Config{KeyLengths: []int{4, 93}, Seed: 7}
	texts, lengths := map[string]bool{}, map[int]int{}
	for key := range uint32(keys) {
		text := string(appendKeyText(nil, key, &c))
		texts[text[:shortestKey]] = true
		lengths[len(text)]++
	}
	if len(texts) != keys || len(lengths) != 2 || min(lengths[4], lengths[93]) < keys*2/5 {
		t.Errorf("%d different starts, and the lengths %v", len(texts), lengths)
	}
	if other := (Config{KeyLengths: c.KeyLengths}); string(appendKeyText(nil, 1, &c)) == string(appendKeyText(nil, 1, &other)) {
		t.Error("the seed changes nothing")
	}
}

func TestAFreshContextIsLetGo(t *testing.T) {
	c := small()
	c.Kinds, c.Workloads, c.Goroutines = []string{}, []string{}, []int{1}
	c.Programs, c.Jobs = []Program{{"one", [][]byte{[]byte(`"a.b"() : () -> ()`)}}}, []string{"program", "fresh"}
	results, err := Run(t.Context(), c)
	if err != nil || len(results) != 2 {
		t.Fatalf("got %d results, and the error %v", len(results), err)
	}
	kept, fresh := results[0], results[1]
	if kept.BytesPerValue == 0 || kept.MemoryRatio != 1 || fresh.BytesPerValue != 0 || fresh.MemoryRatio != 0 {
		t.Errorf("only a kept program has memory, but got %+v", results)
	}
	if fresh.Calls < 1000 || fresh.Go.AllocsPerValue > 1000 {
		t.Errorf("%d calls allocated %.0f objects each", fresh.Calls, fresh.Go.AllocsPerValue)
	}
}

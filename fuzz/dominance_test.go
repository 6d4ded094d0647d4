package fuzz

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A flowWriter writes a nest of regions whose blocks branch at random, so that some cannot be reached. The nest has
// one use, of a value that is defined anywhere in a region around it.
type flowWriter struct {
	*input
	text    strings.Builder
	values  int        // so far
	visible [][]string // for each place where the use could stand, the values that it could name
}

// flowNest returns the text of a nest.
func flowNest(in *input) string {
	w := flowWriter{input: in}
	w.holder(2, nil)
	// Half of the nests have the use at the place that sees the most values, which is a deep one.
	chosen := in.below(min(len(w.visible), 256))
	if in.below(2) == 0 {
		for i := range w.visible {
			if len(w.visible[i]) > len(w.visible[chosen]) {
				chosen = i
			}
		}
	}
	pieces := strings.Split(w.text.String(), usePlace)
	pieces[chosen] += fmt.Sprintf("\"t.use\"(%s) : (i1) -> ()\n", pick(in, w.visible[chosen]...))
	return strings.Join(pieces, "")
}

const usePlace = "?"

// holder writes an operation with one region. One block of t.holder is a graph, and one of scf.execute_region is not.
func (w *flowWriter) holder(depth int, visible []string) {
	fmt.Fprintf(&w.text, "%q() ({\n", pick(w.input, "t.holder", "scf.execute_region"))
	blocks := 1 + w.below(4)
	first := w.values
	w.values += 2 * blocks
	for i := first; i < w.values; i++ {
		visible = append(visible[:len(visible):len(visible)], fmt.Sprintf("%%v%d", i))
	}
	for b := range blocks {
		w.block(b, first+2*b, depth, visible)
		var successors []string
		if blocks > 1 {
			successors = several(w.input, 2, func() string { return fmt.Sprint("^b", 1+w.below(blocks-1)) })
		}
		fmt.Fprintf(&w.text, "\"t.end\"()%s : () -> ()\n", strings.TrimSuffix("["+strings.Join(successors, ", ")+"]", "[]"))
	}
	w.text.WriteString("}) : () -> i1\n")
}

// block writes all but the terminator of a block, which defines two values from the given number on.
func (w *flowWriter) block(index, value, depth int, visible []string) {
	place := func() {
		w.text.WriteString(usePlace)
		w.visible = append(w.visible, visible)
	}
	if index == 0 { // scf.execute_region allows no arguments here
		fmt.Fprintf(&w.text, "%%v%d = \"t.def\"() : () -> i1\n", value)
	} else {
		fmt.Fprintf(&w.text, "^b%d(%%v%d: i1):\n", index, value)
	}
	place()
	fmt.Fprintf(&w.text, "%%v%d = ", value+1)
	if depth > 0 && w.below(2) == 0 {
		w.holder(depth-1, visible)
	} else {
		w.text.WriteString("\"t.def\"() : () -> i1\n")
	}
	place()
}

// verifyFlow returns the use of a nest, and whether Verify accepts it.
func verifyFlow(t reporter, text string) (use *ir.Operation, accepted bool) {
	c := ir.NewContext(ir.AllowUnregistered())
	succeed(t, c.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "scf", Operations: []*ir.OperationDef{{Name: "scf.execute_region"}}}}}))
	module, err := parse.File(c, "f", []byte(text), parse.SkipVerify())
	succeed(t, err)
	err = module.Verify()
	if err != nil && !strings.Contains(err.Error(), "does not dominate") {
		t.Fatalf("%v in\n%s", err, text)
	}
	for op := range module.Walk() {
		if op.NumOperands() > 0 {
			use = op
		}
	}
	return use, err == nil
}

func TestVerifyJudgesNestsOfControlFlowAsMLIRDoes(t *testing.T) {
	const tool, separator = "mlir-opt-22", "// -----\n"
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool, "is not installed")
	}
	in, nests := fromRandom(*referenceSeed), make([]string, *referenceCases/15)
	if testing.Short() {
		nests = nests[:len(nests)/3]
	}
	for i := range nests {
		nests[i] = flowNest(in)
	}
	var complaints bytes.Buffer
	cmd := exec.Command(tool, "--allow-unregistered-dialect", "--split-input-file", "--mlir-print-op-generic", "--mlir-disable-threading")
	cmd.Stdin = strings.NewReader(strings.Join(nests, separator))
	cmd.Stderr = &complaints
	out, err := cmd.Output() // which fails if any nest does
	printouts := strings.Split(string(out), separator)
	if len(printouts) != len(nests) {
		t.Fatalf("%s answered %d of %d nests: %v", tool, len(printouts), len(nests), err)
	}
	for _, complaint := range regexp.MustCompile("error: .*").FindAllString(complaints.String(), -1) {
		if !strings.Contains(complaint, "does not dominate") {
			t.Fatalf("%s refuses a nest for another reason: %s", tool, complaint)
		}
	}
	refused := 0
	for i, text := range nests {
		_, accepted := verifyFlow(t, text)
		if accepted != strings.Contains(printouts[i], "t.use") {
			t.Fatalf("only one of Verify and %s accepts this; Verify does: %v\n%s", tool, accepted, text)
		}
		if !accepted {
			refused++
		}
	}
	if refused < len(nests)/10 || refused > len(nests)*9/10 {
		t.Errorf("%d of %d nests are refused, which shows too little", refused, len(nests))
	}
}

func TestDominanceQueriesAgreeWithVerify(t *testing.T) {
	for seed := range uint64(300) {
		text := flowNest(fromRandom(seed))
		use, accepted := verifyFlow(t, text)
		var d ir.Dominance
		if accepted != (d.Value(use.Operand(0), use) || !d.Reaches(use.Block())) {
			t.Fatalf("only one of Verify and Dominance accepts this; Verify does: %v\n%s", accepted, text)
		}
	}
}

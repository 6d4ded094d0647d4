package core_test

import (
	"flag"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
)

var (
	damages    = flag.Int("damages", 6, "how often each elementwise operation is damaged; the others get three times as many")
	damageSeed = flag.Uint64("damage-seed", 1, "the seed of the damage")
	damageOnly = flag.String("damage-only", "", "damage only the operations whose names start so")
)

// differences are the cases in which the verdicts knowingly differ, as docs/dialects.md lists them. Each has a pattern
// for the complaint, of whichever refuses, and one for the program.
var differences = [][2]*regexp.Regexp{
	{regexp.MustCompile(`invalid (memref element type|vector element)|failed to verify 'elementType'`), regexp.MustCompile(`!other`)},
	{regexp.MustCompile(`operand cannot be used as a|must be a valid dimension`), regexp.MustCompile(`arith\.divsi`)},
	{regexp.MustCompile(`which gives the operand \w+ the length`), regexp.MustCompile(`operandSegmentSizes`)},
	{regexp.MustCompile(`"affine.dma_\w+" has 1 region`), regexp.MustCompile(``)},
}

func isKnown(complaint, program string) bool {
	return slices.ContainsFunc(differences, func(d [2]*regexp.Regexp) bool { return d[0].MatchString(complaint) && d[1].MatchString(program) })
}

// irregular finds, in a custom printout, an operation whose operands may not match its attributes. MLIR reads past their
// end, so its verdict varies from run to run.
var irregular = regexp.MustCompile(`"(affine\.(for|parallel|dma_wait)|tensor\.pad)"`)

// damaged returns the generic form of each sample, and of many that are changed once or twice.
func damaged(t *testing.T) (programs []string) {
	c := core.NewContext(ir.AllowUnregistered())
	all, v := samples(t, c), newVandal(c, *damageSeed)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if !strings.HasPrefix(name, *damageOnly) {
			continue
		}
		programs = append(programs, printout(t, all[name][0].module, generic))
		n := *damages
		if !strings.HasPrefix(name, "arith.") && !strings.HasPrefix(name, "math.") {
			n *= 3
		}
		for range n {
			module, op := pick(v.Rand, all[name]...).copy()
			for range 1 + v.IntN(2) {
				op = v.damage(op)
			}
			programs = append(programs, printout(t, module, generic))
		}
	}
	slices.Sort(programs)
	return slices.Compact(programs)
}

func TestVerdictsAndPrintoutsAgreeWithMLIRs(t *testing.T) {
	needs(t, optimizer)
	programs := damaged(t)
	var taken, refused, crashes int
	var originals, printouts []string // where our custom form is not MLIR's
	for i, theirs := range judge(programs) {
		module, err := tryRead(programs[i])
		switch {
		case theirs.crashed:
			crashes++
		case err != nil && theirs.taken() && !isKnown(err.Error(), programs[i]):
			t.Errorf("MLIR takes what we refuse: %v\n%s", err, programs[i])
		case err != nil:
			refused++
		case !theirs.taken() && irregular.MatchString(printout(t, module, custom)):
		case !theirs.taken() && !isKnown(theirs.complaint, programs[i]):
			t.Errorf("we take what MLIR refuses: %s\n%s", theirs.complaint, programs[i])
		case theirs.taken():
			taken++
			if ours := printout(t, module, custom); !sameTokens(ours, theirs.printout) {
				originals = append(originals, programs[i])
				printouts = append(printouts, ours)
			}
		}
	}
	t.Logf("of %d programs both take %d and refuse %d; %d crash MLIR; %d print differently", len(programs), taken, refused, crashes, len(printouts))
	if taken < len(programs)/8 || refused < len(programs)/4 || len(printouts) > taken/5 {
		t.Error("too few are taken or refused, or too many print differently")
	}
	want := judge(originals, genericFlags...)
	for i, got := range judge(printouts, genericFlags...) {
		if got.printout != want[i].printout && !irregular.MatchString(printouts[i]) {
			t.Errorf("MLIR reads our printout as another program: %s\n%s%s", got.complaint, printouts[i], originals[i])
		}
	}
}

// Valid or not, no operation makes the printer panic, and a second printout is the same as the first.
func TestTheCustomFormOfADamagedOperationReadsBack(t *testing.T) {
	for _, program := range damaged(t) {
		module, err := tryRead(program, parse.SkipVerify())
		if err != nil {
			continue
		}
		text := printout(t, module, custom)
		again, err := tryRead(text, parse.SkipVerify())
		if err != nil || printout(t, again, custom) != text || (again.Verify() == nil) != (module.Verify() == nil) {
			t.Errorf("%v in\n%s%s", err, text, program)
		}
	}
}

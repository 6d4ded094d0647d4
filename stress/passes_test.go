package stress

import (
	"errors"
	"slices"
	"testing"

	"github.com/irintern/irintern/ir"
)

func TestAPassThatChangesAProgramsMeaningIsCaught(t *testing.T) {
	// This dialect says that a load has no effect, so loads are merged across stores.
	lying := *calc
	lying.Operations = slices.Clone(calc.Operations)
	load := slices.IndexFunc(lying.Operations, func(def *ir.OperationDef) bool { return def.Name == "calc.load" })
	lying.Operations[load] = &ir.OperationDef{Name: "calc.load", Traits: []ir.Trait{ir.Pure}}

	_, err := stressPasses(&lying)(t.Context(), Config{Goroutines: 2, Seed: 7})
	if v, ok := errors.AsType[*Violation](err); !ok || v.Rule != ruleMeaning || v.Seed != 7 {
		t.Fatalf("got %.200v, want a violation of %q", err, ruleMeaning)
	}
}

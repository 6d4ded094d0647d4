package core_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/ir/rewrite"
)

// The goroutines race to load the dialects and to register each name.
func TestGoroutinesReadAndSimplifyInOneContext(t *testing.T) {
	text := []byte(readFile(t, "testdata/operations.mlir") + readFile(t, "testdata/folds/scf.mlir"))
	simplified := func(c *ir.Context) (string, error) {
		module, err := parse.File(c, "", text)
		if err != nil {
			return "", err
		}
		var printed strings.Builder
		err = errors.Join(rewrite.Simplify(module), module.Verify(), module.Print(&printed, custom))
		return printed.String(), err
	}
	want, err := simplified(core.NewContext(ir.AllowUnregistered(), ir.WithPool(ir.NewPool(1))))
	if err != nil {
		t.Fatal(err)
	}
	for _, lifetime := range []ir.Option{ir.WithFreeing(), ir.WithWeakValues()} {
		c := core.NewContext(ir.AllowUnregistered(), ir.WithPool(ir.NewPool(4)), lifetime)
		var readers sync.WaitGroup
		for range 4 {
			readers.Go(func() {
				if got, err := simplified(c); got != want {
					t.Errorf("got %v and\n%s", err, got)
				}
			})
		}
		readers.Wait()
	}
}

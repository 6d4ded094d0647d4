package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/rewrite"
)

type optCommand struct {
	File         string `arg:"" optional:"" default:"-" help:"The file. Default: standard input."`
	Output       string `short:"o" default:"-" placeholder:"FILE" help:"Write to a file, and only if every program is good."`
	Canonicalize bool   `help:"Fold, simplify and remove dead code until nothing changes."`
	CSE          bool   `name:"cse" help:"Merge operations that compute the same. With --canonicalize, the two take turns."`
	Locations    bool   `help:"Also print locations."`
	eliding
	splitting
}

func (o *optCommand) Run(c *console) error {
	return interruptible(c.ctx, func() error {
		sources, err := o.sources(c, o.File)
		if err != nil {
			return err
		}
		if o.Output == "-" {
			return printAll(c, c.stdout, sources, o.optimize)
		}
		var text bytes.Buffer
		if err := printAll(c, &text, sources, o.optimize); err != nil {
			return err
		}
		return os.WriteFile(o.Output, text.Bytes(), 0o666)
	})
}

func (o *optCommand) optimize(w io.Writer, s source) error {
	module, err := s.parse(coreDialects.newContext(), true)
	if err != nil {
		return err
	}
	if err := o.runPasses(module); err != nil {
		return fmt.Errorf("optimizing %s: %w", s.file, err)
	}
	if err := s.print(w, module, ir.PrintOptions{Custom: true, NoLocations: !o.Locations, ElideOver: o.ElideOver}); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w) // as mlir-opt does
	return err
}

func (o *optCommand) runPasses(module *ir.Operation) (err error) {
	switch {
	case o.Canonicalize && o.CSE:
		err = rewrite.Simplify(module)
	case o.Canonicalize:
		err = rewrite.Canonicalize(module)
	case o.CSE:
		err = rewrite.CSE(module)
	default:
		return nil
	}
	if err != nil {
		return err
	}
	return module.Verify()
}

// eliding holds the flag that leaves large constants out of a printout.
type eliding struct {
	ElideOver int64 `placeholder:"N" help:"Leave out constants of more than N elements. The output then does not read back."`
}

// Validate is called by the flag parser.
func (e eliding) Validate() error {
	if e.ElideOver < 0 {
		return errors.New("--elide-over cannot be negative")
	}
	return nil
}

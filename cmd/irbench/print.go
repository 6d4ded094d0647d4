package main

import (
	"context"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// reading holds the flags of the commands that read MLIR.
type reading struct {
	NoVerify bool `help:"Do not verify the operations."`
}

func (r reading) read(c *console, into *ir.Context, path string) (_ *ir.Operation, size int, _ error) {
	text, err := readText(c, path)
	if err != nil {
		return nil, 0, err
	}
	if path == "-" {
		path = "<stdin>"
	}
	var options []parse.Option
	if r.NoVerify {
		options = append(options, parse.SkipVerify())
	}
	op, err := parse.File(into, path, text, options...)
	return op, len(text), err
}

type printCommand struct {
	File        string `arg:"" help:"The file (- is standard input)."`
	Inline      bool   `help:"Write no aliases or resources, as --mlir-print-local-scope does."`
	NoLocations bool   `help:"Leave out locations."`
	reading
}

func (p *printCommand) Run(c *console) error {
	return interruptible(c.ctx, func() error {
		op, _, err := p.read(c, ir.NewContext(ir.AllowUnregistered()), p.File)
		if err != nil {
			return err
		}
		if err := op.Print(c.stdout, ir.PrintOptions{Inline: p.Inline, NoLocations: p.NoLocations}); err != nil {
			return fmt.Errorf("printing %s: %w", p.File, err)
		}
		return nil
	})
}

// interruptible stops waiting for work when ctx ends, since a read of a terminal cannot be stopped.
func interruptible(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

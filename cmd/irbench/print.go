package main

import (
	"context"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

type printCommand struct {
	File        string `arg:"" help:"The file (- is standard input)."`
	Inline      bool   `help:"Write no aliases or resources, as --mlir-print-local-scope does."`
	NoLocations bool   `help:"Leave out locations."`
	reading
}

func (p *printCommand) Run(c *console) error {
	return interruptible(c.ctx, func() error {
		sources, err := p.sources(c, p.File)
		if err != nil {
			return err
		}
		if len(sources) == 1 {
			return p.print(c, sources[0])
		}
		return p.printEach(c, sources)
	})
}

// printEach goes on after a program that is bad, and leaves its place in the output empty.
func (p *printCommand) printEach(c *console, sources []source) error {
	failed := 0
	for i, s := range sources {
		if i > 0 {
			if _, err := fmt.Fprintln(c.stdout, parse.SplitMarker); err != nil {
				return err
			}
		}
		if err := p.print(c, s); err != nil {
			c.complain(err)
			failed++
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %s could not be printed", failed, plural(len(sources), "program"))
	}
	return nil
}

func (p *printCommand) print(c *console, s source) error {
	op, err := s.parse(ir.NewContext(ir.AllowUnregistered()), !p.NoVerify)
	if err != nil {
		return err
	}
	if err := op.Print(c.stdout, ir.PrintOptions{Inline: p.Inline, NoLocations: p.NoLocations}); err != nil {
		return fmt.Errorf("printing %s: %w", s.file, err)
	}
	return nil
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

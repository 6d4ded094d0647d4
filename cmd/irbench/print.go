package main

import (
	"context"
	"fmt"
	"io"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

type printCommand struct {
	File        string `arg:"" help:"The file (- is standard input)."`
	Inline      bool   `help:"Write no aliases or resources, as --mlir-print-local-scope does."`
	NoLocations bool   `help:"Leave out locations."`
	eliding
	reading
}

func (p *printCommand) Run(c *console) error {
	return interruptible(c.ctx, func() error {
		sources, err := p.sources(c, p.File)
		if err != nil {
			return err
		}
		return printAll(c, c.stdout, sources, p.print)
	})
}

func (p *printCommand) print(w io.Writer, s source) error {
	op, err := s.parse(p.Dialects.newContext(), !p.NoVerify)
	if err != nil {
		return err
	}
	return s.print(w, op, ir.PrintOptions{Inline: p.Inline, NoLocations: p.NoLocations, ElideOver: p.ElideOver})
}

func (s source) print(w io.Writer, op *ir.Operation, options ir.PrintOptions) error {
	if err := op.Print(w, options); err != nil {
		return fmt.Errorf("printing %s: %w", s.file, err)
	}
	return nil
}

// printAll goes on after a program that is bad, and leaves its place in the output empty.
func printAll(c *console, w io.Writer, sources []source, print func(io.Writer, source) error) error {
	if len(sources) == 1 {
		return print(w, sources[0])
	}
	failed := 0
	for i, s := range sources {
		if i > 0 {
			if _, err := fmt.Fprintln(w, parse.SplitMarker); err != nil {
				return err
			}
		}
		if err := print(w, s); err != nil {
			c.complain(err)
			failed++
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %s could not be printed", failed, plural(len(sources), "program"))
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

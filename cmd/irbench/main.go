// Irbench benchmarks and stresses irintern. With no arguments it runs a short
// benchmark; "irbench --help" lists the commands.
//
// It exits with 1 on a failure, 2 on bad flags, and 130 on an interrupt.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/irintern/irintern/stress/bench"
)

type commands struct {
	Quick  quickCommand  `cmd:"" default:"1" hidden:""`
	Run    runCommand    `cmd:"" help:"Measure irintern beside its peers."`
	Stress stressCommand `cmd:"" help:"Check the tables' invariants from many goroutines."`
}

// A console is what a command gets from its process.
type console struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills
	os.Exit(execute(&console{ctx, os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

// execute runs a command line, and returns the exit status.
func execute(c *console, args []string) int {
	answered := false // by a flag such as --help
	parser := kong.Must(new(commands),
		kong.Name("irbench"),
		kong.Description("Benchmark and stress irintern. With no command, run a short benchmark."),
		kong.Writers(c.stdout, c.stderr),
		kong.Exit(func(int) { answered = true }),
		kong.Vars{
			"kinds":     strings.Join(bench.Kinds(), ", "),
			"workloads": strings.Join(bench.Workloads(), ", "),
			"peers":     strings.Join(bench.Peers(), ", "),
		})
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	status := 2
	if err == nil {
		status, err = 1, command.Run(c)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		status, err = 130, errors.New("interrupted")
	}
	fmt.Fprintln(c.stderr, "irbench:", err)
	return status
}

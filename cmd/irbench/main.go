// Irbench benchmarks and stresses irintern, and reads MLIR with it. With no arguments it runs a short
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
	"reflect"
	"runtime"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/stress/bench"
)

type commands struct {
	Quick   quickCommand     `cmd:"" default:"1" hidden:""`
	Run     runCommand       `cmd:"" help:"Measure irintern beside its peers."`
	Stress  stressCommand    `cmd:"" help:"Check the tables' invariants from many goroutines."`
	Print   printCommand     `cmd:"" help:"Read an MLIR file, and print it in the generic form."`
	Opt     optCommand       `cmd:"" help:"Read an MLIR file, verify it, run passes, and print it in the custom form."`
	Load    loadCommand      `cmd:"" help:"Read MLIR files into one context, and report what it holds."`
	Version kong.VersionFlag `help:"Show the version and the build."`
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
	answer := &checkedWriter{Writer: c.stdout}
	parser := kong.Must(new(commands),
		kong.Name("irbench"),
		kong.Description("Benchmark and stress irintern. With no command, run a short benchmark."),
		kong.Writers(answer, c.stderr),
		kong.Exit(func(int) { answered = true }),
		kong.KindMapper(reflect.String, kong.MapperFunc(keepBytes)),
		kong.Vars{
			"version":   version(),
			"kinds":     strings.Join(bench.Kinds(), ", "),
			"workloads": strings.Join(bench.Workloads(), ", "),
			"peers":     strings.Join(bench.Peers(), ", "),
		})
	command, err := parser.Parse(args)
	switch {
	case answered || answer.err != nil:
		return c.conclude(answer.err)
	case err != nil:
		c.complain(err)
		return 2
	}
	return c.conclude(command.Run(c))
}

// conclude reports how a command ended, and returns the exit status.
func (c *console) conclude(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		c.complain(errors.New("interrupted"))
		return 130
	}
	c.complain(err)
	return 1
}

// keepBytes gives a flag its text as it came. kong's own way would replace what is not UTF-8 in a file's name.
func keepBytes(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err == nil {
		target.SetString(token.String())
	}
	return err
}

// complain writes one line, and for a fault in a text also the place.
func (c *console) complain(err error) {
	if fault, ok := errors.AsType[*parse.Error](err); ok {
		fmt.Fprintf(c.stderr, "%v\n%s\n", fault, fault.Excerpt())
	} else {
		fmt.Fprintln(c.stderr, "irbench:", err)
	}
	if _, ok := errors.AsType[unsplitError](err); ok {
		fmt.Fprintf(c.stderr, "The file has lines of %s. If they separate several programs, give --split-input-file.\n", parse.SplitMarker)
	}
}

// version names the module's version and the toolchain.
func version() string {
	return fmt.Sprintf("irbench %s %s %s/%s", commit(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

package main

// This file runs the tests and the stress run, and reads what they have found.

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

var errUnnoticed = errors.New("no test noticed it")

// runTests runs the tests of a fault, the cheap ones first, and says which was the first to fail.
func runTests(overlay, tests string) (verdict string, _ error) {
	if tests == explored {
		if verdict, err := goTest(overlay, exploredFirst); !errors.Is(err, errUnnoticed) {
			return verdict, err
		}
	}
	return goTest(overlay, tests)
}

// goTest runs "go test" with some arguments, for a bounded time.
func goTest(overlay, tests string) (verdict string, _ error) {
	args := []string{"test", "-overlay", overlay, "-json", "-failfast", "-count=1", "-vet=off", "-short", "-timeout=2m"}
	cmd := exec.Command("go", append(args, strings.Fields(tests)...)...)
	cmd.Env = append(os.Environ(), "RAPID_NOFAILFILE=1", "RAPID_SHRINKTIME=0s")
	events, _ := cmd.Output() // they tell of a failure
	return catcher(events)
}

var schedulesTried = regexp.MustCompile(`after \d+ schedules`)

// catcher finds, in the events of "go test -json", the first test that failed or crashed.
func catcher(events []byte) (string, error) {
	var start time.Time
	var running, effort string
	for line := range bytes.Lines(events) {
		var e struct {
			Time                 time.Time
			Action, Test, Output string
		}
		if json.Unmarshal(line, &e) != nil {
			continue
		}
		switch {
		case e.Action == "build-output" && !strings.HasPrefix(e.Output, "#"):
			return "", fmt.Errorf("it does not compile: %s", strings.TrimSpace(e.Output))
		case e.Action == "start":
			start = e.Time
		case e.Action == "run":
			running = e.Test
		case e.Action == "output" && strings.HasPrefix(e.Output, "panic: test timed out"):
			return "", fmt.Errorf("the time ran out in %s", running) // a busy machine can cause that too
		case e.Action == "output":
			effort = cmp.Or(effort, schedulesTried.FindString(e.Output))
		case e.Action == "fail":
			effort = cmp.Or(effort, fmt.Sprintf("after %.1f s", e.Time.Sub(start).Seconds()))
			return fmt.Sprintf("caught by %s %s", cmp.Or(e.Test, running), effort), nil
		}
	}
	if running == "" {
		return "", errors.New("no test ran")
	}
	return "", errUnnoticed
}

const (
	stressTime   = 5 * time.Second
	stressPassed = "the stress run misses it"
)

// runStress times "irbench stress" in the torture build, where it has its best chance.
func runStress(overlay, dir string) (verdict string, _ error) {
	program := filepath.Join(dir, "irbench.exe")
	if out, err := exec.Command("go", "build", "-overlay", overlay, "-tags", "torture", "-o", program, "./cmd/irbench").CombinedOutput(); err != nil {
		return "", fmt.Errorf("irbench does not compile: %s", out)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*stressTime)
	defer cancel()
	start := time.Now()
	err := exec.CommandContext(ctx, program, "stress", "--seed=1", "--duration="+stressTime.String()).Run()
	switch {
	case err == nil:
		return stressPassed, nil
	case ctx.Err() != nil:
		return "the stress run hangs", nil
	}
	return fmt.Sprintf("the stress run fails after %.2f s", time.Since(start).Seconds()), nil
}

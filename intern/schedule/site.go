//go:build torture

package schedule

import (
	"fmt"
	"path"
	"regexp"
	"runtime"
	"strings"

	"github.com/irintern/irintern/intern/internal/step"
)

var accessNames = map[Access]string{
	step.Load: "load", step.Store: "store", step.CAS: "CAS", step.Add: "add",
	step.LoadMap: "xsync load", step.StoreMap: "xsync store",
}

// Describe says what a step does and where, for a person. It must be called by Options.OnStep. It names the
// function that takes the step, and the line of the engine's protocol that has called it, if any has.
func Describe(access Access) string {
	var counters [32]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters[:])])
	text, seenStep := "", false
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		folder := path.Base(path.Dir(frame.File))
		place := fmt.Sprintf("%s/%s:%d", folder, path.Base(frame.File), frame.Line)
		switch {
		case folder == "step":
			seenStep = true
		case seenStep && text == "":
			text = fmt.Sprintf("%-11s %-26s %s", accessNames[access], place, shortName(frame.Function))
			if folder == "engine" {
				return text
			}
		case seenStep && folder == "engine":
			return text + ", from " + place
		}
	}
	return text
}

var functionNoise = regexp.MustCompile(`\[\.\.\.\]|[(*)]|\.func\d+|-range\d+`)

// shortName returns the last two words of a function's name, without the package.
func shortName(function string) string {
	words := strings.Split(path.Base(functionNoise.ReplaceAllString(function, "")), ".")[1:]
	return strings.Join(words[max(len(words)-2, 0):], ".")
}

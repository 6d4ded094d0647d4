package ir

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
)

// A Severity says how much a [Diagnostic] matters.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
	Remark
	Note
)

// String returns the severity in lower case.
func (s Severity) String() string { return nameOf(s, "error", "warning", "remark", "note") }

// A Diagnostic is a message about a place. It is also an error.
type Diagnostic struct {
	Severity  Severity
	Location  Location   // may be nil
	Operation *Operation // that it is about, if any
	Message   string
	Notes     []*Diagnostic
	Stack     string // see WithStackTraces
	Err       error  // its cause, if it has one, such as a hook's error
}

// Unwrap returns the cause, or nil.
func (d *Diagnostic) Unwrap() error { return d.Err }

func (d *Diagnostic) causedBy(err error) *Diagnostic {
	d.Err = err
	return d
}

// Errorf returns an error about the operation, at its location. As with [fmt.Errorf], the verb %w gives it a cause.
func (op *Operation) Errorf(format string, args ...any) *Diagnostic {
	return op.diagnose(Error, fmt.Errorf(format, args...))
}

// Warningf is Errorf for a warning.
func (op *Operation) Warningf(format string, args ...any) *Diagnostic {
	return op.diagnose(Warning, fmt.Errorf(format, args...))
}

// Remarkf is Errorf for a remark.
func (op *Operation) Remarkf(format string, args ...any) *Diagnostic {
	return op.diagnose(Remark, fmt.Errorf(format, args...))
}

func (op *Operation) diagnose(severity Severity, message error) *Diagnostic {
	d := &Diagnostic{Severity: severity, Location: op.Location(), Operation: op, Message: fmt.Sprintf("%.80q %v", op.name, message)}
	switch wrapper := message.(type) {
	case interface{ Unwrap() error }:
		d.Err = wrapper.Unwrap()
	case interface{ Unwrap() []error }:
		d.Err = errors.Join(wrapper.Unwrap()...)
	}
	if op.Context().currentSettings().OperationNotes {
		d.AddNote(d.Location, "the operation is %v", op)
	}
	return d
}

// AddNote adds a note, and returns d.
func (d *Diagnostic) AddNote(at Location, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, &Diagnostic{Severity: Note, Location: at, Message: fmt.Sprintf(format, args...)})
	return d
}

// Error returns "place: severity: message", and then the notes and any stack.
func (d *Diagnostic) Error() string {
	lines := []string{fmt.Sprintf("%s%v: %s", place(d.Location), d.Severity, d.Message)}
	for _, note := range d.Notes {
		lines = append(lines, note.Error())
	}
	if d.Stack != "" {
		lines = append(lines, d.Stack)
	}
	return strings.Join(lines, "\n")
}

// place returns the start of a message about a location, which may be nil.
func place(l Location) string {
	switch l := storageOf(l).handle().(type) {
	case nil, *UnknownLoc:
		return ""
	case *FileLoc:
		return fmt.Sprintf("%s:%d:%d: ", l.File().Value(), l.Line(), l.Column())
	}
	return brief(l) + ": "
}

type handler struct{ handle func(*Diagnostic) bool }

// AddHandler adds a handler, which reports whether it has dealt with a diagnostic. It
// may be called from any goroutine that emits one.
func (c *Context) AddHandler(handle func(*Diagnostic) bool) (remove func()) {
	h := &handler{handle}
	c.changeHandlers(func(all []*handler) []*handler { return slices.Insert(all, 0, h) })
	return func() {
		c.changeHandlers(func(all []*handler) []*handler {
			return slices.DeleteFunc(all, func(other *handler) bool { return other == h })
		})
	}
}

func (c *Context) changeHandlers(change func([]*handler) []*handler) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.handlers.Store(new(change(slices.Clone(c.currentHandlers()))))
}

func (c *Context) currentHandlers() []*handler {
	if all := c.handlers.Load(); all != nil {
		return *all
	}
	return nil
}

// Emit offers d to the handlers, the newest first, until one deals with it. An error
// that none does is written to standard error.
func (c *Context) Emit(d *Diagnostic) {
	c.trace(d)
	for _, h := range c.currentHandlers() {
		if h.handle(d) {
			return
		}
	}
	if d.Severity == Error {
		fmt.Fprintln(os.Stderr, d)
	}
}

func (c *Context) trace(d *Diagnostic) {
	if c.currentSettings().StackTraces && d.Stack == "" {
		d.Stack = string(debug.Stack())
	}
}

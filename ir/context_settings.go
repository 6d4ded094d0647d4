package ir

import "cmp"

// Settings are what can be changed in a context at any time, from any goroutine.
type Settings struct {
	// AllowUnregistered is as the option [AllowUnregistered]. Turning it off stops new uses of unknown
	// dialects, and leaves what exists.
	AllowUnregistered bool
	// OperationNotes is as [WithOperationNotes].
	OperationNotes bool
	// StackTraces is as [WithStackTraces].
	StackTraces bool
	// Serial turns threading off: [ForEach] then runs everything on its caller's goroutine. The context stays
	// safe from any number of goroutines.
	Serial bool
	// Pool is as [WithPool]. Setting it to nil gives the shared one, whose [Pool.SetSize] affects every context
	// that has no pool of its own.
	Pool *Pool
}

// Settings returns c's settings of the moment.
func (c *Context) Settings() Settings {
	s := *c.currentSettings()
	s.Pool = cmp.Or(s.Pool, sharedPool())
	return s
}

var defaultSettings Settings

// currentSettings returns settings that must not be changed, and whose pool may be nil.
func (c *Context) currentSettings() *Settings { return cmp.Or(c.settings.Load(), &defaultSettings) }

// ChangeSettings lets change edit a copy of the settings, and then puts that in force in one step. If another
// goroutine has changed them meanwhile, change is called again on the new ones.
func (c *Context) ChangeSettings(change func(*Settings)) {
	for {
		old := c.settings.Load()
		s := c.Settings()
		change(&s)
		if c.settings.CompareAndSwap(old, new(s)) {
			return
		}
	}
}

// options are the first settings, and what cannot be changed later.
type options struct {
	Settings
	countRequests, weak, freeing bool
}

// An Option changes a new [Context].
type Option func(*options)

// AllowUnregistered lets a context hold the operations, types and attributes of
// dialects that it does not have.
func AllowUnregistered() Option { return func(o *options) { o.AllowUnregistered = true } }

// WithStackTraces has [Context.Emit] attach its caller's stack to each diagnostic.
func WithStackTraces() Option { return func(o *options) { o.StackTraces = true } }

// WithOperationNotes adds an operation's printout to each diagnostic about it.
func WithOperationNotes() Option { return func(o *options) { o.OperationNotes = true } }

// WithRequestCounts has [Context.Stats] count the requests that reach each kind of type
// and attribute. It makes every hit write to memory, and so slows it.
func WithRequestCounts() Option { return func(o *options) { o.countRequests = true } }

// WithFreeing says that a context will be swept, or will erase values. All the memory of those that go then comes
// back. Without it, the values from before the first [Context.Sweep] share slabs, which their survivors keep.
// [intern.Table.SetFreeing] tells the rest.
func WithFreeing() Option { return func(o *options) { o.freeing = true } }

// WithWeakValues makes a context let go of a type, an attribute, a location, an identifier, an affine or
// SDBM value, or an unregistered operation name when nothing else refers to it. It needs no
// [Context.Sweep], and so no pause. A kind's Cleanup does not run for a value that goes this way, and
// its mutable part is forgotten with it: hold a value whose part must last.
// [intern.Table.SetWeak] tells the rest.
func WithWeakValues() Option { return func(o *options) { o.weak = true } }

// WithPool sets the limit on the parallelism of [ForEach]. Contexts that are given no
// pool share one with a place for each processor.
func WithPool(p *Pool) Option { return func(o *options) { o.Pool = p } }

//go:build torture

package intern

import "github.com/irintern/irintern/intern/internal/engine"

// Insides lets the schedule explorer reach into a table. It exists only in the torture build, and is no
// part of the API.
type Insides struct{ engine *engine.Engine }

// DropCaches forgets the front and the page cache.
func (in Insides) DropCaches() { in.engine.DropCaches() }

// Collect does what a weak table does after each cycle of the garbage collector.
func (in Insides) Collect() { in.engine.Collect() }

// Audit checks the invariants of a table that nobody is using.
func (in Insides) Audit() error { return in.engine.Audit() }

func (t *core) Insides() Insides { return Insides{&t.engine} }

//go:build torture

package engine

import (
	"cmp"
	"fmt"
)

// Audit checks the invariants of an engine that nobody is using. It finds the faults that no call would
// show at once, such as a slot that outlives its id, or an id that is lost.
func (e *Engine) Audit() error {
	return cmp.Or(e.pages.Audit(&e.store), e.store.Audit(), e.Front().audit())
}

func (f *Front) audit() error {
	for i := 0; f != nil && i < ways*len(f.buckets); i++ {
		if n := f.buckets[i/ways].nodes[i%ways].Load(); n != nil && !n.Live() {
			return fmt.Errorf("the front keeps the erased node that had id %d", n.ID())
		}
	}
	return nil
}

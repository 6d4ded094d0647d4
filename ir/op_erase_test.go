package ir

import (
	"sync"
	"testing"
)

// Another goroutine has erased the reference, and is held before it cleans up. So Erase finds none to drop.
func TestAReferenceHasNoTargetOnceEraseHasReturned(t *testing.T) {
	c := NewContext(AllowUnregistered())
	held, release := make(chan struct{}), make(chan struct{})
	must(funcRefKind.in(c)).records.SetCleanup(func(s *Storage) {
		close(held)
		<-release
		funcRefKind.cleanup(s)
	})
	op := plainOperation(c, nil)
	ref := c.FuncRefAttr(op)
	var wg sync.WaitGroup
	wg.Go(func() { c.Erase(ref) })
	<-held
	if err := op.Erase(); err != nil || ref.Target() != nil {
		t.Errorf("Erase gives %v, and the target is then %v", err, ref.Target())
	}
	close(release)
	wg.Wait()
}

func TestAReferenceMadeBesideEraseDoesNotOutliveItsTarget(t *testing.T) {
	c := NewContext(AllowUnregistered())
	for range 1000 {
		op := plainOperation(c, nil)
		var ref *FuncRefAttr
		var wg sync.WaitGroup
		wg.Go(func() { ref, _ = c.TryFuncRefAttr(op) })
		wg.Go(func() { must(op, op.Erase()) })
		wg.Wait()
		if ref != nil && (!ref.Erased() || ref.Target() != nil) {
			t.Fatal("the reference to an erased operation is live")
		}
	}
}

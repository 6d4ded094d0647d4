package engine

import (
	"iter"

	"github.com/irintern/irintern/intern/internal/alloc"
	"github.com/irintern/irintern/intern/internal/hashing"
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/pages"
	"github.com/irintern/irintern/intern/internal/step"
)

// An Engine holds the nodes of one table. Its zero value is empty.
type Engine struct {
	front   step.Pointer[Front]
	pages   pages.Map
	home    step.Pointer[Engine] // itself, once it has pages; a copy points to its original
	kind    step.Pointer[Kind]   // set before the first node is made
	ready   step.Pointer[Engine] // itself, once home and kind are set, and it has a page and a front
	cleanup step.Pointer[func(*node.Header)]

	awake     step.Uint32           // 1 while hits look in the front, and 0 while it rests
	hasDuties step.Flag             // the table is weak or expires, so an insert has more to do afterwards
	expires   step.Flag             // Expire has been called
	expiring  step.Flag             // an Expire is running
	verdict   step.Pointer[verdict] // on the last ring that Expire has met

	store   alloc.Store
	nextRun step.Uint32 // in a weak table, counts the runs that writers have searched for dead nodes
}

// A Kind is what a table tells the engine about its nodes.
type Kind struct {
	Layout *node.Layout
	// Key returns the key of a complete node, less the part that only a caller can compare.
	Key func(*node.Header) Key
	// Hint returns the hint of a node's key.
	Hint func(n *node.Header, whole bool) hashing.Hint
	// Padding is about how many bytes a node takes on the heap beyond its size.
	Padding uint32
	// CallerBuilds says that a caller's code makes the nodes. The cleanup then runs for a draft that is not stored too.
	CallerBuilds bool
}

// begin makes a table ready for inserts. Any number of goroutines may do so at once.
func (e *Engine) begin(kind *Kind) {
	e.settle()
	e.store.SetPadding(kind.Padding)
	if e.kind.CompareAndSwap(nil, kind) && e.store.Weak() {
		e.collectAfterEachCycle()
	}
	e.pages.Start()
	e.startFront()
	e.ready.Store(e)
}

// settle comes before a write. It panics if the table is a copy of one that was in use, since the two would
// share some of their parts.
func (e *Engine) settle() {
	switch e.home.Load() {
	case e:
	case nil:
		e.home.Store(e)
	default:
		panic("intern: the table was copied after its first use; keep a pointer to it")
	}
}

// SetCleanup sets the function that is called with each erased node. It may be nil.
func (e *Engine) SetCleanup(cleanup func(*node.Header)) {
	if cleanup == nil {
		e.cleanup.Store(nil)
	} else {
		e.cleanup.Store(new(cleanup))
	}
}

// SetFreeing is [alloc.Store.SetFreeing].
func (e *Engine) SetFreeing() {
	if e.Begun() {
		e.settle()
	}
	e.store.SetFreeing()
}

// ByID returns the live node that has an id, or nil.
func (e *Engine) ByID(id node.ID) *node.Header { return e.store.Live(id) }

// owns reports whether n, which may be any table's, is a live node of this one.
func (e *Engine) owns(n *node.Header) bool { return n.Live() && e.store.Live(n.ID()) == n }

// All yields the live nodes among the ids that exist when the loop starts.
func (e *Engine) All() iter.Seq[*node.Header] {
	return func(yield func(*node.Header) bool) { e.store.Below(e.store.IDLimit())(yield) }
}

// MaxID returns the highest id of a live node, or zero.
func (e *Engine) MaxID() node.ID { return e.store.MaxID() }

// Begun reports whether an insert has ever begun.
func (e *Engine) Begun() bool { return e.kind.Load() != nil }

// Footprint estimates the bytes of the heap that the table keeps alive.
func (e *Engine) Footprint() int64 {
	bytes := node.HeapSizeOf[Engine](1) + e.pages.Footprint() + e.Front().footprint()
	if kind := e.kind.Load(); kind != nil {
		bytes += e.store.Footprint(kind.Layout)
	}
	return bytes
}

// Stats returns the number of live values, their size, and the number erased so far.
func (e *Engine) Stats() (values int, bytes, erased int64) {
	inserted, erased, bytes := e.store.Totals()
	return int(max(inserted-erased, 0)), max(bytes, 0), erased
}

// Reserve makes room for so many values, and keeps it.
func (e *Engine) Reserve(values int) {
	e.settle()
	e.pages.Reserve(values, &e.store)
	e.fitFront(values)
}

// replace is steps 9 to 11.
func (e *Engine) replace(r pages.Request) {
	if values, won := e.pages.Replace(r, &e.store); won {
		e.fitFront(values)
	}
}

// DropCaches forgets the front and the page cache. Tests use it to show that no answer depends on them.
func (e *Engine) DropCaches() {
	if f := e.Front(); f != nil {
		e.front.Store(newFront(len(f.buckets), f.evicts, false))
	}
	e.pages.DropCache()
}

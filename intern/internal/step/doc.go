// Package step holds all that can differ between two runs of the same calls: the order of atomic
// operations, the bits of hashes, and which goroutine and how many processors there are.
//
// In a normal build its types are plain atomics, and its functions compile to nothing. Under
// the build tag "torture", each atomic operation and each call into xsync is a step, before which
// another goroutine may run. The schedule explorer then decides which one does.
package step

// An Access is what a step does to its word of memory.
type Access uint8

// The accesses.
const (
	Load Access = iota
	Store
	CAS
	Add
	LoadMap
	StoreMap
)

// A Purpose says what some hash bits are for.
type Purpose uint8

// The purposes. Package hashing explains them.
const (
	PlainHash Purpose = iota
	KeyedHash
	Hint
)

// An Event is something rare that the engine has done. The explorer prints events among the steps, and
// uses them to prove that a case reaches the edge that it is named for.
type Event string

// The events.
const (
	PageGrown     Event = "a page is replaced by a larger one"
	PageCleaned   Event = "a page is replaced by one of its size"
	PageShrunk    Event = "a page is replaced by a smaller one"
	PageSplit     Event = "a page is split in two"
	MapMade       Event = "the first page is split, and the table gets its map"
	SuccessorLost Event = "another goroutine has replaced the page first"
	IDTooWide     Event = "an id does not fit the page's slots"
	Diverted      Event = "an insert turns to the keyed hash"
	InsertHelped  Event = "another goroutine's node is made live"
	DraftLost     Event = "a draft is not stored"
	SlabStarted   Event = "a slab is started"
	SlabsStopped  Event = "an arena gives up its slabs"
	SlabDropped   Event = "every node of a slab is gone"
	ShelfEmptied  Event = "every id of a shelf is free"
	RunEmptied    Event = "every id of a loose run is free"
	IDReused      Event = "an id is reused"
	BlockAdded    Event = "the directory gets a block"
)

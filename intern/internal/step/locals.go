package step

// Locals are the words that a goroutine has to itself, for one table. They fill a cache line.
type Locals struct {
	Stripe    Owned32 // where it last found a free arena
	Dice      Owned32 // chooses the hits whose nodes it offers to the front
	Evictions Owned32 // counts the nodes that it has evicted there
	Found     Owned32 // a bit for each of its last offers, set if the front had the node
	_         [64 - 16]byte
}

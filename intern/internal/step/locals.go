package step

// Locals are the words that a goroutine has to itself, for one table. They fill a cache line.
type Locals struct {
	Stripe     Owned32 // where it last found a free arena
	HitsToSkip Owned32 // before it next offers a node to the front
	Dice       Owned32 // chooses that number
	Evictions  Owned32 // counts the nodes that it has evicted there
	Found      Owned32 // a bit for each of its last offers, set if the front had the node
	_          [64 - 20]byte
}

package ir

import (
	"container/heap"
	"sync"
	"unique"
)

// A symbolIndex finds the symbols of one table by name. The first lookup in a table makes it, and the table keeps it.
// From then on, each edit that adds, removes or renames an operation directly in the table updates it.
//
// A table that no lookup has reached has a nil index, on which lock, unlock, add and remove do nothing.
type symbolIndex struct {
	// mu lets goroutines edit separate operations and blocks of the table at once. It guards the maps and heaps, and
	// also the positions of the table's operations and blocks, which the heaps compare.
	mu          sync.RWMutex
	byName      map[symbolKey]*namesakes
	byOperation map[*Operation]*symbolEntry
}

// A symbolKey is equal for equal texts, even if their string attributes differ in type or one is erased.
type symbolKey = unique.Handle[string]

func keyOf(name *Storage) symbolKey { return unique.Make(name.data()) }

// A symbolEntry is an operation's record in a symbolIndex.
type symbolEntry struct {
	op        *Operation
	key       symbolKey
	heapIndex int // among its namesakes
}

// symbolIndex returns the index that covers the operations of b, or nil.
func (b *Block) symbolIndex() *symbolIndex {
	if b.region == nil {
		return nil
	}
	return b.region.symbolIndex()
}

// symbolIndex returns the index that covers the operations directly in r, or nil.
func (r *Region) symbolIndex() *symbolIndex {
	if r.op == nil {
		return nil
	}
	return r.op.symbols.Load()
}

// first returns the first symbol of a name, or nil.
func (x *symbolIndex) first(key symbolKey) *Operation {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if same := x.byName[key]; same != nil {
		return (*same)[0].op
	}
	return nil
}

func (x *symbolIndex) lock() {
	if x != nil {
		x.mu.Lock()
	}
}

func (x *symbolIndex) unlock() {
	if x != nil {
		x.mu.Unlock()
	}
}

// add enters an operation of the table, if it has a symbol name. The caller holds the lock.
func (x *symbolIndex) add(op *Operation) {
	if x == nil {
		return
	}
	if name := op.symbol(); name != nil {
		x.addAs(op, keyOf(name))
	}
}

// addAs is add for an operation whose key is known.
func (x *symbolIndex) addAs(op *Operation, key symbolKey) {
	entry := &symbolEntry{op: op, key: key}
	remember(&x.byOperation, op, entry)
	if x.byName[key] == nil {
		remember(&x.byName, key, new(namesakes))
	}
	heap.Push(x.byName[key], entry)
}

// remove takes out an operation, if it was entered. The operation is still in the table, and the caller holds the lock.
func (x *symbolIndex) remove(op *Operation) {
	if x == nil || x.byOperation[op] == nil {
		return
	}
	entry := x.byOperation[op]
	delete(x.byOperation, op)
	same := x.byName[entry.key]
	heap.Remove(same, entry.heapIndex)
	if same.Len() == 0 {
		delete(x.byName, entry.key)
	}
}

// addBlock is add for each operation of a block.
func (x *symbolIndex) addBlock(b *Block) {
	if x == nil {
		return
	}
	for op := range b.Operations() {
		x.add(op)
	}
}

// removeBlock is remove for each operation of a block.
func (x *symbolIndex) removeBlock(b *Block) {
	if x == nil || len(x.byOperation) == 0 {
		return
	}
	for op := range b.Operations() {
		x.remove(op)
	}
}

// namesakes are the symbols of one name in one table, as a [heap.Interface] whose top is the first in the table. A
// name may repeat in the middle of a rewrite, or in an operation that is not registered.
type namesakes []*symbolEntry

func (n namesakes) Len() int { return len(n) }

func (n namesakes) Less(i, j int) bool {
	a, b := n[i].op, n[j].op
	switch {
	case a.block == b.block:
		return a.links.order < b.links.order
	case a.block.region == b.block.region:
		return a.block.links.order < b.block.links.order
	}
	return a.block.region.index < b.block.region.index
}

func (n namesakes) Swap(i, j int) {
	n[i], n[j] = n[j], n[i]
	n[i].heapIndex = i
	n[j].heapIndex = j
}

func (n *namesakes) Push(x any) {
	entry := x.(*symbolEntry)
	entry.heapIndex = len(*n)
	*n = append(*n, entry)
}

func (n *namesakes) Pop() any {
	last := len(*n) - 1
	entry := (*n)[last]
	(*n)[last] = nil // or the slice would keep the operation alive
	*n = (*n)[:last]
	return entry
}

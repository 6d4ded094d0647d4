// Package local gives each goroutine a few words of its own, which only ever save time.
//
// Go does not name goroutines, so one finds its words by the address of its stack. Two may share them, and one whose
// stack moves gets others. (A sync.Pool would follow the processor instead, but it takes a lock after each collection.)
package local

import (
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

const indexBits = 12

var all [1 << indexBits]step.Locals

// Mine returns the calling goroutine's words for a table, or for a part of one.
func Mine[T any](table *T) *step.Locals {
	const leastStack = 2 << 10
	return step.Mine(&all[uint32(node.StackAddress()/leastStack+node.AddressOf(table))*0x9e3779b1>>(32-indexBits)])
}

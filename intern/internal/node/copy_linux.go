package node

import "syscall"

// mapPages asks the system for the pages of some memory that is about to be written. It is only advice, so its
// error does not matter: a kernel before 5.14 refuses it, and then the pages come one by one.
func mapPages(memory []byte) {
	const populateWrite = 23
	_ = syscall.Madvise(memory, populateWrite)
}

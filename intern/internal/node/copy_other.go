//go:build !linux

package node

// mapPages does nothing where the pages can only come one by one.
func mapPages([]byte) {}

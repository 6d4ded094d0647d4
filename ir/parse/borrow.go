package parse

import "unsafe"

// borrow returns the caller's bytes as a string, without a copy. A copy of a large program costs a tenth of the time to
// read it, mostly in page faults and in an earlier collection.
//
// The caller may change the bytes once File has returned, so nothing that outlives that call may keep a part of the
// string: tables copy their keys, and all else is cloned. TestNothingKeepsTheText, in package fuzz, checks that.
func borrow(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

// Package intern keeps one copy of each distinct value, so that equality is ==
// on a one-word handle, from any number of goroutines.
//
// [Strings], [Slices] and [Values] are ready-made tables. [Records] holds nodes
// that are keyed by their children and some bytes. A [Table] holds any other node
// type: the caller supplies the hash, the comparison and the construction.
//
// A value stays until it is erased, unless the table is told otherwise: see
// [Table.Expire] and [Table.SetWeak]. [Table.SetLimit] bounds a table.
//
// A [Symbol] and a [Handle] need no table of yours, and can be decoded. A [Dict]
// numbers strings from 0, for one goroutine.
//
// # Contract
//
//  1. Two live handles of one table are == exactly when their keys are equal.
//     A hash alone is never trusted.
//  2. Intern, Lookup and Erase are linearizable per key. Iteration and
//     statistics are weakly consistent: they may or may not reflect calls that
//     run at the same time.
//  3. A hit, a miss, an insert and an erase take no lock and wait for no other
//     goroutine, with two exceptions. About one insert or erase in several hundred
//     replaces a page, and holds one of xsync's bucket locks to record that; a
//     writer that meets that page meanwhile may wait for the lock too. And Go's
//     runtime may wait when it allocates, or makes or reads a weak pointer, as any
//     call on a weak table does. A hit allocates nothing. Steady hits on up to
//     several thousand keys write no shared memory, except once after each Expire,
//     and in a weak table after each cycle of the garbage collector. Of other
//     hits, at most one in 32 writes to a cache.
//  4. No caller's code (equal, build, cleanup) runs under a lock. It may
//     intern, block or panic, and the table stays usable. Two racing builds may
//     both run: one wins; the other is never seen, and is cleaned up.
//  5. Erase runs the value's cleanup exactly once. Cleanup may run beside
//     readers and beside the build of the key's next value, so it should change
//     only atomic fields. It never runs for a failed build or a dropped table.
//     Old handles stay safe to read and report that they are erased. Interning
//     the key again gives a new handle.
//  6. Erased memory comes back: it stays in proportion to the live values, and
//     a few bytes stay for each that the table has held at once. Only the small
//     values from before a table first frees share slabs, which their survivors
//     keep: see [Table.SetFreeing]. A dropped table needs no Close.
//  7. A key is copied on a miss. The caller's buffer is never kept.
//  8. Ids are unique among a table's live values, and reused only after cleanup
//     returns, or after a weak table's value is freed. Zero is never an id.
//
// A table holds close to 2^31 live values, and panics when it has no id left.
package intern

//go:generate go run ./internal/genhits

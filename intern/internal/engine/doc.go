// Package engine is the part of a table that does not depend on its kind of key: one insert, one search and
// one erase. docs/engine.md has a glossary.
//
// # The protocol
//
// An insert:
//
//  1. Find the current page of the key's hash, through xsync.
//  2. Probe its slots in the hash's order. If an entry's node is live and has the key, return it.
//  3. If the page is frozen by now, see it replaced (steps 9 to 11) and start again. Otherwise build a
//     draft: a pending node, registered in the directory under an id. A table with a limit first admits the
//     draft or refuses it: see limit.go.
//  4. Link the draft, by a CAS of the probe's first empty slot from empty to its entry. If the slot is taken, keep
//     the draft and start again. If step 2 then finds the key, discard the draft.
//  5. Make the node live, by a CAS. This is when the insert takes effect. A probe that meets a linked
//     node which is still pending does this step itself, so nobody waits for the inserter.
//
// Most inserts take steps 1 and 2 in the other order. Every call begins as a hit does, by probing a cached page: see
// [Engine.Guess]. If that meets no entry with the key's tag, it has done step 2, provided that the page is still current
// afterwards: see [Engine.Confirms]. A page that is current after a probe was current all through it.
//
// An erase:
//
//  6. Make the node erased, by a CAS. This is when the erase takes effect, and only its winner goes on. It
//     takes the node out of the front, so that it can be freed.
//  7. Turn the node's entry into a tombstone. Then, if the page is frozen, see it replaced (steps 9 to 11)
//     and do the same in its successor.
//  8. Run the cleanup, and free the id.
//
// A page is replaced when an insert finds no room in it for its id, when an erase leaves it sparse, for
// Reserve, and to divert a crowd (see below):
//
//  9. Freeze it: set its flag, and then seal the first empty slot of each group by CAS. No insert can link there now.
//  10. Copy its entries into one new page, or two.
//  11. Install them. xsync lets the first goroutine do so, and the others drop their copies. Any writer that
//     meets a frozen page does steps 9 to 11 itself, and does not wait for the one that began. This step
//     alone takes xsync's locks. docs/engine.md lists what else a call can wait for.
//
// # Why it is linearizable
//
// A. An id is in a current page only while its node holds it. Step 7 writes the tombstone and then reads the
// flag; step 9 writes the flag and then reads the slot. So either every copy lacks the entry, or the eraser
// follows it into the successor. Only then is the id freed.
//
// B. Only a linked node becomes live. A probe may be so slow that the id which it read has passed to a draft
// that is not linked. So before step 5 it checks that the entry is still in its slot and the page is not
// frozen. No slot is used twice, so by A the id has had the same node all along.
//
// C. A key has at most one live node. Inserts of one key probe the same slots in the same order, and no slot
// becomes empty again. So the one that links second has passed the entry of the first. It made that node
// live, since by step 3 the page was not yet frozen, and would have returned it unless it was erased. A
// replacement keeps this true: it copies all that was linked before the seals, and nothing is linked after.
//
// D. A hit returns a node that it saw live and that has the key. By C it was the key's node at that moment,
// however the hit came by it. That is why the caches need never be right.
//
// E. A miss has probed, to its end, a page that was current during the call. A node that was live for the
// whole call is in that page, and would have been found. By C, one node of a key is erased before the next is
// linked. So the key was absent at some moment of the call.
//
// # Expiry and weak tables
//
// A live node is used or idle. A hit returns a used node as it is, and first turns an idle one used, by a CAS.
// Expire turns used nodes idle, and does step 6 for idle ones by a CAS from that state. So of a hit and an
// Expire that meet at an idle node, exactly one wins. expire.go tells how a survivor keeps its children,
// expire_ring.go how a ring goes as one, and weak.go how the nodes that the garbage collector frees are cleared away.
//
// # Keys that are chosen to collide
//
// xxhash is no cryptographic hash, so any number of keys can be given one hash. An insert that passes maxCrowd
// nodes with its hash has the page replaced by one that diverts that hash, with a 64th of the page's others,
// for good. No key is linked under a diverted plain hash again: when its probe has found nothing, it goes on
// under its keyed hash. C still holds, because the first probe has seen every node that will ever be linked
// there. So does E: a node that was under its keyed hash before the call means that the page diverts.
package engine

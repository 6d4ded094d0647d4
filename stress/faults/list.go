package main

// The arguments of "go test" that should catch a fault.
const (
	// explored marks a fault of concurrency. The explorer must catch it.
	explored = "-tags torture ./stress/explore -run Schedule|LockFree|Collectors"
	// exploredFirst is run before that. It catches most such faults, in a fraction of the time.
	exploredFirst = "-tags torture ./stress/explore -run Contest|OnePreemption|Ring"

	tables = "./intern/..."
	models = "./fuzz -skip MLIR"
	texts  = "./ir/parse ./ir ./fuzz -skip MLIR"
)

const (
	engine = "intern/internal/engine/"
	pages  = "intern/internal/pages/"
	alloc  = "intern/internal/alloc/"
	step   = "intern/internal/step/"
)

// edits are the faults other than a torn CAS.
var edits = []edit{
	// The steps of the protocol, as package engine numbers them.
	{"1-page-from-the-cache", pages + "map.go", "	page := r.only\n", "	page := r.only\n	if cached != nil {\n		return cached\n	}\n", explored},
	{"1-guess-not-confirmed", engine + "find.go", " && e.pages.IsCurrent(guess.Page)", "", "-tags torture ./stress/explore -run Xsync"},
	{"1-unlisted-half-skipped", pages + "map.go", "half = l.halves[halfOf(h, depth)]", "half = l.halves[0]", explored},
	{"2-erased-node-found", engine + "find.go", "		if !n.Live() {\n", "		if n.Erased() && key.Matches(n) {\n			return n, 0\n		} else if !n.Live() {\n", explored},
	{"2-probe-ends-at-tombstone", pages + "group.go", "return s.d-tag > sealed }", "return isEntry(s.d ^ tag) }", tables},
	{"2-group-read-forwards", pages + "group.go", "d: g[3].Load() ^ tag, c: g[2].Load() ^ tag, b: g[1].Load() ^ tag, a: g[0].Load() ^ tag", "g[0].Load() ^ tag, g[1].Load() ^ tag, g[2].Load() ^ tag, g[3].Load() ^ tag", explored},
	{"3-draft-live-at-once", engine + "insert.go", "	if !spot.Link(id) { // 4", "	if draft.MakeLive(); !spot.Link(id) {", explored},
	{"4-loser-keeps-its-id", engine + "insert.go", "			a.Discard(id)\n", "", explored},
	{"4-loser-not-cleaned-up", engine + "insert.go", "			e.Abandon(draft)\n", "			draft.Abandon()\n", explored},
	{"4-id-too-wide-linked", pages + "spot.go", "return uint32(id)-1 < s.Page.idMask", "return id != 0", tables},
	{"5-nobody-helps", engine + "find.go", "			n.MakeLive()\n", "", explored},
	{"5-waits-for-the-inserter", engine + "find.go", "			n.MakeLive()\n", "			for n.Pending() {\n			}\n", explored},
	{"5-helps-a-stale-slot", pages + "probe.go", "== p.seen.slots()[p.slot] && ", ">= 0 && ", explored},
	{"5-helps-in-a-stale-page", pages + "probe.go", " && !p.Page.Frozen()", "", explored},
	{"5-links-past-a-pending-node", engine + "insert.go", "frozen := page.Frozen()", "frozen := false", explored},
	{"6-two-erases-win", engine + "erase.go", "if !n.MakeErased() { // 6\n		return false", "if n.MakeErased(); false {\n		return false", explored},
	{"6-two-erases-by-key-win", engine + "erase.go", " && n.MakeErased() { // 6", " && (n.MakeErased() || true) {", explored},
	{"7-successor-keeps-the-entry", pages + "bury.go", "p.Frozen() || ", "", explored},
	{"7-slot-is-emptied", pages + "bury.go", "Store(tombstone)", "Store(empty)", tables},
	{"8-id-freed-before-cleanup", engine + "erase.go", "	defer func() { // even if the cleanup panics\n		e.release(cell, n.Size())\n", "	e.release(cell, n.Size())\n	defer func() {\n", explored},
	{"9-flag-set-after-the-seals", pages + "replace.go", "	old.frozen.Set()\n", "	defer old.frozen.Set()\n", explored},
	{"9-slots-not-sealed", pages + "replace.go", "seen.slots()[first] == sealed || g[first].CompareAndSwap(empty, sealed)", "true", explored},
	{"10-halves-swapped", pages + "build.go", "{&first, &second}", "{&second, &first}", tables},
	{"11-last-successor-wins", pages + "map.go", "won = now.page == old || !listed", "won = true", explored},
	{"11-last-root-wins", pages + "map.go", "r.only == old && m.root", "m.root", explored},
	{"11-replaced-half-comes-back", pages + "map.go", "r.byName.LoadOrStore(half.name", "r.byName.Store(half.name", explored},
	{"11-waits-for-the-replacer", pages + "replace.go", "if old.Frozen() && m.Find(r.Hash) != old {", "if old.Frozen() {", explored},

	// Hashes and caches.
	{"trust-the-hash", "intern/table.go", "hashOf(n) == h && equal(node.As[T](n)) }", "hashOf(n) == h }", tables},
	{"trust-the-front", "intern/internal/node/text.go", " && wordAt(p, max(length, headerSize)) == text.Last", "", tables},
	{"front-keeps-erased-node", engine + "erase.go", "	e.forget(n)\n", "", tables},
	{"front-takes-erased-node", engine + "front.go", "if !n.Live() { // its eraser", "if false { // its eraser", explored},
	{"eviction-takes-erased-node", engine + "front_offer.go", "b.put(int(evictions%ways), h, n)", "b.nodes[evictions%ways].Store(n)", explored},
	{"flood-loses-later-keys", engine + "find.go", "n == nil && key.KeyedHash != nil && page.Diverts(key.Hash)", "false", tables},
	{"flood-is-never-diverted", engine + "insert.go", "canDivert && crowd >= maxCrowd", "canDivert && crowd < 0", tables},
	{"diversion-not-inherited", pages + "replace.go", " diverted: old.diverted,", "", tables},
	{"guess-ignores-diversion", pages + "cache.go", "if p.Diverts(h) {", "if false {", tables},
	{"diverted-draft-keeps-its-hash", engine + "insert.go", "		e.store.Cell(id).SetHash(spot.Hash)\n", "", explored},
	{"pages-never-shrink", pages + "size.go", "&& p.hasFewEntries()", "&& false", tables},

	// Expiry, weak tables and saved tables.
	{"hit-does-not-mark", engine + "find.go", "wasUsed || e.markUsed(n)", "wasUsed || true", tables},
	{"expire-erases-a-marked-node", "intern/internal/node/header.go", "{ return n.advance(idle, erased) }", "{ return !n.Used() && n.MakeErased() }", explored},
	{"expires-overlap", engine + "expire.go", "if !e.expiring.Claim() {", "if false {", explored},
	{"children-go-first", engine + "expire_order.go", "	slices.Reverse(s.groups)\n", "	slices.Reverse(s.groups[:0])\n", explored},
	{"saved-parent-drops-children", engine + "expire.go", "} else if n.Live() {", "} else if false {", explored},
	{"new-parent-drops-children", engine + "insert.go", "if e.expires.IsSet() {", "if false {", explored},
	{"held-for-one-period", engine + "expire.go", "child.Hold()", "child.MarkUsed()", explored},
	{"hit-ignores-the-verdict", engine + "expire_ring.go", "v.decide(spared) == spared {", "true {", explored},
	{"weak-front-never-emptied", engine + "weak.go", "	}\n	e.Front().empty()\n", "	}\n", tables},
	{"writers-do-not-pay", engine + "insert.go", "		e.payForInsert(h)\n", "", tables},
	{"collected-id-keeps-its-slot", engine + "weak.go", "		e.buryInSuccessors(e.pages.Bury(cell.Hash(), id), cell)\n", "", explored},
	{"saved-key-written-twice", "intern/saved.go", "slices.DeleteFunc(values, String.Erased)", "values", explored},
	{"restored-gaps-are-lost", engine + "restore.go", "	r.arena.FreeGaps()\n", "", tables},

	// Ids, the directory and arenas.
	{"taken-shelf-dropped", alloc + "loose.go", "			loose.dropShelves(free)\n", "", explored},
	{"temporary-arena-keeps-ids", alloc + "arena.go", "		a.ids.surrender(a.store)\n", "", tables},
	{"parts-overlap", alloc + "parts.go", "c.array[c.used-n : c.used : c.used]", "c.array[c.used-n : c.used]", tables},
	{"idle-chunk-pins-a-chain", alloc + "store.go", "		a.retire()\n", "", tables},
	{"busy-arena-keeps-its-slabs", alloc + "arena.go", "if a.mustRetire.IsSet() {", "if a.temporary {", explored},
	{"erase-leaves-slabs-on", engine + "erase.go", "		e.store.SetFreeing()\n", "", tables},
	{"loser-keeps-its-room", engine + "insert.go", "			a.Settle()\n			a.Release()\n			e.Abandon(draft)\n		}\n	}()", "			a.Release()\n			e.Abandon(draft)\n		}\n	}()", explored},
	{"erase-keeps-its-room", engine + "erase.go", "	a.Settle()\n", "", explored},
	{"first-limit-misses-an-insert", alloc + "arena.go", "		a.Settle()\n", "", explored},
	{"credit-is-never-revoked", alloc + "pool.go", "	p.revokeAll()\n	return", "	return", explored},
	{"stale-credit-is-kept", alloc + "quota.go", "q.rule.Load() != r && ", "q.rule.Load() != r && false && ", explored},
	{"full-table-gives-credit", alloc + "pool.go", " || isPastLimit:", " || isPastLimit && false:", tables},
	{"temporary-arena-keeps-its-room", alloc + "quota.go", "	q.overflow.add(&a.counts)", "	a.store.overflow.add(&a.counts)", tables},

	// The parser and the printer.
	{"parser-misreads-a-tab", "ir/internal/syntax/syntax.go", "b = '\\t'", "b = ' '", texts},
	{"parser-leaks-a-scope", "ir/parse/names.go", "	p.values.truncate(p.scope.values)\n", "", texts},
	{"parser-takes-a-block-twice", "ir/parse/names.go", "	if l.defined {\n", "	if false {\n", texts},
	{"parser-keeps-the-text", "ir/parse/resources.go", "Name: strings.Clone(name)", "Name: name", texts},
	{"parser-drops-a-result-number", "ir/parse/names.go", "u.number = int(p.unsigned(math.MaxInt32))", "p.unsigned(math.MaxInt32)", texts},
	{"printer-leaves-a-quote", "ir/print.go", " || b > '~' || b == '\"':", " || b > '~':", texts},
	{"printer-leaves-a-name-bare", "ir/print.go", "if syntax.IsWord(name) {", "if syntax.IsWord(name) || true {", texts},
	{"printer-reuses-an-alias", "ir/print_opaque.go", "		p.reserved[text[i:end]] = true\n", "", texts},

	// Affine, SDBM and the IR.
	{"affine-folds-overflow", "affine/arith.go", "return a * b, a*b/b == a", "return a * b, true", models},
	{"affine-ceildiv-splits", "affine/rewrite.go", "case kind == FloorDiv && l.kind == Add && (l.lhs().multipleOf(by) || l.rhs().multipleOf(by)):", "case l.kind == Add:", models},
	{"affine-mod-of-any-mod", "affine/rewrite.go", "l.rhs().number() > 0 && l.rhs().multipleOf(by):", "l.rhs().number() > 0:", models},
	{"sdbm-drops-a-stripe", "sdbm/expr.go", "e.n.number()%factor == 0", "factor%e.n.number() == 0", models},
	{"sdbm-tight-stripe", "sdbm/matrix.go", "widen(n.number() - 1)", "widen(n.number() - 2)", models},
	{"float-ties-away", "ir/internal/floats/round.go", "kept.Low&1 == 1) {", "true) {", "./ir/internal/floats"},
	{"fused-keeps-repeats", "ir/loc_fused.go", "if !slices.Contains(all[:kept], s) {", "if kept == 0 || all[kept-1] != s {", models},
	{"fused-opens-any", "ir/loc_fused.go", "|| l.metadata() != meta:", "|| l.first() > first:", models},
	{"use-list-loses-its-tail", "ir/op_links.go", "*e.back = e.next\n", "*e.back = nil\n", models},
	{"use-has-a-stale-index", "ir/op_operands.go", "e.owner, e.index = op, start+i", "e.owner, e.index = op, i", models},
	{"segment-size-is-stale", "ir/op_operands_mutable.go", "sizes[i] = s.Len() - removed(s.start, s.end)", "sizes[i] = s.Len()", models},
	{"equivalence-skips-blocks", "ir/op_equivalence.go", "!= m.blocks.standing(1, b.Successor(i)) {", "!= m.blocks.standing(0, a.Successor(i)) {", models},
	{"hash-orders-operands", "ir/op_hash.go", "if !commutative {", "if true {", "./ir"},
	{"fingerprint-skips-uses", "ir/op_fingerprint.go", "		f.Uint64(identity(op.Operand(i)))\n", "		_ = i\n", "./ir ./fuzz -skip MLIR"},
	{"dominators-stop-early", "ir/internal/dominance/dominators.go", "			above[w] = above[above[w]]\n", "			above[w] = semi[w]\n", "./fuzz -run Dominance -rapid.checks 3000"},
	{"flow-keeps-its-marks", "ir/op_flow.go", "		e.marked = false\n", "		_ = e\n", "./fuzz -run QueriesFollow"},
	{"symbols-miss-properties", "ir/op_attributes.go", "op.store(&op.properties, s)", "op.properties = s", "./fuzz -run QueriesFollow"},
	{"order-is-not-spread", "ir/op_order.go", "		c.spreadAround(l)\n", "", "./ir -run OrderNumbers"},
	{"sweep-skips-arguments", "ir/op.go", "				f(arg.arg.loc)\n", "", "./ir"},
	{"sweep-skips-affine", "ir/context_lifetime.go", "a.Sweep(m.affine...)", "a.Sweep()", models},
}

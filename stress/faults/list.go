package main

const (
	engine   = "./intern"
	tortured = "-tags torture ./intern"
	stressed = "-tags torture ./stress"
	models   = "./fuzz -skip MLIR"
)

var faults = []fault{
	{"trust-the-hash", "intern/table.go", " == k.hash && k.equal(node.As[T](n))", " == k.hash", engine},
	{"affine-folds-overflow", "affine/arith.go", "return a * b, a*b/b == a", "return a * b, true", models},
	{"affine-ceildiv-splits", "affine/rewrite.go", "case kind == FloorDiv && l.kind == Add && (l.lhs().multipleOf(by) || l.rhs().multipleOf(by)):", "case l.kind == Add:", models},
	{"affine-mod-of-any-mod", "affine/rewrite.go", "l.rhs().number() > 0 && l.rhs().multipleOf(by):", "l.rhs().number() > 0:", models},
	{"sdbm-drops-a-stripe", "sdbm/expr.go", "e.n.number()%factor == 0", "factor%e.n.number() == 0", models},
	{"sdbm-tight-stripe", "sdbm/matrix.go", "widen(n.number() - 1)", "widen(n.number() - 2)", models},
	{"float-ties-away", "ir/internal/floats/round.go", "kept.Low&1 == 1) {", "true) {", "./ir/internal/floats"},
	{"fused-keeps-repeats", "ir/location.go", "if !slices.Contains(all[:kept], s) {", "if kept == 0 || all[kept-1] != s {", models},
	{"fused-opens-any", "ir/location.go", "|| l.metadata() != meta:", "|| l.first() > first:", models},
	{"use-list-loses-its-tail", "ir/links.go", "if *e.back = e.next; e.next != nil {", "if *e.back = nil; e.next != nil {", models},
	{"use-has-a-stale-index", "ir/operands.go", "e.owner, e.index = op, start+i", "e.owner, e.index = op, i", models},
	{"segment-size-is-stale", "ir/operands.go", "sizes[i] = s.Len() - removed(s.start, s.end);", "sizes[i] = s.Len();", models},
	{"equivalence-skips-blocks", "ir/equivalence.go", "!= m.blocks.standing(1, b.Successor(i)) {", "!= m.blocks.standing(0, a.Successor(i)) {", models},
	{"hash-orders-operands", "ir/equivalence.go", "sum += x + 1; !commutative {", "sum += x + 1; !commutative || true {", "./ir"},
	{"fingerprint-skips-uses", "ir/fingerprint.go", "		f.Uint64(identity(op.Operand(i)))\n", "		_ = i\n", "./ir ./fuzz -skip MLIR"},
	{"dominators-stop-early", "ir/dominance.go", "			above[w] = above[above[w]]\n", "			above[w] = semi[w]\n", "./fuzz -run Dominance -rapid.checks 3000"},
	{"sweep-skips-arguments", "ir/operation.go", "				f(arg.arg.loc)\n", "", "./ir"},
	{"sweep-skips-affine", "ir/lifetime.go", "a.Sweep(m.affine...)", "a.Sweep()", models},
}

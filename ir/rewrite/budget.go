package rewrite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// ErrNoFixedPoint is found by [errors.Is] in the error of a [Canonicalize] whose rewrites do not come to an end, as
// when two patterns undo each other. That error names the patterns and hooks that were still at work.
var ErrNoFixedPoint = errors.New("reaches no fixed point")

const (
	// A scope may have so many rewrites by patterns and hooks, and so many more for each operation and operand that
	// it starts with. Folds are free, since each leaves one operation less to fold.
	baseRewrites    = 1 << 15
	rewritesPerPart = 16

	maxRounds = 1000 // over one scope: each costs this share of its budget
	maxPasses = 100  // over all scopes
)

// A rule is something that changes operations: a pattern, or a hook of one name's operations.
type rule struct {
	kind ruleKind
	name string // of the pattern, or of the operations
}

// A ruleKind is a format for a rule's name.
type ruleKind string

const (
	patternRule      ruleKind = "the pattern %q"
	foldRule         ruleKind = "the Fold hook of %s"
	rewriteRule      ruleKind = "the Rewrite hook of %s"
	canonicalizeRule ruleKind = "the Canonicalize hook of %s"
	commuteRule      ruleKind = "the ordering of the operands of %s"
)

func hookOf(op *ir.Operation, kind ruleKind) rule { return rule{kind, op.Name().String()} }

func (r rule) String() string { return fmt.Sprintf(string(r.kind), r.name) }

// A budget ends the work on a scope that would go on forever, and finds the rules that are to blame.
type budget struct {
	limit, spent int
	// suspects are the rules that have changed something in the last quarter of the budget. Those that come to an end
	// have done so by then. It is nil until that quarter, unless the whole run is under suspicion.
	suspects map[rule]bool
}

// setLimit sizes the budget for a scope's operations.
func (b *budget) setLimit(ops []*ir.Operation) {
	b.limit = baseRewrites
	for _, op := range ops {
		b.limit += rewritesPerPart * (1 + op.NumOperands())
	}
}

func (b *budget) spend(n int) {
	b.spent += n
	if b.suspects == nil && b.spent > b.limit-b.limit/4 {
		b.suspects = map[rule]bool{}
	}
}

// note records that a rule has changed something.
func (b *budget) note(r rule) {
	if b.suspects != nil {
		b.suspects[r] = true
	}
}

func (b *budget) isSpent() bool { return b.spent > b.limit }

func errNoFixedPoint(scope *ir.Operation, suspects map[rule]bool) error {
	var names []string
	for r := range suspects {
		names = append(names, r.String())
	}
	slices.Sort(names)
	return scope.Errorf("%w: it is still being changed by %s", ErrNoFixedPoint, strings.Join(names, " and "))
}

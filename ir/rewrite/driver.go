package rewrite

import "github.com/irintern/irintern/ir"

// A driver brings one scope to its fixed point, in rounds. A round starts with a sweep, which queues every operation.
// From then on, each edit queues the operations next to it, so a chain of any length is simplified in one round.
// A pattern may also look further than that. So rounds go on until one changes nothing, which is usually the second.
type driver struct {
	scope    *ir.Operation
	patterns *patternSet
	inner    map[*ir.Operation]outcome // of the scopes in this one
	rewriter *ir.Rewriter
	work     worklist
	budget   budget
	folder   folder
	// lasting holds operations in which a lasting effect was found in this round, so that a nest is searched only once.
	// If an edit removes that effect, the next round finds out.
	lasting map[*ir.Operation]bool
}

// newDriver returns a driver for a scope. If suspectAll is set, its outcome names every rule that has changed something.
func newDriver(scope *ir.Operation, patterns *patternSet, inner map[*ir.Operation]outcome, suspectAll bool) *driver {
	d := &driver{scope: scope, patterns: patterns, inner: inner, lasting: map[*ir.Operation]bool{}}
	d.work.scope = scope
	d.rewriter = ir.NewRewriter(scope.Context(), &d.work)
	d.folder = folder{rewriter: d.rewriter, listener: &d.work, made: map[madeKey]*ir.Value{}}
	if suspectAll {
		d.budget.suspects = map[rule]bool{}
	}
	return d
}

func (d *driver) run() (outcome, error) {
	s := newSweeper(d.scope.Context())
	for round := 0; ; round++ {
		if err := s.sweep(d.scope); err != nil {
			return outcome{}, err
		}
		if round == 0 {
			d.budget.setLimit(s.ops)
		}
		edits := d.work.edits
		if err := d.round(s.ops); err != nil {
			return outcome{}, err
		}
		if d.work.edits == edits {
			break
		}
		d.budget.spend(d.budget.limit / maxRounds)
		if d.budget.isSpent() {
			return outcome{}, errNoFixedPoint(d.scope, d.budget.suspects)
		}
	}
	return outcome{
		lasts:     hasNestedEffects(d.scope) && d.holdsLastingEffect(d.scope),
		unsettles: d.work.holdsScope && (s.changed || d.work.edits > 0),
		suspects:  d.budget.suspects,
	}, nil
}

// round visits ops, and all that their edits queue. It ends early once it has made more rewrites than a sweep costs.
// Patterns can run in circles in a loop that is no longer reached, and the next sweep erases that loop.
func (d *driver) round(ops []*ir.Operation) error {
	const leastRewrites = 256
	d.work.reset(ops)
	clear(d.lasting)
	clear(d.folder.made)
	end := d.budget.spent + leastRewrites + len(ops)
	for op := d.work.pop(); op != nil && d.budget.spent < end; op = d.work.pop() {
		if err := d.visit(op); err != nil {
			return err
		}
		d.pruneWeakened()
	}
	return nil
}

// visit does the first thing to op that changes something.
func (d *driver) visit(op *ir.Operation) error {
	if isUnused(op) && !d.hasLastingEffect(op) {
		return d.rewriter.Erase(op)
	}
	if folded, err := d.folder.fold(op); folded || err != nil {
		d.budget.note(hookOf(op, foldRule))
		return err
	}
	if moved, err := moveConstantsLast(op, d.rewriter); moved || err != nil {
		d.budget.note(hookOf(op, commuteRule))
		return err
	}
	if done, err := d.try(op, hookOf(op, rewriteRule), (*ir.Operation).Rewrite); done {
		return err
	}
	if op.Name().HasCanonicalize() {
		if done, err := d.try(op, hookOf(op, canonicalizeRule), d.callCanonicalize); done {
			return err
		}
	}
	for _, p := range d.patterns.of(op) {
		apply := func(op *ir.Operation, r *ir.Rewriter) (bool, error) { return r.Apply(op, p.Rewrite) }
		if done, err := d.try(op, rule{patternRule, p.Name}, apply); done {
			return err
		}
	}
	return nil
}

// try applies a rule to op, and reports whether that ends the visit: by a change, or by an error. An edit counts as a
// change even if the rule denies it.
func (d *driver) try(op *ir.Operation, r rule, apply func(*ir.Operation, *ir.Rewriter) (bool, error)) (done bool, _ error) {
	edits := d.work.edits
	changed, err := apply(op, d.rewriter)
	if err != nil {
		return true, op.Errorf("failed in %s: %w", r, err)
	}
	if !changed && d.work.edits == edits {
		return false, nil
	}
	d.budget.spend(1)
	d.budget.note(r)
	for _, use := range op.Results().Uses() {
		d.work.push(use.Operation)
	}
	d.work.Changed(op)
	return true, nil
}

// callCanonicalize calls op's Canonicalize hook. That has no rewriter, so the worklist is told of the edits that such a
// hook usually makes: to op, its users and its operands, and new operations beside it. The next round finds any others.
func (d *driver) callCanonicalize(op *ir.Operation, _ *ir.Rewriter) (changed bool, err error) {
	block, next := op.Block(), op.Next()
	uses, operands := op.Results().Uses(), op.Operands().Values()
	changed, err = op.Canonicalize()
	if !changed || err != nil {
		return changed, err
	}
	for _, use := range uses {
		d.work.push(use.Operation)
	}
	for _, v := range operands {
		d.work.LostUse(v)
	}
	near := block.Last()
	if next != nil {
		near = next.Prev()
	}
	for ; near != nil && (near == op || !d.work.knows(near)); near = near.Prev() {
		d.work.Inserted(near)
	}
	return true, nil
}

// hasLastingEffect reports whether op does something that matters even if its results are not used.
func (d *driver) hasLastingEffect(op *ir.Operation) bool {
	switch {
	case ownEffects(op)&lasts != 0:
		return true
	case !hasNestedEffects(op):
		return false
	}
	return d.inner[op].lasts || d.holdsLastingEffect(op)
}

// holdsLastingEffect reports whether an operation in op has a lasting effect.
func (d *driver) holdsLastingEffect(op *ir.Operation) bool {
	if d.lasting[op] {
		return true
	}
	for child := range children(op) {
		if d.hasLastingEffect(child) {
			d.lasting[op] = true
			return true
		}
	}
	return false
}

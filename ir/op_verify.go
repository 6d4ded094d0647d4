package ir

import (
	"errors"

	"github.com/irintern/irintern/ir/internal/dominance"
)

// Verify checks the operation and all that it holds, and returns a *[Diagnostic] for the first
// fault. It checks terminators and successors; that each use can see its value, and is dominated
// by it; traits; that no type, attribute or location is erased or another context's; and that no
// symbol is defined twice in one table. It also calls the operations' own hooks.
//
// It only reads, and takes values from outside op on trust. An operation that is not registered
// may be a terminator, and its regions of one block are graphs. As in MLIR, dominance is not
// asked of an operation whose own block cannot be reached from the entry of its region.
func (op *Operation) Verify() error {
	if err := checkMade(op); err != nil {
		return &Diagnostic{Message: err.Error(), Err: err}
	}
	v := verifier{enclosure: enclosure{root: op}}
	if d := v.operation(op, 0); d != nil {
		return d
	}
	return nil
}

// maxNesting returns how many levels of regions op may hold. A module at the top does not count, since a
// parser puts one around any other operation.
func (op *Operation) maxNesting() int {
	if op.name.String() == moduleName {
		return MaxDepth + 1
	}
	return MaxDepth
}

type verifier struct {
	enclosure
	run    Verification
	names  nameNumbers
	values visited
	recent *[128]*Storage // some of the values that have passed, by their recentPlace; nil until one is checked

	// The regions around the operation being checked are open. The outermost are in a list, which is quicker to search.
	shallow [shallowDepth]scope // by depth, from 1
	depth   int                 // of the innermost
	deep    map[*Region]*scope
}

// shallowDepth is how many open regions the list takes.
const shallowDepth = 12

// A scope is the state of a region whose operations are being checked.
type scope struct {
	region    *Region
	depth     int
	graph     bool
	block     *Block                  // the one that is being checked
	op        *Operation              // the one of that block that is being checked
	reachable bool                    // whether a path leads to block from the entry
	tree      *dominance.Tree[*Block] // nil if there is one block
}

// operation checks op and all that it holds. isolation is the depth of the innermost open region that is isolated from
// above, or zero.
func (v *verifier) operation(op *Operation, isolation int) *Diagnostic {
	if d := v.contents(op); d != nil {
		return d
	}
	for i := range op.operands {
		if fault := v.use(op, op.Operand(i), isolation); fault != "" {
			return op.Errorf("has an operand, number %d, %s", i, fault).AddNote(op.Operand(i).Location(), "the value is defined here")
		}
	}
	if op.name.HasTrait(IsolatedFromAbove) {
		isolation = v.depth + 1
	}
	if d := verifyBeforeRegions(op); d != nil {
		return d
	}
	if len(op.regions) > 0 && v.depth >= MaxDepth && v.depth >= v.root.maxNesting() {
		return v.root.Errorf("nests more than %d levels deep", MaxDepth).causedBy(ErrLimit)
	}
	for _, r := range op.regions {
		if d := v.region(r, isolation); d != nil {
			return d
		}
	}
	if op.name.HasTrait(SymbolTable) {
		if d := v.symbols(op); d != nil {
			return d
		}
	}
	if d := verifyAfterRegions(op); d != nil {
		return d
	}
	if hook := op.name.info().VerifyPlace; hook != nil {
		return diagnosticOf(hook(op, &v.run), op)
	}
	return nil
}

func verifyBeforeRegions(op *Operation) *Diagnostic {
	def := op.name.info()
	if _, err := op.name.checkProperties(op.properties); err != nil {
		return op.Errorf("%w", err) // they were set before the name was registered, or by an edit of operands
	}
	if def.VerifyRegions == nil {
		return nil
	}
	return callHook(def.Verify, op)
}

func verifyAfterRegions(op *Operation) *Diagnostic {
	def := op.name.info()
	if def.VerifyRegions == nil {
		return callHook(def.Verify, op)
	}
	return callHook(def.VerifyRegions, op)
}

// callHook returns the error of a hook, which may be nil, as a diagnostic.
func callHook(hook func(*Operation) error, op *Operation) *Diagnostic {
	if hook == nil {
		return nil
	}
	return diagnosticOf(hook(op), op)
}

// diagnosticOf returns an error about op, which may be nil, as a diagnostic.
func diagnosticOf(err error, op *Operation) *Diagnostic {
	if err == nil {
		return nil
	}
	if d, ok := err.(*Diagnostic); ok {
		return d
	}
	if d, _ := errors.AsType[*Diagnostic](err); d != nil {
		return new(*d).causedBy(err) // so that errors.Is also finds what the hook has wrapped around d
	}
	return op.Errorf("%w", err)
}

// use returns what is wrong with a use of a value, if anything.
func (v *verifier) use(op *Operation, value *Value, isolation int) (fault string) {
	block := value.Block()
	var s *scope
	if block != nil {
		s = v.scopeOf(block.region)
	}
	switch {
	case s == nil && (block == nil && value.op != v.root || block != nil && v.contains(block.Parent())):
		return "that is not defined in a region around it"
	case isolation > 0 && (s == nil || s.depth < isolation):
		return "from outside an operation that is isolated from above"
	case s == nil || s.graph || v.dominates(value, s):
		return ""
	case !v.scopeOf(op.block.region).reachable: // only the user's own block counts, as in MLIR
		return ""
	}
	return "whose definition does not dominate it"
}

// scopeOf returns the scope of a region, or nil if that is not open.
func (v *verifier) scopeOf(r *Region) *scope {
	for i := min(v.depth, shallowDepth) - 1; i >= 0; i-- {
		if v.shallow[i].region == r {
			return &v.shallow[i]
		}
	}
	return v.deep[r]
}

// open returns a new scope for a region that is inside all those that are open.
func (v *verifier) open(r *Region) (s *scope) {
	if v.depth < shallowDepth {
		s = &v.shallow[v.depth]
	} else {
		s = new(scope)
		remember(&v.deep, r, s)
	}
	v.depth++
	*s = scope{region: r, depth: v.depth, graph: r.isGraph()}
	return s
}

// close undoes the last open.
func (v *verifier) close(s *scope) {
	if v.depth > shallowDepth {
		delete(v.deep, s.region)
	}
	v.depth--
}

// dominates reports whether a value of an open region comes before the operation that is being checked there.
func (v *verifier) dominates(value *Value, s *scope) bool {
	if value.Block() != s.block {
		return s.tree.Dominates(value.Block(), s.block)
	}
	return value.op == nil || value.op.links.order < s.op.links.order
}

func (v *verifier) region(r *Region, isolation int) *Diagnostic {
	s := v.open(r)
	defer v.close(s)
	switch {
	case r.Len() == 0:
		return nil
	case s.graph && r.Len() > 1:
		return r.op.Errorf("has a graph region with more than one block")
	case r.First().uses != nil:
		return r.op.Errorf("has a region whose entry block has a predecessor")
	}
	for b := range r.Blocks() {
		if d := verifyEnd(b); d != nil {
			return d
		}
	}
	if r.Len() > 1 {
		s.tree = dominance.New(r.First(), (*Block).successors)
	}
	for s.block = r.First(); s.block != nil; s.block = s.block.Next() {
		s.reachable = s.tree == nil || s.tree.Reaches(s.block)
		for s.op = s.block.First(); s.op != nil; s.op = s.op.Next() {
			if d := v.operation(s.op, isolation); d != nil {
				return d
			}
		}
	}
	return nil
}

// verifyEnd checks how control leaves a block.
func verifyEnd(b *Block) *Diagnostic {
	for op := range b.Operations() {
		if op.Next() != nil && (len(op.successors) > 0 || op.name.HasTrait(Terminator)) {
			return op.Errorf("must be the last operation of its block")
		}
		for i := range op.successors {
			if op.Successor(i).region != b.region {
				return op.Errorf("has a successor, number %d, in another region", i)
			}
		}
	}
	switch parent, last := b.Parent(), b.Last(); {
	case b.region.Len() == 1 && (!parent.name.IsRegistered() || parent.name.HasTrait(NoTerminator)):
	case last == nil:
		return parent.Errorf("has an empty block, which needs a terminator")
	case last.name.IsRegistered() && !last.name.HasTrait(Terminator):
		return last.Errorf("ends its block, but is not a terminator")
	}
	return nil
}

package ir

import (
	"errors"

	"github.com/irintern/irintern/affine"
)

// Verify checks the operation and all that it holds, and returns a *[Diagnostic] for the first
// fault. It checks terminators and successors; that each use can see its value, and is dominated
// by it; traits; that no type, attribute or location is erased or another context's; and that no
// symbol is defined twice in one table. Then it calls the operations' own hooks.
//
// It only reads, and takes values from outside op on trust. An operation that is not registered
// may be a terminator, and its regions of one block are graphs.
func (op *Operation) Verify() error {
	v := verifier{root: op, values: visited{}, open: map[*Region]*scope{}, done: map[*Operation]bool{}}
	if d := v.operation(op, 0, 0); d != nil {
		return d
	}
	return nil
}

type verifier struct {
	root   *Operation
	values visited
	open   map[*Region]*scope  // the regions around the operation being checked
	done   map[*Operation]bool // those with results, in regions where order matters
}

type scope struct {
	depth     int
	graph     bool
	block     *Block     // that is being checked
	dominance *dominance // nil if there is one block
}

// operation takes the depth of op, and that of the innermost isolated region around it.
func (v *verifier) operation(op *Operation, depth, isolation int) *Diagnostic {
	if depth > MaxDepth {
		return v.root.Errorf("nests more than %d levels deep", MaxDepth)
	}
	if d := v.contents(op); d != nil {
		return d
	}
	for i := range op.operands {
		if fault := v.use(op, op.Operand(i), isolation); fault != "" {
			return op.Errorf("has an operand, number %d, %s", i, fault).AddNote(op.Operand(i).Location(), "the value is defined here")
		}
	}
	if op.name.HasTrait(IsolatedFromAbove) {
		isolation = depth + 1
	}
	for _, r := range op.regions {
		if d := v.region(r, depth+1, isolation); d != nil {
			return d
		}
	}
	if op.name.HasTrait(SymbolTable) {
		if d := verifySymbols(op); d != nil {
			return d
		}
	}
	if hook := op.name.info().Verify; hook != nil {
		if err := hook(op); err != nil {
			if d, ok := errors.AsType[*Diagnostic](err); ok {
				return d
			}
			return op.Errorf("%v", err)
		}
	}
	return nil
}

// contents checks the interned values that op holds.
func (v *verifier) contents(op *Operation) (d *Diagnostic) {
	if op.Erased() || op.Context() != v.root.Context() {
		return op.Errorf("is erased, or belongs to another context")
	}
	if op.name.superseded() {
		return op.Errorf("has a name that was swept, and has been registered since")
	}
	check := func(s *Storage) bool {
		param, _ := s.Param().(affine.Value)
		switch {
		case s.Context() != op.Context():
			d = op.Errorf("holds %s, of another context", brief(s.handle()))
		case s.Erased() || param != nil && param.Erased():
			d = op.Errorf("holds %s, which is erased", brief(s.handle()))
		}
		return d == nil
	}
	op.eachValue(func(s *Storage) {
		if d == nil {
			v.values.walk(s, check)
		}
	})
	return d
}

// use returns what is wrong with a use of a value, if anything.
func (v *verifier) use(op *Operation, value *Value, isolation int) (fault string) {
	block := value.Block()
	var s *scope
	if block != nil {
		s = v.open[block.region]
	}
	switch {
	case s == nil && (block == nil && value.op != v.root || block != nil && v.root.Contains(block.Parent())):
		return "that is not defined in a region around it"
	case isolation > 0 && (s == nil || s.depth < isolation):
		return "from outside an operation that is isolated from above"
	case s == nil || s.graph || s.dominance != nil && !s.dominance.reaches(s.block):
	case block != s.block && !s.dominance.dominates(block, s.block),
		block == s.block && value.op != nil && !v.done[value.op]:
		return "whose definition does not dominate it"
	}
	return ""
}

func (v *verifier) region(r *Region, depth, isolation int) *Diagnostic {
	name := r.op.name
	s := &scope{depth: depth, graph: name.HasTrait(GraphRegions) || !name.IsRegistered() && r.Len() == 1}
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
		s.dominance = newDominance(r)
	}
	v.open[r] = s
	defer delete(v.open, r)
	for s.block = r.First(); s.block != nil; s.block = s.block.Next() {
		for op := s.block.First(); op != nil; op = op.Next() {
			if d := v.operation(op, depth, isolation); d != nil {
				return d
			}
			if !s.graph && len(op.results) > 0 {
				v.done[op] = true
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

func verifySymbols(table *Operation) *Diagnostic {
	defined := map[string]*Operation{}
	for op := range table.children() {
		if name, ok := op.SymbolName(); ok {
			if first := defined[name]; first != nil {
				return op.Errorf("defines the symbol %.80q again", name).AddNote(first.Location(), "it is first defined here")
			}
			defined[name] = op
		}
	}
	return nil
}

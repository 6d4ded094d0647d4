package rewrite

import (
	"fmt"

	"github.com/irintern/irintern/ir"
)

// A Pattern is a rewrite that [Canonicalize] tries on operations.
type Pattern struct {
	// Name is what errors call the pattern.
	Name string
	// Operation is the name of the operations that it is tried on. If that is empty, it is tried on all.
	Operation string
	// Rewrite may change op and the program around it, and reports whether it did. It makes every edit through r,
	// which is just before op and has its location.
	//
	// It runs on several goroutines at once, each in a scope of its own. So it may change only what is inside op's
	// scope. Outside, it may read the operations of the scopes around that one, such as the name and type of a function
	// that op calls, but not what is inside another scope, such as that function's body.
	Rewrite func(op *ir.Operation, r *ir.Rewriter) (changed bool, err error)
}

// A patternSet finds the patterns for an operation, in the order in which they were given.
type patternSet struct {
	byOperation map[string][]Pattern // for the names that some pattern asks for
	general     []Pattern            // for all other names
}

func newPatternSet(patterns []Pattern) (*patternSet, error) {
	s := &patternSet{byOperation: map[string][]Pattern{}}
	for i, p := range patterns {
		if p.Name == "" || p.Rewrite == nil {
			return nil, fmt.Errorf("rewrite: pattern %d needs a Name and a Rewrite", i)
		}
		if p.Operation != "" {
			s.byOperation[p.Operation] = nil
		}
	}
	for _, p := range patterns {
		if p.Operation != "" {
			s.byOperation[p.Operation] = append(s.byOperation[p.Operation], p)
			continue
		}
		s.general = append(s.general, p)
		for name, list := range s.byOperation {
			s.byOperation[name] = append(list, p)
		}
	}
	return s, nil
}

func (s *patternSet) of(op *ir.Operation) []Pattern {
	if list, ok := s.byOperation[op.Name().String()]; ok {
		return list
	}
	return s.general
}

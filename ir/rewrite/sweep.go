package rewrite

import (
	"cmp"

	"github.com/irintern/irintern/ir"
)

// A sweeper starts a round: it lists the operations of a scope, gathers their constants, and erases the blocks that
// cannot be reached.
type sweeper struct {
	rewriter  *ir.Rewriter    // has no listener, since the round will visit every operation
	ops       []*ir.Operation // each before those in it, and in a region with branches after those that dominate it
	constants map[constantKey]*ir.Operation
	changed   bool // whether any sweep has changed something
}

// A constantKey is equal for constants that are merged.
type constantKey struct {
	home  *ir.Block // where they are gathered
	name  *ir.OperationName
	value ir.Attribute
	typ   ir.Type
}

func newSweeper(c *ir.Context) *sweeper {
	return &sweeper{rewriter: ir.NewRewriter(c, nil), constants: map[constantKey]*ir.Operation{}}
}

func (s *sweeper) sweep(scope *ir.Operation) error {
	s.ops = s.ops[:0]
	clear(s.constants)
	return s.regions(scope, nil)
}

// regions sweeps the regions of op. Their constants go to home, or if that is nil to each one's own entry block.
func (s *sweeper) regions(op *ir.Operation, home *ir.Block) error {
	for i := range op.NumRegions() {
		region := op.Region(i)
		if err := s.region(region, cmp.Or(home, region.First())); err != nil {
			return err
		}
	}
	return nil
}

func (s *sweeper) region(region *ir.Region, home *ir.Block) error {
	switch region.Len() {
	case 0:
		return nil
	case 1:
		return s.block(region.First(), home)
	}
	reached, unreached := orderBlocks(region)
	for _, b := range reached {
		if err := s.block(b, home); err != nil {
			return err
		}
	}
	if len(unreached) == 0 {
		return nil
	}
	// This comes last, because an unreached block of an inner region may use the values of these.
	s.changed = true
	return s.rewriter.EraseBlocks(unreached...)
}

func (s *sweeper) block(b, home *ir.Block) error {
	for op := range b.Operations() {
		s.ops = append(s.ops, op)
		var err error
		switch {
		case isConstant(op):
			err = s.gather(op, home)
		case op.NumRegions() == 0 || isIsolated(op):
		case mayBeIsolated(op):
			err = s.regions(op, nil)
		default:
			err = s.regions(op, home)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// gather replaces a constant by an equal one in home, or else moves it to the start of home unless it is among the
// constants there. A constant that has moved or stands for several comes from no one place, so it loses its location.
func (s *sweeper) gather(op *ir.Operation, home *ir.Block) error {
	key := constantKey{home, op.Name(), op.Result(0).Constant(), op.Result(0).Type()}
	unknown := op.Context().UnknownLoc()
	if equal := s.constants[key]; equal != nil {
		s.changed = true
		return cmp.Or(s.rewriter.Replace(op, equal.Result(0)), equal.SetLocation(unknown))
	}
	if key.value != nil {
		s.constants[key] = op
	}
	if op.Block() == home && (op.Prev() == nil || isConstant(op.Prev())) {
		return nil
	}
	s.changed = true
	return cmp.Or(home.Insert(op, home.First()), op.SetLocation(unknown))
}

package ir

// An EffectKind is something that an operation does to memory.
type EffectKind uint8

// The kinds of effect.
const (
	Read EffectKind = iota
	Write
	Allocate
	Free
)

// String returns the kind's name, in lower case.
func (k EffectKind) String() string { return nameOf(k, "read", "write", "allocate", "free") }

// An Effect is what an operation does to the memory of a value. A nil value stands for any memory.
type Effect struct {
	Kind  EffectKind
	Value *Value
}

// OwnEffects returns what the operation does to memory, apart from what the operations in it do. If known is false,
// it may do anything: it has no Effects hook, and is neither [Pure] nor has [NestedEffects].
func (op *Operation) OwnEffects() (effects []Effect, known bool) {
	if hook := op.name.info().Effects; hook != nil {
		return hook(op), true
	}
	return nil, op.name.HasTrait(Pure) || op.name.HasTrait(NestedEffects)
}

// Effects returns the operation's own effects. If it has the trait [NestedEffects], the Effects of each operation in
// it follow, in order. If known is false, one of them may do anything.
func (op *Operation) Effects() (effects []Effect, known bool) {
	var open []cursor // in the operations around op whose nested effects count, the innermost last
	for op != nil {
		own, known := op.OwnEffects()
		if !known {
			return nil, false
		}
		effects = append(effects, own...)
		if op.name.HasTrait(NestedEffects) {
			open = append(open, cursor{regions: op.regions})
		}
		op = nil
		for op == nil && len(open) > 0 {
			op = open[len(open)-1].next()
			if op == nil {
				open = open[:len(open)-1]
			}
		}
	}
	return effects, true
}

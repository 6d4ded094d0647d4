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

// An Effect is what an operation does to the memory of a value. A nil value stands for any memory.
type Effect struct {
	Kind  EffectKind
	Value *Value
}

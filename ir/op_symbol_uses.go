package ir

import (
	"errors"
	"fmt"
)

// Errors of [Symbols.Uses] and [Symbols.Rename] that a caller may want to tell apart, with [errors.Is].
var (
	// ErrSymbolClash is about a new name that is taken, or that would change what a reference means. Another may do.
	ErrSymbolClash = errors.New("the name clashes with another")
	// ErrUnreachableUse is about a place that may name a symbol and cannot be rewritten, such as an opaque body.
	ErrUnreachableUse = errors.New("a use of the symbol is out of reach")
)

// The causes that follow a place in a message. The verb %.0w wraps an error and prints nothing.
var (
	errCaptures      = fmt.Errorf("the new name would capture a reference that does not mean the symbol%.0w", ErrSymbolClash)
	errCaptured      = fmt.Errorf("a nearer symbol with the new name would capture the reference%.0w", ErrSymbolClash)
	errInOpaqueBody  = fmt.Errorf("an opaque body may name the symbol%.0w", ErrUnreachableUse)
	errInMutablePart = fmt.Errorf("a value with a mutable part names the symbol, and cannot be rebuilt%.0w", ErrUnreachableUse)
	errSplitDistinct = fmt.Errorf("the distinct attribute names the symbol differently where else it is used%.0w", ErrUnreachableUse)
	errSplitType     = fmt.Errorf("the type names the symbol differently where the value is defined%.0w", ErrUnreachableUse)
)

// A SymbolUse is a part of an operation that refers to a symbol, once or more.
type SymbolUse struct {
	Operation *Operation
	// Holder is the operation's properties, its dictionary of attributes, its location, the type of an operand or a
	// result, or the type or the location of an argument of one of its blocks.
	Holder Interned
	// Ref is one of the references to the symbol in Holder: a *[SymbolRefAttr] or a *[FuncRefAttr].
	Ref Attribute
}

// Uses returns the uses of a symbol in the whole program around it, in the order of [Operation.Walk]. A reference is a
// use if [Symbols.Lookup], from its operation, finds the symbol for it or for a start of it: @a::@b uses both @a and @b.
//
// If the text of an opaque body may hold a use, Uses returns all the others and an [ErrUnreachableUse] about the first
// such body.
func (s *Symbols) Uses(symbol *Operation) ([]SymbolUse, error) {
	if err := checkSymbol(symbol); err != nil {
		return nil, err
	}
	var uses []SymbolUse
	search := s.newSearch(symbol, nil)
	search.run(func(at slot, _ *symbolScope, use *Storage) bool {
		if use != nil {
			uses = append(uses, SymbolUse{at.op, at.value().handle(), use.handle().(Attribute)})
		}
		return true
	})
	return uses, search.fault
}

// checkSymbol is checkOperation for one that must have a symbol name.
func checkSymbol(op *Operation) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if op.symbol() == nil {
		return op.Errorf("is no symbol: it has no string as its sym_name")
	}
	return nil
}

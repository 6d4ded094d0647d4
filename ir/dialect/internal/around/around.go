// Package around has the checks of an operation's surroundings that several core dialects share.
//
// An operation that is not registered may have any trait, so a check that would have to look past one passes.
package around

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// A question is about the nearest operation with a trait, from one operation outward.
type question struct {
	from  *ir.Operation
	trait ir.Trait
}

type answers map[question]*ir.Operation

// Nearest returns the innermost operation around op that has a trait or is not registered, or else the outermost.
// It returns nil if op has no parent.
func Nearest(run *ir.Verification, op *ir.Operation, trait ir.Trait) *ir.Operation {
	const near = 8 // levels, which are quicker to climb than to remember
	known := ir.Memo[answers](run)
	var passed []*ir.Operation
	found := op.Parent()
	for level := 0; found != nil && found.Parent() != nil && !mayHave(found, trait); level++ {
		if level >= near {
			if answer := (*known)[question{found, trait}]; answer != nil {
				found = answer
				break
			}
			passed = append(passed, found)
		}
		found = found.Parent()
	}
	if len(passed) > 0 && *known == nil {
		*known = answers{}
	}
	for _, from := range passed {
		(*known)[question{from, trait}] = found
	}
	return found
}

func mayHave(op *ir.Operation, trait ir.Trait) bool {
	return !op.Name().IsRegistered() || op.Name().HasTrait(trait)
}

// VerifyReference checks that an attribute of v refers to an operation of some name, and then calls check with that.
func VerifyReference(v dialect.View, run *ir.Verification, attribute, name string, check func(symbol *ir.Operation) error) error {
	table := Nearest(run, v.Operation, ir.SymbolTable)
	if table == nil || !table.Name().HasTrait(ir.SymbolTable) {
		return nil
	}
	ref := v.Attr(attribute).(*ir.SymbolRefAttr)
	symbol := ir.Memo[ir.Symbols](run).LookupIn(table, ref)
	if symbol == nil || symbol.Name().String() != name {
		return fmt.Errorf("refers to %.200s, which is no %s of the nearest symbol table", ref, name)
	}
	return check(symbol)
}

// TypeIn returns the type that an attribute of an operation holds, or nil. The operation need not be valid.
func TypeIn(op *ir.Operation, attribute string) ir.Type {
	if holder, ok := op.Attr(attribute).(*ir.TypeAttr); ok {
		return holder.Value()
	}
	return nil
}

// Visibilities are those that a symbol may have.
var Visibilities = []string{"public", "private", "nested"}

// The parts that make an operation a symbol.
var (
	SymbolName = dialect.Attribute("sym_name", dialect.SymbolNameAttr).As("Symbol")
	Visibility = dialect.Attribute("sym_visibility", dialect.StringAttr.Where("public, private or nested", func(s string) bool {
		return slices.Contains(Visibilities, s)
	})).Optional().As("Visibility")
)

// VerifySymbolPlace checks that a symbol is directly in a symbol table.
func VerifySymbolPlace(v dialect.View, _ *ir.Verification) error {
	if v.Parent() != nil && !mayHave(v.Parent(), ir.SymbolTable) {
		return errors.New("is a symbol, so it must be directly in a symbol table")
	}
	return nil
}

// VerifyOperandTypes checks that a range of operands has some types. what ends the words "the types of".
func VerifyOperandTypes(operands ir.OperandRange, want []ir.Type, what string) error {
	if operands.Len() != len(want) {
		return fmt.Errorf("has %d operands for %s, of which there are %d", operands.Len(), what, len(want))
	}
	for i, t := range want {
		if got := operands.At(i).Type(); got != t {
			return fmt.Errorf("has an operand of type %.200s for number %d of %s, which is %.200s", got, i, what, t)
		}
	}
	return nil
}

// TypesOf returns the types of some values.
func TypesOf(values []*ir.Value) []ir.Type {
	types := make([]ir.Type, len(values))
	for i, v := range values {
		types[i] = v.Type()
	}
	return types
}

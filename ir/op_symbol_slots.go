package ir

import (
	"fmt"
	"iter"
)

// A slot is a field in which an operation, or a value that it uses or defines, keeps a type, an attribute or a
// location. The symbol references in it are looked up from that operation.
type slot struct {
	op    *Operation
	kind  slotKind
	index int // of the operand, the result or the argument
	field **Storage
}

type slotKind uint8

const (
	propertiesSlot slotKind = iota
	attributesSlot
	locationSlot
	operandTypeSlot // shares its field with the slot of the result or the argument
	resultTypeSlot
	argumentTypeSlot
	argumentLocationSlot
)

// slots yields the slots of op and of its blocks' arguments. That of the properties may hold nil.
func (op *Operation) slots() iter.Seq[slot] {
	return func(yield func(slot) bool) {
		more := true
		offer := func(kind slotKind, index int, field **Storage) {
			more = more && yield(slot{op, kind, index, field})
		}
		offer(propertiesSlot, 0, &op.properties)
		offer(attributesSlot, 0, &op.attributes)
		if !op.keepsPlace() {
			offer(locationSlot, 0, &op.loc)
		}
		for i := range op.operands {
			offer(operandTypeSlot, i, &op.Operand(i).typ)
		}
		for i := range op.results {
			offer(resultTypeSlot, i, &op.results[i].typ)
		}
		for _, r := range op.regions {
			for b := range r.Blocks() {
				for i, arg := range b.arguments {
					offer(argumentTypeSlot, i, &arg.typ)
					offer(argumentLocationSlot, i, &arg.arg.loc)
				}
			}
		}
	}
}

func (s slot) value() *Storage { return *s.field }

// set changes the slot's value, and keeps the index of the table around the operation up to date.
func (s slot) set(value *Storage) {
	if s.kind == propertiesSlot || s.kind == attributesSlot {
		s.op.store(s.field, value)
	} else {
		*s.field = value
	}
}

// errorAbout returns the error `"my.op" has <culprit> in <this slot>: <cause>`.
func (s slot) errorAbout(culprit *Storage, cause error) error {
	return s.op.Errorf("has %s in %s: %w", brief(culprit.handle()), s.describe(culprit), cause)
}

// describe names the slot for a message. For a dictionary, it names the entry that holds a culprit.
func (s slot) describe(culprit *Storage) string {
	switch s.kind {
	case propertiesSlot:
		return describeEntry(s.value(), culprit, "its property", "its properties")
	case attributesSlot:
		return describeEntry(s.value(), culprit, "its attribute", "its attributes")
	case locationSlot:
		return "its location"
	case operandTypeSlot:
		return fmt.Sprintf("the type of operand %d", s.index)
	case resultTypeSlot:
		return fmt.Sprintf("the type of result %d", s.index)
	case argumentTypeSlot:
		return fmt.Sprintf("the type of a block's argument %d", s.index)
	}
	return fmt.Sprintf("the location of a block's argument %d", s.index)
}

func describeEntry(holder, culprit *Storage, entry, whole string) string {
	if dictionary, ok := holder.handle().(*DictionaryAttr); ok {
		finder := valueFinder{passes: func(s *Storage) bool { return s == culprit }}
		for name, value := range dictionary.All() {
			if finder.find(value.storage()) != nil {
				return fmt.Sprintf("%s %.80q", entry, name)
			}
		}
	}
	return whole
}

package ir

import (
	"errors"
	"fmt"
)

// Rename gives a symbol another name, and rewrites each reference that [Symbols.Uses] counts. Every reference in the
// program then means the operation that it meant before. It reads the whole program around the symbol.
//
// After an error nothing has changed. The error names the operation and the part of it that are in the way. It is an
// [ErrSymbolClash] if the name is taken, or would capture a reference or be captured by another symbol. It is an
// [ErrUnreachableUse] if an opaque body may name the symbol, or another use cannot be rewritten. A hook of a kind or an
// operation may also refuse the new value.
func (s *Symbols) Rename(symbol *Operation, name string) error {
	if err := checkSymbol(symbol); err != nil {
		return err
	}
	if symbol.symbol().data() == name {
		return nil
	}
	newName := symbol.Context().StringAttr(name).storage()
	if table := symbol.Parent(); table != nil {
		if other := s.find(table, newName); other != nil {
			return symbol.Errorf("cannot be renamed: the name %.80q is taken%.0w", name, ErrSymbolClash).AddNote(other.Location(), "it is defined here")
		}
	}
	r := renamer{symbolSearch: s.newSearch(symbol, newName), name: newName}
	if err := r.plan(); err != nil {
		return err
	}
	for _, at := range r.edited {
		at.set(r.planned[at.field])
	}
	return nil
}

// A renamer works out all the edits of a rename, and makes none.
type renamer struct {
	*symbolSearch
	name *Storage // the new one, as a string without a type

	edited          []slot
	planned         map[**Storage]*Storage // the new value of each edited slot, by its field
	operands        []renamedOperand
	renamedDistinct map[*Storage]*Storage // what each distinct attribute becomes, which must be one for all scopes
}

// A renamedOperand is the type that an operand must get, for its references to keep their meaning at the user.
type renamedOperand struct {
	at  slot
	typ *Storage
}

func (r *renamer) plan() error {
	r.run(r.planSlot)
	if r.fault != nil {
		return r.fault
	}
	for _, operand := range r.operands {
		if r.valueAfter(operand.at) != operand.typ {
			return operand.at.errorAbout(operand.at.value(), errSplitType)
		}
	}
	if err := r.planName(); err != nil {
		return err
	}
	if err := r.checkProperties(); err != nil {
		return err
	}
	if name := r.nameAfter(); name == nil || name.data() != r.name.data() {
		return r.symbol.Errorf("cannot be renamed: its CheckProperties hook does not keep the name %.80q", r.name.data())
	}
	return nil
}

// planSlot reports whether the rename can go on.
func (r *renamer) planSlot(at slot, scope *symbolScope, _ *Storage) bool {
	value := r.renamed(at.value(), scope)
	for _, distinct := range r.distinct {
		result := r.renamed(distinct, scope)
		if earlier, known := r.renamedDistinct[distinct]; known && earlier != result {
			r.fail(distinct, errSplitDistinct)
		}
		remember(&r.renamedDistinct, distinct, result)
	}
	if at.kind == operandTypeSlot {
		r.operands = append(r.operands, renamedOperand{at, value})
	} else if value != at.value() {
		r.edit(at, value)
	}
	return r.fault == nil
}

func (r *renamer) edit(at slot, value *Storage) {
	if _, known := r.planned[at.field]; !known {
		r.edited = append(r.edited, at)
	}
	remember(&r.planned, at.field, value)
}

// valueAfter returns what a slot holds after the edits so far.
func (r *renamer) valueAfter(at slot) *Storage {
	if value, known := r.planned[at.field]; known {
		return value
	}
	return at.value()
}

// renamed returns what s becomes in a scope that has been searched for it. After a fault the result is not to be used.
func (r *renamer) renamed(s *Storage, scope *symbolScope) *Storage {
	if scope.uses.found[s] == nil || r.fault != nil {
		return s
	}
	if scope.renamed[s] == nil {
		result, err := r.rebuilt(s, scope)
		if err != nil {
			r.fail(s, err)
			return s
		}
		remember(&scope.renamed, s, result)
	}
	return scope.renamed[s]
}

// rebuilt is renamed for a value that holds a use, and is new to the scope.
func (r *renamer) rebuilt(s *Storage, scope *symbolScope) (*Storage, error) {
	if s.part() != nil {
		return nil, errInMutablePart
	}
	children := make([]Interned, s.len())
	for i := range children {
		children[i] = r.renamed(s.child(i), scope).handle()
	}
	k := s.class().kind
	if k == symbolRefKind {
		level := scope.level(r.names.of(s.child(0)))
		children[level] = r.name.handle()
	}
	value, err := k.rebuild(s, children)
	if err != nil {
		return nil, fmt.Errorf("it cannot be rebuilt with the new name: %w", err)
	}
	result := storageOf(value)
	if s.Context().own(result) != nil || result.class().kind.role != k.role {
		return nil, errors.New("its Rebuild hook returns a value that cannot take its place")
	}
	return result, nil
}

// nameSlots returns the two slots in which the symbol may have its name.
func (r *renamer) nameSlots() (properties, attributes slot) {
	properties = slot{op: r.symbol, kind: propertiesSlot, field: &r.symbol.properties}
	attributes = slot{op: r.symbol, kind: attributesSlot, field: &r.symbol.attributes}
	return properties, attributes
}

// planName changes the symbol's sym_name where it is, and keeps the type of that string.
func (r *renamer) planName() error {
	properties, at := r.nameSlots()
	if r.symbol.property("sym_name") != nil {
		at = properties
	}
	c := r.symbol.Context()
	oldName := r.valueAfter(at).handle().(*DictionaryAttr).Get("sym_name")
	name, err := c.TryTypedStringAttr(oldName.Type(), r.name.data())
	if err != nil {
		return err
	}
	dictionary, err := c.withEntry(r.valueAfter(at), "sym_name", name)
	if err != nil {
		return err
	}
	r.edit(at, dictionary)
	return nil
}

// nameAfter returns the name that the symbol has after the edits, or nil.
func (r *renamer) nameAfter() *Storage {
	properties, attributes := r.nameSlots()
	after := Operation{properties: r.valueAfter(properties), attributes: r.valueAfter(attributes)}
	return after.symbol()
}

// checkProperties lets the CheckProperties hooks refuse or convert the new properties. Each is asked once about a value.
func (r *renamer) checkProperties() error {
	type question struct {
		name       *OperationName
		properties *Storage
	}
	answers := map[question]*Storage{}
	for _, at := range r.edited {
		if at.kind != propertiesSlot {
			continue
		}
		q := question{at.op.name, r.planned[at.field]}
		if _, known := answers[q]; !known {
			answer, err := q.name.checkProperties(q.properties)
			if err != nil {
				return at.op.Errorf("refuses the new name: %w", err)
			}
			answers[q] = answer
		}
		r.planned[at.field] = answers[q]
	}
	return nil
}

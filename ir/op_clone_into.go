package ir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/sdbm"
)

// CloneInto returns a deep copy of the operation in another context, in no block. Its types, attributes and
// locations are made anew there, and so are its resources and distinct attributes. It only reads op.
//
// It is an error if op uses a value, a block or a function reference's target that is outside it, or if the other
// context does not accept a part: it must have the same kinds registered, or allow the same unknown dialects.
//
// An operation whose name only the other context has registered gets its properties and defaults as a new one does.
// The parameter of a user's kind is shared with the original, unless it is a *[Resource] or an affine or SDBM value.
func (op *Operation) CloneInto(c *Context) (*Operation, error) {
	if c == nil {
		return nil, errNilContext
	}
	if err := op.checkClosed(); err != nil {
		return nil, err
	}
	twin := op.Clone(nil)
	t := translator{to: c, twins: map[*Operation]*Operation{}}
	originals, twins := slices.Collect(op.Walk()), slices.Collect(twin.Walk())
	for i, original := range originals { // a function reference needs its target to be in c
		t.twins[original] = twins[i]
		twins[i].name = t.name(original.name)
	}
	for i := 0; i < len(twins) && t.err == nil; i++ {
		t.operation(twins[i], originals[i].name.IsRegistered())
	}
	t.mutableParts()
	if t.err != nil {
		for _, abandoned := range twins {
			c.DropFuncRef(abandoned)
		}
		return nil, t.err
	}
	return twin, nil
}

// checkClosed returns an error if op uses anything outside it.
func (op *Operation) checkClosed() error {
	if err := checkOperation(op); err != nil {
		return err
	}
	inside := enclosure{root: op}
	for user := range op.Walk() {
		for i := range user.operands {
			if !inside.defines(user.Operand(i)) {
				return user.Errorf("has an operand, number %d, from outside what is being copied", i)
			}
		}
		for i := range user.successors {
			if !inside.contains(user.Successor(i).Parent()) {
				return user.Errorf("has a successor, number %d, outside what is being copied", i)
			}
		}
	}
	return nil
}

// A translator moves a clone to another context. After an error its results are not to be used.
type translator struct {
	to  *Context
	err error

	twins     map[*Operation]*Operation
	names     map[*OperationName]*OperationName
	values    map[*Storage]*Storage
	resources map[*Resource]*Resource
	affine    map[affine.Value]affine.Value
	withParts []*Storage // originals whose mutable parts are still to be copied
}

// check keeps the first error.
func (t *translator) check(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *translator) name(original *OperationName) *OperationName {
	if t.names[original] == nil {
		name, err := t.to.TryOperationName(original.String())
		t.check(err)
		t.check(name.admit())
		remember(&t.names, original, name)
	}
	return t.names[original]
}

// operation replaces all that a clone still shares with its original.
func (t *translator) operation(twin *Operation, wasRegistered bool) {
	twin.loc = t.value(twin.location())
	for i := range twin.results {
		twin.results[i].typ = t.value(twin.results[i].typ)
	}
	for _, r := range twin.regions {
		for b := range r.Blocks() {
			for _, arg := range b.arguments {
				arg.typ = t.value(arg.typ)
				arg.arg.loc = t.value(arg.arg.loc)
				arg.arg.ctx = t.to
			}
		}
	}
	if len(twin.resources) > 0 {
		twin.resources = slices.Clone(twin.resources)
		for i, r := range twin.resources {
			twin.resources[i] = t.resource(r)
		}
	}
	twin.attributes = t.value(twin.attributes)
	twin.properties = t.value(twin.properties)
	switch {
	case t.err != nil || !twin.name.IsRegistered():
	case wasRegistered: // a default that was removed from the original must not come back
		t.check(twin.SetProperties(twin.Properties()))
	default:
		t.check(twin.initAttributes(twin.Attributes().Entries(), twin.Properties()))
	}
}

// value returns the twin of s in the other context, or nil if s is nil.
func (t *translator) value(s *Storage) *Storage {
	if s == nil || t.err != nil {
		return nil
	}
	if t.values[s] == nil {
		twin, err := t.newValue(s)
		t.check(err)
		remember(&t.values, s, twin)
		if s.part() != nil {
			t.withParts = append(t.withParts, s)
		}
	}
	return t.values[s]
}

func (t *translator) newValue(s *Storage) (*Storage, error) {
	children := make([]*Storage, s.len())
	for i := range children {
		children[i] = t.value(s.child(i))
	}
	switch k := s.class().kind; {
	case t.err != nil:
		return nil, t.err
	case k == distinctKind:
		twin, err := t.to.TryNewDistinctAttr(children[0].handle().(Attribute))
		return twin.storage(), err
	case k == funcRefKind:
		return t.funcRef((*FuncRefAttr)(s).Target())
	case k == opaqueTypeKind || k == opaqueAttrKind: // the other context may have it from when it allowed more
		if err := t.to.admitOpaque(k.role, s.opaque().namespace, s.opaque().body); err != nil {
			return nil, err
		}
	}
	return s.class().kind.withData(t.to, s, t.param(s.Param()), children)
}

// funcRef returns the reference to the twin of a target.
func (t *translator) funcRef(target *Operation) (*Storage, error) {
	switch {
	case target == nil:
		return nil, fmt.Errorf("ir: a function reference or its target %w", ErrErased)
	case t.twins[target] == nil:
		return nil, errors.New("ir: the target of a function reference is outside what is being copied")
	}
	twin, err := t.to.TryFuncRefAttr(t.twins[target])
	return (*Storage)(twin), err
}

// param returns the twin of a parameter that belongs to a context or to a program, and any other as it is.
func (t *translator) param(param any) any {
	switch param := param.(type) {
	case *Resource:
		return t.resource(param)
	case affine.Value:
		return t.affineValue(param)
	case sdbm.Expr:
		if param.Context() != nil {
			return t.sdbmExpr(param)
		}
	}
	return param
}

func (t *translator) resource(r *Resource) *Resource {
	if r != nil && t.resources[r] == nil {
		remember(&t.resources, r, new(*r))
	}
	return t.resources[r]
}

// mutableParts copies the parts of the values so far, and of those that the parts lead to. It comes after the keys,
// since a part may lead back to its value.
func (t *translator) mutableParts() {
	for i := 0; i < len(t.withParts) && t.err == nil; i++ {
		original := t.withParts[i]
		part := &mutablePart{data: original.part().data}
		for _, child := range original.partChildren() {
			part.children = append(part.children, t.value(child))
		}
		if t.err == nil {
			t.check(t.values[original].setPart(part))
		}
	}
}

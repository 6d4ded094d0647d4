package ir_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"testing"

	"github.com/irintern/irintern/ir"
)

// soundArguments returns a value of each type that the methods of an operation and its parts take, in a new program.
func soundArguments() []reflect.Value {
	c := open()
	ops := operations(c, `"t.f"() ({
	^entry(%x: i1):
		%v = "t.a"(%x)[^next] {sizes = array<i32: 1>} : (i1) -> i1
	^next:
	}) : () -> ()`)
	op := ops[2]
	var values []reflect.Value
	for _, v := range []any{
		op, op.Block(), op.Block().Region(), op.Result(0), op.Results(), op.Operands(), must(op.MutableOperands().Split("sizes"))[0], new(ir.AttrList),
		c, c.IndexType(), c.UnknownLoc(), op.Attributes(), 0, byte(0), "sizes", func(ir.Use) bool { return true }, io.Discard, ir.PrintOptions{},
		ir.NewRewriter(c, nil),
	} {
		values = append(values, reflect.ValueOf(v))
	}
	return values
}

// argumentsFor returns sound arguments, with one element for a slice. It puts in the place of argument i what spoil
// makes of it.
func argumentsFor(method reflect.Type, i int, spoil func(reflect.Type) reflect.Value) (arguments []reflect.Value) {
	sound := soundArguments()
	for j := range method.NumIn() {
		t := method.In(j)
		if t.Kind() == reflect.Slice {
			t = t.Elem()
		}
		v := sound[slices.IndexFunc(sound, func(v reflect.Value) bool { return v.Type().AssignableTo(t) })]
		if j == i {
			v = spoil(v.Type())
		}
		if !v.IsValid() {
			return nil
		}
		if t != method.In(j) && !method.IsVariadic() {
			v = reflect.Append(reflect.Zero(method.In(j)), v)
		}
		arguments = append(arguments, v)
	}
	return arguments
}

func TestNilAndZeroArgumentsGiveErrors(t *testing.T) {
	ours := func(t reflect.Type) bool {
		return t.Kind() == reflect.Pointer && t.Elem().PkgPath() == reflect.TypeFor[ir.Block]().PkgPath()
	}
	spoilers := map[string]func(reflect.Type) reflect.Value{
		"nil": func(t reflect.Type) (v reflect.Value) {
			if ours(t) || t == reflect.TypeFor[ir.OperandRange]() {
				v = reflect.Zero(t)
			}
			return v
		},
		"zero": func(t reflect.Type) (v reflect.Value) {
			switch t {
			case reflect.TypeFor[*ir.Block](), reflect.TypeFor[*ir.Region](), reflect.TypeFor[*ir.AttrList](), reflect.TypeFor[*ir.Context]():
				return v // they are ready to use
			}
			if ours(t) {
				v = reflect.New(t.Elem())
			}
			return v
		},
	}
	meaningful := map[string]bool{
		"*ir.Block.TryAddArgument nil 2": true, "*ir.Block.InsertArgument nil 3": true, // the unknown location
		"*ir.Block.Insert nil 2": true, "*ir.Region.Insert nil 2": true, // at the end
		"*ir.Operation.Fold nil 1": true, "*ir.Operation.Fold zero 1": true, // constants are only for the hook
	}
	for _, receiver := range soundArguments()[:8] {
		for method := range receiver.Type().Methods() {
			last := method.Type.NumOut() - 1
			if last < 0 || method.Type.Out(last) != reflect.TypeFor[error]() || method.Name == "MarshalText" {
				continue
			}
			for i := range method.Type.NumIn() {
				for how, spoil := range spoilers {
					arguments := argumentsFor(method.Type, i, spoil)
					if arguments == nil {
						continue
					}
					name := fmt.Sprintf("%v.%s %s %d", receiver.Type(), method.Name, how, i)
					func() {
						defer func() {
							if r := recover(); r != nil {
								t.Errorf("%s panics: %v", name, r)
							}
						}()
						if err := method.Func.Call(arguments)[last]; err.IsNil() != meaningful[name] {
							t.Errorf("%s gives %v", name, err)
						}
					}()
				}
			}
		}
	}
}

func TestNilAndZeroPartsOfANewOperationGiveErrors(t *testing.T) {
	c := open()
	for i, state := range []ir.OperationState{
		{Location: new(ir.FileLoc)}, {Operands: []*ir.Value{nil}}, {Operands: []*ir.Value{{}}}, {Regions: []*ir.Region{nil}},
		{Results: []ir.Type{(*ir.IndexType)(nil)}}, {Results: []ir.Type{new(ir.IndexType)}}, {Results: []ir.Type{(*digNodeType)(nil)}},
		{Properties: (*ir.UnitAttr)(nil)}, {Properties: new(ir.UnitAttr)}, {Attributes: []ir.NamedAttribute{{}}},
		{Attributes: []ir.NamedAttribute{{Name: new(ir.StringAttr), Value: c.UnitAttr()}}},
		{Attributes: []ir.NamedAttribute{c.Named("a", (*digParamAttr)(nil))}}, {Attributes: []ir.NamedAttribute{c.Named("a", new(ir.UnitAttr))}},
	} {
		state.Name = "t.op"
		if _, err := c.TryNewOperation(state); err == nil {
			t.Errorf("state %d is accepted", i)
		}
	}
	fails(t, "nil", failure(c.TryFuncRefAttr(nil)))
	fails(t, "no context made it", failure(c.TryFuncRefAttr(new(ir.Operation))))
	fails(t, "context is nil", failure((*ir.Context)(nil).TryNewOperation(ir.OperationState{Name: "t.op"})))
	prints(t, "loc(unknown)", c.NewOperation(ir.OperationState{Name: "t.op", Location: (*ir.FileLoc)(nil)}).Location())
}

func TestErrorsAboutOperationsMatchTheirSentinels(t *testing.T) {
	c, other := open(), open()
	ops, foreign, gone := operations(c, nest), operations(other, nest), operations(c, nest)
	goneBlock, goneRegion := gone[3].Block(), gone[2].Region(0)
	prints(t, "<nil>", gone[0].Erase())
	holder := holderOf(c, c.StringAttr("soon erased"))
	c.Erase(c.StringAttr("soon erased"))
	block, value, branch := ops[3].Block(), ops[3].Result(0), ops[4]
	create := func(state ir.OperationState) error {
		state.Name = "t.op"
		return failure(c.TryNewOperation(state))
	}
	for sentinel, all := range map[error][]error{
		ir.ErrErased: {
			gone[1].Erase(), gone[1].Verify(), holder.Verify(), failure(gone[1].CloneInto(other)), failure(c.TryFuncRefAttr(gone[1])),
			block.Append(gone[1]), goneBlock.Append(ops[1]), goneBlock.Erase(), goneBlock.EraseArgument(0),
			failure(goneBlock.TryAddArgument(c.IndexType(), nil)), goneRegion.Insert(new(ir.Block), nil), block.Region().Insert(goneBlock, nil),
			branch.SetSuccessor(0, goneBlock), gone[4].SetSuccessor(0, block), branch.SetOperand(0, gone[1].Result(0)),
			gone[4].SetOperand(0, value), gone[4].MutableOperands().EraseIndices(0), value.ReplaceAllUses(goneBlock.Argument(0)),
			create(ir.OperationState{Successors: []*ir.Block{goneBlock}}),
		},
		ir.ErrOtherContext: {
			block.Append(foreign[1]), block.Region().Insert(foreign[3].Block(), nil), failure(block.TryAddArgument(other.IndexType(), nil)),
			failure(block.TryAddArgument(c.IndexType(), other.UnknownLoc())), branch.SetOperand(0, foreign[1].Result(0)),
			branch.SetSuccessor(0, foreign[5].Block()), branch.SetLocation(other.UnknownLoc()), branch.SetAttr("a", other.UnitAttr()),
			branch.SetProperties(other.UnitAttr()), branch.SetAttributes(other.DictionaryAttr()), value.SetType(other.IndexType()),
			value.ReplaceAllUses(foreign[1].Result(0)), failure(c.TryFuncRefAttr(foreign[1])),
			create(ir.OperationState{Successors: []*ir.Block{foreign[5].Block()}}), create(ir.OperationState{Location: other.UnknownLoc()}),
		},
	} {
		for i, err := range all {
			if !errors.Is(err, sentinel) {
				t.Errorf("case %d of %q gives %v", i, sentinel, err)
			}
		}
	}
	prints(t, "true", ir.Equivalence{}.Operations(ops[0], operations(c, nest)[0]))
}

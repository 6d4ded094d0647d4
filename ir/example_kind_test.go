package ir_test

import (
	"errors"
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A PointerType is written !toy.ptr<i32>.
type PointerType ir.Storage

func (*PointerType) IsType() {}

func (t *PointerType) Target() ir.Type { return (*ir.Storage)(t).Child(0).(ir.Type) }

var pointerKind = ir.NewKind(ir.KindDef[*PointerType]{
	Name: "toy.ptr",
	Cast: func(s *ir.Storage) *PointerType { return (*PointerType)(s) },
	Verify: func(t *PointerType) error {
		if t.Target() == t.Context().NoneType() {
			return errors.New("a pointer needs a target")
		}
		return nil
	},
	Print: func(t *PointerType, p *ir.Printer) {
		p.Text("<")
		p.Value(t.Target())
		p.Text(">")
	},
	Parse: func(kind *ir.Kind[*PointerType], p ir.Parser) (*PointerType, error) {
		p.Expect("<")
		target := p.Type()
		p.Expect(">")
		return kind.TryGet(p.Context(), nil, target)
	},
})

func ExampleNewKind() {
	ctx := ir.NewContext()
	ctx.Register(ir.Registry{Dialects: []*ir.DialectDef{{Name: "toy", Kinds: []ir.AnyKind{pointerKind}}}})

	pointer := pointerKind.Get(ctx, nil, ctx.IntegerType(32))
	read, _ := parse.Type(ctx, "!toy.ptr<i32>")
	fmt.Println(pointer, read == pointer, pointer.Dialect().Name())

	_, err := parse.Type(ctx, "tuple<!toy.ptr<none>>")
	fmt.Println(err)
	// Output:
	// !toy.ptr<i32> true toy
	// 1:7: a pointer needs a target
}

package ir_test

import (
	"fmt"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// A StructType has its name as its key, and its fields as its mutable part.
type StructType ir.Storage

func (*StructType) IsType() {}

func (t *StructType) SetFields(fields ...ir.Interned) error {
	return (*ir.Storage)(t).SetMutablePart(nil, fields...)
}

var structKind = ir.NewKind(ir.KindDef[*StructType]{
	Name:    "toy.struct",
	Cast:    func(s *ir.Storage) *StructType { return (*StructType)(s) },
	Mutable: true,
	Print:   printStruct,
	Parse:   parseStruct,
})

// printStruct writes <name, (fields)>, or only <name> where the fields would repeat.
func printStruct(t *StructType, p *ir.Printer) {
	p.Text("<")
	p.Name((*ir.Storage)(t).Data())
	if p.Expands(t) {
		_, fields, _ := (*ir.Storage)(t).MutablePart()
		p.Text(", (")
		for i, field := range fields {
			if i > 0 {
				p.Text(", ")
			}
			p.Value(field)
		}
		p.Text(")")
	}
	p.Text(">")
}

func parseStruct(kind *ir.Kind[*StructType], p ir.Parser) (*StructType, error) {
	p.Expect("<")
	t, err := kind.TryGet(p.Context(), []byte(p.Name()))
	if err != nil || p.Accept(">") {
		return t, err
	}
	p.Expect(",")
	p.Expect("(")
	var fields []ir.Interned
	for !p.Accept(")") {
		if len(fields) > 0 {
			p.Expect(",")
		}
		fields = append(fields, p.Type())
	}
	p.Expect(">")
	return t, t.SetFields(fields...)
}

var structDialect = &ir.DialectDef{Name: "toy", Kinds: []ir.AnyKind{structKind, pointerKind}}

// A linked list: a struct with a pointer to itself.
func ExampleStorage_SetMutablePart() {
	ctx := ir.NewContext()
	ctx.Register(ir.Registry{Dialects: []*ir.DialectDef{structDialect}})

	node := structKind.Get(ctx, []byte("node"))
	node.SetFields(ctx.IntegerType(32), pointerKind.Get(ctx, nil, node))
	fmt.Println(node) // !toy.struct<node, (i32, !toy.ptr<!toy.struct<node>>)>

	read, _ := parse.Type(ctx, node.String())
	fmt.Println(read == node)
	fmt.Println(node.SetFields(ctx.IndexType()) != nil)
	// Output:
	// !toy.struct<node, (i32, !toy.ptr<!toy.struct<node>>)>
	// true
	// true
}

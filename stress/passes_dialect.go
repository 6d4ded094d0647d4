package stress

import "github.com/irintern/irintern/ir"

// calc is the dialect that the passes are stressed with. Its functions compute one 32-bit integer from another.
var calc = &ir.DialectDef{Name: "calc", Constant: calcConstant, Operations: []*ir.OperationDef{
	{Name: "calc.func", Traits: []ir.Trait{ir.IsolatedFromAbove}},
	{Name: "calc.yield", Traits: []ir.Trait{ir.Terminator, ir.Pure}},
	{Name: "calc.const", Traits: []ir.Trait{ir.Pure, ir.Constant}, Fold: foldConst},
	{Name: "calc.add", Traits: []ir.Trait{ir.Pure, ir.Commutative}, Fold: foldAdd},
	// A function has one cell of memory, which starts as zero.
	{Name: "calc.load", Effects: effectOnCell(ir.Read)},
	{Name: "calc.store", Effects: effectOnCell(ir.Write)},
	// This runs its first region if its operand is even, and otherwise its second.
	{Name: "calc.branch", Traits: []ir.Trait{ir.NestedEffects}, Rewrite: inlineBranch},
	// This gives the attribute "number" of a function, and so has the goroutines share a symbol table.
	{Name: "calc.number", Traits: []ir.Trait{ir.Pure}, Fold: foldNumber},
}}

func calcConstant(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Operation {
	attributes := []ir.NamedAttribute{b.Context().Named("value", value)}
	return b.Create(ir.OperationState{Name: "calc.const", Results: []ir.Type{t}, Attributes: attributes})
}

func int32Attr(c *ir.Context, n int32) ir.Attribute {
	return c.IntegerAttr(c.IntegerType(32), int64(n))
}

// int32Of returns the value of an integer attribute.
func int32Of(a ir.Attribute) int32 {
	n, _ := a.(*ir.IntegerAttr).Int64()
	return int32(n)
}

func effectOnCell(kind ir.EffectKind) func(*ir.Operation) []ir.Effect {
	return func(*ir.Operation) []ir.Effect { return []ir.Effect{{Kind: kind}} }
}

func foldConst(op *ir.Operation, _ []ir.Attribute) []ir.Folded {
	return []ir.Folded{{Constant: op.Attr("value")}}
}

func foldAdd(op *ir.Operation, operands []ir.Attribute) []ir.Folded {
	if operands[0] == nil || operands[1] == nil {
		return nil
	}
	return []ir.Folded{{Constant: int32Attr(op.Context(), int32Of(operands[0])+int32Of(operands[1]))}}
}

func foldNumber(op *ir.Operation, _ []ir.Attribute) []ir.Folded {
	return []ir.Folded{{Constant: numberOf(op)}}
}

// numberOf returns the value of a calc.number.
func numberOf(op *ir.Operation) ir.Attribute {
	var symbols ir.Symbols
	return symbols.Lookup(op, op.Attr("of").(*ir.SymbolRefAttr)).Attr("number")
}

func inlineBranch(op *ir.Operation, r *ir.Rewriter) (bool, error) {
	condition := op.Operand(0).Constant()
	if condition == nil {
		return false, nil
	}
	return true, r.Inline(op.Region(int(int32Of(condition) & 1)))
}

// A calculator runs a function of the dialect calc.
type calculator struct {
	values map[*ir.Value]int32
	cell   int32
}

// calculate returns a function's result for an argument, and what it leaves in its cell.
func calculate(function *ir.Operation, argument int32) [2]int32 {
	body := function.Region(0).First()
	c := calculator{values: map[*ir.Value]int32{body.Argument(0): argument}}
	result := c.run(body)
	return [2]int32{result, c.cell}
}

// run returns what a block yields.
func (c *calculator) run(b *ir.Block) int32 {
	for op := range b.Operations() {
		operand := func(i int) int32 { return c.values[op.Operand(i)] }
		switch op.Name().String() {
		case "calc.const":
			c.values[op.Result(0)] = int32Of(op.Attr("value"))
		case "calc.add":
			c.values[op.Result(0)] = operand(0) + operand(1)
		case "calc.load":
			c.values[op.Result(0)] = c.cell
		case "calc.store":
			c.cell = operand(0)
		case "calc.branch":
			c.values[op.Result(0)] = c.run(op.Region(int(operand(0) & 1)).First())
		case "calc.number":
			c.values[op.Result(0)] = int32Of(numberOf(op))
		}
	}
	return c.values[b.Last().Operand(0)]
}

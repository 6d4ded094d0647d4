package cf

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// A Case of a [Switch] goes to a block if the flag has some value.
type Case struct {
	Value    int64
	Target   *ir.Block
	Operands []*ir.Value
}

// Switch makes cf.switch, which goes to the target of the case that equals an integer, or else to another block.
func Switch(b *ir.Builder, flag *ir.Value, otherwise *ir.Block, otherwiseOperands []*ir.Value, cases ...Case) SwitchOp {
	d := switchDeclaration.Draft(b)
	d.AddValues("flag", flag)
	d.AddSuccessors("otherwise", otherwise)
	d.AddValues("otherwiseOperands", otherwiseOperands...)
	var values, lengths []int64
	for _, c := range cases {
		d.AddSuccessors("caseTargets", c.Target)
		d.AddValues("caseOperands", c.Operands...)
		values = append(values, c.Value)
		lengths = append(lengths, int64(len(c.Operands)))
	}
	dialect.Put(d, "case_operand_segments", lengths)
	if len(cases) > 0 && flag != nil {
		c := b.Context()
		dialect.Put(d, "case_values", ir.Dense(c, c.VectorType([]int64{int64(len(values))}, flag.Type()), values))
	}
	return SwitchOp{d.Build(b)}
}

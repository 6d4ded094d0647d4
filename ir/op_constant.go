package ir

// Constant returns v's value if it is the result of a [Constant] operation, and otherwise nil.
func (v *Value) Constant() Attribute {
	if v.op == nil || len(v.op.operands) > 0 || !v.op.name.HasTrait(Constant) {
		return nil
	}
	folded, _ := v.op.Fold(nil)
	if len(folded) != 1 {
		return nil
	}
	return folded[0].Constant
}

// Constant has a dialect make a [Constant] operation at b's place, and returns its result, which has the type t.
// It returns nil if the dialect is nil or has no such operation for the value.
func (b *Builder) Constant(d *Dialect, value Attribute, t Type) *Value {
	return must(b.TryConstant(d, value, t))
}

// TryConstant is Constant with an error.
func (b *Builder) TryConstant(d *Dialect, value Attribute, t Type) (*Value, error) {
	if err := b.ctx.own(storageOf(value)); err != nil {
		return nil, err
	}
	if err := b.ctx.own(storageOf(t)); err != nil {
		return nil, err
	}
	if d == nil || d.def.Constant == nil {
		return nil, nil
	}
	if d.ctx != b.ctx {
		return nil, errForeign
	}
	var op *Operation
	if err := b.Try(func() { op = d.def.Constant(b, value, t) }); err != nil || op == nil {
		return nil, err
	}
	if !op.name.HasTrait(Constant) || len(op.results) != 1 || op.results[0].typ != t.storage() {
		return nil, op.Errorf("was made by the Constant hook of %s, but is no constant of type %s", d, brief(t))
	}
	return op.Result(0), nil
}

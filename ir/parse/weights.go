package parse

// A dialect's hooks go through the dimensions, lists and maps of each operation. A short alias can stand for a large
// one of those, so its size counts as copied whenever a dialect's operation uses the alias.

import "github.com/irintern/irintern/ir"

// weigh records the weight of the value of an alias, unless that is small.
func (p *parser) weigh(v ir.Interned) {
	const light = 64
	if _, known := p.weights[v]; known {
		return
	}
	if w := p.weight(v, 2); w > light {
		if p.weights == nil {
			p.weights = map[ir.Interned]int{}
		}
		p.weights[v] = w
	}
}

// weight returns the number of items in v, and in its parts down to some levels.
func (p *parser) weight(v ir.Interned, levels int) (items int) {
	const most = 1 << 24
	if w, known := p.weights[v]; known || levels < 0 {
		return w
	}
	var parts []ir.Interned
	switch v := v.(type) {
	case *ir.MemRefType:
		items = v.Shape().Rank()
		parts = append(parts, v.Layout())
	case ir.ShapedType:
		items = v.Shape().Rank()
	case *ir.FunctionType:
		items = v.NumInputs() + v.NumResults()
	case *ir.DenseArrayAttr:
		items = int(min(v.Len(), most))
	case *ir.StridedAttr:
		items = v.LayoutRank()
	case *ir.AffineMapAttr:
		items = len(v.Map().String())/8 + v.Map().NumDims()
	case *ir.IntegerSetAttr:
		items = v.Set().NumDims() + v.Set().NumSymbols()
	case *ir.TypeAttr:
		parts = append(parts, v.Value())
	case *ir.ArrayAttr:
		for _, element := range v.Elements() {
			parts = append(parts, element)
		}
	case *ir.DictionaryAttr:
		for _, value := range v.All() {
			parts = append(parts, value)
		}
	}
	for _, part := range parts {
		items = min(items+1+p.weight(part, levels-1), most)
	}
	return items
}

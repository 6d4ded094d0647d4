package upstream_test

import "github.com/irintern/irintern/ir"

var gpuDialect = &ir.DialectDef{Name: "gpu", Open: true, Kinds: []ir.AnyKind{dimKind, matrixKind}, Operations: []*ir.OperationDef{{
	// gpu.thread_id x
	Name: "gpu.thread_id", Attributes: []string{"dimension"},
	Print: func(op *ir.Operation, p *ir.OperationPrinter) {
		p.Text(" " + op.Attr("dimension").(*dimAttr).axis())
	},
	Parse: func(p ir.OperationParser, state *ir.OperationState) error {
		addAttribute(p, state, "dimension", dimKind.Get(p.Context(), []byte(p.Name())))
		state.Results = []ir.Type{p.Context().IndexType()}
		return nil
	},
}}}

// A dimAttr is written #gpu<dim x>. Its data is the name of the axis.
type dimAttr ir.Storage

func (a *dimAttr) Type() ir.Type { return a.Context().NoneType() }

func (a *dimAttr) axis() string { return (*ir.Storage)(a).Data() }

var dimKind = ir.NewKind(ir.KindDef[*dimAttr]{
	Name:  "gpu.dim",
	Cast:  func(s *ir.Storage) *dimAttr { return (*dimAttr)(s) },
	Print: func(a *dimAttr, p *ir.Printer) { p.Text(" " + a.axis()) },
	Parse: func(kind *ir.Kind[*dimAttr], p ir.Parser) (*dimAttr, error) {
		return kind.TryGet(p.Context(), []byte(p.Name()))
	},
})

// A matrixType is written !gpu.mma_matrix<16x8xf16, "AOp">. Its children are a tensor type, for the sizes and the
// element, and the name of the operand.
type matrixType ir.Storage

func (*matrixType) IsType() {}

var matrixKind = ir.NewKind(ir.KindDef[*matrixType]{
	Name: "gpu.mma_matrix",
	Cast: func(s *ir.Storage) *matrixType { return (*matrixType)(s) },
	Print: func(t *matrixType, p *ir.Printer) {
		tensor := (*ir.Storage)(t).Child(0).(*ir.TensorType)
		p.Text("<")
		p.Dimensions(tensor.Shape().Sizes())
		p.Value(tensor.Element())
		p.Text(", ")
		p.Quoted((*ir.Storage)(t).Child(1).(*ir.StringAttr).Value())
		p.Text(">")
	},
	Parse: func(kind *ir.Kind[*matrixType], p ir.Parser) (*matrixType, error) {
		p.Expect("<")
		sizes := p.Dimensions()
		tensor, err := p.Context().TryTensorType(sizes, p.Type(), nil)
		if err != nil {
			return nil, err
		}
		p.Expect(",")
		operand := p.Context().StringAttr(p.Name())
		p.Expect(">")
		return kind.TryGet(p.Context(), nil, tensor, operand)
	},
})

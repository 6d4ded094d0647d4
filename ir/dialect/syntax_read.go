package dialect

import (
	"github.com/irintern/irintern/ir"
)

// A Reader is what a [Piece] reads from, and the draft that it fills. It is good only until the piece returns.
type Reader struct {
	ir.OperationParser
	Draft
	origin origin
	start  ir.Position // of what follows the operation's name
	inputs ir.AffineInputs
}

func (c *compiled) parse(p ir.OperationParser, state *ir.OperationState) error {
	r, _ := c.syntax.readers.Get().(*Reader)
	if r == nil {
		r = &Reader{Draft: Draft{decl: c, slots: make([]slot, len(c.fields))}}
	}
	r.OperationParser = p
	r.ctx = p.Context()
	r.origin = origin{state.Location, state.FilePlace}
	r.start = p.Position()
	r.elements(c.syntax.elements)
	r.check(r.infer(c.syntax.plan))
	for _, f := range c.byRole[operand] {
		r.checkTypes(f)
	}
	err := r.fill(state)
	r.reset()
	r.AffineInputs()
	r.OperationParser = nil
	r.origin = origin{}
	c.syntax.readers.Put(r)
	return err
}

func (r *Reader) check(err error) {
	if err != nil {
		r.Failf(r.start, "%w", err)
	}
}

// checkTypes checks that there is a type for each operand or argument of a part whose name has been read.
func (r *Reader) checkTypes(f *field) {
	s := &r.slots[f.id]
	givenByPiece := len(s.named) == 0 && len(s.values) > 0
	if len(s.named) != len(s.types) && !givenByPiece {
		r.failTypes(f)
	}
}

func (r *Reader) failTypes(f *field) {
	s := &r.slots[f.id]
	r.Failf(r.start, "%s has %s for %v, but %s", r.decl.Name, plural(len(s.named), "value"), f, plural(len(s.types), "type"))
}

// addArguments adds the arguments of a part whose names have been read to their block.
func (r *Reader) addArguments(f *field) {
	r.checkTypes(f)
	s := &r.slots[f.id]
	for i := len(s.values); i < len(s.named); i++ {
		s.values = append(s.values, s.named[i](s.types[i]))
	}
}

func (r *Reader) elements(elements []element) {
	for i := range elements {
		switch e := &elements[i]; e.kind {
		case literalElement:
			r.Expect(e.text)
		case partElement:
			if f := e.field; f.role == operand && f.count == single { // which most are
				r.operand(f)
			} else {
				r.partElement(e)
			}
		case typesElement:
			r.types(e.field)
		case signatureElement:
			r.signature()
		case arrowElement, arrowListElement:
			r.slots[e.field.id].types = r.Arrow(r.slots[e.field.id].types)
		case assignElement:
			r.assign(e.field, e.other)
		case attributesElement:
			r.attributes(e.anchored)
		case pieceElement:
			e.piece.Read(r)
		case groupElement:
			if r.seesAny(e.starts) {
				r.elements(e.group)
			}
		}
	}
}

func (r *Reader) seesAny(tokens []string) bool {
	for _, token := range tokens {
		if r.sees(token) {
			return true
		}
	}
	return false
}

func (r *Reader) sees(token string) bool {
	if token != anyNumber {
		return r.Sees(token)
	}
	const digits = "0123456789"
	for i := range len(digits) {
		if r.Sees(digits[i : i+1]) {
			return true
		}
	}
	return r.Sees("-") && !r.Sees("->")
}

func (r *Reader) partElement(e *element) {
	f := e.field
	switch {
	case f.count == optional && !e.anchored && !r.seesAny(e.starts):
	case f.role == region:
		r.check(r.infer(e.plan))
		r.part(f)
	default:
		r.part(f)
	}
}

// Part reads a part as $name would, and adds it to the draft. One that is optional must be there.
func (r *Reader) Part(name string) { r.part(r.decl.field(name)) }

// Item reads one operand, argument, region or successor, and adds it to a part.
func (r *Reader) Item(name string) { r.item(r.decl.field(name)) }

// Count returns how many operands or arguments of a part have been read.
func (r *Reader) Count(name string) int { return len(r.slot(name).named) }

// AffineInputs returns inputs that have no values yet. They use the memory of those that it returned before.
func (r *Reader) AffineInputs() *ir.AffineInputs {
	if len(r.inputs.Dims)+len(r.inputs.Symbols) > 0 {
		r.emptyInputs()
	}
	return &r.inputs
}

func (r *Reader) emptyInputs() {
	empty(&r.inputs.Dims)
	empty(&r.inputs.Symbols)
	r.inputs = ir.AffineInputs{Dims: r.inputs.Dims, Symbols: r.inputs.Symbols}
}

// Types returns the types of a part that have been read. They are good until the piece returns.
func (r *Reader) Types(name string) []ir.Type { return r.slot(name).types }

func (r *Reader) part(f *field) {
	switch {
	case f.role == attribute:
		at := r.Position()
		if err := r.setOnce(f, f.codec.read(r.OperationParser)); err != nil {
			r.Failf(at, "%w", err)
		}
	case f.static != "":
		r.indices(f)
	case f.count != list:
		r.item(f)
	default:
		for more := r.Sees(f.sigil()); more; more = r.Accept(",") {
			r.item(f)
		}
	}
}

// sigil returns the token that starts each item of a field.
func (f *field) sigil() string {
	switch f.role {
	case region:
		return "{"
	case successor:
		return "^"
	}
	return "%"
}

func (r *Reader) item(f *field) {
	switch s := &r.slots[f.id]; f.role {
	case operand:
		r.operand(f)
	case argument:
		s.named = append(s.named, r.Argument(r.entry(f.owner)))
	case successor:
		s.blocks = append(s.blocks, r.Successor())
	case region:
		r.region(f)
	}
}

func (r *Reader) operand(f *field) {
	s := &r.slots[f.id]
	s.named = append(s.named, r.Operand())
}

// Entry returns the entry block of a region that is still to be read, for [ir.OperationParser.Argument].
func (r *Reader) Entry(region string) *ir.Block { return r.entry(r.decl.field(region)) }

func (r *Reader) entry(f *field) *ir.Block {
	s := &r.slots[f.id]
	if len(s.blocks) == 0 {
		s.blocks = append(s.blocks, new(ir.Block))
	}
	return s.blocks[0]
}

// Body is Item for a region, which it returns.
func (r *Reader) Body(name string) *ir.Region { return r.region(r.decl.field(name)) }

func (r *Reader) region(f *field) *ir.Region {
	s := &r.slots[f.id]
	var body *ir.Region
	if len(s.blocks) == 0 {
		body = r.Region()
	} else {
		for _, arg := range f.inner {
			r.addArguments(arg)
		}
		body = r.RegionWith(s.blocks[0])
	}
	if body.Len() == 0 {
		body = ir.NewRegion(new(ir.Block))
	}
	if f.implicit {
		r.check(r.decl.endBlock(f, body.Last(), ir.NewBuilder(r.ctx), r.origin))
	}
	s.regions = append(s.regions, body)
	return body
}

func (r *Reader) types(f *field) {
	s := &r.slots[f.id]
	switch {
	case f.role == result && f.count == list:
		for more := true; more; more = r.Accept(",") {
			s.types = append(s.types, r.Type())
		}
	case f.role == result || !f.varies():
		s.types = append(s.types, r.Type())
	default:
		for i := range s.named {
			if i > 0 {
				r.Expect(",")
			}
			s.types = append(s.types, r.Type())
		}
	}
}

// Arrow reads -> i32 or -> (i32, i1), if one is next, and appends the types.
func (r *Reader) Arrow(types []ir.Type) []ir.Type {
	switch {
	case !r.Accept("->"):
	case r.Sees("("):
		types = r.typeList(types)
	default:
		types = append(types, r.Type())
	}
	return types
}

// typeList reads (i32, i1), and appends the types.
func (r *Reader) typeList(types []ir.Type) []ir.Type {
	r.List("()", func() { types = append(types, r.Type()) })
	return types
}

func (r *Reader) signature() {
	at := r.Position()
	t, ok := r.Type().(*ir.FunctionType)
	if !ok {
		r.Failf(at, "expected a function type")
	}
	operands := 0
	for _, f := range r.decl.byRole[operand] {
		s, n := &r.slots[f.id], 1
		if f.varies() {
			n = len(s.named)
		}
		for i := operands; i < min(operands+n, t.NumInputs()); i++ {
			s.types = append(s.types, t.Input(i))
		}
		operands += n
	}
	if operands != t.NumInputs() {
		r.Failf(at, "the operation has %s, but its type has %d", plural(operands, "operand"), t.NumInputs())
	}
	if err := checkCount(r.decl.byRole[result], t.NumResults(), result); err != nil {
		r.Failf(at, "the type %w", err)
	}
	for _, f := range r.decl.byRole[result] {
		s := &r.slots[f.id]
		start, n := f.among(t.NumResults())
		for i := range n {
			s.types = append(s.types, t.Result(start+i))
		}
	}
}

func (r *Reader) assign(arguments, operands *field) {
	for more := r.Sees("%"); more; more = r.Accept(",") {
		r.item(arguments)
		r.Expect("=")
		r.operand(operands)
	}
}

func (r *Reader) attributes(required bool) {
	if !r.Sees("{") {
		if required {
			r.Expect("{")
		}
		return
	}
	at := r.Position()
	if err := r.addAttributes(r.Attributes()); err != nil {
		r.Failf(at, "%w", err)
	}
}

package ir

import (
	"cmp"
	"io"
	"slices"
)

// PrintOptions says how [Operation.Print] writes. With the zero options it loses nothing: it
// writes the generic form with locations, aliases and resources, in a size that is linear in the
// distinct values.
type PrintOptions struct {
	// Inline writes no aliases and no resource section, as MLIR's --mlir-print-local-scope does. It also
	// expands the aliases that an unknown dialect's value names. It is an error if that would make the text over
	// 1 GiB longer, or would put the brackets of such a value out of balance.
	Inline bool
	// NoLocations leaves out the locations of operations and arguments.
	NoLocations bool
	// Custom uses the custom form of the operations that have one. They must be valid.
	Custom bool
}

// An OperationPrinter is what an operation's Print hook writes to.
type OperationPrinter struct {
	Printer
	options  PrintOptions
	op       *Operation // whose hook is running
	depth    int
	maxDepth int
	values   map[*Value]int // of the first result of each operation, and of arguments
	blocks   map[*Block]int
	outside  map[*Value]int
}

// Print writes the operation and all that it holds. Nothing is written if the text is past a limit, or has a
// resource that would not read back.
func (op *Operation) Print(w io.Writer, options PrintOptions) error {
	if err := checkMade(op); err != nil {
		return err
	}
	p := newOperationPrinter(op, options, noLimit)
	p.aliasing = !options.Inline
	if err := p.surveyAll(op); err != nil {
		return err
	}
	p.out = w
	if p.aliasing {
		p.defineAliases()
	}
	p.operation(op)
	p.Text("\n")
	if p.aliasing {
		p.resourceSection()
	}
	p.flush()
	return cmp.Or(p.writeErr, p.err)
}

// surveyAll goes through the printout once without writing it, and returns what stands in its way.
func (p *OperationPrinter) surveyAll(op *Operation) error {
	p.aliases = aliases{surveying: true, usages: map[*Storage]*usage{}, reserved: map[string]bool{}}
	p.out = io.Discard
	p.operation(op)
	p.surveyParts()
	p.surveying = false
	p.text = p.text[:0]
	p.distinct = nil
	switch {
	case p.err != nil:
		return p.err
	case p.aliasing:
		return p.resources.check()
	case p.omitted-p.spelled > maxInline:
		return pastLimit("without aliases the text would be over the limit of %d GiB", maxInline>>30)
	}
	return nil
}

// String returns the generic form with no aliases and no locations. Past [MaxText] it is cut
// short, and ends in "...". Values from outside the operation are named %outside0, and so on.
func (op *Operation) String() string {
	if checkMade(op) != nil {
		return "<nil>"
	}
	p := newOperationPrinter(op, PrintOptions{Inline: true, NoLocations: true}, MaxText)
	p.operation(op)
	return p.abridged()
}

// newOperationPrinter numbers values as MLIR's generic form does: a whole region before those
// inside it, and of those the last first.
func newOperationPrinter(root *Operation, options PrintOptions, limit int) *OperationPrinter {
	p := &OperationPrinter{Printer: Printer{limit: limit, asMLIR: options.Inline}, options: options, maxDepth: root.maxNesting(), values: map[*Value]int{}, blocks: map[*Block]int{}}
	var values, arguments int
	var stack []*Region
	take := func(v *Value, count *int) {
		p.values[v] = *count
		*count++
	}
	visit := func(op *Operation) {
		stack = append(stack, op.regions...)
		if len(op.results) > 0 {
			take(op.Result(0), &values)
		}
		for _, r := range op.resources {
			p.resources.name(r)
		}
	}
	visit(root)
	for len(stack) > 0 {
		r := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		count, n := &arguments, 0
		for b := range r.Blocks() {
			for _, arg := range b.arguments {
				take(arg, count)
			}
			for op := range b.Operations() {
				visit(op)
			}
			p.blocks[b] = n
			n++
			count = &values // only an entry block's arguments are counted apart
		}
	}
	return p
}

// maxIndent keeps the size of a deep nest linear, unless the printout is to be MLIR's.
const maxIndent = 64

func (p *OperationPrinter) newline() {
	p.flushIfLong()
	p.Text("\n")
	levels := p.depth
	if !p.options.Inline || p.surveying {
		levels = min(levels, maxIndent)
	}
	const spaces = "                                                                "
	for n := 2 * levels; n > 0; n -= len(spaces) {
		p.Text(spaces[:min(n, len(spaces))])
	}
}

// Operand writes the name of a value.
func (p *OperationPrinter) Operand(v *Value) {
	first := v
	if v.op != nil {
		first = v.op.Result(0)
	}
	switch n, inside := p.values[first]; {
	case !inside:
		p.labelled("%outside", uint64(number(&p.outside, v)))
	case v.op == nil && v.arg.block.Prev() == nil:
		p.labelled("%arg", uint64(n))
	default:
		p.labelled("%", uint64(n))
		if v.op != nil && len(v.op.results) > 1 {
			p.labelled("#", uint64(v.index))
		}
	}
}

// Successor writes the name of a block.
func (p *OperationPrinter) Successor(b *Block) {
	if n, inside := p.blocks[b]; inside {
		p.labelled("^bb", uint64(n))
	} else {
		p.Text("^outside")
	}
}

// Attributes writes a space and a dictionary of the operation's properties and attributes, other
// than those named, if there are any.
func (p *OperationPrinter) Attributes(except ...string) {
	if entries := p.op.allAttributes(except...); len(entries) > 0 {
		p.Text(" ")
		p.entries(len(entries), func(i int) (string, *Storage) { return entries[i].Name.Value(), entries[i].Value.storage() })
	}
}

func (op *Operation) allAttributes(except ...string) []NamedAttribute {
	entries := op.Attributes().Entries()
	if properties, ok := op.Properties().(*DictionaryAttr); ok {
		entries = append(entries, properties.Entries()...)
	}
	slices.SortStableFunc(entries, byName)
	return slices.DeleteFunc(entries, func(e NamedAttribute) bool { return slices.Contains(except, e.Name.Value()) })
}

func (p *OperationPrinter) operation(op *Operation) {
	if len(op.results) > 0 {
		p.labelled("%", uint64(p.values[op.Result(0)]))
		if len(op.results) > 1 {
			p.labelled(":", uint64(len(op.results)))
		}
		p.Text(" = ")
	}
	if hook := op.name.info().Print; hook != nil && p.options.Custom {
		outer := p.op
		p.op = op
		p.Text(op.name.String())
		hook(op, p)
		p.op = outer
	} else {
		p.generic(op)
	}
	p.location(op.loc)
}

// Location writes a space and the location of a block's argument, unless locations are left out.
func (p *OperationPrinter) Location(l Location) { p.location(l.storage()) }

func (p *OperationPrinter) location(l *Storage) {
	if !p.options.NoLocations {
		p.Text(" loc(")
		p.value(l, bare)
		p.Text(")")
	}
}

func (p *OperationPrinter) generic(op *Operation) {
	p.Quoted(op.name.String())
	p.list("(", len(op.operands), func(i int) { p.Operand(op.Operand(i)) }, ")")
	if len(op.successors) > 0 {
		p.list("[", len(op.successors), func(i int) { p.Successor(op.Successor(i)) }, "]")
	}
	if op.properties != nil {
		p.Text(" <")
		p.properties(op.properties)
		p.Text(">")
	}
	if len(op.regions) > 0 {
		p.list(" (", len(op.regions), func(i int) { p.genericRegion(op.regions[i]) }, ")")
	}
	if op.Attributes().Len() > 0 {
		p.Text(" ")
		op.Attributes().print(&p.Printer)
	}
	p.Text(" : ")
	p.signature(len(op.operands), len(op.results), func(i int) *Storage {
		if i < len(op.operands) {
			return op.Operand(i).typ
		}
		return op.results[i-len(op.operands)].typ
	})
}

// properties spells out a dictionary that is easier to read in place than under an alias.
func (p *OperationPrinter) properties(s *Storage) {
	const few = 16
	if d, ok := s.handle().(*DictionaryAttr); ok && d.Len() <= few && !slices.ContainsFunc(d.Entries(), hasLongName) {
		d.print(&p.Printer)
	} else {
		p.value(s, whole)
	}
}

func hasLongName(e NamedAttribute) bool { return len(e.Name.Value()) > 64 }

// Region writes a region in braces. Its entry block has a label only if it has arguments.
func (p *OperationPrinter) Region(r *Region) { p.region(r, needsLabel(r.First())) }

// RegionWithoutLabel is Region for a hook that has written the entry block's arguments itself, with Operand,
// Value and Location. [OperationParser.RegionWith] reads it.
func (p *OperationPrinter) RegionWithoutLabel(r *Region) { p.region(r, false) }

// needsLabel reports whether an entry block, which may be nil, would read back as another without its label.
func needsLabel(entry *Block) bool {
	return entry != nil && (len(entry.arguments) > 0 || entry.uses != nil || entry.Len() == 0 && entry.Next() != nil)
}

func (p *OperationPrinter) genericRegion(r *Region) {
	entry := r.First()
	p.region(r, needsLabel(entry) || entry != nil && entry.Len() == 0)
}

func (p *OperationPrinter) region(r *Region, labelEntry bool) {
	if p.depth == p.maxDepth {
		p.err = errDeepRegions
		return
	}
	p.Text("{")
	for b := r.First(); b != nil && !p.full(); b = b.Next() {
		if b.Prev() != nil || labelEntry {
			p.label(b)
		}
		p.depth++
		for op := b.First(); op != nil && !p.full(); op = op.Next() {
			p.newline()
			p.operation(op)
		}
		p.depth--
	}
	p.newline()
	p.Text("}")
}

func (p *OperationPrinter) label(b *Block) {
	p.newline()
	p.Successor(b)
	if len(b.arguments) > 0 {
		p.list("(", len(b.arguments), func(i int) {
			p.Operand(b.arguments[i])
			p.Text(": ")
			p.value(b.arguments[i].typ, whole)
			p.location(b.arguments[i].arg.loc)
		}, ")")
	}
	p.Text(":")
	from := b.Predecessors()
	slices.SortFunc(from, func(a, b *Block) int { return cmp.Compare(p.blocks[a], p.blocks[b]) })
	switch {
	case len(from) > 1:
		p.labelled("  // ", uint64(len(from)))
		p.Text(" preds: ")
	case len(from) == 1:
		p.Text("  // pred: ")
	case b.Prev() != nil:
		p.Text("  // no predecessors")
	}
	p.list("", len(from), func(i int) { p.Successor(from[i]) }, "")
}

package ir

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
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
	// Custom uses the custom form of the operations that have one, and names values and aliases as MLIR then does.
	// An operation with a Print hook and no Printable hook must be valid.
	Custom bool
	// ElideOver, if it is positive, leaves out each constant that lists more elements, and each blob of more bytes. If
	// there is one, the text says so, and neither package parse nor MLIR reads it.
	ElideOver int64
}

// An OperationPrinter is what an operation's Print hook writes to.
type OperationPrinter struct {
	Printer
	options  PrintOptions
	op       *Operation // whose hook is running
	implied  string     // the namespace that the names of operations go without, with its dot
	omit     *Operation // from the next region
	depth    int        // of regions
	maxDepth int
	indent   int // levels, besides those of regions

	names       map[*Value]valueName
	blocks      map[*Block]int
	outside     map[*Value]int
	unprintable map[*Operation]bool // those whose custom form would lose something
	unsurveyed  []*Storage          // properties that the survey has put off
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
	p.warnOfElisions()
	if p.aliasing {
		p.sparing = options.Custom && p.staysShort()
		p.aliasLocations = options.NoLocations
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
	p.surveyProperties()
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

func newOperationPrinter(root *Operation, options PrintOptions, limit int) *OperationPrinter {
	p := &OperationPrinter{
		Printer:  Printer{limit: limit, asMLIR: options.Inline, elideOver: options.ElideOver},
		options:  options,
		implied:  builtinName + ".",
		maxDepth: root.maxNesting(),
		names:    map[*Value]valueName{},
		blocks:   map[*Block]int{},
	}
	p.nameAll(root)
	return p
}

// maxIndent keeps the size of a deep nest linear, unless the printout is to be MLIR's.
const maxIndent = 64

// Newline starts a line, and indents it.
func (p *OperationPrinter) Newline() {
	p.flushIfLong()
	p.Text("\n")
	levels := p.depth + p.indent
	if !p.options.Inline || p.surveying {
		levels = min(levels, maxIndent)
	}
	const spaces = "                                                                "
	for n := 2 * levels; n > 0; n -= len(spaces) {
		p.Text(spaces[:min(n, len(spaces))])
	}
}

func (p *OperationPrinter) operation(op *Operation) {
	p.resultNames(op)
	outer, implied := p.op, p.implied
	p.op = op
	p.implied = ""
	switch hook := op.name.info().Print; {
	case p.options.Custom && hook != nil && !p.unprintable[op]:
		p.shortName(op.name.String(), implied)
		if op.name.HasTrait(ImpliesDialect) {
			p.implied = op.name.String()[:len(op.name.namespace())+1]
		}
		hook(op, p)
	case p.options.Custom && p.surveying:
		p.surveyGeneric(op)
	default:
		p.generic(op)
	}
	p.op = outer
	p.implied = implied
	if !p.options.NoLocations {
		p.location(op.location())
	}
}

// shortName writes a name without the implied namespace, unless the rest has a dot and so would not read back.
func (p *OperationPrinter) shortName(name, implied string) {
	if short := strings.TrimPrefix(name, implied); !strings.Contains(short, ".") && syntax.IsWord(short) && short != "loc" {
		name = short
	}
	p.Text(name)
}

// surveyGeneric meets the values of an operation in the order in which MLIR numbers their aliases.
func (p *OperationPrinter) surveyGeneric(op *Operation) {
	for _, r := range op.regions {
		p.genericRegion(r)
	}
	for i := range op.operands {
		p.value(op.Operand(i).typ, whole)
	}
	for i := range op.results {
		p.value(op.results[i].typ, whole)
	}
	op.Attributes().print(&p.Printer)
	if op.properties != nil {
		p.unsurveyed = append(p.unsurveyed, op.properties)
	}
}

// surveyProperties surveys what surveyGeneric has put off. MLIR gives no alias to a value that is only there.
func (p *OperationPrinter) surveyProperties() {
	start := len(p.order)
	for _, s := range p.unsurveyed {
		p.properties(s)
		p.flushIfLong()
	}
	for _, s := range p.order[start:] {
		p.usages[s].onlyInProperties = true
	}
}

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
	omit := p.omit
	p.omit = nil
	p.Text("{")
	for b := r.First(); b != nil && !p.full(); b = b.Next() {
		if b.Prev() != nil || labelEntry {
			p.label(b)
		}
		p.depth++
		for op := b.First(); op != nil && op != omit && !p.full(); op = op.Next() {
			p.Newline()
			p.operation(op)
		}
		p.depth--
	}
	p.Newline()
	p.Text("}")
}

func (p *OperationPrinter) label(b *Block) {
	p.Newline()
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

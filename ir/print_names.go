package ir

import (
	"strconv"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// A valueName is how a value is written: %7, %arg2, %cst or %sizes#1.
type valueName struct {
	stem   string
	number int // negative if there is none
	// Results that follow one another may share a name. They are told apart by their index in that group.
	index, groupSize int
}

// counters hold the next number of each series of names.
type counters struct{ values, arguments, conflicts int }

// A namer names the values and blocks of a printout as MLIR does: a whole region before those inside it. In the
// generic form no two values share a name. In the custom form a region goes on from the counters of the region
// around it, so regions that lie side by side use the same names.
type namer struct {
	counters
	*OperationPrinter
	taken    map[string]bool // the names that hooks have given, in this region and those around it
	takenLog []string        // the same, in the order in which they were taken
	waiting  []waitingRegion
}

// A waitingRegion has no names yet.
type waitingRegion struct {
	region *Region
	outer  counters // when the region around it was complete
	taken  int      // the length of takenLog at that time
}

func (p *OperationPrinter) nameAll(root *Operation) {
	n := namer{OperationPrinter: p}
	n.operation(root)
	n.endRegion(0)
	for len(n.waiting) > 0 {
		last := len(n.waiting) - 1
		next := n.waiting[last]
		n.waiting = n.waiting[:last]
		if p.options.Custom {
			n.returnTo(next)
		}
		n.region(next.region)
		n.endRegion(last)
	}
}

// endRegion records the state of the names for the regions that have been waiting since start.
func (n *namer) endRegion(start int) {
	for i := start; i < len(n.waiting); i++ {
		n.waiting[i].outer = n.counters
		n.waiting[i].taken = len(n.takenLog)
	}
}

// returnTo forgets the names of regions that are not around w.
func (n *namer) returnTo(w waitingRegion) {
	n.counters = w.outer
	for _, name := range n.takenLog[w.taken:] {
		delete(n.taken, name)
	}
	n.takenLog = n.takenLog[:w.taken]
}

func (n *namer) region(r *Region) {
	position := 0
	for b := range r.Blocks() {
		n.blocks[b] = position
		position++
		for _, arg := range b.arguments {
			if b.Prev() == nil {
				n.names[arg] = valueName{stem: "arg", number: n.arguments}
				n.arguments++
			} else {
				n.names[arg] = n.numbered()
			}
		}
		for op := range b.Operations() {
			n.operation(op)
		}
	}
}

func (n *namer) numbered() valueName {
	n.values++
	return valueName{number: n.values - 1}
}

func (n *namer) operation(op *Operation) {
	for _, r := range op.regions {
		n.waiting = append(n.waiting, waitingRegion{region: r})
	}
	for _, r := range op.resources {
		n.resources.name(r)
	}
	def := op.name.info()
	hook := def.ResultName
	switch {
	case !n.options.Custom:
		hook = nil
	case def.Printable != nil && !def.Printable(op):
		remember(&n.unprintable, op, true)
		hook = nil
	}
	n.results(op, hook)
}

// results names those of op. Each that the hook, which may be nil, has a name for starts a group.
func (n *namer) results(op *Operation, hook func(*Value) string) {
	wish := func(i int) string {
		if hook == nil || i == len(op.results) {
			return ""
		}
		return hook(op.Result(i))
	}
	for start, wished := 0, wish(0); start < len(op.results); {
		name := n.grant(wished)
		end := start + 1
		for wished = wish(end); wished == "" && end < len(op.results); wished = wish(end) {
			end++
		}
		name.groupSize = end - start
		for ; start < end; start++ {
			n.names[op.Result(start)] = name
			name.index++
		}
	}
}

// maxWish is the length of the longest name that a hook may give. Each use of the value repeats it.
const maxWish = 128

// grant returns a name that is free, and is as near to the wish as can be.
func (n *namer) grant(wish string) valueName {
	if wish == "" || len(wish) > maxWish {
		return n.numbered()
	}
	wish = legalName(wish)
	name := wish
	for n.taken[name] {
		name = wish + "_" + strconv.Itoa(n.conflicts)
		n.conflicts++
	}
	remember(&n.taken, name, true)
	n.takenLog = append(n.takenLog, name)
	return valueName{stem: name, number: -1}
}

// legalName changes a name so that it reads back, and is not that of a numbered value or argument.
func legalName(name string) string {
	name = strings.Map(func(r rune) rune {
		if r > '~' || !syntax.NamePart.Has(byte(r)) {
			return '_'
		}
		return r
	}, name)
	if rest := strings.TrimPrefix(name, "arg"); rest != "" && syntax.Digit.Has(rest[0]) {
		return "_" + name
	}
	return name
}

func (p *OperationPrinter) valueName(name valueName) {
	p.Text("%")
	p.Text(name.stem)
	if name.number >= 0 {
		p.Int(int64(name.number))
	}
}

// Operand writes the name of a value.
func (p *OperationPrinter) Operand(v *Value) {
	name, inside := p.names[v]
	if !inside {
		p.labelled("%outside", uint64(number(&p.outside, v)))
		return
	}
	p.valueName(name)
	if name.groupSize > 1 {
		p.labelled("#", uint64(name.index))
	}
}

// resultNames writes what precedes the name of an operation.
func (p *OperationPrinter) resultNames(op *Operation) {
	for i := 0; i < len(op.results); {
		name := p.names[op.Result(i)]
		p.valueName(name)
		if name.groupSize > 1 {
			p.labelled(":", uint64(name.groupSize))
		}
		i += name.groupSize
		if i < len(op.results) {
			p.Text(", ")
		} else {
			p.Text(" = ")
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

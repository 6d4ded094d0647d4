package ir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
)

// An Operation has operands and results, attributes, successors and regions. It is not
// interned, and can be changed.
//
// Any number of goroutines may read operations that none changes. A change writes to the
// operation, to its block, and to the use lists of its operands and successors. So the
// insides of operations that are [IsolatedFromAbove] can be built and changed in parallel.
type Operation struct {
	links      links[Operation]
	block      *Block
	name       *OperationName
	loc        *Storage // a location, or the name of a file: see op_location.go
	attributes *Storage // a dictionary
	properties *Storage // may be nil
	operands   []edge[Value]
	results    []Value
	*rare
	marks         atomic.Uint32
	lineAndColumn lineAndColumn // if loc is the name of a file
}

// An operation's marks are set, and never cleared.
const (
	erasedMark     = 1 << iota
	referencedMark // by a FuncRefAttr, at some time
)

func (op *Operation) hasMark(mark uint32) bool { return op.marks.Load()&mark != 0 }

// rare holds the parts that most operations lack. Those that lack them all point to nothingRare, which never changes.
type rare struct {
	successors []edge[Block]
	regions    []*Region
	resources  []*Resource
	symbols    atomic.Pointer[symbolIndex] // nil until a [Symbols] looks in the regions
	onlyRegion [1]*Region                  // the room for regions, if there is just one
}

var nothingRare rare

func (op *Operation) place() *links[Operation] { return &op.links }

// An OperationState collects the parts of a new operation. Only Name is required.
type OperationState struct {
	Location Location // nil is that of FilePlace, or else unknown
	// FilePlace gives the location that [Context.FileLineCol] would. It is quicker, since that is made only when it is
	// asked for.
	FilePlace FilePlace
	Name      string
	Operands  []*Value
	Results   []Type
	// Attributes that the name registers as inherent are moved to the properties.
	Attributes []NamedAttribute
	// Properties is usually a dictionary, or nil. For a name that is not registered, put here what
	// MLIR keeps there, such as the sym_name and function_type of a func.func.
	Properties Attribute
	Successors []*Block
	// Regions must have no parent. The operation takes them.
	Regions []*Region
}

// NewOperation returns an operation that is in no block.
func (c *Context) NewOperation(state OperationState) *Operation {
	return must(c.TryNewOperation(state))
}

// TryNewOperation is NewOperation with an error, after which nothing has changed.
func (c *Context) TryNewOperation(state OperationState) (*Operation, error) {
	name, err := c.TryOperationName(state.Name)
	if err != nil {
		return nil, err
	}
	if !name.IsRegistered() {
		if err := name.admit(); err != nil {
			return nil, err
		}
	}
	op := allocate(len(state.Results), len(state.Operands))
	op.name = name
	if err := op.initLocation(state.Location, state.FilePlace); err != nil {
		return nil, err
	}
	if err := c.ownValues(state.Operands...); err != nil {
		return nil, err
	}
	for i, t := range state.Results {
		result := &op.results[i]
		result.op = op
		result.index = i
		if err := c.set(&result.typ, t); err != nil {
			return nil, err
		}
	}
	if err := op.initAttributes(state.Attributes, state.Properties); err != nil {
		return nil, err
	}
	if len(state.Regions)+len(state.Successors) > 0 {
		if err := op.initRare(state.Regions, state.Successors); err != nil {
			return nil, err
		}
	}
	op.operands = op.operands[:len(state.Operands)]
	for i, v := range state.Operands {
		e := &op.operands[i]
		e.owner = op
		e.index = i
		e.link(v, &v.uses)
	}
	return op, nil
}

// ownLocation returns the storage of a location, if that can be used in c. Nil or a nil pointer is the unknown location.
func (c *Context) ownLocation(l Location) (*Storage, error) {
	if isNil(l) {
		return c.UnknownLoc().storage(), nil
	}
	s := l.storage()
	return s, c.own(s)
}

// checkMade is checkOperation for what can also be done to an erased operation.
func checkMade(op *Operation) error {
	if op != nil && op.name != nil {
		return nil
	}
	return checkOperation(op)
}

// initRare gives a new operation its regions and its successors. After an error those are as they were.
func (op *Operation) initRare(regions []*Region, successors []*Block) error {
	if err := op.Context().ownBlocks(successors...); err != nil {
		return err
	}
	op.rare = new(rare)
	if err := op.adopt(regions); err != nil {
		return err
	}
	if len(successors) > 0 {
		op.setSuccessors(successors)
	}
	return nil
}

// adopt makes regions those of a new operation. After an error they are as they were.
func (op *Operation) adopt(regions []*Region) error {
	for _, r := range regions {
		for b := cmp.Or(r, new(Region)).First(); b != nil; b = b.Next() {
			if !b.admits(op.Context()) {
				return errForeign
			}
		}
	}
	for i, r := range regions {
		if r == nil || r.op != nil {
			for _, taken := range regions[:i] {
				taken.op = nil
			}
			return errors.New("ir: a region is nil, is given twice, or belongs to another operation")
		}
		r.op = op
		r.index = i
	}
	op.regions = append(op.onlyRegion[:0], regions...)
	return nil
}

// setSuccessors gives a new operation its successors. Its rare must not be nothingRare.
func (op *Operation) setSuccessors(blocks []*Block) {
	op.successors = make([]edge[Block], len(blocks))
	for i, b := range blocks {
		op.successors[i] = edge[Block]{owner: op, index: i}
		op.successors[i].link(b, &b.uses)
	}
}

func errCount(n int, these string, m int, those string) error {
	return fmt.Errorf("ir: got %d %s for %d %s", n, these, m, those)
}

// Context returns the context of the operation's name, types and attributes.
func (op *Operation) Context() *Context { return op.name.ctx }

// Name returns the operation's name.
func (op *Operation) Name() *OperationName { return op.name }

// Erased reports whether the operation has been erased.
func (op *Operation) Erased() bool { return op.hasMark(erasedMark) }

// Results returns all the results.
func (op *Operation) Results() ResultRange { return ResultRange{op.results} }

// Result returns result i. It panics if there is none.
func (op *Operation) Result(i int) *Value { return &op.results[i] }

// NumSuccessors returns the number of successors.
func (op *Operation) NumSuccessors() int { return len(op.successors) }

// Successor returns successor i. It panics if there is none.
func (op *Operation) Successor(i int) *Block { return op.successors[i].target }

// SetSuccessor changes successor i.
func (op *Operation) SetSuccessor(i int, b *Block) error {
	if err := checkOperation(op); err != nil {
		return err
	}
	if i < 0 || i >= len(op.successors) {
		return errIndex(i, len(op.successors))
	}
	if err := op.Context().ownBlocks(b); err != nil {
		return err
	}
	op.successors[i].unlink()
	op.successors[i].link(b, &b.uses)
	op.markExit()
	return nil
}

// NumRegions returns the number of regions.
func (op *Operation) NumRegions() int { return len(op.regions) }

// Region returns region i. It panics if there is none.
func (op *Operation) Region(i int) *Region { return op.regions[i] }

// Resources returns the resources that are printed with the operation even if no attribute
// names them. A parser gives the top operation those of its file.
func (op *Operation) Resources() []*Resource { return slices.Clone(op.resources) }

// SetResources changes what Resources returns.
func (op *Operation) SetResources(resources ...*Resource) {
	if op.rare == &nothingRare {
		op.rare = new(rare)
	}
	op.resources = slices.DeleteFunc(slices.Clone(resources), func(r *Resource) bool { return r == nil })
}

// Block returns the block that the operation is in, or nil.
func (op *Operation) Block() *Block { return op.block }

// Parent returns the operation that holds this one's block, or nil.
func (op *Operation) Parent() *Operation {
	if op.block == nil {
		return nil
	}
	return op.block.Parent()
}

// Next returns the next operation of the block, or nil.
func (op *Operation) Next() *Operation { return op.links.next }

// Prev returns the operation before this one in the block, or nil.
func (op *Operation) Prev() *Operation { return op.links.prev }

// eachValue calls f with the types and attributes of op, and with the types and locations of its blocks' arguments. It
// may pass nil.
func (op *Operation) eachValue(f func(*Storage)) {
	f(op.attributes)
	f(op.properties)
	for i := range op.operands {
		f(op.operands[i].target.typ)
	}
	for i := range op.results {
		f(op.results[i].typ)
	}
	for _, r := range op.regions {
		for b := range r.Blocks() {
			for _, arg := range b.arguments {
				f(arg.typ)
				f(arg.arg.loc)
			}
		}
	}
}

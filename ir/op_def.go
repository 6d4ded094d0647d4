package ir

// A Trait is a property that all operations of one name have. A dialect may declare its own.
type Trait string

// The traits that this package knows.
const (
	// Commutative operations give the same results for their operands in any order.
	Commutative Trait = "commutative"
	// A Terminator ends its block.
	Terminator Trait = "terminator"
	// IsolatedFromAbove operations hold no use of a value that is defined outside them.
	IsolatedFromAbove Trait = "isolated from above"
	// Pure operations have no effect but their results.
	Pure Trait = "pure"
	// The effects of a NestedEffects operation are those of the operations in it, and any that its Effects hook gives.
	NestedEffects Trait = "nested effects"
	// A Constant operation has no operands and one result, whose value its Fold hook returns.
	Constant Trait = "constant"
	// The regions of a GraphRegions operation have at most one block, in which a value may be
	// used before it is defined.
	GraphRegions Trait = "graph regions"
	// The one block of a NoTerminator operation's region need not end in a terminator.
	NoTerminator Trait = "no terminator"
	// Directly inside an ImpliesDialect operation, the custom form leaves out the namespace of its own dialect.
	ImpliesDialect Trait = "implies dialect"
	// The operations directly in a SymbolTable have different symbol names.
	SymbolTable Trait = "symbol table"
)

// An OperationDef describes the operations of one name. Only Name is required.
type OperationDef struct {
	// Name is the dialect's namespace, a dot, and the operation's own name.
	Name   string
	Traits []Trait
	// View wraps an operation in a Go type of the dialect's, whose interfaces [As] finds.
	View func(*Operation) any
	// Attributes names the inherent attributes, which are kept among the properties.
	Attributes []string
	// Defaults returns the attributes that a new operation gets unless it is given them.
	Defaults func(*Context) []NamedAttribute
	// CheckProperties is given an operation's properties, or nil, when it is made or verified and by SetProperties
	// and SetAttr. It returns those to keep, perhaps in another form, or an error that refuses them. It must accept
	// what it returns. If that is no dictionary, Attr and SetAttr do not reach the inherent attributes in it.
	CheckProperties func(*Context, Attribute) (Attribute, error)
	// Verify and VerifyRegions are called by [Operation.Verify]: Verify before what the operation holds is
	// checked, and VerifyRegions once that has passed. If there is only Verify, it is called at the later time.
	Verify        func(*Operation) error
	VerifyRegions func(*Operation) error
	// VerifyPlace is called once those have passed. It checks what depends on other operations, such as a parent or a
	// symbol. Those may not have been checked yet.
	VerifyPlace func(*Operation, *Verification) error
	// Effects returns all that the operation does to memory. With no such hook, and neither of the traits [Pure]
	// and [NestedEffects], it may do anything.
	Effects func(*Operation) []Effect
	// Fold returns a replacement for each result, or nil. It is given the constant value of
	// each operand, or nil where that is not known.
	Fold func(op *Operation, operands []Attribute) []Folded
	// Canonicalize may rewrite the operation, and reports whether it did.
	Canonicalize func(*Operation) (changed bool, err error)
	// Rewrite is Canonicalize with a rewriter, through which it makes every edit. So a pass need not look for them.
	Rewrite func(*Operation, *Rewriter) (changed bool, err error)
	// Print writes what follows the name in the custom form. Parse reads it into a state whose
	// Name, Location and FilePlace are set.
	Print func(*Operation, *OperationPrinter)
	Parse func(OperationParser, *OperationState) error
	// FilePlaceOnly says that Parse does not need the state's Location, which is then left nil. That is quicker.
	FilePlaceOnly bool
	// Printable reports whether the custom form would read back as the operation. If not, it gets the generic form.
	Printable func(*Operation) bool
	// ResultName suggests a name for a result in the custom form: "cst" gives %cst, or %cst_0 if that is taken. A
	// result with the name "" shares that of the result before it, or else gets a number.
	ResultName func(*Value) string
}

// Folded is what a result folds to: a constant, or else an existing value.
type Folded struct {
	Constant Attribute
	Value    *Value
}

// As returns an operation's view as a Go interface or type, if it has one that is.
func As[I any](op *Operation) (view I, ok bool) {
	if wrap := op.name.info().View; wrap != nil {
		view, ok = wrap(op).(I)
	}
	return view, ok
}

// Fold calls the operation's Fold hook, with the constant value of each operand or nil. It
// returns a replacement for each result, or nil.
func (op *Operation) Fold(operands []Attribute) ([]Folded, error) {
	if err := checkMade(op); err != nil {
		return nil, err
	}
	if len(operands) != len(op.operands) {
		return nil, op.Errorf("has %d operands, but %d constants were given", len(op.operands), len(operands))
	}
	if op.name.info().Fold == nil {
		return nil, nil
	}
	folded := op.name.info().Fold(op, operands)
	if folded != nil && len(folded) != len(op.results) {
		return nil, op.Errorf("has %d results, but folded to %d", len(op.results), len(folded))
	}
	return folded, nil
}

// Canonicalize calls the operation's Canonicalize hook, if it has one.
func (op *Operation) Canonicalize() (changed bool, err error) {
	if err := checkMade(op); err != nil {
		return false, err
	}
	if op.name.info().Canonicalize == nil {
		return false, nil
	}
	return op.name.info().Canonicalize(op)
}

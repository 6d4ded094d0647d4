package dialect

import (
	"fmt"
	"sync/atomic"

	"github.com/irintern/irintern/ir"
)

// Traits that the core dialects ask of the operations around them.
const (
	// A value that is defined directly in an AffineScope may be a symbol of the affine operations in it.
	AffineScope ir.Trait = "affine scope"
	// An AllocationScope frees the memory that memref.alloca takes in it.
	AllocationScope ir.Trait = "allocation scope"
)

// An Op declares the operations of one name. Only Name is required.
type Op struct {
	// Name is the dialect's namespace, a dot, and the operation's own name.
	Name string
	// Go is the name of the generated constructor. By default toy.add_one gets AddOne.
	Go string
	// Doc ends the sentence "AddOne makes toy.add_one, which".
	Doc string

	// Parts are the operands, results, attributes, regions and successors. Those of one sort are in the order in which
	// the operation has them, and the constructor takes them all in this order.
	Parts []Part
	// Rules tie the types of parts to each other.
	Rules  []Rule
	Traits []ir.Trait
	// Parents, if there are any, are the names of the operations that this one may be directly in.
	Parents []string
	// An operation with several lists of operands keeps the length of each part in the attribute operandSegmentSizes,
	// unless OperandLengths works them out. That may be given an operation that is not valid. So it is for results.
	OperandLengths, ResultLengths func(*ir.Operation) []int

	// Syntax is the custom form, as the package's comment describes it. With none, there is only the generic form.
	Syntax string
	// Pieces are the bits of code that Syntax names.
	Pieces map[string]Piece
	// OwnConstructor says that the constructor is written by hand, so none is generated.
	OwnConstructor bool

	// Verify makes further checks of the operation and its regions, once all that is declared has passed.
	Verify func(View) error
	// Printable reports whether the Pieces can write a valid operation. If not, it gets the generic form.
	Printable func(View) bool
	// These are as in [ir.OperationDef].
	VerifyPlace func(View, *ir.Verification) error
	ResultName  func(*ir.Value) string
	Fold        func(op View, operands []ir.Attribute) []ir.Folded
	Rewrite     func(View, *ir.Rewriter) (changed bool, err error)

	compiled atomic.Pointer[compiled] // nil until the dialect is first registered
	wrap     func(*ir.Operation) any  // set by Bind
}

// A Piece is code for a bit of a custom form. It writes its own blanks, also the one before it. Nothing checks that
// it reads what it writes.
type Piece struct {
	// Holds lists what the piece stands for, as Syntax would: "$cases $type(flag)".
	Holds string
	Write func(*Writer)
	Read  func(*Reader)
}

// registered returns what the declaration was compiled to.
func (o *Op) registered() *compiled {
	c := o.compiled.Load()
	if c == nil {
		panic(fmt.Errorf("dialect: the dialect of %s is not registered", o.Name))
	}
	return c
}

package affineops

import (
	"cmp"
	"errors"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

var (
	results = dialect.Result("results", dialect.AnyType).List()
	loops   = []ir.Trait{ir.NestedEffects, dialect.AllocationScope}
)

// yielding returns a region whose affine.yield gives the operation's results.
func yielding(name string, arguments ...dialect.Part) dialect.Part {
	return dialect.Region(name, arguments...).Implies("affine.yield").Passes("results")
}

var controlFlow = []*dialect.Op{parallel, {
	Name: "affine.for", Traits: loops, Rewrite: rewriteFor,
	Doc: "runs its body for each step from the greatest result of one map up to the least of another. " +
		"The carried values start as the inits, and are then what the last round has yielded",
	Parts: []dialect.Part{
		dialect.Attribute("lowerBoundMap", dialect.AffineMapAttr).As("Lower"),
		dialect.Operand("lowerInputs", dialect.IndexType).List(),
		dialect.Attribute("upperBoundMap", dialect.AffineMapAttr).As("Upper"),
		dialect.Operand("upperInputs", dialect.IndexType).List(),
		dialect.Attribute("step", stepAttr),
		dialect.Operand("inits", dialect.AnyType).List(),
		results,
		yielding("body", dialect.Argument("counter", dialect.IndexType), dialect.Argument("carried", dialect.AnyType).List()),
	},
	Rules:  []dialect.Rule{dialect.SameList("inits", "results", "carried")},
	Syntax: "$counter$location = $from to $to $by {iter_args($assign(carried, inits))} $arrowList(results) $body $attributes",
	Pieces: map[string]dialect.Piece{
		"location": { // which $counter reads
			Write: func(w *dialect.Writer) { w.Location(w.Op.Value("counter").Location()) },
			Read:  func(*dialect.Reader) {},
		},
		"from": bound("max", "lowerBoundMap", "lowerInputs"),
		"to":   bound("min", "upperBoundMap", "upperInputs"),
		"by":   {Holds: "$step", Write: writeStep, Read: readStep},
	},
	Verify: func(v dialect.View) error {
		if mapOf(v, "lowerBoundMap").NumResults() == 0 || mapOf(v, "upperBoundMap").NumResults() == 0 {
			return errors.New("must have at least one lower bound and one upper bound")
		}
		return nil
	},
	VerifyPlace: func(v dialect.View, run *ir.Verification) error {
		return verifyBoundRoles(v, run, "lowerBoundMap", "upperBoundMap")
	},
	Printable: func(v dialect.View) bool {
		return hasBoundInputs(v, "lowerBoundMap", "upperBoundMap") && dialect.Get[int64](v, "step") >= 0 // MLIR reads no other step
	},
}, {
	Name: "affine.if", Traits: []ir.Trait{ir.NestedEffects}, Rewrite: rewriteIf,
	Doc: "runs one region if its inputs are in a set, and otherwise the other. That may be nil if there are no results",
	Parts: []dialect.Part{
		dialect.Attribute("condition", setAttr), inputs, results, yielding("then"), yielding("otherwise").Optional(),
	},
	Syntax: "$application $arrow(results) $then {else $otherwise} $attributes",
	Pieces: map[string]dialect.Piece{"application": applied("condition", "inputs", true)},
	Verify: func(v dialect.View) error {
		if v.Results().Len() > 0 && v.Region(1).Len() == 0 {
			return errors.New("has results, so it needs an else region")
		}
		return verifyInputs(v, "inputs", dialect.Get[affine.Set](v, "condition"))
	},
	VerifyPlace: func(v dialect.View, run *ir.Verification) error {
		return verifyRoles(v, run, "inputs", dialect.Get[affine.Set](v, "condition").NumDims())
	},
}, {
	Name: "affine.yield", Doc: "ends a region, and gives values to the operation around it",
	Traits: []ir.Trait{ir.Terminator, ir.Pure}, Parents: []string{"affine.for", "affine.if", "affine.parallel"},
	Parts:  []dialect.Part{dialect.Operand("operands", dialect.AnyType).List()},
	Syntax: "$attributes {$operands : $type(operands)}",
}}

var stepAttr = dialect.IntAttrOf(dialect.IndexType)

var setAttr = &dialect.Codec[affine.Set]{
	What: "an integer set",
	Decode: func(a ir.Attribute) (affine.Set, bool) {
		if holder, ok := a.(*ir.IntegerSetAttr); ok {
			return holder.Set(), true
		}
		return affine.Set{}, false
	},
	Encode: func(c *ir.Context, s affine.Set) ir.Attribute { return c.IntegerSetAttr(s) },
}

func hasBoundInputs(v dialect.View, lower, upper string) bool {
	return hasInputs(v, "lowerInputs", mapOf(v, lower)) && hasInputs(v, "upperInputs", mapOf(v, upper))
}

func verifyBoundRoles(v dialect.View, run *ir.Verification, lower, upper string) error {
	return cmp.Or(verifyRoles(v, run, "lowerInputs", mapOf(v, lower).NumDims()), verifyRoles(v, run, "upperInputs", mapOf(v, upper).NumDims()))
}

// bound is the piece for one bound of a loop: a constant, a symbol, or a map with its inputs. A map with several results
// has a keyword before it.
func bound(keyword, attribute, operands string) dialect.Piece {
	write := func(w *dialect.Writer) {
		m := mapOf(w.Op, attribute)
		w.Text(" ")
		value, isConst := m.Result(0).Const()
		switch {
		case m.NumResults() > 1:
			w.Text(keyword + " ")
			writeApplied(w, attribute, operands)
		case isConst && m == m.Context().ConstantMap(value):
			w.Int(value)
		case m.NumSymbols() == 1 && m == symbolMap(m.Context()):
			w.Part(operands)
		default:
			writeApplied(w, attribute, operands)
		}
	}
	read := func(r *dialect.Reader) {
		hasKeyword := r.Accept(keyword)
		if r.Sees("%") {
			r.Item(operands)
			dialect.Put(&r.Draft, attribute, symbolMap(r.Context().Affine()))
			return
		}
		at := r.Position()
		a := r.Attribute()
		if constant, ok := a.(*ir.IntegerAttr); ok {
			value, fits := constant.Int64()
			if !fits {
				r.Failf(at, "the bound does not fit in 64 bits")
			}
			dialect.Put(&r.Draft, attribute, r.Context().Affine().ConstantMap(value))
			return
		}
		if m, ok := a.(*ir.AffineMapAttr); ok && m.Map().NumResults() > 1 && !hasKeyword {
			r.Failf(at, "a bound with several results needs %q before it", keyword)
		}
		readInputs(r, at, a, attribute, operands, true)
	}
	return dialect.Piece{Holds: "$" + attribute + " $" + operands, Write: write, Read: read}
}

// symbolMap returns ()[s0] -> (s0).
func symbolMap(c *affine.Context) affine.Map { return c.Map(0, 1, c.Symbol(0)) }

func writeStep(w *dialect.Writer) {
	if dialect.Get[int64](w.Op, "step") != 1 {
		w.Text(" step ")
		w.Part("step")
	}
}

func readStep(r *dialect.Reader) {
	step := int64(1)
	if r.Accept("step") {
		at := r.Position()
		if step = stepAttr.Read(r); step < 0 {
			r.Failf(at, "a step cannot be negative")
		}
	}
	dialect.Put(&r.Draft, "step", step)
}

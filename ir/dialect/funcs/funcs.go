// Package funcs is MLIR's dialect func, of functions and calls. Go keeps the word func for itself.
package funcs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
	"github.com/irintern/irintern/ir/dialect/internal/around"
	"github.com/irintern/irintern/ir/dialect/internal/shapes"
)

// Dialect is what [dialect.Register] takes.
var Dialect = &dialect.Dialect{Name: "func", Constant: materialize, Operations: []*dialect.Op{{
	Name: "func.func", Doc: "defines a function. With a nil body it only declares one, which must not be public",
	Traits: []ir.Trait{ir.IsolatedFromAbove, ir.ImpliesDialect, dialect.AffineScope, dialect.AllocationScope},
	Parts: []dialect.Part{
		around.SymbolName,
		dialect.Attribute("function_type", signatureAttr).As("Signature"),
		dialect.Region("body", dialect.Argument("inputs", dialect.AnyType).List()).Optional().ManyBlocks(),
		around.Visibility, inputAttrs, resultAttrs, noInline,
	},
	Rules: []dialect.Rule{
		dialect.DeriveFromAttribute("inputs", "the inputs", "function_type", signatureAttr,
			func(_ *ir.Context, t *ir.FunctionType) []ir.Type { return t.Inputs() }),
	},
	Syntax:      "$header {attributes $attributes} $definition",
	Pieces:      map[string]dialect.Piece{"header": header, "definition": definition},
	Verify:      verifyFunction,
	VerifyPlace: around.VerifySymbolPlace,
	Printable:   readsBack,
}, {
	Name: "func.return", Doc: "ends a function",
	Traits:      []ir.Trait{ir.Terminator, ir.Pure},
	Parents:     []string{"func.func"},
	Parts:       []dialect.Part{dialect.Operand("operands", dialect.AnyType).List()},
	Syntax:      "$attributes {$operands : $type(operands)}",
	VerifyPlace: verifyReturn,
}, {
	Name: "func.call", Doc: "calls a function by its name",
	Parts: []dialect.Part{
		dialect.Attribute("callee", dialect.SymbolRefAttr),
		dialect.Operand("inputs", dialect.AnyType).List(),
		dialect.Result("results", dialect.AnyType).List(),
		inputAttrs, resultAttrs, noInline,
	},
	Syntax:      "$callee($inputs) $attributes : $signature",
	VerifyPlace: verifyCall,
}, {
	Name: "func.call_indirect", Doc: "calls a function that is a value",
	Parts: []dialect.Part{
		dialect.Operand("callee", dialect.Is[*ir.FunctionType]("a function type")),
		dialect.Operand("inputs", dialect.AnyType).List(),
		dialect.Result("results", dialect.AnyType).List(),
		inputAttrs, resultAttrs,
	},
	Rules: []dialect.Rule{
		dialect.DeriveList("inputs", "the inputs", "callee", side((*ir.FunctionType).Inputs)),
		dialect.DeriveList("results", "the results", "callee", side((*ir.FunctionType).Results)),
	},
	Syntax: "$callee($inputs) $attributes : $type(callee)",
}, {
	Name: "func.constant", Doc: "gives a function as a value",
	Traits: []ir.Trait{ir.Pure, ir.Constant},
	Parts: []dialect.Part{
		dialect.Attribute("value", dialect.SymbolRefAttr).As("Function"),
		dialect.Result("result", dialect.AnyType).Called("f"),
	},
	Syntax:      "$attributes $value : $type(result)",
	VerifyPlace: verifyConstant,
	Fold:        func(v dialect.View, _ []ir.Attribute) []ir.Folded { return []ir.Folded{{Constant: v.Attr("value")}} },
}}}

var (
	signatureAttr = dialect.TypeAttrOf[*ir.FunctionType]("a function type")
	dictionaries  = shapes.ListOf("an array of dictionaries", dialect.AttrOf[*ir.DictionaryAttr](""))

	inputAttrs  = dialect.Attribute("arg_attrs", dictionaries).Optional().As("InputAttrs")
	resultAttrs = dialect.Attribute("res_attrs", dictionaries).Optional().As("ResultAttrs")
	noInline    = dialect.Flag("no_inline")
)

// side returns a function that gives the inputs or the results of a callee's type.
func side(of func(*ir.FunctionType) []ir.Type) func([]ir.Type) []ir.Type {
	return func(callee []ir.Type) []ir.Type {
		if t, ok := callee[0].(*ir.FunctionType); ok {
			return of(t)
		}
		return nil
	}
}

func verifyFunction(v dialect.View) error {
	visibility := dialect.Get[string](v, "sym_visibility")
	if v.Region(0).Len() == 0 && (visibility == "" || visibility == "public") {
		return errors.New("has no body, so it must be private or nested")
	}
	t := dialect.Get[*ir.FunctionType](v, "function_type")
	return cmp.Or(verifyDictionaries(v, "arg_attrs", t.NumInputs()), verifyDictionaries(v, "res_attrs", t.NumResults()))
}

func verifyDictionaries(v dialect.View, name string, want int) error {
	all, present := dialect.Lookup[[]*ir.DictionaryAttr](v, name)
	if present && len(all) != want {
		return fmt.Errorf("has %d dictionaries in %s, but needs %d", len(all), name, want)
	}
	for _, d := range all {
		for key := range d.All() {
			if !strings.Contains(key, ".") {
				return fmt.Errorf("has the attribute %.80q in %s, whose name does not start with a dialect's", key, name)
			}
		}
	}
	return nil
}

// signatureOf returns the type of a func.func, or nil if that is not valid.
func signatureOf(function *ir.Operation) *ir.FunctionType {
	t, _ := around.TypeIn(function, "function_type").(*ir.FunctionType)
	return t
}

func verifyReturn(v dialect.View, _ *ir.Verification) error {
	t := signatureOf(v.Parent())
	if t == nil {
		return nil
	}
	return around.VerifyOperandTypes(v.Operands(), t.Results(), "the results of its function")
}

func verifyCall(v dialect.View, run *ir.Verification) error {
	return around.VerifyReference(v, run, "callee", "func.func", func(callee *ir.Operation) error {
		t := signatureOf(callee)
		if t == nil {
			return nil
		}
		if !slices.Equal(v.Types("results"), t.Results()) {
			return fmt.Errorf("must have the results of its callee, whose type is %.200s", t)
		}
		return around.VerifyOperandTypes(v.Operands(), t.Inputs(), "the inputs of its callee")
	})
}

func verifyConstant(v dialect.View, run *ir.Verification) error {
	return around.VerifyReference(v, run, "value", "func.func", func(function *ir.Operation) error {
		if t := signatureOf(function); t != nil && v.Type("result") != ir.Type(t) {
			return fmt.Errorf("must have the type of its function, %.200s", t)
		}
		return nil
	})
}

// materialize is the dialect's Constant hook.
func materialize(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Operation {
	if _, ok := dialect.SymbolRefAttr.Decode(value); !ok {
		return nil
	}
	return b.Create(ir.OperationState{
		Name:       "func.constant",
		Results:    []ir.Type{t},
		Attributes: []ir.NamedAttribute{b.Context().Named("value", value)},
	})
}

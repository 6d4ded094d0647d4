// Package toy is the dialect that the guide to dialects declares.
package toy

import (
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/dialect"
)

// A Rounding says which way a product goes.
type Rounding uint8

// The ways to round.
const (
	Nearest Rounding = iota
	Down
)

var roundings = dialect.NewEnum[Rounding](32, "nearest", "down")

// Dialect is what dialect.Register takes.
var Dialect = &dialect.Dialect{Name: "toy", Operations: []*dialect.Op{{
	Name: "toy.scale", Doc: "multiplies a float by a constant", Traits: []ir.Trait{ir.Pure},
	Parts: []dialect.Part{
		dialect.Operand("input", dialect.FloatType),
		dialect.Attribute("factor", dialect.Int64Attr),
		dialect.Defaulted("rounding", roundings.Codec, Nearest),
		dialect.Result("result", dialect.FloatType).Called("scaled"),
	},
	Rules:  []dialect.Rule{dialect.Same("input", "result")},
	Syntax: "$input by $factor {rounding $rounding} $attributes : $type(input)",
}, {
	Name: "toy.repeat", Doc: "runs its body so many times", Traits: []ir.Trait{ir.NestedEffects},
	Parts: []dialect.Part{
		dialect.Attribute("times", dialect.Int64Attr),
		dialect.Operand("inits", dialect.AnyType).List(),
		dialect.Result("results", dialect.AnyType).List(),
		dialect.Region("body", dialect.Argument("carried", dialect.AnyType).List()).Implies("toy.yield").Passes("results"),
	},
	Rules:  []dialect.Rule{dialect.SameList("inits", "carried", "results")},
	Syntax: "$times times {($assign(carried, inits))} $arrow(results) $body $attributes",
}, {
	Name: "toy.yield", Doc: "ends a round", Traits: []ir.Trait{ir.Terminator, ir.Pure}, Parents: []string{"toy.repeat"},
	Parts:  []dialect.Part{dialect.Operand("values", dialect.AnyType).List()},
	Syntax: "$attributes {$values : $type(values)}",
}}}

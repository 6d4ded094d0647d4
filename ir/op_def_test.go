package ir_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/parse"
)

// contextWithOperations has a dialect d of these operations.
func contextWithOperations(defs ...*ir.OperationDef) *ir.Context {
	c := open()
	return must(c, c.Register(dialects(&ir.DialectDef{Name: "d", Operations: defs})))
}

var errNoSize = errors.New("there is no size")

// sizedOperation has an integer size and a step among its properties. It also takes the size alone.
func sizedOperation() *ir.OperationDef {
	return &ir.OperationDef{
		Name: "d.op", Attributes: []string{"size", "step"},
		Defaults: func(c *ir.Context) []ir.NamedAttribute { return []ir.NamedAttribute{c.Named("step", attr(c, "1"))} },
		CheckProperties: func(c *ir.Context, given ir.Attribute) (ir.Attribute, error) {
			switch given := given.(type) {
			case *ir.IntegerAttr:
				return c.DictionaryAttr(c.Named("size", given)), nil
			case *ir.DictionaryAttr:
				if _, ok := given.Get("size").(*ir.IntegerAttr); ok {
					return given, nil
				}
			}
			return nil, errNoSize
		},
	}
}

func TestCheckPropertiesConvertsThemAndRefusesJunk(t *testing.T) {
	c := contextWithOperations(sizedOperation())
	const want = `"d.op"() <{size = 2 : i64, step = 1 : i64}> : () -> ()`
	for _, given := range []string{"<2>", "<{size = 2}>", "{size = 2}", "<2> {step = 1}"} {
		prints(t, want, operations(c, `"d.op"() `+given+` : () -> ()`)[1])
	}
	op := operations(c, want)[1]
	for i, err := range []error{
		failure(c.TryNewOperation(ir.OperationState{Name: "d.op"})),
		failure(parse.File(c, "f", []byte(`"d.op"() <"junk"> : () -> ()`))),
		op.SetProperties(nil), op.SetProperties(c.UnitAttr()), op.SetAttr("size", nil), op.SetAttr("size", c.UnitAttr()),
		failure(operations(open(), `"d.op"() {size} : () -> ()`)[1].CloneInto(c)),
	} {
		if !errors.Is(err, errNoSize) {
			t.Errorf("case %d gives %v", i, err)
		}
	}
	prints(t, want, op)
	prints(t, "<nil> {size = 3 : i64}", op.SetProperties(attr(c, "3")), op.Properties())
}

func TestPropertiesThatAreNoDictionaryReadBack(t *testing.T) {
	def := sizedOperation()
	def.CheckProperties = func(c *ir.Context, given ir.Attribute) (ir.Attribute, error) {
		if d, ok := given.(*ir.DictionaryAttr); ok {
			return c.TryArrayAttr(d.Get("size"), d.Get("step"))
		}
		return given, nil
	}
	c := contextWithOperations(def)
	const want = `"d.op"() <[2, 1]> : () -> ()`
	prints(t, want, operations(c, `"d.op"() {size = 2} : () -> ()`)[1])
	prints(t, want, operations(c, want)[1])
}

func TestVerifyChecksPropertiesFromBeforeTheNameWasRegistered(t *testing.T) {
	c := open()
	module := operations(c, `"d.op"() <"junk"> : () -> ()`)[0]
	prints(t, "<nil> <nil>", module.Verify(), c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{sizedOperation()}})))
	prints(t, "<nil> true", c.LoadAllDialects(), errors.Is(module.Verify(), errNoSize))
}

func TestCheckPropertiesCannotBringInAnotherContextsValue(t *testing.T) {
	c := contextWithOperations(&ir.OperationDef{
		Name:            "d.op",
		CheckProperties: func(*ir.Context, ir.Attribute) (ir.Attribute, error) { return open().UnitAttr(), nil },
	})
	prints(t, "true", errors.Is(failure(c.TryNewOperation(ir.OperationState{Name: "d.op"})), ir.ErrOtherContext))
}

func TestVerifyHooksRunAroundTheRegions(t *testing.T) {
	var calls []string
	var failing string
	hook := func(name string) func(*ir.Operation) error {
		return func(*ir.Operation) error {
			calls = append(calls, name)
			if name == failing {
				return errors.New("fails")
			}
			return nil
		}
	}
	traits := []ir.Trait{ir.NoTerminator}
	c := contextWithOperations(
		&ir.OperationDef{Name: "d.both", Traits: traits, Verify: hook("before"), VerifyRegions: hook("after")},
		&ir.OperationDef{Name: "d.lone", Traits: traits, Verify: hook("lone")},
		&ir.OperationDef{Name: "d.leaf", VerifyRegions: hook("leaf")})
	module := operations(c, `"d.both"() ({ "d.lone"() ({ "d.leaf"() : () -> () }) : () -> () }) : () -> ()`)[0]
	const all = "before leaf lone after"
	for _, failing = range strings.Fields(all) {
		calls = nil
		fails(t, "fails", module.Verify())
		prints(t, all[:strings.Index(all, failing)+len(failing)], strings.Join(calls, " "))
	}
	failing, calls = "", nil
	prints(t, "<nil> "+all, module.Verify(), strings.Join(calls, " "))
}

func TestErrorsIsFindsAVerifyHooksError(t *testing.T) {
	cause := errors.New("the cause")
	for name, hook := range map[string]func(*ir.Operation) error{
		"as it is":            func(*ir.Operation) error { return cause },
		"in a diagnostic":     func(op *ir.Operation) error { return op.Errorf("fails: %w", cause) },
		"beside a diagnostic": func(op *ir.Operation) error { return errors.Join(op.Errorf("fails"), cause) },
	} {
		c := contextWithOperations(&ir.OperationDef{Name: "d.op", Verify: hook})
		const text = `"d.op"() : () -> ()`
		err := operations(c, text)[0].Verify()
		if !errors.Is(err, cause) || !strings.HasPrefix(err.Error(), `f:1:1: error: "d.op"`) {
			t.Errorf("with an error %s, Verify gives %v", name, err)
		}
		if _, err := parse.File(c, "f", []byte(text)); !errors.Is(err, cause) {
			t.Errorf("with an error %s, File gives %v", name, err)
		}
	}
}

// A Fold hook needs this, as its sums may not fit.
func TestAWrappedIntegerHasTheLowBitsOfItsValue(t *testing.T) {
	c := open()
	for _, width := range []int{0, 1, 2, 8, 63, 64, 65, 128} {
		modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
		for _, signedness := range []ir.Signedness{ir.Signless, ir.Signed, ir.Unsigned} {
			for _, value := range []int64{0, 1, -1, 2, 127, 128, 300, -129, math.MaxInt64, math.MinInt64} {
				want := new(big.Int).Mod(big.NewInt(value), modulus)
				if signedness == ir.Signed && width > 0 && want.BitLen() == width {
					want.Sub(want, modulus)
				}
				integer := c.IntegerType(width, signedness)
				if got := c.WrappedIntegerAttr(integer, value); got != c.BigIntegerAttr(integer, want) {
					t.Errorf("%d as %v is %v, want %v", value, integer, got, want)
				}
			}
		}
	}
	prints(t, fmt.Sprint(int64(math.MinInt64), " : index"), c.WrappedIntegerAttr(c.IndexType(), math.MinInt64))
	for _, bad := range []ir.Type{nil, (*ir.IntegerType)(nil), new(ir.IntegerType), c.FloatType(ir.F32)} {
		fails(t, "cannot be the type of an integer", failure(c.TryWrappedIntegerAttr(bad, -1)))
	}
	prints(t, "true", errors.Is(failure(c.TryWrappedIntegerAttr(open().IntegerType(64, ir.Unsigned), -1)), ir.ErrOtherContext))
}

func TestSetAttrReplacesAnInherentAttributeFromBeforeRegistering(t *testing.T) {
	c := open()
	state := ir.OperationState{Name: "d.func", Attributes: []ir.NamedAttribute{c.Named("sym_name", c.StringAttr("old"))}}
	renamed, unnamed := c.NewOperation(state), c.NewOperation(state)
	def := &ir.OperationDef{Name: "d.func", Attributes: []string{"sym_name"}}
	succeeds(t, c.Register(dialects(&ir.DialectDef{Name: "d", Operations: []*ir.OperationDef{def}})))
	succeeds(t, failure(c.LoadDialect("d")))
	succeeds(t, renamed.SetAttr("sym_name", c.StringAttr("new")), unnamed.SetAttr("sym_name", nil))
	prints(t, `{sym_name = "new"} {}`, renamed.Properties(), renamed.Attributes())
	prints(t, "<nil>", unnamed.Attr("sym_name"))
}

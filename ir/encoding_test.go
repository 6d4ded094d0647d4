package ir_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/ir/internal/encodingtest"
	"github.com/irintern/irintern/ir/parse"
	"github.com/irintern/irintern/sdbm"
)

// loggedAs returns what slog's two handlers write for a value.
func loggedAs(v any) string {
	var out strings.Builder
	noTime := &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}
	slog.New(slog.NewTextHandler(&out, noTime)).Info("", "v", v)
	slog.New(slog.NewJSONHandler(&out, noTime)).Info("", "v", v)
	return out.String()
}

func TestValuesEncodeAsTheirText(t *testing.T) {
	c := contextWith(structDialect)
	a := c.Affine()
	all := []fmt.Stringer{mutualStructs(c), c.OperationName("a.b"), a.Dim(0).Neg(), a.IdentityMap(2), a.EmptySet(1, 0), c.SDBM().Dim(0).Stripe(4)}
	for _, v := range valuesOfEveryKind(c) {
		all = append(all, v)
	}
	for _, v := range all {
		text := v.String()
		prints(t, string(must(json.Marshal(text))), string(must(json.Marshal(v))))
		prints(t, strings.TrimSpace(loggedAs(text)), loggedAs(v))
		prints(t, fmt.Sprintf("%q %[1]x %.3[1]s|%9[1]v|", text), fmt.Sprintf("%q %[1]x %.3[1]s|%9[1]v|", v))
	}
	prints(t, `{"d0":{"i1":null}}`, string(must(json.Marshal(map[affine.Expr]map[*ir.IntegerType]*ir.StringAttr{a.Dim(0): {c.IntegerType(1): nil}}))))
}

const decodeAdvice = "decode a string"

// operationWithParts returns an operation that has an operand and a result, and lies in a block.
func operationWithParts(c *ir.Context) *ir.Operation {
	return operations(c, `"t.f"() ({ ^entry(%x: i1): %v = "t.a"(%x) {n = 1} : (i1) -> i1 }) : () -> ()`)[2]
}

func TestWhatHasATextEncodesAsThatAndDoesNotDecode(t *testing.T) {
	c := contextWith(structDialect)
	op := operationWithParts(open())
	shape := must(parse.Type(c, "tensor<2x?xi1>")).(ir.ShapedType).Shape()
	all := []fmt.Stringer{mutualStructs(c), storageOfHandle(c.IndexType()), op, op.Name(), c.IndexType().Dialect(), shape, ir.Shape{}}
	for _, v := range valuesOfEveryKind(c) {
		all = append(all, v)
	}
	for _, v := range all {
		text := v.String()
		encodingtest.EncodesAs(t, v, text)
		encodingtest.DoesNotDecode(t, v, text, decodeAdvice)
		prints(t, text, v)
		prints(t, strings.TrimSpace(loggedAs(text)), loggedAs(v))
	}
}

func TestWhatHasNoTextNeitherEncodesNorDecodes(t *testing.T) {
	c := open()
	op := operationWithParts(c)
	var list ir.AttrList
	list.Append(c.Named("a", c.UnitAttr()))
	for _, v := range []any{
		op.Block(), op.Block().Region(), op.Result(0), op.Operand(0), op.Operands(), op.Results(), op.MutableOperands(), list, &list,
		new(ir.Block), new(ir.Region), new(ir.Value), ir.OperandRange{}, ir.ResultRange{}, ir.AttrList{},
	} {
		encodingtest.DoesNotEncode(t, v, "no text of its own: encode")
		encodingtest.DoesNotDecode(t, v, "text", decodeAdvice)
	}
}

func TestWhatNoContextMadeDoesNotEncode(t *testing.T) {
	for _, v := range []any{new(ir.StringAttr), new(PointerType), new(ir.OperationName), new(ir.Dialect), new(ir.Operation)} {
		encodingtest.DoesNotEncode(t, v, "no context")
	}
}

func TestANamedAttributeEncodesAsItsFields(t *testing.T) {
	c := open()
	named := c.Named("a", c.UnitAttr())
	plain := struct{ Name, Value string }{`"a"`, "unit"}
	encodingtest.EncodesAs(t, named, plain)
	fails(t, decodeAdvice, json.Unmarshal(must(json.Marshal(named)), &named))
	fails(t, decodeAdvice, xml.Unmarshal(must(xml.Marshal(named)), &named))
	prints(t, "true", named == c.Named("a", c.UnitAttr()))
}

func TestNilEncodesAsNothing(t *testing.T) {
	type holder struct {
		Name      *ir.StringAttr `xml:",attr,omitempty"`
		Kind      *PointerType
		Type      ir.Type
		Operation *ir.Operation
		Block     *ir.Block
	}
	prints(t, `{"Name":null,"Kind":null,"Type":null,"Operation":null,"Block":null}`, string(must(json.Marshal(holder{}))))
	prints(t, "<holder></holder>", string(must(xml.Marshal(holder{}))))
}

func TestEnumsPrintTheirNames(t *testing.T) {
	prints(t, "error warning remark note", ir.Error, ir.Warning, ir.Remark, ir.Note)
	prints(t, "signless signed unsigned", ir.Signless, ir.Signed, ir.Unsigned)
	prints(t, "empty blob string bool", ir.EmptyResource, ir.BlobResource, ir.StringResource, ir.BoolResource)
	prints(t, "invalid dimension symbol constant + * mod floordiv ceildiv",
		affine.Invalid, affine.Dim, affine.Symbol, affine.Const, affine.Add, affine.Mul, affine.Mod, affine.FloorDiv, affine.CeilDiv)
	prints(t, "invalid dimension symbol constant stripe negation sum difference",
		sdbm.Invalid, sdbm.Dim, sdbm.Symbol, sdbm.Const, sdbm.Stripe, sdbm.Neg, sdbm.Sum, sdbm.Diff)
	c := open()
	for format := ir.F4E2M1FN; format <= ir.F128; format++ {
		prints(t, c.FloatType(format).String(), format)
	}
	// One that is none of the constants does not pass for one.
	prints(t, "99 99 99 99", ir.Severity(99), ir.Signedness(99), ir.ResourceForm(99), ir.FloatFormat(99))
}

func TestADiagnosticGivesAwayItsCause(t *testing.T) {
	cause, other := errors.New("cause"), errors.New("other")
	c := contextWith(&ir.DialectDef{Name: "a", Operations: []*ir.OperationDef{{Name: "a.op", Verify: func(*ir.Operation) error { return cause }}}})
	op := c.NewOperation(ir.OperationState{Name: "a.op"})
	for _, err := range []error{op.Verify(), failure(parse.File(c, "f", []byte(`"a.op"() : () -> ()`))), op.Warningf("%w", cause), op.Errorf("%w, %w", other, cause)} {
		if _, ok := errors.AsType[*ir.Diagnostic](err); !ok || !errors.Is(err, cause) {
			t.Errorf("%v is no diagnostic, or hides its cause", err)
		}
	}
	prints(t, "error: lost", (&ir.Diagnostic{Location: (*ir.FileLoc)(nil), Message: "lost"}).Error())
}

func TestErrorsThatCallersActOnHaveSentinels(t *testing.T) {
	c := open()
	erased := c.NewModule(nil)
	erased.Erase()
	prints(t, "true", errors.Is(failure(c.TryFuncRefAttr(erased)), ir.ErrErased))

	file := c.StringAttr("f")
	limits := []error{
		failure(c.TryIntegerType(ir.MaxWidth + 1)), failure(parse.Type(c, fmt.Sprint("i", ir.MaxWidth+1))),
		failure(c.Affine().TryDim(affine.MaxInputs)), failure(c.Affine().TryIdentityMap(affine.MaxInputs + 1)), failure(c.SDBM().TrySymbol(affine.MaxInputs)),
	}
	if !testing.Short() {
		var deep ir.Type = c.IndexType()
		for range ir.MaxDepth {
			deep = c.TupleType(deep)
		}
		long := c.StringAttr(strings.Repeat("\n", ir.MaxText/3+1))
		limits = append(limits, failure(c.TryTupleType(deep)), failure(long.MarshalText()))
		holder := c.NewOperation(ir.OperationState{Name: "a.b", Attributes: []ir.NamedAttribute{c.Named("a", long)}})
		limits = append(limits, failure(holder.MarshalText()))
	}
	if math.MaxInt > math.MaxUint32 {
		limits = append(limits, failure(c.TryFileLineCol(file, math.MaxInt, 1)), failure(c.TryFileRange(file, 1, 1, 1, math.MaxInt)))
	}
	for i, err := range limits {
		if !errors.Is(err, ir.ErrLimit) || errors.Is(err, ir.ErrOtherContext) || strings.Contains(err.Error(), "%!") {
			t.Errorf("error %d is %v", i, err)
		}
	}
}

package ir_test

// This file calls every Try function of ir, affine and sdbm. It first finds arguments that the function accepts,
// and then spoils one handle among them at a time.

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/ir"
	"github.com/irintern/irintern/sdbm"
)

var tryKind, _ = probeKind(ir.KindDef[*probeAttr]{})

var tryDialects = dialects(structDialect, &ir.DialectDef{Name: "probe", Kinds: []ir.AnyKind{tryKind}})

// trySamples are valid arguments and receivers, all of one context. Those of two contexts match by position.
type trySamples []any

func newTrySamples() trySamples {
	c := open()
	c.Register(tryDialects)
	a, s := c.Affine(), c.SDBM()
	i64, name := c.IntegerType(64), c.StringAttr("d")
	tensor, one := c.TensorType([]int64{1}, i64, nil), c.IntegerAttr(i64, 1)
	return trySamples{
		c, a, s, tryKind, c.NewModule(nil), new(ir.Block), new(ir.AttrList),
		i64, tensor, c.FloatType(ir.F32), c.NoneType(), structKind.Get(c, []byte("s")),
		one, name, c.StringAttr(""), ir.Dense(c, tensor, []int64{0}), c.FileLineCol(name, 1, 1), c.UnknownLoc(),
		c.AffineMapAttr(a.IdentityMap(1)), c.StridedAttr(0, 1), c.IntegerAttr(i64, 0), tryKind.Get(c, []byte("x")),
		a.Const(1), a.Symbol(0), a.Dim(0).Add(a.Symbol(0)), a.IdentityMap(1), a.EmptySet(0, 0), s.Dim(0), s.Const(1),
		c.Named("n", one), ir.Reference{End: 1, Value: one}, affine.Constraint{Expr: a.Const(1)},
		ir.OperationState{Name: "d.op", Location: c.UnknownLoc(), Results: []ir.Type{i64}, Attributes: []ir.NamedAttribute{c.Named("n", one)}, Properties: one},
		ir.OperationState{Name: "d.op", FilePlace: ir.FilePlace{File: name}},
		ir.NewBuilder(c), ir.NewRewriter(c, nil), c.LoadedDialect("builtin"), map[int]int64{0: 1},
		0, 1, int64(1), uint64(0), 1.5, "d", make([]byte, 8), big.NewInt(1), ir.Signed, ir.F32, &ir.Resource{Name: "r"},
	}
}

// of returns the samples that are of a type. A slice has one of them, or many times that one.
func (samples trySamples) of(t reflect.Type) (values []reflect.Value) {
	for _, sample := range samples {
		if v := reflect.ValueOf(sample); v.Type().AssignableTo(t) {
			values = append(values, convertedTo(t, v))
		}
	}
	if t == reflect.TypeFor[any]() {
		return values[len(values)-1:]
	}
	if len(values) > 0 || t.Kind() != reflect.Slice {
		return values
	}
	for _, element := range samples.of(t.Elem()) {
		for _, n := range []int{1, 7} { // a long list takes another path
			values = append(values, reflect.Append(reflect.Zero(t), slices.Repeat([]reflect.Value{element}, n)...))
		}
	}
	return values
}

func convertedTo(t reflect.Type, v reflect.Value) reflect.Value {
	converted := reflect.New(t).Elem()
	converted.Set(v)
	return converted
}

// arguments yields every list of samples that a function can be given, after those that are chosen.
func (samples trySamples) arguments(f reflect.Type, chosen []reflect.Value) iter.Seq[[]reflect.Value] {
	return func(yield func([]reflect.Value) bool) {
		if len(chosen) == f.NumIn() {
			yield(chosen)
			return
		}
		for _, next := range samples.of(f.In(len(chosen))) {
			for all := range samples.arguments(f, append(slices.Clip(chosen), next)) {
				if !yield(all) {
					return
				}
			}
		}
	}
}

// A spoiled value has one bad handle in it.
type spoiled struct {
	value reflect.Value
	how   string // "nil", "typed nil", "zero", "copied" or "foreign"
}

// spoil returns each way to spoil v, with foreign handles from other.
func (samples trySamples) spoil(v reflect.Value, other trySamples) (all []spoiled) {
	t := v.Type()
	add := func(how string, bad reflect.Value) { all = append(all, spoiled{convertedTo(t, bad), how}) }
	switch handle := v.Interface().(type) {
	case nil:
		return nil
	case ir.Interned, *ir.Operation, affine.Value, sdbm.Expr:
		concrete := reflect.ValueOf(handle)
		if concrete.IsZero() { // a field that the sample leaves out
			return nil
		}
		add("nil", reflect.Zero(t))
		if concrete.Kind() == reflect.Pointer {
			add("typed nil", reflect.Zero(concrete.Type()))
			add("zero", reflect.New(concrete.Type().Elem()))
		}
		if _, interned := handle.(ir.Interned); interned {
			add("copied", copyOfHandle(concrete))
		}
		if i := slices.IndexFunc(samples, func(sample any) bool { return sample == handle }); i >= 0 {
			add("foreign", reflect.ValueOf(other[i]))
		}
		return all
	}
	switch t.Kind() {
	case reflect.Pointer:
		add("nil", reflect.Zero(t))
	case reflect.Slice:
		if v.Len() == 0 {
			return nil
		}
		for _, bad := range samples.spoil(v.Index(0), other) {
			add(bad.how, reflect.AppendSlice(reflect.Append(reflect.Zero(t), bad.value), v.Slice(1, v.Len())))
		}
	case reflect.Struct:
		for i := range t.NumField() {
			for _, bad := range samples.spoil(v.Field(i), other) {
				changed := convertedTo(t, v)
				changed.Field(i).Set(bad.value)
				add(bad.how, changed)
			}
		}
	}
	return all
}

// tryFunctions returns the Try functions, with their receivers bound, under the names that docs/api.txt gives them.
func (samples trySamples) tryFunctions() map[string]reflect.Value {
	functions := map[string]reflect.Value{
		"ir.TryDense":      reflect.ValueOf(ir.TryDense[int64]),
		"ir.TryDenseArray": reflect.ValueOf(ir.TryDenseArray[int64]),
	}
	for _, sample := range samples { // the last of each type is the receiver
		receiver := reflect.ValueOf(sample)
		owner, _, _ := strings.Cut(strings.TrimPrefix(receiver.Type().String(), "*"), "[")
		for i := range receiver.NumMethod() {
			if name := receiver.Type().Method(i).Name; strings.HasPrefix(name, "Try") && name != "Try" {
				functions[owner+"."+name] = receiver.Method(i)
			}
		}
	}
	return functions
}

func callTry(f reflect.Value, arguments []reflect.Value) (panicked any, err error) {
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	panicked = panicOf(func() { err, _ = call(arguments)[f.Type().NumOut()-1].Interface().(error) })
	return panicked, err
}

// optionalArguments are the positions where a function's comment allows nil.
var optionalArguments = map[string][]int{
	"ir.Context.TryTensorType": {2}, "ir.Context.TryMemRefType": {2, 3}, "ir.Context.TryUnrankedMemRefType": {1},
	"ir.Context.TryFusedLoc": {0}, "ir.Context.TryNameLoc": {1}, "ir.Context.TryOpaqueAttr": {2},
	"ir.Builder.TryCreate": {0}, "ir.Rewriter.TryCreate": {0}, "ir.Builder.TryConstant": {0}, "ir.Rewriter.TryConstant": {0},
	"ir.Context.TryNewOperation": {0}, "ir.Block.TryAddArgument": {1}, "affine.Expr.TrySubstitute": {0, 1},
	"affine.Map.TrySubstitute": {0, 1}, "ir.Kind.TryGetWith": {1},
}

func TestEveryTryFunctionRefusesBadHandlesWithAnError(t *testing.T) {
	samples, other := newTrySamples(), newTrySamples()
	functions := samples.tryFunctions()
	listed := regexp.MustCompile(`(?m)^(?:ir|affine|sdbm)\.(?:\w+\.)?Try\w+`).FindAllString(string(must(os.ReadFile("../docs/api.txt"))), -1)
	for _, name := range listed {
		if !functions[name].IsValid() {
			t.Errorf("no sample has %s", name)
		}
	}
	for name, f := range functions {
		reported := map[string]bool{}
		report := func(format string, args ...any) {
			if text := fmt.Sprintf(format, args...); !reported[text] {
				reported[text] = true
				t.Errorf("%s: %s", name, text)
			}
		}
		accepted := 0
		for arguments := range samples.arguments(f.Type(), nil) {
			panicked, err := callTry(f, arguments)
			if panicked != nil {
				report("panics on valid handles: %v", panicked)
			}
			if err != nil {
				continue
			}
			accepted++
			for i, argument := range arguments {
				for _, bad := range samples.spoil(argument, other) {
					panicked, err := callTry(f, slices.Replace(slices.Clone(arguments), i, i+1, bad.value))
					switch {
					case panicked != nil:
						report("panics on a %s argument %d: %v", bad.how, i, panicked)
					case strings.HasSuffix(bad.how, "nil") && slices.Contains(optionalArguments[name], i):
					case err == nil:
						report("accepts a %s argument %d", bad.how, i)
					case bad.how == "foreign" && !errors.Is(err, ir.ErrOtherContext):
						report("gives %q for a foreign argument %d", err, i)
					}
				}
			}
		}
		if accepted == 0 {
			report("accepts none of the samples")
		}
	}
}

func TestEveryTryMethodOfAZeroHandleGivesAnError(t *testing.T) {
	samples := newTrySamples()
	zeros := trySamples{affine.Expr{}, affine.Map{}, affine.Set{}, sdbm.Expr{}, (*ir.Kind[*probeAttr])(nil)}
	for name, f := range zeros.tryFunctions() {
		if strings.HasPrefix(name, "ir.Try") {
			continue // it has no receiver
		}
		for arguments := range samples.arguments(f.Type(), nil) {
			if panicked, err := callTry(f, arguments); err == nil {
				t.Errorf("%s gave no error, and the panic %v", name, panicked)
				break
			}
		}
	}
}

package ir

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir/internal/syntax"
)

// A dialectIndex is what is worked out from a dialect's definition once, for all contexts.
type dialectIndex struct {
	of         *DialectDef // so that a copy of the definition gets an index of its own
	operations map[string]*OperationDef
	claimed    claims // its own name, and those of its kinds and operations
	err        error  // if the definition cannot be registered
}

var errNilPart = errors.New("ir: the registry has a nil dialect, extension, kind or operation")

func (def *DialectDef) index() *dialectIndex {
	if x, _ := def.indexed.Load().(*dialectIndex); x != nil && x.of == def {
		return x
	}
	x := &dialectIndex{of: def, operations: map[string]*OperationDef{}, claimed: claims{}}
	if x.err = x.claimed.addDialect(def); x.err != nil {
		return x // which is not kept, since the definition may yet be mended
	}
	for _, op := range def.Operations {
		x.operations[op.Name] = op
	}
	def.indexed.Store(x)
	return x
}

// operation returns the definition of a name, or nil. The dialect may be nil. The names of the builtin dialect are made
// with their definitions, so it has none here.
func (def *DialectDef) operation(name string) *OperationDef {
	if def == nil || def == &builtinDialect {
		return nil
	}
	return def.index().operations[name]
}

// claims are names that are taken: "dialect a", "type a.b", and so on.
type claims map[string]bool

func errTwice(claim string) error { return fmt.Errorf("ir: the %s is registered twice", claim) }

func (taken claims) add(noun, name string) error {
	claim := noun + " " + name
	if taken[claim] || claim == "dialect "+builtinName {
		return errTwice(claim)
	}
	taken[claim] = true
	return nil
}

// addMember adds the name of a kind or an operation, which must be in one of some dialects.
func (taken claims) addMember(noun, name string, dialects ...string) error {
	namespace, rest, _ := strings.Cut(name, ".")
	if !syntax.IsWord(name) || rest == "" || !slices.Contains(dialects, namespace) || namespace == builtinName {
		return fmt.Errorf("ir: the name of the %s %q must be a word that starts with %q", noun, name, strings.Join(dialects, `." or "`)+".")
	}
	return taken.add(noun, name)
}

func (taken claims) addDialect(def *DialectDef) error {
	if slices.Contains(def.Operations, nil) || slices.ContainsFunc(def.Kinds, isNilKind) {
		return errNilPart
	}
	if !syntax.IsNamespace(def.Name) {
		return fmt.Errorf("ir: %q cannot be the name of a dialect", def.Name)
	}
	if err := taken.add("dialect", def.Name); err != nil {
		return err
	}
	var failures []error
	for _, listed := range def.Kinds {
		k := listed.untyped()
		if k.role == nameRole || k.cast == nil {
			return k.errIncomplete()
		}
		failures = append(failures, taken.addMember(k.role.noun(), k.name, def.Name))
	}
	for _, op := range def.Operations {
		failures = append(failures, taken.addMember("operation", op.Name, def.Name))
	}
	return errors.Join(failures...)
}

func isNilKind(k AnyKind) bool { return k == nil || reflect.ValueOf(k).IsZero() }

// claimExtensions returns the names that some extensions take. It is an error if one of some dialects has one too.
func claimExtensions(extensions []*Extension, dialects []*DialectDef) (claims, error) {
	taken := claims{}
	var failures []error
	for _, e := range extensions {
		failures = append(failures, taken.add("extension", e.Name))
		for _, op := range e.Operations {
			failures = append(failures, taken.addMember("operation", op.Name, e.Dialects...))
			namespace, _, _ := strings.Cut(op.Name, ".")
			if def := definitionNamed(dialects, namespace); def != nil && def.index().operations[op.Name] != nil {
				failures = append(failures, errTwice("operation "+op.Name))
			}
		}
	}
	return taken, errors.Join(failures...)
}

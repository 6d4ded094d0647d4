package docs

// This file lists the API as it is now.

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/irintern/irintern/"

// goList returns the lines of "go list".
func goList(t *testing.T, args ...string) []string {
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' })
}

// api returns a line for each exported name, field and method of the packages that can be imported.
func api(t *testing.T) (lines []string) {
	exports := map[string]string{}
	for _, line := range goList(t, "-export", "-deps", "-f", "{{if ne .Name `main`}}{{.ImportPath}} {{.Export}}{{end}}", module+"...") {
		path, file, _ := strings.Cut(line, " ")
		exports[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for path := range exports {
		if !strings.HasPrefix(path, module) || strings.Contains(path, "/internal/") {
			continue
		}
		pkg, err := packages.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				lines = append(lines, describe(pkg.Scope().Lookup(name))...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// spell leaves out the names of parameters, which are no part of the promise.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(vars *types.Tuple) (all []string) {
		for v := range vars.Variables() {
			all = append(all, spell(v.Type()))
		}
		return all
	}
	params := list(signature.Params())
	if last := len(params) - 1; signature.Variadic() {
		params[last] = "..." + params[last][2:]
	}
	return fmt.Sprintf("func%s(%s) (%s)", constraints(signature.TypeParams()), strings.Join(params, ", "), strings.Join(list(signature.Results()), ", "))
}

func constraints(params *types.TypeParamList) (text string) {
	for p := range params.TypeParams() {
		text += fmt.Sprintf("[%s %s]", p, spell(p.Constraint()))
	}
	return text
}

func describe(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %v", name, spell(object.Type()), object.Val())}
	case *types.TypeName:
		return describeType(name, object.Type().(*types.Named))
	}
	return []string{name + " " + spell(object.Type())}
}

// isOperations reports whether a method comes from an embedded *ir.Operation, which lists it once for all views.
func isOperations(m *types.Selection) bool {
	return len(m.Index()) > 1 && spell(m.Obj().(*types.Func).Signature().Recv().Type()) == "*ir.Operation"
}

func describeType(name string, t *types.Named) (lines []string) {
	form := spell(t.Underlying())
	switch under := t.Underlying().(type) {
	case *types.Struct:
		if form = "struct"; types.Comparable(t) {
			lines = append(lines, name+" is comparable")
		}
		for i := range under.NumFields() {
			if f := under.Field(i); f.Exported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s field %s %s", name, f.Name(), spell(f.Type()), under.Tag(i))))
			}
		}
	case *types.Signature:
		form = "func"
	case *types.Interface:
		// Adding a method breaks whoever implements it.
		if under.IsMethodSet() {
			form = fmt.Sprint("interface of ", under.NumMethods(), " methods")
		}
		if slices.ContainsFunc(slices.Collect(under.Methods()), func(m *types.Func) bool { return m.Name() == "Sealed" }) {
			form = "sealed interface"
		}
	}
	onValues := types.NewMethodSet(t)
	for m := range onValues.Methods() {
		if m.Obj().Exported() && !isOperations(m) {
			lines = append(lines, fmt.Sprintf("%s.%s %s", name, m.Obj().Name(), spell(m.Type())))
		}
	}
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m.Obj().Exported() && onValues.Lookup(nil, m.Obj().Name()) == nil {
			lines = append(lines, fmt.Sprintf("%s.%s on a pointer %s", name, m.Obj().Name(), spell(m.Type())))
		}
	}
	return append(lines, fmt.Sprintf("%s type%s %s", name, constraints(t.TypeParams()), form))
}

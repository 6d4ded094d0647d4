package dialect

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// Generate returns a Go file for the package with this import path, whose variable Dialect must be d. For an
// operation toy.add the file has
//
//   - a constructor Add. It takes a builder and then the parts in their order: a value for an operand, a Go value for
//     an attribute that is required, a type for a result unless that is inferred, and a function for the body of a
//     region. It returns the result if there is always just one, and otherwise the AddOp.
//   - an [Option] such as WithAlignment for each optional attribute, which the constructor takes last. If there are none
//     and the last part is a list, the constructor is variadic.
//   - a type AddOp, which [ir.As] finds, with a method for each part and a setter for each attribute.
func (d *Dialect) Generate(importPath string) ([]byte, error) {
	if _, err := d.definition(); err != nil {
		return nil, err
	}
	g := generator{home: importPath, imports: map[string]bool{}, options: map[string]*field{}}
	g.use(reflect.TypeFor[Op]())
	g.use(reflect.TypeFor[ir.Builder]())
	g.bindings(d)
	for _, op := range d.Operations {
		g.operation(op.registered())
	}
	for _, name := range slices.Sorted(maps.Keys(g.options)) {
		g.option(g.options[name])
	}
	return []byte(g.header() + g.body.String()), g.err
}

type generator struct {
	home    string
	imports map[string]bool
	options map[string]*field // by Go name
	body    strings.Builder
	err     error
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.body, format+"\n", args...) }

func (g *generator) fail(format string, args ...any) {
	g.err = cmp.Or(g.err, fmt.Errorf("dialect: "+format, args...))
}

// comment writes a blank line, and a sentence in lines of a readable length.
func (g *generator) comment(format string, args ...any) {
	const width = 118
	line := "\n//"
	for word := range strings.FieldsSeq(fmt.Sprintf(format, args...)) {
		if len(line)+len(word) > width {
			g.line("%s", line)
			line = "//"
		}
		line += " " + word
	}
	g.line("%s", line)
}

func (g *generator) header() string {
	text := "// Code generated from the dialect's declarations. DO NOT EDIT.\n\npackage " + path.Base(g.home) + "\n\nimport (\n"
	for _, imported := range slices.Sorted(maps.Keys(g.imports)) {
		text += fmt.Sprintf("\t%q\n", imported)
	}
	return text + ")\n"
}

// use returns the name of a Go type in the generated file, and imports its package.
func (g *generator) use(t reflect.Type) string {
	switch {
	case t.Name() == "" && t.Kind() == reflect.Pointer:
		return "*" + g.use(t.Elem())
	case t.Name() == "" && t.Kind() == reflect.Slice:
		return "[]" + g.use(t.Elem())
	case t.PkgPath() == g.home:
		return t.Name()
	case t.PkgPath() != "":
		g.imports[t.PkgPath()] = true
	}
	return t.String()
}

// camel turns add_one into AddOne.
func camel(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '.' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}

// unexported turns AddOne into addOne, and LHS into lhs.
func unexported(name string) string {
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}

func (c *compiled) goName() string {
	return cmp.Or(c.Go, camel(strings.TrimPrefix(c.Name, c.dialect.Name+".")))
}

// variable returns the name of the generated variable that has the declaration.
func (c *compiled) variable() string { return unexported(c.goName()) + "Declaration" }

func (f *field) exported() string { return cmp.Or(f.goName, camel(f.name)) }

func (g *generator) bindings(d *Dialect) {
	g.comment("These are set when the package starts, so that the hooks of the declarations may use this file.")
	g.line("var (")
	width := 0
	for _, op := range d.Operations {
		width = max(width, len(op.registered().variable()))
	}
	for _, op := range d.Operations {
		g.line("\t%-*s *dialect.Op", width, op.registered().variable())
	}
	g.line(")\n\nfunc init() {")
	for _, op := range d.Operations {
		c := op.registered()
		g.line("\t%s = dialect.Bind[%sOp](Dialect, %q)", c.variable(), c.goName(), c.Name)
	}
	g.line("}")
}

func (g *generator) operation(c *compiled) {
	g.comment("%sOp is an operation %s.", c.goName(), c.Name)
	g.line("type %sOp struct{ *ir.Operation }", c.goName())
	if !c.OwnConstructor {
		g.constructor(c)
	}
	for _, f := range c.fields {
		if f.isOption() {
			g.addOption(f)
		}
		if !f.hidden {
			g.accessors(c, f)
		}
	}
}

func (f *field) isOption() bool {
	return f.role == attribute && (f.count == optional || f.initial != nil)
}

func (g *generator) addOption(f *field) {
	other := g.options[f.exported()]
	if other != nil && (other.name != f.name || other.codec.goType() != f.codec.goType()) {
		g.fail("two different attributes would have the option With%s: give one another name with As", f.exported())
	}
	g.options[f.exported()] = f
}

func (g *generator) option(f *field) {
	g.comment("With%s gives a new operation the attribute %s.", f.exported(), f.name)
	g.line("func With%s(value %s) dialect.Option {", f.exported(), g.use(f.codec.goType()))
	g.line("\treturn dialect.With(%q, value)\n}", f.name)
}

func (g *generator) accessors(c *compiled, f *field) {
	name := f.exported()
	if _, taken := reflect.TypeFor[*ir.Operation]().MethodByName(name); taken || name == "Operation" {
		if len(f.siblings) != 1 || !strings.HasPrefix(f.name, f.role.String()) { // else that method does the job
			g.fail("%v of %s would hide the method %s of ir.Operation: give it another name with As", f, c.Name, name)
		}
		return
	}
	if f.role == argument && f.owner.count == list {
		return
	}
	view := fmt.Sprintf("%s.View(op.Operation)", c.variable())
	doc, returns, value := g.getter(f, view)
	g.comment("%s returns %s.", name, doc)
	g.line("func (op %sOp) %s() %s {\n\treturn %s\n}", c.goName(), name, returns, value)
	if f.role == attribute {
		g.comment("Set%s changes %v.", name, f)
		g.line("func (op %sOp) Set%s(value %s) error {", c.goName(), name, g.use(f.codec.goType()))
		g.line("\treturn dialect.Set(%s, %q, value)\n}", view, f.name)
	}
}

// getter returns the end of a getter's comment, its results, and the expression that it returns.
func (g *generator) getter(f *field, view string) (doc, returns, value string) {
	doc = f.String()
	if f.count == list {
		doc = fmt.Sprintf("the %ss %s", f.role, f.name)
	}
	call := func(method string) string { return fmt.Sprintf("%s.%s(%q)", view, method, f.name) }
	switch {
	case f.role == attribute:
		t := g.use(f.codec.goType())
		if f.count == optional && !f.codec.isFlag() {
			return doc + ", and whether it is there", "(" + t + ", bool)", fmt.Sprintf("dialect.Lookup[%s](%s, %q)", t, view, f.name)
		}
		return doc, t, fmt.Sprintf("dialect.Get[%s](%s, %q)", t, view, f.name)
	case f.static != "":
		return "the list " + f.name, "[]dialect.Index", call("Indices")
	case f.role == region && f.count == list:
		return doc, "[]*ir.Region", call("Regions")
	case f.role == region:
		return doc, "*ir.Region", call("Regions") + "[0]"
	case f.role == successor && f.count == list:
		return doc, "[]*ir.Block", call("Successors")
	case f.role == successor:
		return doc, "*ir.Block", call("Successors") + "[0]"
	case f.count == list:
		return doc, "[]*ir.Value", call("Values")
	case f.count == optional:
		doc += ", or nil"
	}
	return doc, "*ir.Value", call("Value")
}

package dialect

import (
	"fmt"
	"slices"
	"strings"
)

// A parameter is what a generated constructor takes for one field.
type parameter struct {
	name, goType string
	isList       bool
	statement    string // that adds it to the draft d
}

// reserved are the names that a parameter cannot have.
var reserved = strings.Fields(`b d options arguments ir dialect affine break case chan const continue default defer
	else fallthrough for func go goto if import interface map package range return select struct switch type var`)

func parameterName(name string) string {
	name = unexported(name)
	if slices.Contains(reserved, name) {
		return name + "Value"
	}
	return name
}

func (g *generator) constructor(c *compiled) {
	var parameters []parameter
	for _, f := range c.fields {
		if f.role == region { // the types of its arguments come before its body
			for _, arg := range f.inner {
				parameters = g.appendParameter(parameters, c, arg)
			}
		}
		if f.role != argument {
			parameters = g.appendParameter(parameters, c, f)
		}
	}
	list, options := []string{"b *ir.Builder"}, ""
	for _, p := range parameters {
		list = append(list, p.name+" "+p.goType)
	}
	if c.anyField((*field).isOption) {
		list, options = append(list, "options ...dialect.Option"), ", options..."
	} else if last := len(parameters); last > 0 && parameters[last-1].isList {
		list[last] = strings.Replace(list[last], "[]", "...", 1)
	}
	returns, value := c.goName()+"Op", fmt.Sprintf("%sOp{d.Build(b%s)}", c.goName(), options)
	if results := c.byRole[result]; len(results) == 1 && results[0].count == single {
		returns, value = "*ir.Value", fmt.Sprintf("d.Build(b%s).Result(0)", options)
	}

	g.comment("%s makes %s%s.%s", c.goName(), c.Name, prefixed(", which ", c.Doc), c.optionsDoc())
	g.line("func %s(%s) %s {", c.goName(), strings.Join(list, ", "), returns)
	g.line("\td := %s.Draft(b)", c.variable())
	for _, p := range parameters {
		g.line("\t%s", p.statement)
	}
	g.line("\treturn %s\n}", value)
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func (c *compiled) optionsDoc() string {
	var options []string
	for _, f := range c.fields {
		if f.isOption() {
			options = append(options, "[With"+f.exported()+"]")
		}
	}
	return prefixed(" Options: ", strings.Join(options, ", ")) + strings.Repeat(".", min(len(options), 1))
}

// appendParameter appends the parameter for a field, if the constructor takes one.
func (g *generator) appendParameter(parameters []parameter, c *compiled, f *field) []parameter {
	p := parameter{name: parameterName(f.exported()), isList: f.count == list}
	add := func(method, goType string) {
		spread := ""
		if p.isList {
			goType, spread = "[]"+goType, "..."
		}
		p.goType = goType
		p.statement = fmt.Sprintf("d.%s(%q, %s%s)", method, f.name, p.name, spread)
	}
	switch {
	case f.hidden || f.isOption():
		return parameters
	case f.static != "":
		p.goType = "[]dialect.Index"
		p.statement = fmt.Sprintf("d.SetIndices(%q, %s)", f.name, p.name)
	case f.role == operand:
		add("AddValues", "*ir.Value")
	case f.role == successor:
		add("AddSuccessors", "*ir.Block")
	case f.role == attribute:
		p.goType = g.use(f.codec.goType())
		p.statement = fmt.Sprintf("dialect.Put(d, %q, %s)", f.name, p.name)
	case f.role == region:
		p = bodyParameter(f, p)
	case !c.givenTypes.has(f):
		return parameters
	case p.isList:
		p.name = strings.TrimSuffix(unexported(f.exported()), "s") + "Types"
		add("AddTypes", "ir.Type")
	default:
		p.name = unexported(f.exported()) + "Type"
		add("AddTypes", "ir.Type")
	}
	return append(parameters, p)
}

// bodyParameter returns the parameter for a region: a function of its arguments.
func bodyParameter(f *field, p parameter) parameter {
	var declared, passed []string
	afterList := false
	for i, arg := range f.inner {
		fromEnd := fmt.Sprint("len(arguments)-", len(f.inner)-i)
		goType, value := "*ir.Value", fmt.Sprintf("arguments[%d]", i)
		switch {
		case arg.count == list && i == len(f.inner)-1:
			goType, value = "[]*ir.Value", strings.TrimSuffix(fmt.Sprintf("arguments[%d:]", i), "[0:]")
		case arg.count == list:
			goType, value = "[]*ir.Value", fmt.Sprintf("arguments[%d:len(arguments)-%d]", i, len(f.inner)-i-1)
		case afterList:
			value = "arguments[" + fromEnd + "]"
		}
		afterList = afterList || arg.count == list
		declared = append(declared, parameterName(arg.exported())+" "+goType)
		passed = append(passed, value)
	}
	p.goType = "func(" + strings.Join(declared, ", ") + ")"
	head, body := fmt.Sprintf("if %s != nil", p.name), p.name
	if p.isList {
		p.goType = "[]" + p.goType
		head, body = "for _, body := range "+p.name, "body"
	}
	p.statement = fmt.Sprintf("%s {\n\t\td.AddBody(%q, func(arguments []*ir.Value) {\n\t\t\t%s(%s)\n\t\t})\n\t}", head, f.name, body, strings.Join(passed, ", "))
	return p
}

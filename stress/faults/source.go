package main

// This file parses the engine's source, and finds calls in it.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// A function is one that is declared in the source.
type function struct {
	*ast.FuncDecl
	file   string    // from the module's root
	source string    // of the whole file
	start  token.Pos // of the file
}

// parseEngine returns the functions under intern, less those of tests and of package step.
func parseEngine(module fs.FS) (functions []function, _ error) {
	err := fs.WalkDir(module, "intern", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || strings.HasPrefix(file, step) {
			return err
		}
		source, err := fs.ReadFile(module, file)
		if err != nil {
			return err
		}
		tree, err := parser.ParseFile(token.NewFileSet(), file, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, declaration := range tree.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok {
				functions = append(functions, function{f, file, string(source), tree.FileStart})
			}
		}
		return nil
	})
	return functions, err
}

// offset returns where a position lies in the function's file.
func (f function) offset(p token.Pos) int { return int(p - f.start) }

// name returns the function's name, after that of its receiver's type if it has one: "fill", "Header.Age".
func (f function) name() string {
	if f.Recv == nil {
		return f.Name.Name
	}
	return namesIn(f.Recv.List[0].Type)[0] + "." + f.Name.Name
}

// namesIn returns the identifiers of a piece of syntax, in order.
func namesIn(syntax ast.Node) (names []string) {
	for n := range ast.Preorder(syntax) {
		if identifier, ok := n.(*ast.Ident); ok {
			names = append(names, identifier.Name)
		}
	}
	return names
}

// A call is one place where a function calls another.
type call struct {
	*ast.CallExpr
	callee *ast.Ident
	caller function
}

// calls returns the function's calls of any function or method that has one of some names.
func (f function) calls(names ...string) (found []call) {
	for n := range ast.Preorder(f.FuncDecl) {
		expression, ok := n.(*ast.CallExpr)
		if !ok {
			continue
		}
		callee, _ := expression.Fun.(*ast.Ident)
		if selector, ok := expression.Fun.(*ast.SelectorExpr); ok {
			callee = selector.Sel
		}
		if callee != nil && slices.Contains(names, callee.Name) {
			found = append(found, call{expression, callee, f})
		}
	}
	return found
}

// usesParameter reports whether the call mentions a parameter of the function that makes it.
func (c call) usesParameter() bool {
	mentioned := namesIn(c.CallExpr)
	for _, field := range c.caller.Type.Params.List {
		for _, parameter := range field.Names {
			if slices.Contains(mentioned, parameter.Name) {
				return true
			}
		}
	}
	return false
}

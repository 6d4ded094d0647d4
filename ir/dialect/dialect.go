package dialect

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/irintern/irintern/ir"
)

// A Dialect is a namespace of declared operations. Nothing in it may change once it has been registered.
type Dialect struct {
	Name       string
	Operations []*Op
	Kinds      []ir.AnyKind
	// Uses lists the dialects whose operations or attributes this one makes. They are registered with it.
	Uses []*Dialect
	// Constant is as in [ir.DialectDef].
	Constant func(b *ir.Builder, value ir.Attribute, t ir.Type) *ir.Operation

	once sync.Once
	def  *ir.DialectDef
	err  error
}

// Register makes dialects available in a context. Each is loaded when it is first used. If a declaration is not
// sound, or its syntax would not read back, the error gives the reason and nothing is registered.
func Register(c *ir.Context, dialects ...*Dialect) error {
	if c == nil {
		return errors.New("dialect: the context is nil")
	}
	registry := ir.Registry{Dialects: make([]*ir.DialectDef, 0, len(dialects))}
	for needed := append(make([]*Dialect, 0, 32), dialects...); len(needed) > 0; needed = needed[1:] {
		def, err := needed[0].definition()
		if err != nil {
			return err
		}
		if !slices.Contains(registry.Dialects, def) {
			registry.Dialects = append(registry.Dialects, def)
			needed = append(needed, needed[0].Uses...)
		}
	}
	return c.Register(registry)
}

// definition compiles the declarations, once for all contexts.
func (d *Dialect) definition() (*ir.DialectDef, error) {
	if d == nil {
		return nil, errors.New("dialect: a dialect is nil")
	}
	d.once.Do(func() { d.def, d.err = d.compile() })
	return d.def, d.err
}

func (d *Dialect) compile() (*ir.DialectDef, error) {
	if slices.Contains(d.Operations, nil) {
		return nil, fmt.Errorf("dialect: %s has a nil operation", d.Name)
	}
	def := &ir.DialectDef{Name: d.Name, Kinds: d.Kinds, Constant: d.Constant}
	var failures []error
	for _, op := range d.Operations {
		c, err := compile(op, d)
		if err != nil {
			failures = append(failures, fmt.Errorf("dialect: the declaration of %s: %w", op.Name, err))
			continue
		}
		op.compiled.Store(c)
		def.Operations = append(def.Operations, c.definition())
	}
	return def, errors.Join(failures...)
}

// find returns the declaration of a name, or nil.
func (d *Dialect) find(name string) *Op {
	for _, op := range d.Operations {
		if op.Name == name {
			return op
		}
	}
	return nil
}

// Bind returns the declaration of a name, and has [ir.As] find a Go type around its operations. Generated code calls
// it when its package starts.
func Bind[V ~struct{ *ir.Operation }](d *Dialect, name string) *Op {
	op := d.find(name)
	if op == nil {
		return &Op{Name: name} // so that the package still starts, and its code can be generated again
	}
	op.wrap = func(op *ir.Operation) any { return V{op} }
	return op
}

package dialect

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/irintern/irintern/ir"
)

// An Enum is a Go type whose values 0, 1, 2 and so on have keywords. The attribute is an integer, and its short form
// is the keyword.
type Enum[T ~uint8] struct {
	*Codec[T]
	keywords []string
}

// NewEnum returns an enum that is stored as an integer of some width.
func NewEnum[T ~uint8](width int, keywords ...string) Enum[T] {
	e := Enum[T]{keywords: keywords}
	stored := IntAttrOf(Integer(width))
	e.Codec = &Codec[T]{
		What: fmt.Sprintf("an i%d from 0 to %d, for %s", width, len(keywords)-1, strings.Join(keywords, ", ")),
		Decode: func(a ir.Attribute) (T, bool) {
			x, ok := stored.Decode(a)
			return T(x), ok && x >= 0 && x < int64(len(keywords))
		},
		Encode: func(c *ir.Context, value T) ir.Attribute { return stored.Encode(c, int64(value)) },
		Write:  func(value T, p *ir.Printer) { p.Name(e.Text(value)) },
		Read:   func(p ir.Parser) T { return T(readKeyword(p, keywords)) },
		Starts: keywords,
	}
	return e
}

// Text returns the keyword of a value, or its number if it has none.
func (e Enum[T]) Text(value T) string {
	if int(value) < len(e.keywords) {
		return e.keywords[value]
	}
	return fmt.Sprint(uint8(value))
}

// readKeyword reads one of some keywords, which may be in quotes or have an alias, and returns its position among them.
func readKeyword(p ir.Parser, keywords []string) int {
	at := p.Position()
	var word string
	if p.Sees("#") {
		word, _ = decodeString(p.Attribute())
	} else {
		word = p.Name()
	}
	i := slices.Index(keywords, word)
	if i < 0 {
		p.Failf(at, "expected one of %s; found %.60q", strings.Join(keywords, ", "), word)
	}
	return i
}

// FlagsDef describes a set of flags.
type FlagsDef struct {
	// Name is that of the kind of attribute: "arith.overflow" gives #arith.overflow<nsw>.
	Name string
	// Keywords name the bits, from the lowest. The empty set is written none.
	Keywords []string
	// All, if it is not empty, is written for the set of all flags.
	All string
	// Separator is a comma, perhaps with a blank. The default has the blank.
	Separator string
}

// Flags is a Go type whose bits have keywords. Equal sets are one attribute, in whatever order they are written. The
// short form is <nsw, nuw>.
type Flags[T ~uint8 | ~uint16 | ~uint32 | ~uint64] struct {
	*Codec[T]
	// Kind must be listed in the dialect.
	Kind *ir.Kind[*FlagsAttr]
	def  FlagsDef
}

// A FlagsAttr is a set of [Flags]. Its data is the bits, and then the name of its kind.
type FlagsAttr ir.Storage

// Type returns none.
func (a *FlagsAttr) Type() ir.Type { return a.Context().NoneType() }

// NewFlags returns a set of flags with a kind of attribute of its own.
func NewFlags[T ~uint8 | ~uint16 | ~uint32 | ~uint64](def FlagsDef) *Flags[T] {
	if def.Separator == "" {
		def.Separator = ", "
	}
	f := &Flags[T]{def: def}
	f.Codec = &Codec[T]{
		What:   "a #" + def.Name,
		Decode: f.decode,
		Encode: func(c *ir.Context, set T) ir.Attribute { return f.Kind.Get(c, f.appendData(make([]byte, 0, 64), set)) },
		Write:  f.write,
		Read:   f.read,
		Starts: []string{"<"},
	}
	f.Kind = ir.NewKind(ir.KindDef[*FlagsAttr]{
		Name: def.Name,
		Cast: func(s *ir.Storage) *FlagsAttr { return (*FlagsAttr)(s) },
		Verify: func(a *FlagsAttr) error {
			if set, ok := f.decode(a); !ok || set&^f.all() != 0 {
				return fmt.Errorf("dialect: #%s has no flags of the bits %#x", def.Name, uint64(set&^f.all()))
			}
			return nil
		},
		Print: func(a *FlagsAttr, p *ir.Printer) {
			set, _ := f.decode(a)
			f.write(set, p)
		},
		Parse: func(kind *ir.Kind[*FlagsAttr], p ir.Parser) (*FlagsAttr, error) {
			return kind.TryGet(p.Context(), f.appendData(nil, f.read(p)))
		},
	})
	return f
}

func (f *Flags[T]) all() T { return T(uint64(1)<<len(f.def.Keywords) - 1) }

func (f *Flags[T]) appendData(data []byte, set T) []byte {
	return append(binary.LittleEndian.AppendUint64(data, uint64(set)), f.def.Name...)
}

func (f *Flags[T]) decode(a ir.Attribute) (T, bool) {
	flags, ok := a.(*FlagsAttr)
	if !ok {
		return 0, false
	}
	data := (*ir.Storage)(flags).Data()
	if len(data) < 8 || data[8:] != f.def.Name {
		return 0, false
	}
	return T(integers{data, 64}.at(0)), true
}

// Text returns the keywords of a set.
func (f *Flags[T]) Text(set T) string {
	switch set &= f.all(); {
	case set == 0:
		return "none"
	case set == f.all() && f.def.All != "":
		return f.def.All
	}
	var keywords []string
	for rest := uint64(set); rest != 0; rest &= rest - 1 {
		keywords = append(keywords, f.def.Keywords[bits.TrailingZeros64(rest)])
	}
	return strings.Join(keywords, f.def.Separator)
}

func (f *Flags[T]) write(set T, p *ir.Printer) {
	p.Text("<")
	p.Text(f.Text(set))
	p.Text(">")
}

func (f *Flags[T]) read(p ir.Parser) (set T) {
	p.Expect("<")
	for more := true; more; more = p.Accept(",") {
		switch {
		case p.Accept("none"):
		case f.def.All != "" && p.Accept(f.def.All):
			set = f.all()
		default:
			set |= 1 << readKeyword(p, f.def.Keywords)
		}
	}
	p.Expect(">")
	return set
}

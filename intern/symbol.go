package intern

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/irintern/irintern/intern/internal/node"
)

// A Symbol is an interned string that needs no table of yours: one word, immutable and comparable. Two Symbols are ==
// exactly when their texts are equal. The zero Symbol is the empty string.
//
// Use it in place of a string in a struct that is decoded, and equal fields share their memory. It reads and writes
// as a string does in JSON, XML, gob, database/sql and log/slog. In JSON, omit an empty one with the tag omitzero.
//
// Symbols live in one weak table for the whole process. A text is freed when no Symbol of it is left, nor any string
// that [Symbol.String] gave.
type Symbol struct{ text String }

var symbolTable struct {
	made sync.Once
	*Strings
}

func symbols() *Strings {
	symbolTable.made.Do(makeSymbolTable)
	return symbolTable.Strings
}

func makeSymbolTable() {
	symbolTable.Strings = NewStrings()
	symbolTable.SetWeak()
}

// Sym returns the Symbol of s. It does not keep s.
func Sym(s string) Symbol {
	if s == "" {
		return Symbol{}
	}
	return Symbol{symbols().Intern(s)}
}

// SymBytes is Sym for text in a buffer.
func SymBytes(b []byte) Symbol { return Sym(node.AsString(b)) }

// String returns the text, without copying it.
func (s Symbol) String() string { return s.text.String() }

// Compare orders two Symbols by their texts, as [strings.Compare] does.
func (s Symbol) Compare(other Symbol) int { return s.text.Compare(other.text) }

// GoString returns the Go expression for s.
func (s Symbol) GoString() string { return fmt.Sprintf("intern.Sym(%q)", s.String()) }

// MarshalText returns a copy of the text.
func (s Symbol) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText sets s to the Symbol of a text.
func (s *Symbol) UnmarshalText(text []byte) error {
	*s = SymBytes(text)
	return nil
}

// MarshalBinary is MarshalText, for gob.
func (s Symbol) MarshalBinary() ([]byte, error) { return s.MarshalText() }

// UnmarshalBinary is UnmarshalText, for gob.
func (s *Symbol) UnmarshalBinary(text []byte) error { return s.UnmarshalText(text) }

// Value returns the text, for database/sql.
func (s Symbol) Value() (driver.Value, error) { return s.String(), nil }

// Scan sets s to a column's value, one of the types of [driver.Value], converted as for a string. So NULL is an error: for a column that
// may be NULL, use sql.Null[Symbol].
func (s *Symbol) Scan(column any) error {
	switch v := column.(type) {
	case string:
		*s = Sym(v)
	case []byte:
		*s = SymBytes(v)
	case int64, uint64, float64, float32, bool:
		*s = Sym(fmt.Sprint(v))
	case time.Time:
		*s = Sym(v.Format(time.RFC3339Nano))
	case nil:
		return errors.New("intern: cannot scan NULL into a Symbol; use sql.Null[intern.Symbol]")
	default:
		return fmt.Errorf("intern: cannot scan a value of type %T into a Symbol", column)
	}
	return nil
}

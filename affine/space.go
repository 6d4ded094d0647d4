package affine

import (
	"encoding/binary"
	"fmt"
)

// A space is the inputs of a map or a set. It is the first word of their data.
type space struct{ dims, symbols int }

func (s space) word() uint64 { return uint64(s.dims) | uint64(s.symbols)<<32 }

func spaceOf(word uint64) space { return space{int(uint32(word)), int(word >> 32)} }

func (s space) append(data []byte) ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	return binary.LittleEndian.AppendUint64(data, s.word()), nil
}

// join returns the least space that has the inputs of both.
func (s space) join(other space) space {
	return space{max(s.dims, other.dims), max(s.symbols, other.symbols)}
}

// inputs returns the number of dimensions and symbols together.
func (s space) inputs() int { return s.dims + s.symbols }

// input returns the input at an index, where the symbols are counted after the dimensions.
func (s space) input(c *Context, index int) Expr {
	if index < s.dims {
		return c.Dim(index)
	}
	return c.Symbol(index - s.dims)
}

// check reports a space with too few or too many inputs.
func (s space) check() error {
	if uint(s.dims) > MaxInputs || uint(s.symbols) > MaxInputs {
		return pastLimit("there may be 0 to %d dimensions and symbols, not %d and %d", MaxInputs, s.dims, s.symbols)
	}
	return nil
}

// holds checks that expressions are c's, and use only the inputs of s.
func (s space) holds(c *Context, exprs []Expr) error {
	if err := c.own(exprs...); err != nil {
		return err
	}
	for _, e := range exprs {
		switch needs := e.n.needs(); {
		case needs.dims > s.dims:
			return errInput(c.Dim(needs.dims-1), s.dims)
		case needs.symbols > s.symbols:
			return errInput(c.Symbol(needs.symbols-1), s.symbols)
		}
	}
	return nil
}

func errInput(input Expr, count int) error {
	return fmt.Errorf("affine: %v is out of range: the number of %vs is %d", input, input.Kind(), count)
}

// at checks that there is a value for each input.
func (s space) at(dims, symbols []int64) (point, error) {
	if len(dims) != s.dims || len(symbols) != s.symbols {
		return point{}, fmt.Errorf("affine: got %d dimensions and %d symbols, want %d and %d", len(dims), len(symbols), s.dims, s.symbols)
	}
	return point{dims: dims, symbols: symbols}, nil
}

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
	if uint(s.dims) > MaxInputs || uint(s.symbols) > MaxInputs {
		return nil, pastLimit("there may be 0 to %d dimensions and symbols, not %d and %d", MaxInputs, s.dims, s.symbols)
	}
	return binary.LittleEndian.AppendUint64(data, s.word()), nil
}

// holds checks that expressions are c's, and use only the inputs of s.
func (s space) holds(c *Context, exprs []Expr) error {
	err := c.own(exprs...)
	var seen visited
	for i := 0; i < len(exprs) && err == nil; i++ {
		seen.inputs(exprs[i].n, func(kind Kind, position int) {
			count := s.dims
			if kind == Symbol {
				count = s.symbols
			}
			if position >= count && err == nil {
				err = fmt.Errorf("affine: %v is out of range: the number of %vs is %d", Expr{c.leaf(kind, int64(position))}, kind, count)
			}
		})
	}
	return err
}

// at checks that there is a value for each input.
func (s space) at(dims, symbols []int64) (point, error) {
	if len(dims) != s.dims || len(symbols) != s.symbols {
		return point{}, fmt.Errorf("affine: got %d dimensions and %d symbols, want %d and %d", len(dims), len(symbols), s.dims, s.symbols)
	}
	return point{dims: dims, symbols: symbols}, nil
}

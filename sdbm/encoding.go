package sdbm

// This file is how values are encoded: as their text in JSON and XML. Gob refuses them, and none can be decoded.

import "errors"

var errDecode = errors.New("sdbm: a value has no context to be decoded into: decode its plain parts and build it in a Context")

// MarshalText returns the text of String, for JSON, logs and the like.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText returns an error, since there is no context to intern in. Decode the plain parts and build
// the value in a [Context].
func (*Expr) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*Expr) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns the text of String, for JSON, logs and the like. It is an error if no context made m.
func (m *Matrix) MarshalText() ([]byte, error) {
	if m == nil || m.ctx == nil {
		return nil, errors.New("sdbm: the matrix is nil, or no context made it")
	}
	return []byte(m.String()), nil
}

// UnmarshalText is as [Expr.UnmarshalText].
func (*Matrix) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Expr.UnmarshalBinary].
func (*Matrix) UnmarshalBinary([]byte) error { return errDecode }

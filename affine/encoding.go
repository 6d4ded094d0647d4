package affine

// This file is how handles are encoded: as their text in JSON and XML. Gob refuses them, and none can be decoded.

import "errors"

var errDecode = errors.New("affine: a handle has no context to be decoded into: decode a string and read it with package parse")

// MarshalText returns the text of AppendText, for JSON, logs and the like.
func (e Expr) MarshalText() ([]byte, error) { return e.AppendText(nil) }

// MarshalText is as [Expr.MarshalText].
func (m Map) MarshalText() ([]byte, error) { return m.AppendText(nil) }

// MarshalText is as [Expr.MarshalText].
func (s Set) MarshalText() ([]byte, error) { return s.AppendText(nil) }

// UnmarshalText returns an error, since there is no context to intern in. Decode a string and parse it.
func (*Expr) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*Expr) UnmarshalBinary([]byte) error { return errDecode }

// UnmarshalText is as [Expr.UnmarshalText].
func (*Map) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Expr.UnmarshalBinary].
func (*Map) UnmarshalBinary([]byte) error { return errDecode }

// UnmarshalText is as [Expr.UnmarshalText].
func (*Set) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Expr.UnmarshalBinary].
func (*Set) UnmarshalBinary([]byte) error { return errDecode }

package intern

// This file is how handles are encoded.

import "encoding/json"

// MarshalText returns the text, so that JSON, logs and the like show that. It also lets a String be the key of
// a JSON object.
func (s String) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// MarshalJSON encodes the elements as a slice of them.
func (s Slice[E]) MarshalJSON() ([]byte, error) { return json.Marshal(s.AppendTo([]E{})) }

// MarshalJSON encodes the T.
func (v Value[T]) MarshalJSON() ([]byte, error) { return json.Marshal(new(v.Value())) }

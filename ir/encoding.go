package ir

// This file is how values are encoded. In JSON and XML, one that has a text of its own is written as that, and any
// other is an error. Gob refuses them all, since they have no exported field. None can be decoded: UnmarshalText stops
// JSON and XML, and UnmarshalBinary stops gob.

import (
	"errors"
	"fmt"
)

var errDecode = errors.New("ir: a value has no context to be decoded into: decode a string, and parse it or intern it in a Context")

func errNoText(what, instead string) error {
	return fmt.Errorf("ir: %s has no text of its own: encode %s", what, instead)
}

// MarshalText returns the value's text, for JSON, logs and the like. Past [MaxText] it is an error.
// XML calls it even on a nil pointer that is an attribute, which panics: tag such a field ",attr,omitempty".
func (c *core) MarshalText() ([]byte, error) {
	if !c.storage().made() {
		return nil, errNil
	}
	p := Printer{limit: MaxText}
	p.value(c.storage(), whole)
	return p.wholeText()
}

// wholeText returns what p has written, or an error if that was cut short at MaxText.
func (p *Printer) wholeText() ([]byte, error) {
	if p.full() {
		return nil, pastLimit("the text is longer than %d MiB", MaxText>>20)
	}
	return p.text, p.err
}

// UnmarshalText returns an error, since there is no context to intern in, and an interned value never changes.
// Decode a string and read it with package parse.
func (*core) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*core) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns the name, for JSON, logs and the like.
func (n *OperationName) MarshalText() ([]byte, error) {
	if n == nil || n.record.Node() == nil {
		return nil, errors.New("ir: the operation name is nil, or no context made it")
	}
	return []byte(n.String()), nil
}

// UnmarshalText returns an error, since there is no context to intern in. Decode a string and give it to
// [Context.OperationName].
func (*OperationName) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*OperationName) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns the name, for JSON, logs and the like.
func (d *Dialect) MarshalText() ([]byte, error) {
	if d == nil || d.def == nil {
		return nil, errors.New("ir: the dialect is nil, or no context loaded it")
	}
	return []byte(d.String()), nil
}

// UnmarshalText returns an error, since there is no context to load in. Decode a string and give it to
// [Context.LoadDialect].
func (*Dialect) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*Dialect) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns the text of String, for JSON, logs and the like.
func (s Shape) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText returns an error, since a Shape is a view of a type. Decode the text of the type and parse it.
func (*Shape) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*Shape) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns the text of String, for JSON, logs and the like. Past [MaxText] it is an error. That text has
// no locations and no resource section: to save a program, use [Operation.Print].
func (op *Operation) MarshalText() ([]byte, error) {
	if err := checkMade(op); err != nil {
		return nil, err
	}
	p := newOperationPrinter(op, PrintOptions{Inline: true, NoLocations: true}, MaxText)
	p.operation(op)
	return p.wholeText()
}

// UnmarshalText returns an error, since there is no context to build in. Decode a string and read it with
// package parse.
func (*Operation) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as UnmarshalText, for gob.
func (*Operation) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since a block has a text only within its operation.
func (*Block) MarshalText() ([]byte, error) {
	return nil, errNoText("a block", "the operation that holds it")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*Block) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*Block) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since a region has a text only within its operation.
func (*Region) MarshalText() ([]byte, error) {
	return nil, errNoText("a region", "the operation that holds it")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*Region) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*Region) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since a value has a name only within an operation.
func (*Value) MarshalText() ([]byte, error) {
	return nil, errNoText("a result or an argument", "the operation that holds it")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*Value) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*Value) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since operands have names only within an operation.
func (OperandRange) MarshalText() ([]byte, error) {
	return nil, errNoText("a range of operands", "its operation")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*OperandRange) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*OperandRange) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since operands have names only within an operation.
func (*MutableOperands) MarshalText() ([]byte, error) {
	return nil, errNoText("a range of operands", "its operation")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*MutableOperands) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*MutableOperands) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since results have names only within an operation.
func (ResultRange) MarshalText() ([]byte, error) {
	return nil, errNoText("a range of results", "its operation")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*ResultRange) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*ResultRange) UnmarshalBinary([]byte) error { return errDecode }

// MarshalText returns an error, since a list has no text. Encode [AttrList.Entries] or [AttrList.Dictionary].
func (AttrList) MarshalText() ([]byte, error) {
	return nil, errNoText("an AttrList", "its Entries or its Dictionary")
}

// UnmarshalText is as [Operation.UnmarshalText].
func (*AttrList) UnmarshalText([]byte) error { return errDecode }

// UnmarshalBinary is as [Operation.UnmarshalBinary].
func (*AttrList) UnmarshalBinary([]byte) error { return errDecode }

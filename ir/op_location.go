package ir

// An operation that is read from a text is mostly at a place of its own, and most such locations are never asked for.
// So an operation can keep a place as the name of its file and two numbers, and make the FileLoc whenever it is asked.

// A FilePlace is a line and a column of a file, for [OperationState]. With a nil File it is none.
type FilePlace struct {
	File         *StringAttr
	Line, Column int
}

// A lineAndColumn has a column in its low columnBits, and a line in the rest.
type lineAndColumn uint32

const (
	columnBits = 10
	lineBits   = 32 - columnBits
)

func (x lineAndColumn) line() int   { return int(x >> columnBits) }
func (x lineAndColumn) column() int { return int(x % (1 << columnBits)) }

// initLocation gives a new operation its location: l, or else that of the place, or else the unknown one.
func (op *Operation) initLocation(l Location, p FilePlace) (err error) {
	c := op.Context()
	switch {
	case p.File == nil || !isNil(l):
		op.loc, err = c.ownLocation(l)
	case c.canPutOff(p):
		op.loc = p.File.storage()
		op.lineAndColumn = lineAndColumn(p.Line<<columnBits | p.Column)
	default:
		var made *FileLoc
		made, err = c.TryFileLineCol(p.File, p.Line, p.Column)
		op.loc = made.storage()
	}
	return err
}

// canPutOff reports whether the FileLoc of a place can wait. A weak context would let go of one that its operation does
// not hold, and a context that counts requests would count it each time.
func (c *Context) canPutOff(p FilePlace) bool {
	file := p.File.storage()
	fits := uint(p.Line) < 1<<lineBits && uint(p.Column) < 1<<columnBits
	return fits && !c.weak && !c.countRequests && c.own(file) == nil && file.isPlainString() && !file.isEmptyString()
}

// keepsPlace reports whether op.loc is only the name of a file.
func (op *Operation) keepsPlace() bool { return op.loc.flags&isString != 0 }

// location returns the storage of Location.
func (op *Operation) location() *Storage {
	if !op.keepsPlace() {
		return op.loc
	}
	at := op.lineAndColumn
	return op.loc.Context().FileLineCol((*StringAttr)(op.loc), at.line(), at.column()).storage()
}

// madeLocation is location, but makes no value: it returns nil if the context has none for op's place.
func (op *Operation) madeLocation() *Storage {
	if !op.keepsPlace() {
		return op.loc
	}
	class := op.loc.Context().classOf(fileKind)
	if class == nil {
		return nil
	}
	data := placeData(op.lineAndColumn.line(), op.lineAndColumn.column())
	made, _ := class.records.Lookup([]*Storage{op.loc}, data[:])
	return made
}

// Location returns where the operation came from.
func (op *Operation) Location() Location { return op.location().handle().(Location) }

// SetLocation changes the operation's location.
func (op *Operation) SetLocation(l Location) error {
	if err := checkMade(op); err != nil {
		return err
	}
	return op.Context().set(&op.loc, l)
}

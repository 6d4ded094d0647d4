package ir

import "errors"

// MutableOperands is a run of an operation's operands that can be edited. An edit also updates
// the ranges that this one was cut from, and the attribute of each split among them. So a segment
// from Split follows its operands when another segment grows or shrinks. A range from Slice keeps its
// positions when another range is edited.
type MutableOperands struct {
	op     *Operation
	parent *MutableOperands // nil for all the operands
	// With an attribute, start and end count the parent's segments, and otherwise its operands.
	attribute  string
	start, end int
}

// MutableOperands returns all the operands, however many there come to be.
func (op *Operation) MutableOperands() *MutableOperands { return &MutableOperands{op: op} }

// checkMade checks that m is a range of some operation's.
func (m *MutableOperands) checkMade() error {
	if m == nil {
		return errors.New("ir: the range of operands is nil")
	}
	return checkMade(m.op)
}

// rangeToEdit is Range for an edit, which an erased operation does not allow.
func (m *MutableOperands) rangeToEdit() (OperandRange, error) {
	if m != nil && m.op != nil && m.op.Erased() {
		return OperandRange{}, checkOperation(m.op)
	}
	return m.Range()
}

// Range returns the operands as they are now. It fails if an edit by other means has left the
// range without a meaning.
func (m *MutableOperands) Range() (OperandRange, error) {
	if err := m.checkMade(); err != nil {
		return OperandRange{}, err
	}
	if m.parent == nil {
		return m.op.Operands(), nil
	}
	whole, err := m.parent.Range()
	if err != nil {
		return OperandRange{}, err
	}
	if m.attribute == "" {
		return OperandRange{m.op, whole.start + m.start, whole.start + m.end}, checkSpan(m.start, m.end, whole.Len())
	}
	segments, err := whole.Split(m.attribute)
	if err != nil {
		return OperandRange{}, err
	}
	if m.end > len(segments) {
		return OperandRange{}, errIndex(m.end-1, len(segments))
	}
	return OperandRange{m.op, segments[m.start].start, segments[m.end-1].end}, nil
}

// Slice returns the operands from start up to end.
func (m *MutableOperands) Slice(start, end int) (*MutableOperands, error) {
	if err := m.checkMade(); err != nil {
		return nil, err
	}
	part := &MutableOperands{op: m.op, parent: m, start: start, end: end}
	if _, err := part.Range(); err != nil {
		return nil, err
	}
	return part, nil
}

// Split is as [OperandRange.Split].
func (m *MutableOperands) Split(attribute string) (segments []*MutableOperands, _ error) {
	r, err := m.Range()
	if err != nil {
		return nil, err
	}
	sizes, err := r.segmentSizes(attribute)
	for i := range sizes {
		segments = append(segments, &MutableOperands{m.op, m, attribute, i, i + 1})
	}
	return segments, err
}

// Join returns m together with the ranges that follow it in the same whole. Operands that are
// added between two joined segments go to the later one.
func (m *MutableOperands) Join(rest ...*MutableOperands) (*MutableOperands, error) {
	if err := m.checkMade(); err != nil {
		return nil, err
	}
	joined := *m
	for _, next := range rest {
		if m.parent == nil || next == nil || next.parent != m.parent || next.attribute != m.attribute || next.start != joined.end {
			return nil, errJoin
		}
		joined.end = next.end
	}
	return &joined, nil
}

// Replace puts any number of values in the place of the operands from start up to end.
func (m *MutableOperands) Replace(start, end int, values ...*Value) error {
	r, err := m.rangeToEdit()
	if err != nil {
		return err
	}
	if err := checkSpan(start, end, r.Len()); err != nil {
		return err
	}
	if err := m.op.Context().ownValues(values...); err != nil {
		return err
	}
	start, end = r.start+start, r.start+end
	for part := m; part.parent != nil; part = part.parent {
		part.resize(len(values), func(from, to int) int { return max(min(end, to)-max(start, from), 0) }, start)
	}
	m.op.splice(start, end, values)
	return nil
}

// resize updates m's end, or its attribute of sizes, for an edit that is about to be made. The edit adds some operands
// at the position at, and removed(from, to) is how many it removes between two positions. All positions count from
// the operation's first operand.
func (m *MutableOperands) resize(added int, removed func(from, to int) int, at int) {
	r, _ := m.Range() // the parents are not resized yet, so it is still valid
	if m.attribute == "" {
		m.end += added - removed(r.start, r.end)
		return
	}
	whole, _ := m.parent.Range()
	segments, _ := whole.Split(m.attribute)
	sizes := make([]int, len(segments))
	for i, s := range segments {
		sizes[i] = s.Len() - removed(s.start, s.end)
		if i >= m.start && (at < s.end || i == m.end-1) {
			sizes[i] += added
			added = 0
		}
	}
	c := m.op.Context()
	field := &m.op.attributes
	if m.op.property(m.attribute) != nil {
		field = &m.op.properties // no CheckProperties is called, since the edit is half made
	}
	updated := must(c.withEntry(*field, m.attribute, DenseArray(c, c.IntegerType(32), sizes)))
	m.op.store(field, updated)
}

// Assign replaces all the operands of the range.
func (m *MutableOperands) Assign(values ...*Value) error {
	r, _ := m.Range()
	return m.Replace(0, r.Len(), values...)
}

// Insert adds values at position i.
func (m *MutableOperands) Insert(i int, values ...*Value) error { return m.Replace(i, i, values...) }

// Append adds values at the end.
func (m *MutableOperands) Append(values ...*Value) error {
	r, _ := m.Range()
	return m.Insert(r.Len(), values...)
}

// Erase removes the operands from start up to end.
func (m *MutableOperands) Erase(start, end int) error { return m.Replace(start, end) }

// EraseIndices removes the operands at some positions, in any order.
func (m *MutableOperands) EraseIndices(indices ...int) error {
	r, err := m.rangeToEdit()
	if err != nil {
		return err
	}
	gone := make([]bool, len(m.op.operands))
	for _, i := range indices {
		if i < 0 || i >= r.Len() {
			return errIndex(i, r.Len())
		}
		gone[r.start+i] = true
	}
	var kept []*Value
	before := make([]int, len(gone)+1) // how many go before each position
	for i, goes := range gone {
		before[i+1] = before[i]
		if goes {
			before[i+1]++
		} else if i >= r.start && i < r.end {
			kept = append(kept, m.op.Operand(i))
		}
	}
	for part := m; part.parent != nil; part = part.parent {
		part.resize(0, func(from, to int) int { return before[to] - before[from] }, r.start)
	}
	m.op.splice(r.start, r.end, kept)
	return nil
}

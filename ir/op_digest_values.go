package ir

import (
	"crypto/sha256"
	"fmt"

	"github.com/irintern/irintern/affine"
	"github.com/irintern/irintern/sdbm"
)

// A digest is the SHA-256 of a record. A record is made of counts in eight bytes, the lowest first; texts after
// their lengths; and other digests.
type digest [sha256.Size]byte

func appendCount(record []byte, n int) []byte { return appendInts(record, int64(n)) }

func appendText(record []byte, text string) []byte {
	return append(appendCount(record, len(text)), text...)
}

func appendFlag(record []byte, set bool) []byte {
	if set {
		return appendCount(record, 1)
	}
	return appendCount(record, 0)
}

// digestOf returns the digest of a record that ends in a text. It does not copy a long text whole.
func digestOf(record []byte, text string) digest {
	const piece = 32 << 10
	if len(text) <= piece {
		return sha256.Sum256(appendText(record, text))
	}
	h := sha256.New()
	h.Write(appendCount(record, len(text)))
	for buffer := make([]byte, piece); text != ""; {
		n := copy(buffer, text)
		h.Write(buffer[:n])
		text = text[n:]
	}
	return digest(h.Sum(nil))
}

// A digester gives the digests of interned values, and reads each only once.
type digester struct {
	withoutLocations bool // every location counts as the unknown one

	interned   map[*Storage]digest
	affine     map[affine.Value]digest
	resources  map[*Resource]digest
	owner      string // of the last resource that was read
	ownerSum   digest // kept so that a long owner is not hashed again for each of its resources
	distinct   map[*Storage]int
	operations map[*Operation]int // those that are being digested
	targets    map[*Operation]int // of function references, outside those
	withParts  []*Storage         // values whose mutable parts are still to be read
}

// appendValue appends the digest of a value's key, or zeros for nil.
func (d *digester) appendValue(record []byte, s *Storage) []byte {
	if d.withoutLocations && s != nil && s.class().kind.role == locationRole {
		s = s.Context().UnknownLoc().storage()
	}
	sum, known := d.interned[s]
	if !known && s != nil {
		sum = d.value(s)
		if s.part() != nil {
			sum = d.notePart(s, sum)
		}
		remember(&d.interned, s, sum)
	}
	return append(record, sum[:]...)
}

// notePart notes that the mutable part of s is still to be read, and returns the digest that stands for s. Without
// locations, two values with different parts may have one digest of their keys, so each also gets a number.
func (d *digester) notePart(s *Storage, key digest) digest {
	n := len(d.withParts)
	d.withParts = append(d.withParts, s)
	if d.withoutLocations {
		return sha256.Sum256(appendCount(key[:], n))
	}
	return key
}

func (d *digester) value(s *Storage) digest {
	k := s.class().kind
	record := appendText(nil, k.name)
	record = appendCount(record, int(k.role))
	record = appendCount(record, s.len())
	for i := range s.len() {
		record = d.appendValue(record, s.child(i))
	}
	switch k {
	case distinctKind: // its data is left out, since that is a serial number within its context
		return sha256.Sum256(appendCount(record, number(&d.distinct, s)))
	case opaqueTypeKind, opaqueAttrKind:
		return opaqueDigest(record, s.opaque())
	case funcRefKind:
		return d.funcRef(record, (*FuncRefAttr)(s).Target())
	}
	return digestOf(d.appendParam(record, s), s.Data())
}

// opaqueDigest ends the record of an opaque value with the pieces of its body between the references. How a reference
// is spelled, such as the name of an alias, does not count: its value is among the children.
func opaqueDigest(record []byte, o opaque) digest {
	record = appendText(record, o.namespace)
	done := 0
	for i := range o.references {
		start, end := o.span(i)
		record = appendText(record, o.body[done:start])
		done = end
	}
	return digestOf(record, o.body[done:])
}

// funcRef ends the record of a function reference, whose target is nil if it has been dropped. A target outside
// also counts by its symbol name.
func (d *digester) funcRef(record []byte, target *Operation) digest {
	record = appendFlag(record, target != nil)
	if target == nil {
		return sha256.Sum256(record)
	}
	record = appendUse(record, target, d.operations, &d.targets)
	if _, inside := d.operations[target]; !inside {
		record = d.appendValue(record, target.symbol())
	}
	return sha256.Sum256(record)
}

// appendParam appends the digest of the parameter of s, or zeros if it has none.
func (d *digester) appendParam(record []byte, s *Storage) []byte {
	var sum digest
	switch param := s.Param().(type) {
	case nil:
	case *Resource:
		sum = d.resource(param)
	case affine.Value:
		sum = d.affineValue(param)
	case sdbm.Expr:
		sum = digestOf(appendText(nil, "sdbm"), param.String())
	default:
		p := Printer{limit: noLimit, standIn: d.appendValue}
		s.class().kind.print(s, &p)
		if p.err != nil { // the kind has no Print hook
			p.text = fmt.Appendf(nil, "%T %#v", param, param)
		}
		sum = digestOf(appendText(nil, "printed"), string(p.text))
	}
	return append(record, sum[:]...)
}

func (d *digester) resource(r *Resource) digest {
	if sum, known := d.resources[r]; known || r == nil {
		return sum
	}
	c := r.canonical()
	if c.Owner != d.owner {
		d.owner = c.Owner
		d.ownerSum = digestOf(nil, c.Owner)
	}
	record := appendText(nil, "resource")
	record = appendText(record, c.Name)
	record = append(record, d.ownerSum[:]...)
	record = appendFlag(record, c.External)
	record = appendInts(record, int64(c.Form), int64(c.Alignment))
	sum := digestOf(record, c.Data)
	remember(&d.resources, r, sum)
	return sum
}

// affineValue returns the digest of an expression, a map or a set, or zeros for a zero handle.
func (d *digester) affineValue(v affine.Value) digest {
	if sum, known := d.affine[v]; known || v.Context() == nil {
		return sum
	}
	var record []byte
	switch v := v.(type) {
	case affine.Expr:
		constant, _ := v.Const()
		record = appendInts(appendText(nil, "expr"), int64(v.Kind()), int64(v.Position()), constant)
		lhs, rhs := v.Operands()
		record = d.appendExpr(record, lhs)
		record = d.appendExpr(record, rhs)
	case affine.Map:
		record = appendInts(appendText(nil, "map"), int64(v.NumDims()), int64(v.NumSymbols()), int64(v.NumResults()))
		for i := range v.NumResults() {
			record = d.appendExpr(record, v.Result(i))
			record = d.appendExpr(record, v.Size(i))
		}
	case affine.Set:
		record = appendInts(appendText(nil, "set"), int64(v.NumDims()), int64(v.NumSymbols()), int64(v.NumConstraints()))
		for i := range v.NumConstraints() {
			record = d.appendExpr(record, v.Constraint(i).Expr)
			record = appendFlag(record, v.Constraint(i).Equality)
		}
	}
	sum := digest(sha256.Sum256(record))
	remember(&d.affine, v, sum)
	return sum
}

func (d *digester) appendExpr(record []byte, e affine.Expr) []byte {
	sum := d.affineValue(e)
	return append(record, sum[:]...)
}

// appendMutableParts appends the parts of all the values so far, and of those that they lead to. A value's own
// digest covers only its key, so a cycle needs no care.
func (d *digester) appendMutableParts(record []byte) []byte {
	var sums []digest
	for i := 0; i < len(d.withParts); i++ {
		s := d.withParts[i]
		part := d.appendValue(nil, s)
		part = appendCount(part, len(s.partChildren()))
		for _, child := range s.partChildren() {
			part = d.appendValue(part, child)
		}
		sums = append(sums, digestOf(part, s.part().data))
	}
	return appendSet(record, sums)
}

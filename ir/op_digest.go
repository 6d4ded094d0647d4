package ir

// This file and op_digest_values.go define version 1 of both digests, which docs/digests.md describes. Users
// store digests, so a change to what is hashed, or to the data that a builtin kind keeps in its Storage, needs a new
// method and a new version.

import (
	"bytes"
	"crypto/sha256"
	"slices"
)

// Each digest starts with a text of its own, so that both can be keys of one cache.
const (
	digestVersion                 = "irintern digest 1"
	digestWithoutLocationsVersion = "irintern digest without locations 1"
)

// Digest returns a SHA-256 of the operation and all that it holds: names, locations, types, attributes,
// properties, resources with their bytes, and which value or block is used where. It is the same in every process,
// context and release, however values are shared or numbered, so it can be stored as the key of a cache. It takes
// time in proportion to the operations and the distinct values.
//
// Distinct attributes count by the order of their first use. So does what op uses from outside: a value, with its
// type; a block; and the target of a function reference, with its symbol name.
//
// The parameter of a user's kind counts by what its Print hook writes. If it has no hook, the parameter counts as
// fmt's %T and %#v print it, and so must hold no pointer.
func (op *Operation) Digest() [32]byte {
	d := operationDigester{}
	return d.sum(digestVersion, op)
}

// DigestWithoutLocations is [Operation.Digest] with every location taken for loc(unknown), so that the path and the
// layout of a source file do not count. That includes a location that is an attribute's value, or is nested in a type
// or an attribute. A path in a string, or in the text of an opaque body, still counts.
//
// It is as lasting as Digest, and never equal to one.
func (op *Operation) DigestWithoutLocations() [32]byte {
	d := operationDigester{digester: digester{withoutLocations: true}}
	return d.sum(digestWithoutLocationsVersion, op)
}

type operationDigester struct {
	digester
	names                 map[*OperationName]digest
	values, outsideValues map[*Value]int
	blocks, outsideBlocks map[*Block]int
	listed                []*Resource // by the operations
}

// sum returns the digest of op. A digester can give only one.
func (d *operationDigester) sum(version string, op *Operation) [32]byte {
	for op := range op.Walk() {
		d.numberDefinitions(op)
	}
	h := sha256.New()
	h.Write(appendText(nil, version))
	var record []byte
	for op := range op.Walk() { // an operation's record says how many are in it, and theirs follow
		record = d.appendOperation(record[:0], op)
		h.Write(record)
	}
	h.Write(d.appendMutableParts(nil))
	h.Write(d.appendResources(nil))
	return [32]byte(h.Sum(nil))
}

// numberDefinitions numbers op, its results, its blocks and their arguments. That comes before any record is written,
// since a use may come before its definition.
func (d *operationDigester) numberDefinitions(op *Operation) {
	number(&d.operations, op)
	for i := range op.results {
		number(&d.values, op.Result(i))
	}
	for _, r := range op.regions {
		for b := range r.Blocks() {
			number(&d.blocks, b)
			for _, arg := range b.arguments {
				number(&d.values, arg)
			}
		}
	}
	d.listed = append(d.listed, op.resources...)
}

func (d *operationDigester) appendOperation(record []byte, op *Operation) []byte {
	record = d.appendName(record, op.name)
	record = d.appendValue(record, d.locationOf(op))
	record = d.appendValue(record, op.attributes)
	record = d.appendValue(record, op.properties)
	record = appendCount(record, len(op.results))
	for i := range op.results {
		record = d.appendValue(record, op.results[i].typ)
	}
	record = appendCount(record, len(op.operands))
	for i := range op.operands {
		v := op.Operand(i)
		record = appendUse(record, v, d.values, &d.outsideValues)
		if _, inside := d.values[v]; !inside {
			record = d.appendValue(record, v.typ)
		}
	}
	record = appendCount(record, len(op.successors))
	for i := range op.successors {
		record = appendUse(record, op.Successor(i), d.blocks, &d.outsideBlocks)
	}
	record = appendCount(record, len(op.regions))
	for _, r := range op.regions {
		record = d.appendRegion(record, r)
	}
	return record
}

func (d *operationDigester) appendName(record []byte, name *OperationName) []byte {
	sum, known := d.names[name]
	if !known {
		sum = digestOf(nil, name.String())
		remember(&d.names, name, sum)
	}
	return append(record, sum[:]...)
}

// appendUse appends the number of something inside, or a negative one for something outside.
func appendUse[T any](record []byte, used *T, inside map[*T]int, outside *map[*T]int) []byte {
	if n, ok := inside[used]; ok {
		return appendCount(record, n)
	}
	return appendCount(record, -1-number(outside, used))
}

func (d *operationDigester) appendRegion(record []byte, r *Region) []byte {
	record = appendCount(record, r.Len())
	for b := range r.Blocks() {
		record = appendCount(record, b.Len())
		record = appendCount(record, len(b.arguments))
		for _, arg := range b.arguments {
			record = d.appendValue(record, arg.typ)
			record = d.appendValue(record, arg.arg.loc)
		}
	}
	return record
}

// appendResources appends the set of resources that a printout would hold: those that attributes name or operations
// list, unless they are empty. Which operation lists one does not count, since a printout does not keep that.
func (d *operationDigester) appendResources(record []byte) []byte {
	for _, r := range d.listed {
		d.resource(r)
	}
	var sums []digest
	for r, sum := range d.resources {
		if r.form() != EmptyResource {
			sums = append(sums, sum)
		}
	}
	return appendSet(record, sums)
}

// appendSet appends digests so that their order and their repeats do not count.
func appendSet(record []byte, sums []digest) []byte {
	slices.SortFunc(sums, func(a, b digest) int { return bytes.Compare(a[:], b[:]) })
	sums = slices.Compact(sums)
	record = appendCount(record, len(sums))
	for _, sum := range sums {
		record = append(record, sum[:]...)
	}
	return record
}

// locationOf returns op's location. It does not make one that is not to be read.
func (d *operationDigester) locationOf(op *Operation) *Storage {
	if d.withoutLocations {
		return op.Context().UnknownLoc().storage()
	}
	return op.location()
}

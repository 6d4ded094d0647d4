package ir

// Most operations have at most one result and a few operands. Those then share one piece of memory with the operation.

// allocate returns a blank operation with some results. It has no operands yet, but has room for some.
func allocate(results, operands int) (op *Operation) {
	switch {
	case results > 1 || operands > 6 || results+operands == 0:
		op = &Operation{operands: make([]edge[Value], 0, operands), results: make([]Value, results)}
	case operands == 0:
		op = allocateWith(results, func(*struct{}) []edge[Value] { return nil })
	case operands == 1:
		op = allocateWith(results, func(room *[1]edge[Value]) []edge[Value] { return room[:0] })
	case operands == 2:
		op = allocateWith(results, func(room *[2]edge[Value]) []edge[Value] { return room[:0] })
	case operands == 3:
		op = allocateWith(results, func(room *[3]edge[Value]) []edge[Value] { return room[:0] })
	case operands == 4:
		op = allocateWith(results, func(room *[4]edge[Value]) []edge[Value] { return room[:0] })
	case operands == 5:
		op = allocateWith(results, func(room *[5]edge[Value]) []edge[Value] { return room[:0] })
	default:
		op = allocateWith(results, func(room *[6]edge[Value]) []edge[Value] { return room[:0] })
	}
	op.rare = &nothingRare
	return op
}

// allocateWith returns an operation with at most one result, which shares its memory with that and with a Room.
// operands turns the Room into the room for the operands. The operation comes first, since runtime.SetFinalizer ends
// the process if it is given the inside of an object.
func allocateWith[Room any](results int, operands func(*Room) []edge[Value]) *Operation {
	if results == 1 {
		all := new(struct {
			op     Operation
			room   Room
			result [1]Value
		})
		all.op.results = all.result[:]
		all.op.operands = operands(&all.room)
		return &all.op
	}
	all := new(struct {
		op   Operation
		room Room
	})
	all.op.operands = operands(&all.room)
	return &all.op
}

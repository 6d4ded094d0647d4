package ir

// Most operations have at most one result and a few operands. Those then share one piece of memory with the operation.

// allocate returns a blank operation with some results. It has no operands yet, but has room for some.
func allocate(results, operands int) (op *Operation) {
	switch {
	case results > 1 || operands == 0 || operands > 6:
		op = allocateWith(results, func(*struct{}) []edge[Value] { return make([]edge[Value], 0, operands) })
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

// allocateWith returns an operation that shares its memory with a Room, and with its result if it has just one.
// operands turns the Room into the room for the operands.
func allocateWith[Room any](results int, operands func(*Room) []edge[Value]) *Operation {
	if results == 1 {
		all := new(struct {
			room   Room
			op     Operation
			result [1]Value
		})
		all.op.results = all.result[:]
		all.op.operands = operands(&all.room)
		return &all.op
	}
	all := new(struct {
		room Room
		op   Operation
	})
	if results > 0 {
		all.op.results = make([]Value, results)
	}
	all.op.operands = operands(&all.room)
	return &all.op
}

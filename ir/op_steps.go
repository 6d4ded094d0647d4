package ir

// stepCount is nil, unless a test is counting steps. A search that allocates nothing shows its cost in no other way
// but time, which a test cannot rely on.
var stepCount *int

// countStep is called for each move from one operation to another, and for each name that an [AttrList] reads.
func countStep() {
	if stepCount != nil {
		*stepCount++
	}
}

package ir

// A Verification is one call of [Operation.Verify]. VerifyPlace hooks keep in it what they have found out, so that
// many operations in a deep nest, or on a long chain of values, do not each go the same way again.
type Verification struct{ memos []any }

// Memo returns the one T of a verification, which starts as the zero T.
func Memo[T any](v *Verification) *T {
	for _, memo := range v.memos {
		if found, ok := memo.(*T); ok {
			return found
		}
	}
	memo := new(T)
	v.memos = append(v.memos, memo)
	return memo
}

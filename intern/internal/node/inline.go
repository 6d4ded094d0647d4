package node

// Inlined returns the result of body. A function that only calls this is inlined whatever the size of body,
// because the compiler does not count a function literal against it, and inlines one that is called once.
//
// It is for the few functions on the path of a hit that are just too large. On a large table the processor
// overlaps the cache misses of successive hits only if fewer than about 250 instructions lie between them,
// and a call, with its saving of registers, takes about 25. A body cannot itself use a function that is inlined this way.
func Inlined[R any](body func() R) R { return body() }

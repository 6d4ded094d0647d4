package ir

import "strconv"

// remember stores in a map that is made on first use.
func remember[M ~map[K]V, K comparable, V any](m *M, key K, value V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}

// number returns the place of a key in the order in which they were first given.
func number[K comparable](numbers *map[K]int, key K) int {
	n, ok := (*numbers)[key]
	if !ok {
		n = len(*numbers)
		remember(numbers, key, n)
	}
	return n
}

// nameOf returns the name of one of some constants that count from zero, or else its number.
func nameOf[E ~uint8](constant E, names ...string) string {
	if int(constant) < len(names) {
		return names[constant]
	}
	return strconv.Itoa(int(constant))
}

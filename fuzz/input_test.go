package fuzz

// An input deals out the fuzzer's bytes as choices. Past its end they are zero.
type input []byte

func (in *input) more() bool { return len(*in) > 0 }

// below returns a number less than n, which is at most 256.
func (in *input) below(n int) int {
	if !in.more() {
		return 0
	}
	b := (*in)[0]
	*in = (*in)[1:]
	return int(b) % n
}

// pick returns one of the choices.
func pick[T any](in *input, choices ...T) T { return choices[in.below(len(choices))] }

package stress

import "math/rand/v2"

// keyRanges runs from every goroutine fighting for a key to a table that grows.
var keyRanges = []int{2, 16, 256, 2048, 16384}

// The time to decide a key's history can be exponential in the calls that overlap, and grows with the square
// of its length. These limits keep both small, so that every history is decided.
const (
	teamSize      = 8 // the most goroutines that use one key
	callsPerKey   = 512
	callsPerRound = 1 << 14
)

// A shape says who calls what in a round. The goroutines form teams, and no two teams share a key. They
// still share pages, slabs and ids.
type shape struct {
	goroutines, teams int
	keysEach          int // of each team
	callsEach         int // of each goroutine
}

// shapeOf returns a round of about so many calls on about so many keys. Half of the rounds on few keys have
// one team only, or calls on one key would seldom meet on a machine with few processors.
func shapeOf(goroutines, keys, calls int, random *rand.Rand) shape {
	if oneTeam := random.IntN(2) == 0; oneTeam && keys <= 2*teamSize {
		goroutines = min(goroutines, teamSize)
	}
	teams := (goroutines + teamSize - 1) / teamSize
	keysEach := max(keys/teams, 2)
	return shape{goroutines, teams, keysEach, max(min(calls, teams*keysEach*callsPerKey)/goroutines, 2)}
}

// A team has every teams'th key, from its own number on.
type team struct{ number, teams, keys int }

func (s shape) teamOf(goroutine int) team { return team{goroutine / teamSize, s.teams, s.keysEach} }

func (t team) pick(random *rand.Rand) int { return t.number + t.teams*random.IntN(t.keys) }

func (t team) has(key int) bool { return key%t.teams == t.number }

package bench

import (
	"math/rand/v2"
	"slices"
)

type workload struct {
	name    string
	plan    func(c *Config, goroutines int) *plan
	erases  bool
	latency bool
	spelled bool // it serves only the kinds whose keys are texts
	fresh   bool // it makes fresh tables in the timed part
	most    int  // if not zero, the most goroutines that it can use
}

const keysWorkload = "keys"

var workloads = []workload{
	{name: "hot", plan: hot},
	{name: "cold", plan: cold},
	{name: "insert", plan: insert, latency: true},
	{name: "zipf", plan: zipf},
	{name: "race", plan: race},
	{name: "churn", plan: churn, erases: true},
	{name: "moving", plan: moving},
	{name: smallWorkload, plan: smallTables, spelled: true, fresh: true},
	{name: keysWorkload, plan: fromKeys, spelled: true},
}

const hotValues = 1024

// seeded returns the nth of the run's sources of random numbers.
func seeded(c *Config, n int) *rand.Rand { return rand.New(rand.NewPCG(uint64(n), c.Seed+1)) }

// shuffled returns n keys, which go round those below values, in random order.
func shuffled(n, values int, random *rand.Rand) []uint32 {
	keys := make([]uint32, n)
	for i := range keys {
		keys[i] = uint32(i % values)
	}
	random.Shuffle(n, func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return keys
}

// each makes a stream for each goroutine.
func each(goroutines int, keys func(g int) []uint32) []*stream {
	streams := make([]*stream, goroutines)
	for g := range streams {
		streams[g] = &stream{keys: keys(g)}
	}
	return streams
}

// split gives each goroutine a run of the keys.
func split(keys []uint32, goroutines int) []*stream {
	start := func(g int) int64 { return int64(len(keys)) * int64(g) / int64(goroutines) }
	return each(goroutines, func(g int) []uint32 { return keys[start(g):start(g+1)] })
}

func fill(c *Config, values, goroutines int) []*stream {
	return split(shuffled(values, values, seeded(c, -1)), goroutines)
}

// share is how many calls each goroutine makes on a large table. It keeps the
// total bounded when there are many.
func share(c *Config, goroutines int) int { return min(c.Values, 4*c.Values/goroutines) }

// hits fills a table, and has each goroutine make its timed calls once before
// they are timed. That warms MLIR's per-thread caches and our index.
func hits(c *Config, values, passes int, streams []*stream) *plan {
	return &plan{phases: [][]*stream{fill(c, values, len(streams)), streams, streams}, passes: passes, keys: values, values: values}
}

func hot(c *Config, goroutines int) *plan {
	const length = 8 * hotValues
	passes := max(4*min(share(c, goroutines), 1<<20)/length, 1)
	return hits(c, hotValues, passes, each(goroutines, func(g int) []uint32 { return shuffled(length, hotValues, seeded(c, g)) }))
}

func cold(c *Config, goroutines int) *plan {
	order, n := shuffled(c.Values, c.Values, seeded(c, -2)), share(c, goroutines)
	return hits(c, c.Values, 1, each(goroutines, func(g int) []uint32 {
		keys := make([]uint32, n)
		for i, j := range shuffled(n, n, seeded(c, g)) {
			keys[i] = order[(g*n+int(j))%c.Values]
		}
		return keys
	}))
}

const (
	movingSets = 6   // how many hot sets the moving workload goes through
	movingHits = 256 // the most hits that a goroutine makes on a value of a hot set
)

// moving fills a large table and hits it all over, as cold does. The timed calls then go through six hot sets of
// 1,024 values, which overlap only if the table is too small for six.
//
// A goroutine hits each value of a set 256 times in random order, which is 262,144 calls, and then moves to the next
// set without waiting for the others. The 256 shrinks in proportion, down to 1, below 2^20 values and above 4
// goroutines.
func moving(c *Config, goroutines int) *plan {
	hitsPerValue := share(c, goroutines) / (4 * hotValues)
	hitsPerValue = min(max(hitsPerValue, 1), movingHits)
	order := shuffled(c.Values, c.Values, seeded(c, -3))
	p := cold(c, goroutines)
	p.phases[2] = each(goroutines, func(g int) []uint32 {
		random := seeded(c, g+maxGoroutines)
		keys := make([]uint32, 0, movingSets*hitsPerValue*hotValues)
		for set := range movingSets {
			for _, i := range shuffled(hitsPerValue*hotValues, hotValues, random) {
				keys = append(keys, order[(set*hotValues+int(i))%c.Values])
			}
		}
		return keys
	})
	return p
}

func insert(c *Config, goroutines int) *plan {
	return &plan{phases: [][]*stream{fill(c, c.Values, goroutines)}, passes: 1, keys: c.Values, values: c.Values}
}

// zipf draws from a full table with an exponent of 1.1; one call in 20 is new.
func zipf(c *Config, goroutines int) *plan {
	byRank := shuffled(c.Values, c.Values, seeded(c, -2))
	p := hits(c, c.Values, 1, each(goroutines, func(g int) []uint32 {
		keys, ranks := make([]uint32, share(c, goroutines)), rand.NewZipf(seeded(c, g), 1.1, 1, uint64(c.Values-1))
		for i := range keys {
			keys[i] = byRank[ranks.Uint64()]
		}
		return keys
	}))
	p.phases[2] = each(goroutines, func(g int) []uint32 {
		keys, random := slices.Clone(p.phases[1][g].keys), seeded(c, g+maxGoroutines)
		for i := range keys {
			if random.IntN(20) == 0 {
				keys[i] = uint32(p.keys)
				p.keys++
			}
		}
		return keys
	})
	p.values = p.keys
	return p
}

func race(c *Config, goroutines int) *plan {
	n := share(c, goroutines) / 2
	same := &stream{keys: shuffled(n, n, seeded(c, 0))}
	return &plan{phases: [][]*stream{slices.Repeat([]*stream{same}, goroutines)}, passes: 1, keys: n, values: n}
}

// churn interns new keys and erases the oldest, with a sixteenth of them live.
func churn(c *Config, goroutines int) *plan {
	window := max(c.Values/16/goroutines/churnBatch, 1) * churnBatch
	n := 16 * window * goroutines
	return &plan{phases: [][]*stream{fill(c, n, goroutines)}, passes: 1, window: window, keys: n, values: window * goroutines}
}

// churnBatch is how many erases and interns take turns.
const churnBatch = 16

func fromKeys(c *Config, goroutines int) *plan {
	p := &plan{passes: 1}
	keys := p.number(c.Keys)
	p.phases, p.keys, p.values = [][]*stream{split(keys, goroutines)}, len(p.texts), len(p.texts)
	return p
}

package bench

import (
	"context"
	"fmt"
	"slices"
)

const smallWorkload = "small"

// maxSmallTables bounds the memory of a trial. It keeps all of its tables, and an empty one can take kilobytes.
const maxSmallTables = 1 << 18

// smallTables gives each c.TableCalls calls a fresh table, which is made in the timed part and used by one goroutine.
// The calls are c.Keys in order, or else c.Values distinct keys.
//
// The tables are kept until the trial ends, so its memory is the heap of all of them over the sum of their values.
func smallTables(c *Config, goroutines int) *plan {
	p := &plan{passes: 1, tableCalls: c.TableCalls}
	var keys []uint32
	if len(c.Keys) > 0 {
		// A text has another number in each table, since it has another handle there.
		for texts := range slices.Chunk(c.Keys, c.TableCalls) {
			keys = append(keys, p.number(texts)...)
		}
		p.keys = len(p.texts)
	} else {
		keys = shuffled(c.Values, c.Values, seeded(c, -1))
		p.keys = c.Values
	}
	p.values = p.keys

	// Each goroutine gets whole tables.
	start := func(g int) int {
		table := c.smallTableCount() * g / goroutines
		return min(table*c.TableCalls, len(keys))
	}
	streams := each(goroutines, func(g int) []uint32 { return keys[start(g):start(g+1)] })
	p.phases = [][]*stream{streams}
	return p
}

// tableCount returns how many tables the calls need. The last may get fewer calls than the others.
func tableCount(calls, tableCalls int) int { return (calls + tableCalls - 1) / tableCalls }

// smallTableCount returns how many tables a trial of the small workload makes.
func (c *Config) smallTableCount() int {
	if len(c.Keys) > 0 {
		return tableCount(len(c.Keys), c.TableCalls)
	}
	return tableCount(c.Values, c.TableCalls)
}

func (c *Config) checkTableCalls() error {
	if err := within("table calls", c.TableCalls, 1, 1<<25); err != nil {
		return err
	}
	count := c.smallTableCount()
	if count > maxSmallTables && slices.Contains(c.Workloads, smallWorkload) {
		return fmt.Errorf("%d small tables are too many: the limit is %d, so give each more calls", count, maxSmallTables)
	}
	return nil
}

// fillSmallTables is one goroutine's timed part of the small workload.
func (t *trial[H]) fillSmallTables(ctx context.Context, g int) {
	s := t.timed()[g]
	for i := range t.smallLoops[g] {
		if ctx.Err() != nil {
			return
		}
		start := i * t.tableCalls
		end := min(start+t.tableCalls, len(s.keys))
		fresh := t.open(t.keys)
		fresh.intern(s.from(start), t.outs[g][start:end])
		t.smallLoops[g][i] = fresh.intern
	}
}

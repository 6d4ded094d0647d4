package stress_test

import (
	"context"
	"fmt"
	"sync"

	"github.com/irintern/irintern/stress"
)

// The harness works on any table: here, one made of a sync.Map.
func ExampleRun() {
	report, err := stress.Run(context.Background(), stress.Config{Seed: 1}, func() stress.Table[*int] {
		var m sync.Map
		return stress.Table[*int]{
			Intern: func(key int) *int {
				h, _ := m.LoadOrStore(key, &key)
				return h.(*int)
			},
			Holds: func(h *int, key int) bool { return *h == key },
			Erase: func(h *int) bool { return m.CompareAndDelete(*h, h) },
		}
	})
	fmt.Println(report.Rounds, err)
	// Output: 5 <nil>
}

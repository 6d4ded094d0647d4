package bench_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/irintern/irintern/stress/bench"
)

func ExampleRun() {
	results, err := bench.Run(context.Background(), bench.Config{
		Keys:       strings.Fields("to be or not to be"),
		Peers:      []string{"unique"},
		Goroutines: []int{2},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range results {
		fmt.Println(r.Table, r.Calls, r.Values)
	}
	// Output:
	// irintern 6 4
	// unique 6 4
}

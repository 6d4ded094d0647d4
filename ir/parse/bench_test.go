package parse_test

import (
	"path/filepath"
	"testing"

	"github.com/irintern/irintern/ir/parse"
)

// These are for profiles. "irbench run --programs" compares with MLIR.
func BenchmarkFile(b *testing.B) {
	for name, pattern := range map[string]string{"tiled": "large/tiled*.mlir", "rust": "large/rust*.mlir", "programs": "programs/*.mlir"} {
		b.Run(name, func(b *testing.B) {
			paths, _ := filepath.Glob(corpus(b, pattern))
			var texts [][]byte
			for _, path := range paths {
				texts = append(texts, read(b, path))
			}
			b.ReportAllocs()
			for b.Loop() {
				c := open()
				for _, text := range texts {
					if _, err := parse.File(c, "", text, parse.SkipVerify()); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

// Generate writes the constructors and accessors of the core dialects. Its argument is the folder that holds their packages.
package main

import (
	"cmp"
	"log"
	"os"
	"path/filepath"

	"github.com/irintern/irintern/ir/dialect/core"
)

func main() {
	files, err := generated()
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), text, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// packages has those whose names are not their dialects'.
var packages = map[string]string{"func": "funcs", "affine": "affineops"}

// generated returns the text of each file, by its path.
func generated() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, d := range core.Dialects() {
		folder := cmp.Or(packages[d.Name], d.Name)
		text, err := d.Generate("github.com/irintern/irintern/ir/dialect/" + folder)
		if err != nil {
			return nil, err
		}
		files[filepath.Join(folder, "generated.go")] = text
	}
	return files, nil
}

// Generate writes the constructors and accessors of the core dialects and of the guide's. Its argument is the folder
// of package dialect.
package main

import (
	"cmp"
	"log"
	"os"
	"path/filepath"

	"github.com/irintern/irintern/ir/dialect/core"
	"github.com/irintern/irintern/ir/dialect/internal/toy"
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

// packages has the folders that are not named as their dialects are.
var packages = map[string]string{"func": "funcs", "affine": "affineops", "toy": "internal/toy"}

// generated returns the text of each file, by its path.
func generated() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, d := range append(core.Dialects(), toy.Dialect) {
		folder := cmp.Or(packages[d.Name], d.Name)
		text, err := d.Generate("github.com/irintern/irintern/ir/dialect/" + folder)
		if err != nil {
			return nil, err
		}
		files[filepath.Join(folder, "generated.go")] = text
	}
	return files, nil
}

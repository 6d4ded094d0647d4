//go:build torture && !lifesize

package explore

import (
	"bytes"
	"testing"

	"github.com/irintern/irintern/intern"
)

// A save goes through the ids in order, so it can meet a text again that has meanwhile moved to a higher id.
// A file that has a text twice does not load.
func TestEveryScheduleOfASaveBesideAMovingText(t *testing.T) {
	tryEveryScheduleOf(t, func() ([]func(), func() error) {
		table := intern.NewStrings()
		table.Intern(text(0))
		table.Intern(text(1))
		var file bytes.Buffer
		save := func() { table.WriteTo(&file) }
		move := func() {
			table.EraseKey(text(0))
			table.EraseKey(text(1))
			table.Intern(text(0)) // takes the id that was freed last
		}
		return []func(){save, move}, func() error {
			_, err := intern.ReadStrings(&file)
			return err
		}
	})
}

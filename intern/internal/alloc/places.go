package alloc

import (
	"math/bits"

	"github.com/irintern/irintern/intern/internal/node"
)

// A placeSet has a bit for each position in a run. For example, 0b0110 is the first id of a run and the second.
type placeSet uint32

const allPlaces placeSet = 1<<RunSize - 2

func only(place uint32) placeSet { return 1 << place }

// onwards returns a place and all those after it.
func onwards(place uint32) placeSet { return allPlaces &^ (only(place) - 1) }

func (s placeSet) contains(other placeSet) bool { return s&other == other }

// An idSet is some of the ids of one run.
type idSet struct {
	start  node.ID // the number before the run's first id
	places placeSet
}

// startOf returns the number before the first id of an id's run.
func startOf(id node.ID) node.ID { return id &^ (RunSize - 1) }

func onlyID(id node.ID) idSet { return idSet{startOf(id), only(placeOf(id))} }

// pop removes the lowest id, and returns it.
func (s *idSet) pop() node.ID {
	place := bits.TrailingZeros32(uint32(s.places))
	s.places &= s.places - 1
	return s.start + node.ID(place)
}

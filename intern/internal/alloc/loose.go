package alloc

// This file is the life of a loose run.

import (
	"github.com/irintern/irintern/intern/internal/node"
	"github.com/irintern/irintern/intern/internal/step"
)

// A looseRun leads to nodes that were allocated one by one. It keeps them on shelves of eight ids, and drops a shelf
// whose ids are all free. So a few scattered survivors do not keep room for all their erased neighbours.
type looseRun struct {
	shelves [RunSize / shelfSize]step.Pointer[shelf]
	// free is the placeSet that no node and no arena has. Once it is all of them it never changes again,
	// and the looseRun is dropped.
	free  step.Uint32
	sizes *weakSizes // only in a weak table
}

const shelfSize = max(8/step.Shrink, 2)

type shelf struct {
	nodes  [shelfSize]step.Pointer[node.Reference]
	hashes [shelfSize]step.Owned32
}

// placesOfShelf returns the places that shelf i of a run serves.
func placesOfShelf(i int) placeSet { return (1<<shelfSize - 1) << (i * shelfSize) & allPlaces }

// The next two methods take nil for a looseRun that has been dropped.

func (l *looseRun) freePlaces() placeSet {
	if l == nil {
		return allPlaces
	}
	return placeSet(l.free.Load())
}

func (l *looseRun) shelf(place uint32) *shelf {
	if l == nil {
		return nil
	}
	return l.shelves[place/shelfSize].Load()
}

// newCell returns the cell of an id that the caller has taken from its run.
func (d *Directory) newCell(id node.ID) Cell {
	place := &d.looseOf(id).shelves[placeOf(id)/shelfSize]
	s := place.Load()
	if s == nil { // a shelf is nil only if one arena holds all its ids, so nobody else can be making it
		s = new(shelf)
		place.Store(s)
	}
	return s.cell(id)
}

// release frees some ids that the caller holds, and that have no nodes. It reports whether they are the run's
// only free ones: then the caller must list the run, so that somebody will take them.
func (d *Directory) release(ids idSet) (mustList bool) {
	place := d.loose(d.Run(ids.start), ids.start)
	loose, freed := place.Load(), ids.places
	var before [len(loose.shelves)]*shelf
	for i := range before {
		if freed&placesOfShelf(i) != 0 {
			before[i] = loose.shelves[i].Load()
		}
	}
	now := placeSet(loose.free.Add(uint32(freed)))
	// The two CASes below fail if take has come first, and the ids are in use again.
	if now == allPlaces {
		step.Note(step.RunEmptied)
		place.CompareAndSwap(loose, nil)
		return now == freed
	}
	for i, s := range before {
		if s != nil && now.contains(placesOfShelf(i)) {
			step.Note(step.ShelfEmptied)
			loose.shelves[i].CompareAndSwap(s, nil)
		}
	}
	return now == freed
}

// take returns the free ids of a run that is new, or that the caller has just removed from a list. A run is listed at
// most once, so nobody else is taking.
func (d *Directory) take(start node.ID) idSet {
	place := d.loose(d.Run(start), start)
	for {
		loose := place.Load()
		free := loose.freePlaces()
		if free == allPlaces {
			place.Store(d.newLooseRun(start))
			return idSet{start, free}
		}
		if loose.free.CompareAndSwap(uint32(free), 0) {
			loose.dropShelves(free)
			return idSet{start, free}
		}
	}
}

func (d *Directory) newLooseRun(start node.ID) *looseRun {
	var loose *looseRun
	if start == 0 {
		loose = newLooseRunWithShelf()
	} else {
		loose = new(looseRun)
	}
	if d.weak {
		loose.sizes = new(weakSizes)
	}
	return loose
}

// newLooseRunWithShelf saves a new table an allocation. The run keeps its first shelf's memory even after dropping it, so
// this does not suit later runs. A shelf is dropped only when it is empty, so no node is kept.
func newLooseRunWithShelf() *looseRun {
	both := new(struct {
		run   looseRun
		shelf shelf
	})
	both.run.shelves[0].Store(&both.shelf)
	return &both.run
}

// dropShelves drops the shelves whose places have all been taken. A slow release might otherwise drop one when it
// has nodes again.
func (l *looseRun) dropShelves(taken placeSet) {
	for i := range l.shelves {
		if taken.contains(placesOfShelf(i)) {
			l.shelves[i].Store(nil)
		}
	}
}

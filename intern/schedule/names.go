//go:build torture

package schedule

import "github.com/irintern/irintern/intern/internal/step"

// The accesses, purposes and events of package step, which only package intern can import.
const (
	Load     = step.Load
	LoadMap  = step.LoadMap
	StoreMap = step.StoreMap

	PlainHash = step.PlainHash

	PageGrown     = step.PageGrown
	PageCleaned   = step.PageCleaned
	PageShrunk    = step.PageShrunk
	PageSplit     = step.PageSplit
	MapMade       = step.MapMade
	SuccessorLost = step.SuccessorLost
	IDTooWide     = step.IDTooWide
	Diverted      = step.Diverted
	InsertHelped  = step.InsertHelped
	DraftLost     = step.DraftLost
	SlabStarted   = step.SlabStarted
	SlabsStopped  = step.SlabsStopped
	SlabDropped   = step.SlabDropped
	ShelfEmptied  = step.ShelfEmptied
	RunEmptied    = step.RunEmptied
	IDReused      = step.IDReused
	BlockAdded    = step.BlockAdded
)

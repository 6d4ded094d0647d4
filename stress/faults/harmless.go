package main

// harmless names the CASes that could be a load and a store, each with the reason. tear.go explains the names.
var harmless = map[string]string{
	"engine/engine.go:Engine.begin@Engine.Restore": "No other goroutine has the table while it is restored.",

	"node/header.go:Header.advance@Header.Abandon": "The draft is in no slot, so no other goroutine changes its state.",

	"pages/start.go:Map.Start#2": "A late store may put the first cache in place of a later one. No answer depends on " +
		"the cache, and the next replacement of a page replaces it.",

	"pages/cache.go:Map.deepenCache": "A late store may put a shorter or an older cache in place of another. No answer " +
		"depends on the cache, and Find and later replacements mend it.",
}

package main

// A form is one sort of key. Its fields are Go code.
type form struct {
	Doc, Signature string
	Prepare        string // statements that come first; they must leave the engine in e
	Hint           string // the key's hint
	Hash           string // the key's hash
	Holds          string // whether the node n is used, and has the key
	Hit            string // the result, given the node n
	Miss           string // the result, given a spot
}

// loadShortText is node.ShortTextOf, in fewer instructions than when that is inlined.
const loadShortText = `var short node.ShortText
	if len(s) >= 8 {
		short = node.EndsOf(s)
	} else {
		short.First = node.Padded(node.AsBytes(s))
		short.Last = short.First
	}`

var forms = []form{{
	Doc:       "get returns the handle of s. If the caches do not have it, it searches with a goal.",
	Signature: "(t *Strings) get(goal engine.Goal, s string) (_ String, isNew bool)",
	Prepare: `if len(s) > node.MaxShortText {
		return t.getLong(goal, s)
	}
	e := &t.engine
	` + loadShortText,
	Hint:  "shortHint(short, len(s))",
	Hash:  "shortSum(short, len(s)).Hash()",
	Holds: "n.HoldsShortText(short, len(s))",
	Hit:   "String{n}, false",
	Miss:  "t.missed(goal, s, spot)",
}, {
	Doc:       "getLong is get for a text that is not short.",
	Signature: "(t *Strings) getLong(goal engine.Goal, s string) (_ String, isNew bool)",
	Prepare:   "e := &t.engine",
	Hint:      "node.LongHint(s, 0, front.Whole)",
	Hash:      "longTextHash(s)",
	Holds:     "(n.IsUsedText(len(s)) && n.HasLongText(node.TextOffset, s) || n.HoldsLargeText(s))",
	Hit:       "String{n}, false",
	Miss:      "t.missed(goal, s, spot)",
}, {
	Doc:       "peekNode returns a used [Node] with the hash h, if the caches have one. The spot has h either way.",
	Signature: "peekNode(e *engine.Engine, h hashing.Hash) (*node.Header, engine.Spot)",
	Hint:      "h.Hint()",
	Hash:      "h",
	Holds:     "n.Used() && hashOf(n) == h",
	Hit:       "n, engine.Spot{Hash: h}",
	Miss:      "nil, spot",
}, {
	Doc:       "peekPair is peekRecord for a short key of one or two words, whose last word lies at end in its node.",
	Signature: "peekPair(e *engine.Engine, shape node.Shape, tail, end int, ends node.Pair) (*node.Header, engine.Spot)",
	Hint:      "pairHint(ends)",
	Hash:      "pairSum(ends).Hash()",
	Holds:     "n.IsUsedRecord(shape) && n.Has(ends, tail, end)",
	Hit:       "n, engine.Spot{}",
	Miss:      "nil, spot",
}, {
	Doc:       "peekFour is peekPair for three or four words.",
	Signature: "peekFour(e *engine.Engine, shape node.Shape, tail, end int, ends, middle node.Pair) (*node.Header, engine.Spot)",
	Hint:      "fourHint(ends, middle)",
	Hash:      "fourSum(ends, middle).Hash()",
	Holds:     "n.IsUsedRecord(shape) && n.Has(ends, tail, end) && n.Has(middle, tail+8, end-8)",
	Hit:       "n, engine.Spot{}",
	Miss:      "nil, spot",
}, {
	Doc:       "peekText is peekRecord for a key that is only a text.",
	Signature: "peekText(e *engine.Engine, tail int, s string) (*node.Header, engine.Spot)",
	Prepare: `if e == nil {
		return nil, engine.Spot{}
	}
	if len(s) == 0 || len(s) > node.MaxShortText {
		return peekLongRecord(e, tail, nil, node.AsBytes(s))
	}
	shape, end := node.ShortShape(0, len(s)), tail+max(len(s)-8, 0)
	` + loadShortText,
	Hint:  "shortHint(short, len(s))",
	Hash:  "shortSum(short, len(s)).Hash()",
	Holds: "n.IsUsedRecord(shape) && n.HasShortText(short, tail, end)",
	Hit:   "n, engine.Spot{}",
	Miss:  "nil, spot",
}, {
	Doc:       "peekLongRecord is peekRecord for a key of any size.",
	Signature: "peekLongRecord(e *engine.Engine, tail int, children []uintptr, data []byte) (*node.Header, engine.Spot)",
	Prepare: `if len(data) > hugeData {
		return peekHuge(e, tail, children, data), engine.Spot{}
	}`,
	Hint:  "longRecordHint(children, data, front.Whole)",
	Hash:  "longRecordHash(children, data)",
	Holds: "n.HoldsKey(tail, children, data)",
	Hit:   "n, engine.Spot{}",
	Miss:  "nil, spot",
}}

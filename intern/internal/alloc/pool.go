package alloc

import (
	"github.com/irintern/irintern/intern/internal/step"
)

// A pool is one of the two things that a limit bounds: values, or bytes.
//
// Writers take from it in batches, and keep the rest of a batch as the credit of their stripe. An insert that its
// credit covers writes no line that another writer uses. Credit is counted as taken, so what is really used never
// passes the limit. A writer that finds no room takes back the credit of all stripes before it gives up.
type pool struct {
	credits []credit // by stripe
	_       [64]byte
	taken   step.Uint64 // what is used, and all the credit. It is below zero if older values have gone
	_       [64]byte
}

type credit struct {
	step.Uint64
	_ [64 - 8]byte
}

// noStripe is the stripe of a temporary arena, which gets no credit.
const noStripe = -1

// A bound is what a limit means for a pool.
type bound struct {
	most  int64 // that may be taken
	batch int64 // the credit that a stripe gets at once; it keeps at most twice that
}

// draw takes an amount for a stripe, and reports whether there was room.
func (p *pool) draw(stripe int, amount int64, b bound) bool {
	if stripe != noStripe {
		mine := &p.credits[stripe]
		if had := mine.Load(); int64(had) >= amount && mine.CompareAndSwap(had, had-uint64(amount)) {
			return true
		}
		// Batches shrink as the room does, so that the first writers do not take it all.
		batch := min(b.batch, (b.most-int64(p.taken.Load()))/int64(len(p.credits)))
		if batch > 0 && p.drawShared(amount+batch, b) {
			mine.Add(uint64(batch))
			return true
		}
	}
	if p.drawShared(amount, b) {
		return true
	}
	p.revokeAll()
	return p.drawShared(amount, b)
}

func (p *pool) drawShared(amount int64, b bound) bool {
	for {
		taken := p.taken.Load()
		if int64(taken)+amount > b.most {
			return false
		}
		if p.taken.CompareAndSwap(taken, taken+uint64(amount)) {
			return true
		}
	}
}

// giveBack undoes a draw. An amount below zero is taken, whether or not there is room.
func (p *pool) giveBack(stripe int, amount int64, b bound) {
	isPastLimit := int64(p.taken.Load()) > b.most // then credit would let the table refill
	switch {
	case amount == 0:
	case stripe == noStripe || amount < 0 || isPastLimit:
		p.taken.Add(-uint64(amount))
	case int64(p.credits[stripe].Add(uint64(amount))) > 2*b.batch:
		p.revoke(stripe)
	}
}

func (p *pool) revoke(stripe int) {
	for c := &p.credits[stripe]; ; {
		had := c.Load()
		if had == 0 {
			return
		}
		if c.CompareAndSwap(had, 0) {
			p.taken.Add(-had)
			return
		}
	}
}

func (p *pool) revokeAll() {
	for stripe := range p.credits {
		p.revoke(stripe)
	}
}

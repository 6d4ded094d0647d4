package stress

import "time"

// A pace sizes the rounds of a run so that it ends on time, however slow the table or the machine is.
type pace struct {
	untimed  bool // every round has its full length
	deadline time.Time
	owed     int // the rounds that must be run, on time or not

	roundStart time.Time
	lastRound  time.Duration // with its checks
	lastCalls  int
}

// firstCalls is the length of a round before anything is known of the table's speed.
const firstCalls = 128

func newPace(duration time.Duration, leastRounds int) *pace {
	now := time.Now()
	return &pace{untimed: duration <= 0, deadline: now.Add(duration), owed: leastRounds, roundStart: now}
}

// hasTime reports whether to start another round.
func (p *pace) hasTime() bool { return p.owed > 0 || time.Until(p.deadline) > p.lastRound/2 }

// calls returns the length of the next round. It aims at a part of the time that is left, since rounds
// differ in their cost for each call.
func (p *pace) calls(full int) int {
	switch {
	case p.untimed:
		return full
	case p.lastCalls == 0:
		return firstCalls
	}
	share := float64(time.Until(p.deadline)) / float64(max(p.owed, 3))
	affordable := share / float64(max(p.lastRound, 1)) * float64(p.lastCalls)
	return int(max(min(affordable, float64(8*p.lastCalls), float64(full)), 1))
}

// done ends a round of so many calls.
func (p *pace) done(calls int) {
	now := time.Now()
	p.lastRound, p.lastCalls = now.Sub(p.roundStart), calls
	p.roundStart = now
	p.owed--
}

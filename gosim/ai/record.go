package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/vector"
)

const (
	// The critic errs by little, but always the same way. So a move is credited by the critic's later
	// views where its choice's gaps are under the first of these spreads, and over the second by the result alone.
	slightGap, weightyGap = 0.05, 0.25
	// All lose this many spreads in a deal that comes to nothing. One that is thrown in at once costs
	// more, by the share that are: players who never bid would never learn to make a bid.
	dullness, throwingIn = 0.2, 1.5
)

// record is a deal of training, kept until its result is known.
type record struct {
	before   Scores
	trail    belief.Trail
	stops    []stop
	tried    []tried
	nextStop int32
	numbers  []float32 // the rows of both
	usualEnd mean
	thrownIn mean // in self-play
}

// stop is the critic's view of the deal, about once in each round of moves.
type stop struct {
	outlook Values
	side    int
	lead    float64 // that side's so far
	row     int     // and how its row differs from the other sides'
}

// tried is a learner's move.
type tried struct {
	seat, stop int
	at         int32
	weight     float32
	direct     float64 // how far it is credited by the result alone
	row        int     // how its row differs from the mean of the moves on offer, and after that the row itself
}

func (r *record) clear() {
	r.stops, r.tried, r.numbers, r.nextStop = r.stops[:0], r.tried[:0], r.numbers[:0], 0
	r.trail = belief.Trail{}
}

func (t *trainer) newRow() (at int, row []float32) {
	at = len(t.numbers)
	t.numbers = append(t.numbers, make([]float32, t.model.width())...)
	return at, t.numbers[at:]
}

// critic is that of the deal's company.
func (t *trainer) critic() *critic { return t.critics[min(t.strangers, 1)] }

func (t *trainer) outlook() Values {
	learners := -1
	if t.strangers != 0 {
		learners = t.explorer % t.model.p.Sides
	}
	t.greedy.ahead.Restore(&t.game.State)
	return t.greedy.outlook(t.greedy.ahead, &t.before, t.critic().weights, learners)
}

func (t *trainer) stop() {
	m, sides, p := t.game, &t.greedy.sides, t.model.p
	m.Work += choiceCost
	t.nextStop = m.DealMoves + int32(max(p.Players, 3))
	side, outlook := t.random.Below(p.Sides), t.outlook()
	at, row := t.newRow()
	for other := range p.Sides {
		vector.AddDifference(row, sides[side], sides[other], 1/float32(p.Sides-1))
	}
	t.stops = append(t.stops, stop{outlook, side, Leads(m, &t.before)[side], at})
}

// note records one of the moves that greedy has just given odds to.
func (t *trainer) note(chosen int, weight float32, gap float64) {
	m, g := t.game, t.greedy
	m.Work += choiceCost
	at, unusual := t.newRow()
	for i, odds := range g.odds {
		if i != chosen {
			vector.AddDifference(unusual, g.row(chosen), g.row(i), odds)
		}
	}
	if t.random.Below(2) == 0 { // by any other move, since one that is never tried must not seem to differ by little
		apart, others := g.spare[:len(unusual)], len(g.odds)-1
		clear(apart)
		vector.AddDifference(apart, g.row(chosen), g.row((chosen+1+t.random.Below(others))%len(g.odds)), 1)
		t.policy.gauge(apart)
	}
	if t.pairs != nil {
		t.numbers = append(t.numbers, g.row(chosen)...)
	}
	direct := min(1, max(0, (gap-slightGap)/(weightyGap-slightGap)))
	t.tried = append(t.tried, tried{m.Seat(), len(t.stops) - 1, m.DealMoves, weight, direct, at})
}

// learn works back from the end of the deal, blending its result with the critic's views on the way.
// A deal that a whim upset says nothing of the usual spread.
func (t *trainer) learn(upset bool) {
	m, c, spread := t.game, t.critic(), float64(t.model.Spread)
	result, leads, dull := t.model.rewards(m, &t.before, true), Leads(m, &t.before), 0.0
	if c.deals++; result == (Values{}) {
		dull = dullness * spread
	}
	share := 0.0
	if dull > 0 && int(m.DealMoves) <= m.P.Players {
		share, dull = 1, dull+float64(throwingIn*t.thrownIn.value()*spread)
	}
	if t.strangers == 0 {
		t.thrownIn.add(share)
	}
	for side := 0; side < m.P.Sides && leads != (Values{}) && !upset; side++ {
		c.results.add(float64(leads[side] * leads[side]))
	}
	if m.Capped() {
		result = t.outlook()
	}
	// Strangers may lose by far more than learners do, which must not make their deals count for more.
	scale := spread / c.spread
	forMoves, forCritic, last := result, result, len(t.tried)-1
	criticTrace := (2 + t.trace) / 3 // it has more to go on, and its own errors would build up
	for i := len(t.stops) - 1; i >= 0; i-- {
		s := &t.stops[i]
		for ; last >= 0 && t.tried[last].stop == i; last-- {
			move := &t.tried[last]
			got := forMoves[move.seat] + float64(move.direct*(result[move.seat]-forMoves[move.seat]))
			t.credit(move, float32(float64(scale*(got-s.outlook[move.seat]))-dull))
		}
		row := t.numbers[s.row:][:t.model.width()]
		if i%2 == 0 {
			c.seen.gauge(row)
		}
		c.seen.add(row, 1, float32(forCritic[s.side]-s.lead))
		for seat, outlook := range s.outlook[:m.P.Players] {
			forMoves[seat] = outlook + float64(t.trace*(forMoves[seat]-outlook))
			forCritic[seat] = outlook + float64(criticTrace*(forCritic[seat]-outlook))
		}
		dull *= t.trace
	}
}

func (t *trainer) credit(move *tried, gain float32) {
	width := t.model.width()
	row := t.numbers[move.row:][:width]
	t.policy.add(row, move.weight, gain, t.endsSoon(move.at))
	if t.pairs != nil {
		t.pairs.add(row, t.numbers[move.row+width:][:width], move.weight*(gain-vector.Dot(row, t.model.Weights)))
		t.game.Work += choiceCost
	}
}

// endsSoon is from 0 to 1 for a move made at that point in the finished deal, less its usual value.
func (t *trainer) endsSoon(at int32) float32 {
	const rounds = 3 // of moves, in which it falls by e
	soon := float32(0)
	if m := t.game; !m.Capped() {
		soon = vector.Exp(float32(at-m.DealMoves) / float32(rounds*m.P.Players))
	}
	t.usualEnd.add(float64(soon))
	return soon - float32(t.usualEnd.value())
}

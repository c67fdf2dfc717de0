package ai

import (
	"math"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
)

// beats reports whether greedy with this model is seen to outscore a table with the other, within
// a budget of moves. Each deal is played from every side.
func (model *Model) beats(other *Model, moves uint64, random chance.Stream) bool {
	const leastDeals, dealCost, sureness = 12, 20, 1.0 // the last two in moves, and in standard errors
	p := model.p
	m, scratch := engine.New(p), engine.New(p)
	mine, theirs := NewGreedy(model, scratch), NewGreedy(other, scratch)
	m.MoveCap = rolloutCap
	sum, squares := 0.0, 0.0
	for deals := uint64(0); deals < leastDeals || m.Work+scratch.Work+dealCost*deals < moves; deals++ {
		deal, lead := chance.Stream(random.Next()), 0.0
		for side := range p.Sides {
			m.Start(deal)
			before := m.Scores()
			for m.Status == engine.Choosing {
				mover := theirs
				if m.Seat()%p.Sides == side {
					mover = mine
				}
				m.Apply(mover.bestOfFew(&m.State, allOptions, &random))
			}
			lead += Leads(m, &before)[side]
		}
		sum, squares = sum+lead, squares+float64(lead*lead)
	}
	return sum > sureness*math.Sqrt(squares)
}

// stalls reports whether a table of greedy players with this model fails to finish two deals running.
func (model *Model) stalls(random chance.Stream) bool {
	m, g := engine.New(model.p), NewGreedy(model, engine.New(model.p))
	m.MoveCap = rolloutCap
	for range 2 {
		for m.Start(chance.Stream(random.Next())); m.Status == engine.Choosing; {
			m.Apply(g.bestOfFew(&m.State, allOptions, &random))
		}
		if !m.Capped() {
			return false
		}
	}
	return true
}

// throwsIn reports whether a table of greedy players with this model often ends a deal with no score
// in its first round of moves, as when all pass.
func (model *Model) throwsIn(random chance.Stream) bool {
	const deals, mostThrownIn = 40, 16
	m, g, thrownIn := engine.New(model.p), NewGreedy(model, engine.New(model.p)), 0
	for deal := 0; deal < deals && deal-thrownIn < deals-mostThrownIn; deal++ {
		m.Start(chance.Stream(random.Next()))
		before := m.Scores()
		for left := model.p.Players; left > 0 && m.Status == engine.Choosing; left-- {
			m.Apply(g.bestOfFew(&m.State, allOptions, &random))
		}
		if m.Status != engine.Choosing && m.Scores() == before {
			thrownIn++
		}
	}
	return thrownIn > mostThrownIn
}

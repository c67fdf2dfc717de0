package ai

import (
	"math"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
)

// critic learns how a deal stands, from every seat's row. It sees every hand, and so takes the luck
// of the deal out of what a move is credited with.
type critic struct {
	seen    *regression
	weights []float32
	results mean // of the squares of deals' leads
	spread  float64
	deals   float64
}

func newCritic(model *Model) *critic {
	return &critic{seen: newRegression(model.room(), 1), weights: model.newRow(), spread: 1}
}

// measureSpread goes by another's deals until it has some with a score.
func (c *critic) measureSpread(other *critic) {
	for _, results := range [...]*mean{&other.results, &c.results} {
		if results.sum > 0 {
			c.spread = math.Sqrt(results.value())
		}
	}
}

func (c *critic) revise(prior []float32) {
	const priorDeals = 12
	copy(c.weights, prior)
	c.seen.solve(priorDeals*c.seen.rows/max(c.deals, 1), c.weights)
}

func (c *critic) fade(share float64) {
	c.seen.fade(share)
	c.results.fade(share)
	c.deals *= share
}

// A critic's rows follow no move, so the places of the verbs serve to mark a side.
const (
	toMove = iota
	amongStrangers
	marks
)

// outlook is each seat's lead since the scores were as before, and what a critic's weights expect of
// the rest of the deal. Learners is the side that is among strangers, or -1. The state is spent, and
// greedy is left with a row for each side: the sum of its seats'.
func (g *Greedy) outlook(m *engine.Machine, before *Scores, weights []float32, learners int) Values {
	model, p := g.model, m.P
	mover := max(0, m.Seat()) // a capped game may have named any seat
	for side := range p.Sides {
		g.sides[side] = g.sides[side][:model.width()]
		clear(g.sides[side])
	}
	for seat := range p.Players {
		vector.Add(g.sides[seat%p.Sides], model.describe(g.spare, m.Features(seat), -1), 1)
	}
	if g.sides[mover%p.Sides][model.Features+toMove] = 1; learners >= 0 {
		g.sides[learners][model.Features+amongStrangers] = 1
	}
	var worth Values
	for seat := range p.Players {
		if worth[seat] = worth[seat%p.Sides]; seat < p.Sides {
			worth[seat] = float64(vector.Dot(g.sides[seat], weights))
		}
	}
	leads := Leads(m, before)
	for seat, more := range ahead(p, worth) {
		leads[seat] += more
	}
	return leads
}

package ai

import (
	"math"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
)

const (
	mostExplored = 20 // moves weighed in a position
	// A move that lies this many of its choice's usual gaps below the best is tried an eighth as often.
	heat = 2.5
	// But a deal in which all throw much away is another game: nobody dares bid, or nobody goes out.
	// So that step is at most these many spreads, shared among a seat's choices: for the deal's
	// explorer, among those of the one kind; for the others, among all, and no fewer than leastShared.
	explorersLoss, othersLoss, leastShared = 1.0, 1.2, 12
)

// explore makes a learner's move, and records it.
func (t *trainer) explore() engine.Move {
	m, g := t.game, t.greedy
	g.rateFew(&m.State, mostExplored, &t.random)
	gap := &t.gaps[m.Choice()]
	if gap.n == 0 {
		t.meet(m.Choice())
	}
	gap.add(usualGap(g.values))
	if restless := t.model.restlessness(&m.State, t.trail.Meet(m)); restless > 0 {
		g.hurry(g.values, restless)
	}
	t.giveOdds(gap)
	chosen := draw(g.odds, &t.random)

	// A move that was all but sure teaches too little to pay for its sums. But it is what the rare
	// other move is judged against, so one of every few stands for them all.
	const sure, certain, few = 0.95, 0.9999, 8
	weight := 1
	if g.odds[chosen] > sure {
		weight = few
	}
	if g.odds[chosen] < certain && t.random.Below(weight) == 0 {
		t.note(chosen, float32(weight), gap.value()/float64(t.model.Spread))
	}
	return g.moves[chosen]
}

// giveOdds gives them to the moves just weighed. They fall slowly, so that even a move that looks
// bad is now and then tried, unless the seat has to be wary.
func (t *trainer) giveOdds(gap *mean) {
	m, g, spread := t.game, t.greedy, float64(t.model.Spread)
	step, most := heat*gap.value(), othersLoss*spread/max(leastShared, t.choicesEach())
	wary := m.Seat() != t.explorer && step > most
	if wary {
		step = most
	} else if t.deals > 0 {
		step = min(step, explorersLoss*spread*float64(t.deals*m.P.Players)/gap.n)
	}
	if g.mixes(&m.State) {
		step = max(step, 3*float64(t.model.Looseness))
	}
	top, total, scale := g.values[best(g.values)], float32(0), 1/max(float32(step), tiny)
	g.odds = g.odds[:0]
	for _, value := range g.values {
		steps := float32((top - value) * scale)
		odds := 1 / ((1 + steps) * (1 + steps) * (1 + steps))
		if wary {
			odds = vector.Exp(-3 * steps)
		}
		g.odds, total = append(g.odds, odds), total+odds
	}
	for i := range g.odds {
		g.odds[i] /= total
	}
}

// usualGap lies between the best move's margins over the next, which ties shrink, and over the mean, which absurd moves swell.
func usualGap(values []float32) float64 {
	top := best(values)
	least, sum := math.Inf(1), 0.0
	for i, value := range values {
		if gap := float64(values[top] - value); i != top {
			least, sum = min(least, gap), sum+gap
		}
	}
	return math.Sqrt(least * sum / float64(len(values)-1))
}

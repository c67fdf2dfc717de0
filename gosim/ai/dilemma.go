package ai

import "darwindeck/gosim/vector"

const (
	// Dilemmas are read from this many rules of thumb. The whole set has near twins, whose weights pull apart and mean nothing.
	thumbsWeighed = 4
	// A move is e times less tempting for each so many spreads that it loses. Blunders, such as most bids, count for nothing.
	tempting = 0.4
)

// Dilemma is how far greedy's chief rules of thumb disagree about a choice.
type Dilemma struct {
	// Pull is the strongest case for another move, less the margin by which that move loses.
	// Its unit is what one of a seat's choices adds to the spread.
	Pull float32
	// For and Against are the features, or after them the verbs, that speak most for each of the two moves; -1 for none.
	// One whose weight is negative has Falls added.
	For, Against int
	// Live is the number of moves, each counted by how tempting it is.
	Live float32
	// Stake is what a player loses, in spreads, who picks among the moves by how tempting they are.
	Stake float32
}

// Falls marks a reason that likes its feature to be low.
const Falls = 1 << 10

// Dilemma is that of the moves last weighed, of which there must be two.
func (g *Greedy) Dilemma() Dilemma {
	model, top := g.model, best(g.values)
	weights := model.Thumbs[(thumbsWeighed-1)*model.room():][:model.width()]
	found, gains := Dilemma{For: -1, Against: -1}, g.spare[:model.width()]
	for i, value := range g.values {
		loss := (g.values[top] - value) / model.Spread
		lure := vector.Exp(-loss / tempting)
		found.Live, found.Stake = found.Live+lure, found.Stake+float32(lure*loss)
		clear(gains)
		vector.AddDifference(gains, g.row(top), g.row(i), 1)
		var margin, against float32
		most, least := 0, 0
		for f, weight := range weights {
			gains[f] *= weight
			margin, against = margin+gains[f], against-min(0, gains[f])
			if gains[f] > gains[most] {
				most = f
			}
			if gains[f] < gains[least] {
				least = f
			}
		}
		if pull := against - max(margin, -margin); pull > found.Pull {
			found.Pull, found.For, found.Against = pull, model.reason(most, weights), model.reason(least, weights)
		}
	}
	found.Stake /= found.Live
	found.Pull *= mixing / max(model.Looseness, tiny)
	return found
}

// reason is -1 for a product, which has no words.
func (model *Model) reason(feature int, weights []float32) int {
	switch {
	case feature >= int(model.Features)+len(model.p.Verbs):
		return -1
	case weights[feature] < 0:
		return feature + Falls
	}
	return feature
}

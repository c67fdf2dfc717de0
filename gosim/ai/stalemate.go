package ai

import (
	"slices"

	"darwindeck/gosim/engine"
)

const (
	// Deals are played until so many have a result, and two more for each that has none; or until so many have none.
	liveDeals, barrenDeals = 1, 3
	movesWeighed           = 64
	// In spreads: the first step by which a kind of move is put off, which doubles, and the last.
	leastNudge, mostNudge = 0.02, 3
)

// breakStalemate keeps self-play from settling on deals that come to nothing. Weak players do best never
// to bid or to start anything, and then never learn how it is done. So the next round is played with
// the kind of move that they hide behind put off, just far enough. A long training ends without this,
// so where holding back is truly best, its greedy still does. A short one could not tell.
func (t *trainer) breakStalemate() {
	weights := t.model.Weights[t.model.Features:]
	learned := slices.Clone(weights)
	for nudge := float32(leastNudge); nudge < mostNudge; nudge *= 2 {
		refuge := t.refuge()
		if refuge < 0 {
			return
		}
		weights[refuge] -= float32(nudge * t.model.Spread)
	}
	copy(weights, learned)
}

// isInStalemate reports whether most of greedy's deals come to nothing.
func (t *trainer) isInStalemate() bool {
	const looks = 9
	stuck := 0
	for range looks {
		if t.refuge() >= 0 {
			stuck++
		}
	}
	return 2*stuck > looks
}

// refuge is the verb that greedy most prefers to others in a few deals, if too few have a result. Otherwise it is -1.
func (t *trainer) refuge() int {
	m, preferred := t.game, make([]float32, len(t.model.p.Verbs))
	for live, barren := 0, 0; barren < barrenDeals; {
		before := nextDeal(m, &t.random)
		for m.Work += dealCost; m.Status == engine.Choosing; {
			move := m.Option(0)
			if m.Options() > 1 {
				t.greedy.rateFew(&m.State, movesWeighed, &t.random)
				move = t.greedy.moves[best(t.greedy.values)]
			}
			if m.Arguments(move.Verb()).Count() < m.Options() {
				preferred[move.Verb()]++
			}
			m.Apply(move)
		}
		if !m.Capped() && t.model.rewards(m, &before, true) == (Values{}) {
			barren++
		} else if live++; live >= liveDeals+2*barren {
			return -1
		}
	}
	if len(preferred) == 0 || slices.Max(preferred) == 0 {
		return -1
	}
	return best(preferred)
}

package ai

import (
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
)

const (
	randomCap   = 400 // moves, so that a game that can go round in circles stays cheap
	shortReach  = 2   // choices for each seat, in a playout that stands in for a random one
	longReach   = 12  // and in a careful search's
	playoutCare = 12  // moves weighed at each of them
)

// needsCare reports whether random playouts would say little: they run long, or seldom come to a result.
func (model *Model) needsCare(m *engine.Machine, random *chance.Stream) bool {
	const deals, mostMoves = 24, 150
	telling := 0
	for range deals {
		m.Start(chance.Stream(random.Next()))
		before := m.Scores()
		if m.MoveCap = mostMoves; m.Status == engine.Choosing {
			m.PlayOut(random)
		}
		if !m.Capped() && model.rewards(m, &before, true) != (Values{}) {
			telling++
		}
	}
	return 4*telling < deals
}

// IsCareful reports whether Finish makes a few of greedy's moves, and not random ones to the end of the deal.
func (g *Greedy) IsCareful() bool { return g.model.Careful }

// Finish plays on from a position, on a machine that is not the one greedy thinks on, and gives
// each seat's reward for what has happened since the scores were as before.
func (g *Greedy) Finish(m *engine.Machine, before *Scores, random *chance.Stream) Values {
	if g.model.Careful {
		g.playOn(m, shortReach*m.P.Players, random)
	} else if m.Status == engine.Choosing {
		m.MoveCap = m.DealMoves + randomCap
		m.PlayOut(random)
		m.MoveCap = engine.MoveCap
	}
	return g.reckon(m, before)
}

// reckon is the rewards of a finished deal, or what the critic expects of another. The state is spent.
func (g *Greedy) reckon(m *engine.Machine, before *Scores) Values {
	if m.Status == engine.Choosing || m.Capped() {
		return g.outlook(m, before, g.model.Critic, -1)
	}
	return g.model.rewards(m, before, false)
}

// playOn makes greedy's moves for every seat, to the end of the deal or for so many choices.
func (g *Greedy) playOn(m *engine.Machine, choices int, random *chance.Stream) {
	for left := choices; m.Status == engine.Choosing; {
		if m.Options() == 1 {
			m.ApplyOption(0)
		} else if left--; left >= 0 {
			m.Apply(g.Glance(&m.State, random))
		} else {
			break
		}
	}
}

// Glance is greedy's move in a position that is itself a guess. It draws the same dice whatever the position.
func (g *Greedy) Glance(position *engine.State, random *chance.Stream) engine.Move {
	dice := chance.Stream(random.Next())
	g.rateFew(position, playoutCare, &dice)
	mixed := g.mixes(position)
	if mixed {
		g.recall(&dice)
	}
	if restless := g.model.restlessness(position, 0); restless > 0 {
		g.hurry(g.values, restless)
	}
	if mixed {
		return g.moves[g.mix(g.values, &dice)]
	}
	return g.moves[best(g.values)]
}

// Outlook is each seat's lead in the game after one playout of the deal, of which it makes the first so many choices.
// A win that no score shows counts as one.
func (g *Greedy) Outlook(m *engine.Machine, choices int, random *chance.Stream) Values {
	g.playOn(m, choices, random)
	leads := g.Finish(m, &Scores{}, random)
	if m.Status == engine.AtHorizon {
		return leads
	}
	return g.model.rewards(m, &Scores{}, true)
}

// winShare is a seat's part in winning the deal that has just been reckoned: split in a tie, and a
// chance if the playout stopped short.
func (model *Model) winShare(m *engine.Machine, rewards *Values, seat int) float64 {
	const sureness = 1.5 // the log of the odds that a spread of lead adds
	total := 0.0
	for _, reward := range rewards[:m.P.Sides] {
		switch {
		case m.Status == engine.AtHorizon:
			total += float64(vector.Exp(sureness * float32(reward-rewards[seat]) / model.Spread))
		case reward > rewards[seat]:
			return 0
		case reward == rewards[seat]:
			total++
		}
	}
	return 1 / total
}

package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
)

const (
	guessesWeighed = 8
	credulity      = 0.8 // below 1, since the others may not play as greedy does
	tellsPrior     = 8   // rows
)

// learnTells learns to tell the cards that another seat really holds from a guess at them. There is
// a test for each verb that it may last have used, and a seat's row joins its cards with what else it
// has done, such as its stake with its hand's strength. So the odds of the test are how much likelier
// its play makes one guess than another.
func (model *Model) learnTells(moves uint64, random *chance.Stream) {
	const rounds = 4 // each is a step of Newton's method for a logistic regression
	p, guess := model.p, engine.New(model.p)
	g := NewGreedy(model, engine.New(p))
	difference, seen := model.newRow()[:model.width()], make([]*regression, len(p.Verbs))
	model.Tells = make([]float32, len(p.Verbs)*model.room())
	for range rounds {
		model.watchGames(g, random, moves/rounds, guess, func(m *engine.Machine, view *belief.View) {
			view.Redeal(guess, random)
			for seat := range p.Players {
				verb := int(view.LastVerbs[seat]) - 1
				if seat == m.Seat() || verb < 0 {
					continue
				} else if seen[verb] == nil {
					seen[verb] = newRegression(model.width(), 1)
				}
				clear(difference)
				vector.Add(difference, g.rowOf(&m.State, seat), 1)
				vector.Add(difference, g.rowOf(&guess.State, seat), -1)
				const surest = 4
				evidence := vector.Dot(difference, model.tells(verb))
				wrong := 1 / (1 + vector.Exp(max(-surest, min(surest, evidence))))
				seen[verb].gauge(difference)
				seen[verb].add(difference, wrong*(1-wrong), evidence+1/(1-wrong))
				guess.Work += choiceCost
			}
		})
		clear(model.Tells)
		for verb, one := range seen {
			if one != nil {
				one.solve(tellsPrior, model.tells(verb))
				one.fade(0.5)
			}
		}
	}
}

func (model *Model) tells(verb int) []float32 { return model.Tells[verb*model.room():][:model.room()] }

// rowOf describes a position to a seat. It lasts until greedy next looks.
func (g *Greedy) rowOf(position *engine.State, seat int) []float32 {
	g.ahead.Restore(position)
	return g.model.describe(g.spare, g.ahead.Features(seat), -1)
}

// likelyGuess makes a few guesses at the hidden cards, and keeps one in proportion to how well it suits the others' play.
func (g *Greedy) likelyGuess(view *belief.View, world *engine.Machine, random *chance.Stream) {
	var first, total float32
	for n := range guessesWeighed {
		view.Redeal(g.guess, random)
		g.ahead.Looks++
		evidence := float32(0)
		for seat := range g.model.p.Players {
			if verb := int(view.LastVerbs[seat]) - 1; seat != g.guess.Seat() && verb >= 0 {
				evidence += vector.Dot(g.rowOf(&g.guess.State, seat), g.model.tells(verb))
			}
		}
		if n == 0 {
			first = evidence
		}
		odds := vector.Exp(credulity * (evidence - first))
		if total += odds; n == 0 || uniform(random)*total < odds {
			world.Restore(&g.guess.State)
		}
	}
}

package ai

import (
	"math"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

const (
	surveyMoves          = 10_000
	guidedSurveyMoves    = 100_000
	leastSignal          = 0.5   // the share of random deals that must end with a score
	mostCapped           = 0.1   // and that may run on without end, before a guide is tried too
	routDeals, routSlips = 30, 7 // a player who wants only progress routs random ones by losing no more of these
	guidedCare           = 12    // moves weighed at each turn of a guided playout
	guidedReach          = 3     // its length, in moves for each seat
	carefulReach         = 30    // the same for a careful search's playout; a third of it with a guide
)

// guide serves a game in which random play seldom reaches a result, so that random playouts say
// nothing. Playouts are then short and nearly greedy, and one that ends in the middle of a deal is
// rated by the seats' progress, the first of the program's features.
type guide struct {
	slope     float64 // the reward for a lead of 1 in progress
	won, lost float64 // the usual rewards of a deal's winners and losers
}

// moments gathers the root mean square of the seats' leads.
type moments struct{ squares, n float64 }

func (s *moments) add(leads []float64) {
	for _, lead := range leads {
		s.squares += float64(lead * lead)
		s.n++
	}
}

func (s *moments) spread() float64 {
	if s.squares == 0 {
		return 1
	}
	return math.Sqrt(s.squares / s.n)
}

// survey gives the models that are worth fitting, which know the scale of a game's results: one
// without a guide, one with, or both.
func survey(p *program.Program, random chance.Stream) []*Model {
	m := engine.New(p)
	var results moments
	deals, scored, capped := 0, 0.0, 0.0
	for ; m.Work < surveyMoves && deals < surveyMoves/10; deals++ {
		m.Start(chance.Stream(random.Next()))
		before := m.Scores()
		PlayOut(m, &random)
		leads := Leads(m, &before)
		if results.add(leads[:p.Players]); m.Scores() != before {
			scored++
		} else if m.Capped() {
			capped++
		}
	}
	model := newModel(p, results.spread())
	guided, mute := newModel(p, model.spread), scored < leastSignal*float64(deals)
	if mute || capped > mostCapped*float64(deals) || guided.progressRoutsRandom(random) {
		guided.findGuide(random)
	}
	switch {
	case guided.guide == nil:
		return []*Model{model}
	case mute:
		return []*Model{guided}
	}
	return []*Model{model, guided}
}

// progressRoutsRandom reports whether random play is so far from sensible that it makes a poor test of a move.
func (model *Model) progressRoutsRandom(random chance.Stream) bool {
	p := model.p
	m, g := engine.New(p), NewGreedy(model, engine.New(p))
	m.MoveCap, model.weights[len(p.Verbs)] = rolloutCap, 1
	for deal, slips := 0, 0; deal < routDeals; deal++ {
		m.Start(chance.Stream(random.Next()))
		before, side := m.Scores(), deal%p.Sides
		for m.Status == engine.Choosing {
			if m.Seat()%p.Sides == side {
				m.Apply(g.bestOfFew(&m.State, allOptions, &random))
			} else {
				m.ApplyOption(random.Below(m.Options()))
			}
		}
		if Leads(m, &before)[side] <= 0 {
			slips++
		}
		if slips > routSlips {
			return false
		}
	}
	return true
}

// findGuide watches players who want nothing but progress. It gives up if there is none to be had.
func (model *Model) findGuide(random chance.Stream) {
	p := model.p
	m, copied, g := engine.New(p), engine.New(p), NewGreedy(model, engine.New(p))
	m.MoveCap, model.weights[len(p.Verbs)] = rolloutCap, 1
	var results, progress moments
	type ending struct {
		state  engine.State
		before Scores
	}
	var endings []ending
	for deals := 0; m.Work+g.ahead.Work < guidedSurveyMoves && deals < 200; deals++ {
		m.Start(chance.Stream(random.Next()))
		before := m.Scores()
		for m.Status == engine.Choosing {
			copied.Restore(&m.State)
			leads := g.progress(copied)
			progress.add(leads[:p.Players])
			g.step(m, &random)
		}
		if leads := Leads(m, &before); leads != (Values{}) {
			results.add(leads[:p.Players])
			endings = append(endings, ending{m.State, before})
		}
	}
	if progress.squares == 0 {
		return
	}
	model.spread, model.guide = results.spread(), &guide{won: 1}
	var sums, counts [2]float64
	for _, e := range endings {
		m.Restore(&e.state)
		leads, rewards := Leads(m, &e.before), model.Rewards(m, &e.before)
		for seat := range p.Players {
			won := 0
			if leads[seat] > 0 {
				won = 1
			}
			sums[won] += rewards[seat]
			counts[won]++
		}
	}
	if len(endings) > 0 && sums[0]/counts[0] < sums[1]/counts[1] {
		model.guide.lost, model.guide.won = sums[0]/counts[0], sums[1]/counts[1]
	}
	const spreads = 3 // a lead in progress of this many standard deviations doubles the chance of winning
	model.guide.slope = (model.guide.won - model.guide.lost) / (spreads * progress.spread() * float64(p.Sides))
}

// IsGuided reports whether Finish makes short, guided playouts.
func (g *Greedy) IsGuided() bool { return g.model.guide != nil }

// step makes a move of a guided playout.
func (g *Greedy) step(m *engine.Machine, random *chance.Stream) {
	care := guidedCare
	if namesNumber(m) { // a few bids picked at random would all be absurd
		care = allOptions
	} else if random.Below(slipOdds) == 0 {
		care = 1
	}
	m.Apply(g.bestOfFew(&m.State, care, random))
}

// playOn makes greedy moves for every seat, to the end of the deal or as far as is worth the time.
func (g *Greedy) playOn(m *engine.Machine, random *chance.Stream) {
	left := carefulReach * m.P.Players
	if g.model.guide != nil {
		left /= 3
	}
	for ; left > 0 && m.Status == engine.Choosing; left-- {
		m.Apply(g.bestOfFew(&m.State, guidedCare+1, random))
	}
}

// progress is each side's lead in progress. It spends the state.
func (g *Greedy) progress(m *engine.Machine) (values Values) {
	p := m.P
	for seat := range p.Players {
		if first := m.Features(seat, 1); len(first) > 0 {
			values[seat%p.Sides] += float64(first[0])
		}
	}
	for seat := p.Sides; seat < p.Players; seat++ {
		values[seat] = values[seat%p.Sides]
	}
	return ahead(p, values)
}

// Finish plays on from a position, on a machine that is not the one greedy thinks on, and gives
// each seat's reward for what has happened since the scores were as before.
func (g *Greedy) Finish(m *engine.Machine, before *Scores, random *chance.Stream) Values {
	guide := g.model.guide
	if guide == nil {
		PlayOut(m, random)
		return g.model.Rewards(m, before)
	}
	for left := guidedReach * m.P.Players; left > 0 && m.Status == engine.Choosing; left-- {
		g.step(m, random)
	}
	// Among several sides an even position is worth less than a half, and so must a deal be that all
	// pass, or passing would seem better than any play.
	isVoid := m.P.Sides > 2 && m.Status != engine.Choosing && m.Status != engine.GameOver && !m.Capped() && m.Scores() == *before
	if m.Status != engine.Choosing && !isVoid {
		return g.model.Rewards(m, before)
	}
	var rewards Values
	if !isVoid {
		rewards = g.progress(m)
	}
	for seat, lead := range rewards[:m.P.Players] {
		level := guide.lost + (guide.won-guide.lost)/float64(m.P.Sides)
		rewards[seat] = max(guide.lost, min(guide.won, level+float64(guide.slope*lead)))
	}
	return rewards
}

// winShare is a seat's part in winning the deal that Finish has just rated: split in a tie, and a
// chance if a guided playout stopped short.
func (model *Model) winShare(m *engine.Machine, rewards *Values, seat int) float64 {
	if g := model.guide; g != nil && m.Status == engine.AtHorizon {
		return (rewards[seat] - g.lost) / (g.won - g.lost)
	}
	level := 0.0
	for _, reward := range rewards[:m.P.Sides] {
		if reward > rewards[seat] {
			return 0
		} else if reward == rewards[seat] {
			level++
		}
	}
	return 1 / level
}

// Outlook is each seat's lead in the game after one playout of the deal.
func (g *Greedy) Outlook(m *engine.Machine, random *chance.Stream) Values {
	before, leads := m.Scores(), Leads(m, &Scores{})
	rewards, guide := g.Finish(m, &before, random), g.model.guide
	if guide == nil || m.Status != engine.AtHorizon {
		return Leads(m, &Scores{})
	}
	for seat, edge := range ahead(m.P, rewards) {
		leads[seat] += float64(edge * g.model.spread / (guide.won - guide.lost))
	}
	return leads
}

package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

// Shares of the model's budget, which a search's lessons take on top of it.
var (
	biasShare  = tune("bshare", 0.5)
	tellsShare = tune("tshare", 0.15)
	biasPrior  = tune("bp", 100)
)

// prepare gives the bias of a search's playouts, and learns what else that search needs, if nothing has asked before.
func (model *Model) prepare(strategy wire.Strategy) []float32 {
	model.preparing.Lock()
	defer model.preparing.Unlock()
	bias := &model.PlayoutBias
	switch strategy {
	case wire.StrategyROLLOUT:
		bias = &model.CarefulBias
	case wire.StrategyEXPERT:
		bias = &model.ExpertBias
	}
	if len(*bias) == 0 {
		random := chance.Stream(model.seed).Split(uint64(strategy))
		if strategy == wire.StrategyEXPERT {
			model.Strategies = model.solve(&random)
			model.learnTells(&random)
		}
		*bias = model.learnBias(strategy, &random)
	}
	return *bias
}

// watchGames plays greedy against itself until it is done, and hands over one seat's view at each of its choices.
func (model *Model) watchGames(g *Greedy, random *chance.Stream, moves uint64, other *engine.Machine, visit func(*engine.Machine, *belief.View)) {
	const watchedCost = 10 // moves that a watched one takes as long as
	p := model.p
	m, view := engine.New(p), belief.NewView(p)
	m.MoveCap = dealCap
	from := work(g.ahead) + work(other)
	going := func() bool { return watchedCost*m.Work+work(g.ahead)+work(other)-from < moves }
	for going() {
		seat := random.Below(p.Players)
		knowledge := belief.New(p, seat)
		m.Watcher = knowledge
		m.Work += dealCost
		for m.Start(chance.Stream(random.Next())); m.Status != engine.GameOver && going(); {
			switch {
			case m.Status == engine.DealOver:
				m.NextDeal()
			case m.Options() == 1:
				m.ApplyOption(0)
			default:
				if m.Seat() == seat {
					view.Look(&m.State, knowledge)
					visit(m, view)
				}
				if random.Below(int(slipOdds)) == 0 {
					m.ApplyOption(random.Below(m.Options()))
				} else {
					m.Apply(g.glance(&m.State, random))
				}
			}
		}
	}
}

var slipOdds = tune("slip", 20) // in those games, one move in so many is random

// learnBias finds what playouts always get wrong. Random ones think that a bet wins, since the others
// fold; any think that a claim is a lie, since the guessed cards seldom fit it. Where they differ from
// greedy in a way that its own features can say, greedy has the better evidence.
func (model *Model) learnBias(strategy wire.Strategy, random *chance.Stream) []float32 {
	const rivals, worlds = 3, 2 // of greedy's move, in each position
	s := newSearch(model, strategy, engine.New(model.p))
	g, seen := s.judge, newRegression(model.room(), 1)
	model.watchGames(s.player, random, uint64(biasShare*float64(model.budget)), s.m, func(_ *engine.Machine, view *belief.View) {
		g.rate(view, random)
		top, n := best(g.values), min(len(g.moves), 1+rivals)
		picked := [1 + rivals]int{0, 1, 2, 3} // they are in a random order
		picked[0] = max(0, top*min(1, top/n))
		var errors [1 + rivals]float32
		for range worlds {
			s.guess(view, random)
			dice := chance.Stream(random.Next())
			for i, index := range picked[:n] {
				same := dice
				errors[i] += (float32(s.playOut(index, &same)[s.world.Seat()]) - g.values[index]) / worlds
			}
		}
		for i, index := range picked[:n] {
			unusual, surprise := g.spare[:model.width()], float32(0)
			clear(unusual)
			for j, other := range picked[:n] {
				vector.AddDifference(unusual, g.row(index), g.row(other), 1/float32(n))
				surprise += (errors[i] - errors[j]) / float32(n)
			}
			seen.add(unusual, 1, surprise)
			s.m.Work += choiceCost
		}
	})
	bias := model.newRow()
	seen.solve(biasPrior, bias)
	return bias
}

package ai

import (
"fmt"
"math"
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
	biasPrior  = tune("bp", 20)
)

// prepare gives the bias of a search's playouts, and learns what else that search needs, if nothing has asked before.
func (model *Model) prepare(strategy wire.Strategy) *wire.CalibrationT {
	model.preparing.Lock()
	defer model.preparing.Unlock()
	bias := &model.Mcts
	switch strategy {
	case wire.StrategyROLLOUT:
		bias = &model.Rollout
	case wire.StrategyEXPERT:
		bias = &model.Expert
	}
	if *bias == nil {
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
func (model *Model) learnBias(strategy wire.Strategy, random *chance.Stream) *wire.CalibrationT {
	const few = 4
	worlds := int(biasWorlds)
	s := newSearch(model, strategy, engine.New(model.p))
	g, seen, width := s.judge, newRegression(model.room(), 1), model.width()
	type trial struct {
		row    []float32
		hunch  float32
		halves [2]float32
	}
	var trials []trial
	model.watchGames(s.player, random, uint64(biasShare*float64(model.budget)), s.m, func(_ *engine.Machine, view *belief.View) {
		g.rate(view, random)
		top, n := best(g.values), min(len(g.moves), few)
		picked := [few]int{0, 1, 2, 3} // they are in a random order
		if top >= n {
			picked[0] = top
		}
		var sums [few][2]float32
		for world := range worlds {
			s.guess(view, random)
			dice := chance.Stream(random.Next())
			for i, index := range picked[:n] {
				same := dice
				sums[i][world%2] += float32(s.playOut(index, &same)[s.world.Seat()]) / float32(worlds/2)
			}
		}
		for i, index := range picked[:n] {
			one := trial{row: make([]float32, width)}
			for j, other := range picked[:n] {
				vector.AddDifference(one.row, g.row(index), g.row(other), 1/float32(n))
				for half := range one.halves {
					one.halves[half] += (sums[i][half] - sums[j][half]) / float32(n)
				}
			}
			one.hunch = vector.Dot(one.row, model.Weights)
			seen.gauge(one.row)
			seen.add(one.row, 1, (one.halves[0]+one.halves[1])/2-one.hunch)
			trials = append(trials, one)
			s.m.Work += choiceCost
		}
	})
	bias := model.newRow()
	seen.solve(biasPrior, bias)
	var hh, hq, qq, signal, noise float64
	for _, one := range trials {
		h, q := float64(one.hunch), float64(one.hunch+vector.Dot(one.row, bias))
		a, b := float64(one.halves[0])-q, float64(one.halves[1])-q
		hh, hq, qq, signal, noise = hh+h*h, hq+h*q, qq+q*q, signal+a*b, noise+(a-b)*(a-b)/4*float64(worlds)
	}
	trust := 0.0
	if hq > 0 {
		trust = mostTrust * min(1, hq/qq) * hq * hq / (hh * qq)
	}
	n, v := float64(len(trials)), model.Spread64()*model.Spread64()
	model.Debug = fmt.Sprintf("N%5.0f h%.2f corr%.2f slope%.2f sig%.3f noise%.2f n0 %.0f", n, math.Sqrt(hh/n/v), hq/math.Sqrt(hh*qq), hq/qq, math.Sqrt(signal/n/v), math.Sqrt(noise/n/v), noise/signal)
	return &wire.CalibrationT{Bias: bias, MostTrust: float32(trust), HunchPlayouts: float32(min(2000, max(30, hunchPlayouts*noise/max(signal, tiny))))}
}

var biasWorlds = tune("worlds", 16)

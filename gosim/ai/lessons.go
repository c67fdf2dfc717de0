package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/wire"
)

// A search's lessons take the model's budget over these, on top of it.
const calibrationPart, tellsPart, solvingPart = 3, 6, 2

// prepare gives a search's calibration, and learns what else that search needs, if nothing has asked before.
func (model *Model) prepare(strategy wire.Strategy) *wire.CalibrationT {
	model.preparing.Lock()
	defer model.preparing.Unlock()
	calibration := &model.Mcts
	switch strategy {
	case wire.StrategyROLLOUT:
		calibration = &model.Rollout
	case wire.StrategyEXPERT:
		calibration = &model.Expert
	}
	if *calibration == nil {
		random := chance.Stream(model.seed).Split(uint64(strategy))
		if strategy == wire.StrategyEXPERT {
			model.Strategies = model.solve(model.budget/solvingPart, &random)
			model.learnTells(model.budget/tellsPart, &random)
		}
		*calibration = model.calibrate(strategy, model.budget/calibrationPart, &random)
	}
	return *calibration
}

// watchGames plays greedy against itself, and visits the choices of one seat in each game with that
// seat's view. It ends when greedy and another machine, which the visits may use, have spent the moves.
func (model *Model) watchGames(g *Greedy, random *chance.Stream, moves uint64, other *engine.Machine,
	visit func(*engine.Machine, *belief.View)) {
	const watchedCost = 10 // moves that a watched one takes as long as
	const slipOdds = 20    // one move in so many is random, since not everyone plays as greedy does
	p := model.p
	m, view := engine.New(p), belief.NewView(p)
	m.MoveCap = dealCap
	end := work(g.ahead) + work(other) + moves
	going := func() bool { return watchedCost*m.Work+work(g.ahead)+work(other) < end }
	for going() {
		seat := random.Below(p.Players)
		knowledge, trail := belief.New(p, seat), belief.Trail{}
		m.Watcher = knowledge
		m.Work += dealCost / watchedCost
		for m.Start(chance.Stream(random.Next())); m.Status != engine.GameOver && going(); {
			if m.Status == engine.DealOver {
				trail = belief.Trail{}
				m.NextDeal()
				continue
			}
			if m.Options() > 1 && m.Seat() == seat {
				view.Look(&m.State, knowledge)
				trail.Tell(m, view)
				visit(m, view)
			}
			move := m.Option(random.Below(m.Options()))
			if m.Options() > 1 && random.Below(slipOdds) > 0 {
				move = g.Glance(&m.State, random)
			}
			trail.Follow(m, move)
			m.Apply(move)
		}
	}
}

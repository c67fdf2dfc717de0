package ai

import (
	"math"
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

const (
	movesCompared, worldsCompared = 4, 16 // in each position
	biasPrior                     = 20    // trials
	// What is measured is blended with these usual values, as if they had so many trials behind them.
	usualTrust, usualHunch, usualTrials = 0.45, 70, 200
	leastHunch, mostHunch               = 30, 2000
)

// trial is one move in a position, less the mean of those compared there.
type trial struct {
	row    []float32
	halves [2]float32 // its mean reward in each half of the worlds
	real   float32    // and with the cards as they really lie
}

// calibrate finds how far a search should believe its playouts, by holding them against greedy.
//
// Their Bias is what they always get wrong. Random ones think that a bet wins, since the others fold.
// Where they differ from greedy in a way that its features can say, greedy has the better evidence. The better that they
// agree there, the more they are trusted for the rest, up to MostTrust. Playouts of greedy's
// own moves measure just what its opinion only estimates, so they can earn all of it. HunchPlayouts is how many it
// takes to earn half of that, which is more where they are noisy.
func (model *Model) calibrate(strategy wire.Strategy, moves uint64, random *chance.Stream) *wire.CalibrationT {
	s := newSearch(model, strategy, engine.New(model.p))
	misleading := s.misleading(moves/3, random)
	var trials []trial
	model.watchGames(s.player, random, moves-moves/3, s.m, func(m *engine.Machine, view *belief.View) {
		if !slices.Contains(misleading, uint16(m.Choice())) {
			trials = s.compare(view, nil, worldsCompared, random, trials)
		}
	})
	seen, bias := newRegression(model.room(), 1), model.newRow()
	for _, one := range trials {
		seen.gauge(one.row)
		seen.add(one.row, 1, (one.halves[0]+one.halves[1])/2-vector.Dot(one.row, model.Weights))
	}
	seen.solve(biasPrior, bias)

	var hunches, both, fits, signal, noise float64
	for _, one := range trials {
		hunch := float64(vector.Dot(one.row, model.Weights))
		fit := hunch + float64(vector.Dot(one.row, bias))
		a, b := float64(one.halves[0])-fit, float64(one.halves[1])-fit
		hunches, both, fits = hunches+float64(hunch*hunch), both+float64(hunch*fit), fits+float64(fit*fit)
		signal, noise = signal+float64(a*b), noise+float64((a-b)*(a-b)*(worldsCompared/4))
	}
	trust, clarity := 0.0, 1.0/leastHunch
	if both > 0 {
		trust = min(1, both/fits) * both * both / (hunches * fits)
	}
	if noise > 0 { // about half of what stands out of the noise is the playouts' own error
		clarity = max(1.0/mostHunch, min(1.0/leastHunch, signal/2/noise))
	}
	blend := func(measured, usual float64) float32 {
		n := float64(len(trials))
		return float32((float64(measured*n) + float64(usual*usualTrials)) / (n + usualTrials))
	}
	found := &wire.CalibrationT{Bias: bias, MostTrust: 1, HunchPlayouts: 1 / blend(clarity, 1.0/usualHunch), Misleading: misleading}
	if strategy == wire.StrategyMCTS {
		found.MostTrust = blend(trust, usualTrust)
	}
	return found
}

// misleading lists the choices at which guesses are unlike the real cards in what matters. A claim looks
// like a lie in nearly every guess, since random cards seldom fit it. No search is made at those.
//
// Of two fair guesses and the real cards, each is the odd one out a third of the time.
func (s *Search) misleading(moves uint64, random *chance.Stream) (choices []uint16) {
	const fair, mostOdd, sureness = 1.0 / 3, 0.5, 3 // the last in standard errors
	odd := make([]mean, len(s.model.p.Code))
	s.model.watchGames(s.player, random, moves, s.m, func(m *engine.Machine, view *belief.View) {
		var apart [3]float32 // the other two, for each
		for _, one := range s.compare(view, &m.State, 2, random, nil) {
			for i, gap := range [...]float32{one.halves[0] - one.halves[1], one.real - one.halves[0], one.real - one.halves[1]} {
				apart[i] += float32(gap * gap)
			}
		}
		if apart[0] < min(apart[1], apart[2]) {
			odd[m.Choice()].add(1)
		} else if apart != [3]float32{} {
			odd[m.Choice()].add(0)
		}
	})
	for choice, share := range odd {
		if share.value() > mostOdd && (share.value()-fair)*math.Sqrt(share.n/(fair*(1-fair))) > sureness {
			choices = append(choices, uint16(choice))
		}
	}
	return choices
}

// compare adds trials of greedy's move and a few others, on some guesses and on the real position if that is given.
func (s *Search) compare(view *belief.View, real *engine.State, worlds int, random *chance.Stream, trials []trial) []trial {
	g := s.judge
	g.rate(view, random)
	picked := []int{0, 1, 2, 3}[:min(len(g.moves), movesCompared)] // they are in a random order
	if top := best(g.values); top >= len(picked) {
		picked[0] = top
	}
	var means [movesCompared][3]float32
	for world := 0; world < worlds || world == worlds && real != nil; world++ {
		part, share := world%2, 2/float32(worlds)
		if world < worlds {
			s.guess(view, random)
		} else {
			part, share = 2, 1
			s.world.Restore(real)
		}
		dice := chance.Stream(random.Next())
		for i, index := range picked {
			same := dice
			means[i][part] += float32(share * float32(s.playOut(index, &same)[s.world.Seat()]))
		}
	}
	for i, index := range picked {
		one, n := trial{row: make([]float32, s.model.width())}, float32(len(picked))
		for j, other := range picked {
			vector.AddDifference(one.row, g.row(index), g.row(other), 1/n)
			one.real += (means[i][2] - means[j][2]) / n
			for half := range one.halves {
				one.halves[half] += (means[i][half] - means[j][half]) / n
			}
		}
		trials = append(trials, one)
		s.m.Work += choiceCost
	}
	return trials
}

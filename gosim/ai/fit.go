package ai

import (
	"slices"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

const (
	fitOptions                = 4 // moves compared in a position
	fitRepeats                = 2 // playouts of each
	nearNumbers               = 2
	allOptions                = 64
	quickMatch, thoroughMatch = 20_000, 150_000 // moves
	// Guided playouts are dear, so there are few samples. They only correct the worth of progress.
	priorRows, guidedPriorRows = 30, 1000
	slipOdds                   = 8 // in skilled play, one move in so many is random
)

// lesson is one pass of fitting. Each starts from the weights that the one before it left.
type lesson struct {
	moves   uint64 // its budget
	skilled bool   // positions come from greedy's play, not random play
	care    int    // moves that the learner weighs at each of its turns in a playout
}

// Random play finds what is roughly good. Greedy's own positions then spend the samples where
// play really goes, and careful playouts value a move for a player who will follow it up well.
var (
	quickLessons    = []lesson{{80_000, false, 1}, {220_000, true, 1}}
	thoroughLessons = []lesson{{300_000, false, 1}, {400_000, true, 1}, {1_000_000, true, 3}, {3_200_000, true, 3}}
)

// Fit learns a game from playouts of its first deal. A quick fit is for sifting many games.
//
// In sampled positions it plays out a few moves with the same cards and the same dice, and
// regresses the differences in reward on the differences in features. That cancels the luck of
// the deal, which would swamp a regression on the positions themselves.
//
// A fit now and then goes astray, and it is not always plain whether a guide will help. So what
// was learned earlier, or in the other way, is kept if it wins a short match.
func Fit(p *program.Program, quick bool, seed uint64) *Model {
	lessons, match, random := thoroughLessons, uint64(thoroughMatch), chance.Stream(seed).Split(1)
	if quick {
		lessons, match = quickLessons, quickMatch
	}
	var learned []*Model
	for _, model := range survey(p, chance.Stream(seed)) {
		learned = append(learned, model.study(lessons, random)...)
	}
	best := champion(learned, match, random)
	// It is hard to be seen to beat a player who risks nothing, so such a one must show that it is better.
	if best.throwsIn(random.Split(5)) {
		willing := slices.DeleteFunc(slices.Clone(learned), func(model *Model) bool { return model.throwsIn(random.Split(5)) })
		if len(willing) > 0 {
			if rival := champion(willing, match, random); !best.beats(rival, match, random.Split(2)) {
				best = rival
			}
		}
	}
	if learned[len(learned)-1].guide != nil || !best.stalls(random.Split(3)) {
		return best
	}
	// Against random players it may pay to wait for ever, where with a guide one learns to end the deal.
	guided := newModel(p, best.spread)
	if guided.findGuide(random.Split(4)); guided.guide != nil {
		for _, rival := range guided.study(lessons, random) {
			if rival.beats(best, match, random.Split(2)) {
				best = rival
			}
		}
	}
	return best
}

// champion is the last of the models, unless an earlier one wins a match.
func champion(models []*Model, match uint64, random chance.Stream) *Model {
	best := models[len(models)-1]
	for _, rival := range slices.Backward(models[:len(models)-1]) {
		if rival.beats(best, match, random.Split(2)) {
			best = rival
		}
	}
	return best
}

// study gives the model as it stands after each lesson and, if it has a guide, before them.
func (model *Model) study(lessons []lesson, random chance.Stream) (stages []*Model) {
	p := model.p
	f := fitter{model: model, game: engine.New(p), trial: engine.New(p), greedy: NewGreedy(model, engine.New(p)), random: random}
	f.game.MoveCap, f.trial.MoveCap = rolloutCap, rolloutCap
	for i := range f.rows {
		f.rows[i] = make([]float32, len(p.Verbs)+engine.MaxFeatures)
	}
	keep := func() {
		stage := *model
		stages = append(stages, &stage)
	}
	if model.guide != nil {
		model.weights[len(p.Verbs)] = float32(model.guide.slope)
		keep()
	}
	for _, l := range lessons {
		weights := f.learn(l)
		// Partners who add their bids would each make up for the other, and so swing from too low to too high.
		for i := 0; l.skilled && sharesNumbers(p) && i < len(weights); i++ {
			weights[i] = (weights[i] + model.weights[i]) / 2
		}
		model.weights = weights
		if keep(); f.choices == 0 {
			break
		}
	}
	return stages
}

type fitter struct {
	model       *Model
	greedy      *Greedy
	game, trial *engine.Machine
	random      chance.Stream
	choices     int
	moves       []engine.Move
	rows        [fitOptions][]float32
}

func (f *fitter) work() uint64 { return f.game.Work + f.trial.Work + f.greedy.ahead.Work }

func (f *fitter) learn(l lesson) []float32 {
	const dealCost = 20 // a deal is charged as this many moves
	samples := newRegression(len(f.rows[0]))
	for end := f.work() + l.moves; f.work() < end; f.game.Work += dealCost {
		f.game.Start(chance.Stream(f.random.Next()))
		for f.game.Status == engine.Choosing && f.work() < end {
			if f.game.Options() > 1 && f.random.Below(2) == 0 {
				f.compareMoves(samples, l)
			}
			care := 1
			if (l.skilled || f.model.guide != nil) && f.random.Below(slipOdds) > 0 {
				care = allOptions
			}
			f.game.Apply(f.greedy.bestOfFew(&f.game.State, care, &f.random))
		}
	}
	if f.model.guide == nil {
		return samples.solve(priorRows)
	}
	weights := samples.solve(guidedPriorRows)
	weights[len(f.model.p.Verbs)] += float32(f.model.guide.slope)
	return weights
}

func (f *fitter) compareMoves(samples *regression, l lesson) {
	f.choices++
	f.moves = f.game.AppendMoves(f.moves[:0])
	if (l.skilled && sharesNumbers(f.game.P) || f.model.guide != nil) && namesNumber(f.game) && f.random.Below(slipOdds) > 0 {
		// Most numbers are absurd, and would drown the differences among those worth naming.
		best := slices.Index(f.moves, f.greedy.bestOfFew(&f.game.State, allOptions, &f.random))
		f.moves = append(f.moves[:0], f.moves[max(0, best-nearNumbers):min(len(f.moves), best+nearNumbers+1)]...)
	}
	n, verbs := min(len(f.moves), fitOptions), len(f.model.p.Verbs)
	dice := chance.Stream(f.random.Next())
	guess := f.greedy.unsealed(&f.game.State, &f.random)
	var moves [fitOptions]engine.Move
	for i, row := range f.rows[:n] {
		j := i + f.random.Below(len(f.moves)-i)
		moves[i], f.moves[j] = f.moves[j], f.moves[i]

		clear(row)
		row[moves[i].Verb()] = 1
		f.trial.Restore(guess)
		copy(row[verbs:], f.trial.LookAhead(moves[i]))
	}
	var rewards [fitOptions]float64
	for i, row := range f.rows[:n] {
		for repeat := range uint64(fitRepeats) {
			rewards[i] += f.try(moves[i], l.care, dice.Split(repeat)) / fitRepeats
		}
		if guide := f.model.guide; guide != nil {
			rewards[i] -= float64(guide.slope * float64(row[verbs]))
		}
	}
	for i := range n {
		for j := range i {
			samples.addDifference(f.rows[i], f.rows[j], rewards[i]-rewards[j])
		}
	}
}

func sharesNumbers(p *program.Program) bool {
	return p.Sides < p.Players && slices.ContainsFunc(p.Verbs, func(v program.Verb) bool { return v.Argument == wire.ArgumentNUMBER })
}

// namesNumber reports whether the move to make is a number, such as a bid. A partner who picked
// one at random would sink the side whatever the mover did.
func namesNumber(m *engine.Machine) bool {
	isNumber := func(i int) bool { return m.P.Verbs[m.Option(i).Verb()].Argument == wire.ArgumentNUMBER }
	return isNumber(0) || isNumber(m.Options()-1)
}

// try is the mover's reward for a move, if the others then play at random, or as a guide has them.
// With partnerships all are as careful as the mover: a careful pair would learn to count on easy tricks.
func (f *fitter) try(move engine.Move, care int, dice chance.Stream) float64 {
	m, seat, before := f.trial, f.game.Seat(), f.game.Scores()
	m.Restore(&f.game.State)
	m.Apply(move)
	if f.model.guide != nil {
		return f.greedy.Finish(m, &before, &dice)[seat]
	}
	teams := m.P.Sides < m.P.Players
	for m.Status == engine.Choosing {
		if teams && namesNumber(m) {
			m.Apply(f.greedy.bestOfFew(&m.State, allOptions, &dice))
		} else if care > 1 && (teams || m.Seat() == seat) {
			m.Apply(f.greedy.bestOfFew(&m.State, care, &dice))
		} else {
			m.ApplyOption(dice.Below(m.Options()))
		}
	}
	return f.model.Rewards(m, &before)[seat]
}

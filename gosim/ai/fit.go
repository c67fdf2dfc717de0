package ai

import (
	"math"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

const (
	spreadMoves = 10_000  // budget for measuring the spread of scores
	fitMoves    = 400_000 // budget for fitting greedy's weights
	fitOptions  = 4       // moves compared in a position
	fitRepeats  = 2       // playouts of each
)

// Fit learns a game from random playouts of its first deal.
//
// In sampled positions it plays out a few moves with the same cards and the same dice, and
// regresses the differences in reward on the differences in features. That cancels the luck of
// the deal, which would swamp a regression on the positions themselves.
func Fit(p *program.Program) *Model {
	model := &Model{p: p, spread: measureSpread(p)}
	f := fitter{model: model, game: engine.New(p), trial: engine.New(p)}
	size := len(p.Verbs) + engine.MaxFeatures
	f.regression = newRegression(size)
	for i := range f.rows {
		f.rows[i] = make([]float32, size)
	}
	f.game.MoveCap = rolloutCap
	random := chance.Stream(1)
	for deal := uint64(0); deal+f.game.Work+f.trial.Work < fitMoves; deal += 20 {
		f.game.Start(chance.Stream(random.Next()))
		for f.game.Status == engine.Choosing && f.trial.Work < fitMoves {
			if f.game.Options() > 1 && random.Below(2) == 0 {
				f.compareMoves(&random)
			}
			f.game.ApplyOption(random.Below(f.game.Options()))
		}
	}
	model.weights = f.regression.solve()
	return model
}

func measureSpread(p *program.Program) float64 {
	m, random := engine.New(p), chance.Stream(0)
	squares, deals := 0.0, 0
	for ; m.Work < spreadMoves && deals < spreadMoves/10; deals++ {
		m.Start(chance.Stream(random.Next()))
		before := m.Scores()
		PlayOut(m, &random)
		for _, lead := range Leads(m, &before) {
			squares += float64(lead * lead)
		}
	}
	if squares == 0 {
		return 1
	}
	return math.Sqrt(squares / float64(deals*p.Players))
}

type fitter struct {
	model       *Model
	game, trial *engine.Machine
	regression  *regression
	moves       []engine.Move
	rows        [fitOptions][]float32
}

func (f *fitter) compareMoves(random *chance.Stream) {
	f.moves = f.game.AppendMoves(f.moves[:0])
	n, verbs := min(len(f.moves), fitOptions), len(f.model.p.Verbs)
	seat, before, dice := f.game.Seat(), f.game.Scores(), chance.Stream(random.Next())
	var rewards [fitOptions]float64
	for i, row := range f.rows[:n] {
		j := i + random.Below(len(f.moves)-i)
		move := f.moves[j]
		f.moves[j] = f.moves[i]

		clear(row)
		row[move.Verb()] = 1
		f.trial.Restore(&f.game.State)
		f.trial.LookAhead(move, row[verbs:verbs])

		for repeat := range uint64(fitRepeats) {
			same := dice.Split(repeat)
			f.trial.Restore(&f.game.State)
			f.trial.Apply(move)
			PlayOut(f.trial, &same)
			rewards[i] += f.model.Rewards(f.trial, &before)[seat]
		}
	}
	for i := range n {
		for j := range i {
			f.regression.addDifference(f.rows[i], f.rows[j], rewards[i]-rewards[j])
		}
	}
}

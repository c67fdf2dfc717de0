package ai

import (
	"math"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
)

// Greedy looks one move ahead, and weighs the features of where each move leads.
type Greedy struct {
	model        *Model
	guess, ahead *engine.Machine
	moves        []engine.Move
	features     []float32
}

// NewGreedy makes a greedy player that thinks on the given machine.
func NewGreedy(model *Model, scratch *engine.Machine) *Greedy {
	return &Greedy{
		model:    model,
		guess:    engine.New(model.p),
		ahead:    scratch,
		features: make([]float32, 0, engine.MaxFeatures),
	}
}

// Choose takes the best move, at random among equals.
func (g *Greedy) Choose(view *belief.View, random *chance.Stream) engine.Move {
	best, _ := g.Extremes(view, random)
	return best
}

// Extremes is the best move and the worst of the others; there must be two.
func (g *Greedy) Extremes(view *belief.View, random *chance.Stream) (best, worst engine.Move) {
	view.Redeal(g.guess, random)
	g.moves = g.guess.AppendMoves(g.moves[:0])
	for i := range g.moves {
		j := random.Below(i + 1)
		g.moves[i], g.moves[j] = g.moves[j], g.moves[i]
	}
	best, worst = g.moves[0], g.moves[len(g.moves)-1]
	high, low := float32(math.Inf(-1)), float32(math.Inf(1))
	weights := g.model.weights[len(g.model.p.Verbs):]
	for _, move := range g.moves {
		g.ahead.Restore(&g.guess.State)
		value := g.model.weights[move.Verb()]
		for i, feature := range g.ahead.LookAhead(move, g.features) {
			value += float32(weights[i] * feature) // the conversion forbids fusing, which only some CPUs do
		}
		if value > high {
			best, high = move, value
		}
		if value <= low {
			worst, low = move, value
		}
	}
	return best, worst
}

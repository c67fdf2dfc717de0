package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// Coached is greedy with given rules of thumb in place of those that it learned. Of its training it
// keeps only how to break out of a loop.
type Coached struct{ greedy *Greedy }

// NewCoached takes a weight for each of some features, which are the program's own and then its verbs.
func NewCoached(model *Model, scratch *engine.Machine, features []uint16, weights []float32) Coached {
	g := NewGreedy(model, scratch)
	g.weights = model.newRow()
	for i, feature := range features {
		g.weights[feature] += weights[i]
	}
	return Coached{g}
}

// Choose takes the best move, at random among equals.
func (c Coached) Choose(view *belief.View, random *chance.Stream) engine.Move {
	g := c.greedy
	g.rate(view, random)
	return g.moves[g.settle(view, g.values, false, random)]
}

// CountFeatures is how many a model of the program has before those for its verbs.
func CountFeatures(p *program.Program) int {
	m := engine.New(p)
	m.Start(0)
	return max(1, len(m.Features(0)))
}

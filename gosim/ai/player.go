// Package ai holds the players that think, and their training. They know no game. At the table
// they are given a belief.View and never the real state, so they cannot see a hidden card.
package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
)

// Player picks a move for the seat whose view it is given.
type Player interface {
	Choose(view *belief.View, random *chance.Stream) engine.Move
}

// LookCost is how many moves of a playout take as long as working out and weighing one position's features.
const LookCost = 12

// work is a machine's effort so far, in moves.
func work(m *engine.Machine) uint64 { return m.Work + LookCost*m.Looks }

// uniform is from 0 to under 1.
func uniform(random *chance.Stream) float32 {
	const steps = 1 << 24
	return float32(random.Below(steps)) / steps
}

// draw is an index, in proportion to its odds.
func draw(odds []float32, random *chance.Stream) (i int) {
	total := float32(0)
	for _, one := range odds {
		total += one
	}
	for left := float32(total * uniform(random)); i < len(odds)-1 && left >= odds[i]; i++ {
		left -= odds[i]
	}
	return i
}

// best is the first of the greatest.
func best(values []float32) (top int) {
	for i, value := range values {
		if value > values[top] {
			top = i
		}
	}
	return top
}

// Package ai holds the players that think: greedy and information-set MCTS. They are given a
// belief.View and never the real state, so they cannot see a hidden card.
package ai

import (
	"math/bits"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// Player picks a move for the seat whose view it is given.
type Player interface {
	Choose(view *belief.View, random *chance.Stream) engine.Move
}

// Model is what the players learn about a game before they play it. It depends on the program and a seed.
type Model struct {
	p       *program.Program
	spread  float64   // the standard deviation of a seat's lead over a deal of play
	guide   *guide    // nil where random playouts will do
	weights []float32 // of the verbs, then of the features
}

func newModel(p *program.Program, spread float64) *Model {
	return &Model{p: p, spread: spread, weights: make([]float32, len(p.Verbs)+engine.MaxFeatures)}
}

// Scores is a score for each seat.
type Scores = [program.MaxPlayers]int64

// Values is a number for each seat.
type Values = [program.MaxPlayers]float64

// rolloutCap bounds a playout, in moves, so that a game that can go round in circles stays cheap.
const rolloutCap = 400

// Leads is how far each seat has drawn ahead of the others' mean since the scores were as before.
func Leads(m *engine.Machine, before *Scores) (gains Values) {
	for seat := range m.P.Players {
		if gains[seat] = float64(m.R[int(m.P.Score)+seat] - before[seat]); m.P.LowWins {
			gains[seat] = -gains[seat]
		}
	}
	return ahead(m.P, gains)
}

// ahead is each seat's value less the mean of its opponents'. Partners must have equal values.
func ahead(p *program.Program, values Values) Values {
	n, total := p.Sides, 0.0
	for _, value := range values[:n] {
		total += value
	}
	scale := 1 / float64(n-1)
	for seat := range p.Players {
		values[seat] = (float64(values[seat]*float64(n)) - total) * scale
	}
	return values
}

// PlayOut finishes the deal at random, or gives up on it after rolloutCap moves.
func PlayOut(m *engine.Machine, random *chance.Stream) {
	m.MoveCap = m.DealMoves + rolloutCap
	m.PlayOut(random)
	m.MoveCap = engine.MoveCap
}

// Rewards rates a finished deal from 0 to 1 for each seat, by its lead. Where the deal ended the
// game, winning comes first.
func (model *Model) Rewards(m *engine.Machine, before *Scores) Values {
	// The range is wide enough that a big prize, such as a made bid, is seldom clipped.
	const spreads, forWinning = 3.0, 0.75
	rewards := Leads(m, before)
	for seat := range m.P.Players {
		reward := max(0, min(1, 0.5+rewards[seat]/(2*spreads*model.spread)))
		if m.Status == engine.GameOver {
			reward = float64(reward * (1 - forWinning))
			if m.Winners>>seat&1 != 0 {
				reward += forWinning * float64(m.P.Players/m.P.Sides) / float64(bits.OnesCount8(m.Winners))
			}
		}
		rewards[seat] = reward
	}
	return rewards
}

package ai

import (
	"sync"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

// Model is what the players have learned of a game. It depends on the program, the budget and a seed.
//
// A row describes a position to one seat, just after a move: the program's features, a 1 for the
// move's verb, and then the Products of some pairs of those. Each of these is a weight for each:
//
//   - Weights: the lead that the move gains. They are greedy's rules of thumb.
//   - Haste: the chance that it adds of the deal's ending soon.
//   - Critic: the lead still to come, from every seat's row.
//   - PlayoutBias, CarefulBias: how much more than Weights the two kinds of playout see in the move.
//   - Tells: the log of how much likelier a guess at another seat's cards is for the way that it has played.
//
// Spread is the standard deviation of a deal's leads. Gaps is how far apart the moves usually are at each choice in the rules.
type Model struct {
	wire.TrainedT
	p      *program.Program
	budget uint64
	seed   uint64

	Debug string
	preparing sync.Mutex
}

const mostProducts = 64

// plain is how many of a row's numbers are not products.
func (model *Model) plain() int { return int(model.Features) + max(len(model.p.Verbs), 2) }

// width is the length of a row, and room the most that it can come to.
func (model *Model) width() int { return vector.Padded(model.plain() + len(model.Products)) }
func (model *Model) room() int  { return vector.Padded(model.plain() + mostProducts) }

func (model *Model) newRow() []float32 { return make([]float32, model.room()) }

// describe fills a row. With a verb of -1, there was no move.
func (model *Model) describe(row, features []float32, verb int) []float32 {
	row = row[:model.width()]
	clear(row[copy(row[:model.Features], features):])
	if verb >= 0 {
		row[int(model.Features)+verb] = 1
	}
	products := row[model.plain():]
	for i, product := range model.Products {
		products[i] = (row[product.First] - product.FirstMean) * (row[product.Second] - product.SecondMean)
	}
	return row
}

// standing gives a row for each side: the sum of its seats' rows, with a 1 in the first verb's place
// if it is to move. The state is spent.
func (model *Model) standing(m *engine.Machine, row []float32, sides *[program.MaxPlayers][]float32) {
	p, mover := model.p, max(0, m.Seat()) // a capped game may have named any seat
	for side := range p.Sides {
		sides[side] = sides[side][:model.width()]
		clear(sides[side])
	}
	for seat := range p.Players {
		vector.Add(sides[seat%p.Sides], model.describe(row, m.Features(seat), -1), 1)
	}
	sides[mover%p.Sides][model.Features] = 1
}

// outlook is each seat's lead since the scores were as before, and what the critic expects of the rest of the deal.
func (model *Model) outlook(m *engine.Machine, before *Scores, row []float32, sides *[program.MaxPlayers][]float32, critic []float32) Values {
	p := model.p
	model.standing(m, row, sides)
	var worth Values
	for seat := range p.Players {
		if worth[seat] = worth[seat%p.Sides]; seat < p.Sides {
			worth[seat] = float64(vector.Dot(sides[seat], critic))
		}
	}
	leads := Leads(m, before)
	for seat, more := range ahead(p, worth) {
		leads[seat] += more
	}
	return leads
}

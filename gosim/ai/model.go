package ai

import (
	"sync"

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
//   - Tells, for each verb: the log of how much likelier a guess at the cards of a seat that last used it is.
//
// Thumbs is Weights cut down to one rule, to two, and so on.
// Past is Weights as they stood after each of the later rounds of training. Spread is the standard
// deviation of a deal's leads, and Looseness the gap in lead over which mixed moves' odds fall by e.
// Patience is in moves. Careful says that random playouts are no use. The searches add their parts when they are first asked for.
type Model struct {
	wire.TrainedT
	p      *program.Program
	budget uint64
	seed   uint64

	preparing sync.Mutex

	rote    sync.Once
	likings []float32 // by move
}

const mostProducts = 64

// plain is how many of a row's numbers are not products.
func (model *Model) plain() int { return int(model.Features) + max(len(model.p.Verbs), marks) }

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

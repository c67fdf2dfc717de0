package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

const (
	roteBudget = 200_000 // moves
	roteSweeps = 6
	everyMove  = program.MaxVerbs << 6
)

// Rote never looks at the table. It has one order of liking for all the game's moves, which is as
// near to greedy's opinions as such an order can be. A game in which it does well plays itself.
type Rote struct {
	likings []float32
	moves   []engine.Move
}

// NewRote makes such a player.
func NewRote(model *Model) *Rote {
	model.rote.Do(model.learnByRote)
	return &Rote{likings: model.likings}
}

// Choose takes the legal move that it likes best, at random among equals.
func (r *Rote) Choose(view *belief.View, random *chance.Stream) engine.Move {
	r.moves = view.State().AppendMoves(r.moves[:0])
	first := random.Below(len(r.moves))
	chosen := r.moves[first]
	for i := range r.moves {
		if move := r.moves[(first+i)%len(r.moves)]; r.likings[move] > r.likings[chosen] {
			chosen = move
		}
	}
	return chosen
}

// opinion is what greedy thought of a move.
type opinion struct {
	move  engine.Move
	value float32
}

// learnByRote takes greedy's value of a move to be its liking plus something for the position, and fits the likings.
func (model *Model) learnByRote() {
	positions := model.opinions()
	model.likings = make([]float32, everyMove)
	for range roteSweeps {
		var sums, counts [everyMove]float32
		for _, offered := range positions {
			level := float32(0)
			for _, one := range offered {
				level += (one.value - model.likings[one.move]) / float32(len(offered))
			}
			for _, one := range offered {
				sums[one.move] += one.value - level
				counts[one.move]++
			}
		}
		for move, count := range counts {
			model.likings[move] = sums[move] / max(1, count)
		}
	}
}

// opinions gives those of each position that greedy meets in play against itself.
func (model *Model) opinions() (positions [][]opinion) {
	m, g, random := engine.New(model.p), NewGreedy(model, engine.New(model.p)), chance.Stream(model.seed)
	for m.MoveCap = dealCap; work(m)+work(g.ahead) < roteBudget; m.Work += dealCost {
		for nextDeal(m, &random); m.Status == engine.Choosing; {
			if m.Options() == 1 {
				m.ApplyOption(0)
				continue
			}
			g.rateFew(&m.State, mostExplored, &random)
			offered := make([]opinion, len(g.moves))
			for i, move := range g.moves {
				offered[i] = opinion{move, g.values[i]}
			}
			positions = append(positions, offered)
			m.Apply(g.moves[best(g.values)])
		}
	}
	return positions
}

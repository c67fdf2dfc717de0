package ai

import (
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
)

const secretWhim, whimSteps = 3, 256 // near is within a third of the range of values

// Players who always choose alike can go round in a circle that people would break. So once a deal
// has run past patience, one move in so many is random.
const patience, restlessOdds = 500, 4

// Greedy looks one move ahead, and weighs the features of where each move leads.
type Greedy struct {
	model        *Model
	guess, ahead *engine.Machine
	moves        []engine.Move
	values       []float32
}

// NewGreedy makes a greedy player that thinks on the given machine.
func NewGreedy(model *Model, scratch *engine.Machine) *Greedy {
	return &Greedy{model: model, guess: engine.New(model.p), ahead: scratch}
}

// Choose takes the best move, at random among equals. A secret move is one of the near best, or two
// greedy players with like hands would always choose alike.
func (g *Greedy) Choose(view *belief.View, random *chance.Stream) engine.Move {
	moves, values := g.rate(view, random)
	if view.State().DealMoves > patience && random.Below(restlessOdds) == 0 {
		return moves[0]
	}
	if view.State().Secret {
		whim := (slices.Max(values) - slices.Min(values)) / (secretWhim * whimSteps)
		for i := range values {
			values[i] += float32(whim * float32(random.Below(whimSteps)))
		}
	}
	return moves[slices.Index(values, slices.Max(values))]
}

// Rivals is the best move and one to hold against it; there must be two. That is the worst with
// the same verb, such as the worst card to play, or else the next best. So a kind of move that is
// plainly bad does not make every turn look like a choice.
func (g *Greedy) Rivals(view *belief.View, random *chance.Stream) (best, rival engine.Move) {
	moves, values := g.rate(view, random)
	top, alike, unlike := slices.Index(values, slices.Max(values)), -1, -1
	for i, move := range moves {
		switch same := move.Verb() == moves[top].Verb(); {
		case i == top:
		case same && (alike < 0 || values[i] < values[alike]):
			alike = i
		case !same && (unlike < 0 || values[i] > values[unlike]):
			unlike = i
		}
	}
	if alike >= 0 {
		return moves[top], moves[alike]
	}
	return moves[top], moves[unlike]
}

// rate gives the legal moves in a random order, and their values. Values are rewards, less a
// constant that is not known.
func (g *Greedy) rate(view *belief.View, random *chance.Stream) ([]engine.Move, []float32) {
	view.Redeal(g.guess, random)
	g.moves, g.values = g.guess.AppendMoves(g.moves[:0]), g.values[:0]
	for i := range g.moves {
		j := random.Below(i + 1)
		g.moves[i], g.moves[j] = g.moves[j], g.moves[i]
	}
	guesses := g.model.p.Guesses
	for _, move := range g.moves {
		g.values = append(g.values, g.value(&g.guess.State, move)/float32(guesses))
	}
	for range guesses - 1 {
		view.Redeal(g.guess, random)
		for i, move := range g.moves {
			g.values[i] += g.value(&g.guess.State, move) / float32(guesses)
		}
	}
	return g.moves, g.values
}

// bestOfFew is the best of a few of the moves in a position that is itself a guess.
func (g *Greedy) bestOfFew(position *engine.State, few int, random *chance.Stream) engine.Move {
	options := position.Options()
	first, few := random.Below(options), min(few, options)
	best := position.Option(first)
	if few == 1 {
		return best
	}
	position = g.unsealed(position, random)
	high := g.value(position, best)
	for i := 1; i < few; i++ {
		move := position.Option((first + i*options/few) % options)
		if value := g.value(position, move); value > high {
			best, high = move, value
		}
	}
	return best
}

// unsealed is a position with guesses for the sealed numbers that the mover does not know, so that
// no look-ahead can read them. It lasts until greedy next guesses.
func (g *Greedy) unsealed(position *engine.State, random *chance.Stream) *engine.State {
	if len(g.model.p.Seals) == 0 {
		return position
	}
	g.guess.Restore(position)
	g.guess.GuessSealed(position.Seat(), random)
	return &g.guess.State
}

func (g *Greedy) value(position *engine.State, move engine.Move) float32 {
	g.ahead.Restore(position)
	return g.model.weights[move.Verb()] + weigh(g.ahead.LookAhead(move), g.model.weights[len(g.model.p.Verbs):])
}

// weigh keeps four sums, so that none waits on another. The conversions forbid fusing, which only some CPUs do.
func weigh(f, w []float32) float32 {
	var a, b, c, d float32
	for ; len(f) >= 4 && len(w) >= 4; f, w = f[4:], w[4:] {
		a, b, c, d = a+float32(f[0]*w[0]), b+float32(f[1]*w[1]), c+float32(f[2]*w[2]), d+float32(f[3]*w[3])
	}
	for i, feature := range f {
		a += float32(feature * w[i])
	}
	return a + b + (c + d)
}

// Charge moves the count of the moves that greedy has imagined to another machine's Work.
func (g *Greedy) Charge(m *engine.Machine) {
	m.Work, m.Looks, g.ahead.Work, g.ahead.Looks = m.Work+g.ahead.Work, m.Looks+g.ahead.Looks, 0, 0
}

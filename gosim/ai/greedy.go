package ai

import (
	"math"
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

// Players who always choose alike can go round in a circle that people would break. So a seat grows
// restless each time that it meets a position again, and steadily once a deal has run past its Patience.
const (
	leastPatience, usualDeals = 300, 3 // moves, or so many times the length of a deal that ends
	mostImpatience            = 2      // reached at twice that
	restlessHaste             = 0.5    // spreads that it gives up to end the deal, for each of those
	restlessSlips             = 40     // with this much restlessness, half of its moves are random
)

func (model *Model) restlessness(s *engine.State, repeats int) float32 {
	return float32(repeats) + float32(mostImpatience*max(0, min(1, float32(s.DealMoves)/model.Patience-1)))
}

// Greedy looks one move ahead, and weighs the features of where each move leads.
type Greedy struct {
	model         *Model
	weights, past []float32
	guess, ahead  *engine.Machine

	// These describe the moves last weighed.
	moves  []engine.Move
	rows   []float32
	values []float32
	odds   []float32

	spare []float32
	sides [program.MaxPlayers][]float32
}

// NewGreedy makes a greedy player that thinks on the given machine.
func NewGreedy(model *Model, scratch *engine.Machine) *Greedy {
	g := &Greedy{model: model, guess: engine.New(model.p), ahead: scratch, spare: model.newRow()}
	g.weights, g.past = model.Weights, model.Past
	for side := range model.p.Sides {
		g.sides[side] = model.newRow()
	}
	return g
}

// Choose takes the best move, at random among equals. Where the others could gain by knowing its
// habits, it mixes the near best.
func (g *Greedy) Choose(view *belief.View, random *chance.Stream) engine.Move {
	mixed := g.consider(view, random)
	return g.moves[g.settle(view, g.values, mixed, random)]
}

// consider values every legal move, and reports whether to mix them.
func (g *Greedy) consider(view *belief.View, random *chance.Stream) (mixed bool) {
	g.rate(view, random)
	if mixed = g.mixes(view.State()); mixed {
		g.recall(random)
	}
	return mixed
}

// settle picks among the moves last weighed, by some values of them, which it changes.
func (g *Greedy) settle(view *belief.View, values []float32, mixed bool, random *chance.Stream) int {
	if restless := g.model.restlessness(view.State(), view.Repeats); restless > 0 {
		if uniform(random)*(restless+restlessSlips) < restless {
			return random.Below(len(values))
		}
		g.hurry(values, restless)
	}
	if !mixed {
		return best(values)
	}
	return g.mix(values, random)
}

func (g *Greedy) hurry(values []float32, restless float32) {
	for i := range values {
		values[i] += float32(restlessHaste * restless * g.model.Spread * vector.Dot(g.row(i), g.model.Haste))
	}
}

// recall values the moves last weighed as one of training's later rounds did. Where the best move
// depends on what the others expect, the rounds disagree, and it is their average that is hard to beat.
// But an earlier round may not have met a rare hand, so it cannot revive a move now seen to be plainly worse.
func (g *Greedy) recall(random *chance.Stream) {
	const mostRegret = 0.1 // spreads
	room := g.model.room()
	if rounds := len(g.past) / room; rounds > 0 {
		weights := g.past[random.Below(rounds)*room:]
		least, top := g.values[best(g.values)]-float32(mostRegret*g.model.Spread), float32(math.Inf(-1))
		for i, value := range g.values {
			if value >= least {
				top = max(top, vector.Dot(g.row(i), weights))
			}
		}
		for i, value := range g.values {
			if g.values[i] = vector.Dot(g.row(i), weights); value < least {
				g.values[i] = min(g.values[i], top+value-least-float32(mostRegret*g.model.Spread))
			}
		}
	}
}

// mixes reports whether the moves last weighed are secret, or of a kind that can be a bluff or call one.
func (g *Greedy) mixes(position *engine.State) bool {
	bluffs := func(move engine.Move) bool { return g.model.p.Verbs[move.Verb()].Bluffs }
	return position.Secret || slices.ContainsFunc(g.moves, bluffs)
}

// mix draws one of the near best.
func (g *Greedy) mix(values []float32, random *chance.Stream) int {
	top, step := values[best(values)], g.model.Looseness
	g.odds = g.odds[:0]
	for _, value := range values {
		g.odds = append(g.odds, max(0, vector.Exp((value-top)/max(step, tiny))-leastOdds))
	}
	return draw(g.odds, random)
}

const leastOdds = 0.05 // taken off each move's, so that a plainly worse one is never made

const tiny = 1e-20

// Rivals is the best move and one to hold against it; there must be two. That is the worst with
// the same verb, such as the worst card to play, or else the next best. So a kind of move that is
// plainly bad does not make every turn look like a choice.
func (g *Greedy) Rivals(view *belief.View, random *chance.Stream) (first, rival engine.Move) {
	g.rate(view, random)
	moves, values := g.moves, g.values
	top, alike, unlike := best(values), -1, -1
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

func (g *Greedy) row(i int) []float32 { return g.rows[i*g.model.width():][:g.model.width()] }

// rate weighs every legal move, in a random order. Values are leads, less a constant that is not known.
func (g *Greedy) rate(view *belief.View, random *chance.Stream) {
	view.Redeal(g.guess, random)
	g.moves = g.guess.AppendMoves(g.moves[:0])
	for i := range g.moves {
		j := random.Below(i + 1)
		g.moves[i], g.moves[j] = g.moves[j], g.moves[i]
	}
	g.weigh(&g.guess.State)
	for n := 2; n <= g.model.p.Guesses; n++ {
		view.Redeal(g.guess, random)
		for i, move := range g.moves {
			row := g.row(i)
			vector.AddDifference(row, g.look(&g.guess.State, move, g.spare), row, 1/float32(n))
			g.values[i] = vector.Dot(row, g.weights)
		}
	}
}

// rateFew weighs about so many of the moves in a position that is itself a guess, from a random one on.
// Every verb is among them, and so are the least numbers, or an auction could neither stop nor creep up.
func (g *Greedy) rateFew(position *engine.State, few int, random *chance.Stream) {
	options, dice := position.Options(), chance.Stream(random.Next())
	if g.moves = g.moves[:0]; options <= few {
		g.moves = position.AppendMoves(g.moves)
	}
	for verb := 0; options > few && verb < len(g.model.p.Verbs); verb++ {
		left := position.Arguments(verb)
		n := (left.Count()*few + options - 1) / options
		for least := n / 2; least > 0 && g.model.p.Verbs[verb].Argument == wire.ArgumentNUMBER; least, n = least-1, n-1 {
			g.moves, left = append(g.moves, engine.NewMove(uint8(verb), left.First())), left.Rest()
		}
		for i, count, first := 0, left.Count(), dice.Below(left.Count()); i < n; i++ {
			g.moves = append(g.moves, engine.NewMove(uint8(verb), left.Nth((first+i*count/n)%count)))
		}
	}
	first := dice.Below(len(g.moves))
	slices.Reverse(g.moves[:first])
	slices.Reverse(g.moves[first:])
	g.weigh(g.unsealed(position, random))
}

func (g *Greedy) weigh(position *engine.State) {
	if need := len(g.moves) * g.model.width(); need > len(g.rows) {
		g.rows = make([]float32, 2*need)
	}
	g.values = g.values[:0]
	for i, move := range g.moves {
		g.values = append(g.values, vector.Dot(g.look(position, move, g.row(i)), g.weights))
	}
}

func (g *Greedy) look(position *engine.State, move engine.Move, row []float32) []float32 {
	g.ahead.Restore(position)
	return g.model.describe(row, g.ahead.LookAhead(move), move.Verb())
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

// Charge moves the count of the moves that greedy has imagined to another machine's Work.
func (g *Greedy) Charge(m *engine.Machine) {
	if m != g.ahead {
		m.Work, m.Looks, g.ahead.Work, g.ahead.Looks = m.Work+g.ahead.Work, m.Looks+g.ahead.Looks, 0, 0
	}
}

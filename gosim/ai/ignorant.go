package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
)

// Ignorant is greedy that has learned a variant of the game, and takes the game for it. It sees the table
// as it is, but foresees by the variant's rules, and makes a move that they lack only if it must.
type Ignorant struct {
	greedy   *Greedy // of the variant; its guess mirrors the one below
	likeness *program.Likeness
	guess    *engine.Machine
	offering *engine.Machine // that guess, with the variant's own offers
	scratch  *engine.Machine
	legal    []engine.Move
	known    []engine.Move // for each of greedy's moves, the game's
}

// NewIgnorant takes a model of the variant, and a machine of the game that is charged for its thinking.
func NewIgnorant(model *Model, likeness *program.Likeness, scratch *engine.Machine) *Ignorant {
	return &Ignorant{
		greedy: NewGreedy(model, engine.New(model.p)), likeness: likeness,
		guess: engine.New(scratch.P), offering: engine.New(model.p), scratch: scratch,
	}
}

// Choose is Greedy's, among the moves that it knows. At a choice that the variant lacks, it is random.
func (p *Ignorant) Choose(view *belief.View, random *chance.Stream) engine.Move {
	g := p.greedy
	defer g.Charge(p.scratch)
	view.Redeal(p.guess, random)
	p.legal = p.guess.AppendMoves(p.legal[:0])
	for i := range p.legal {
		j := random.Below(i + 1)
		p.legal[i], p.legal[j] = p.legal[j], p.legal[i]
	}
	if !g.guess.Mirror(p.guess, p.likeness) {
		return p.legal[0]
	}
	choice := p.likeness.Choices[p.guess.Choice()]
	own := p.offering.Reoffer(&g.guess.State, choice) && p.sift(p.offering, choice)
	position := &p.offering.State
	if !own {
		position = &g.guess.State
		p.sift(g.guess, choice)
	}
	if len(p.known) < len(p.legal) { // the only way out of a loop may be a move that it does not know
		if restless := g.model.restlessness(view.State(), view.Repeats); uniform(random)*(restless+restlessSlips) < restless {
			return p.legal[0]
		}
	}

	g.weigh(position)
	mixed := g.mixes(position)
	for n := 2; n <= g.model.p.Guesses; n++ {
		view.Redeal(p.guess, random)
		if g.guess.Mirror(p.guess, p.likeness); !own || p.offering.Reoffer(&g.guess.State, choice) {
			p.average(position, n)
		}
	}
	if mixed {
		g.recall(random)
	}
	return p.known[g.settle(view, g.values, mixed, random)]
}

// sift keeps the legal moves that a machine of the variant allows, and reports whether there are any.
func (p *Ignorant) sift(variant *engine.Machine, choice *program.Choice) bool {
	g := p.greedy
	g.moves, p.known = g.moves[:0], p.known[:0]
	for _, move := range p.legal {
		if same, ok := p.guess.Mirrored(move, choice); ok && variant.Allows(same) {
			g.moves, p.known = append(g.moves, same), append(p.known, move)
		}
	}
	return len(p.known) > 0
}

// average takes in the nth guess. The variant's offers may vary with it, if they rest on cards that only the game hides.
func (p *Ignorant) average(position *engine.State, n int) {
	g := p.greedy
	for i, move := range g.moves {
		if row := g.row(i); position.Allows(move) {
			vector.AddDifference(row, g.look(position, move, g.spare), row, 1/float32(n))
			g.values[i] = vector.Dot(row, g.weights)
		}
	}
}

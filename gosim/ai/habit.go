package ai

import (
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// Habit follows one fixed rule, which schema/simulation.fbs describes, and is random where the
// rule leaves a choice. A game in which it does well has little to learn.
type Habit struct {
	p     *program.Program
	rule  wire.PlayerT
	moves []engine.Move
}

// NewHabit makes such a player.
func NewHabit(p *program.Program, rule wire.PlayerT) *Habit { return &Habit{p: p, rule: rule} }

// Choose takes any of the moves that the rule likes best.
func (h *Habit) Choose(view *belief.View, random *chance.Stream) engine.Move {
	return h.pick(view.State(), random)
}

func (h *Habit) pick(s *engine.State, random *chance.Stream) engine.Move {
	h.moves = s.AppendMoves(h.moves[:0])
	best := h.liking(slices.MaxFunc(h.moves, func(a, b engine.Move) int { return h.liking(a) - h.liking(b) }))
	h.moves = slices.DeleteFunc(h.moves, func(move engine.Move) bool { return h.liking(move) < best })
	return h.moves[random.Below(len(h.moves))]
}

func (h *Habit) liking(move engine.Move) int {
	const heights = 256
	liking := 0
	if place := slices.Index(h.rule.Verbs, uint8(move.Verb())); place >= 0 {
		liking = heights * (len(h.rule.Verbs) - place)
	}
	height := int(h.p.Heights[move.Argument()&15])
	switch strategy := h.rule.Strategy; {
	case strategy == wire.StrategyNEVER:
		return -min(liking, 1)
	case strategy == wire.StrategyALWAYS || h.p.Verbs[move.Verb()].Argument != wire.ArgumentCARD:
		return liking
	case strategy == wire.StrategyHIGHEST:
		return liking + height
	}
	return liking + heights - 1 - height
}

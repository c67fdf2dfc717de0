package batch

import (
	"slices"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// shadow plays a variant of the game with the same cards and moves, for as long as the two agree.
type shadow struct {
	m      *engine.Machine
	verbs  []int  // the variant's number for each of the game's verbs, or -1
	parted uint16 // the deal in which a legal move or a score first differed, from 1
}

func newShadow(game, variant *program.Program, moveCap int32) *shadow {
	s := &shadow{m: engine.New(variant)}
	s.m.MoveCap = moveCap
	for _, verb := range game.Verbs {
		s.verbs = append(s.verbs, slices.Index(variant.Verbs, verb))
	}
	return s
}

func (s *shadow) agrees(m *engine.Machine) bool {
	if s.m.Status != m.Status || s.m.Options() != m.Options() {
		return false
	}
	if m.Status != engine.Choosing {
		return standings(s.m) == standings(m) && s.m.Winners == m.Winners
	}
	for verb, mine := range s.verbs {
		if m.Arguments(verb) != s.m.Arguments(mine) {
			return false
		}
	}
	return s.m.Seat() == m.Seat()
}

// standings is the scores less the first seat's, since points that everyone gets alike change nothing.
func standings(m *engine.Machine) (leads [program.MaxPlayers]int64) {
	scores := m.Scores()
	for seat := range m.P.Players {
		leads[seat] = scores[seat] - scores[0]
	}
	return leads
}

// keepsUp is called at each of the game's stops, and reports whether the variant should go on too.
func (s *shadow) keepsUp(m *engine.Machine) bool {
	if s.parted == 0 && !s.agrees(m) {
		s.parted = uint16(max(1, m.Deals))
	}
	return s.parted == 0
}

func (s *shadow) follow(m *engine.Machine, move engine.Move) {
	if s.keepsUp(m) {
		s.m.Apply(engine.NewMove(uint8(s.verbs[move.Verb()]), move.Argument()))
	}
}

func (s *shadow) endDeal(m *engine.Machine) {
	if s.keepsUp(m) && m.Status == engine.DealOver {
		s.m.NextDeal()
	}
}

package batch

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// shadow plays a variant of the game with the same cards and moves, for as long as the two agree.
type shadow struct {
	m      *engine.Machine
	alike  []alike // for each of the game's verbs
	parted uint16  // the deal in which a legal move or a score first differed, from 1
}

// alike is the verbs whose moves are written in the same way, in the game and in the variant.
type alike struct{ game, variant []int }

func newShadow(game, variant *program.Program, moveCap int32) *shadow {
	s := &shadow{m: engine.New(variant)}
	s.m.MoveCap = moveCap
	for _, verb := range game.Verbs {
		s.alike = append(s.alike, alike{writtenAs(verb, game), writtenAs(verb, variant)})
	}
	return s
}

func writtenAs(verb program.Verb, p *program.Program) (verbs []int) {
	for i, other := range p.Verbs {
		if other.WrittenAs(verb) {
			verbs = append(verbs, i)
		}
	}
	return verbs
}

func arguments(m *engine.Machine, verbs []int) (legal cards.Set) {
	for _, verb := range verbs {
		legal |= m.Arguments(verb)
	}
	return legal
}

func (s *shadow) agrees(m *engine.Machine) bool {
	if s.m.Status != m.Status || s.m.Options() != m.Options() {
		return false
	}
	if m.Status != engine.Choosing {
		return standings(s.m) == standings(m) && s.m.Winners == m.Winners
	}
	for _, verbs := range s.alike {
		if arguments(m, verbs.game) != arguments(s.m, verbs.variant) {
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
	if !s.keepsUp(m) {
		return
	}
	for _, verb := range s.alike[move.Verb()].variant {
		if same := engine.NewMove(uint8(verb), move.Argument()); s.m.Allows(same) {
			s.m.Apply(same)
			return
		}
	}
}

func (s *shadow) endDeal(m *engine.Machine) {
	if s.keepsUp(m) && m.Status == engine.DealOver {
		s.m.NextDeal()
	}
}

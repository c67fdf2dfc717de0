package engine

import (
	"slices"

	"darwindeck/gosim/program"
)

// Mirror gives a variant's machine the position of the game's, with those of its offers that the variant has too.
// It reports whether there are any.
func (m *Machine) Mirror(game *Machine, l *program.Likeness) bool {
	choice := l.Choices[game.Choice()]
	if choice == nil {
		return false
	}
	m.Head = game.Head
	m.pc, m.Secret, m.offered, m.options = uint16(choice.At), m.P.Code[choice.At].D != 0, 0, 0
	clear(m.R[:m.P.Registers])
	m.R[program.Seat] = game.R[program.Seat]
	for _, zone := range l.Zones {
		if !m.P.IsPile(zone.Variant) {
			m.R[zone.Variant] = game.R[zone.Game]
			continue
		}
		list := game.AppendCards(m.outcome[:0], zone.Game)
		slices.Reverse(list)
		m.PlaceAll(zone.Variant, list)
	}
	for _, pairs := range [...][]program.Pair{l.Counters, choice.Scratch} {
		for _, pair := range pairs {
			m.R[pair.Variant] = game.R[pair.Game]
		}
	}
	for _, constant := range choice.Constants {
		m.R[constant.Register] = constant.Value
	}
	for _, o := range game.offers[:game.offered] {
		if like, ok := o.in(choice); ok {
			m.offers[m.offered] = offer{o.arguments, like.Target, like.Verb}
			m.offered, m.options = m.offered+1, m.options+uint16(o.arguments.Count())
		}
	}
	return m.offered > 0
}

// Reoffer takes a position from Mirror, and works out what the variant's own rules would offer there.
// It reports whether they come to the same choice.
func (m *Machine) Reoffer(mirrored *State, choice *program.Choice) bool {
	if choice.Start < 0 {
		return false
	}
	m.Restore(mirrored)
	m.offered, m.options, m.fuel = 0, 0, stepCap
	m.interpretFrom(m.P.Seen[choice.Start]) // streamlined code may rely on values from before the start
	return m.Status == Choosing && m.Choice() == choice.At && m.Seat() == mirrored.Seat()
}

// Mirrored is a legal move of the game as the variant writes it, if the variant has its verb at that choice.
func (s *State) Mirrored(move Move, choice *program.Choice) (Move, bool) {
	like, ok := s.offerOf(move).in(choice)
	return NewMove(like.Verb, move.Argument()), ok
}

func (o *offer) in(choice *program.Choice) (program.Offer, bool) {
	like, ok := choice.Offers[program.Offer{Verb: o.verb, Target: o.target}]
	return like, ok
}

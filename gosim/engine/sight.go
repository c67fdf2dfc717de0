package engine

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/program"
)

// Spots says where cards lie, by card.
type Spots [64]struct {
	Zone  uint8
	Depth uint8 // in a pile, the cards above it
}

// FaceUp is the cards that everyone sees, whatever zone they lie in.
func (m *Machine) FaceUp() cards.Set { return m.Cards(m.P.FaceUp) }

// expose tells the watcher where the face-up cards lie. A program turns them with plain arithmetic,
// so there is no one instruction to listen to.
func (m *Machine) expose() {
	if m.Watcher == nil || m.P.FaceUp == 0 {
		return
	}
	var found cards.Set
	for zone := program.FirstZone; int(zone) < m.P.ZonesEnd(); zone++ {
		if up := m.Cards(zone) & m.FaceUp(); up != 0 {
			found |= up
			for depth, c := range m.AppendCards(m.outcome[:0], zone) {
				if up.Has(c) {
					m.spots[c&63].Zone, m.spots[c&63].Depth = zone, uint8(depth)
				}
			}
		}
	}
	m.Watcher.Exposed(found, &m.spots)
}

// Could is the values that a sealed register may hold, as far as the other seats know.
func (s *State) Could(seal program.Seal) cards.Set {
	return max(s.Cards(seal.Could)&^cards.None.Set(), 1)
}

// ForgetSealed wipes the sealed numbers of every seat but one.
func (m *Machine) ForgetSealed(seat int) {
	for _, seal := range m.P.Seals {
		if seal.Seat != seat {
			m.R[seal.Register] = 0
		}
	}
}

// GuessSealed gives each of those numbers any value that it could hold.
func (m *Machine) GuessSealed(seat int, random *chance.Stream) {
	for _, seal := range m.P.Seals {
		if could := m.Could(seal); seal.Seat != seat {
			m.R[seal.Register] = int64(could.Nth(random.Below(could.Count())))
		}
	}
}

// Stir shuffles each pile that nobody can see. No watcher hears of it.
func (m *Machine) Stir() {
	for rest := cards.Set(m.P.Secret & m.P.Ordered); rest != 0; rest = rest.Rest() {
		pile := uint8(rest.First())
		m.aroundFaceUp(pile, func() { m.shuffleInto(pile, m.Cards(pile).AppendTo(m.outcome[:0]), m.Cards(pile)) })
	}
}

// TurnOver reverses each shared pile that nobody can see. No watcher hears of it.
func (m *Machine) TurnOver() {
	for rest := cards.Set(m.P.Secret & m.P.Ordered); rest != 0; rest = rest.Rest() {
		if pile := uint8(rest.First()); m.P.Zones[pile-program.FirstZone].Seat < 0 {
			m.aroundFaceUp(pile, func() {
				list := m.AppendCards(m.outcome[:0], pile)
				m.R[pile] = 0
				m.PlaceAll(pile, list)
			})
		}
	}
}

// aroundFaceUp reorders a pile's face-down cards, and leaves the others where they lie.
func (m *Machine) aroundFaceUp(pile uint8, reorder func()) {
	up := m.Cards(pile) & m.FaceUp()
	if up == 0 {
		reorder()
		return
	}
	var before, after [cards.DeckSize]cards.Card
	was := m.AppendCards(before[:0], pile)
	m.lift(pile, up)
	reorder()
	down := m.AppendCards(after[:0], pile)
	m.R[pile] = 0
	for _, c := range was {
		if !up.Has(c) {
			c, down = down[0], down[1:]
		}
		m.placeUnder(pile, c)
	}
}

// KnownTo is a counter's register as a seat knows it: -1 for another seat's sealed number, unless only one value
// is left for it. A seat below 0 knows everything.
func (m *Machine) KnownTo(seat int, register uint8) int64 {
	for _, seal := range m.P.Seals {
		if seal.Register == register && seat >= 0 && seat != seal.Seat {
			if could := m.Could(seal); could.Rest() == 0 {
				return int64(could.First())
			}
			return -1
		}
	}
	return m.R[register]
}

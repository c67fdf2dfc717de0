package belief

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
)

// Fading is the knowledge of a seat that remembers only what has happened since its last turn
// began. Both of its beliefs must hear every event.
type Fading struct {
	Now  *Belief
	Next *Belief // what it will know in its next turn
}

// StartTurn forgets the round before last: which cards were spent, and all it showed about hidden ones.
func (f *Fading) StartTurn(s *engine.State) {
	f.Now.unseen, f.Now.up, f.Now.faded, f.Next.faded = f.Next.unseen, f.Next.up, f.Next.faded, 0
	for zone, slots := range f.Next.slots[:f.Next.p.ZonesEnd()] {
		f.Now.slots[zone] = append(f.Now.slots[zone][:0], slots...)
		for i, slot := range slots {
			if slot&f.Next.up == 0 {
				slots[i] = cards.Deck &^ f.Next.up
			}
		}
		if f.Next.p.Spent>>zone&1 != 0 {
			f.Next.faded |= s.Cards(uint8(zone))
		}
	}
}

// addFaded adds slots for the spent zones of the view's state, and gives the cards in them that
// the seat has forgotten. The top of a pile is in plain sight.
func (v *View) addFaded(b *Belief) (forgotten cards.Set) {
	m, spent := v.blank, cards.Set(0)
	for rest := cards.Set(b.p.Spent); rest != 0; rest = rest.Rest() {
		zone := uint8(rest.First())
		spent |= m.Cards(zone)
		if list := m.AppendCards(v.dealt[:0], zone); b.p.IsPile(zone) && len(list) > 0 {
			spent &^= list[0].Set()
		}
	}
	forgotten = spent & b.faded
	for rest := cards.Set(b.p.Spent); rest != 0; rest = rest.Rest() {
		zone := uint8(rest.First())
		list := m.AppendCards(v.dealt[:0], zone)
		if !b.p.IsPile(zone) { // the order of its slots must not tell the forgotten cards
			list = (m.Cards(zone) & forgotten).AppendTo((m.Cards(zone) &^ forgotten).AppendTo(list[:0]))
		}
		for i := len(list) - 1; i >= 0; i-- {
			could := list[i].Set()
			if forgotten.Has(list[i]) {
				could = b.unseen | forgotten
			}
			v.add(zone, could)
		}
		v.unseen |= m.Cards(zone)
	}
	return forgotten
}

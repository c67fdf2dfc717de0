package belief

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// View is all that the seat to move knows: the position with the hidden cards lifted off it.
// It is the only thing that a player is given.
type View struct {
	blank  *engine.Machine
	unseen cards.Set
	n      int
	could  [cards.DeckSize]cards.Set
	zone   [cards.DeckSize]uint8
	order  [cards.DeckSize]uint8 // narrowest slot first
	dealt  [cards.DeckSize]cards.Card
	holder [64]uint8 // the slot that each dealt card is in
}

// NewView makes room for a view; Look fills it.
func NewView(p *program.Program) *View { return &View{blank: engine.New(p)} }

// Look takes the view of a state from the belief of the seat to move.
func (v *View) Look(s *engine.State, b *Belief) {
	v.blank.Restore(s)
	v.blank.Forget(b.hidden)
	v.unseen, v.n = b.unseen, 0
	var starts [cards.DeckSize + 2]uint8
	for zone, slots := range b.slots[:b.p.ZonesEnd()] {
		for _, slot := range slots {
			v.could[v.n], v.zone[v.n] = slot&b.unseen, uint8(zone)
			starts[v.could[v.n].Count()+1]++
			v.n++
		}
	}
	for size := 1; size < len(starts); size++ {
		starts[size] += starts[size-1]
	}
	for i, could := range v.could[:v.n] {
		v.order[starts[could.Count()]] = uint8(i)
		starts[could.Count()]++
	}
}

// State is the position without its hidden cards. It has the legal moves, but cannot be played.
func (v *View) State() *engine.State { return &v.blank.State }

// Redeal gives m a position that looks the same to the seat, with the hidden cards at random.
// Filling the narrowest slots first is uniform when slots nest, and close to it otherwise.
func (v *View) Redeal(m *engine.Machine, random *chance.Stream) {
	free := v.unseen
	for _, i := range v.order[:v.n] {
		if fits := v.could[i] & free; fits != 0 {
			c := fits.Nth(random.Below(fits.Count()))
			v.dealt[i], v.holder[c&63] = c, i
			free &^= c.Set()
		} else {
			var tried cards.Set
			v.makeRoom(i, &free, &tried, random)
		}
	}
	m.Restore(&v.blank.State)
	m.Reseed(chance.Stream(random.Next()))
	for i, c := range v.dealt[:v.n] {
		m.Place(v.zone[i], c)
	}
}

// makeRoom fills a slot, if need be by taking a card from another slot that can be filled again.
// The real cards fill every slot, so there is always a way.
func (v *View) makeRoom(slot uint8, free, tried *cards.Set, random *chance.Stream) bool {
	for v.could[slot]&^*tried != 0 {
		fits := v.could[slot] & *free
		if fits == 0 {
			fits = v.could[slot] &^ *tried
		}
		c := fits.Nth(random.Below(fits.Count()))
		*tried |= c.Set()
		if free.Has(c) || v.makeRoom(v.holder[c], free, tried, random) {
			v.dealt[slot], v.holder[c] = c, slot
			*free &^= c.Set()
			return true
		}
	}
	return false
}

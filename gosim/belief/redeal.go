package belief

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// View is all that the seat to move knows: the position with the hidden cards and numbers lifted off it.
// It is the only thing that a player is given.
type View struct {
	// These are from the Trail, if one is kept.
	Repeats   int
	Key       uint64
	LastVerbs [program.MaxPlayers]uint8 // from 1; 0 for a seat that has not moved in this deal

	blank  *engine.Machine
	seat   int
	unseen cards.Set
	blocks []block                    // in the order of the slots
	order  []uint8                    // narrowest block first
	dealt  [cards.DeckSize]cards.Card // by slot
	free   cards.Set                  // not yet dealt
}

// block is neighbouring slots of one zone that could each be the same cards.
type block struct {
	could            cards.Set
	zone, first, end uint8
}

// NewView makes room for a view; Look fills it.
func NewView(p *program.Program) *View {
	return &View{blank: engine.New(p), blocks: make([]block, 0, cards.DeckSize), order: make([]uint8, 0, cards.DeckSize)}
}

// Look takes the view of a state from the belief of the seat to move.
func (v *View) Look(s *engine.State, b *Belief) {
	v.blank.Restore(s)
	v.unseen, v.blocks, v.order = b.unseen, v.blocks[:0], v.order[:0]
	lifted, unknown := b.hidden, b.unseen
	if b.faded != 0 {
		lifted, unknown = lifted|b.p.Spent, unknown|v.addFaded(b)
	}
	v.blank.Forget(lifted)
	v.seat = int(b.seat)
	v.blank.ForgetSealed(v.seat)
	for zone, slots := range b.slots[:b.p.ZonesEnd()] {
		for len(slots) > 0 {
			could, size := slots[0]&unknown, 1
			for size < len(slots) && slots[size]&unknown == could {
				size++
			}
			v.add(uint8(zone), could).end += uint8(size - 1)
			slots = slots[size:]
		}
	}
}

// add puts a slot after the others, and gives its block.
func (v *View) add(zone uint8, could cards.Set) *block {
	at, first := len(v.blocks), uint8(0)
	if at > 0 {
		last := &v.blocks[at-1]
		if first = last.end; last.zone == zone && last.could == could {
			last.end++
			return last
		}
	}
	for v.order = append(v.order, 0); at > 0 && v.blocks[v.order[at-1]].could.Count() > could.Count(); at-- {
		v.order[at] = v.order[at-1]
	}
	v.order[at] = uint8(len(v.blocks))
	v.blocks = append(v.blocks, block{could, zone, first, first + 1})
	return &v.blocks[len(v.blocks)-1]
}

// State is the position without its hidden cards. It has the legal moves, but cannot be played.
func (v *View) State() *engine.State { return &v.blank.State }

// Redeal gives m a position that looks the same to the seat, with the hidden cards at random.
// Filling the narrowest slots first is uniform when slots nest, and close to it otherwise.
func (v *View) Redeal(m *engine.Machine, random *chance.Stream) {
	var buffer [cards.DeckSize]cards.Card
	var left []cards.Card // the free cards among those listed
	var listed cards.Set
	v.free = v.unseen
	for done, i := range v.order {
		b := &v.blocks[i]
		if b.could != listed {
			left, listed = (b.could & v.free).AppendTo(buffer[:0]), b.could
		}
		hand := v.dealt[b.first:b.end]
		n := min(len(hand), len(left))
		v.free &^= draw(hand[:n], left, random)
		left = left[:len(left)-n]
		for slot := b.first + uint8(n); slot < b.end; slot++ {
			var tried cards.Set
			v.dealt[slot] = v.makeRoom(b.could, v.order[:done], &tried, random)
		}
	}
	m.Restore(&v.blank.State)
	m.Reseed(chance.Stream(random.Next()))
	m.GuessSealed(v.seat, random)
	for _, b := range v.blocks {
		m.PlaceAll(b.zone, v.dealt[b.first:b.end])
	}
}

// draw fills a hand at random from a list, and leaves the rest at the start of the list.
func draw(hand, list []cards.Card, random *chance.Stream) (drawn cards.Set) {
	var spare chance.Spare
	for i := range hand {
		if i%chance.SpareDraws == 0 {
			spare = chance.Spare(random.Next())
		}
		at, last := 0, len(list)-1-i
		at, spare = spare.Below(last + 1)
		hand[i], list[at] = list[at], list[last]
		drawn |= hand[i].Set()
	}
	return drawn
}

// makeRoom finds one of some cards, if need be by taking it from a filled block that can find
// another. The real cards fill every slot, so the first call always does.
func (v *View) makeRoom(could cards.Set, filled []uint8, tried *cards.Set, random *chance.Stream) cards.Card {
	for could&^*tried != 0 {
		fits := could & v.free
		if fits == 0 {
			fits = could &^ *tried
		}
		c := fits.Nth(random.Below(fits.Count()))
		if *tried |= c.Set(); v.free.Has(c) {
			v.free &^= c.Set()
			return c
		}
		for _, i := range filled {
			for b, slot := &v.blocks[i], v.blocks[i].first; slot < b.end; slot++ {
				if v.dealt[slot] != c {
					continue
				}
				if other := v.makeRoom(b.could, filled, tried, random); other != cards.None {
					v.dealt[slot] = other
					return c
				}
			}
		}
	}
	return cards.None
}

// Package belief tracks what one seat knows about the cards it cannot see, and deals those cards
// afresh in line with it.
//
// A hidden card is a slot: the set of cards that it could be. Slots are updated only from what
// the seat saw, never from the state, so nothing made from them can betray a hidden card.
package belief

import (
	"slices"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
)

// Belief is one seat's knowledge. It hears the events of engine.Watcher.
type Belief struct {
	p      *program.Program
	seat   uint8
	hidden uint64                        // zones that the seat cannot see
	unseen cards.Set                     // the cards in them; slots are read through this mask
	faded  cards.Set                     // spent cards that the seat no longer remembers
	slots  [program.MaxZones][]cards.Set // for a pile, the top card is last
}

// New is the belief of a seat before the first deal.
func New(p *program.Program, seat int) *Belief {
	b := &Belief{p: p, seat: uint8(seat), hidden: p.Hidden[seat]}
	for zone := range b.slots {
		if b.Hides(uint8(zone)) {
			b.slots[zone] = make([]cards.Set, 0, cards.DeckSize)
		}
	}
	return b
}

// Hides reports whether the zone is out of the seat's sight.
func (b *Belief) Hides(zone uint8) bool { return b.hidden>>(zone&63)&1 != 0 }

// Known is the cards that the seat has seen go into a hidden zone, and knows are still there.
func (b *Belief) Known(zone uint8) (known cards.Set) {
	for _, slot := range b.slots[zone] {
		if slot &= b.unseen; slot.Rest() == 0 {
			known |= slot
		}
	}
	return known
}

// Clear empties the table.
func (b *Belief) Clear() {
	for zone := range b.p.ZonesEnd() {
		b.slots[zone] = b.slots[zone][:0]
	}
	b.unseen, b.faded = 0, 0
}

// NewDeal starts again from a shuffled stock.
func (b *Belief) NewDeal(stock uint8) {
	b.Clear()
	if b.Hides(stock) {
		b.unseen = b.p.Deck
		for range b.p.DeckList {
			b.slots[stock] = append(b.slots[stock], b.p.Deck)
		}
	}
}

// Moved follows cards that were picked out of a zone. The seat sees them if it sees either end.
func (b *Belief) Moved(from, to uint8, moved cards.Set) {
	if b.Hides(from) && b.p.IsPile(from) {
		b.Shuffled(from) // where in the pile the cards lay is not told
	}
	if b.Hides(from) && b.Hides(to) && moved.Count() == len(b.slots[from]) && !b.p.IsPile(to) {
		b.slots[to], b.slots[from] = append(b.slots[to], b.slots[from]...), b.slots[from][:0]
		return
	}
	if b.Hides(from) && b.Hides(to) {
		could, known := b.union(from), b.Known(from)
		for i, slot := range b.slots[from] {
			if slot&b.unseen&^known == 0 { // any of the known cards is as likely to have left
				b.slots[from][i] = known
			}
		}
		for range moved.Count() {
			b.drop(from, b.unseen)
			b.slots[to] = append(b.slots[to], could)
		}
		return
	}
	for ; moved != 0; moved = moved.Rest() {
		if c := moved.First(); b.Hides(from) {
			b.drop(from, c.Set())
			b.unseen &^= c.Set()
		} else if b.Hides(to) {
			b.add(to, b.pin(c), false)
		}
	}
}

// Drawn follows the top card of a pile.
func (b *Belief) Drawn(from, to uint8, top cards.Card, under bool) {
	if !b.Hides(from) {
		if b.Hides(to) {
			b.add(to, b.pin(top), under)
		}
		return
	}
	last := len(b.slots[from]) - 1
	slot := b.slots[from][last]
	b.slots[from] = b.slots[from][:last]
	if b.Hides(to) {
		b.add(to, slot, under)
	} else {
		b.unseen &^= top.Set()
	}
}

// Shuffled forgets the order of a pile.
func (b *Belief) Shuffled(pile uint8) {
	could := b.union(pile)
	for i := range b.slots[pile] {
		b.slots[pile][i] = could
	}
}

// Shown learns that, of the cards asked about, the zone holds exactly those held. Cards that it
// gains later are slots of their own, so they are exempt. The audience is a bit for each seat that learns.
func (b *Belief) Shown(zone uint8, asked, held cards.Set, audience uint8) {
	if !b.Hides(zone) || audience>>b.seat&1 == 0 {
		return
	}
	if b.p.IsPile(zone) && held != 0 {
		b.Shuffled(zone)
	}
	for rest := held; rest != 0; rest = rest.Rest() {
		b.drop(zone, rest.First().Set())
	}
	for i := range b.slots[zone] {
		b.slots[zone][i] &^= asked
	}
	for rest := held; rest != 0; rest = rest.Rest() {
		b.add(zone, b.pin(rest.First()), false)
	}
	if b.p.IsPile(zone) && held != 0 {
		b.Shuffled(zone)
	}
}

// Hinted learns that the zone holds at least one of some cards.
func (b *Belief) Hinted(zone uint8, some cards.Set) {
	known := func(slot cards.Set) bool { return slot&b.unseen&^some == 0 }
	if !b.Hides(zone) || b.p.IsPile(zone) || slices.ContainsFunc(b.slots[zone], known) {
		return
	}
	some &= b.union(zone)
	b.drop(zone, some)
	b.add(zone, some, false)
}

func (b *Belief) add(zone uint8, slot cards.Set, under bool) {
	if under {
		b.slots[zone] = slices.Insert(b.slots[zone], 0, slot)
	} else {
		b.slots[zone] = append(b.slots[zone], slot)
	}
}

// pin rules a card out of every slot, and returns a slot that can only be that card.
func (b *Belief) pin(c cards.Card) cards.Set {
	for _, slots := range b.slots[:b.p.ZonesEnd()] {
		for i := range slots {
			slots[i] &^= c.Set()
		}
	}
	b.unseen |= c.Set()
	return c.Set()
}

// drop removes a slot when one of the given cards has left the zone. It takes the narrowest slot
// that fits. Had the card really left another, the narrow slot's card would stand in that one's
// place, so the others that fit are widened to allow for it.
func (b *Belief) drop(zone uint8, left cards.Set) {
	slots := b.slots[zone]
	narrowest, size := 0, cards.DeckSize+1
	for i, slot := range slots {
		if n := (slot & b.unseen).Count(); slot&left != 0 && n < size {
			narrowest, size = i, n
		}
	}
	dropped, last := slots[narrowest], len(slots)-1
	slots[narrowest] = slots[last]
	b.slots[zone] = slots[:last]
	for i, slot := range slots[:last] {
		if slot&left != 0 {
			slots[i] |= dropped
		}
	}
}

func (b *Belief) union(zone uint8) (could cards.Set) {
	for _, slot := range b.slots[zone] {
		could |= slot
	}
	return could & b.unseen
}

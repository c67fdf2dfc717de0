// Package belief tracks what one seat knows about the cards it cannot see, and deals those cards
// afresh in line with it.
//
// A hidden card is a slot: the set of cards that it could be. Slots are updated only from what
// the seat saw, never from the state, so nothing made from them can betray a hidden card.
package belief

import (
	"slices"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// Belief is one seat's knowledge. It hears the events of engine.Watcher.
type Belief struct {
	p      *program.Program
	seat   uint8
	hidden uint64                        // zones that the seat cannot see
	unseen cards.Set                     // the cards in them; slots are read through this mask
	faded  cards.Set                     // spent cards that the seat no longer remembers
	up     cards.Set                     // face-up cards, each alone in the slot where it lies and in no other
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
	b.unseen, b.faded, b.up = 0, 0, 0
}

// NewDeal follows the cards of the zones that do not last, as they are shuffled in under the stock.
// Of those that it could not see, the seat learns only how many there are.
func (b *Belief) NewDeal(stock uint8, gathered cards.Set) {
	seen := gathered &^ b.unseen
	could := seen
	for zone := range uint8(b.p.ZonesEnd()) {
		if b.p.Lasting>>zone&1 == 0 {
			could |= b.union(zone)
			b.slots[zone] = b.slots[zone][:0]
		}
		for i := range b.slots[zone] {
			b.slots[zone][i] &^= seen
		}
	}
	b.unseen |= seen
	b.faded &^= b.unseen
	b.up &^= could
	if !b.Hides(stock) {
		b.unseen &^= gathered
		return
	}
	kept, n := len(b.slots[stock]), gathered.Count()
	slots := b.slots[stock][:n+kept]
	copy(slots[n:], slots[:kept])
	for i := range n {
		slots[i] = could | b.faded
	}
	b.slots[stock] = slots
}

// Exposed learns where the face-up cards lie.
func (b *Belief) Exposed(up cards.Set, spots *engine.Spots) {
	b.up &= up
	for rest := up & b.unseen &^ b.up; rest != 0; rest = rest.Rest() {
		c := rest.First()
		if zone := spots[c].Zone; b.p.IsPile(zone) {
			b.slots[zone][len(b.slots[zone])-1-int(spots[c].Depth)] = b.pin(c)
		} else {
			b.drop(zone, c.Set())
			b.add(zone, b.pin(c), false)
		}
		b.up |= c.Set()
	}
}

// Moved follows cards that were picked out of a zone. The seat sees them if it sees either end.
func (b *Belief) Moved(from, to uint8, moved cards.Set) {
	if b.Hides(from) && b.Hides(to) {
		b.passed(from, to, moved)
		return
	}
	if b.Hides(from) && b.p.IsPile(from) {
		b.Shuffled(from) // where in the pile the cards lay is not told
	}
	for ; moved != 0; moved = moved.Rest() {
		if c := moved.First(); b.Hides(from) {
			b.drop(from, c.Set())
			b.unseen &^= c.Set()
			b.up &^= c.Set()
		} else if b.Hides(to) {
			b.add(to, b.pin(c), false)
		}
	}
}

// passed follows cards from one hidden zone to another. The seat sees only those that are face up.
func (b *Belief) passed(from, to uint8, moved cards.Set) {
	up, before := b.up&b.union(from), len(b.slots[to])
	b.slots[from] = slices.DeleteFunc(b.slots[from], func(slot cards.Set) bool { return slot&up != 0 })
	b.passedUnseen(from, to, (moved &^ up).Count())
	if up == 0 {
		return
	}
	for rest := up; rest != 0; rest = rest.Rest() {
		if c := rest.First(); moved.Has(c) {
			b.add(to, c.Set(), false)
		} else {
			b.add(from, c.Set(), false)
		}
	}
	// The places that they now have in a pile come with the next Exposed.
	if b.p.IsPile(from) {
		b.Shuffled(from)
	}
	if b.p.IsPile(to) {
		b.mix(b.slots[to][before:])
	}
}

func (b *Belief) passedUnseen(from, to uint8, n int) {
	if b.p.IsPile(from) {
		b.Shuffled(from)
	}
	if n == len(b.slots[from]) && !b.p.IsPile(to) {
		b.slots[to], b.slots[from] = append(b.slots[to], b.slots[from]...), b.slots[from][:0]
		return
	}
	could, known := b.union(from), b.Known(from)
	for i, slot := range b.slots[from] {
		if n > 0 && slot&b.unseen&^known == 0 { // any of the known cards is as likely to have left
			b.slots[from][i] = known
		}
	}
	for range n {
		b.drop(from, b.unseen)
		b.slots[to] = append(b.slots[to], could)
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
		b.up &^= top.Set()
	}
}

// Shuffled forgets the order of a pile.
func (b *Belief) Shuffled(pile uint8) { b.mix(b.slots[pile]) }

func (b *Belief) mix(slots []cards.Set) {
	var could cards.Set
	for _, slot := range slots {
		could |= slot & b.unseen
	}
	for i := range slots {
		slots[i] = could
	}
	b.up &^= could
}

// Shown learns that, of the cards asked about, the zone holds exactly those held. Cards that it
// gains later are slots of their own, so they are exempt. The audience is a bit for each seat that learns.
func (b *Belief) Shown(zone uint8, asked, held cards.Set, audience uint8, _ bool) {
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

// Dealt, Noted and Chanced are not for players to hear.
func (*Belief) Dealt(cards.Set)           {}
func (*Belief) Noted(uint8, int64, int64) {}
func (*Belief) Chanced([]cards.Card)      {}

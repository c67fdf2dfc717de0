package engine

import (
	"slices"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/program"
)

// AppendCards lists a zone: a pile from the top, any other in card order.
func (m *Machine) AppendCards(list []cards.Card, zone uint8) []cards.Card {
	if !m.P.IsPile(zone) {
		return m.Cards(zone).AppendTo(list)
	}
	for c, n := m.top[zone&63], m.Cards(zone).Count(); n > 0; c, n = m.below[c&63], n-1 {
		list = append(list, c)
	}
	return list
}

// Place puts a card that lies nowhere into a zone, on top if it is a pile.
func (m *Machine) Place(zone uint8, c cards.Card) {
	if m.P.IsPile(zone) {
		if m.R[zone] == 0 {
			m.bottom[zone&63] = c
		} else {
			m.below[c&63] = m.top[zone&63]
		}
		m.top[zone&63] = c
	}
	m.R[zone] |= int64(c.Set())
}

// PlaceAll is Place for each of some cards in turn.
func (m *Machine) PlaceAll(zone uint8, list []cards.Card) {
	held, top := m.Cards(zone), m.top[zone&63]
	if m.P.IsPile(zone) && len(list) > 0 {
		if held == 0 {
			m.bottom[zone&63] = list[0]
		}
		for _, c := range list {
			m.below[c&63], top = top, c
		}
		m.top[zone&63] = top
	}
	for _, c := range list {
		held |= c.Set()
	}
	m.R[zone] = int64(held)
}

func (m *Machine) placeUnder(pile uint8, c cards.Card) {
	if m.R[pile] == 0 {
		m.top[pile&63] = c
	} else {
		m.below[m.bottom[pile&63]&63] = c
	}
	m.bottom[pile&63] = c
	m.R[pile] |= int64(c.Set())
}

func (m *Machine) move(from, to uint8, moved cards.Set) {
	moved &= m.Cards(from)
	if moved == 0 || from == to {
		return
	}
	if m.Watcher != nil {
		m.Watcher.Moved(from, to, moved)
	}
	m.lift(from, moved)
	if !m.P.IsPile(to) {
		m.R[to] |= int64(moved)
		return
	}
	for ; moved != 0; moved = moved.Rest() {
		m.Place(to, moved.First())
	}
}

// lift takes some of a zone's cards out of it.
func (m *Machine) lift(zone uint8, some cards.Set) {
	if !m.P.IsPile(zone) || some == m.Cards(zone) {
		m.R[zone] &^= int64(some)
		return
	}
	c, n := m.top[zone&63], m.Cards(zone).Count()
	for m.R[zone] = 0; n > 0; c, n = m.below[c&63], n-1 {
		if !some.Has(c) {
			m.placeUnder(zone, c)
		}
	}
}

// draw moves up to n cards off the top of a pile, and returns them.
func (m *Machine) draw(from, to uint8, n int64, under bool) (drawn cards.Set) {
	for ; n > 0 && m.R[from] != 0 && from != to; n-- {
		c := m.top[from&63]
		if m.Watcher != nil {
			m.Watcher.Drawn(from, to, c, under)
		}
		m.top[from&63] = m.below[c&63]
		m.R[from] &^= int64(c.Set())
		if under {
			m.placeUnder(to, c)
		} else {
			m.Place(to, c)
		}
		drawn |= c.Set()
	}
	return drawn
}

func (m *Machine) deal(stock, hands uint8, each, dealer, seats int64) {
	var order [program.MaxPlayers]uint8
	n, seat := 0, uint8(uint64(dealer)%uint64(m.players))
	for range m.players {
		if seat++; seat == m.players {
			seat = 0
		}
		if seats>>seat&1 != 0 {
			order[n] = hands + seat
			n++
		}
	}
	count := min(int(max(0, min(each, cards.DeckSize)))*n, m.Cards(stock).Count())
	if m.Watcher != nil || m.P.IsPile(hands) {
		for i := range int(max(0, min(each, cards.DeckSize))) * n {
			m.draw(stock, order[i%n], 1, false)
		}
		return
	}
	var dealt [64]cards.Card
	top := m.top[stock&63]
	for i := range count {
		dealt[i&63], top = top, m.below[top&63]
	}
	m.top[stock&63] = top
	for first, hand := range order[:n] {
		var set cards.Set
		for i := first; i < count; i += n {
			set |= dealt[i&63].Set()
		}
		m.R[stock] &^= int64(set)
		m.R[hand] |= int64(set)
	}
}

func (m *Machine) shuffle(pile uint8) {
	if m.Watcher != nil {
		m.Watcher.Shuffled(pile)
	}
	m.shuffleInto(pile, m.Cards(pile).AppendTo(m.outcome[:0]), m.Cards(pile))
}

// shuffleInto makes the pile hold the set, whose cards are in list, in a random order.
func (m *Machine) shuffleInto(pile uint8, list []cards.Card, set cards.Set) {
	m.R[pile] = int64(set)
	if len(list) == 0 {
		return
	}
	var order [64]cards.Card
	copy(order[:], list)
	random, last := m.shuffles, cards.None
	for n := len(list); n > 0; {
		spare := chance.Spare(random.Next())
		for end := max(0, n-chance.SpareDraws); n > end; {
			var i int
			i, spare = spare.Below(n)
			n--
			c := order[i&63]
			order[i&63], order[n&63] = order[n&63], c
			m.below[c&63], last = last, c
		}
	}
	m.top[pile&63], m.bottom[pile&63], m.shuffles = last, order[(len(list)-1)&63], random
}

func (m *Machine) newDeal(stock uint8) {
	p, rest := m.P, m.P.Deck
	for zones := cards.Set(p.Lasting); zones != 0; zones = zones.Rest() {
		rest &^= m.Cards(uint8(zones.First()))
	}
	if m.Watcher != nil {
		m.Watcher.NewDeal(stock, rest)
	}
	for zone := program.FirstZone; int(zone) < p.ZonesEnd(); zone++ {
		m.R[zone] &^= int64(rest)
	}
	m.R[p.FaceUp] &= int64(p.Deck &^ rest)
	clear(m.R[p.DealFrom:p.Registers])
	m.shuffles = m.dealSeed.Split(uint64(m.Deals))
	m.Deals++
	m.DealMoves = 0

	var kept [cards.DeckSize]cards.Card
	above := m.AppendCards(kept[:0], stock)
	if m.Deals == 1 {
		above = m.Stack
	}
	for _, c := range above {
		rest &^= c.Set()
	}
	list := p.DeckList
	if rest != p.Deck {
		list = rest.AppendTo(m.outcome[:0])
	}
	m.shuffleInto(stock, list, rest)
	for _, c := range slices.Backward(above) {
		m.Place(stock, c)
	}
}

package stepping

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
)

// Part is some of the numbers of an observation. simulation/encoding.py lays them out, and describes them.
type Part struct {
	Kind   int32
	Index  int32 // of a zone, or of a counter
	Offset int32 // within the counter
	At     int32
}

const (
	zonePart = iota
	numberPart
	cardsPart
	suitsPart
	ranksPart
	seatsPart
	placesPart
	ownSeatPart
	seatNumberPart
)

const (
	ranks, suits     = 13, 4
	mayBe, isThere   = 1, 2
	mostNumber       = 1<<15 - 1
	everySuitOfARank = 0x0001_0001_0001_0001
)

// Observe fills in an observation, which must be all 0.
func (g *Game) Observe(knowledge []byte, seat int, parts []Part, out []int16) {
	t := g.seenBy(knowledge, seat)
	observe(t, seat, parts, out)
	g.tables.Put(t)
}

func observe(t *table.Table, seat int, parts []Part, out []int16) {
	for _, part := range parts {
		out := out[part.At:]
		switch part.Kind {
		case zonePart:
			observeZone(t, seat, program.FirstZone+uint8(part.Index), out)
		case ownSeatPart:
			out[seat] = 1
		default:
			observeCounter(part, t.KnownTo(seat, t.P.Counters[part.Index].Register+uint8(part.Offset)), seat, t.P.Players, out)
		}
	}
}

func place(c cards.Card) int { return c.Suit()*ranks + int(c&15) }

func mark(set cards.Set, value int16, out []int16) {
	for set &= cards.Deck; set != 0; set = set.Rest() {
		out[place(set.First())] = value
	}
}

func observeZone(t *table.Table, seat int, zone uint8, out []int16) {
	held, known := t.Cards(zone), t.Belief(seat)
	out[cards.DeckSize] = int16(held.Count())
	switch {
	case held == 0:
	case known.Hides(zone):
		if seat == t.Seat() {
			mark(known.Possible(zone), mayBe, out)
		} else { // a belief already holds what the next move will give away, such as that its mover cannot play
			mark(known.Unplaced(), mayBe, out)
		}
		mark(known.Known(zone), isThere, out)
	case t.P.IsPile(zone):
		var room [cards.DeckSize]cards.Card
		for depth, c := range t.AppendCards(room[:0], zone) {
			out[place(c)] = isThere + int16(depth)
		}
	default:
		mark(held, isThere, out)
	}
}

func observeCounter(part Part, value int64, seat, players int, out []int16) {
	switch set := cards.Set(value); part.Kind {
	case numberPart:
		out[0] = int16(max(-mostNumber, min(mostNumber, value)))
	case cardsPart:
		mark(set, 1, out)
	case suitsPart:
		for suit := range suits {
			out[suit] = int16(min(1, set>>(16*suit)&(1<<ranks-1)))
		}
	case ranksPart:
		for rank := range ranks {
			out[rank] = int16(min(1, set>>rank&everySuitOfARank))
		}
	case seatsPart:
		for i := range players {
			out[i] = int16(set >> ((seat + i) % players) & 1)
		}
	case seatNumberPart:
		out[(int(value)+players-seat)%players] = 1
	case placesPart:
		for i := range program.MaxZones {
			out[i] = int16(set >> i & 1)
		}
	}
}

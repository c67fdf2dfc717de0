package position

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/wire"
)

// history records events as one seat saw them. What the seat did not see never enters it.
type history struct {
	m       *engine.Machine
	viewer  int // -1 sees everything
	on      bool
	dealing bool
	rows    []int64

	// The secret card of the last move, and where in rows it goes if the viewer sees it leave its zone.
	chosen   cards.Set
	chosenAt int
}

func (h *history) add(kind wire.Event, a, b uint8, n int, value int64) {
	if h.on && !h.dealing {
		h.rows = append(h.rows, int64(kind), int64(a), int64(b), int64(n), value)
	}
}

func (h *history) sees(zone uint8) bool { return h.viewer < 0 || h.m.P.Hidden[h.viewer]>>zone&1 == 0 }

func (h *history) move(move engine.Move) {
	argument, verb := move.Argument(), h.m.P.Verbs[move.Verb()]
	h.chosen = 0
	if h.on && verb.Secret && verb.Argument != wire.ArgumentNONE && h.viewer >= 0 && h.viewer != h.m.Seat() {
		if verb.Argument == wire.ArgumentCARD && !h.dealing {
			h.chosen, h.chosenAt = argument.Set(), len(h.rows)+4
		}
		argument = cards.None
	}
	h.add(wire.EventMOVE, uint8(h.m.Seat()), uint8(move.Verb()), 0, int64(argument))
}

func (h *history) NewDeal(uint8, cards.Set) { h.dealing = true }

func (h *history) Dealt(shown cards.Set) {
	h.dealing = false
	h.add(wire.EventDEALT, uint8(h.m.Seat()), 0, 0, int64(shown))
}

func (h *history) Moved(from, to uint8, moved cards.Set) {
	seen := moved
	if !h.sees(from) && !h.sees(to) {
		seen &= h.m.FaceUp()
	}
	if seen&h.chosen != 0 {
		h.rows[h.chosenAt] = int64(h.chosen.First())
	}
	h.chosen = 0
	h.add(wire.EventMOVED, from, to, moved.Count(), int64(seen))
}

func (h *history) Drawn(from, to uint8, top cards.Card, _ bool) { h.Moved(from, to, top.Set()) }

func (h *history) Shown(zone uint8, _, held cards.Set, audience uint8, silent bool) {
	if held != 0 && !silent && (h.viewer < 0 || audience>>h.viewer&1 != 0) {
		h.add(wire.EventSHOWN, zone, audience, held.Count(), int64(held))
	}
}

func (h *history) Noted(note uint8, seat int64, value int64) {
	h.add(wire.EventNOTE, uint8(seat), note, 0, value)
}

func (*history) Shuffled(uint8)                   {}
func (*history) Hinted(uint8, cards.Set)          {}
func (*history) Exposed(cards.Set, *engine.Spots) {}
func (*history) Chanced([]cards.Card)             {}

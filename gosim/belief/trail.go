package belief

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

const recalled = 256 // positions; a later one may take an earlier one's place

// Trail is what each seat has met in this deal, as hashes of only what it saw. It starts empty.
type Trail struct {
	Keys
	lastVerbs [program.MaxPlayers]uint8
	repeats   [program.MaxPlayers]int
	positions [recalled]uint32
}

// Meet takes in a choice, and gives how many of the mover's have looked just like an earlier one.
func (t *Trail) Meet(m *engine.Machine) int {
	looks := appearance(m, 0)
	if slot := &t.positions[looks%recalled]; *slot == uint32(looks>>32) {
		t.repeats[m.Seat()]++
	} else {
		*slot = uint32(looks >> 32)
	}
	return t.repeats[m.Seat()]
}

// Follow takes in the move that is about to be made.
func (t *Trail) Follow(m *engine.Machine, move engine.Move) {
	t.lastVerbs[m.Seat()] = uint8(1 + move.Verb())
	t.Keys.Follow(m, move)
}

// Tell adds what the mover remembers to its view.
func (t *Trail) Tell(m *engine.Machine, view *View) {
	view.Repeats, view.Key, view.LastVerbs = t.repeats[m.Seat()], t.Key(m), t.lastVerbs
}

// Keys stands, for each seat, for the deal's moves and for how the table looked at its own.
type Keys [program.MaxPlayers]chance.Stream

// Key names what the mover knows of this deal. The score of the game is no part of that.
func (k *Keys) Key(m *engine.Machine) uint64 {
	key := k[m.Seat()].Split(appearance(m, m.P.DealFrom))
	for verb := range m.P.Verbs {
		key = key*31 + chance.Stream(m.Arguments(verb))
	}
	return uint64(key.Split(0))
}

// Follow takes in the move that is about to be made.
func (k *Keys) Follow(m *engine.Machine, move engine.Move) {
	told := move
	if m.P.Verbs[move.Verb()].Secret {
		told = engine.NewMove(uint8(move.Verb()), cards.None)
	}
	for seat := range m.P.Players {
		if seat == m.Seat() {
			k[seat] = k[seat].Split(appearance(m, m.P.DealFrom) + uint64(move))
		} else {
			k[seat] = k[seat].Split(uint64(told))
		}
	}
}

// appearance hashes what the mover can see, less the counters before a register.
func appearance(m *engine.Machine, countersFrom int) uint64 {
	const odd = 0x9e3779b97f4a7c15
	p, seat := m.P, m.Seat()
	sum := uint64(m.Choice()*program.MaxPlayers + seat)
	for zone := program.FirstZone; int(zone) < p.ZonesEnd(); zone++ {
		seen := uint64(m.R[zone])
		if p.Hidden[seat]>>zone&1 != 0 {
			seen = uint64(m.Cards(zone)&m.FaceUp())*odd + uint64(m.Cards(zone).Count())
		}
		sum = (sum ^ sum>>32 ^ seen) * odd
	}
	for _, counter := range p.Counters {
		first := counter.Register
		if counter.Could != 0 {
			first = counter.Could
		}
		for i := 0; i < counter.Length && int(first) >= countersFrom; i++ {
			sum = (sum ^ sum>>32 ^ uint64(m.R[int(first)+i])) * odd
		}
	}
	return uint64(chance.Stream(sum).Split(0))
}

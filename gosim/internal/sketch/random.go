package sketch

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/wire"
)

type span struct{ first, length uint8 }

var (
	piles = []span{{Stock, 1}, {Row, 3}, {Vault, 2}}
	zones = append([]span{{Hand, Players}, {Grid, 3 * Players}, {Kitty, Sides}, {Trophies, 1}}, piles...)
)

type scribbler struct {
	*Sketch
	random chance.Stream
}

// Random is a senseless game of three deals, in which cards go between every kind of zone in every way.
// It keeps a compiler's promises: no public counter depends on a hidden card, and every index exists.
func Random(seed chance.Stream) []byte {
	const rules, turns, deals = 14, 8, 3
	s := scribbler{New(), seed}
	s.Zones[1].Lasts = s.random.Below(4) == 0
	s.Do(Take(Stock, Vault, 3), Take(Stock, Row, 3), Dealt)
	turn := s.Here()
	for range rules {
		s.rule()
	}
	s.Pause().Do(
		I{Op: wire.OpNEXT, A: Seat, B: Seat, K: 15},
		I{Op: wire.OpADD, A: Turns, B: Turns, K: 1},
		I{Op: wire.OpIF_LT, B: Turns, K: turns, J: turn},
		I{Op: wire.OpBUMP, A: Score, K: 1},
		I{Op: wire.OpBUMP, A: Score + Sides, K: 1},
		I{Op: wire.OpEND_DEAL},
		I{Op: wire.OpIF_LT, B: Score, K: deals},
	)
	return s.Bytes()
}

// scratch is one of three registers for a purpose, so that machine code pins some and not others.
func (s *scribbler) scratch(purpose uint8) uint8 { return T + 3*purpose + uint8(s.random.Below(3)) }

// anyBelow writes a number that differs from one time to the next.
func (s *scribbler) anyBelow(n, purpose uint8) uint8 {
	r := s.scratch(purpose)
	s.Do(I{Op: wire.OpCUT, A: r, K: 1<<n - 1}, I{Op: wire.OpFIRST, A: r, C: r})
	return r
}

// place names one register of a zone, outright or by an index.
func (s *scribbler) place(among []span, purpose uint8) (first, index uint8) {
	zone := among[s.random.Below(len(among))]
	if s.random.Below(3) == 0 {
		return zone.first + uint8(s.random.Below(int(zone.length))), 0
	}
	return zone.first, s.anyBelow(zone.length, purpose)
}

// few is a set with about a quarter of all members.
func (s *scribbler) few() cards.Set {
	half := s.random.Next()
	return cards.Set(half & s.random.Next())
}

// count is an X from -1 to 5.
func (s *scribbler) count() (c uint8, k int64) {
	if s.random.Below(2) == 0 {
		return 0, int64(s.random.Below(7) - 1)
	}
	return s.anyBelow(7, 2), -1
}

// some writes a set of a zone's cards: one, all, about half, or those with others like them.
func (s *scribbler) some(zone, index uint8) uint8 {
	r := s.scratch(3)
	s.Do(I{Op: wire.OpLOAD, A: r, B: zone, D: index})
	switch s.random.Below(5) {
	case 0, 1:
		s.Do(I{Op: wire.OpCUT, A: r, C: r, E: 1})
	case 2:
		s.Do(I{Op: wire.OpAND, A: r, B: r, K: int64(s.random.Next())})
	case 3:
		c, k := s.count()
		s.Do(I{Op: wire.OpHAVING, A: r, B: r, C: c, K: k, J: s.random.Below(2)})
	}
	return r
}

func (s *scribbler) rule() {
	a, d := s.place(zones, 0)
	b, e := s.place(zones, 1)
	switch s.random.Below(16) {
	case 0, 1, 2:
		s.Do(I{Op: wire.OpMOVE, A: a, D: d, B: b, E: e, C: s.some(a, d)})
	case 3, 4, 5:
		op := wire.OpTAKE
		if a, d = s.place(piles, 0); s.random.Below(3) == 0 {
			op = wire.OpTUCK
			b, e = s.place(piles, 1)
		}
		c, k := s.count()
		s.Do(I{Op: op, A: a, D: d, B: b, E: e, C: c, K: k})
	case 6:
		s.Do(I{Op: wire.OpGATHER, A: zones[s.random.Below(len(zones))].first, B: b, E: e})
	case 7:
		a, d = s.place(piles, 0)
		s.Do(I{Op: wire.OpSHUFFLE, A: a, D: d})
	case 8, 9:
		turned := s.some(a, d)
		steps := []I{{Op: wire.OpOR, A: FaceUp, B: FaceUp, C: turned}, {Op: wire.OpSHOW, A: a, D: d, C: turned}}
		first := s.random.Below(2)
		s.Do(steps[first], steps[1-first])
	case 10:
		s.Do(I{Op: wire.OpAND, A: FaceUp, B: FaceUp, K: int64(s.random.Next())})
	case 11:
		tell := []I{{Op: wire.OpSHOW, E: 1}, {Op: wire.OpPEEK, E: Seat}, {Op: wire.OpHINT}}[s.random.Below(3)]
		tell.A, tell.D, tell.K = a, d, int64(s.few()&cards.Deck)
		s.Do(tell)
	case 12:
		s.Do(I{Op: wire.OpLOAD, A: T, B: Hand, D: Seat}).Ask(uint8(Play+s.random.Below(2)), T)
		b, e = s.place(zones, 1)
		s.Do(I{Op: wire.OpMOVE, A: Hand, D: Seat, B: b, E: e, C: Pick})
	case 13:
		could := int64(s.few()>>1 | 1<<7)
		s.Do(Set(T, could)).Ask(Bid, T).Do(
			I{Op: wire.OpADD, A: T, B: Seat, C: Seat, K: int64(s.random.Below(2))},
			I{Op: wire.OpSTORE, A: Bids, D: T, C: Arg},
			I{Op: wire.OpSTORE, A: Could, D: T, K: could},
		)
	case 14:
		offers := 2 + s.random.Below(31)
		s.Do(Set(T, 31))
		then := s.Here() + offers
		for verb := range uint8(offers - 1) {
			s.Do(I{Op: wire.OpOFFER, A: 63 - verb, B: T, J: then})
		}
		s.Ask(Turn, T).Do(I{Op: wire.OpSINGLE, A: T, C: Arg, K: 60}, I{Op: wire.OpBUMP, A: Pots, D: Arg, C: T})
	case 15:
		op := wire.OpUNION + wire.Op(s.random.Below(4))
		whole := I{Op: op, A: s.scratch(3), B: []uint8{Grid, Kitty, Pots, Bids}[s.random.Below(4)]}
		if op >= wire.OpHOLDERS {
			whole.K = int64(s.random.Next())
		}
		s.Do(whole)
	}
}

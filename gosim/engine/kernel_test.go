package engine

import (
	"math"
	"slices"
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/wire"
)

// eachWay starts a program in the interpreter and, where that runs, as machine code.
func eachWay(t *testing.T, s *k.Sketch, check func(m *Machine)) {
	p := load(t, s.Bytes())
	interpreted := New(p)
	interpreted.native = nil
	for _, m := range []*Machine{interpreted, New(p)} {
		m.Start(1)
		check(m)
	}
}

func TestFirstAndSingle(t *testing.T) {
	for _, c := range []struct{ x, first, single int64 }{
		{0, 63, 1}, {6, 1, 64}, {62, 1, 1 << 62}, {63, 0, 0}, {64, 6, 0}, {-1, 0, 0}, {1 << 40, 40, 0}, {math.MinInt64, 63, 0},
	} {
		for _, x := range []k.I{{K: c.x}, {C: k.T}} {
			s := k.New().Do(k.Set(k.T, c.x),
				k.I{Op: wire.OpFIRST, A: k.Pots, C: x.C, K: x.K}, k.I{Op: wire.OpSINGLE, A: k.Pots + 1, C: x.C, K: x.K})
			eachWay(t, s, func(m *Machine) {
				if m.R[k.Pots] != c.first || m.R[k.Pots+1] != c.single {
					t.Errorf("%+v: got %v", c, m.R[k.Pots:k.Pots+2])
				}
			})
		}
	}
}

func TestAnIndexIsCheckedAgainstItsWholeZoneOrCounter(t *testing.T) {
	for _, c := range []struct {
		in     k.I
		length int64
	}{
		{k.I{Op: wire.OpSTORE, A: k.Pots, D: k.T}, 5},
		{k.I{Op: wire.OpBUMP, A: k.Could, D: k.T}, 8},
		{k.I{Op: wire.OpBUMP, A: k.Turns, D: k.T}, k.Players}, // it is not listed
		{k.I{Op: wire.OpLOAD, A: k.Turns, B: k.Grid, D: k.T}, 12},
		{k.I{Op: wire.OpTOP, A: k.Turns, B: k.Row, D: k.T}, 3},
		{k.I{Op: wire.OpMOVE, A: k.Kitty, D: k.T, B: k.Grid + 7}, 2},
		{k.I{Op: wire.OpTAKE, A: k.Stock, B: k.Grid, E: k.T, K: 2}, 12},
		{k.I{Op: wire.OpGATHER, A: k.Grid, B: k.Vault, E: k.T}, 2},
		{k.I{Op: wire.OpSHUFFLE, A: k.Stock, D: k.T}, 1},
	} {
		for index, want := range map[int64]wire.Cap{c.length - 1: wire.CapNONE, c.length: wire.CapPLACE, -1: wire.CapPLACE} {
			eachWay(t, k.New().Do(k.Set(k.T, index), c.in), func(m *Machine) {
				if m.CappedBy != want {
					t.Errorf("%+v at %d: capped by %v", c.in, index, m.CappedBy)
				}
			})
		}
	}
}

func TestWholeRowsTakeInEveryPlace(t *testing.T) {
	s := k.New().Do(k.Set(k.Pots, 1), k.Set(k.Pots+2, 6), k.Set(k.Pots+4, 6), k.Take(k.Stock, k.Grid+11, 2),
		k.I{Op: wire.OpUNION, A: k.T, B: k.Pots}, k.I{Op: wire.OpTOTAL, A: k.T + 1, B: k.Pots},
		k.I{Op: wire.OpLEADERS, A: k.T + 2, B: k.Pots, K: -1}, k.I{Op: wire.OpHOLDERS, A: k.T + 3, B: k.Grid, K: -1},
		k.I{Op: wire.OpGATHER, A: k.Grid, B: k.Row + 1}, k.I{Op: wire.OpCOUNT, A: k.T + 4, B: k.Row + 1, K: -1})
	for i := range uint8(5) {
		s.Do(k.I{Op: wire.OpSET, A: k.Pots + i, C: k.T + i})
	}
	eachWay(t, s, func(m *Machine) {
		if got := m.R[k.Pots:][:5]; !slices.Equal(got, []int64{7, 13, 0b10100, 1 << 11, 2}) {
			t.Errorf("got %v", got)
		}
	})
}

func offering(n uint8) *k.Sketch {
	s := k.New().Do(k.Set(k.T, 3))
	then := s.Here() + int(n)
	for verb := range n - 1 {
		s.Do(k.I{Op: wire.OpOFFER, A: 63 - verb, B: k.T, J: then})
	}
	return s.Ask(k.Turn, k.T)
}

// looping jumps back so many times before each of two moves.
func looping(jumps int64) *k.Sketch {
	s := k.New()
	for range 2 {
		s.Do(k.Set(k.T, 0))
		s.Do(k.I{Op: wire.OpADD, A: k.T, B: k.T, K: 1}, k.I{Op: wire.OpIF_LT, B: k.T, K: jumps + 1, J: s.Here()}).Pause()
	}
	return s
}

func finish(m *Machine) {
	for random := chance.Stream(0); m.Status != GameOver; {
		if m.PlayOut(&random); m.Status == DealOver {
			m.NextDeal()
		}
	}
}

func TestACappedGameSaysWhy(t *testing.T) {
	for i, c := range []struct {
		s    *k.Sketch
		want wire.Cap
	}{
		{offering(32), wire.CapNONE},
		{offering(33), wire.CapOFFERS},
		{looping(20_000), wire.CapNONE},
		{looping(20_001), wire.CapLOOP},
		{k.New().Pause().Do(k.I{Op: wire.OpJUMP, J: k.New().Here()}), wire.CapMOVES},
		{k.New().Do(k.I{Op: wire.OpEND_DEAL}, k.I{Op: wire.OpJUMP}), wire.CapDEALS},
		{k.New().Pause().Do(k.Set(k.Seat, k.Players)).Pause(), wire.CapPLACE},
		{k.New().Do(k.I{Op: wire.OpEND_GAME, A: uint8(wire.OutcomeCAPPED)}), wire.CapSTALLED},
	} {
		eachWay(t, c.s, func(m *Machine) {
			if finish(m); m.CappedBy != c.want || m.Capped() != (c.want != wire.CapNONE) {
				t.Errorf("case %d: %v by %v, not %v", i, m.Outcome, m.CappedBy, c.want)
			}
		})
	}
}

func TestARestoredStateHasAllItsOffers(t *testing.T) {
	eachWay(t, offering(32), func(m *Machine) {
		copied := New(m.P)
		copied.Restore(&m.State)
		if moves := copied.AppendMoves(nil); len(moves) != 64 || !slices.Equal(moves, m.AppendMoves(nil)) {
			t.Errorf("the copy has %v", moves)
		}
	})
}

func TestLongLoopsCountAsWork(t *testing.T) {
	for jumps, want := range map[int64]uint64{500: 2, 8000: 2 + 2*2000, math.MaxInt32: 5000} {
		eachWay(t, looping(jumps), func(m *Machine) {
			if finish(m); m.Work != want {
				t.Errorf("%d jumps cost %d, not %d", jumps, m.Work, want)
			}
		})
	}
}

func TestANewDealLeavesWhatLasts(t *testing.T) {
	s := k.New().Do(k.Take(k.Stock, k.Vault+1, 5), k.Take(k.Stock, k.Row, 2), k.Set(k.FaceUp, int64(cards.Deck)),
		k.I{Op: wire.OpEND_DEAL}, k.I{Op: wire.OpNEW_DEAL, A: k.Stock})
	for _, lasts := range []bool{false, true} {
		s.Zones[1].Lasts = lasts
		eachWay(t, s, func(m *Machine) {
			vault, stock, stayed := m.AppendCards(nil, k.Vault+1), m.AppendCards(nil, k.Stock), m.Cards(k.Vault+1)
			if lasts {
				stayed |= m.Cards(k.Stock)
			}
			m.NextDeal()
			if !slices.Equal(vault, m.AppendCards(nil, k.Vault+1)) || m.Cards(k.Stock) != cards.Deck&^m.Cards(k.Vault+1) {
				t.Errorf("the vault was %v, and is %v", vault, m.AppendCards(nil, k.Vault+1))
			}
			if onTop := m.AppendCards(nil, k.Stock)[:len(stock)]; slices.Equal(stock, onTop) != lasts {
				t.Errorf("the stock was %v, and is %v", stock, onTop)
			}
			if m.FaceUp() != stayed || m.R[k.Row] != 0 || m.R[k.Hand] != 0 {
				t.Errorf("%v lie face up", m.FaceUp().AppendTo(nil))
			}
		})
	}
}

func TestStirringLeavesFaceUpCardsWhereTheyLie(t *testing.T) {
	const clubs = 0x1fff
	for _, reorder := range []func(*Machine){(*Machine).Stir, (*Machine).TurnOver} {
		eachWay(t, k.New().Do(k.Set(k.FaceUp, clubs)), func(m *Machine) {
			was, held := m.AppendCards(nil, k.Stock), m.Cards(k.Stock)
			reorder(m)
			now := m.AppendCards(nil, k.Stock)
			alike := func(a, b cards.Card) bool { return a == b || a.Suit() != 0 && b.Suit() != 0 }
			if slices.Equal(was, now) || !slices.EqualFunc(was, now, alike) || m.Cards(k.Stock) != held {
				t.Errorf("%v became %v", was, now)
			}
		})
	}
}

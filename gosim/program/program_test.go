package program

import (
	"strings"
	"testing"

	"darwindeck/gosim/internal/golden"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/wire"
)

func TestGoldenListings(t *testing.T) {
	for _, name := range golden.Names(t) {
		p, err := Load(golden.Read(t, name+".bin"))
		if err != nil {
			t.Fatal(name, err)
		}
		if p.String() != string(golden.Read(t, name+".asm")) {
			t.Errorf("%s lists differently", name)
		}
	}
}

func TestEveryOperationHasAForm(t *testing.T) {
	for op := range wire.EnumNamesOp {
		if _, ok := forms[op]; !ok {
			t.Errorf("%v has no form", op)
		}
	}
}

func TestUnsoundProgramsAreRefused(t *testing.T) {
	first := func(op wire.Op, a, b, j uint64) func(*wire.ProgramT) {
		return func(p *wire.ProgramT) { p.Code[0] = uint64(op) | a<<8 | b<<16 | j<<48 }
	}
	hand := uint64(FirstZone)
	for why, spoil := range map[string]func(*wire.ProgramT){
		"a newer version":        func(p *wire.ProgramT) { p.Version++ },
		"seven players":          func(p *wire.ProgramT) { p.Players = 7 },
		"a card that is not one": func(p *wire.ProgramT) { p.Deck |= 1 << 15 },
		"no last jump":           func(p *wire.ProgramT) { p.Code = p.Code[:len(p.Code)-2] },
		"an oversized pattern":   func(p *wire.ProgramT) { p.Patterns = []*wire.PatternT{{Sets: []byte{4, 2}}} },
		"an unknown operation":   first(200, 0, 0, 0),
		"a write to a zone":      first(wire.OpSET, hand, 0, 0),
		"a write to ZERO":        first(wire.OpSET, 0, 0, 0),
		"a jump out of the code": first(wire.OpJUMP, 0, 0, 60_000),
		"a missing table":        first(wire.OpLOOKUP, 1, 1, 100),
		"a move to a counter":    first(wire.OpMOVE, hand, 1, 0),
		"a draw from a hand":     first(wire.OpTAKE, hand, hand+1, 0),
	} {
		source := wire.GetRootAsProgram(golden.Read(t, "hearts.bin"), 0).UnPack()
		spoil(source)
		if _, err := Load(k.Encode(source)); err == nil {
			t.Errorf("a program with %s was loaded", why)
		}
	}
}

func TestUnsoundLayoutsAreRefused(t *testing.T) {
	const bids = 2
	with := func(in k.I) func(*k.Sketch) { return func(s *k.Sketch) { s.Do(in) } }
	if _, err := Load(k.New().Bytes()); err != nil {
		t.Fatal(err)
	}
	for why, spoil := range map[string]func(*k.Sketch){
		"too many places":                func(s *k.Sketch) { s.Zones[2].Places = 15 },
		"a counter past the end":         func(s *k.Sketch) { s.Counters[3].Places = 200 },
		"a counter among the zones":      func(s *k.Sketch) { s.Counters[3].Register = k.Grid },
		"a sealed score":                 func(s *k.Sketch) { s.Counters[0].Could = k.Score + 1 },
		"a seal on what it could hold":   func(s *k.Sketch) { s.Counters[bids].Could = k.Bids + 1 },
		"what it could hold in scratch":  func(s *k.Sketch) { s.Counters[bids].Could = k.T },
		"face-up cards that do not last": func(s *k.Sketch) { s.FaceUp = k.Pots },
		"65 verbs":                       func(s *k.Sketch) { s.Verbs = append(s.Verbs, s.Verbs[0]) },
		"an index from within a zone":    with(k.I{Op: wire.OpMOVE, A: k.Grid + 3, D: k.Seat, B: k.Hand}),
		"an index from within a counter": with(k.I{Op: wire.OpSTORE, A: k.Pots + 1, D: k.Seat}),
		"a total from within a counter":  with(k.I{Op: wire.OpTOTAL, A: k.T, B: k.Bids + 2}),
		"a store to a zone":              with(k.I{Op: wire.OpSTORE, A: k.Grid + 1}),
		"a deal to the sides":            with(k.I{Op: wire.OpDEAL, A: k.Stock, B: k.Kitty}),
	} {
		s := k.New()
		spoil(s)
		if _, err := Load(s.Bytes()); err == nil {
			t.Errorf("a program with %s was loaded", why)
		}
	}
}

func TestAListingNamesPlacesAndLeavesOutTheText(t *testing.T) {
	p, err := Load(k.New().Do(k.I{Op: wire.OpSHOW, A: k.Grid + 4, C: k.Pots + 2, E: 1}).Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if got := p.String(); !strings.Contains(got, "show      grid[4], pots[2], silent\n") || strings.Contains(got, "onlookers") {
		t.Errorf("got\n%s", got)
	}
}

package program

import (
	"testing"

	flatbuffers "github.com/google/flatbuffers/go"

	"darwindeck/gosim/internal/golden"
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
		builder := flatbuffers.NewBuilder(0)
		builder.Finish(source.Pack(builder))
		if _, err := Load(builder.FinishedBytes()); err == nil {
			t.Errorf("a program with %s was loaded", why)
		}
	}
}

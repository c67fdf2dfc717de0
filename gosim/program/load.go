package program

import (
	"errors"
	"fmt"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/wire"
)

// Load reads and verifies a compiled game.
func Load(data []byte) (p *Program, err error) {
	// The Flatbuffers reader panics on an offset that points outside the buffer.
	defer func() {
		if recover() != nil {
			p, err = nil, errors.New("the program is damaged")
		}
	}()
	source := wire.GetRootAsProgram(data, 0)
	if source.Version() != Version {
		return nil, fmt.Errorf("the program has bytecode version %d, and this engine runs %d", source.Version(), Version)
	}
	if err := checkSizes(source); err != nil {
		return nil, err
	}
	p = &Program{
		Players:     int(source.Players()),
		Sides:       int(source.Sides()),
		Guesses:     max(1, int(source.Guesses())),
		Deck:        cards.Set(source.Deck()),
		DeckList:    cards.Set(source.Deck()).AppendTo(nil),
		TurningRank: source.TurningRank(),
		FeaturesAt:  source.FeaturesAt(),
		Score:       source.Score(),
		FaceUp:      source.FaceUp(),
		LowWins:     source.LowWins(),
		Stakes:      source.Stakes(),
		DealFrom:    int(source.DealFrom()),
		ScratchFrom: int(source.ScratchFrom()),
		Registers:   int(source.Registers()),
	}
	copy(p.Heights[:], source.HeightsBytes())
	p.readCode(source)
	p.readVocabulary(source)
	p.readCountings(source)
	if err := p.readLayout(source); err != nil {
		return nil, err
	}
	if err := p.verify(); err != nil {
		return nil, err
	}
	p.Seen, p.Unseen = p.thread(true), p.thread(false)
	return p, nil
}

// checkSizes runs before anything is allocated, since a length in the buffer may be any number.
func checkSizes(source *wire.Program) error {
	for _, size := range []struct {
		what            string
		n, least, limit int
	}{
		{"players", int(source.Players()), 2, MaxPlayers},
		{"instructions", source.CodeLength() / 2, 1, MaxCode},
		{"tables", source.TablesLength() / 64, 0, MaxTables},
		{"zones", source.ZonesLength(), 1, MaxZones},
		{"counters", source.CountersLength(), 0, MaxRegisters},
		{"verbs", source.VerbsLength(), 0, MaxVerbs},
		{"patterns", source.PatternsLength(), 0, MaxPatterns},
		{"countings", source.CountingsLength(), 0, maxCountings},
		{"registers", int(source.Registers()), 1, MaxRegisters},
	} {
		if size.n < size.least || size.n > size.limit {
			return fmt.Errorf("the program has %d %s; the engine takes %d to %d", size.n, size.what, size.least, size.limit)
		}
	}
	return nil
}

func (p *Program) readCode(source *wire.Program) {
	p.Code = make([]Instruction, source.CodeLength()/2)
	for i := range p.Code {
		w := source.Code(2 * i)
		p.Code[i] = Instruction{
			Op: wire.Op(w), A: uint8(w >> 8), B: uint8(w >> 16), C: uint8(w >> 24),
			D: uint8(w >> 32), E: uint8(w >> 40), J: uint16(w >> 48), K: int64(source.Code(2*i + 1)),
		}
	}
	p.Tables = make([]cards.Table, source.TablesLength()/64)
	for i := range len(p.Tables) * 64 {
		p.Tables[i/64][i%64] = source.Tables(i)
	}
}

func (p *Program) readVocabulary(source *wire.Program) {
	var verb wire.Verb
	for i := range source.VerbsLength() {
		source.Verbs(&verb, i)
		p.Verbs = append(p.Verbs, Verb{name(verb.Name()), verb.Argument(), verb.Secret(), verb.Bluffs()})
	}
	var pattern wire.Pattern
	for i := range source.PatternsLength() {
		source.Patterns(&pattern, i)
		sets := append([]uint8(nil), pattern.SetsBytes()...)
		p.Patterns = append(p.Patterns, cards.Pattern{Sets: sets, Run: pattern.Run(), Flush: pattern.Flush()})
	}
}

func (p *Program) readCountings(source *wire.Program) {
	var counting wire.Counting
	var one wire.Combination
	p.Countings = make([][]cards.Combination, source.CountingsLength())
	for i := range p.Countings {
		source.Countings(&counting, i)
		for j := range min(counting.CombinationsLength(), MaxPatterns) {
			counting.Combinations(&one, j)
			p.Countings[i] = append(p.Countings[i], cards.Combination{Kind: one.Kind(), N: one.N(), Points: int64(one.Points())})
		}
	}
}

func name(text []byte) string { return string(text[:min(len(text), maxName)]) }

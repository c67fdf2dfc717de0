package batch

import (
	"hash/crc32"
	"slices"
	"testing"

	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
	"darwindeck/gosim/wire"
)

// Fitting a model takes as long as a thousand random games, so only some inputs get players who think.
func thinks(data []byte) bool { return crc32.ChecksumIEEE(data)%64 == 0 }

// FuzzProgram checks that whatever the loader takes can be listed and played, by machine code
// and by the interpreter. Run reports a panic as an error, which fails the test.
func FuzzProgram(f *testing.F) {
	for _, data := range golden.Programs(f, 12) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := table.Load(data)
		if err != nil {
			return
		}
		if game.String() == "" {
			t.Error("the listing is empty")
		}
		r := &Request{Game: game, Games: 2, Seed: 1, MoveCap: 80, FirstDealOnly: true, QuickFit: true}
		r.Players = make([]wire.PlayerT, game.Players)
		run(t, r)
		r.Log, r.OneDealAmong = true, 3
		run(t, r)
		r.OneDealAmong, r.Variants = 0, []*program.Program{game.Program}
		run(t, r)
		if thinks(data) {
			r.Players[0], r.Players[1], r.Games, r.Probes, r.Checkpoints = search, greedy, 1, 1, 1
			run(t, r)
		}
	})
}

// FuzzRequest checks that whatever the reader takes can be played. Only its size is cut down.
func FuzzRequest(f *testing.F) {
	habit := wire.PlayerT{Strategy: wire.StrategyALWAYS, Verbs: []byte{1, 0}}
	for _, name := range []string{"war", "kuhn_poker", "german_whist"} {
		game := golden.Read(f, name+".bin")
		f.Add(sketch.Encode(&wire.BatchRequestT{Program: game, Players: []*wire.PlayerT{&random, &random}, Games: 2, Seed: 1}))
		f.Add(sketch.Encode(&wire.BatchRequestT{
			Program: game, Players: []*wire.PlayerT{&habit, &search}, Variants: []*wire.VariantT{{Program: game}},
			Games: 2, Seed: 1, FirstGame: 3, Workers: 2, MoveCap: 50, Checkpoints: 2, Probes: 2, Fits: 2, FitSeed: 4,
			Duplicate: true, FirstDealOnly: true, Log: true, Digest: true, Informed: true, QuickFit: true,
		}))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := ReadRequest(data)
		if err != nil || trains(r) && !thinks(data) {
			return
		}
		r.Games, r.Fits, r.MoveCap, r.QuickFit = min(r.Games, 3), min(r.Fits, 2), 1+r.MoveCap%80, true
		r.Probes, r.Checkpoints = min(r.Probes, 3), min(r.Checkpoints, 3)
		for seat := range r.Players {
			r.Players[seat].Iterations = min(r.Players[seat].Iterations, 20)
			r.Players[seat].Training = min(r.Players[seat].Training, 100_000)
		}
		if played := run(t, r); len(played.Outcome) != r.Games {
			t.Errorf("%d of %d games were played", len(played.Outcome), r.Games)
		}
	})
}

func trains(r *Request) bool {
	learns := func(p wire.PlayerT) bool {
		return p.Strategy >= wire.StrategyGREEDY && p.Strategy <= wire.StrategyFORGETFUL
	}
	return r.Checkpoints+r.Probes > 0 || slices.ContainsFunc(r.Players, learns)
}

package batch

import (
	"math"
	"slices"
	"testing"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

func coached(features []uint16, weights ...float32) *wire.PlayerT {
	return &wire.PlayerT{Strategy: wire.StrategyGREEDY, Features: features, Weights: weights}
}

func TestGivenRulesOfThumbAreFollowed(t *testing.T) {
	game := request(t, "kuhn_poker", 1, random).Game
	for _, name := range []string{"check", "bet"} {
		verb := slices.IndexFunc(game.Verbs, func(v program.Verb) bool { return v.Name == name })
		feature := []uint16{uint16(ai.CountFeatures(game.Program) + verb)}
		r := request(t, "kuhn_poker", 50, *coached(feature, 1e-3))
		r.Probes = 1
		result := run(t, r)
		var offered, taken []uint32
		for at := verb; at < len(result.VerbTaken); at += len(game.Verbs) {
			offered, taken = append(offered, result.VerbOffered[at]), append(taken, result.VerbTaken[at])
		}
		if slices.Max(offered) == 0 || !slices.Equal(offered, taken) {
			t.Errorf("%s was on offer %v times, and taken %v", name, offered, taken)
		}
	}
}

const briefTraining = 20_000

func believing(variant []byte) wire.PlayerT {
	return wire.PlayerT{Strategy: wire.StrategyGREEDY, Variant: variant}
}

func TestBelievingTheRealGameIsBeingGreedy(t *testing.T) {
	for _, name := range golden.Names(t) {
		logOf := func(player wire.PlayerT) []byte {
			r := request(t, name, 3, player)
			r.Training, r.Log, r.FirstDealOnly, r.MoveCap = briefTraining, true, true, 400
			return run(t, r).Log
		}
		if !slices.Equal(logOf(believing(golden.Read(t, name+".bin"))), logOf(greedy)) {
			t.Errorf("%s is played otherwise", name)
		}
	}
}

// An illegal move would fail the batch.
func TestAnyGameCanBeTakenForAnother(t *testing.T) {
	last := map[int][]byte{}
	play := func(game []byte) {
		r := requestFor(t, game, 2, random)
		if other := last[r.Game.Players]; other != nil {
			r = requestFor(t, game, 2, believing(other))
			r.Training, r.FirstDealOnly, r.MoveCap = briefTraining, true, 200
			run(t, r)
		}
		last[r.Game.Players] = game
	}
	for _, name := range golden.Names(t) {
		play(golden.Read(t, name+".bin"))
	}
	for seed := range chance.Stream(20) {
		play(sketch.Random(seed))
	}
}

func TestBadPlayersAreRefused(t *testing.T) {
	read := func(player *wire.PlayerT) error {
		players := []*wire.PlayerT{player, &random}
		_, err := ReadRequest(sketch.Encode(&wire.BatchRequestT{Program: golden.Read(t, "kuhn_poker.bin"), Players: players}))
		return err
	}
	game := request(t, "kuhn_poker", 1, random).Game
	last := uint16(ai.CountFeatures(game.Program) + len(game.Verbs) - 1)
	if err := read(coached([]uint16{last}, 1)); err != nil {
		t.Fatal(err)
	}
	for why, player := range map[string]*wire.PlayerT{
		"no such feature":       coached([]uint16{last + 1}, 1),
		"too few weights":       coached([]uint16{0, 1}, 1),
		"weights alone":         coached(nil, 1),
		"an endless weight":     coached([]uint16{0}, float32(math.Inf(1))),
		"rules but no judgment": {Features: []uint16{0}, Weights: []float32{1}},
		"a damaged variant":     {Strategy: wire.StrategyGREEDY, Variant: []byte{1, 2, 3}},
		"a variant for four":    {Strategy: wire.StrategyGREEDY, Variant: golden.Read(t, "whist.bin")},
		"a variant to search":   {Strategy: wire.StrategyMCTS, Iterations: 5, Variant: golden.Read(t, "war.bin")},
	} {
		if read(player) == nil {
			t.Errorf("a player with %s was taken", why)
		}
	}
}

package batch

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

func TestTheLogNamesEachPileAndTheCap(t *testing.T) {
	s := k.New().Do(k.Take(k.Stock, k.Grid+5, 1), k.Take(k.Stock, k.Row+2, 1), k.Take(k.Stock, k.Kitty+1, 1), k.Dealt,
		k.Set(k.Seat, -1)).Pause()
	r := requestFor(t, s.Bytes(), 1, random)
	r.Log = true
	result := run(t, r)
	var game loggedGame
	if err := json.Unmarshal(result.Log, &game); err != nil {
		t.Fatal(err)
	}
	piles := slices.Sorted(maps.Keys(game.Deals[0].Piles))
	if !slices.Equal(piles, []string{"grid[1][3]", "kitty[1]", "row[3]", "stock"}) || len(game.Deals[0].Hands) != k.Players {
		t.Errorf("got %s", result.Log)
	}
	if game.CappedBy != "place" || wire.Cap(result.CappedBy[0]) != wire.CapPLACE {
		t.Errorf("the log says %q, and the column %d", game.CappedBy, result.CappedBy[0])
	}
}

func TestVerbsThatAreWrittenAlikeAreOneToDigestsAndVariants(t *testing.T) {
	game := func(first, second uint8, target wire.Argument) *Request {
		s := k.New().Ask(first, k.Hand).Ask(second, k.Hand).Do(k.Set(k.T, 6)).Ask(k.Target, k.T)
		s.Verbs[k.Target].Argument = target
		r := requestFor(t, s.Bytes(), 1, random)
		r.Digest = true
		return r
	}
	r, alike := game(k.Play, k.PlayHidden, wire.ArgumentSEAT), game(k.PlayHidden, k.PlayHidden, wire.ArgumentNUMBER)
	r.Variants = []*program.Program{alike.Game.Program, game(k.Play, k.PlayHidden, wire.ArgumentPLACE).Game.Program}
	result := run(t, r)
	if !slices.Equal(result.Parted, []uint16{0, 1}) || result.Digest[0] != run(t, alike).Digest[0] {
		t.Errorf("the variants parted in deals %v, or the digests differ", result.Parted)
	}
}

// Seat 0 seals one of four numbers, and seat 1 scores by naming it. No horizon guards the answer.
func TestNoPlayerReadsASealedNumber(t *testing.T) {
	s := k.New().Do(k.Set(k.Could, 15)).Ask(k.Bid, k.Could).Do(k.I{Op: wire.OpSET, A: k.Bids, C: k.Arg}, k.Set(k.Seat, 1))
	s.Ask(k.Target, k.Could)
	s.Do(k.I{Op: wire.OpIF_NE, B: k.Arg, C: k.Bids, J: s.Here() + 3}, k.Set(k.Score+1, 1), k.Set(k.Score+3, 1))
	for strategy := wire.StrategyGREEDY; strategy <= wire.StrategyFORGETFUL; strategy++ {
		const games = 400
		r := requestFor(t, s.Bytes(), games, random, wire.PlayerT{Strategy: strategy, Iterations: 20})
		right := int64(0)
		for scores := range slices.Chunk(run(t, r).Scores, k.Players) {
			right += scores[1]
		}
		if right < 65 || right > 135 { // four standard deviations from one in four
			t.Errorf("%v named the number in %d of %d games", strategy, right, games)
		}
	}
}

package batch

import (
	"bytes"
	"errors"
	"reflect"
	"sync/atomic"
	"testing"

	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
	"darwindeck/gosim/wire"
)

var (
	random = wire.PlayerT{Strategy: wire.StrategyRANDOM}
	greedy = wire.PlayerT{Strategy: wire.StrategyGREEDY}
	search = wire.PlayerT{Strategy: wire.StrategyMCTS, Iterations: 20}
)

// request seats the players in turn until the table is full.
func request(t testing.TB, name string, games int, players ...wire.PlayerT) *Request {
	return requestFor(t, golden.Read(t, name+".bin"), games, players...)
}

func requestFor(t testing.TB, bytecode []byte, games int, players ...wire.PlayerT) *Request {
	game, err := table.Load(bytecode)
	if err != nil {
		t.Fatal(err)
	}
	r := &Request{Game: game, Games: games, Seed: 1, Workers: 1, QuickFit: true}
	for seat := range game.Players {
		r.Players = append(r.Players, players[seat%len(players)])
	}
	return r
}

func run(t testing.TB, r *Request) *wire.BatchResultT {
	result, err := Run(r, new(atomic.Int32))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestGoldenPlaythroughs(t *testing.T) {
	for _, name := range golden.Names(t) {
		r := request(t, name, 1, random)
		r.FirstDealOnly, r.Log, r.MoveCap = true, true, 70
		if got := run(t, r).Log; !bytes.Equal(got, golden.Read(t, name+".jsonl")) {
			t.Errorf("%s played differently:\n%s", name, got)
		}
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	names := golden.Names(t)
	if testing.Short() { // as under the race detector, which is thirty times slower
		names = []string{"scopa", "gin_rummy"}
	}
	for _, name := range names {
		r := request(t, name, 6, greedy, search, random)
		r.MoveCap = 100
		r.FirstDealOnly, r.Log, r.Digest, r.Duplicate, r.Probes, r.Checkpoints = true, true, true, true, 1, 2
		alone := run(t, r)
		r.Workers = 3
		if !reflect.DeepEqual(alone, run(t, r)) {
			t.Errorf("%s depends on the number of workers", name)
		}
	}
}

func TestAGameDependsOnItsIndexAndNotOnItsBatch(t *testing.T) {
	for _, name := range golden.Names(t) {
		r := request(t, name, 8, random, greedy)
		r.MoveCap = 200
		whole := run(t, r)
		r.FirstGame, r.Games, r.Log = 5, 3, true // the log also takes random seats off their fast path
		part := run(t, r)
		if !reflect.DeepEqual(whole.Moves[5:], part.Moves) || !reflect.DeepEqual(whole.Scores[5*r.Game.Players:], part.Scores) {
			t.Errorf("%s: games 5 to 7 differ between batches", name)
		}
	}
}

func TestPlayAllocatesNothingOnceWarm(t *testing.T) {
	for name, data := range golden.Programs(t, 3) {
		r := requestFor(t, data, 1, greedy, search, random)
		r.FirstDealOnly, r.MoveCap = name != "oh_hell", 200
		w := newWorker(r, newResult(r), new(atomic.Int32))
		if n := testing.AllocsPerRun(3, func() { w.playGame(0) }); n != 0 {
			t.Errorf("%s allocates %v times a game", name, n)
		}
	}
}

func TestEveryStrategyPlaysWithoutAllocating(t *testing.T) {
	for _, name := range golden.Names(t) {
		for strategy := wire.StrategyROLLOUT; strategy <= wire.StrategyROTE; strategy++ {
			r := request(t, name, 1, wire.PlayerT{Strategy: strategy, Iterations: 2, Verbs: []byte{1}}, random)
			r.FirstDealOnly, r.MoveCap = true, 60
			w := newWorker(r, newResult(r), new(atomic.Int32))
			// The count is of the whole process, so one run alone may be charged with the runtime's own work.
			if n := testing.AllocsPerRun(3, func() { w.playGame(0) }); n != 0 {
				t.Errorf("%s allocates %v times a game with %v", name, n, strategy)
			}
		}
	}
}

func TestADrawnDealDoesNotDependOnTheWorkers(t *testing.T) {
	for _, name := range []string{"knockout_whist", "draw_poker", "kuhn_poker"} {
		r := request(t, name, 24, greedy, random)
		r.OneDealAmong, r.Duplicate, r.Log = 20, true, true
		alone := run(t, r)
		r.Workers = 2
		if !reflect.DeepEqual(alone, run(t, r)) {
			t.Errorf("%s depends on the number of workers", name)
		}
	}
}

func TestADrawnDealIsTheSameRestoredOrReplayedAndAllocatesNothing(t *testing.T) {
	for _, name := range golden.Names(t) {
		r := request(t, name, 4, wire.PlayerT{Strategy: wire.StrategyHIGHEST}, random)
		r.OneDealAmong, r.MoveCap, r.Digest = 20, 200, true
		usual, w := run(t, r), newWorker(r, newResult(r), new(atomic.Int32))
		w.scout.carries = true
		playAll := func() {
			for row := range r.Games {
				w.playGame(row)
			}
		}
		if n := testing.AllocsPerRun(3, playAll); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
		if !reflect.DeepEqual(usual.Digest, w.result.Digest) {
			t.Errorf("%s reaches another position when its earlier deals are replayed", name)
		}
	}
}

func TestAVariantPartsFromAGameOnlyIfItsRulesDiffer(t *testing.T) {
	r := request(t, "whist", 20, random)
	r.Variants = []*program.Program{r.Game.Program, request(t, "hearts", 1, random).Game.Program}
	for i, deal := range run(t, r).Parted {
		if int(deal) != i%2 {
			t.Fatalf("variant %d parted in deal %d", i%2, deal)
		}
	}
}

func TestAStoppedBatchEnds(t *testing.T) {
	var stop atomic.Int32
	go stop.Store(1)
	if _, err := Run(request(t, "hearts", MaxGames, search), &stop); !errors.Is(err, ErrStopped) {
		t.Errorf("got %v", err)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	war, two := golden.Read(t, "war.bin"), []*wire.PlayerT{&random, &random}
	if _, err := ReadRequest(sketch.Encode(&wire.BatchRequestT{Program: war, Players: two, Games: 1})); err != nil {
		t.Fatal(err)
	}
	for why, data := range map[string][]byte{
		"empty":                  nil,
		"no program":             sketch.Encode(&wire.BatchRequestT{Players: two}),
		"too few players":        sketch.Encode(&wire.BatchRequestT{Program: war, Players: two[:1]}),
		"too many games":         sketch.Encode(&wire.BatchRequestT{Program: war, Players: two, Games: MaxGames + 1}),
		"probes in a drawn deal": sketch.Encode(&wire.BatchRequestT{Program: war, Players: two, OneDealAmong: 2, Probes: 1}),
		"too much training":      sketch.Encode(&wire.BatchRequestT{Program: war, Players: []*wire.PlayerT{&random, {Training: 1 << 31}}}),
		"no iterations":          sketch.Encode(&wire.BatchRequestT{Program: war, Players: []*wire.PlayerT{&random, {Strategy: wire.StrategyMCTS}}}),
	} {
		if _, err := ReadRequest(data); err == nil {
			t.Errorf("a request with %s was taken", why)
		}
	}
}

func benchmark(b *testing.B, player wire.PlayerT) {
	for _, name := range golden.Names(b) {
		b.Run(name, func(b *testing.B) {
			r := request(b, name, 1, player)
			r.FirstDealOnly = true
			w, moves := newWorker(r, newResult(r), new(atomic.Int32)), uint64(0)
			for b.Loop() {
				r.FirstGame++
				w.playGame(0)
				moves += w.result.Work[0]
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
		})
	}
}

func BenchmarkRandomDeal(b *testing.B) { benchmark(b, random) }
func BenchmarkGreedyDeal(b *testing.B) { benchmark(b, greedy) }
func BenchmarkSearchDeal(b *testing.B) {
	benchmark(b, wire.PlayerT{Strategy: wire.StrategyMCTS, Iterations: 100})
}

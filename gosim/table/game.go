// Package table seats players at a game, and tells each of them what it may know.
package table

import (
	"sync"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// Game is a loaded program, with what the players have learned about it.
type Game struct {
	*program.Program
	fitting sync.Mutex
	models  map[training]func() *ai.Model

	// As a variant, the last game that it was likened to.
	likening sync.Mutex
	original *program.Program
	likeness *program.Likeness
}

// Fit names one of the ways in which players may learn a game.
type Fit struct {
	Quick  bool
	Budget uint64 // in moves; if it is 0, Quick and the strategy decide
	Seed   uint64
}

// Budgets for training, in moves. A quick one is for sifting many games.
const (
	quickBudget  = 520_000
	fullBudget   = 30_000_000
	expertBudget = 60_000_000
)

// MostBudget is the longest training, since one cannot be stopped.
const MostBudget = 1_000_000_000

type training struct{ budget, seed uint64 }

const cachedGames, cachedModels = 64, 64

// Model is trained on first use, unless it can be read from what an earlier one stored.
func (g *Game) Model(fit Fit, strategy wire.Strategy, stored []byte) *ai.Model {
	t := training{fullBudget, fit.Seed}
	if fit.Budget > 0 {
		t.budget = fit.Budget
	} else if fit.Quick {
		t.budget = quickBudget
	} else if strategy == wire.StrategyEXPERT {
		t.budget = expertBudget
	}
	g.fitting.Lock()
	model := g.models[t]
	if model == nil {
		if len(g.models) == cachedModels {
			clear(g.models)
		}
		model = sync.OnceValue(func() *ai.Model {
			if model, err := ai.Read(g.Program, t.budget, t.seed, stored); err == nil {
				return model
			}
			return ai.Train(g.Program, t.budget, t.seed)
		})
		g.models[t] = model
	}
	g.fitting.Unlock()
	return model()
}

func (g *Game) likenessOf(original *program.Program) *program.Likeness {
	g.likening.Lock()
	defer g.likening.Unlock()
	if g.original != original {
		g.original, g.likeness = original, program.Liken(original, g.Program)
	}
	return g.likeness
}

var cache = struct {
	sync.Mutex
	games map[string]*Game
}{games: map[string]*Game{}}

// Load reads a compiled game. Recent games are kept, so that a model is not trained for every batch.
func Load(bytecode []byte) (*Game, error) {
	cache.Lock()
	defer cache.Unlock()
	if game, ok := cache.games[string(bytecode)]; ok {
		return game, nil
	}
	p, err := program.Load(bytecode)
	if err != nil {
		return nil, err
	}
	if len(cache.games) == cachedGames {
		clear(cache.games)
	}
	game := &Game{Program: p, models: map[training]func() *ai.Model{}}
	cache.games[string(bytecode)] = game
	return game, nil
}

// Streams is the root of the random numbers of one game in a batch.
type Streams chance.Stream

// StreamsOf depends on the seed and the game's index alone.
func StreamsOf(seed, game uint64) Streams { return Streams(chance.Stream(seed).Split(game)) }

// Deals shuffles the cards.
func (s Streams) Deals() chance.Stream { return chance.Stream(s).Split(0) }

// Probes serves measurements, which must leave the game as it was.
func (s Streams) Probes() chance.Stream { return chance.Stream(s).Split(1) }

// Seat serves one seat's player.
func (s Streams) Seat(seat int) chance.Stream { return chance.Stream(s).Split(2 + uint64(seat)) }

package batch

import (
	"errors"
	"fmt"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
	"darwindeck/gosim/wire"
)

// MaxGames is the most games in one batch.
const MaxGames = 1 << 20

const (
	maxSamples  = 1 << 22 // games times their checkpoints, probes and variants
	maxFits     = 16
	maxVariants = 256
)

// Request is a batch to play; its fields are described in schema/simulation.fbs.
type Request struct {
	Game                  *table.Game
	Players               []wire.PlayerT
	Seed, FirstGame       uint64
	Games, Workers        int
	MoveCap, OneDealAmong int32
	Checkpoints, Probes   int
	Fits                  int
	FitSeed, Training     uint64
	Variants              []*program.Program

	Duplicate, FirstDealOnly, Log, Digest, Informed, QuickFit bool
}

// ReadRequest decodes and checks a BatchRequest.
func ReadRequest(data []byte) (r *Request, err error) {
	// The Flatbuffers reader panics on an offset that points outside the buffer.
	defer func() {
		if recover() != nil {
			r, err = nil, errors.New("the request is damaged")
		}
	}()
	source := wire.GetRootAsBatchRequest(data, 0)
	r = &Request{
		Seed: source.Seed(), FirstGame: source.FirstGame(),
		Games: int(source.Games()), Workers: int(source.Workers()),
		MoveCap:      int32(min(source.MoveCap(), engine.MoveCap)),
		OneDealAmong: min(int32(source.OneDealAmong()), engine.DealCap-1),
		Checkpoints:  int(source.Checkpoints()), Probes: int(source.Probes()),
		Fits: min(int(source.Fits()), maxFits), FitSeed: source.FitSeed(), Training: uint64(source.Training()),
		Duplicate: source.Duplicate(), FirstDealOnly: source.FirstDealOnly(),
		Log: source.Log(), Digest: source.Digest(), Informed: source.Informed(), QuickFit: source.QuickFit(),
	}
	variants := source.VariantsLength()
	if r.Games > MaxGames || variants > maxVariants || r.Games*(r.Checkpoints+r.Probes+variants) > maxSamples {
		return nil, fmt.Errorf("a batch holds at most %d games, %d variants and %d samples", MaxGames, maxVariants, maxSamples)
	}
	if r.OneDealAmong > 0 && r.Checkpoints+r.Probes+variants > 0 {
		return nil, errors.New("a drawn deal cannot have checkpoints, probes or variants")
	}
	if r.Training > table.MostBudget {
		return nil, fmt.Errorf("training takes at most %d moves", table.MostBudget)
	}
	if r.Game, err = table.Load(source.ProgramBytes()); err != nil {
		return nil, err
	}
	if source.PlayersLength() != r.Game.Players {
		return nil, fmt.Errorf("the game needs %d players, not %d", r.Game.Players, source.PlayersLength())
	}
	r.Players = make([]wire.PlayerT, r.Game.Players)
	var player wire.Player
	for seat := range r.Players {
		source.Players(&player, seat)
		if r.Players[seat], err = r.Game.ReadPlayer(&player); err != nil {
			return nil, err
		}
	}
	var variant wire.Variant
	for i := range variants {
		source.Variants(&variant, i)
		p, err := program.Load(variant.ProgramBytes())
		if err != nil {
			return nil, err
		}
		r.Variants = append(r.Variants, p)
	}
	return r, nil
}

func (r *Request) fit(n int) table.Fit {
	return table.Fit{Quick: r.QuickFit, Budget: r.Training, Seed: r.FitSeed + uint64(n)}
}

// fitOf is the number of the fit that a game is played with.
func (r *Request) fitOf(game uint64) int {
	return int(game / uint64(r.Game.Players) % uint64(max(1, r.Fits)))
}

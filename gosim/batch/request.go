package batch

import (
	"errors"
	"fmt"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/table"
	"darwindeck/gosim/wire"
)

// MaxGames is the most games in one batch.
const MaxGames = 1 << 20

const maxSamples = 1 << 22 // games times their checkpoints and probes

// Request is a batch to play; its fields are described in schema/simulation.fbs.
type Request struct {
	Game                *table.Game
	Players             []wire.PlayerT
	Seed, FirstGame     uint64
	Games, Workers      int
	MoveCap             int32
	Checkpoints, Probes int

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
		MoveCap:     int32(min(source.MoveCap(), engine.MoveCap)),
		Checkpoints: int(source.Checkpoints()), Probes: int(source.Probes()),
		Duplicate: source.Duplicate(), FirstDealOnly: source.FirstDealOnly(),
		Log: source.Log(), Digest: source.Digest(), Informed: source.Informed(), QuickFit: source.QuickFit(),
	}
	if r.Games > MaxGames || r.Games*(r.Checkpoints+r.Probes) > maxSamples {
		return nil, fmt.Errorf("a batch holds at most %d games and %d samples", MaxGames, maxSamples)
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
		if r.Players[seat], err = table.ReadPlayer(&player); err != nil {
			return nil, err
		}
	}
	return r, nil
}

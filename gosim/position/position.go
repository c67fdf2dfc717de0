// Package position answers questions about one position, for callers that play a move at a time.
package position

import (
	"errors"
	"fmt"
	"strings"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
	"darwindeck/gosim/wire"
)

// Describe replays a PositionRequest, and reports the position reached.
func Describe(data []byte) (*wire.PositionT, error) {
	request := wire.GetRootAsPositionRequest(data, 0)
	game, err := table.Load(request.ProgramBytes())
	if err != nil {
		return nil, err
	}
	t := table.New(game)
	t.Fit.Quick = request.QuickFit()
	if int(request.Viewer()) >= game.Players {
		return nil, fmt.Errorf("there is no seat %d", request.Viewer())
	}
	seen := &history{m: t.Machine, viewer: int(request.Viewer())}
	if err := replay(t, request, seen); err != nil {
		return nil, err
	}
	scores := t.Scores()
	out := &wire.PositionT{
		Over: t.Status == engine.GameOver, Outcome: t.Outcome, Winners: t.Winners, Scores: scores[:game.Players],
		Fingerprint: t.Fingerprint(), History: seen.rows, CappedBy: t.CappedBy,
	}
	var names []string
	for _, move := range t.AppendMoves(nil) {
		out.Moves, names = append(out.Moves, uint16(move)), append(names, move.Name(t.P))
	}
	out.MoveNames = strings.Join(names, "\n")

	if !out.Over {
		out.ToMove, out.ContinuesTurn = uint8(t.Seat()), t.ContinuesTurn
		if err := consult(t, request, out); err != nil {
			return nil, err
		}
	}
	if request.View() {
		out.Zones, out.Counters = zones(t, seen.viewer), counters(t.Machine, seen.viewer)
	}
	return out, nil
}

func replay(t *table.Table, request *wire.PositionRequest, seen *history) error {
	left := t.P.Deck
	for _, c := range request.DeckBytes() {
		if c > byte(cards.None) || !left.Has(cards.Card(c)) {
			return errors.New("a stacked card is repeated, or is not in the deck")
		}
		left &^= cards.Card(c).Set()
		t.Stack = append(t.Stack, cards.Card(c))
	}
	believers := uint8(0)
	if request.View() || request.Adviser(nil) != nil {
		believers = 1<<program.MaxPlayers - 1
	}
	if request.History() {
		t.Scribe, seen.on = seen, request.Since() == 0
	}
	t.Begin(table.StreamsOf(request.Seed(), 0).Deals(), believers)
	t.SkipToMove()
	for i := range request.MovesLength() {
		move := engine.Move(request.Moves(i))
		if !t.Allows(move) {
			return fmt.Errorf("move %d is not legal", i)
		}
		seen.on = request.History() && i >= int(request.Since())
		seen.move(move)
		t.Apply(move)
		t.SkipToMove()
	}
	return nil
}

// consult does what is asked of the seat to move: a player's advice, or a guess at the hidden cards.
func consult(t *table.Table, request *wire.PositionRequest, out *wire.PositionT) error {
	random := chance.Stream(request.PlayerSeed()).Split(0)
	if source := request.Adviser(nil); source != nil {
		player, err := t.Game.ReadPlayer(source)
		if err != nil {
			return err
		}
		if len(player.Variant) > 0 {
			return errors.New("an adviser cannot believe in a variant")
		}
		advise(t, player, request, out, &random)
	}
	if request.View() && request.Redeal() {
		t.View().Redeal(t.Machine, &random)
	}
	return nil
}

func advise(t *table.Table, player wire.PlayerT, request *wire.PositionRequest, out *wire.PositionT, random *chance.Stream) {
	if player.Strategy < wire.StrategyGREEDY || player.Strategy > wire.StrategyFORGETFUL {
		out.Advice = uint16(t.Ask(t.NewPlayer(player), random))
		return
	}
	model := t.Game.Model(t.Fit.For(player), player.Strategy, request.TrainedBytes())
	adviser := t.NewPlayer(player)
	if request.GiveTrained() {
		out.Trained = model.Bytes()
	}
	search, searches := adviser.(*ai.Search)
	if searches {
		search.CountsWins = request.Explain()
	}
	advice := t.Ask(adviser, random)
	if out.Advice = uint16(advice); !request.Explain() {
		return
	}
	out.Changes, out.Gains = ai.NewGreedy(model, t.Scratch).Reasons(t.View(), advice, random)
	for i := 0; searches && i < len(out.Moves); i++ {
		visits, wins := search.Odds(engine.Move(out.Moves[i]))
		out.Visits, out.Wins = append(out.Visits, visits), append(out.Wins, wins)
	}
}

func zones(t *table.Table, viewer int) (views []*wire.ZoneViewT) {
	for i, zone := range t.P.Zones {
		register := program.FirstZone + uint8(i)
		view := &wire.ZoneViewT{
			Name: zone.Name, Seat: int8(zone.Seat), Place: uint8(zone.Place), Size: uint8(t.Cards(register).Count()), Cards: []byte{},
		}
		for _, c := range t.AppendKnown(nil, viewer, register) {
			view.Cards = append(view.Cards, byte(c))
		}
		views = append(views, view)
	}
	return views
}

func counters(m *engine.Machine, viewer int) (views []*wire.CounterViewT) {
	for _, counter := range m.P.Counters {
		values := make([]int64, counter.Length)
		for i := range values {
			values[i] = m.KnownTo(viewer, counter.Register+uint8(i))
		}
		views = append(views, &wire.CounterViewT{Name: counter.Name, PerSeat: counter.PerSeat, Values: values})
	}
	return views
}

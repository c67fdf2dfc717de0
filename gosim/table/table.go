package table

import (
	"darwindeck/gosim/ai"
	"darwindeck/gosim/belief"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// Table is the real game, and what each seat believes about it.
type Table struct {
	*engine.Machine
	Game      *Game
	Scratch   *engine.Machine // where players and probes think; its Work counts their effort
	Scribe    engine.Watcher  // keeps a record, if there is one
	Fit       Fit             // for the players made from now on
	Forgetful uint8           // the seats, a bit each, whose knowledge fades; set before Begin

	beliefs   [program.MaxPlayers]*belief.Belief
	fading    [program.MaxPlayers]*belief.Fading
	trail     belief.Trail
	believers uint8
	lastAsked int
	watching  []engine.Watcher
	view      *belief.View
}

// New makes a table for one goroutine.
func New(game *Game) *Table {
	p := game.Program
	return &Table{Machine: engine.New(p), Game: game, Scratch: engine.New(p), view: belief.NewView(p)}
}

// Begin starts a game. Beliefs cost time, so they are kept only for the given seats, a bit each.
func (t *Table) Begin(deals chance.Stream, seats uint8) {
	t.watching, t.Watcher, t.lastAsked = t.watching[:0], nil, -1
	for seat := range t.P.Players {
		if seats>>seat&1 == 0 {
			continue
		}
		if t.beliefs[seat] == nil {
			t.beliefs[seat] = belief.New(t.P, seat)
		}
		t.watch(t.beliefs[seat])
		if t.Forgetful>>seat&1 != 0 {
			if t.fading[seat] == nil {
				t.fading[seat] = &belief.Fading{Now: t.beliefs[seat], Next: belief.New(t.P, seat)}
			}
			t.watch(t.fading[seat].Next)
		}
	}
	if t.Scribe != nil {
		t.watching = append(t.watching, t.Scribe)
	}
	if len(t.watching) > 0 {
		t.Watcher = (*witnesses)(t)
	}
	t.believers = seats
	t.Start(deals)
	t.meet(true)
}

// Apply makes a legal move.
func (t *Table) Apply(move engine.Move) {
	if t.believers != 0 {
		t.trail.Follow(t.Machine, move)
	}
	t.Machine.Apply(move)
	t.meet(false)
}

// NextDeal goes on from the end of one.
func (t *Table) NextDeal() {
	t.Machine.NextDeal()
	t.meet(true)
}

func (t *Table) meet(newDeal bool) {
	if newDeal && t.believers != 0 {
		t.trail = belief.Trail{}
	}
	if t.Options() > 1 && t.believers>>t.Seat()&1 != 0 {
		t.trail.Meet(t.Machine)
	}
}

func (t *Table) watch(b *belief.Belief) {
	b.Clear()
	t.watching = append(t.watching, b)
}

// SkipToMove goes on through the ends of deals, until someone has a move or the game is over.
func (t *Table) SkipToMove() {
	for t.Status == engine.DealOver {
		t.NextDeal()
	}
}

// Belief is that of a seat named to Begin.
func (t *Table) Belief(seat int) *belief.Belief { return t.beliefs[seat] }

// AppendKnown lists the cards that a seat sees or remembers in a zone. A seat below 0 sees them all.
func (t *Table) AppendKnown(list []cards.Card, seat int, zone uint8) []cards.Card {
	if seat >= 0 && t.beliefs[seat].Hides(zone) {
		return t.beliefs[seat].Known(zone).AppendTo(list)
	}
	return t.AppendCards(list, zone)
}

// View is that of the seat to move, which must have been named to Begin. It lasts until the next call.
func (t *Table) View() *belief.View {
	t.view.Look(&t.State, t.beliefs[t.Seat()])
	t.trail.Tell(t.Machine, t.view)
	return t.view
}

// Model is what players of that strategy at this table have learned about the game.
func (t *Table) Model(strategy wire.Strategy) *ai.Model { return t.Game.Model(t.Fit, strategy, nil) }

// Ask is the move of a player from NewPlayer, sitting in the seat to move.
func (t *Table) Ask(player ai.Player, random *chance.Stream) engine.Move {
	if seat := t.Seat(); t.Forgetful>>seat&1 != 0 && (seat != t.lastAsked || !t.ContinuesTurn) {
		t.fading[seat].StartTurn(&t.State)
	}
	t.lastAsked = t.Seat()
	if options := t.Options(); player == nil || options == 1 {
		return t.Option(random.Below(options))
	}
	return player.Choose(t.View(), random)
}

package batch

import (
	"encoding/json"
	"fmt"
	"strings"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// gameLog writes a game down in the form that `simulate --log` gives.
type gameLog struct {
	m       *engine.Machine
	deals   []loggedDeal
	current loggedDeal
	opening ai.Scores
}

type loggedGame struct {
	Game     uint64       `json:"game"`
	Ended    string       `json:"ended"`
	CappedBy string       `json:"capped_by,omitempty"`
	Winners  []int        `json:"winners"`
	Deals    []loggedDeal `json:"deals"`
}

type loggedDeal struct {
	Dealer int                 `json:"dealer"`
	Hands  [][]string          `json:"hands"`
	Piles  map[string][]string `json:"piles"`
	Moves  []loggedMove        `json:"moves"`
	Scores []int64             `json:"scores"`
}

type loggedMove struct {
	Seat   int        `json:"seat"`
	Move   string     `json:"move"`
	Legal  []string   `json:"legal"`
	Chance [][]string `json:"chance,omitempty"`
}

func (l *gameLog) NewDeal(uint8, cards.Set) { l.opening = l.m.Scores() }

// Chanced is kept with the move that led to it, so that the log is enough to replay the game.
func (l *gameLog) Chanced(outcome []cards.Card) {
	if n := len(l.current.Moves); n > 0 && len(outcome) > 0 {
		l.current.Moves[n-1].Chance = append(l.current.Moves[n-1].Chance, names(outcome))
	}
}

func (*gameLog) Moved(uint8, uint8, cards.Set)                  {}
func (*gameLog) Drawn(uint8, uint8, cards.Card, bool)           {}
func (*gameLog) Shuffled(uint8)                                 {}
func (*gameLog) Shown(uint8, cards.Set, cards.Set, uint8, bool) {}
func (*gameLog) Exposed(cards.Set, *engine.Spots)               {}
func (*gameLog) Hinted(uint8, cards.Set)                        {}
func (*gameLog) Noted(uint8, int64, int64)                      {}

func names(list []cards.Card) []string {
	written := []string{}
	for _, c := range list {
		written = append(written, c.String())
	}
	return written
}

// Dealt comes with the dealer in SEAT, and with every seat's cards in its first zone.
// A card shown as it was dealt is listed as the turn-up too.
func (l *gameLog) Dealt(shown cards.Set) {
	m := l.m
	l.current = loggedDeal{Dealer: m.Seat(), Piles: map[string][]string{}, Moves: []loggedMove{}}
	if shown != 0 {
		l.current.Piles["turn_up"] = []string{shown.First().String()}
	}
	for i, zone := range m.P.Zones {
		names := names(m.AppendCards(nil, program.FirstZone+uint8(i)))
		if i < int(m.P.Lengths[program.FirstZone]) && zone.Seat >= 0 && zone.Place == 0 {
			l.current.Hands = append(l.current.Hands, names)
		} else if len(names) > 0 {
			l.current.Piles[label(zone)] = names
		}
	}
}

func label(zone program.Zone) string {
	name := zone.Name
	if zone.Seat >= 0 {
		name += fmt.Sprintf("[%d]", zone.Seat)
	}
	if zone.Place > 0 {
		name += fmt.Sprintf("[%d]", zone.Place)
	}
	return name
}

func (l *gameLog) move(made engine.Move) {
	entry := loggedMove{Seat: l.m.Seat(), Move: made.Name(l.m.P)}
	for _, move := range l.m.AppendMoves(nil) {
		entry.Legal = append(entry.Legal, move.Name(l.m.P))
	}
	l.current.Moves = append(l.current.Moves, entry)
}

func (l *gameLog) endDeal() {
	scores := l.m.Scores()
	for seat := range l.m.P.Players {
		l.current.Scores = append(l.current.Scores, scores[seat]-l.opening[seat])
	}
	l.deals, l.current = append(l.deals, l.current), loggedDeal{}
}

// line finishes the game's record, and starts the next.
func (l *gameLog) line(index uint64, outcome wire.Outcome, winners uint8) []byte {
	game := loggedGame{Game: index, Ended: strings.ToLower(outcome.String()), Winners: []int{}, Deals: l.deals}
	if outcome == wire.OutcomeCAPPED {
		game.CappedBy = strings.ToLower(l.m.CappedBy.String())
	}
	for seat := range l.m.P.Players {
		if winners>>seat&1 != 0 {
			game.Winners = append(game.Winners, seat)
		}
	}
	l.deals = nil
	text, _ := json.Marshal(game) // strings and integers cannot fail to encode
	return append(text, '\n')
}

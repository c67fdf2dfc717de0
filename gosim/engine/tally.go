package engine

import (
	"slices"

	"darwindeck/gosim/program"
)

// Tally counts a game's moves and turns.
type Tally struct {
	Moves, Choices, Options, Turns uint32

	longestWait uint32
	lastSeat    int32
	lastTurn    [program.MaxPlayers]uint32
}

// NewDeal makes the next move start a turn.
func (t *Tally) NewDeal() { t.lastSeat = -1 }

// Count takes in the move that a state awaits.
func (t *Tally) Count(s *State) {
	seat := s.Seat()
	t.Moves++
	t.Options += uint32(s.options)
	t.Choices += uint32(min(s.options-1, 1))
	if int32(seat) != t.lastSeat || !s.ContinuesTurn {
		t.longestWait = max(t.longestWait, t.Turns-t.lastTurn[seat])
		t.Turns++
		t.lastSeat, t.lastTurn[seat] = int32(seat), t.Turns
	}
}

// LongestWait is the most turns that a seat has sat through without one of its own.
func (t *Tally) LongestWait(players int) uint32 {
	return max(t.longestWait, t.Turns-slices.Min(t.lastTurn[:players]))
}

package batch

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

const guessesCompared = 4

// held is how many cards the seat to move has in a hand that it can see.
func held(m *engine.Machine) int {
	hand := program.FirstZone + uint8(m.Seat())
	if m.P.Hidden[m.Seat()]>>hand&1 != 0 {
		return 0
	}
	return m.Cards(hand).Count()
}

// open is the share of the other sides' hands that the mover has seen, or -1 if those are empty.
func (e *examiner) open() float32 {
	w, seen, all := e.w, 0, 0
	knows := w.Belief(w.Seat())
	for seat := range w.P.Players {
		if seat%w.P.Sides == w.Seat()%w.P.Sides {
			continue
		}
		hand := program.FirstZone + uint8(seat)
		size := w.Cards(hand).Count()
		if all += size; knows.Hides(hand) {
			size = knows.Known(hand).Count()
		}
		seen += size
	}
	if all == 0 {
		return -1
	}
	return float32(seen) / float32(all)
}

// unseenTells reports whether the same dice come to different results on different guesses at what the mover cannot see.
// Where they do not, the choice is a sum that could be done.
func (e *examiner) unseenTells(view *belief.View, random *chance.Stream) bool {
	m, seat, before := e.w.Scratch, e.w.Seat(), e.w.Scores()
	dice, first, moves := chance.Stream(random.Next()), 0.0, int32(0)
	for n := range guessesCompared {
		same := dice
		view.Redeal(m, random)
		reward := e.greedy.Finish(m, &before, &same)[seat]
		if n > 0 && (reward != first || m.DealMoves != moves) {
			return true
		}
		first, moves = reward, m.DealMoves
	}
	return e.w.Secret
}

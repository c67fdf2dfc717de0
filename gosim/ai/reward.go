package ai

import (
	"math"
	"math/bits"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// Scores is a score for each seat.
type Scores = [program.MaxPlayers]int64

// Values is a number for each seat.
type Values = [program.MaxPlayers]float64

// Leads is how far each seat has drawn ahead of the others' mean since the scores were as before.
func Leads(m *engine.Machine, before *Scores) (gains Values) {
	for seat := range m.P.Players {
		if gains[seat] = float64(m.R[int(m.P.Score)+seat] - before[seat]); m.P.LowWins {
			gains[seat] = -gains[seat]
		}
	}
	return ahead(m.P, gains)
}

// Leaders is the seats with the best score, a bit each.
func Leaders(m *engine.Machine) uint8 { return Gainers(m, &Scores{}, math.MaxUint8) }

// Gainers is those of some seats that have gained the most since the scores were as before.
func Gainers(m *engine.Machine, before *Scores, among uint8) (seats uint8) {
	leads, most := Leads(m, before), math.Inf(-1)
	for seat, lead := range leads[:m.P.Players] {
		if among>>seat&1 == 0 || lead < most {
			continue
		}
		if lead > most {
			most, seats = lead, 0
		}
		seats |= 1 << seat
	}
	return seats
}

// ahead is each seat's value less the mean of its opponents'. Partners must have equal values.
func ahead(p *program.Program, values Values) Values {
	n, total := p.Sides, 0.0
	for _, value := range values[:n] {
		total += value
	}
	scale := 1 / float64(n-1)
	for seat := range p.Players {
		values[seat] = (float64(values[seat]*float64(n)) - total) * scale
	}
	return values
}

// shares splits a win among some seats' sides.
func shares(p *program.Program, winners uint8) (values Values) {
	for seat := range p.Players {
		if winners>>seat&1 != 0 {
			values[seat] = float64(p.Players/p.Sides) / float64(bits.OnesCount8(winners))
		}
	}
	return values
}

// winWorth is what winning the game adds to a lead, in spreads.
const winWorth = 1.5

// rewards is each seat's lead over a finished deal, with a prize for winning where it ended the game.
// Training goes by the lead alone unless the game is won outright, since the prize is mostly earlier deals' luck.
func (model *Model) rewards(m *engine.Machine, before *Scores, training bool) Values {
	rewards := Leads(m, before)
	if m.Status == engine.GameOver && (m.Winners != Leaders(m) || !training && !m.P.Stakes) {
		for seat, win := range ahead(m.P, shares(m.P, m.Winners)) {
			rewards[seat] += float64(winWorth * float64(model.Spread) * win)
		}
	}
	return rewards
}

package ai

import (
	"darwindeck/gosim/belief"
	"darwindeck/gosim/vector"
)

// record is a deal of training, kept until its result is known.
type record struct {
	before   Scores
	trail    belief.Trail
	stops    []stop
	tried    []tried
	nextStop int32
	numbers  []float32 // the rows of both
	usualEnd mean
}

// stop is the critic's view of the deal, about once in each round of moves.
type stop struct {
	outlook Values
	side    int
	lead    float64 // that side's so far
	row     int     // and how its row differs from the other sides'
}

// tried is a learner's move.
type tried struct {
	seat, stop int
	at         int32
	direct     float64
	weight float32
	row        int // how its row differs from the mean of the moves on offer, and after that the row itself
}

func (r *record) clear() {
	r.stops, r.tried, r.numbers, r.nextStop = r.stops[:0], r.tried[:0], r.numbers[:0], 0
	r.trail = belief.Trail{}
}

func (t *trainer) newRow() (at int, row []float32) {
	at = len(t.numbers)
	t.numbers = append(t.numbers, make([]float32, t.model.width())...)
	return at, t.numbers[at:]
}

var d0, d1 = tune("d0", 0.05), tune("d1", 0.25)
var stride = tune("stride", 1)

func (t *trainer) judge() *judge { return &t.critics[min(t.strangers, 1)] }

func (t *trainer) stop() {
	m, g, p := t.game, t.greedy, t.model.p
	t.nextStop = m.DealMoves + int32(stride*float64(max(p.Players, 3)))
	g.ahead.Restore(&m.State)
	s := stop{outlook: t.model.outlook(g.ahead, &t.before, g.spare, &g.sides, t.judge().weights), side: t.random.Below(p.Sides)}
	if t.strangers != 0 { // the critic must know which side has the learners
		learners := t.explorer % p.Sides
		at := int(t.model.Features) + 1
		g.sides[learners][at] = 1
		var edge Values
		for seat := learners; seat < p.Players; seat += p.Sides {
			edge[seat] = float64(t.judge().weights[at])
		}
		for seat, more := range ahead(p, edge) {
			s.outlook[seat] += more
		}
	}
	var row []float32
	s.row, row = t.newRow()
	s.lead = Leads(m, &t.before)[s.side]
	for other := range p.Sides {
		vector.AddDifference(row, g.sides[s.side], g.sides[other], 1/float32(p.Sides-1))
	}
	t.dbg.add(s.outlook[0]*s.outlook[0])
	m.Work += choiceCost
	t.stops = append(t.stops, s)
}

// note records the move being made, and gives the row in which to say how it differs from the others.
func (t *trainer) note(chosen []float32, weight float32) []float32 {
	at, _ := t.newRow()
	if t.pairs != nil {
		t.numbers = append(t.numbers, chosen...)
	}
	t.tried = append(t.tried, tried{t.game.Seat(), len(t.stops) - 1, t.game.DealMoves, min(1, max(0, (t.gaps[t.game.Choice()].value()/t.model.Spread64()-d0)/(d1-d0))), weight, at})
	return t.numbers[at:][:len(chosen)]
}

// learn works back from the end of the deal, blending its result with the critic's later views.
func (t *trainer) learn() {
	m, g, model, width := t.game, t.greedy, t.model, t.model.width()
	result, leads := model.rewards(m, &t.before, true), Leads(m, &t.before)
	dull, scale := 0.0, model.Spread64()/t.judge().spread
	t.judge().deals++
	if result == (Values{}) {
		dull = dullness * model.Spread64()
	} else if leads != (Values{}) && !t.upset {
		for _, lead := range leads[:m.P.Sides] {
			t.judge().results.add(float64(lead * lead))
		}
	}
	if m.Capped() {
		g.ahead.Restore(&m.State)
		result = model.outlook(g.ahead, &t.before, g.spare, &g.sides, t.judge().weights)
	}
	final, forCritic, last := result, result, len(t.tried)-1
	for i := len(t.stops) - 1; i >= 0; i-- {
		s := &t.stops[i]
		for ; last >= 0 && t.tried[last].stop == i; last-- {
			move := &t.tried[last]
			row, gain := t.numbers[move.row:][:width], float32(float64(scale*(result[move.seat]+move.direct*(final[move.seat]-result[move.seat])-s.outlook[move.seat]))-dull)
			soon := t.endsSoon(move.at)
			t.policy.add(row, move.weight, gain, soon)
			if t.pairs != nil {
				t.pairs.add(row, t.numbers[move.row+width:][:width], move.weight*(gain-vector.Dot(row, model.Weights)))
				m.Work += choiceCost
			}
		}
		t.judge().seen.gauge(t.numbers[s.row:][:width])
		t.judge().seen.add(t.numbers[s.row:][:width], 1, float32(forCritic[s.side]-s.lead))
		for seat, outlook := range s.outlook[:m.P.Players] {
			result[seat] = outlook + float64(trace*(result[seat]-outlook))
			forCritic[seat] = outlook + float64(criticTrace*(forCritic[seat]-outlook))
		}
		dull *= trace
	}
}

// endsSoon is from 0 to 1 for a move made at that point in the finished deal, less its usual value.
func (t *trainer) endsSoon(at int32) float32 {
	const rounds = 3 // of moves, in which it falls by e
	soon := float32(0)
	if m := t.game; !m.Capped() {
		soon = vector.Exp(float32(at-m.DealMoves) / float32(rounds*m.P.Players))
	}
	t.usualEnd.add(float64(soon))
	return soon - float32(t.usualEnd.value())
}

package cards

import (
	"math"
	"math/bits"
)

// A hand of up to 14 cards has at most this many ranks of three or more. In a larger one, the
// ranks past it are melded as whole sets without trying their cards in runs.
const mostContested = 4

const column Set = 0x0001_0001_0001_0001 // the four cards of the lowest rank

// Melder arranges hands into sets and runs of three or more. It works on cards renumbered by the
// game's order of ranks, so that a run is neighbouring bits.
type Melder struct {
	places Relation
	value  [16]int64
	digits [4]Set // the places that have each binary digit in their value, if all values are that small
	small  bool
}

// NewMelder reads a table of each card's value * 16 + its rank from 1.
func NewMelder(t *Table) *Melder {
	m := &Melder{small: true}
	var places Table
	for _, c := range Deck.AppendTo(nil) {
		if rank := t[c] & 15; rank > 0 {
			places[c], m.value[rank] = 1<<(c&48|Card(rank)), t[c]>>4
		}
	}
	for rank, value := range m.value {
		m.small = m.small && value>>len(m.digits) == 0
		for digit := range m.digits {
			m.digits[digit] |= column << rank * Set(value>>digit&1)
		}
	}
	m.places = NewRelation(&places)
	return m
}

func (m *Melder) sum(s Set) (sum int64) {
	if d := &m.digits; m.small {
		return int64((s & d[0]).Count() + 2*(s&d[1]).Count() + 4*(s&d[2]).Count() + 8*(s&d[3]).Count())
	}
	for ; s != 0; s = s.Rest() {
		sum += m.value[s.First()&15]
	}
	return sum
}

// inRuns is the cards of s that lie in a run.
func inRuns(s Set) Set {
	middles := s & (s << 1) & (s >> 1)
	return middles | middles<<1 | middles>>1
}

// setRanks is the ranks, a bit each, of which s has three or more.
func setRanks(s Set) uint16 {
	a, b, c, d := uint16(s), uint16(s>>16), uint16(s>>32), uint16(s>>48)
	return a&b&(c|d) | c&d&(a|b)
}

// arrange calls visit with the cards that go in sets, for every way worth trying. The others then
// go in runs where they can, which takes no choice. Runs may also lean on the cards in beside.
func arrange(hand, beside Set, visit func(sets Set)) {
	var contested [mostContested]Set
	n, sure, wanted := 0, Set(0), inRuns(hand|beside)
	for ranks := setRanks(hand); ranks != 0; ranks &= ranks - 1 {
		if set := hand & (column << bits.TrailingZeros16(ranks)); set&wanted != 0 && n < mostContested {
			contested[n] = set
			n++
		} else {
			sure |= set
		}
	}
	branch(contested[:n], sure, visit)
}

func branch(contested []Set, sets Set, visit func(Set)) {
	if len(contested) == 0 {
		visit(sets)
		return
	}
	set, others := contested[0], contested[1:]
	branch(others, sets, visit)
	branch(others, sets|set, visit)
	for rest := set; rest != 0 && set.Count() == 4; rest = rest.Rest() {
		branch(others, sets|set&^rest.First().Set(), visit)
	}
}

// least is the deadwood of a hand that may lay off on the given sets and runs.
func (m *Melder) least(hand, sets, runs Set) int64 {
	best, fourths := int64(math.MaxInt64), column*Set(setRanks(sets))
	arrange(hand, runs, func(own Set) {
		rest := hand &^ own
		best = min(best, m.sum(rest&^inRuns(rest|runs)&^fourths))
	})
	return best
}

// Deadwood is the least value that melds leave of a hand. It may lay off on the melds of the rival
// hand, which takes, of its own best arrangements, the one that allows the least.
func (m *Melder) Deadwood(hand, rival Set) int64 {
	hand = m.places.Spread(hand)
	if runs := inRuns(hand); rival == 0 && column*Set(setRanks(hand))&runs == 0 { // no card is wanted twice
		return m.sum(hand &^ runs &^ (column * Set(setRanks(hand))))
	}
	if rival == 0 {
		return m.least(hand, 0, 0)
	}
	rival = m.places.Spread(rival)
	own, most := m.least(rival, 0, 0), int64(0)
	arrange(rival, 0, func(sets Set) {
		if runs := inRuns(rival &^ sets); m.sum(rival&^sets&^runs) == own {
			most = max(most, m.least(hand, sets, runs))
		}
	})
	return most
}

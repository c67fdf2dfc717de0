package cards

import (
	"math/bits"

	"darwindeck/gosim/wire"
)

// Combination is something that scores each time that it is found. N is a sum's total, a run's
// least length, or the rank that must have a shared card's suit.
type Combination struct {
	Kind   wire.Scored
	N      uint8
	Points int64
}

const oneSuit Set = 0xffff

// Scorer is a list of combinations, sorted into tables so that scoring has few branches.
type Scorer struct {
	table       *Table
	sums        []Combination
	bySum       [256]int64 // the points for a total
	byRun       [64]int64  // and for a run of each length
	leastRun    int
	pair, flush int64
	suited      []suited
	packs       bool // the ways to make each sum from five cards fit in four bits
}

type suited struct {
	cards  Set
	points int64
}

// NewScorer takes a table of each card's value * 16 + its rank from 1.
func NewScorer(t *Table, combinations []Combination) *Scorer {
	s := &Scorer{table: t, leastRun: 16, packs: true}
	for _, c := range Deck.AppendTo(nil) {
		s.packs = s.packs && t[c]>>4 > 0
	}
	for _, c := range combinations {
		switch c.Kind {
		case wire.ScoredSUM:
			s.sums, s.packs = append(s.sums, c), s.packs && c.N < 16
			s.bySum[c.N] += c.Points
		case wire.ScoredPAIRS:
			s.pair += c.Points
		case wire.ScoredRUNS:
			s.leastRun = min(s.leastRun, int(c.N))
			for length := int(c.N); length < len(s.byRun); length++ {
				s.byRun[length] += int64(length) * c.Points
			}
		case wire.ScoredFLUSH:
			s.flush += c.Points
		case wire.ScoredSHARED_SUIT:
			var ofRank Set
			for card, entry := range t {
				if entry&15 == int64(c.N) {
					ofRank |= 1 << card
				}
			}
			s.suited = append(s.suited, suited{ofRank, c.Points})
		}
	}
	return s
}

// Combine is the points in a hand together with some shared cards. If strict, a flush must take
// in the shared cards too.
func (s *Scorer) Combine(hand, shared Set, strict bool) int64 {
	var counts, ranks, pairs uint64 // four bits for each rank, and one
	all, ways := hand|shared, uint64(1)
	for rest := all; rest != 0; rest = rest.Rest() {
		entry := uint64(s.table[rest.First()])
		rank := entry & 15
		pairs += counts >> (4 * rank) & 15
		counts, ranks, ways = counts+1<<(4*rank), ranks|1<<rank, ways+ways<<(entry>>4*4)
	}
	points := int64(pairs)*s.pair + s.runs(counts, ranks&^1)
	for _, sum := range s.sums {
		if s.packs && all.Count() <= 5 {
			points += int64(ways>>(4*sum.N)&15) * sum.Points
		} else {
			points += s.table.ways(all, int64(sum.N&63)) * sum.Points
		}
	}
	if suit := oneSuit << (hand.First() & 48); hand != 0 && hand&^suit == 0 && (!strict || shared&^suit == 0) {
		points += int64((all & suit).Count()) * s.flush
	}
	const lows Set = 0x7fff_7fff_7fff_7fff
	sharedSuits := ((shared&lows + lows | shared) &^ lows) >> 15 * oneSuit
	for _, one := range s.suited {
		points += int64((hand & one.cards & sharedSuits).Count()) * one.points
	}
	return points
}

// ways counts the subsets of s whose values add up to total.
func (t *Table) ways(s Set, total int64) int64 {
	ways := [64]int64{1}
	for ; s != 0; s = s.Rest() {
		value := max(0, t[s.First()]>>4)
		for sum := total; sum >= value; sum-- {
			ways[sum&63] += ways[(sum-value)&63]
		}
	}
	return ways[total&63]
}

// runs takes each stretch of ranks at its full length, once for every way to pick its cards.
func (s *Scorer) runs(counts, ranks uint64) (points int64) {
	starts := ranks &^ (ranks << 1)
	for i := 1; i < s.leastRun; i++ {
		starts &= ranks >> (i & 63)
	}
	for ; starts != 0; starts &= starts - 1 {
		length, ways := 0, int64(1)
		for rest := counts >> (4 * bits.TrailingZeros64(starts)); rest&15 != 0; rest >>= 4 {
			length, ways = length+1, ways*int64(rest&15)
		}
		points += s.byRun[length] * ways
	}
	return points
}

// Peg is the points that the top card of a pile completes. Each card lies on the one that below gives.
func (s *Scorer) Peg(top Card, size int, below *[64]Card) (points int64) {
	var total, alike, run int64
	var ranks uint64
	for n := int64(1); n <= int64(size); n, top = n+1, below[top&63] {
		entry := s.table[top&63]
		total += entry >> 4
		if ranks |= 1 << (entry & 15); ranks&(ranks-1) == 0 {
			alike = n
		}
		if lowest := ranks & -ranks; ranks+lowest == lowest<<(n&63) {
			run = n
		}
	}
	if total == int64(uint8(total)) {
		points = s.bySum[uint8(total)]
	}
	return points + alike*(alike-1)/2*s.pair + s.byRun[run&63]
}

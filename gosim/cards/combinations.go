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

// Combine is the points in a hand together with some shared cards; the table holds each card's
// value * 16 + its rank from 1. If strict, a flush must take in the shared cards too.
func (t *Table) Combine(hand, shared Set, strict bool, combinations []Combination) (points int64) {
	var counts [17]int64
	all, pairs := hand|shared, int64(0)
	for s := all; s != 0; s = s.Rest() {
		rank := t[s.First()] & 15
		pairs += counts[rank]
		counts[rank]++
	}
	for _, c := range combinations {
		var found int64
		switch c.Kind {
		case wire.ScoredSUM:
			found = t.ways(all, int64(c.N&63))
		case wire.ScoredPAIRS:
			found = pairs
		case wire.ScoredRUNS:
			found = cardsInRuns(&counts, int64(c.N))
		case wire.ScoredFLUSH:
			if suit := oneSuit << (hand.First() & 48); hand != 0 && hand&^suit == 0 && (!strict || shared&^suit == 0) {
				found = int64((all & suit).Count())
			}
		case wire.ScoredSHARED_SUIT:
			for s := hand; s != 0; s = s.Rest() {
				if card := s.First(); t[card]&15 == int64(c.N) && shared&(oneSuit<<(card&48)) != 0 {
					found++
				}
			}
		}
		points += found * c.Points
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

// cardsInRuns takes each stretch of ranks at its full length, once for every way to pick its cards.
func cardsInRuns(counts *[17]int64, least int64) (found int64) {
	length, ways := int64(0), int64(1)
	for _, n := range counts[1:] {
		if n > 0 {
			length, ways = length+1, ways*n
			continue
		}
		if length >= least {
			found += length * ways
		}
		length, ways = 0, 1
	}
	return found
}

// Peg is the points that the top card of a pile, listed from the top, completes. The table is as for Combine.
func (t *Table) Peg(pile []Card, combinations []Combination) (points int64) {
	var total, alike, run int64
	var ranks uint16
	for i, c := range pile {
		n, entry := int64(i+1), t[c&63]
		total += entry >> 4
		if ranks |= 1 << (entry & 15); ranks&(ranks-1) == 0 {
			alike = n
		}
		if ranks>>bits.TrailingZeros16(ranks) == 1<<min(n, 16)-1 {
			run = n
		}
	}
	for _, c := range combinations {
		switch {
		case c.Kind == wire.ScoredSUM && total == int64(c.N):
			points += c.Points
		case c.Kind == wire.ScoredPAIRS:
			points += alike * (alike - 1) / 2 * c.Points
		case c.Kind == wire.ScoredRUNS && run >= int64(c.N):
			points += run * c.Points
		}
	}
	return points
}

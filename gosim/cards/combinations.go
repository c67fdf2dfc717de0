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
	var counts, ranks uint64 // four bits, and one, for each rank
	all, pairs := hand|shared, int64(0)
	for s := all; s != 0; s = s.Rest() {
		rank := t[s.First()] & 15
		pairs += int64(counts >> (4 * rank) & 15)
		counts, ranks = counts+1<<(4*rank), ranks|1<<rank
	}
	for _, c := range combinations {
		var found int64
		switch c.Kind {
		case wire.ScoredSUM:
			found = t.ways(all, int64(c.N&63))
		case wire.ScoredPAIRS:
			found = pairs
		case wire.ScoredRUNS:
			found = cardsInRuns(counts, ranks&^1, int(c.N))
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
	if total < 16 && s.Count() <= 5 { // no sum can then be made in over 15 ways, unless a card is worth nothing
		packed, least := uint64(1), int64(1)
		for rest := s; rest != 0; rest = rest.Rest() {
			value := t[rest.First()] >> 4
			packed, least = packed+packed<<(4*uint64(value)), min(least, value)
		}
		if least > 0 {
			return int64(packed >> (4 * total) & 15)
		}
	}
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
func cardsInRuns(counts, ranks uint64, least int) (found int64) {
	starts := ranks &^ (ranks << 1)
	for i := 1; i < least; i++ {
		starts &= ranks >> i
	}
	for ; starts != 0; starts &= starts - 1 {
		length, ways := int64(0), int64(1)
		for rest := counts >> (4 * bits.TrailingZeros64(starts)); rest&15 != 0; rest >>= 4 {
			length, ways = length+1, ways*int64(rest&15)
		}
		found += length * ways
	}
	return found
}

// Peg is the points that the top card of a pile, listed from the top, completes. The table is as for Combine.
func (t *Table) Peg(pile []Card, combinations []Combination) (points int64) {
	var total, alike, run int64
	var ranks uint64
	for i, c := range pile {
		n, entry := int64(i+1), t[c&63]
		total += entry >> 4
		if ranks |= 1 << (entry & 15); ranks&(ranks-1) == 0 {
			alike = n
		}
		if ranks>>(bits.TrailingZeros64(ranks)&63) == 1<<(n&63)-1 {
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

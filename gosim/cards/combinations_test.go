package cards

import (
	"math"
	"testing"

	"darwindeck/gosim/wire"
)

// height is a card's rank from 1, with the ace low.
func height(c Card) int64 { return int64(c&15+1)%13 + 1 }

func pips(c Card) int64 { return min(10, height(c)) }

func tableOf(entry func(Card) int64) *Table {
	var table Table
	for _, c := range Deck.AppendTo(nil) {
		table[c] = entry(c)
	}
	return &table
}

var valuesAndHeights = tableOf(func(c Card) int64 { return pips(c)<<4 | height(c) })

func TestEveryCribbageHand(t *testing.T) {
	t.Parallel()
	show := []Combination{
		{Kind: wire.ScoredSUM, N: 15, Points: 2}, {Kind: wire.ScoredPAIRS, Points: 2},
		{Kind: wire.ScoredRUNS, N: 3, Points: 1}, {Kind: wire.ScoredFLUSH, Points: 1},
		{Kind: wire.ScoredSHARED_SUIT, N: 11, Points: 1},
	}
	var counts [30]int
	hands := 0
	var deal func(hand, rest Set)
	scorer := NewScorer(valuesAndHeights, show)
	deal = func(hand, rest Set) {
		if hand.Count() == 4 {
			for starters := Deck &^ hand; starters != 0; starters = starters.Rest() {
				counts[scorer.Combine(hand, starters.First().Set(), false)]++
				hands++
			}
			return
		}
		for ; rest != 0; rest = rest.Rest() {
			deal(hand|rest.First().Set(), rest.Rest())
		}
	}
	deal(0, Deck)
	if hands != 12_994_800 || counts[0] != 1_009_008 || counts[29] != 4 {
		t.Errorf("of %d hands, %d score nothing and %d score 29", hands, counts[0], counts[29])
	}
	for _, impossible := range []int{19, 25, 26, 27} {
		if counts[impossible] != 0 {
			t.Errorf("%d hands score %d", counts[impossible], impossible)
		}
	}
}

func TestSumsAreCountedInHandsOfAnySize(t *testing.T) {
	for _, c := range []struct {
		hand        string
		total, ways int64
	}{{"5C 5D 5H 5S JC", 15, 8}, {"5C 5D 5H 5S JC QC KC", 15, 16}, {"AC AD AH AS 2C 2D 2H", 5, 24}, {"KC QC JC AC", 21, 3}} {
		scorer := NewScorer(valuesAndHeights, []Combination{{Kind: wire.ScoredSUM, N: uint8(c.total), Points: 1}})
		if got := scorer.Combine(parse(c.hand), 0, false); got != c.ways {
			t.Errorf("%s makes %d in %d ways, not %d", c.hand, c.total, c.ways, got)
		}
	}
}

var (
	hardValues = tableOf(pips)
	softGains  = tableOf(func(c Card) int64 {
		if pips(c) == 1 {
			return 10
		}
		return 0
	})
)

func blackjackTotal(hand Set) int64 {
	hard := hardValues.Sum(hand)
	return hard + softGains.Reach(hand, 21-hard)
}

func TestBlackjackTotals(t *testing.T) {
	for hand, want := range map[string]int64{
		"9C 2C AC 7C AD": 20, "AC AD": 12, "AC KD": 21, "AC 6D": 17, "AC 6D KH": 17, "AC AD AH AS 7C": 21, "KC QC AC AD": 22,
	} {
		if got := blackjackTotal(parse(hand)); got != want {
			t.Errorf("%s is %d, not %d", hand, got, want)
		}
	}
}

func TestTheHouseBustsAsOftenAsKnown(t *testing.T) {
	var busts func(hand Set) float64
	busts = func(hand Set) (chance float64) {
		if total := blackjackTotal(hand); total > 21 {
			return 1
		} else if total >= 17 {
			return 0
		}
		stock := Deck &^ hand
		for rank := range 13 { // one card stands for all that are left of its rank
			if alike := stock & (column << rank); alike != 0 {
				chance += float64(alike.Count()) * busts(hand|alike.First().Set())
			}
		}
		return chance / float64(stock.Count())
	}
	if got := busts(0); math.Abs(got-0.283585) > 5e-7 {
		t.Errorf("it busts %.7f of the time", got)
	}
}

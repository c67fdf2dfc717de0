package cards

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// everyMeld is each set and each run of three or more, with the ace low.
var everyMeld = func() (melds []Set) {
	for rank := range 13 {
		four := column << rank
		melds = append(melds, four)
		for _, c := range four.AppendTo(nil) {
			melds = append(melds, four&^c.Set())
		}
	}
	for suit := range 4 {
		for low := range 13 {
			var run Set
			for high := low; high < 13; high++ {
				if run |= Card(16*suit + (high+12)%13).Set(); run.Count() >= 3 {
					melds = append(melds, run)
				}
			}
		}
	}
	return melds
}()

// eachChoice visits every choice of options that lie in the hand and share no card, with the cards left over.
func eachChoice(hand Set, options, chosen []Set, visit func(left Set, chosen []Set)) {
	visit(hand, chosen)
	for i, option := range options {
		if option&^hand == 0 {
			eachChoice(hand&^option, options[i+1:], append(chosen, option), visit)
		}
	}
}

// leastLeft tries every way to meld, and to add cards to the laid melds so that they are still melds.
func leastLeft(hand Set, laid []Set) int64 {
	least := int64(math.MaxInt64)
	if len(laid) == 0 {
		eachChoice(hand, everyMeld, nil, func(left Set, _ []Set) { least = min(least, hardValues.Sum(left)) })
		return least
	}
	for _, longer := range everyMeld {
		if laid[0]&^longer == 0 && longer&^laid[0]&^hand == 0 {
			least = min(least, leastLeft(hand&^longer, laid[1:]))
		}
	}
	return least
}

func leastAgainst(hand, rival Set) (most int64) {
	own := leastLeft(rival, nil)
	eachChoice(rival, everyMeld, nil, func(left Set, laid []Set) {
		if hardValues.Sum(left) == own {
			most = max(most, leastLeft(hand, laid))
		}
	})
	return most
}

func TestDeadwoodAgreesWithTryingEveryArrangement(t *testing.T) {
	t.Parallel()
	random, melder, laidOff := rand.New(rand.NewPCG(5, 6)), NewMelder(valuesAndHeights), 0
	for i := range 6000 {
		// Few ranks make hands that are rich in melds, with cards that sets and runs both want.
		ranks, size := []int64{13, 8, 6, 5, 7, 8}[i%6], []int{10, 10, 10, 10, 14, 13}[i%6]
		low := 1 + random.Int64N(14-ranks)
		deck := slices.DeleteFunc(Deck.AppendTo(nil), func(c Card) bool { return height(c) < low || height(c) >= low+ranks })
		random.Shuffle(len(deck), func(a, b int) { deck[a], deck[b] = deck[b], deck[a] })
		var hand, rival Set
		for n := range size {
			hand, rival = hand|deck[n].Set(), rival|deck[size+n].Set()
		}
		alone, against := leastLeft(hand, nil), leastAgainst(hand, rival)
		if got := melder.Deadwood(hand, 0); got != alone {
			t.Fatalf("%v leaves %d, not %d", hand.AppendTo(nil), got, alone)
		}
		if got := melder.Deadwood(hand, rival); got != against {
			t.Fatalf("%v against %v leaves %d, not %d", hand.AppendTo(nil), rival.AppendTo(nil), got, against)
		}
		if against < alone {
			laidOff++
		}
	}
	if laidOff < 1000 {
		t.Errorf("only %d hands laid off", laidOff)
	}
}

func TestLayOffsMayLeanOnEachOther(t *testing.T) {
	if got := NewMelder(valuesAndHeights).Deadwood(parse("5S 4S KD"), parse("6S 7S 8S")); got != 10 {
		t.Errorf("%d is left, not the king alone", got)
	}
}

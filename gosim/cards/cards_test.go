package cards

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func parse(names string) (set Set) {
	for _, name := range strings.Fields(names) {
		set |= Card(16*strings.IndexByte(suitNames, name[1]) + strings.IndexByte(rankNames, name[0])).Set()
	}
	return set
}

func ranks() *Table {
	var table Table
	for c := range table {
		table[c] = int64(c&15 + 1)
	}
	return &table
}

var poker = []Pattern{
	{Run: 5, Flush: 5}, {Sets: []uint8{4}}, {Sets: []uint8{3, 2}}, {Flush: 5},
	{Run: 5}, {Sets: []uint8{3}}, {Sets: []uint8{2, 2}}, {Sets: []uint8{2}},
}

func TestARelationAgreesWithItsTable(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var table Table
		for c := range table {
			table[c] = int64(random.Uint64() & random.Uint64() & random.Uint64())
		}
		s, n := Set(random.Uint64()), random.Int64N(8)-1
		var union, having Set
		for _, c := range s.AppendTo(nil) {
			if union |= Set(table[c]); int64((Set(table[c]) & s).Count()) >= n {
				having |= c.Set()
			}
		}
		if r := NewRelation(&table); r.Spread(s) != union || r.Having(s, n) != having {
			t.Fatalf("%#x, at least %d: got %#x and %#x", s, n, r.Spread(s), r.Having(s, n))
		}
	}
}

func TestNthAgreesWithListing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		set := Set(random.Uint64())
		if i%2 == 0 {
			set &= Set(random.Uint64() & random.Uint64())
		}
		for n, want := range set.AppendTo(nil) {
			if got := set.Nth(n); got != want {
				t.Fatalf("card %d of %#x is %d, not %d", n, set, want, got)
			}
		}
	}
}

func TestEveryFiveCardHand(t *testing.T) {
	counts, worths, table := make([]int, 9), map[int64]bool{}, ranks()
	var deal func(hand, rest Set)
	deal = func(hand, rest Set) {
		if hand.Count() == 5 {
			worth := table.Evaluate(hand, poker, 13)
			counts[8-worth>>20]++
			worths[worth] = true
			return
		}
		for ; rest != 0; rest = rest.Rest() {
			deal(hand|rest.First().Set(), rest.Rest())
		}
	}
	deal(0, Deck)
	if want := []int{40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540}; !slices.Equal(counts, want) {
		t.Errorf("got %v", counts)
	}
	if len(worths) != 7462 {
		t.Errorf("%d distinct hands", len(worths))
	}
}

func TestHandsInRisingOrder(t *testing.T) {
	last := int64(-1)
	for _, hand := range []string{
		"", "AS", "AS 2C", "QC KD AH 2S 3C", "2C 2D", "KC KD QC QD JC JD 2S", "KC KD QC QD AS", "AC AD AH KS QS",
		"AC 2D 3H 4S 5C", "2D 3H 4S 5C 6C", "2C 3C 4C 5C 7C 6D", "2C 2D 2H AC AD", "3C 3D 3H 2C 2D 2H",
	} {
		worth := ranks().Evaluate(parse(hand), poker, 13)
		if worth <= last {
			t.Errorf("%q does not beat the hand before it", hand)
		}
		last = worth
	}
}

func TestAddendsAgreeWithEverySubset(t *testing.T) {
	random, table := rand.New(rand.NewPCG(3, 4)), ranks()
	for range 300 {
		set, target := Set(random.Uint64()&random.Uint64()&random.Uint64())&Deck, random.Int64N(25)
		var want Set
		for subset := set; subset != 0; subset = (subset - 1) & set {
			if table.Sum(subset) == target {
				want |= subset
			}
		}
		if got := table.Addends(set, target); got != want {
			t.Fatalf("%v to %d: got %v", set.AppendTo(nil), target, got.AppendTo(nil))
		}
	}
}

package table

import (
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
)

func seat(t *testing.T, bytecode []byte) *Table {
	game, err := Load(bytecode)
	if err != nil {
		t.Fatal(err)
	}
	return New(game)
}

// atEachMove plays whole random sketches, with seats 2 and 3 forgetful, and gives a redeal for each move.
func atEachMove(t *testing.T, check func(seed chance.Stream, table *Table, guess *engine.Machine)) {
	for seed := range chance.Stream(150) {
		table, random := seat(t, k.Random(seed)), seed
		table.Forgetful = 0b1100
		for table.Begin(seed, 0b1111); table.Status == engine.Choosing; table.SkipToMove() {
			move := table.Ask(nil, &random)
			table.View().Redeal(table.Scratch, &random)
			check(seed, table, table.Scratch)
			table.Apply(move)
		}
		if table.Capped() || table.Deals != 3 {
			t.Fatalf("sketch %d ended in deal %d, capped by %v", seed, table.Deals, table.CappedBy)
		}
	}
}

func TestEverySeatKnowsWhereTheFaceUpCardsLie(t *testing.T) {
	inPiles := 0
	atEachMove(t, func(seed chance.Stream, table *Table, guess *engine.Machine) {
		var all cards.Set
		for zone := program.FirstZone; int(zone) < table.P.ZonesEnd(); zone++ {
			real, guessed, up := table.AppendCards(nil, zone), guess.AppendCards(nil, zone), table.FaceUp()&table.Cards(zone)
			if all |= guess.Cards(zone); len(real) != len(guessed) {
				t.Fatalf("sketch %d: zone %d is %v, not %v", seed, zone, guessed, real)
			}
			for seat := range k.Players {
				b := table.Belief(seat)
				if known := b.Known(zone); b.Hides(zone) && (up&^known != 0 || known&^table.Cards(zone) != 0) {
					t.Fatalf("sketch %d: seat %d knows %v of zone %d, which is %v", seed, seat, known.AppendTo(nil), zone, real)
				}
			}
			if !table.Belief(table.Seat()).Hides(zone) {
				continue
			}
			for i, c := range real {
				if up.Has(c) && (!guess.Cards(zone).Has(c) || table.P.IsPile(zone) && guessed[i] != c) {
					t.Fatalf("sketch %d: a redeal moved %v in zone %d", seed, c, zone)
				} else if up.Has(c) && table.P.IsPile(zone) {
					inPiles++
				}
			}
		}
		if all != cards.Deck {
			t.Fatalf("sketch %d: a redeal holds %d cards", seed, all.Count())
		}
	})
	if inPiles < 1000 {
		t.Errorf("only %d face-up cards lay in piles", inPiles)
	}
}

func TestOnlyItsOwnSeatKnowsASealedNumber(t *testing.T) {
	right, expected := 0.0, 0.0
	atEachMove(t, func(seed chance.Stream, table *Table, guess *engine.Machine) {
		for i := range 2 * k.Players {
			real, could := table.R[k.Bids+i], cards.Set(table.R[k.Could+i])
			viewed, guessed := table.View().State().R[k.Bids+i], guess.R[k.Bids+i]
			if i/2 == table.Seat() || could == 0 {
				if viewed != real || guessed != real {
					t.Fatalf("sketch %d: a known %d is viewed as %d and redealt as %d", seed, real, viewed, guessed)
				}
				continue
			}
			if viewed != 0 || !could.Has(cards.Card(guessed)) {
				t.Fatalf("sketch %d: a sealed %d is viewed as %d and redealt as %d", seed, real, viewed, guessed)
			}
			if expected += 1 / float64(could.Count()); guessed == real {
				right++
			}
		}
	})
	if expected < 500 || right < 0.85*expected || right > 1.15*expected {
		t.Errorf("%v guesses were right, where chance gives %.0f", right, expected)
	}
}

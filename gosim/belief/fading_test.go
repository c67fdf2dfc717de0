package belief

import (
	"slices"
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// A seat that has just let everything fade must still get a whole deck and its own hand, and no more.
func TestAForgetfulRedealLosesSpentCardsAndNoOthers(t *testing.T) {
	strayed := map[string]bool{}
	atEachMove(t, func(name string, m *engine.Machine, b *Belief, random *chance.Stream) {
		p, copied := m.P, New(m.P, int(b.seat))
		copied.unseen = b.unseen
		for zone, slots := range b.slots {
			copied.slots[zone] = slices.Clone(slots)
		}
		f, v, guess := Fading{New(p, int(b.seat)), copied}, NewView(p), engine.New(p)
		f.StartTurn(&m.State)
		f.StartTurn(&m.State)
		v.Look(&m.State, f.Now)
		v.Redeal(guess, random)
		var all cards.Set
		for zone := program.FirstZone; int(zone) < p.ZonesEnd(); zone++ {
			real, guessed, spent := m.AppendCards(nil, zone), guess.AppendCards(nil, zone), p.Spent>>zone&1 != 0
			all |= guess.Cards(zone)
			switch {
			case len(real) != len(guessed), !spent && !b.Hides(zone) && !slices.Equal(real, guessed):
				t.Fatalf("%s: zone %d is %v, not %v", name, zone, guessed, real)
			case spent && p.IsPile(zone) && len(real) > 0 && real[0] != guessed[0]:
				t.Fatalf("%s: the top of pile %d was forgotten", name, zone)
			case spent && m.Cards(zone) != guess.Cards(zone):
				strayed[name] = true
			}
		}
		if all != p.Deck {
			t.Fatalf("%s: the redeal holds %d cards", name, all.Count())
		}
	})
	if !strayed["hearts"] || !strayed["crazy_eights"] || strayed["go_fish"] {
		t.Errorf("spent cards were forgotten in %v", strayed)
	}
}

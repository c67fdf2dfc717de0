package belief

import (
	"slices"
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/program"
)

type watcher struct{ *Belief }

func (watcher) Dealt(cards.Set)           {}
func (watcher) Noted(uint8, int64, int64) {}
func (watcher) Chanced([]cards.Card)      {}

// atEachMove plays deals at random, and calls check whenever the believer, seat 1, is to move.
func atEachMove(t *testing.T, check func(name string, m *engine.Machine, b *Belief, random *chance.Stream)) {
	for name, data := range golden.Programs(t, 10) {
		p, err := program.Load(data)
		if err != nil {
			t.Fatal(err)
		}
		m, b := engine.New(p), New(p, 1)
		m.Watcher, m.MoveCap = watcher{b}, 300
		for random := range chance.Stream(40) {
			b.Clear()
			for m.Start(random); m.Status == engine.Choosing; m.ApplyOption(random.Below(m.Options())) {
				if m.Seat() == 1 {
					check(name, m, b, &random)
				}
			}
		}
	}
}

// fits reports whether the cards of every hidden zone can be matched to its slots.
func fits(m *engine.Machine, b *Belief) bool {
	for zone := program.FirstZone; int(zone) < m.P.ZonesEnd(); zone++ {
		held, slots := m.AppendCards(nil, zone), b.slots[zone]
		if !b.Hides(zone) {
			continue
		}
		if len(held) != len(slots) {
			return false
		}
		v, random := View{free: m.Cards(zone)}, chance.Stream(0)
		for i, slot := range slots {
			could := slot & b.unseen & m.Cards(zone)
			if m.P.IsPile(zone) {
				could &= held[len(held)-1-i].Set()
			}
			if v.dealt[i] = v.makeRoom(could, v.order, new(cards.Set), &random); v.dealt[i] == cards.None {
				return false
			}
			v.blocks, v.order = append(v.blocks, block{could, zone, uint8(i), uint8(i + 1)}), append(v.order, uint8(i))
		}
	}
	return true
}

func TestARedealGivesEachCardAnEvenChance(t *testing.T) {
	const redeals = 20_000
	p, err := program.Load(golden.Read(t, "oh_hell.bin"))
	if err != nil {
		t.Fatal(err)
	}
	m, v, b, random := engine.New(p), NewView(p), New(p, 0), chance.Stream(1)
	stock := uint8(slices.IndexFunc(p.Zones, func(z program.Zone) bool { return z.Name == "stock" })) + program.FirstZone
	b.NewDeal(stock, p.Deck)
	v.Look(&m.State, b)
	var times [cards.DeckSize][64]float64
	for range redeals {
		v.Redeal(m, &random)
		for place, c := range m.AppendCards(nil, stock) {
			times[place][c]++
		}
	}
	chiSquared, even := 0.0, redeals/float64(cards.DeckSize)
	for place := range times {
		for _, c := range p.DeckList {
			chiSquared += (times[place][c] - even) * (times[place][c] - even) / even
		}
	}
	if chiSquared < 2350 || chiSquared > 2950 { // its mean is 2,652, and this is four standard deviations
		t.Errorf("chi-squared is %.0f", chiSquared)
	}
}

func TestABeliefAllowsTheTruth(t *testing.T) {
	atEachMove(t, func(name string, m *engine.Machine, b *Belief, _ *chance.Stream) {
		if !fits(m, b) {
			t.Fatalf("%s: the seat has ruled out the real cards", name)
		}
	})
}

func TestARedealFitsTheBeliefAndHoldsNoTraceOfTheTruth(t *testing.T) {
	atEachMove(t, func(name string, m *engine.Machine, b *Belief, random *chance.Stream) {
		ofTruth, ofGuess, guess := NewView(m.P), NewView(m.P), engine.New(m.P)
		ofTruth.Look(&m.State, b)
		ofTruth.Redeal(guess, random)
		if !fits(guess, b) {
			t.Fatalf("%s: a redeal breaks what the seat knows", name)
		}
		if ofGuess.Look(&guess.State, b); *ofGuess.State() != *ofTruth.State() {
			t.Fatalf("%s: two positions that look alike give different views", name)
		}
	})
}

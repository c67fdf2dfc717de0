package belief

import (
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
	for _, name := range golden.Names(t) {
		p, err := program.Load(golden.Read(t, name+".bin"))
		if err != nil {
			t.Fatal(err)
		}
		m, b := engine.New(p), New(p, 1)
		m.Watcher, m.MoveCap = watcher{b}, 300
		for random := range chance.Stream(40) {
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
		v, free, random := View{}, m.Cards(zone), chance.Stream(0)
		for i, slot := range slots {
			v.could[i] = slot & b.unseen & m.Cards(zone)
			if m.P.IsPile(zone) {
				v.could[i] &= held[len(held)-1-i].Set()
			}
			if !v.makeRoom(uint8(i), &free, new(cards.Set), &random) {
				return false
			}
		}
	}
	return true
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

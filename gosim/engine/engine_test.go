package engine

import (
	"slices"
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/program"
)

func load(t *testing.T, data []byte) *program.Program {
	p, err := program.Load(data)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// playChecked plays a deal at random, and fails unless each card lies in exactly one place throughout.
func playChecked(t *testing.T, m *Machine, random chance.Stream) {
	for m.Start(random); m.Status == Choosing; m.ApplyOption(random.Below(m.Options())) {
		var all []cards.Card
		for zone := program.FirstZone; int(zone) < m.P.ZonesEnd(); zone++ {
			all = m.AppendCards(all, zone)
		}
		if slices.Sort(all); len(all) > 0 && !slices.Equal(all, m.P.DeckList) {
			t.Fatalf("the zones hold %v", all)
		}
	}
}

func TestCardsAreConserved(t *testing.T) {
	for _, data := range golden.Programs(t, 40) {
		m := New(load(t, data))
		for seed := range chance.Stream(30) {
			playChecked(t, m, seed)
		}
	}
}

// eachDamaged flips bits in so many copies of each golden program, and plays those that still load.
func eachDamaged(t *testing.T, random *chance.Stream, copies int, play func(*program.Program)) {
	played := 0
	for _, whole := range golden.Programs(t, 8) {
		for range copies {
			data := slices.Clone(whole)
			for range 1 + random.Below(3) {
				data[random.Below(len(data))] ^= 1 << random.Below(8)
			}
			if p, err := program.Load(data); err == nil {
				play(p)
				played++
			}
		}
	}
	if played < 1000 {
		t.Errorf("only %d programs were played", played)
	}
}

func TestDamagedProgramsAreRefusedOrPlaySafely(t *testing.T) {
	random := chance.Stream(7)
	eachDamaged(t, &random, 150, func(p *program.Program) {
		m := New(p)
		m.MoveCap = 200
		playChecked(t, m, random)
	})
}

// Forget must keep every register that play still needs, or a search would play another game.
func TestForgettingNoZoneChangesNothing(t *testing.T) {
	for name, data := range golden.Programs(t, 0) {
		kept, wiped := New(load(t, data)), New(load(t, data))
		for random := range chance.Stream(20) {
			kept.Start(random)
			wiped.Start(random)
			for kept.Status == Choosing {
				wiped.Forget(0)
				wiped.dealSeed, wiped.shuffles = kept.dealSeed, kept.shuffles
				n := random.Below(kept.Options())
				kept.ApplyOption(n)
				wiped.ApplyOption(n)
				if !slices.Equal(kept.AppendMoves(nil), wiped.AppendMoves(nil)) || kept.Scores() != wiped.Scores() {
					t.Fatalf("%s went another way", name)
				}
			}
		}
	}
}

func TestNextSeat(t *testing.T) {
	for _, c := range []struct{ seat, seats, reversed, want int64 }{
		{0, 0b1111, 0, 1}, {3, 0b1111, 0, 0}, {0, 0b111111, 1, 5}, {2, 0b1001, 1, 0}, {2, 0b100, 0, 2}, {2, 0, 1, 2},
	} {
		if got := nextSeat(c.seat, c.seats, c.reversed); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

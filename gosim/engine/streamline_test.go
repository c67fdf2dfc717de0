package engine

import (
	"slices"
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/program"
)

// deaf watches a game, so that all of its code runs, and learns nothing.
type deaf struct{}

func (deaf) NewDeal(uint8, cards.Set)                       {}
func (deaf) Dealt(cards.Set)                                {}
func (deaf) Moved(uint8, uint8, cards.Set)                  {}
func (deaf) Drawn(uint8, uint8, cards.Card, bool)           {}
func (deaf) Shuffled(uint8)                                 {}
func (deaf) Shown(uint8, cards.Set, cards.Set, uint8, bool) {}
func (deaf) Hinted(uint8, cards.Set)                        {}
func (deaf) Noted(uint8, int64, int64)                      {}
func (deaf) Exposed(cards.Set, *Spots)                      {}
func (deaf) Chanced([]cards.Card)                           {}

func TestStreamlinedCodeAgreesWithTheWholeAtEachStop(t *testing.T) {
	for name, data := range golden.Programs(t, 100) {
		p := load(t, data)
		whole, lean, looks := New(p), New(p), [2]*Machine{New(p), New(p)}
		whole.Watcher, looks[0].Watcher, whole.MoveCap, lean.MoveCap = deaf{}, deaf{}, 200, 200
		both := func(act func(*Machine)) {
			act(whole)
			act(lean)
			same := whole.Status == lean.Status && whole.Winners == lean.Winners && whole.Options() == lean.Options() &&
				slices.Equal(whole.R[program.Seat:p.ScratchFrom], lean.R[program.Seat:p.ScratchFrom])
			if !same || whole.Status == Choosing && whole.Fingerprint() != lean.Fingerprint() {
				t.Fatalf("%s:\nwhole %v\nlean  %v", name, whole.R[:p.Registers], lean.R[:p.Registers])
			}
		}
		for random := range chance.Stream(6) {
			for both(func(m *Machine) { m.Start(random) }); whole.Status != GameOver && whole.Deals < 3; {
				if whole.Status != Choosing {
					both((*Machine).NextDeal)
					continue
				}
				move := whole.Option(random.Below(whole.Options()))
				looks[0].Restore(&whole.State)
				looks[1].Restore(&whole.State)
				if !slices.Equal(looks[0].LookAhead(move), looks[1].LookAhead(move)) {
					t.Fatalf("%s: the features differ", name)
				}
				both(func(m *Machine) { m.Apply(move) })
			}
		}
	}
}

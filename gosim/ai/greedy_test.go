package ai

import (
	"testing"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// The fit and careful playouts look ahead from whole states, which no view has wiped.
func TestALookAheadFromAWholeStateReadsOnlyTheMoversSealedNumbers(t *testing.T) {
	const tries, sealed = 400, 2
	s := k.New().Do(k.Set(k.Could, 15), k.Set(k.Bids, sealed)).Ask(k.Target, k.Could)
	s.Do(k.I{Op: wire.OpIF_NE, B: k.Arg, C: k.Bids, J: s.Here() + 2}, k.I{Op: wire.OpBUMP, A: k.Score, D: k.Seat, K: 1})
	p, err := program.Load(s.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	model, m, random := newModel(p, 1), engine.New(p), chance.Stream(1)
	model.weights[len(p.Verbs)] = 1
	g := NewGreedy(model, engine.New(p))
	m.Start(0)
	for seat, want := range [][2]int{{tries, tries}, {65, 135}} {
		right := 0
		m.R[program.Seat] = int64(seat)
		for range tries {
			if g.bestOfFew(&m.State, allOptions, &random).Argument() == sealed {
				right++
			}
		}
		if right < want[0] || right > want[1] {
			t.Errorf("seat %d named the number %d times in %d", seat, right, tries)
		}
	}
}

package engine

import (
	"slices"
	"testing"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/internal/golden"
	"darwindeck/gosim/program"
)

// twins play one program, as machine code and by the interpreter.
type twins [2]*Machine

func newTwins(t *testing.T, p *program.Program) twins {
	both := twins{New(p), New(p)}
	if both[0].native == nil {
		t.Skip("machine code is not run here")
	}
	both[0].MoveCap, both[1].MoveCap, both[1].native = 300, 300, nil
	return both
}

// outward is a state less what nothing reads: offers that were taken, and where a capped game stood.
func outward(m *Machine) State {
	s := m.State
	clear(s.offers[s.offered:])
	if s.Status != Choosing {
		s.Secret, s.ContinuesTurn = false, false
	}
	if s.Status == GameOver || s.Status == AtHorizon {
		s.pc = 0
	}
	return s
}

func (both twins) do(t *testing.T, what string, act func(m *Machine)) {
	t.Helper()
	a, b := both[0], both[1]
	act(a)
	act(b)
	if outward(a) != outward(b) || a.Tally != b.Tally || a.Dice != b.Dice || a.dice != b.dice || a.Work != b.Work ||
		!slices.Equal(a.features[:a.featureCount], b.features[:b.featureCount]) {
		t.Fatalf("%s differs in\n%v\nnative      %+v\ninterpreted %+v", what, a.P, outward(a), outward(b))
	}
}

// play goes through two deals a move at a time, and now and then looks ahead or plays out.
func (both twins) play(t *testing.T, random chance.Stream) {
	both.do(t, "a start", func(m *Machine) { m.Start(random) })
	for a := both[0]; a.Status != GameOver && a.Deals < 3; {
		if a.Status != Choosing {
			both.do(t, "a new deal", (*Machine).NextDeal)
			continue
		}
		move, here := a.Option(random.Below(a.Options())), a.State
		switch random.Below(12) {
		case 0:
			both.do(t, "a playout", func(m *Machine) { dice := random; m.PlayOut(&dice) })
		case 1:
			both.do(t, "a tallied playout", (*Machine).PlayTallied)
		case 2, 3:
			both.do(t, "a look ahead", func(m *Machine) { m.LookAhead(move) })
		case 4:
			both.do(t, "the features", func(m *Machine) { m.Features(0) })
		}
		both.do(t, "a move", func(m *Machine) { m.Restore(&here); m.Apply(move) })
	}
}

func TestMachineCodePlaysAsTheInterpreterDoes(t *testing.T) {
	for _, data := range golden.Programs(t, 100) {
		both := newTwins(t, load(t, data))
		for seed := range chance.Stream(20) {
			both.play(t, seed)
		}
	}
}

// Damage makes what the compiler never does: wild seats, any constant, one register in two roles.
func TestMachineCodePlaysDamagedProgramsAsTheInterpreterDoes(t *testing.T) {
	random := chance.Stream(11)
	eachDamaged(t, &random, 150, func(p *program.Program) { newTwins(t, p).play(t, random) })
}

package belief

import (
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// watch starts a sketch, with a believer in a seat.
func watch(t *testing.T, bytecode []byte, seat int) (*engine.Machine, *Belief) {
	p, err := program.Load(bytecode)
	if err != nil {
		t.Fatal(err)
	}
	m, b := engine.New(p), New(p, seat)
	m.Watcher = watcher{b}
	m.Start(1)
	return m, b
}

func TestABeliefAllowsTheTruthFromDealToDeal(t *testing.T) {
	for seed := range chance.Stream(300) {
		m, b := watch(t, k.Random(seed), int(seed%k.Players))
		for random := seed; m.Status != engine.GameOver; {
			if !fits(m, b) {
				t.Fatalf("sketch %d: the seat has ruled out the real cards", seed)
			}
			if m.Status == engine.DealOver {
				m.NextDeal()
			} else {
				m.ApplyOption(random.Below(m.Options()))
			}
		}
	}
}

func TestANewDealKeepsWhatWasKnownOfLastingZonesAndTellsNoMore(t *testing.T) {
	m, b := watch(t, k.New().Do(
		k.Take(k.Stock, k.Trophies, 2), k.Take(k.Stock, k.Kitty, 2), k.Take(k.Stock, k.Kitty+1, 2),
		k.I{Op: wire.OpMOVE, A: k.Hand + 2, B: k.Vault, K: -1},
		k.Take(k.Stock, k.Row, 4), k.I{Op: wire.OpEND_DEAL}, k.I{Op: wire.OpNEW_DEAL, A: k.Stock},
	).Pause().Bytes(), 2)
	row, placed := m.Cards(k.Row), m.Cards(k.Trophies)|m.Cards(k.Kitty)|m.Cards(k.Vault)
	m.NextDeal()
	if b.Known(k.Vault) != m.Cards(k.Vault) {
		t.Errorf("of the cards that it put in the vault, the seat knows %v", b.Known(k.Vault).AppendTo(nil))
	}
	if b.union(k.Stock) != cards.Deck&^placed || b.union(k.Kitty+1) != cards.Deck&^placed&^row {
		t.Errorf("the stock could hold %x, and the other side's kitty %x", b.union(k.Stock), b.union(k.Kitty+1))
	}
}

func TestACardTurnedDownAgainIsRemembered(t *testing.T) {
	m, b := watch(t, k.New().Do(
		k.I{Op: wire.OpCUT, A: k.Pots, C: k.Hand},
		k.I{Op: wire.OpSET, A: k.FaceUp, C: k.Pots}, k.I{Op: wire.OpSHOW, A: k.Hand, C: k.Pots},
		k.I{Op: wire.OpCLEAR, A: k.T, B: k.Hand, C: k.Pots}, k.I{Op: wire.OpCUT, A: k.T, C: k.T},
		k.I{Op: wire.OpMOVE, A: k.Hand, B: k.Grid, C: k.T}, k.Take(k.Stock, k.Hand, 2),
		k.I{Op: wire.OpMOVE, A: k.Hand, B: k.Grid + 1, C: k.Pots}, k.Set(k.FaceUp, 0),
	).Pause().Bytes(), 1)
	if shown := m.Cards(k.Pots); b.Known(k.Grid+1) != shown || (b.union(k.Hand)|b.union(k.Grid))&shown != 0 {
		t.Errorf("the seat lost track of %v", shown.First())
	}
}

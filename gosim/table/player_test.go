package table

import (
	"testing"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/wire"
)

// picks is the arguments that a believer in the variant chooses in the game, with any that are not targets as 9.
func picks(t *testing.T, game, variant *k.Sketch) (picked cards.Set) {
	table := seat(t, game.Bytes())
	const untrained = 1 // so that it goes by its score alone
	player := table.NewPlayer(wire.PlayerT{Strategy: wire.StrategyGREEDY, Training: untrained, Variant: variant.Bytes()})
	for seed := range chance.Stream(60) {
		table.Begin(seed, 0b1111)
		if move := table.Ask(player, &seed); move.Verb() == k.Target {
			picked |= move.Argument().Set()
		} else {
			picked |= 1 << 9
		}
	}
	return picked
}

func targets(among int64) *k.Sketch { return k.New().Do(k.Set(k.T, among)).Ask(k.Target, k.T) }

// paying scores the mover's side for the target, times the first pot.
func paying(before ...k.I) *k.Sketch {
	s := k.New().Do(before...).Do(k.Set(k.T, 0b111)).Ask(k.Target, k.T)
	s.Do(k.I{Op: wire.OpMUL, A: k.T, B: k.Arg, C: k.Pots})
	return s.Do(k.I{Op: wire.OpSET, A: k.Score, C: k.T}, k.I{Op: wire.OpSET, A: k.Score + 2, C: k.T})
}

func TestABelieverPlaysByItsVariant(t *testing.T) {
	orPass := k.New().Do(k.Set(k.T, 0b11), k.Set(k.T+1, 1))
	orPass.Do(k.I{Op: wire.OpOFFER, A: k.Target, B: k.T, J: orPass.Here() + 2}).Ask(k.Pass, k.T+1)
	for why, one := range map[string]struct {
		game, variant *k.Sketch
		want          cards.Set
	}{
		"the same rules":          {paying(k.Set(k.Pots, 1)), paying(k.Set(k.Pots, 1)), 0b100},
		"another scoring":         {paying(k.Set(k.Pots, 1)), paying(k.Set(k.Pots, -1)), 0b001},
		"no rule for the counter": {paying(k.Set(k.Pots, 1)), paying(), 0b111},
		"fewer options":           {targets(0b111), targets(0b011), 0b011},
		"more options":            {targets(0b011), targets(0b111), 0b011},
		"only other options":      {targets(0b011), targets(0b100), 0b011},
		"a verb less":             {orPass, targets(0b11), 0b011},
		"no such choice":          {targets(0b111), k.New().Pause(), 0b111},
	} {
		if got := picks(t, one.game, one.variant); got != one.want {
			t.Errorf("with %s, it picked %b and not %b", why, got, one.want)
		}
	}
}

package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// ReadPlayer checks a player that came in a request.
func (g *Game) ReadPlayer(source *wire.Player) (wire.PlayerT, error) {
	// Unpacking allocates whatever length the buffer claims.
	const mostRules = engine.MaxFeatures + program.MaxVerbs
	if features, weights := source.FeaturesLength(), source.WeightsLength(); features != weights || features > mostRules {
		return wire.PlayerT{}, fmt.Errorf(
			"a player has %d features and %d weights; give a weight for each, and at most %d", features, weights, mostRules)
	}
	player := *source.UnPack()
	if player.Strategy > wire.StrategyROTE {
		return player, fmt.Errorf("there is no strategy %d", player.Strategy)
	}
	searches := player.Strategy >= wire.StrategyMCTS && player.Strategy <= wire.StrategyFORGETFUL
	if searches && (player.Iterations < 1 || player.Iterations > ai.MaxIterations) {
		return player, fmt.Errorf("a search takes 1 to %d iterations", ai.MaxIterations)
	}
	if player.Strategy == wire.StrategyGREEDY && player.Iterations > ai.MostThumbs {
		return player, fmt.Errorf("greedy can be cut down to at most %d rules", ai.MostThumbs)
	}
	if player.Training > MostBudget {
		return player, fmt.Errorf("training takes at most %d moves", MostBudget)
	}
	if len(player.Variant) > 0 {
		return player, g.checkVariant(player)
	}
	if len(player.Features) > 0 {
		return player, g.checkRules(player)
	}
	return player, nil
}

func (g *Game) checkVariant(player wire.PlayerT) error {
	if player.Strategy != wire.StrategyGREEDY || player.Iterations > 0 || len(player.Features) > 0 {
		return errors.New("only greedy, with all of its own rules of thumb, can believe in a variant")
	}
	variant, err := Load(player.Variant)
	if err != nil {
		return fmt.Errorf("a player's variant: %w", err)
	}
	if variant.Players != g.Players {
		return fmt.Errorf("a player's variant is for %d players, and the game for %d", variant.Players, g.Players)
	}
	return nil
}

func (g *Game) checkRules(player wire.PlayerT) error {
	if player.Strategy != wire.StrategyGREEDY || player.Iterations > 0 {
		return errors.New("only greedy, and not cut down, can be given rules of thumb")
	}
	count := ai.CountFeatures(g.Program) + len(g.Verbs)
	for i, feature := range player.Features {
		if int(feature) >= count {
			return fmt.Errorf("there is no feature %d; the game has %d, with its verbs", feature, count)
		}
		if weight := float64(player.Weights[i]); math.IsNaN(weight) || math.IsInf(weight, 0) {
			return fmt.Errorf("feature %d cannot have a weight of %v", feature, weight)
		}
	}
	return nil
}

// For gives the fit the player's own budget, if it has one.
func (fit Fit) For(player wire.PlayerT) Fit {
	fit.Budget = cmp.Or(uint64(player.Training), fit.Budget)
	return fit
}

// NewPlayer is nil for the random player, which needs no view.
func (t *Table) NewPlayer(player wire.PlayerT) ai.Player {
	fit := t.Fit.For(player)
	switch player.Strategy {
	case wire.StrategyRANDOM:
		return nil
	case wire.StrategyGREEDY:
		if len(player.Variant) > 0 {
			variant, _ := Load(player.Variant) // ReadPlayer has checked it
			return ai.NewIgnorant(variant.Model(fit, player.Strategy, nil), variant.likenessOf(t.P), t.Scratch)
		}
		model := t.Game.Model(fit, player.Strategy, nil)
		if len(player.Features) > 0 {
			return ai.NewCoached(model, t.Scratch, player.Features, player.Weights)
		}
		return ai.NewGreedy(model, t.Scratch).CutDown(int(player.Iterations))
	case wire.StrategyROTE:
		return ai.NewRote(t.Game.Model(fit, player.Strategy, nil))
	case wire.StrategyMCTS, wire.StrategyEXPERT, wire.StrategyROLLOUT, wire.StrategyFORGETFUL:
		return ai.NewSearch(t.Game.Model(fit, player.Strategy, nil), player.Strategy, int(player.Iterations), t.Scratch)
	}
	return ai.NewHabit(t.P, player)
}

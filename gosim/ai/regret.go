package ai

import (
	"maps"
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/wire"
)

// A deal is small enough to solve if its seats can know only so many things, in so many choices.
const (
	mostSituations, mostDepth = 6000, 24
	leastVisits               = 200 // a situation met less often is left to the search
	situationCost             = 8   // in moves
)

// solver is Monte Carlo counterfactual regret minimisation, with external sampling. Later deals
// count for more, in proportion to their number.
type solver struct {
	model      *Model
	situations map[uint64]*situation
	levels     [mostDepth]*engine.Machine
	before     Scores
	random     *chance.Stream
	weight     float64
	work       uint64
	tooLarge   bool
}

// situation is what a seat knows at a choice. Its slices are by option.
type situation struct {
	regrets, played []float64
	odds            []float32
	visits          int
}

// solve gives a mixed strategy for each situation of a small game, and nil for any other.
func (model *Model) solve(moves uint64, random *chance.Stream) *wire.StrategiesT {
	s := &solver{model: model, situations: map[uint64]*situation{}, random: random}
	for i := range s.levels {
		s.levels[i] = engine.New(model.p)
	}
	game, g := engine.New(model.p), NewGreedy(model, engine.New(model.p))
	game.MoveCap = dealCap
	for deal := 0; s.work < moves && !s.tooLarge; deal++ {
		s.before = nextDeal(game, random)
		s.weight, s.work = float64(deal+1), s.work+dealCost
		for seat := range model.p.Players {
			s.levels[0].Restore(&game.State)
			s.visit(0, seat, belief.Keys{})
		}
		g.playOn(game, dealCap, random)
		s.work, game.Work = s.work+game.Work, 0
	}
	if s.tooLarge {
		return nil
	}
	found := &wire.StrategiesT{}
	for _, key := range slices.Sorted(maps.Keys(s.situations)) {
		if one := s.situations[key]; one.visits >= leastVisits {
			for _, played := range one.played {
				found.Odds = append(found.Odds, float32(played/s.weight))
			}
			found.Keys, found.Ends = append(found.Keys, key), append(found.Ends, uint32(len(found.Odds)))
		}
	}
	return found
}

// visit gives a seat's reward from the position at a level, trying all of its own moves and one of each other seat's.
func (s *solver) visit(level, seat int, keys belief.Keys) float64 {
	m := s.levels[level]
	for ; m.Status == engine.Choosing && m.Options() == 1; s.work++ {
		keys.Follow(m, m.Option(0))
		m.ApplyOption(0)
	}
	if m.Status != engine.Choosing {
		return s.model.rewards(m, &s.before, true)[seat]
	}
	s.work += situationCost
	if s.tooLarge = s.tooLarge || level+1 == mostDepth || len(s.situations) > mostSituations; s.tooLarge {
		return 0
	}
	here := s.situation(keys.Key(m), m.Options())
	after := func(option int) float64 {
		next, followed := s.levels[level+1], keys
		followed.Follow(m, m.Option(option))
		next.Restore(&m.State)
		next.ApplyOption(option)
		return s.visit(level+1, seat, followed)
	}
	if m.Seat() != seat {
		here.visits++
		for i, odds := range here.odds {
			here.played[i] += float64(s.weight * float64(odds))
		}
		return after(draw(here.odds, s.random))
	}
	expected := 0.0
	for i, odds := range here.odds {
		reward := after(i)
		here.regrets[i] += float64(s.weight * reward)
		expected += float64(float64(odds) * reward)
	}
	total := 0.0
	for i := range here.regrets {
		here.regrets[i] -= float64(s.weight * expected)
		total += max(0, here.regrets[i])
	}
	for i, regret := range here.regrets {
		if here.odds[i] = 1 / float32(len(here.odds)); total > 0 {
			here.odds[i] = float32(max(0, regret) / total)
		}
	}
	return expected
}

func (s *solver) situation(key uint64, options int) *situation {
	one := s.situations[key]
	if one == nil || len(one.odds) != options {
		one = &situation{make([]float64, options), make([]float64, options), slices.Repeat([]float32{1 / float32(options)}, options), 0}
		s.situations[key] = one
	}
	return one
}

// solved draws a move from the solved strategy, if the view's situation has one.
func (model *Model) solved(view *belief.View, random *chance.Stream) (move engine.Move, ok bool) {
	all := model.Strategies
	if all == nil {
		return 0, false
	}
	at, ok := slices.BinarySearch(all.Keys, view.Key)
	if !ok {
		return 0, false
	}
	odds := all.Odds[:all.Ends[at]]
	if at > 0 {
		odds = odds[all.Ends[at-1]:]
	}
	if len(odds) != view.State().Options() {
		return 0, false
	}
	return view.State().Option(draw(odds, random)), true
}

package ai

import (
	"slices"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// Self-play alone settles into one way of playing, and never meets what lies outside it: a nil bid,
// a table that only calls. So of the moves that are learned from, these shares are made among
// random players and among players with a fixed habit. In the last share of deals, one seat has a whim.
const amongRandom, amongHabits, withAWhim = 0.35, 0.12, 0.3

// company is who sits at a deal of training, besides learners.
type company struct {
	strangers uint8 // seats, a bit each
	habit     Habit // theirs
	end       int   // 1 or 2 if they always name the first or the last thing on offer
	explorer  int   // the learner who tries the boldest moves

	known             []int // the choices in the rules that have come up
	whimSeat, whimDue int   // that seat makes any move, the first time that it has that choice
}

func (c *company) meet(choice int) {
	if !slices.Contains(c.known, choice) {
		c.known = append(c.known, choice)
	}
}

// seat draws the company for a deal.
func (c *company) seat(p *program.Program, random *chance.Stream) {
	c.strangers, c.whimSeat = 0, -1
	if uniform(random) < withAWhim && len(c.known) > 0 {
		c.whimSeat, c.whimDue = random.Below(p.Players), c.known[random.Below(len(c.known))]
	}
	odds := [...]float32{amongRandom, amongHabits, (1 - amongRandom - amongHabits) / float32(p.Sides)}
	kind := draw(odds[:], random)
	c.explorer = random.Below(p.Players)
	if kind == len(odds)-1 {
		return
	}
	learners := c.explorer % p.Sides
	for seat := range p.Players {
		if seat%p.Sides != learners {
			c.strangers |= 1 << seat
		}
	}
	rule := &c.habit.rule
	rule.Strategy, rule.Verbs = wire.StrategyRANDOM, rule.Verbs[:0]
	if kind == 1 {
		rule.Strategy = [...]wire.Strategy{wire.StrategyHIGHEST, wire.StrategyLOWEST, wire.StrategyALWAYS}[random.Below(3)]
		c.end = max(0, random.Below(5)-2)
		for verb := range p.Verbs {
			rule.Verbs = slices.Insert(rule.Verbs, random.Below(verb+1), uint8(verb))
		}
	}
}

// whim is the move of the seat to move, if it is to be made on one.
func (c *company) whim(s *engine.State, random *chance.Stream) (move engine.Move, ok bool) {
	if s.Seat() != c.whimSeat || s.Choice() != c.whimDue {
		return 0, false
	}
	c.whimSeat = -1
	// The least and the greatest of some numbers often have rules of their own.
	one := random.Below(s.Options())
	return s.Option([...]int{0, s.Options() - 1, one, one}[random.Below(4)]), true
}

func (c *company) strangersMove(s *engine.State, random *chance.Stream) engine.Move {
	if c.habit.rule.Strategy == wire.StrategyRANDOM {
		return s.Option(random.Below(s.Options()))
	}
	move := c.habit.pick(s, random)
	if c.end > 0 {
		arguments := s.Arguments(move.Verb())
		move = engine.NewMove(uint8(move.Verb()), arguments.Nth((c.end-1)*(arguments.Count()-1)))
	}
	return move
}

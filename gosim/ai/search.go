package ai

import (
	"cmp"
	"math/bits"
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

// MaxIterations is the largest search.
const MaxIterations = 100_000

// An expert first makes this many random playouts for each of its own. They take about a quarter of its time.
const cheapPlayouts = 8

// Search plays moves out on guesses at the hidden cards. It starts from those that greedy likes
// best, and drops the worse half again and again. All are tried on the same guesses with the same
// dice, so much of the luck cancels. It leaves greedy's opinion only as far as its Calibration
// allows, so a small search is no worse than greedy, and a large one outgrows it.
//
// Its playouts are of three kinds. MCTS grows a tree below each move, and finishes at random. ROLLOUT
// plays as greedy would. So does EXPERT, on guesses that suit how the others have played, and it
// starts from the opinion of an MCTS.
type Search struct {
	CountsWins bool // for Odds

	strategy   wire.Strategy
	model      *Model
	iterations int
	*wire.CalibrationT
	world, m *engine.Machine
	judge    *Greedy // of the position searched
	player   *Greedy // in playouts
	tree     *tree
	first    *Search // an expert's, with the same judge
	tried    []candidate
	values   []float32
}

type candidate struct {
	index        int // among the judge's moves
	hunch, bias  float32
	visits       int
	reward, wins float64
	value        float32
}

// NewSearch makes a player that searches on the given machine.
func NewSearch(model *Model, strategy wire.Strategy, iterations int, scratch *engine.Machine) *Search {
	s := newSearch(model, strategy, scratch)
	s.iterations, s.CalibrationT = iterations, model.prepare(s.strategy)
	if s.strategy == wire.StrategyMCTS && !model.Careful {
		s.tree = newTree(model.p, iterations)
	}
	if s.strategy == wire.StrategyEXPERT && !model.Careful {
		s.first = NewSearch(model, wire.StrategyMCTS, min(MaxIterations, cheapPlayouts*iterations), scratch)
		s.first.judge, s.first.player = s.judge, s.player
	}
	return s
}

func newSearch(model *Model, strategy wire.Strategy, scratch *engine.Machine) *Search {
	if strategy == wire.StrategyFORGETFUL { // it is the view that forgets
		strategy = wire.StrategyROLLOUT
	}
	ahead := engine.New(model.p)
	return &Search{
		strategy: strategy, model: model, world: engine.New(model.p), m: scratch,
		judge: NewGreedy(model, ahead), player: NewGreedy(model, ahead),
	}
}

// Choose searches. Where the others could gain by knowing its habits, it mixes the near best moves.
func (s *Search) Choose(view *belief.View, random *chance.Stream) engine.Move {
	defer s.judge.Charge(s.m)
	s.tried = s.tried[:0]
	if s.strategy == wire.StrategyEXPERT {
		if move, ok := s.model.solved(view, random); ok {
			return move
		}
	}
	g := s.judge
	mixed := g.consider(view, random)
	hunches := g.values
	if s.first != nil {
		hunches = s.first.improve(view, hunches, random)
	}
	return g.moves[g.settle(view, s.improve(view, hunches, random), mixed, random)]
}

// improve gives better values for the judge's moves than some others.
func (s *Search) improve(view *belief.View, hunches []float32, random *chance.Stream) []float32 {
	g := s.judge
	s.tried = s.tried[:0]
	for i, value := range hunches {
		s.tried = append(s.tried, candidate{index: i, hunch: value, value: value, bias: vector.Dot(g.row(i), s.Bias)})
	}
	if s.tree != nil {
		s.tree.clear(len(g.moves))
	}
	s.values = append(s.values[:0], hunches...)
	luck := chance.Stream(random.Next())
	alive := s.keep(s.tried, s.breadth())
	if slices.Contains(s.Misleading, uint16(view.State().Choice())) {
		alive = alive[:1]
	}
	for left, halvings := s.iterations, bits.Len(uint(len(alive)-1)); halvings > 0 && left >= len(alive); halvings-- {
		for range max(1, left/halvings/len(alive)) {
			s.tryAll(view, alive, chance.Stream(luck.Next()))
			left -= len(alive)
		}
		s.revalue(alive)
		alive = s.keep(alive, (len(alive)+1)/2)
	}
	for _, c := range s.tried {
		s.values[c.index] = c.value
	}
	return s.values
}

// breadth is how many moves the search can afford to try.
func (s *Search) breadth() int {
	const leastVisits = 3
	n := 2
	for n*bits.Len(uint(n))*leastVisits < s.iterations {
		n++
	}
	return n
}

// keep puts the best first, and gives so many of them.
func (s *Search) keep(some []candidate, n int) []candidate {
	slices.SortStableFunc(some, func(a, b candidate) int { return cmp.Compare(b.value, a.value) })
	return some[:min(n, len(some))]
}

func (s *Search) tryAll(view *belief.View, alive []candidate, dice chance.Stream) {
	s.guess(view, &dice)
	for i := range alive {
		c, same := &alive[i], dice
		rewards, seat := s.playOut(c.index, &same), s.world.Seat()
		c.visits++
		if c.reward += rewards[seat]; s.CountsWins {
			c.wins += s.model.winShare(s.m, &rewards, seat)
		}
	}
}

// revalue moves greedy's opinion toward the playouts'. What they are known to get wrong can only lessen
// the change, so a move that both prefer always wins. The best move keeps its value, and those dropped
// earlier stay as far below it as they were.
func (s *Search) revalue(alive []candidate) {
	first, visits := alive[0], float32(alive[0].visits)
	trust, top := s.MostTrust*visits/(visits+s.HunchPlayouts), float32(0)
	for i := range alive {
		c := &alive[i]
		hunch := c.hunch - first.hunch
		surprise := float32(c.reward-first.reward)/visits - hunch
		news := max(min(surprise, 0), min(max(surprise, 0), surprise-(c.bias-first.bias)))
		c.value = hunch + float32(trust*news)
		top = max(top, c.value)
	}
	for i := range alive {
		alive[i].value += first.value - top
	}
}

// guess deals the hidden cards afresh into the world.
func (s *Search) guess(view *belief.View, random *chance.Stream) {
	if s.m.Looks++; s.strategy == wire.StrategyEXPERT {
		s.player.likelyGuess(view, s.world, random)
	} else {
		view.Redeal(s.world, random)
	}
}

// playOut makes one of the judge's moves in the world, and gives the rewards that follow.
func (s *Search) playOut(index int, dice *chance.Stream) Values {
	m, before, move := s.m, s.world.Scores(), s.judge.moves[index]
	m.Restore(&s.world.State)
	if s.tree != nil && s.world.Secret {
		// A secret move is worth what the others' unseen answers make it, and random ones would mislead.
		m.Apply(move)
		s.player.playOn(m, m.P.Players-1, dice)
		return s.player.Finish(m, &before, dice)
	}
	if s.tree != nil {
		s.tree.descend(m, index, move, dice)
		rewards := s.player.Finish(m, &before, dice)
		s.tree.credit(&rewards, s.model.Spread)
		return rewards
	}
	if m.Apply(move); s.strategy == wire.StrategyMCTS {
		return s.player.Finish(m, &before, dice)
	}
	s.player.playOn(m, longReach*m.P.Players, dice)
	return s.player.reckon(m, &before)
}

// Odds is how often the last search tried one of its moves, and how often the mover's side then won the deal.
func (s *Search) Odds(move engine.Move) (visits uint32, wins float32) {
	for _, c := range s.tried {
		if s.judge.moves[c.index] == move && c.visits > 0 {
			return uint32(c.visits), float32(c.wins / float64(c.visits))
		}
	}
	return 0, 0
}

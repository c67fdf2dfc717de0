package ai

import (
	"math"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

var (
	policyPrior  = tune("pp", 30)
	criticPrior  = tune("cp", 30)
	trace        = tune("lam", 0.75)
	criticTrace  = tune("clam", 0.85)
	hotStart     = tune("hot", 1)
	hotEnd       = tune("cold", 0.5)
	memory       = tune("mem", 2)
	progressLead = tune("prog", 0.5)
	dullness     = tune("dull", 0.2)
	roundsScale  = tune("rounds", 1)
	useProducts  = tune("prod", 1)
)

// Train learns a game by self-play, within a budget of moves.
//
// It is a natural actor-critic. Each round plays deals with some exploring, and regresses how much
// better than expected each move turned out on how it differed from the others on offer. Rounds
// are averaged, so that where no pure way of play is safe they settle on a mix.
func Train(p *program.Program, budget, seed uint64) *Model {
	t := newTrainer(p, budget, seed)
	rounds := int(roundsScale * math.Max(6, math.Sqrt(math.Sqrt(float64(budget)))/4))
	for round := range rounds {
		done := float64(round) / float64(rounds)
		t.heat = float32(hotStart + float64((hotEnd-hotStart)*done))
		t.pairs = nil
		if useProducts > 0 && round%3 == 2 && round < rounds-2 && len(t.model.Products) < mostProducts {
			t.pairs = newPairs(t.model)
		}
		for end := budget * uint64(round+1) / uint64(rounds); t.work() < end; {
			t.playDeal()
		}
		if t.choices == 0 {
			break
		}
		t.revise()
		keep := float32(1 - memory/(float64(round)+1+memory))
		t.policy.fade(keep)
		t.critic.fade(keep)
		t.results.fade(float64(keep))
	}
	t.model.Careful = t.model.needsCare(t.game, &t.random)
	return t.model
}

type trainer struct {
	model          *Model
	game           *engine.Machine
	greedy         *Greedy
	random         chance.Stream
	policy, critic *regression
	pairs          *pairs // nil unless this round looks for products
	results        mean   // of the squares of deals' leads
	gaps           []mean // in this round, by choice
	heat           float32
	choices        int
	company
	record
}

type mean struct{ sum, n float64 }

func (m *mean) add(x float64)      { m.sum, m.n = m.sum+x, m.n+1 }
func (m *mean) fade(share float64) { m.sum, m.n = m.sum*share, m.n*share }
func (m *mean) value() float64     { return m.sum / max(m.n, tiny) }

func newTrainer(p *program.Program, budget, seed uint64) *trainer {
	model := &Model{p: p, budget: budget, seed: seed, TrainedT: wire.TrainedT{Spread: 1, Gaps: make([]float32, len(p.Code))}}
	t := &trainer{model: model, game: engine.New(p), random: chance.Stream(seed), gaps: make([]mean, len(p.Code))}
	t.game.Start(0)
	model.Features = uint16(max(1, len(t.game.Features(0))))
	model.Weights, model.Haste, model.Critic = model.newRow(), model.newRow(), model.newRow()
	model.Weights[0] = 1
	t.game.MoveCap = dealCap
	t.greedy = NewGreedy(model, engine.New(p))
	t.policy, t.critic = newRegression(model.room(), 2), newRegression(model.room(), 1)
	t.habit.p = p
	return t
}

func (t *trainer) work() uint64 { return work(t.game) + work(t.greedy.ahead) }

// revise brings the weights up to date. Where the deals say little, as when few of them end, they rest on progress.
func (t *trainer) revise() {
	model := t.model
	if t.results.sum > 0 {
		model.Spread = float32(math.Sqrt(t.results.value()))
	}
	clear(model.Weights)
	clear(model.Haste)
	clear(model.Critic)
	if squares := t.critic.squares(0); squares > 0 {
		slope := progressLead * model.Spread64() / math.Sqrt(squares/t.critic.rows)
		model.Weights[0], model.Critic[0] = float32(slope), float32(slope)
	}
	t.critic.solve(criticPrior, model.Critic)
	t.policy.solve(policyPrior, model.Weights, model.Haste)
	if t.pairs != nil {
		model.Products = append(model.Products, t.pairs.promising()...)
	}
	for choice := range t.gaps {
		if gap := &t.gaps[choice]; gap.n > 0 {
			model.Gaps[choice], *gap = float32(gap.value()), mean{}
		}
	}
}

func (model *Model) Spread64() float64 { return float64(model.Spread) }

const (
	dealCap      = 600 // moves, after which a deal of training is left to the critic
	dealCost     = 100 // a deal is charged as this many moves
	choiceCost   = 40  // and so is learning from a choice
	mostExplored = 20  // moves weighed in a position
)

// playDeal plays the next deal of a game, so that training meets every kind that the game has.
func (t *trainer) playDeal() {
	m := t.game
	if m.Work += dealCost; m.Status == engine.DealOver {
		t.before = m.Scores()
		m.NextDeal()
	} else {
		m.Start(chance.Stream(t.random.Next()))
		t.before = m.Scores()
	}
	if m.Status != engine.Choosing {
		return
	}
	t.seat(m.P, &t.random)
	t.clear()
	for m.Status == engine.Choosing {
		if m.Options() == 1 {
			m.ApplyOption(0)
			continue
		}
		t.choices++
		if m.DealMoves >= t.nextStop {
			t.stop()
		}
		if move, ok := t.company.move(&m.State, &t.random); ok {
			m.Apply(move)
		} else {
			m.Apply(t.explore())
		}
	}
	t.learn()
}

var tail = tune("tail", 3)
var gapMix = tune("gapmix", 0.5)

// explore makes a learner's move. The odds fall slowly, so that even a move that looks bad is now and then tried.
func (t *trainer) explore() engine.Move {
	m, g := t.game, t.greedy
	g.rateFew(&m.State, mostExplored, &t.random)
	gap := &t.gaps[m.Choice()]
	if gap.n == 0 {
		t.meet(m.Choice())
	}
	gap.add(usualGap(g.values))
	if restless := restlessness(&m.State, t.trail.Meet(m)); restless > 0 {
		g.hurry(g.values, restless)
	}
	top, step, total := g.values[best(g.values)], max(tiny, t.heat*float32(gap.value())), float32(0)
	g.odds = g.odds[:0]
	for _, value := range g.values {
		near := 1 / (1 + (top-value)/step)
		odds := near * near
		for range int(tail) - 2 {
			odds *= near
		}
		g.odds, total = append(g.odds, odds), total+odds
	}
	chosen := draw(g.odds, &t.random)
	const settled = 0.98 // a move as sure as this teaches too little to pay for its sums
	if g.odds[chosen] < settled*total {
		m.Work += choiceCost
		unusual := t.note(g.row(chosen))
		for i, odds := range g.odds {
			if i != chosen {
				vector.AddDifference(unusual, g.row(chosen), g.row(i), odds/total)
			}
		}
	}
	return g.moves[chosen]
}

// usualGap lies between the best move's margins over the next, which ties shrink, and over the mean, which absurd moves swell.
func usualGap(values []float32) float64 {
	top := best(values)
	least, sum := math.Inf(1), 0.0
	for i, value := range values {
		if gap := float64(values[top] - value); i != top {
			least, sum = min(least, gap), sum+gap
		}
	}
	return math.Sqrt(least * sum / float64(len(values)-1))
}

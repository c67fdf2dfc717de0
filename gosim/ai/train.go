package ai

import (
	"math"
"fmt"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

var (
	policyPrior  = tune("pp", 50)
	criticPrior  = tune("cp", 15)
	trace        = tune("lam", 0.7)
	criticTrace  = tune("clam", 0.9)
	hotStart     = tune("hot", 3)
	hotEnd       = tune("cold", 2)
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
	rounds := int(roundsScale * max(4, math.Sqrt(float64(budget))/110))
	every := max(4, rounds/8)
	for round := range rounds {
		done := float64(round) / float64(rounds)
		t.heat = float32(hotStart + float64((hotEnd-hotStart)*done))
		t.pairs = nil
		if useProducts > 0 && rounds > 12 && round%every == every-1 && round < rounds-2 && len(t.model.Products) < mostProducts {
			t.pairs = newPairs(t.model)
		}
		for end := budget * uint64(round+1) / uint64(rounds); t.work() < end; {
			t.playDeal()
		}
		if t.choices == 0 {
			break
		}
		if t.revise(); done >= pastFrom {
			t.model.Past = append(t.model.Past, t.model.Weights...)
		}
		keep := 1 - memory/(float64(round)+1+memory)
		t.policy.fade(keep)
		t.length.fade(keep)
		for i := range t.critics {
			t.critics[i].seen.fade(keep)
			t.critics[i].results.fade(keep)
			t.critics[i].deals *= keep
		}
	}
	t.model.Careful = t.model.needsCare(t.game, &t.random)
	return t.model
}

type trainer struct {
	model   *Model
	game    *engine.Machine
	greedy  *Greedy
	random  chance.Stream
	policy  *regression
	critics [2]judge
	dbg mean
 deals int
 upset bool
	length  mean
	pairs   *pairs // nil unless this round looks for products
	gaps    []mean // in this round, by choice
	heat    float32
	choices int
	company
	record
}

type judge struct {
	seen          *regression
	weights       []float32
	results       mean
	spread, deals float64
}

type mean struct{ sum, n float64 }

func (m *mean) add(x float64)      { m.sum, m.n = m.sum+x, m.n+1 }
func (m *mean) fade(share float64) { m.sum, m.n = m.sum*share, m.n*share }
func (m *mean) value() float64     { return m.sum / max(m.n, tiny) }

func newTrainer(p *program.Program, budget, seed uint64) *trainer {
	model := &Model{p: p, budget: budget, seed: seed, TrainedT: wire.TrainedT{Spread: 1}}
	t := &trainer{model: model, game: engine.New(p), random: chance.Stream(seed), gaps: make([]mean, len(p.Code))}
	t.game.Start(0)
	model.Features = uint16(max(1, len(t.game.Features(0))))
	model.Weights, model.Haste, model.Critic = model.newRow(), model.newRow(), model.newRow()
	model.Weights[0] = 1
	t.game.MoveCap = dealCap
	t.greedy = NewGreedy(model, engine.New(p))
	t.policy = newRegression(model.room(), 2)
	t.critics = [2]judge{{seen: newRegression(model.room(), 1), weights: model.Critic, spread: 1}, {seen: newRegression(model.room(), 1), weights: model.newRow(), spread: 1}}
	t.habit.p = p
	return t
}

func (t *trainer) work() uint64 { return work(t.game) + work(t.greedy.ahead) }

// revise brings the weights up to date. Where the deals say little, as when few of them end, they rest on progress.
func (t *trainer) revise() {
	model := t.model
	own, other := &t.critics[0], &t.critics[1]
	for i := range t.critics {
		if c := &t.critics[i]; c.results.sum > 0 {
			c.spread = math.Sqrt(c.results.value())
		}
	}
	if own.results.sum == 0 {
		own.spread = other.spread
	} else if other.results.sum == 0 {
		other.spread = own.spread
	}
	model.Spread = float32(own.spread)
	clear(model.Weights)
	clear(model.Haste)
	clear(model.Critic)
	if squares := own.seen.squares(0); squares > 0 {
		slope := progressLead * model.Spread64() / math.Sqrt(squares/own.seen.rows)
		model.Weights[0], model.Critic[0] = float32(slope), float32(slope)
	}
	own.seen.solve(criticPrior*own.seen.rows/max(own.deals, 1), own.weights)
	copy(other.weights, own.weights)
	other.seen.solve(criticPrior*other.seen.rows/max(other.deals, 1), other.weights)
	t.policy.solve(policyPrior*max(1, t.length.value()/float64(model.p.Players)/lenScale), model.Weights, model.Haste)
	if t.pairs != nil {
		model.Products = append(model.Products, t.pairs.promising()...)
	}
	if tune("dbg", 0) > 0 {
		fmt.Printf("spread %.2f %.2f len %.0f deals %.0f P%d w0 %.2g c0 %.2g crit %.2f gaps", own.spread, other.spread, t.length.value(), own.deals, len(model.Products), model.Weights[0], model.Critic[0], math.Sqrt(t.dbg.value())/own.spread)
		for _, g := range t.gaps { if g.n > 0 { fmt.Printf(" %.3f", g.value()/own.spread) } }
		fmt.Println()
		t.dbg = mean{}
	}
	clear(t.gaps)
	t.deals = 0
	model.Looseness = float32(mixing * model.Spread64() / math.Sqrt(max(1, t.length.value()/float64(model.p.Players))))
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
	choices := t.choices
	t.upset = false
	for m.Status == engine.Choosing {
		if m.Options() == 1 {
			m.ApplyOption(0)
			continue
		}
		t.choices++
		if m.DealMoves >= t.nextStop {
			t.stop()
		}
		whim := t.whimSeat
		if move, ok := t.company.move(&m.State, &t.random); ok {
			if whim != t.whimSeat { // it would only be noise in the results of the moves before it
				t.clear()
				t.upset = true
			}
			m.Apply(move)
		} else {
			m.Apply(t.explore())
		}
	}
	t.length.add(float64(t.choices - choices))
	t.deals++
	t.learn()
}

var lenScale = tune("len", 6)
var pastFrom = tune("past", 0.4)
var mixing = tune("mixing", 0.05)
var looser = tune("looser", 1.2)
var bolder = tune("bolder", 1)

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
	top, total := g.values[best(g.values)], float32(0)
	step, mixed := t.heat*float32(gap.value()), m.Secret || g.bluffs()
	most := float32(looser * t.model.Spread64() / max(12, t.length.value()/float64(m.P.Players)))
	wary := m.Seat() != t.explorer && step > most
	if wary {
		step = most
	} else if t.deals > 0 {
		step = min(step, float32(bolder*t.model.Spread64()*float64(t.deals*m.P.Players)/gap.n))
	}
	if mixed {
		step = max(step, 3*t.model.Looseness)
	}
	g.odds = g.odds[:0]
	for _, value := range g.values {
		near := 1 / (1 + (top-value)/max(step, tiny))
		odds := near * near * near
		if wary {
 odds = vector.Exp(3*(value-top)/max(step, tiny))
}
		g.odds, total = append(g.odds, odds), total+odds
	}
	chosen := draw(g.odds, &t.random)
	// A move that was all but sure teaches too little to pay for its sums. But it is what the rare
	// other move is judged against, so one of every few stands for them all.
	const sure, certain, few = 0.95, 0.9999, 8
	weight := float32(1)
	if g.odds[chosen] > sure*total {
		weight = few
	}
	if g.odds[chosen] < certain*total && t.random.Below(int(weight)) == 0 {
		m.Work += choiceCost
		unusual := t.note(g.row(chosen), weight)
		if t.random.Below(2) == 0 { // a move that is never tried must not seem to differ by little
			apart := g.spare[:len(unusual)]
			clear(apart)
			vector.AddDifference(apart, g.row(chosen), g.row((chosen+1+t.random.Below(len(g.odds)-1))%len(g.odds)), 1)
			t.policy.gauge(apart)
		}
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

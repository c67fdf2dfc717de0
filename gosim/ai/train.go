package ai

import (
	"math"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

const (
	dealCap    = 600 // moves, after which a deal of training is left to the critic
	dealCost   = 100 // a deal is charged as this many moves
	choiceCost = 40  // and so is learning from a choice

	// Round n counts in proportion to n to this power, since the early ones say more of a weak player than of the game.
	recency = 2
	// Past holds the weights from this share of the way on.
	pastFrom = 0.4
	// A weight's prior counts as this many moves, for each choice that a seat has in a deal. The more
	// there are, the less each can be expected to matter.
	priorMoves, leastChoices = 8, 4
	// Before any evidence, a lead in progress of one standard deviation is taken for this many spreads.
	progressLead = 0.3
	// Looseness, as a share of what one of a seat's choices adds to the spread.
	mixing = 0.05
	// A long training that ends with most deals thrown in starts again with more moves, up to this many.
	longestTry = 100_000_000
)

// Train learns a game by self-play, within a budget of moves.
//
// It is a natural actor-critic. Each round plays deals with some exploring, and regresses how much
// better than expected each move turned out on how it differed from the others on offer. The rounds
// are pooled, as in fictitious play, so that they settle and do not chase one another's habits.
func Train(p *program.Program, budget, seed uint64) *Model {
	t := train(p, budget, seed)
	for _, moves := range [...]uint64{3 * budget, 9 * budget} {
		if len(t.model.Past) == 0 || moves > longestTry || !t.isInStalemate() {
			break
		}
		t = train(p, moves, seed)
		t.model.budget = budget
	}
	return t.model
}

func train(p *program.Program, budget, seed uint64) *trainer {
	t := newTrainer(p, budget, seed)
	// A round ends in three solves, so a small budget can afford few. Nor has it the evidence for
	// products, for mixing in its earlier rounds, or for doing without the critic.
	rounds := max(4, int(math.Sqrt(float64(budget))/110))
	t.trace = min(0.8, 0.62+float64(0.004*float64(rounds)))
	const manyRounds, searchesForProducts = 12, 8
	every := max(4, rounds/searchesForProducts)
	for round := range rounds {
		if t.pairs = nil; rounds > manyRounds && round%every == every-1 && round < rounds-2 {
			t.pairs = newPairs(t.model)
		}
		for end := budget * uint64(round+1) / uint64(rounds); work(t.game)+work(t.greedy.ahead) < end; {
			t.playDeal()
		}
		if t.choices.sum == 0 {
			break
		}
		if t.revise(); rounds > manyRounds && float64(round) >= pastFrom*float64(rounds) {
			t.model.Past = append(t.model.Past, t.model.Weights...)
		}
		if t.fade(1 - recency/float64(round+1+recency)); round < rounds-1 || rounds <= manyRounds {
			t.breakStalemate()
		}
	}
	t.model.Thumbs = t.policy.cutDown(t.model.Weights)
	t.model.Careful = t.model.needsCare(t.game, &t.random)
	return t
}

type trainer struct {
	model   *Model
	game    *engine.Machine
	greedy  *Greedy
	random  chance.Stream
	policy  *regression
	critics [2]*critic // of self-play, and of play among strangers
	trace   float64    // how much a move's result rests on what follows the critic's next view, and not on that view
	choices mean       // in a deal
	moves   mean       // in one that ends

	// These are of the round.
	deals int
	gaps  []mean // by choice in the rules: how far apart its moves are
	pairs *pairs // nil unless it looks for products

	company
	record
}

type mean struct{ sum, n float64 }

func (m *mean) add(x float64)      { m.sum, m.n = m.sum+x, m.n+1 }
func (m *mean) fade(share float64) { m.sum, m.n = m.sum*share, m.n*share }
func (m *mean) value() float64     { return m.sum / max(m.n, tiny) }

func newTrainer(p *program.Program, budget, seed uint64) *trainer {
	model := &Model{p: p, budget: budget, seed: seed, TrainedT: wire.TrainedT{Spread: 1, Patience: dealCap}}
	t := &trainer{model: model, game: engine.New(p), random: chance.Stream(seed), gaps: make([]mean, len(p.Code))}
	t.game.Start(0)
	model.Features = uint16(max(1, len(t.game.Features(0))))
	t.game.MoveCap, t.habit.p = dealCap, p
	t.critics = [...]*critic{newCritic(model), newCritic(model)}
	model.Weights, model.Haste, model.Critic = model.newRow(), model.newRow(), t.critics[0].weights
	model.Weights[0] = 1
	t.greedy, t.policy = NewGreedy(model, engine.New(p)), newRegression(model.room(), 2)
	return t
}

// playDeal plays the next deal of a game, so that training meets every kind that the game has.
func (t *trainer) playDeal() {
	m := t.game
	m.Work += dealCost
	if t.before = nextDeal(m, &t.random); m.Status != engine.Choosing {
		return
	}
	t.seat(m.P, &t.random)
	t.clear()
	choices, upset := 0.0, false
	for m.Status == engine.Choosing {
		if m.Options() == 1 {
			m.ApplyOption(0)
			continue
		}
		if choices++; m.DealMoves >= t.nextStop {
			t.stop()
		}
		if move, ok := t.whim(&m.State, &t.random); ok {
			upset = true
			t.clear() // it would only be noise in the results of the moves before it
			m.Apply(move)
		} else if t.strangers>>m.Seat()&1 != 0 {
			m.Apply(t.strangersMove(&m.State, &t.random))
		} else {
			m.Apply(t.explore())
		}
	}
	t.choices.add(choices)
	if t.deals++; !m.Capped() {
		t.moves.add(float64(m.DealMoves))
	}
	t.learn(upset)
}

// nextDeal goes on with a game or else begins one, and gives the scores that the deal starts from.
func nextDeal(m *engine.Machine, random *chance.Stream) (before Scores) {
	if m.Status == engine.DealOver {
		before = m.Scores()
		m.NextDeal()
		return before
	}
	m.Start(chance.Stream(random.Next()))
	return m.Scores()
}

// choicesEach is how many a seat has in a deal.
func (t *trainer) choicesEach() float64 { return t.choices.value() / float64(t.model.p.Players) }

// revise brings the weights up to date. Where the deals say little, as when few of them end, they rest on progress.
func (t *trainer) revise() {
	model, own, other := t.model, t.critics[0], t.critics[1]
	own.measureSpread(other)
	other.measureSpread(own)
	model.Spread, model.Looseness = float32(own.spread), float32(mixing*own.spread/math.Sqrt(max(1, t.choicesEach())))
	model.Patience = float32(max(leastPatience, usualDeals*t.moves.value()))
	clear(model.Weights)
	clear(model.Haste)
	if squares := own.seen.squares(0); squares > 0 {
		model.Weights[0] = float32(progressLead * own.spread / math.Sqrt(squares/own.seen.rows))
	}
	own.revise(model.Weights)
	other.revise(own.weights)
	t.policy.solve(priorMoves*max(leastChoices, t.choicesEach()), model.Weights, model.Haste)
	// The moves of one deal share its luck, so a few long deals would bear out any product.
	const leastDeals = 30
	if t.pairs != nil && t.deals >= leastDeals {
		model.Products = append(model.Products, t.pairs.promising()...)
	}
	clear(t.gaps)
	t.deals = 0
}

func (t *trainer) fade(share float64) {
	t.policy.fade(share)
	t.choices.fade(share)
	t.moves.fade(share)
	t.thrownIn.fade(share)
	for _, c := range t.critics {
		c.fade(share)
	}
}

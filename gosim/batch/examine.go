package batch

import (
	"math"
	"slices"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/wire"
)

const (
	outlookPlayouts = 12
	// A game's last few moves for each seat are left to greedy, since random ones would throw away a hand that is made.
	closingMoves = 4

	// One of a seat's T turns in a deal sways the result by about 1/sqrt(T) of its spread, so a
	// probe needs playouts in proportion to T, or short deals would seem to have more real choices.
	playoutsPerTurn, leastPlayouts, mostPlayouts = 4, 8, 80
	// With every card in view a difference must be shown beyond doubt, which takes more playouts.
	informedTimes = 4
	shortPlayouts = 12
)

// examiner replays a finished game, stopping to look into positions along the way.
type examiner struct {
	w      *worker
	greedy *ai.Greedy
	fork   *engine.Machine
	steps  []step
	sites  []site
	seen   *digest

	playouts int // for each option of a probe
}

type step struct {
	move   engine.Move
	choice bool
	turn   uint32 // from 1
	inDeal int32  // moves before it
}

// site is a place to stop: before a step, to fill one cell of the outlook or probe columns.
type site struct {
	step, cell int
	probe      bool
}

func newExaminer(w *worker) *examiner {
	return &examiner{w: w, fork: engine.New(w.P), seen: newDigest(w.P)}
}

// note is told each move of the game, before it is made.
func (e *examiner) note(row int, move engine.Move) {
	w, verbs := e.w, len(e.w.P.Verbs)
	e.steps = append(e.steps, step{move, w.Options() > 1, w.Tally.Turns, w.DealMoves})
	if w.DealMoves == 0 {
		w.result.Dealt[row] += uint32(held(w.Machine))
	}
	if w.request.Probes == 0 || w.Arguments(move.Verb()).Count() == w.Options() {
		return
	}
	w.result.VerbTaken[row*verbs+move.Verb()]++
	for verb := range verbs {
		if w.Arguments(verb) != 0 {
			w.result.VerbOffered[row*verbs+verb]++
		}
	}
}

func (e *examiner) examine(row int, critic *ai.Greedy, deals, random chance.Stream) {
	w := e.w
	e.greedy = critic
	e.chooseSites(row, &random)
	turns := int(w.result.Turns[row]) / max(1, int(w.Deals)*w.P.Players)
	e.playouts = max(leastPlayouts, min(mostPlayouts, playoutsPerTurn*turns))
	if critic.IsCareful() { // its playouts are a few turns long, however long the deal
		e.playouts = shortPlayouts
	}
	believers := uint8(0)
	if w.request.Probes > 0 {
		believers = math.MaxUint8
	}
	w.Scribe = nil
	w.Begin(deals, believers)
	w.SkipToMove()
	at := 0
	for _, s := range e.sites {
		for ; at < s.step; at++ {
			w.Apply(e.steps[at].move)
			w.SkipToMove()
		}
		if s.probe {
			e.probe(s.cell, &random)
		} else {
			e.outlook(s.cell, len(e.steps)-s.step, &random)
		}
	}
	e.greedy.Charge(w.Scratch)
	e.steps = e.steps[:0]
}

// chooseSites spaces the checkpoints evenly, and puts each probe at any one choice of a random turn.
func (e *examiner) chooseSites(row int, random *chance.Stream) {
	r, moves := e.w.request, len(e.steps)
	e.sites = e.sites[:0]
	for i := 0; i < r.Checkpoints && moves > 0; i++ {
		e.sites = append(e.sites, site{moves * (i + 1) / (r.Checkpoints + 1), row*r.Checkpoints + i, false})
	}
	for cell := row * r.Probes; cell < (row+1)*r.Probes; cell++ {
		e.w.result.ProbeVerb[cell] = -1
		if moves == 0 {
			continue
		}
		turn := 1 + uint32(random.Below(int(e.steps[moves-1].turn)))
		picked, choices, last := 0, 0, 0
		for i, s := range e.steps {
			if s.turn != turn {
				continue
			}
			if last = i; s.choice {
				if choices++; random.Below(choices) == 0 {
					picked = i
				}
			}
		}
		e.w.result.ProbeWhen[cell] = e.when(last)
		if choices > 0 {
			e.sites = append(e.sites, site{picked, cell, true})
		}
	}
	slices.SortStableFunc(e.sites, func(a, b site) int { return a.step - b.step })
}

// when is how far through its deal a step lies.
func (e *examiner) when(step int) float32 {
	end := step
	for end+1 < len(e.steps) && e.steps[end+1].inDeal > 0 {
		end++
	}
	return (float32(e.steps[step].inDeal) + 0.5) / float32(e.steps[end].inDeal+1)
}

// outlook is each seat's lead at the end of this deal, over playouts of the real hands.
// What nobody can see, such as the order of the stock, is left to chance.
func (e *examiner) outlook(cell, movesLeft int, random *chance.Stream) {
	w, n := e.w, e.w.P.Players
	careful := 0
	if movesLeft <= closingMoves*n {
		careful = closingMoves * n
	}
	for range outlookPlayouts {
		w.Scratch.Restore(&w.State)
		w.Scratch.Reseed(chance.Stream(random.Next()))
		w.Scratch.Stir()
		leads := e.greedy.Outlook(w.Scratch, careful, random)
		for seat, lead := range leads[:n] {
			w.result.Outlook[cell*n+seat] += float32(lead / outlookPlayouts)
		}
	}
}

// probe compares greedy's move with a rival.
func (e *examiner) probe(cell int, random *chance.Stream) {
	out, view := e.w.result, e.w.View()
	best, rival := e.greedy.Rivals(view, random)
	pair := [2]engine.Move{best, rival}
	out.ProbeVerb[cell] = int16(best.Verb())
	dilemma := e.greedy.Dilemma()
	out.ProbeLive[cell], out.ProbeStake[cell], out.ProbePull[cell] = dilemma.Live, dilemma.Stake, dilemma.Pull
	out.ProbeFor[cell], out.ProbeAgainst[cell] = int16(dilemma.For), int16(dilemma.Against)
	out.ProbeHeld[cell], out.ProbeOpen[cell] = uint8(held(e.w.Machine)), e.open()
	out.ProbeSecret[cell] = e.unseenTells(view, random)
	out.ProbeZ[cell] = e.contrast(pair, view, e.playouts, random)
	if verb := e.w.P.Verbs[best.Verb()]; e.w.request.Informed && (verb.Bluffs || verb.Argument == wire.ArgumentNONE) {
		out.ProbeInformedZ[cell] = e.contrast(pair, nil, informedTimes*e.playouts, random)
	}
	out.ProbeReach[cell] = e.reach(pair, random)
}

// contrast is the first move's gain over the second in standard errors, from pairs of playouts
// with the same cards and dice. With no view, the hands are the real ones, and what nobody can see is left to chance.
func (e *examiner) contrast(pair [2]engine.Move, view *belief.View, playouts int, random *chance.Stream) float32 {
	w := e.w
	seat, before := w.Seat(), w.Scores()
	sum, squares := 0.0, 0.0
	for range playouts {
		if view != nil {
			view.Redeal(e.fork, random)
		} else {
			e.fork.Restore(&w.State)
			e.fork.Reseed(chance.Stream(random.Next()))
			e.fork.Stir()
		}
		var rewards [2]float64
		dice := chance.Stream(random.Next())
		for i, move := range pair {
			same := dice
			w.Scratch.Restore(&e.fork.State)
			w.Scratch.Apply(move)
			rewards[i] = e.greedy.Finish(w.Scratch, &before, &same)[seat]
		}
		gain := rewards[0] - rewards[1]
		sum, squares = sum+gain, squares+float64(gain*gain)
	}
	if squares == 0 {
		return 0
	}
	// Were the moves equal, a gain would be as likely as the same loss, and this close to normal.
	return float32(sum / math.Sqrt(squares))
}

package batch

import (
	"math/bits"
	"sync/atomic"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
	"darwindeck/gosim/wire"
)

// worker plays games one after another at its own table, allocating nothing once it is warm.
type worker struct {
	*table.Table
	request *Request
	result  *wire.BatchResultT
	stop    *atomic.Int32
	lineUps [maxFits]lineUp
	shadows []*shadow

	log      *gameLog
	digest   *digest
	examiner *examiner
	scout    *scout
}

// lineUp is the players of one fit.
type lineUp struct {
	players []ai.Player
	critic  *ai.Greedy // the examiner's
}

// A move that anyone is watching counts as this many in a game's work.
const watchedMoveCost = 20

func newWorker(r *Request, result *wire.BatchResultT, stop *atomic.Int32) *worker {
	w := &worker{Table: table.New(r.Game), request: r, result: result, stop: stop}
	if r.MoveCap > 0 {
		w.MoveCap = r.MoveCap
	}
	for _, variant := range r.Variants {
		w.shadows = append(w.shadows, newShadow(w.P, variant, w.MoveCap))
	}
	if r.Log {
		w.log = &gameLog{m: w.Machine}
	}
	if r.Digest {
		w.digest = newDigest(w.P)
	}
	if r.Checkpoints+r.Probes > 0 {
		w.examiner = newExaminer(w)
	}
	if r.OneDealAmong > 0 {
		w.scout = newScout(w.P, w.MoveCap)
	}
	return w
}

func (w *worker) lineUp(n int) *lineUp {
	l := &w.lineUps[n]
	if l.players == nil {
		w.Fit = w.request.fit(n)
		for _, player := range w.request.Players {
			l.players = append(l.players, w.NewPlayer(player))
		}
		if w.examiner != nil {
			l.critic = ai.NewGreedy(w.Model(wire.StrategyGREEDY), engine.New(w.P))
		}
	}
	return l
}

func (w *worker) playGame(row int) {
	r, n := w.request, w.P.Players
	game := r.FirstGame + uint64(row)
	streams := table.StreamsOf(r.Seed, game)
	deals, shift := streams.Deals(), 0
	if r.Duplicate {
		deals, shift = table.StreamsOf(r.Seed, game/uint64(n)).Deals(), int(game%uint64(n))
	}
	var players [program.MaxPlayers]ai.Player
	dice, lineUp := &w.Dice, w.lineUp(r.fitOf(game))
	var thinkers uint8
	w.Forgetful = 0
	for seat := range n {
		place := (seat + n - shift) % n
		players[seat], dice[seat] = lineUp.players[place], streams.Seat(seat)
		if r.Players[place].Strategy == wire.StrategyFORGETFUL {
			w.Forgetful |= 1 << seat
		}
		if players[seat] != nil {
			thinkers |= 1 << seat
		}
	}

	recording := w.log != nil || w.digest != nil || w.examiner != nil || w.shadows != nil
	w.Work, w.Scratch.Work, w.Scratch.Looks, w.Scribe = 0, 0, 0, nil
	if w.log != nil {
		w.Scribe = w.log
	}
	w.Tally = engine.Tally{}
	w.Begin(deals, thinkers)
	everyone := uint8(1<<n - 1)
	deal := drawnDeal{seats: everyone}
	if w.scout != nil {
		deal = *w.scout.draw(deals, r.OneDealAmong)
		w.skipTo(&deal)
	}
	for _, s := range w.shadows {
		s.parted, s.m.Work = 0, 0
		s.m.Start(deals)
	}
	for {
		if w.Tally.NewDeal(); thinkers == 0 && !recording && deal.seats == everyone {
			w.PlayTallied()
		}
		for w.Status == engine.Choosing {
			seat := w.Seat()
			w.Tally.Count(&w.State)
			deal.seats |= 1 << seat
			if w.stop.Load() != 0 {
				return
			}
			move := w.Ask(players[seat], &dice[seat])
			w.recordMove(row, move)
			w.Apply(move)
		}
		w.recordDeal()
		if w.Status == engine.GameOver || r.FirstDealOnly || w.scout != nil {
			break
		}
		w.NextDeal()
	}
	w.report(row, &deal)
	if w.examiner != nil {
		w.examiner.examine(row, lineUp.critic, deals, streams.Probes())
	}
	if w.Watcher != nil {
		w.Work *= watchedMoveCost
	}
	w.result.Work[row] = w.Work + w.Scratch.Work + ai.LookCost*w.Scratch.Looks
	if shift == 0 { // once for all the rotations, whichever workers play them
		w.result.Work[row] += deal.work
	}
	for i, s := range w.shadows {
		w.result.Parted[row*len(w.shadows)+i] = s.parted
		w.result.Work[row] += 2 * s.m.Work
	}
}

func (w *worker) recordMove(row int, move engine.Move) {
	for _, s := range w.shadows {
		s.follow(w.Machine, move)
	}
	if w.log != nil {
		w.log.move(move)
	}
	if w.digest != nil {
		w.digest.addOptions(w.Machine)
	}
	if w.examiner != nil {
		w.examiner.note(row, move)
	}
}

func (w *worker) recordDeal() {
	for _, s := range w.shadows {
		s.endDeal(w.Machine)
	}
	if w.log != nil {
		w.log.endDeal()
	}
	if w.digest != nil {
		w.digest.addResult(w.Machine)
	}
}

func (w *worker) report(row int, deal *drawnDeal) {
	out, n, t := w.result, w.P.Players, &w.Tally
	outcome, winners := w.Outcome, w.Winners
	seated := w.sidesIn(deal)
	// A game that ends in a later deal goes to the best total, unless it is won outright.
	onTotals := deal.number > 1 && !w.Capped() && winners == ai.Leaders(w.Machine)
	if w.Status == engine.DealOver || onTotals {
		outcome, winners = w.leaders(&deal.opening, seated)
	}
	for seat := range n {
		out.Scores[row*n+seat] = w.R[int(w.P.Score)+seat] - deal.opening[seat]
	}
	out.Outcome[row], out.Winners[row], out.Deals[row] = byte(outcome), winners, uint32(w.Deals)
	out.CappedBy[row], out.Seated[row] = byte(w.CappedBy), seated
	out.Moves[row], out.Choices[row], out.Options[row] = t.Moves, t.Choices, t.Options
	out.Turns[row], out.LongestWait[row] = t.Turns, t.LongestWait(n)
	if w.digest != nil {
		out.Digest[row], w.digest.sum = uint64(w.digest.sum), 0
	}
}

// sidesIn is the seats of the sides that were still in the game when a deal began.
func (w *worker) sidesIn(deal *drawnDeal) (seats uint8) {
	scores := w.Scores()
	for seat := range w.P.Players {
		if deal.seats>>seat&1 != 0 || scores[seat] != deal.opening[seat] {
			for partner := seat % w.P.Sides; partner < w.P.Players; partner += w.P.Sides {
				seats |= 1 << partner
			}
		}
	}
	if seats == 0 { // a deal in which nothing happens is a draw among all
		return 1<<w.P.Players - 1
	}
	return seats
}

// leaders is the result among some seats, going by what they have gained since the opening scores.
func (w *worker) leaders(opening *ai.Scores, among uint8) (outcome wire.Outcome, seats uint8) {
	seats = ai.Gainers(w.Machine, opening, among)
	if bits.OnesCount8(seats) > w.P.Players/w.P.Sides {
		return wire.OutcomeDRAW, seats
	}
	return wire.OutcomeWIN, seats
}

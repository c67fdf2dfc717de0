package batch

import (
	"slices"

	"darwindeck/gosim/ai"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// Random players may never finish a game that others would, so no deal is begun after this many moves.
const mostScouted = 5000

// scout plays a game at random, to draw one of its deals. All that it finds depends on the game's shuffles alone.
type scout struct {
	m       *engine.Machine
	initial ai.Scores // before the first deal, and so before its antes
	carries bool      // whether a seat can know something at the start of a deal from those before it

	deals chance.Stream // of the game last scouted, which the rotations of a duplicate set share
	drawn drawnDeal
	end   engine.State // of the deal before the one drawn
}

type drawnDeal struct {
	number  int32 // from 1; 0 until a game is scouted
	opening ai.Scores
	seats   uint8 // those still in the game: they moved or scored in this deal or a later one
	work    uint64
}

func newScout(p *program.Program, moveCap int32) *scout {
	m := engine.New(p)
	log := &gameLog{m: m}
	m.MoveCap, m.Watcher = moveCap, log
	m.Start(0)
	m.Watcher = nil
	lasts := func(seal program.Seal) bool { return int(seal.Could) < p.DealFrom }
	carries := p.Lasting != 0 || p.FaceUp != 0 || slices.ContainsFunc(p.Seals, lasts)
	return &scout{m: m, initial: log.opening, carries: carries}
}

// scoutDice is for the seats' moves in the deals that are passed over, and for the draw.
// Deals' shuffles are split off by their numbers, which are never this high.
func scoutDice(deals chance.Stream) (dice [program.MaxPlayers]chance.Stream, draw chance.Stream) {
	draw = deals.Split(1 << 32)
	for seat := range dice {
		dice[seat] = draw.Split(uint64(seat))
	}
	return dice, draw
}

// draw picks evenly among a game's first few deals, or as many of them as random play begins.
func (s *scout) draw(deals chance.Stream, among int32) *drawnDeal {
	if s.drawn.number > 0 && s.deals == deals {
		return &s.drawn
	}
	m, d := s.m, &s.drawn
	s.deals, *d = deals, drawnDeal{number: 1, opening: s.initial, seats: 1<<m.P.Players - 1}
	if among == 1 {
		return d
	}
	var random chance.Stream
	m.Dice, random = scoutDice(deals)
	m.Work = 0
	m.Start(deals)
	m.PlayTallied()
	for m.Status == engine.DealOver && m.Deals < among && m.Work < mostScouted {
		dice, before := m.Dice, m.Scores()
		if random.Below(int(m.Deals)+1) == 0 { // which leaves each deal so far with the same chance
			s.end, *d = m.State, drawnDeal{number: m.Deals + 1, opening: before}
		}
		m.NextDeal()
		m.PlayTallied()
		for seat, score := range m.Scores() {
			if m.Dice[seat] != dice[seat] || score != before[seat] {
				d.seats |= 1 << seat
			}
		}
	}
	d.work = m.Work
	return d
}

// skipTo goes from the start of a game to the start of the deal drawn from it.
func (w *worker) skipTo(d *drawnDeal) {
	if d.number == 1 {
		return
	}
	if w.Watcher == nil || !w.scout.carries {
		w.Restore(&w.scout.end)
		w.NextDeal()
		return
	}
	w.scout.m.Dice, _ = scoutDice(w.scout.deals)
	for w.Deals < d.number && w.Status != engine.GameOver {
		for w.Status == engine.Choosing {
			w.Apply(w.Ask(nil, &w.scout.m.Dice[w.Seat()]))
		}
		if w.Status == engine.DealOver {
			w.NextDeal()
		}
	}
}

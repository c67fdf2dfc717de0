package engine

import (
	"math"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// execute carries out the longer operations, and gives the next step, or nil at a stop. It hands
// the machine back so that no variable of interpret lives across the call: the Go compiler would
// otherwise save them all before every instruction.
func (m *Machine) execute(in *program.Step, x int64) (*program.Step, *Machine) {
	r, p, players := &m.R, m.P, m.players
	m.pc = in.At + 1
	switch in.Op {
	case wire.OpDIV, wire.OpMOD:
		switch {
		case x == 0:
			r[in.A] = 0
		case in.Op == wire.OpDIV:
			r[in.A] = floorDivide(r[in.B], x)
		default:
			r[in.A] = r[in.B] - x*floorDivide(r[in.B], x)
		}
	case wire.OpTOTAL:
		x = 0
		for i := range in.Row {
			x += r[in.B+i]
		}
		r[in.A] = x
	case wire.OpLEADERS:
		seats, best := int64(0), int64(math.MinInt64)
		for seat := range in.Row {
			if value := r[in.B+seat]; x>>seat&1 != 0 && value > best {
				seats, best = 1<<seat, value
			} else if x>>seat&1 != 0 && value == best {
				seats |= 1 << seat
			}
		}
		r[in.A] = seats

	case wire.OpSUM:
		r[in.A] = in.Table.Sum(m.Cards(in.B))
	case wire.OpSPREAD:
		r[in.A] = int64(in.Relation.Spread(m.Cards(in.B)))
	case wire.OpHAVING:
		r[in.A] = int64(in.Relation.Having(m.Cards(in.B), x))
	case wire.OpREACH:
		r[in.A] = in.Table.Reach(m.Cards(in.B), x)
	case wire.OpBEST:
		r[in.A] = int64(in.Table.Best(m.Cards(in.B)))
	case wire.OpADDENDS:
		r[in.A] = int64(in.Table.Addends(m.Cards(in.B), x))
	case wire.OpEVALUATE:
		r[in.A] = in.Table.Evaluate(m.Cards(in.B), p.Patterns, p.TurningRank)
	case wire.OpDEADWOOD:
		r[in.A] = in.Melder.Deadwood(m.Cards(in.B), cards.Set(x))
	case wire.OpCOMBINE:
		r[in.A] = in.Scorer.Combine(m.Cards(in.B), cards.Set(x), r[in.D] != 0)
	case wire.OpPEG:
		r[in.A] = in.Scorer.Peg(m.top[in.B&63], m.Cards(in.B).Count(), &m.below)
	case wire.OpCUT:
		if r[in.A] = 0; x != 0 {
			r[in.A] = int64(cards.Set(x).Nth(m.shuffles.Below(cards.Set(x).Count())).Set())
		}
		if m.Watcher != nil && in.E != 0 {
			m.Watcher.Chanced((m.Cards(in.A) & cards.Deck).AppendTo(m.outcome[:0]))
		}
	case wire.OpNOTE:
		if m.Watcher != nil {
			m.Watcher.Noted(in.A, r[in.B], x)
		}

	case wire.OpDEAL:
		m.expose()
		m.deal(in.A, in.B, x, r[in.D], r[in.E])
	case wire.OpHORIZON:
		if m.lookingAhead {
			m.stop(AtHorizon)
			return nil, m
		}
	case wire.OpFEATURE, wire.OpTALLY: // one more than is wanted
		if m.stop(AtHorizon); !m.lookingAhead {
			m.giveUp(wire.CapSTALLED)
		}
		return nil, m
	case wire.OpNEW_DEAL:
		if m.inDeal {
			m.giveUp(wire.CapSTALLED)
			return nil, m
		}
		m.inDeal = true
		m.expose()
		m.newDeal(in.A)
	case wire.OpDEALT:
		if m.Watcher != nil {
			m.Watcher.Dealt(cards.Set(x) & p.Deck)
		}
	case wire.OpEND_DEAL:
		m.stop(DealOver)
		if !m.inDeal {
			m.giveUp(wire.CapSTALLED)
		} else if m.Deals >= DealCap {
			m.giveUp(wire.CapDEALS)
		}
		m.inDeal = false
		return nil, m
	case wire.OpEND_GAME:
		m.stop(GameOver)
		m.Outcome, m.Winners = wire.Outcome(in.A), uint8(x)&(1<<players-1)
		if m.Outcome == wire.OutcomeCAPPED {
			m.CappedBy = wire.CapSTALLED
		}
		return nil, m
	default:
		if !m.within(in.D, in.LimitD) || !m.within(in.E, in.LimitE) {
			m.giveUp(wire.CapPLACE)
			return nil, m
		}
		m.expose()
		m.handleZones(in, x, uint8(r[in.D]), uint8(r[in.E]))
	}
	return in.Next, m
}

func (m *Machine) handleZones(in *program.Step, x int64, d, e uint8) {
	switch in.Op {
	case wire.OpTOP:
		top := cards.None
		if m.R[in.B+d] != 0 {
			top = m.top[(in.B+d)&63]
		}
		m.R[in.A] = int64(top)
	case wire.OpMOVE:
		m.move(in.A+d, in.B+e, cards.Set(x))
	case wire.OpTAKE, wire.OpTUCK:
		m.R[program.Pick] = int64(m.draw(in.A+d, in.B+e, x, in.Op == wire.OpTUCK))
	case wire.OpGATHER:
		for i := range in.Row {
			m.move(in.A+i, in.B+e, cards.Deck)
		}
	case wire.OpSHUFFLE:
		m.shuffle(in.A + d)
		if m.Watcher != nil {
			m.Watcher.Chanced(m.AppendCards(m.outcome[:0], in.A+d))
		}
	case wire.OpSHOW, wire.OpPEEK:
		audience := uint8(math.MaxUint8)
		if in.Op == wire.OpPEEK {
			audience = 1 << e
		}
		if m.Watcher != nil && x != 0 {
			m.Watcher.Shown(in.A+d, cards.Set(x), cards.Set(x)&m.Cards(in.A+d), audience, in.Silent)
		}
	case wire.OpHINT:
		if m.Watcher != nil && m.R[in.A+d]&x != 0 {
			m.Watcher.Hinted(in.A+d, cards.Set(x))
		}
	}
}

// floorDivide rounds down, as // does in the rule language.
func floorDivide(a, b int64) int64 {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

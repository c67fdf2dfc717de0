package engine

import (
	"math"
	"math/bits"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// run executes instructions until the next stop. Registers are indexed by bytes, which needs no
// bounds checks. A program that names a seat that does not exist, loops without a move or does not
// alternate NEW_DEAL and END_DEAL is capped.
func (m *Machine) run() {
	r, code, pc := &m.R, m.P.Code, int(m.pc)
	players := uint64(m.P.Players)
	for fuel := stepCap; fuel > 0; {
		in := &code[pc]
		pc++
		x := r[in.C] + in.K
		switch in.Op {
		case wire.OpSET:
			r[in.A] = x
		case wire.OpADD:
			r[in.A] = r[in.B] + x
		case wire.OpSUB:
			r[in.A] = r[in.B] - x
		case wire.OpMUL:
			r[in.A] = r[in.B] * x
		case wire.OpAND:
			r[in.A] = r[in.B] & x
		case wire.OpOR:
			r[in.A] = r[in.B] | x
		case wire.OpCLEAR:
			r[in.A] = r[in.B] &^ x
		case wire.OpSHL:
			r[in.A] = r[in.B] << (x & 63)
		case wire.OpSHR:
			r[in.A] = int64(uint64(r[in.B]) >> (x & 63))
		case wire.OpMIN:
			r[in.A] = min(r[in.B], x)
		case wire.OpMAX:
			r[in.A] = max(r[in.B], x)
		case wire.OpCOUNT:
			r[in.A] = int64(bits.OnesCount64(uint64(r[in.B] & x)))

		case wire.OpLOAD:
			if uint64(r[in.D]) >= players {
				fuel = 0
				continue
			}
			r[in.A] = r[in.B+uint8(r[in.D])]
		case wire.OpSTORE:
			if uint64(r[in.D]) >= players {
				fuel = 0
				continue
			}
			r[in.A+uint8(r[in.D])] = x
		case wire.OpBUMP:
			if uint64(r[in.D]) >= players {
				fuel = 0
				continue
			}
			r[in.A+uint8(r[in.D])] += x
		case wire.OpUNION:
			x = 0
			for seat := range uint8(players) {
				x |= r[in.B+seat]
			}
			r[in.A] = x
		case wire.OpNEXT:
			r[in.A] = nextSeat(r[in.B], x&(1<<(players&63)-1), r[in.D])
		case wire.OpLOOKUP:
			r[in.A] = m.P.Tables[in.J][r[in.B]&63]

		case wire.OpJUMP:
			pc, fuel = int(in.J), fuel-1
		case wire.OpIF_EQ:
			if r[in.B] == x {
				pc, fuel = int(in.J), fuel-1
			}
		case wire.OpIF_NE:
			if r[in.B] != x {
				pc, fuel = int(in.J), fuel-1
			}
		case wire.OpIF_LT:
			if r[in.B] < x {
				pc, fuel = int(in.J), fuel-1
			}
		case wire.OpIF_GE:
			if r[in.B] >= x {
				pc, fuel = int(in.J), fuel-1
			}
		case wire.OpIF_ANY:
			if r[in.B]&x != 0 {
				pc, fuel = int(in.J), fuel-1
			}
		case wire.OpIF_NONE:
			if r[in.B]&x == 0 {
				pc, fuel = int(in.J), fuel-1
			}
		case wire.OpEACH:
			r[in.A] &^= 1 << (r[in.B] & 63)
			if r[in.A] != 0 {
				r[in.B] = nextSeat(r[in.B], r[in.A], r[in.D])
				pc, fuel = int(in.J), fuel-1
			}

		case wire.OpMOVE:
			if uint64(r[in.D]) >= players || uint64(r[in.E]) >= players {
				fuel = 0
				continue
			}
			from, to := in.A+uint8(r[in.D]), in.B+uint8(r[in.E])
			if m.Watcher == nil && m.P.Ordered&(1<<(from&63)|1<<(to&63)) == 0 {
				x &= r[from]
				r[from] &^= x
				r[to] |= x
				continue
			}
			m.pc = uint16(pc)
			m.move(from, to, cards.Set(x))
			r, code, pc, players = &m.R, m.P.Code, int(m.pc), uint64(m.P.Players)

		case wire.OpOFFER, wire.OpCHOOSE:
			arguments := cards.Set(r[in.B])
			for i := range m.offered {
				if o := &m.offers[i%maxOffers]; o.verb == in.A {
					arguments &^= o.arguments // a move is listed once; its first offer stands
				}
			}
			if arguments != 0 {
				if m.offered == maxOffers {
					fuel = 0
					continue
				}
				m.offers[m.offered%maxOffers] = offer{arguments, in.J, in.A}
				m.offered++
			}
			if in.Op == wire.OpCHOOSE && m.offered > 0 {
				if uint64(r[program.Seat]) >= players || m.DealMoves >= m.MoveCap {
					fuel = 0
					continue
				}
				m.Status, m.pc = Choosing, uint16(pc-1)
				return
			}
		case wire.OpFEATURE, wire.OpTALLY:
			if in.Op == wire.OpTALLY {
				x = int64(bits.OnesCount64(uint64(r[in.B] & x)))
			} else {
				x = r[in.B]
			}
			if n := len(m.features); n < cap(m.features) {
				m.features = m.features[:n+1]
				m.features[n] = float32(x)
			}
		case wire.OpSHOW:
			if m.Watcher == nil {
				continue
			}
			fallthrough

		default:
			// Reloading the loop's variables after a call, here and above, spares the compiler
			// from saving them before every instruction.
			m.pc = uint16(pc)
			if m.execute(in, x) {
				return
			}
			r, code, pc, players = &m.R, m.P.Code, int(m.pc), uint64(m.P.Players)
		}
	}
	m.giveUp()
}

// execute carries out the longer operations, and reports whether the machine has stopped.
func (m *Machine) execute(in *program.Instruction, x int64) (stopped bool) {
	r, p := &m.R, m.P
	players := uint8(p.Players)
	switch in.Op {
	case wire.OpDIV, wire.OpMOD:
		switch {
		case x == 0:
			r[in.A] = 0
		case in.Op == wire.OpDIV:
			r[in.A] = r[in.B] / x
		default:
			r[in.A] = r[in.B] % x
		}
	case wire.OpTOTAL:
		x = 0
		for seat := range players {
			x += r[in.B+seat]
		}
		r[in.A] = x
	case wire.OpHOLDERS:
		seats := int64(0)
		for seat := range players {
			held := r[in.B+seat] & x
			seats |= int64(uint64(held|-held)>>63) << (seat & 7)
		}
		r[in.A] = seats
	case wire.OpLEADERS:
		seats, best := int64(0), int64(math.MinInt64)
		for seat := range players {
			if value := r[in.B+seat]; x>>seat&1 != 0 && value > best {
				seats, best = 1<<seat, value
			} else if x>>seat&1 != 0 && value == best {
				seats |= 1 << seat
			}
		}
		r[in.A] = seats

	case wire.OpSUM:
		r[in.A] = p.Tables[in.J].Sum(m.Cards(in.B))
	case wire.OpBEST:
		r[in.A] = int64(p.Tables[in.J].Best(m.Cards(in.B)))
	case wire.OpADDENDS:
		r[in.A] = int64(p.Tables[in.J].Addends(m.Cards(in.B), x))
	case wire.OpEVALUATE:
		r[in.A] = p.Tables[in.J].Evaluate(m.Cards(in.B), p.Patterns, p.TurningRank)

	case wire.OpDEAL:
		m.deal(in.A, in.B, x, r[in.D], r[in.E])
	case wire.OpHORIZON:
		if m.lookingAhead {
			m.Status, m.offered = AtHorizon, 0
			return true
		}
	case wire.OpNEW_DEAL:
		if m.inDeal {
			m.giveUp()
			return true
		}
		m.inDeal = true
		m.newDeal(in.A)
	case wire.OpDEALT:
		if m.Watcher != nil {
			m.Watcher.Dealt()
		}
	case wire.OpEND_DEAL:
		m.Status, m.offered = DealOver, 0
		if !m.inDeal || m.Deals >= DealCap {
			m.giveUp()
		}
		m.inDeal = false
		return true
	case wire.OpEND_GAME:
		m.Status, m.Outcome, m.offered = GameOver, wire.Outcome(in.A), 0
		m.Winners = uint8(x) & (1<<players - 1)
		return true
	default:
		if uint64(r[in.D]) >= uint64(players) || uint64(r[in.E]) >= uint64(players) {
			m.giveUp()
			return true
		}
		m.handleZones(in, x, uint8(r[in.D]), uint8(r[in.E]))
	}
	return false
}

func (m *Machine) handleZones(in *program.Instruction, x int64, d, e uint8) {
	switch in.Op {
	case wire.OpTOP:
		top := cards.None
		if m.R[in.B+d] != 0 {
			top = m.top[(in.B+d)&63]
		}
		m.R[in.A] = int64(top)
	case wire.OpTAKE, wire.OpTUCK:
		m.R[program.Pick] = int64(m.draw(in.A+d, in.B+e, x, in.Op == wire.OpTUCK))
	case wire.OpGATHER:
		for seat := range uint8(m.P.Players) {
			m.move(in.A+seat, in.B+e, cards.Deck)
		}
	case wire.OpSHUFFLE:
		m.shuffle(in.A + d)
	case wire.OpSHOW:
		if x != 0 {
			m.Watcher.Shown(in.A+d, cards.Set(x), cards.Set(x)&m.Cards(in.A+d))
		}
	}
}

// nextSeat is the first of the seats after the given one, which itself comes last; with no seats
// it stays.
func nextSeat(seat, seats, reversed int64) int64 {
	if uint8(seats) == 0 {
		return seat
	}
	if reversed == 0 {
		return (seat + 1 + int64(bits.TrailingZeros8(bits.RotateLeft8(uint8(seats), -int(seat+1))))) & 7
	}
	return (seat - 1 - int64(bits.LeadingZeros8(bits.RotateLeft8(uint8(seats), -int(seat))))) & 7
}

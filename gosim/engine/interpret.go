package engine

import (
	"math"
	"math/bits"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// interpret executes instructions until the next stop. Registers are indexed by bytes, which needs no
// bounds checks. A program that names a seat or place that does not exist, loops without a move or does not
// alternate NEW_DEAL and END_DEAL is capped.
func (m *Machine) interpret() {
	if m.Watcher != nil {
		m.interpretFrom(m.P.Seen[m.pc])
	} else {
		m.interpretFrom(m.P.Unseen[m.pc])
	}
}

func (m *Machine) interpretFrom(in *program.Step) {
	r := &m.R
	for {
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
		case wire.OpPREFER:
			if x &= r[in.B]; x == 0 {
				x = r[in.B]
			}
			r[in.A] = x
		case wire.OpCOUNT:
			r[in.A] = int64(bits.OnesCount64(uint64(r[in.B] & x)))
		case wire.OpFIRST:
			r[in.A] = int64((cards.Set(x) | cards.None.Set()).First())
		case wire.OpSINGLE:
			r[in.A] = int64(1) << uint64(x) & math.MaxInt64

		case wire.OpLOAD:
			if !m.within(in.D, in.LimitD) {
				goto nowhere
			}
			r[in.A] = r[in.B+uint8(r[in.D])]
		case wire.OpSTORE:
			if !m.within(in.D, in.LimitD) {
				goto nowhere
			}
			r[in.A+uint8(r[in.D])] = x
		case wire.OpBUMP:
			if !m.within(in.D, in.LimitD) {
				goto nowhere
			}
			r[in.A+uint8(r[in.D])] += x
		case wire.OpUNION:
			x = 0
			for i := range in.Row {
				x |= r[in.B+i]
			}
			r[in.A] = x
		case wire.OpHOLDERS:
			seats := uint64(0)
			for i := in.Row; i > 0; i-- {
				held := r[in.B+i-1] & x
				seats = seats<<1 | uint64(held|-held)>>63
			}
			r[in.A] = int64(seats)
		case wire.OpNEXT:
			r[in.A] = nextSeat(r[in.B], x&(1<<(m.players&7)-1), r[in.D])
		case wire.OpLOOKUP:
			r[in.A] = in.Table[r[in.B]&63]

		case wire.OpJUMP:
			goto jump
		case wire.OpIF_EQ:
			if r[in.B] == x {
				goto jump
			}
		case wire.OpIF_NE:
			if r[in.B] != x {
				goto jump
			}
		case wire.OpIF_LT:
			if r[in.B] < x {
				goto jump
			}
		case wire.OpIF_GE:
			if r[in.B] >= x {
				goto jump
			}
		case wire.OpIF_ANY:
			if r[in.B]&x != 0 {
				goto jump
			}
		case wire.OpIF_NONE:
			if r[in.B]&x == 0 {
				goto jump
			}
		case wire.OpEACH:
			if r[in.A] &^= 1 << (r[in.B] & 63); r[in.A] != 0 {
				r[in.B] = nextSeat(r[in.B], r[in.A], r[in.D])
				goto jump
			}

		case wire.OpMOVE:
			if !in.Plain || !m.within(in.D, in.LimitD) || !m.within(in.E, in.LimitE) {
				goto call
			}
			from := &r[in.A+uint8(r[in.D])]
			x &= *from
			*from &^= x
			r[in.B+uint8(r[in.E])] |= x
		case wire.OpGATHER:
			if !in.Plain || !m.within(in.E, in.LimitE) {
				goto call
			}
			x = 0
			for i := range in.Row {
				x |= r[in.A+i]
				r[in.A+i] = 0
			}
			r[in.B+uint8(r[in.E])] |= x

		case wire.OpOFFER, wire.OpCHOOSE:
			arguments := cards.Set(r[in.B])
			for i := range m.offered {
				if o := &m.offers[i%maxOffers]; o.verb == in.A {
					arguments &^= o.arguments // a move is listed once; its first offer stands
				}
			}
			if arguments != 0 {
				if m.offered == maxOffers {
					m.giveUp(wire.CapOFFERS)
					return
				}
				m.offers[m.offered%maxOffers] = offer{arguments, in.J, in.A}
				m.offered++
				m.options += uint16(arguments.Count())
			}
			if in.Op == wire.OpCHOOSE && m.offered > 0 {
				if m.DealMoves >= m.MoveCap {
					m.giveUp(wire.CapMOVES)
					return
				}
				if !m.within(program.Seat, m.players) {
					goto nowhere
				}
				m.Status, m.pc, m.Secret, m.ContinuesTurn = Choosing, in.At, in.D != 0, in.E != 0
				return
			}
		case wire.OpFEATURE, wire.OpTALLY:
			if m.featureCount >= m.featureLimit {
				goto call
			}
			value := r[in.B]
			if in.Op == wire.OpTALLY {
				value = int64(bits.OnesCount64(uint64(value & x)))
			}
			m.features[m.featureCount%MaxFeatures] = float32(value)
			m.featureCount++
		default:
			goto call
		}
		in = in.Next
		continue

	jump:
		if in.Loops {
			if m.fuel--; m.fuel < 0 {
				m.giveUp(wire.CapLOOP)
				return
			}
		}
		in = in.Jump
		continue

	call:
		if in, m = m.execute(in, x); in == nil {
			return
		}
		r = &m.R
	}
nowhere:
	m.giveUp(wire.CapPLACE)
}

func (m *Machine) within(register, limit uint8) bool { return uint64(m.R[register]) < uint64(limit) }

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

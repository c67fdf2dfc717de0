package engine

import (
	"math"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
	"darwindeck/gosim/x86"
)

var arithmetic = map[wire.Op]x86.Arithmetic{
	wire.OpADD: x86.Add, wire.OpSUB: x86.Sub, wire.OpAND: x86.And, wire.OpOR: x86.Or,
	wire.OpUNION: x86.Or, wire.OpTOTAL: x86.Add,
}

var conditions = map[wire.Op]x86.Condition{
	wire.OpIF_EQ: x86.Equal, wire.OpIF_NE: x86.NotEqual, wire.OpIF_LT: x86.Less, wire.OpIF_GE: x86.NotLess,
	wire.OpIF_ANY: x86.NotEqual, wire.OpIF_NONE: x86.Equal, wire.OpMIN: x86.Greater, wire.OpMAX: x86.Less,
}

// instruction writes one, unless it is among those that are left to execute.
func (t *translator) instruction(in *program.Step) bool {
	switch in.Op {
	case wire.OpSTORE:
		t.Move(t.counter(in.A, in), t.x(in, ax))
	case wire.OpBUMP:
		t.Do(x86.Add, t.counter(in.A, in), t.x(in, ax))
	case wire.OpJUMP:
		t.jump(in)
	case wire.OpIF_EQ, wire.OpIF_NE, wire.OpIF_LT, wire.OpIF_GE:
		t.Do(x86.Compare, t.register(in.B), t.x(in, cx))
		t.jumpIf(conditions[in.Op], in)
	case wire.OpIF_ANY, wire.OpIF_NONE:
		t.Test(t.register(in.B), t.held(t.x(in, cx), cx))
		t.jumpIf(conditions[in.Op], in)
	case wire.OpEACH:
		t.bit(ax, t.held(t.register(in.B), cx))
		t.Without(si, t.register(in.A), ax)
		t.Move(t.register(in.A), si)
		t.unless(x86.Equal, func() {
			t.nextSeat(in)
			t.Move(t.register(in.B), ax)
			t.jump(in)
		})
	case wire.OpHORIZON:
		t.Do(x86.Compare, field(&layout.lookingAhead), x86.Imm(0))
		t.exitIf(x86.NotEqual, in)
	case wire.OpFEATURE, wire.OpTALLY:
		t.Do(x86.Compare, di, field(&layout.featureLimit))
		t.exitIf(x86.NotBelow, in)
		value := t.register(in.B)
		if in.Op == wire.OpTALLY {
			value = t.count(in)
		}
		t.StoreFloat(field(&layout.features[0]).At(di), value)
		t.Do(x86.Add, di, x86.Imm(1))
	case wire.OpOFFER, wire.OpCHOOSE:
		t.choice(in)
	case wire.OpMOVE, wire.OpGATHER, wire.OpTAKE, wire.OpTUCK:
		return t.moveCards(in)
	default:
		value := t.value(in)
		if value == nil {
			return false
		}
		t.Move(t.register(in.A), value)
	}
	return true
}

// value works out what an instruction puts in its register a, or is nil.
func (t *translator) value(in *program.Step) x86.Operand {
	b := t.register(in.B)
	switch in.Op {
	case wire.OpSET:
		return t.x(in, ax)
	case wire.OpADD, wire.OpSUB, wire.OpAND, wire.OpOR:
		t.Move(ax, b)
		t.Do(arithmetic[in.Op], ax, t.x(in, cx))
	case wire.OpMUL:
		t.Move(ax, t.x(in, ax))
		t.Multiply(ax, b)
	case wire.OpDIV, wire.OpMOD:
		return t.divide(in)
	case wire.OpCLEAR:
		t.Without(ax, b, t.held(t.x(in, cx), cx))
	case wire.OpSHL:
		t.Move(ax, b)
		t.ShiftLeft(ax, t.x(in, cx))
	case wire.OpSHR:
		t.Move(ax, b)
		t.ShiftRight(ax, t.x(in, cx))
	case wire.OpMIN, wire.OpMAX:
		t.Move(ax, t.x(in, ax))
		t.Do(x86.Compare, ax, b)
		t.MoveIf(conditions[in.Op], ax, b)
	case wire.OpPREFER:
		t.Move(ax, t.x(in, ax))
		t.Do(x86.And, ax, b)
		t.MoveIf(x86.Equal, ax, b)
	case wire.OpCOUNT:
		return t.count(in)
	case wire.OpFIRST:
		t.Move(ax, x86.Imm(-1<<cards.None))
		t.Do(x86.Or, ax, t.x(in, cx))
		t.FirstOne(ax, ax)
	case wire.OpSINGLE:
		x := t.held(t.x(in, cx), cx)
		t.Move(ax, x86.Imm(0))
		t.Do(x86.Compare, x, x86.Imm(cards.None))
		t.Do(x86.AddCarry, ax, ax)
		t.ShiftLeft(ax, x)
	case wire.OpLOAD:
		t.Move(ax, t.counter(in.B, in))
	case wire.OpUNION, wire.OpTOTAL:
		t.Move(ax, stored(in.B))
		for seat := 1; seat < int(in.Row); seat++ {
			t.Do(arithmetic[in.Op], ax, stored(in.B+uint8(seat)))
		}
	case wire.OpHOLDERS:
		x := t.x(in, dx)
		t.Move(ax, x86.Imm(0))
		for seat := int(in.Row) - 1; seat >= 0; seat-- {
			t.Move(cx, stored(in.B+uint8(seat)))
			t.Do(x86.And, cx, x)
			t.Negate(cx)
			t.Do(x86.AddCarry, ax, ax)
		}
	case wire.OpLEADERS:
		t.leaders(in)
	case wire.OpNEXT:
		t.Move(si, t.x(in, si))
		t.Do(x86.And, si, x86.Imm(1<<t.p.Players-1))
		t.nextSeat(in)
	case wire.OpLOOKUP:
		t.Move(cx, b)
		t.Do(x86.And, cx, x86.Imm(63))
		t.Move(ax, element(t, &in.Table[0], ax, cx))
	case wire.OpSUM:
		return t.sum(in.Table, b)
	case wire.OpSPREAD:
		t.spread(in)
	case wire.OpHAVING:
		return t.having(in)
	case wire.OpCUT:
		t.Move(si, t.x(in, si))
		t.Move(ax, si)
		t.Test(si, si)
		t.unless(x86.Equal, func() {
			t.below(field(&layout.shuffles), func(to x86.Reg) { t.CountOnes(to, si) })
			t.bit(ax, dx)
			t.Deposit(ax, si)
		})
	case wire.OpBEST:
		t.best(in.Table, b)
	case wire.OpTOP:
		at := t.index(in.D, in.LimitD, cx)
		t.Move(dx, at(field(&layout.top[in.B])))
		t.Move(ax, x86.Imm(cards.None))
		t.Do(x86.Compare, at(stored(in.B)), x86.Imm(0))
		t.MoveIf(x86.NotEqual, ax, dx)
	default:
		return nil
	}
	return ax
}

func (t *translator) bit(to, place x86.Reg) {
	t.Move(to, x86.Imm(1))
	t.ShiftLeft(to, place)
}

func (t *translator) count(in *program.Step) x86.Reg {
	t.Move(ax, t.x(in, ax))
	t.Do(x86.And, ax, t.register(in.B))
	t.CountOnes(ax, ax)
	return ax
}

func (t *translator) divide(in *program.Step) x86.Reg {
	t.Move(cx, t.x(in, cx))
	t.Do(x86.Compare, cx, x86.Imm(1))
	t.exitIf(x86.Less, in) // the processor traps on 0, and rounds negative numbers up
	t.Move(ax, t.register(in.B))
	t.Do(x86.Compare, ax, x86.Imm(0))
	t.exitIf(x86.Less, in)
	t.Divide(cx)
	if in.Op == wire.OpMOD {
		return dx
	}
	return ax
}

func (t *translator) leaders(in *program.Step) {
	t.Move(si, t.x(in, si))
	t.Move(dx, x86.Imm(math.MinInt64))
	for seat := range in.Row {
		t.Move(cx, stored(in.B+seat))
		t.Do(x86.Compare, cx, dx)
		t.MoveIf(x86.Less, cx, dx)
		t.Move(ax, x86.Imm(1)<<seat)
		t.Test(si, ax)
		t.MoveIf(x86.NotEqual, dx, cx)
	}
	t.Move(ax, x86.Imm(0))
	for seat := int(in.Row) - 1; seat >= 0; seat-- {
		t.Move(cx, stored(in.B+uint8(seat)))
		t.Do(x86.Xor, cx, dx)
		t.Do(x86.Compare, cx, x86.Imm(1))
		t.Do(x86.AddCarry, ax, ax)
	}
	t.Do(x86.And, ax, si)
}

// nextSeats is nextSeat by direction, seats and seat.
var nextSeats = func() (table [2][256][8]uint8) {
	for i := range int64(2 * 256 * 8) {
		table[i>>11][i>>3&255][i&7] = uint8(nextSeat(i&7, i>>3&255, i>>11))
	}
	return table
}()

// nextSeat puts in AX the first of the seats in SI after the instruction's seat b.
func (t *translator) nextSeat(in *program.Step) {
	t.Do(x86.And, si, x86.Imm(255))
	t.Move(cx, t.register(in.B))
	t.Do(x86.And, cx, x86.Imm(7))
	t.Address(cx, x86.Mem{Base: cx, Size: 8}.At(si))
	if in.D != 0 {
		t.Address(dx, x86.Mem{Base: cx, Offset: 256 * 8})
		t.Do(x86.Compare, t.register(in.D), x86.Imm(0))
		t.MoveIf(x86.NotEqual, cx, dx)
	}
	t.Move(ax, element(t, &nextSeats[0][0][0], ax, cx))
	t.Test(si, si)
	t.MoveIf(x86.Equal, ax, t.register(in.B))
}

package engine

import (
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
	"darwindeck/gosim/x86"
)

// moveCards writes the usual ways in which cards change zones.
func (t *translator) moveCards(in *program.Step) bool {
	p := t.p
	switch {
	case in.Op == wire.OpMOVE && in.Plain:
		to := t.lift(in)
		t.Do(x86.Or, to(stored(in.B)), si)
	case in.Op == wire.OpMOVE && !p.IsPile(in.A):
		to := t.lift(in)
		t.eachCard(ax, func() { t.place(in.B, to, false) })
	case in.Op == wire.OpMOVE && !p.IsPile(in.B) && in.D == 0:
		to := t.lift(in)
		t.Do(x86.Or, to(stored(in.B)), si)
		t.closeUp(in.A)
	case in.Op == wire.OpGATHER && in.Plain:
		to := t.index(in.E, in.LimitE, dx)
		t.Move(ax, x86.Imm(0))
		for seat := range in.Row {
			t.Do(x86.Or, ax, stored(in.A+seat))
			t.Move(stored(in.A+seat), x86.Imm(0))
		}
		t.Do(x86.Or, to(stored(in.B)), ax)
	case (in.Op == wire.OpTAKE || in.Op == wire.OpTUCK) && in.C == 0 && in.K == 1 && t.apart(in):
		t.takeOne(in)
	default:
		return false
	}
	return true
}

// apart reports whether an instruction's two zones differ, whatever the seats.
func (t *translator) apart(in *program.Step) bool {
	return in.A+in.LimitD <= in.B || in.B+in.LimitE <= in.A
}

// lift takes the cards X out of a zone, into SI, and leaves the rest in AX. DX is in use for where they go.
func (t *translator) lift(in *program.Step) (to indexed) {
	from, to := t.index(in.D, in.LimitD, cx)(stored(in.A)), t.index(in.E, in.LimitE, dx)
	t.Move(si, t.x(in, si))
	t.Move(ax, from)
	t.Do(x86.And, si, ax)
	t.Do(x86.Xor, ax, si)
	t.Move(from, ax)
	return to
}

// closeUp links the cards AX of a shared pile past the cards SI, which have left it.
func (t *translator) closeUp(pile uint8) {
	top, bottom, below := field(&layout.top[pile]), field(&layout.bottom[pile]), field(&layout.below[0])
	done := t.Label()
	t.Test(si, si)
	t.JumpIf(x86.Equal, done)
	t.Test(ax, ax)
	t.JumpIf(x86.Equal, done)
	t.Move(si, ax)
	t.Address(dx, top) // the link that the next card to stay goes in
	t.Move(ax, top)
	again := t.Here()
	t.Do(x86.And, ax, x86.Imm(63))
	t.Move(x86.Mem{Base: dx, Size: 1}, ax) // a card that has left is written over
	t.Move(bottom, ax)
	t.Address(cx, below.At(ax))
	t.ClearBit(si, ax)
	t.MoveIf(x86.Below, dx, cx)
	t.Move(ax, below.At(ax))
	t.Test(si, si)
	t.JumpIf(x86.NotEqual, again)
	t.Bind(done)
}

// eachCard uses up the cards in SI, lowest first.
func (t *translator) eachCard(card x86.Reg, write func()) {
	t.Test(si, si)
	t.unless(x86.Equal, func() {
		again := t.Here()
		t.FirstOne(card, si)
		write()
		t.DropFirstOne(si)
		t.JumpIf(x86.NotEqual, again)
	})
}

func (t *translator) takeOne(in *program.Step) {
	from, to := t.index(in.D, in.LimitD, cx), t.index(in.E, in.LimitE, dx)
	t.Move(si, x86.Imm(0))
	t.Do(x86.Compare, from(stored(in.A)), x86.Imm(0))
	t.unless(x86.Equal, func() {
		top := from(field(&layout.top[in.A]))
		t.Move(ax, top)
		t.Do(x86.And, ax, x86.Imm(63))
		t.Move(si, field(&layout.below[0]).At(ax))
		t.Move(top, si)
		t.bit(si, ax)
		t.Do(x86.Xor, from(stored(in.A)), si)
		t.place(in.B, to, in.Op == wire.OpTUCK)
	})
	t.Move(t.register(program.Pick), si)
}

// place puts the card in AX into a zone, by way of CX.
func (t *translator) place(zone uint8, at indexed, under bool) {
	if t.p.IsPile(zone) {
		near, far := at(field(&layout.top[zone])), at(field(&layout.bottom[zone]))
		if under {
			near, far = far, near
		}
		empty, linked := t.Label(), t.Label()
		t.Do(x86.Compare, at(stored(zone)), x86.Imm(0))
		t.JumpIf(x86.Equal, empty)
		t.Move(cx, near)
		if under {
			t.Do(x86.And, cx, x86.Imm(63))
			t.Move(field(&layout.below[0]).At(cx), ax)
		} else {
			t.Move(field(&layout.below[0]).At(ax), cx)
		}
		t.Bind(linked)
		t.Move(near, ax)
		t.cold = append(t.cold, func() {
			t.Bind(empty)
			t.Move(far, ax)
			t.Jump(linked)
		})
	}
	t.bit(cx, ax)
	t.Do(x86.Or, at(stored(zone)), cx)
}

package engine

import (
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
	"darwindeck/gosim/x86"
)

// moveCards writes the ways in which cards change zones.
func (t *translator) moveCards(in *program.Step) bool {
	switch fromPile, toPile := t.p.IsPile(in.A), t.p.IsPile(in.B); {
	case in.Op == wire.OpGATHER && !toPile:
		to := t.index(in.E, in.LimitE, dx)
		t.Move(ax, x86.Imm(0))
		for i := range in.Row {
			t.Do(x86.Or, ax, stored(in.A+i))
			t.Move(stored(in.A+i), x86.Imm(0))
		}
		t.Do(x86.Or, to(stored(in.B)), ax)
	case in.Op == wire.OpGATHER:
		if in.B >= in.A && in.B < in.A+in.Row {
			return false
		}
		t.gatherOnPile(in)
	case in.Op != wire.OpMOVE:
		t.exitIfSame(in)
		t.take(in)
	case !toPile:
		to := t.lift(in)
		if t.Do(x86.Or, to(stored(in.B)), si); fromPile {
			t.closeUp(in)
		}
	default:
		t.exitIfSame(in)
		to, moved := t.lift(in), field(&layout.kept[0])
		if fromPile {
			t.Move(moved, si)
			t.closeUp(in)
			t.Move(si, moved)
			to = t.checked(in.E, dx)
		}
		t.eachCard(ax, func() { t.place(in.B, to, false) })
	}
	return true
}

// exitIfSame leaves it to execute if an instruction's two zones turn out to be one.
func (t *translator) exitIfSame(in *program.Step) {
	if in.A+in.LimitD > in.B && in.B+in.LimitE > in.A {
		t.Move(ax, t.register(in.D))
		t.Do(x86.Sub, ax, t.register(in.E))
		t.Do(x86.Compare, ax, x86.Imm(in.B)-x86.Imm(in.A))
		t.exitIf(x86.Equal, in)
	}
}

func (t *translator) gatherOnPile(in *program.Step) {
	to := t.index(in.E, in.LimitE, dx)
	t.borrow(func() {
		t.Move(di, x86.Imm(0))
		again := t.Here()
		t.Move(si, stored(in.A).At(di))
		t.Move(stored(in.A).At(di), x86.Imm(0))
		t.eachCard(ax, func() { t.place(in.B, to, false) })
		t.Do(x86.Add, di, x86.Imm(1))
		t.Do(x86.Compare, di, x86.Imm(in.Row))
		t.JumpIf(x86.Below, again)
	}, di)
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

// closeUp links the cards AX of the pile a[d] past the cards SI, which have left it.
func (t *translator) closeUp(in *program.Step) {
	done := t.Label()
	t.Test(si, si)
	t.JumpIf(x86.Equal, done)
	t.Test(ax, ax)
	t.JumpIf(x86.Equal, done)
	t.borrow(func() { t.relink(in.A, t.checked(in.D, di)) }, di)
	t.Bind(done)
}

func (t *translator) relink(pile uint8, at indexed) {
	top, bottom, below := at(field(&layout.top[pile])), at(field(&layout.bottom[pile])), field(&layout.below[0])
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

func (t *translator) take(in *program.Step) {
	from, to := t.index(in.D, in.LimitD, cx), t.index(in.E, in.LimitE, dx)
	if in.C == 0 && in.K == 1 {
		t.Move(si, x86.Imm(0))
		t.Do(x86.Compare, from(stored(in.A)), x86.Imm(0))
		t.unless(x86.Equal, func() { t.takeTop(in, from, to) })
		t.Move(t.register(program.Pick), si)
		return
	}
	taken := field(&layout.kept[0])
	t.Move(taken, x86.Imm(0))
	t.borrow(func() {
		t.Move(di, t.x(in, di))
		t.CountOnes(ax, from(stored(in.A)))
		t.Do(x86.Compare, di, ax)
		t.MoveIf(x86.Greater, di, ax)
		t.Test(di, di)
		t.unless(x86.NotGreater, func() {
			again := t.Here()
			t.takeTop(in, t.checked(in.D, cx), to)
			t.Do(x86.Or, taken, si)
			t.Do(x86.Sub, di, x86.Imm(1))
			t.JumpIf(x86.NotEqual, again)
		})
	}, di)
	t.Move(si, taken)
	t.Move(t.register(program.Pick), si)
}

// takeTop moves the top card of a pile that has one, and leaves it in SI as a set.
func (t *translator) takeTop(in *program.Step, from, to indexed) {
	top := from(field(&layout.top[in.A]))
	t.Move(ax, top)
	t.Do(x86.And, ax, x86.Imm(63))
	t.Move(si, field(&layout.below[0]).At(ax))
	t.Move(top, si)
	t.bit(si, ax)
	t.Do(x86.Xor, from(stored(in.A)), si)
	t.place(in.B, to, in.Op == wire.OpTUCK)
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

package engine

import (
	"unsafe"

	"darwindeck/gosim/chance"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
	"darwindeck/gosim/x86"
)

const offerSize = x86.Imm(unsafe.Sizeof(offer{}))

// ofOffer is a field of the offer that lies so many bytes into the list.
func ofOffer[T any](first *T, bytes x86.Reg) x86.Mem {
	m := field(first)
	m.Index, m.Indexed = bytes, true
	return m
}

func (t *translator) choice(in *program.Step) {
	pending, none := t.pending[in.At], t.Label()
	defer t.Bind(none)
	t.Move(si, t.register(in.B))
	if pending>>in.A&1 != 0 {
		t.dropOffered(in.A)
	}
	t.Test(si, si)
	if in.Op == wire.OpCHOOSE && pending == 0 {
		t.JumpIf(x86.Equal, none)
		if t.mode != stopping { // the usual case, in which the offer need not be listed
			t.roll(in, func(to x86.Reg) { t.CountOnes(to, si) })
			t.takeNth(si)
			t.Jump(t.labels[in.Jump.At])
			return
		}
		t.list(in)
	} else {
		t.unless(x86.Equal, func() { t.list(in) })
		if in.Op == wire.OpOFFER {
			return
		}
		t.Do(x86.Compare, field(&layout.offered), x86.Imm(0))
		t.JumpIf(x86.Equal, none)
	}
	if t.mode == stopping {
		t.await(in)
	} else {
		t.takeAnyListed(in)
	}
}

// endOfList puts in CX the size of the offers so far.
func (t *translator) endOfList() {
	t.Move(cx, offerSize)
	t.Move(ax, field(&layout.offered))
	t.Multiply(cx, ax)
}

// dropOffered takes from SI the arguments that the verb is already offered with.
func (t *translator) dropOffered(verb uint8) {
	first, done := &layout.offers[0], t.Label()
	t.endOfList()
	again := t.Here()
	t.Do(x86.Sub, cx, offerSize)
	t.JumpIf(x86.Below, done)
	t.Do(x86.Compare, ofOffer(&first.verb, cx), x86.Imm(verb))
	t.JumpIf(x86.NotEqual, again)
	t.Move(ax, ofOffer(&first.arguments, cx))
	t.Without(si, si, ax)
	t.Jump(again)
	t.Bind(done)
}

// list adds an offer of the arguments in SI.
func (t *translator) list(in *program.Step) {
	first, offered, options := &layout.offers[0], field(&layout.offered), field(&layout.options)
	t.CountOnes(dx, si)
	if t.pending[in.At] == 0 {
		t.Move(cx, x86.Imm(0))
		t.Move(offered, x86.Imm(1))
		t.Move(options, dx)
	} else {
		t.Do(x86.Compare, offered, x86.Imm(maxOffers))
		t.JumpIf(x86.NotBelow, t.caps[wire.CapOFFERS])
		t.endOfList()
		t.Do(x86.Add, offered, x86.Imm(1))
		t.Do(x86.Add, options, dx)
	}
	t.Move(ofOffer(&first.arguments, cx), si)
	t.Move(ofOffer(&first.target, cx), x86.Imm(in.J))
	t.Move(ofOffer(&first.verb, cx), x86.Imm(in.A))
}

// mayMove checks the seat, which may use CX, and the move cap.
func (t *translator) mayMove() indexed {
	t.Move(ax, field(&layout.DealMoves))
	t.Do(x86.Compare, ax, field(&layout.MoveCap))
	t.JumpIf(x86.NotLess, t.caps[wire.CapMOVES])
	return t.index(program.Seat, uint8(t.p.Players), cx)
}

func (t *translator) await(in *program.Step) {
	t.mayMove()
	t.Move(field(&layout.Status), x86.Imm(Choosing))
	t.Move(field(&layout.pc), x86.Imm(in.At))
	t.Move(field(&layout.Secret), x86.Imm(in.D))
	t.Move(field(&layout.ContinuesTurn), x86.Imm(in.E))
	t.exit(stopped)
}

// roll counts a move and puts in DX a random number below that of the options.
func (t *translator) roll(in *program.Step, options func(to x86.Reg)) {
	mover, dice := t.mayMove(), field(&layout.dice)
	t.Do(x86.Add, field(&layout.DealMoves), x86.Imm(1))
	t.Do(x86.Add, field(&layout.Work), x86.Imm(1))
	t.refuel()
	if t.mode == tallying {
		dice = mover(field(&layout.Dice[0]))
		options(ax)
		t.tally(in, mover)
	}
	t.below(dice, options)
}

// below is Stream.Below, into DX by way of AX and CX.
func (t *translator) below(dice x86.Mem, limit func(to x86.Reg)) {
	t.Move(ax, signed(chance.Stride))
	t.Do(x86.Add, ax, dice)
	t.Move(dice, ax)
	for i, shift := range chance.Shifts {
		t.Move(dx, ax)
		t.ShiftRight(dx, x86.Imm(shift))
		t.Do(x86.Xor, ax, dx)
		if i < len(chance.Mixers) {
			t.Multiply(ax, t.held(signed(chance.Mixers[i]), dx))
		}
	}
	limit(cx)
	t.MultiplyWide(cx)
}

// refuel charges for a long loop, as run does, by way of AX.
func (t *translator) refuel() {
	fuel, long := field(&layout.fuel), t.Label()
	t.Do(x86.Compare, fuel, x86.Imm(stepCap-freeSteps))
	t.JumpIf(x86.Less, long)
	charged := t.Here()
	t.Move(fuel, x86.Imm(stepCap))
	t.cold = append(t.cold, func() {
		t.Bind(long)
		t.Move(ax, x86.Imm(stepCap))
		t.Do(x86.Sub, ax, fuel)
		t.ShiftRight(ax, x86.Imm(stepsPerMoveShift))
		t.Do(x86.Add, field(&layout.Work), ax)
		t.Jump(charged)
	})
}

func signed(bits uint64) x86.Imm { return x86.Imm(bits) }

// tally is Tally.Count for a move with AX options.
func (t *translator) tally(in *program.Step, mover indexed) {
	c, sameTurn := &layout.Tally, t.Label()
	t.Do(x86.Add, field(&c.Moves), x86.Imm(1))
	t.Do(x86.Add, field(&c.Options), ax)
	t.Do(x86.Compare, ax, x86.Imm(2))
	t.Do(x86.SubBorrow, field(&c.Choices), x86.Imm(-1))
	seat := t.held(t.register(program.Seat), cx)
	if in.E != 0 {
		t.Do(x86.Compare, field(&c.lastSeat), seat)
		t.JumpIf(x86.Equal, sameTurn)
	}
	t.Move(field(&c.lastSeat), seat)
	t.Move(ax, field(&c.Turns))
	t.Address(dx, x86.Mem{Base: ax, Offset: 1})
	t.Do(x86.Sub, ax, mover(field(&c.lastTurn[0])))
	t.Move(field(&c.Turns), dx)
	t.Move(mover(field(&c.lastTurn[0])), dx)
	t.Move(dx, field(&c.longestWait))
	t.Do(x86.Compare, ax, dx)
	t.MoveIf(x86.Above, dx, ax)
	t.Move(field(&c.longestWait), dx)
	t.Bind(sameTurn)
}

// takeNth makes the argument that has DX others below it the move's.
func (t *translator) takeNth(arguments x86.Operand) {
	t.bit(ax, dx)
	t.Deposit(ax, arguments)
	t.Move(t.register(program.Pick), ax)
	t.FirstOne(ax, ax)
	t.Move(t.register(program.Arg), ax)
}

func (t *translator) takeAnyListed(in *program.Step) {
	first, found := &layout.offers[0], t.Label()
	t.roll(in, func(to x86.Reg) { t.Move(to, field(&layout.options)) })
	t.Move(si, x86.Imm(0))
	again := t.Here()
	t.CountOnes(ax, ofOffer(&first.arguments, si))
	t.Do(x86.Compare, dx, ax)
	t.JumpIf(x86.Below, found)
	t.Do(x86.Sub, dx, ax)
	t.Do(x86.Add, si, offerSize)
	t.Jump(again)
	t.Bind(found)
	t.takeNth(ofOffer(&first.arguments, si))
	t.Move(field(&layout.offered), x86.Imm(0))
	t.Move(field(&layout.options), x86.Imm(0))
	t.Move(cx, ofOffer(&first.target, si))
	t.JumpTo(element(t, &t.entries[0], ax, cx))
}

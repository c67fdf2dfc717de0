package engine

import (
	"cmp"
	"slices"
	"unsafe"

	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
	"darwindeck/gosim/x86"
)

// Machine code keeps the Machine's address in BX and the count of features in DI. These four are
// free within an instruction, and the rest hold the program's busiest registers.
const ax, cx, dx, si = x86.AX, x86.CX, x86.DX, x86.SI

const di = x86.DI

var pinnable = []x86.Reg{x86.R8, x86.R9, x86.R10, x86.R11, x86.R12, x86.R13, x86.R15}

// layout is never played: the addresses of its fields say where they lie in any Machine.
var layout Machine

func field[T any](f *T) x86.Mem {
	offset := uintptr(unsafe.Pointer(f)) - uintptr(unsafe.Pointer(&layout))
	return x86.Mem{Base: x86.BX, Offset: int32(offset), Size: uint8(unsafe.Sizeof(*f))}
}

func stored(register uint8) x86.Mem { return field(&layout.R[register]) }

// translator turns verified code into machine code, with the same checks as the interpreter makes.
type translator struct {
	x86.Assembler
	p       *program.Program
	pinned  []uint8  // the registers that live in pinnable
	reached []bool   // by place in the program
	pending []uint64 // the verbs that may be on offer there

	enter, leave x86.Label
	caps         [wire.CapSTALLED + 1]x86.Label

	mode    mode
	entries []uintptr // filled in before the code is run
	labels  []x86.Label
	cold    []func() // rare paths, which are written after the rest
}

func newTranslator(p *program.Program) *translator {
	t := &translator{p: p, reached: make([]bool, len(p.Code)), pending: make([]uint64, len(p.Code))}
	t.trace(p.Unseen[0], 0)
	t.trace(p.Unseen[p.FeaturesAt], 0)
	for pc, in := range p.Code { // a state may come from a watched game, which goes through more of the code
		if in.Op == wire.OpOFFER || in.Op == wire.OpCHOOSE {
			t.trace(p.Unseen[in.J], 0)
		} else if in.Op == wire.OpEND_DEAL {
			t.trace(p.Unseen[pc+1], 0)
		}
	}
	t.pin()

	t.enter = t.Here()
	for i, register := range t.pinned {
		t.Move(pinnable[i], stored(register))
	}
	t.Move(di, field(&layout.featureCount))
	t.JumpTo(ax)

	t.leave = t.Here()
	for i, register := range t.pinned {
		t.Move(stored(register), pinnable[i])
	}
	t.Move(field(&layout.featureCount), di)
	t.Return()
	for why := range t.caps {
		t.caps[why] = t.Here()
		t.exit(capped - why)
	}
	return t
}

func (t *translator) trace(in *program.Step, pending uint64) {
	for ; !t.reached[in.At] || pending&^t.pending[in.At] != 0; in = in.Next {
		t.reached[in.At] = true
		t.pending[in.At] |= pending
		switch {
		case in.Op == wire.OpOFFER:
			pending |= 1 << in.A
		case in.Op == wire.OpCHOOSE:
			pending = 0
		case in.Jump != nil:
			t.trace(in.Jump, pending)
		}
		if !goesOn(in) {
			return
		}
	}
}

func goesOn(in *program.Step) bool {
	return in.Op != wire.OpJUMP && in.Op != wire.OpEND_DEAL && in.Op != wire.OpEND_GAME
}

// pin chooses among the registers that are only ever named one at a time.
func (t *translator) pin() {
	const deepest = 4 // the loops further in are seldom gone round
	var uses [program.MaxRegisters]int
	loopEnds := make([]int, len(t.p.Code)) // by where they start
	for pc, in := range t.p.Unseen {
		if t.reached[pc] && in.Loops {
			loopEnds[in.J] = pc
		}
	}
	var within []int
	for pc, in := range t.p.Unseen {
		within = slices.DeleteFunc(append(within, loopEnds[pc]), func(end int) bool { return end < pc })
		if t.reached[pc] {
			t.p.CountUses(&in.Instruction, 1<<(2*min(len(within), deepest)), &uses)
		}
	}
	uses[program.Arg] += uses[program.Pick] / 2 // both are written at every move
	for register := 1; register < t.p.Registers; register++ {
		if uses[register] > 0 && (register < int(program.FirstZone) || register >= t.p.ZonesEnd()) {
			t.pinned = append(t.pinned, uint8(register))
		}
	}
	slices.SortStableFunc(t.pinned, func(a, b uint8) int { return cmp.Compare(uses[b], uses[a]) })
	t.pinned = t.pinned[:min(len(t.pinned), len(pinnable))]
}

// translate writes the whole program for one mode, and gives a label for each place in it.
func (t *translator) translate(mode mode, entries []uintptr) []x86.Label {
	t.mode, t.entries, t.labels, t.cold = mode, entries, make([]x86.Label, len(t.p.Code)), nil
	for pc := range t.labels {
		if t.labels[pc] = t.caps[wire.CapSTALLED]; t.reached[pc] {
			t.labels[pc] = t.Label()
		}
	}
	var next *program.Step
	for pc, in := range t.p.Unseen {
		if !t.reached[pc] {
			continue
		}
		if next != nil && next != in {
			t.Jump(t.labels[next.At])
		}
		t.Bind(t.labels[pc])
		if next = nil; !t.instruction(in) {
			t.exit(int(in.At))
		} else if goesOn(in) {
			next = in.Next
		}
	}
	for _, write := range t.cold {
		write()
	}
	return t.labels
}

func (t *translator) exit(code int) {
	t.Move(ax, x86.Imm(code))
	t.Jump(t.leave)
}

// exitIf leaves an instruction, which must have changed nothing yet, to execute.
func (t *translator) exitIf(c x86.Condition, in *program.Step) {
	rare := t.Label()
	t.JumpIf(c, rare)
	t.cold = append(t.cold, func() {
		t.Bind(rare)
		t.exit(int(in.At))
	})
}

// jump takes an instruction's jump. One that goes back burns fuel.
func (t *translator) jump(in *program.Step) {
	if !in.Loops {
		t.Jump(t.labels[in.Jump.At])
		return
	}
	t.Do(x86.Sub, field(&layout.fuel), x86.Imm(1))
	t.JumpIf(x86.NotLess, t.labels[in.Jump.At])
	t.Jump(t.caps[wire.CapLOOP])
}

func (t *translator) jumpIf(c x86.Condition, in *program.Step) {
	if in.Loops {
		t.unless(c.Not(), func() { t.jump(in) })
	} else {
		t.JumpIf(c, t.labels[in.Jump.At])
	}
}

func (t *translator) unless(c x86.Condition, write func()) {
	past := t.Label()
	t.JumpIf(c, past)
	write()
	t.Bind(past)
}

// borrow frees some more of the processor's registers, for code that neither leaves nor reads what they held.
func (t *translator) borrow(write func(), registers ...x86.Reg) {
	for i, r := range registers {
		t.Move(field(&layout.lent[i]), r)
	}
	write()
	for i, r := range registers {
		t.Move(r, field(&layout.lent[i]))
	}
}

// register is where one of the program's registers lives.
func (t *translator) register(register uint8) x86.Operand {
	if i := slices.Index(t.pinned, register); i >= 0 {
		return pinnable[i]
	}
	return stored(register)
}

// held is an operand in a register: its own, or else the spare one.
func (t *translator) held(o x86.Operand, spare x86.Reg) x86.Reg {
	if r, ok := o.(x86.Reg); ok {
		return r
	}
	t.Move(spare, o)
	return spare
}

// constant is a number as any arithmetic can take it.
func (t *translator) constant(k int64, spare x86.Reg) x86.Operand {
	if x86.Imm(k).Short() {
		return x86.Imm(k)
	}
	return t.held(x86.Imm(k), spare)
}

// x is the instruction's R[c] + k, and is never in memory.
func (t *translator) x(in *program.Step, spare x86.Reg) x86.Operand {
	switch {
	case in.C == 0:
		return t.constant(in.K, spare)
	case in.K == 0:
		return t.held(t.register(in.C), spare)
	}
	t.Move(spare, x86.Imm(in.K))
	t.Do(x86.Add, spare, t.register(in.C))
	return spare
}

// indexed finds an element of an array, given the first.
type indexed func(first x86.Mem) x86.Mem

// index checks that a register is below a limit.
func (t *translator) index(register, limit uint8, spare x86.Reg) indexed {
	if register == 0 {
		return t.checked(0, spare)
	}
	index := t.held(t.register(register), spare)
	t.Do(x86.Compare, index, x86.Imm(limit))
	t.JumpIf(x86.NotBelow, t.caps[wire.CapPLACE])
	return func(first x86.Mem) x86.Mem { return first.At(index) }
}

// checked is index, for a register that has passed it.
func (t *translator) checked(register uint8, spare x86.Reg) indexed {
	if register == 0 {
		return func(first x86.Mem) x86.Mem { return first }
	}
	index := t.held(t.register(register), spare)
	return func(first x86.Mem) x86.Mem { return first.At(index) }
}

// counter is first[d], which may use CX.
func (t *translator) counter(first uint8, in *program.Step) x86.Operand {
	if in.D == 0 {
		return t.register(first)
	}
	return t.index(in.D, in.LimitD, cx)(stored(first))
}

// element is that of a table outside the Machine. The program keeps its tables alive, and Go never moves them.
func element[T any](t *translator, first *T, base, index x86.Reg) x86.Mem {
	t.Move(base, x86.Imm(uintptr(unsafe.Pointer(first))))
	return x86.Mem{Base: base, Size: uint8(unsafe.Sizeof(*first))}.At(index)
}

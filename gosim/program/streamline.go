package program

import (
	"slices"

	"darwindeck/gosim/wire"
)

// The compiler writes each expression afresh, with notes and inferences in between. Playouts need
// none of those, so they run a streamlined copy of the code. Every instruction keeps its place in
// it, and the two agree at each stop, so a watched game can be played out.

// streamlined is the code for games that nobody watches. What is left out jumps to the next place.
func (p *Program) streamlined() []Instruction {
	code := slices.Clone(p.Code)
	for pc := range code {
		if code[pc].Op == wire.OpIF_UNSEEN {
			code[pc].Op = wire.OpJUMP
		} else if informs(code[pc].Op) {
			code[pc] = nothing(pc)
		}
	}
	p.reuseValues(code)
	p.dropUnread(code)
	return code
}

func informs(op wire.Op) bool {
	return op == wire.OpSHOW || op == wire.OpPEEK || op == wire.OpHINT || op == wire.OpNOTE || op == wire.OpDEALT
}

func nothing(pc int) Instruction { return Instruction{Op: wire.OpJUMP, J: uint16(pc + 1)} }

// onlyComputes reports whether all that an instruction does is give its register a a value.
func (in *Instruction) onlyComputes() bool {
	return forms[in.Op].a == written && in.Op != wire.OpCUT && in.Op != wire.OpEACH
}

func (in *Instruction) goesOn() bool { return in.Op != wire.OpJUMP && in.Op != wire.OpEND_GAME }

func (in *Instruction) offers() bool { return in.Op == wire.OpOFFER || in.Op == wire.OpCHOOSE }

// registers is a bit for each.
type registers [MaxRegisters / 64]uint64

func (s *registers) add(first, count int) {
	for r := first; r < min(first+count, MaxRegisters); r++ {
		s[r/64] |= 1 << (r % 64)
	}
}

func (s *registers) has(r uint8) bool { return s[r/64]>>(r%64)&1 != 0 }

func (s *registers) join(other *registers) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *registers) meets(other *registers) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// touched is the registers that an instruction names, other than one that it only writes.
func (p *Program) touched(in *Instruction) (set registers) {
	set.add(int(in.C), 1)
	for _, o := range in.operands(forms[in.Op]) {
		switch {
		case o.index != 0, o.role == row, o.role == shortRow:
			set.add(o.value, int(p.Lengths[o.value]))
		case o.role == read, o.role == index, o.role == element, o.role == writtenElement, o.role == pile,
			o.role == onePile, o.role == written && !in.onlyComputes():
			set.add(o.value, 1)
		}
	}
	set[0] &^= 1 // ZERO never changes
	return set
}

// value is an instruction whose register still holds what it would work out now.
type value struct {
	Instruction
	needs registers // it stands until one of these changes
}

type values []value

func (known values) in(register uint8) (Instruction, bool) {
	if i := slices.IndexFunc(known, func(v value) bool { return v.A == register }); i >= 0 {
		return known[i].Instruction, true
	}
	return Instruction{}, false
}

// original is the register that another is a copy of, or else itself.
func (known values) original(register uint8) uint8 {
	if from, ok := known.in(register); ok && from.Op == wire.OpSET && from.C != 0 && from.K == 0 {
		return from.C
	}
	return register
}

// simplify makes an instruction read values at their source, and not work out one that is at hand.
func (known values) simplify(in *Instruction) {
	f := forms[in.Op]
	if from, ok := known.in(in.C); ok && f.x && from.Op == wire.OpSET {
		in.C, in.K = from.C, in.K+from.K
	}
	if f.b == read {
		in.B = known.original(in.B)
	}
	if f.d == read && in.Op != wire.OpEACH || f.d == index {
		in.D = known.original(in.D)
	}
	if f.e == read || f.e == index {
		in.E = known.original(in.E)
	}
	if from, ok := known.in(in.B); ok && from.Op == wire.OpAND && in.C == 0 {
		switch {
		case in.Op == wire.OpCOUNT && in.K == -1:
			in.B, in.C, in.K = from.B, from.C, from.K
		case in.Op == wire.OpAND && from.C == 0:
			in.B, in.K = from.B, from.K&in.K
		}
	}
	if from, ok := known.in(in.C); ok && in.Op == wire.OpFIRST && in.K == 0 && from.Op == wire.OpSINGLE && from.K == 0 {
		if card, ok := known.in(from.C); ok && (card.Op == wire.OpFIRST || card.Op == wire.OpBEST || card.Op == wire.OpTOP) {
			in.Op, in.C = wire.OpSET, from.C
		}
	}
	for i := range known {
		same := known[i].Instruction
		if same.A = in.A; same == *in && in.Op != wire.OpSET {
			*in = Instruction{Op: wire.OpSET, A: in.A, C: known[i].A}
		}
	}
}

// after is what is still known once the instruction has run.
func (p *Program) after(known values, in *Instruction) values {
	var changed registers
	switch f := forms[in.Op]; {
	case in.Op == wire.OpCHOOSE, in.Op == wire.OpNEW_DEAL, in.Op == wire.OpEND_DEAL:
		return nil
	case in.onlyComputes():
		changed.add(int(in.A), 1)
	case f.a == written || f.a == writtenElement:
		changed = p.touched(in)
	case f.a >= zone && f.a <= hands:
		changed.add(int(FirstZone), len(p.Zones))
		changed.add(int(Pick), 1)
	}
	known = slices.DeleteFunc(known, func(v value) bool { return v.needs.meets(&changed) })
	if needs := p.touched(in); in.onlyComputes() && !needs.has(in.A) {
		needs.add(int(in.A), 1)
		known = append(known, value{*in, needs})
	}
	return known
}

// reuseValues goes through the code in order. Nothing is known where a loop or a move comes in.
func (p *Program) reuseValues(code []Instruction) {
	arriving, reached, open := make([]values, len(code)+1), make([]bool, len(code)+1), make([]bool, len(code)+1)
	open[0], open[p.FeaturesAt] = true, true
	for pc := range code {
		if in := &code[pc]; forms[in.Op].j == target && (int(in.J) <= pc || in.offers()) {
			open[in.J] = true
		}
	}
	arrive := func(at int, known values) {
		if reached[at] {
			known = slices.DeleteFunc(arriving[at], func(v value) bool { return !slices.Contains(known, v) })
		}
		arriving[at], reached[at] = known, true
	}
	for pc := range code {
		in, known := &code[pc], arriving[pc]
		if open[pc] {
			known = nil
		} else if !reached[pc] {
			continue
		}
		if known.simplify(in); *in == (Instruction{Op: wire.OpSET, A: in.A, C: in.A}) {
			*in = nothing(pc)
		}
		known = p.after(known, in)
		if forms[in.Op].j == target && int(in.J) > pc {
			arrive(int(in.J), slices.Clone(known))
		}
		if in.goesOn() {
			arrive(pc+1, known)
		}
	}
}

// dropUnread leaves out values that go into scratch and are never read.
func (p *Program) dropUnread(code []Instruction) {
	live, reads := make([]registers, len(code)+1), make([]registers, len(code))
	var afterAMove registers // what any offer's target reads
	for pc := range code {
		reads[pc] = p.touched(&code[pc])
		for i := 0; i < 64 && code[pc].Op == wire.OpCHOOSE; i++ {
			reads[pc].add(p.ScratchFrom+i, int(code[pc].K>>i&1))
		}
	}
	isUnread := func(pc int) bool {
		in := &code[pc]
		mayCap := forms[in.Op].d == index && in.D != 0
		return in.onlyComputes() && !mayCap && int(in.A) >= p.ScratchFrom && !live[pc+1].has(in.A)
	}
	for grown := true; grown; {
		grown = false
		for pc := len(code) - 1; pc >= 0; pc-- {
			var now registers
			in, pending := &code[pc], afterAMove
			if in.goesOn() {
				now = live[pc+1]
			}
			if in.Op == wire.OpOFFER {
				afterAMove.join(&live[in.J])
			} else if forms[in.Op].j == target {
				now.join(&live[in.J])
			}
			if in.Op == wire.OpCHOOSE {
				now.join(&afterAMove)
			}
			if in.onlyComputes() {
				now[in.A/64] &^= 1 << (in.A % 64)
			}
			if !isUnread(pc) {
				now.join(&reads[pc])
			}
			grown = grown || now != live[pc] || pending != afterAMove
			live[pc] = now
		}
	}
	for pc := range code {
		if isUnread(pc) {
			code[pc] = nothing(pc)
		}
	}
}

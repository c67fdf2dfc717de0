package program

import "darwindeck/gosim/wire"

// changed is the registers other than zones that an instruction names and may write.
func (p *Program) changed(in *Instruction) (set registers) {
	for _, o := range in.operands(forms[in.Op]) {
		if o.role == writtenElement && o.index != 0 {
			set.add(o.value, int(p.Lengths[o.value]))
		} else if o.role == written || o.role == writtenElement {
			set.add(o.value, 1)
		}
	}
	return set
}

// following is the places that play can go on to from one.
func (p *Program) following(pc int) (places []int) {
	in := &p.Code[pc]
	if in.goesOn() && pc+1 < len(p.Code) {
		places = append(places, pc+1)
	}
	if forms[in.Op].j == target {
		places = append(places, int(in.J))
	}
	return places
}

// constants gives, for each CHOOSE, the counters that the rules can have left at only one value by then.
func (p *Program) constants() map[int][]Constant {
	var varying registers
	for pc := range p.Code {
		if in := &p.Code[pc]; in.Op != wire.OpSET || in.C != 0 {
			changed := p.changed(in)
			varying.join(&changed)
		}
	}
	found := map[int][]Constant{}
	for register := p.ZonesEnd(); register < p.ScratchFrom; register++ {
		if varying.has(uint8(register)) {
			continue
		}
		for pc, values := range p.valuesAtChoices(uint8(register)) {
			if len(values) == 1 {
				found[pc] = append(found[pc], Constant{uint8(register), values[0]})
			}
		}
	}
	return found
}

// valuesAtChoices follows a register that is only ever set to constants.
func (p *Program) valuesAtChoices(register uint8) map[int][]int64 {
	sets := func(in *Instruction) (int64, bool) {
		if in.Op == wire.OpNEW_DEAL {
			return 0, int(register) >= p.DealFrom
		}
		return in.K, in.Op == wire.OpSET && in.A == register
	}
	starts := map[int64][]int{0: {0}}
	for pc := range p.Code {
		if value, ok := sets(&p.Code[pc]); ok {
			starts[value] = append(starts[value], p.following(pc)...)
		}
	}
	values := map[int][]int64{}
	for value, pending := range starts {
		for reached := make([]bool, len(p.Code)); len(pending) > 0; pending = pending[1:] {
			pc := pending[0]
			if _, ok := sets(&p.Code[pc]); ok || reached[pc] {
				continue
			}
			reached[pc], pending = true, append(pending, p.following(pc)...)
			if p.Code[pc].Op == wire.OpCHOOSE {
				values[pc] = append(values[pc], value)
			}
		}
	}
	return values
}

// onlyAsks reports whether an instruction leaves the position as it is, but for scratch and what is on offer.
func (p *Program) onlyAsks(in *Instruction) bool {
	switch f := forms[in.Op]; {
	case in.Op == wire.OpEACH:
		return int(min(in.A, in.B)) >= p.ScratchFrom
	case in.onlyComputes():
		return int(in.A) >= p.ScratchFrom
	default:
		return informs(in.Op) || f.j == target && in.Op != wire.OpCHOOSE
	}
}

// startOfOffers is the earliest place from which the code works out a CHOOSE's offers again, given only
// what a position that waits there still holds; or -1.
func (p *Program) startOfOffers(choice int) int {
	first := choice
	for ; first > 0 && p.onlyAsks(&p.Code[first-1]); first-- {
		if in := &p.Code[first-1]; forms[in.Op].j == target && !in.offers() && int(in.J) > choice {
			break
		}
	}
	var held, lost registers
	lost.add(int(Arg), 1)
	lost.add(int(Pick), 1)
	for i := range p.Registers - p.ScratchFrom {
		if p.Code[choice].K>>i&1 != 0 {
			held.add(p.ScratchFrom+i, 1)
		} else {
			lost.add(p.ScratchFrom+i, 1)
		}
	}
	needs, start := p.needs(first, choice, held), -1
	for pc := choice; pc >= first; pc-- {
		// What the code itself has since overwritten is lost too.
		changed := p.changed(&p.Code[pc])
		if lost.join(&changed); !needs[pc-first].meets(&lost) && p.hasOneWayIn(pc, choice) {
			start = pc
		}
	}
	return start
}

// needs is the registers that are read before they are written, from each place up to a CHOOSE that keeps some.
func (p *Program) needs(first, choice int, kept registers) []registers {
	needs := make([]registers, choice-first+1)
	needs[choice-first] = p.touched(&p.Code[choice])
	needs[choice-first].join(&kept)
	for grown := true; grown; {
		grown = false
		for pc := choice - 1; pc >= first; pc-- {
			var now registers
			in := &p.Code[pc]
			for _, next := range p.following(pc) {
				if next >= first && next <= choice {
					now.join(&needs[next-first])
				}
			}
			if in.onlyComputes() {
				now[in.A/64] &^= 1 << (in.A % 64)
			}
			read := p.touched(in)
			now.join(&read)
			grown, needs[pc-first] = grown || now != needs[pc-first], now
		}
	}
	return needs
}

// hasOneWayIn reports whether play comes to a CHOOSE only by way of first, and with all of its offers still to make.
func (p *Program) hasOneWayIn(first, choice int) bool {
	if first > 0 && p.Code[first-1].Op == wire.OpOFFER {
		return false
	}
	for pc := range p.Code {
		if in := &p.Code[pc]; forms[in.Op].j == target {
			from, to := pc >= first && pc < choice && !in.offers(), int(in.J)
			if from && to < first || !from && to > first && to <= choice {
				return false
			}
		}
	}
	return true
}

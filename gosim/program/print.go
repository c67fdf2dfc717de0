package program

import (
	"fmt"
	"strings"

	"darwindeck/gosim/wire"
)

// String lists the program, an instruction to a line.
func (p *Program) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "; bytecode %d: %d players, %d cards, %d registers, %d tables\n",
		Version, p.Players, p.Deck.Count(), p.Registers, len(p.Tables))
	for pc := range p.Code {
		if pc == int(p.FeaturesAt) {
			out.WriteString("; features\n")
		}
		in := &p.Code[pc]
		line := fmt.Sprintf("%4d  %-10s%s", pc, strings.ToLower(in.Op.String()), strings.Join(p.operandNames(in), ", "))
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

func (p *Program) operandNames(in *Instruction) (names []string) {
	f := forms[in.Op]
	for i, o := range in.operands(f) {
		if i == 2 && f.x {
			names = append(names, p.valueName(in))
		}
		switch o.role {
		case unused, index:
		case verb:
			if names = append(names, fmt.Sprintf("%q", p.Verbs[o.value].Name)); p.Verbs[o.value].Secret {
				names[0] += " (untold)"
			}
		case outcome:
			names = append(names, strings.ToLower(wire.Outcome(o.value).String()))
		case flag:
			if o.value != 0 && in.Op == wire.OpCHOOSE {
				names = append(names, "same turn")
			} else if o.value != 0 && in.Op == wire.OpSHOW {
				names = append(names, "silent")
			}
		case secret:
			if o.value != 0 {
				names = append(names, "secret")
			}
		case note:
			names = append(names, fmt.Sprint(o.value))
		case counting:
			names = append(names, fmt.Sprintf("counting %d", o.value))
		case target:
			names = append(names, fmt.Sprintf("-> %d", o.value))
		case table:
			names = append(names, fmt.Sprintf("table %d", o.value))
		default:
			name := p.registerName(uint8(o.value))
			if o.index != 0 {
				name += "[" + p.registerName(o.index) + "]"
			}
			names = append(names, name)
		}
	}
	return names
}

func (p *Program) valueName(in *Instruction) string {
	switch {
	case in.C != 0 && in.K != 0:
		return fmt.Sprintf("%s%+d", p.registerName(in.C), in.K)
	case in.C != 0:
		return p.registerName(in.C)
	case in.K >= 4096:
		return fmt.Sprintf("%#x", in.K)
	}
	return fmt.Sprint(in.K)
}

func (p *Program) registerName(r uint8) string {
	switch {
	case r == 0:
		return "0"
	case r < FirstZone:
		return strings.ToLower(wire.Register(r).String())
	case int(r) < p.ZonesEnd():
		first := r
		for p.Lengths[first] == 0 {
			first--
		}
		return partOf(p.Zones[r-FirstZone].Name, r-first)
	case int(r) >= p.ScratchFrom:
		return fmt.Sprintf("t%d", int(r)-p.ScratchFrom)
	}
	for _, counter := range p.Counters {
		if r >= counter.Register && int(r-counter.Register) < counter.Length {
			return partOf(counter.Name, r-counter.Register)
		}
	}
	return fmt.Sprintf("r%d", r)
}

// partOf names one register of a zone or counter. The first goes by the name of the whole.
func partOf(name string, offset uint8) string {
	if offset == 0 {
		return name
	}
	return fmt.Sprintf("%s[%d]", name, offset)
}

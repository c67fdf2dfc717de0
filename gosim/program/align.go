package program

import "darwindeck/gosim/wire"

// What a matched instruction counts for. Choices are what an alignment is for, so they outweigh much else.
const (
	sameShape    = 2
	sameConstant = 1
	sameOffer    = 16
)

// shape is an instruction, less what shifts when other code comes or goes: scratch registers, tables and places.
type shape struct {
	op    wire.Op
	names [6]string // of the register in X, and then of each operand
}

func (p *Program) shapeOf(in *Instruction) shape {
	if in.offers() {
		s := shape{op: wire.OpOFFER}
		s.names[0] = p.Verbs[in.A].Name
		return s
	}
	name := func(register uint8) string {
		if int(register) >= p.ScratchFrom {
			return ""
		}
		return p.registerName(register)
	}
	s := shape{op: in.Op}
	s.names[0] = name(in.C)
	for i, o := range in.operands(forms[in.Op]) {
		if o.role >= read && o.role <= index {
			s.names[i+1] = name(uint8(o.value))
		}
	}
	return s
}

// align matches two programs' rules as diff does two texts. For each place in the variant it gives one in the game, or -1.
func align(game, variant *Program) []int {
	numbers := map[shape]int{}
	shapes := func(p *Program) (list []int) {
		for pc := range p.Code {
			s := p.shapeOf(&p.Code[pc])
			if numbers[s] == 0 {
				numbers[s] = len(numbers) + 1
			}
			list = append(list, numbers[s])
		}
		return list[:p.endOfChoices()]
	}
	a, b := shapes(game), shapes(variant)
	worth := func(i, j int) int32 {
		switch one := &game.Code[i]; {
		case a[i] != b[j]:
			return 0
		case one.offers():
			return sameOffer
		case one.K == variant.Code[j].K:
			return sameShape + sameConstant
		}
		return sameShape
	}

	// best[i][j] is the most that a[i:] and b[j:] can be worth.
	best := make([][]int32, len(a)+1)
	best[len(a)] = make([]int32, len(b)+1)
	for i := len(a) - 1; i >= 0; i-- {
		row, next := make([]int32, len(b)+1), best[i+1]
		for j := len(b) - 1; j >= 0; j-- {
			row[j] = max(row[j+1], next[j], next[j+1]+worth(i, j))
		}
		best[i] = row
	}
	places := make([]int, len(variant.Code))
	for j := range places {
		places[j] = -1
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch w := worth(i, j); {
		case w > 0 && best[i][j] == best[i+1][j+1]+w:
			places[j], i, j = i, i+1, j+1
		case best[i][j] == best[i+1][j]:
			i++
		default:
			j++
		}
	}
	return places
}

// endOfChoices is the place after the last CHOOSE.
func (p *Program) endOfChoices() int {
	end := len(p.Code)
	for end > 0 && p.Code[end-1].Op != wire.OpCHOOSE {
		end--
	}
	return end
}

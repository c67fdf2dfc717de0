package program

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/wire"
)

// Step is an instruction linked to those that can follow it, so the engine needs no program
// counter and no bounds checks.
type Step struct {
	Instruction
	Next, Jump     *Step
	Table          *cards.Table
	Scorer         *cards.Scorer
	Melder         *cards.Melder
	Relation       cards.Relation
	At             uint16 // its place in Code
	LimitD, LimitE uint8  // the indexes d and e must be below these
	Row            uint8  // the length of a zone or counter that is taken as a whole
	Silent         bool   // a SHOW's flag, which is taken out of E so that E is always an index
	Loops          bool   // it jumps back
	Plain          bool   // a move between zones with no order, which no seat has to hear of
}

// thread links verified code, for games in which a seat's knowledge is kept or for the others.
// Links lead straight past forward jumps. Backward jumps stay, to be counted.
func (p *Program) thread(seen bool) []*Step {
	code := p.Code
	if !seen {
		code = p.streamlined()
	}
	steps := make([]Step, len(p.Code))
	landing := make([]*Step, len(p.Code)) // the first step that does something, from each place
	for pc := len(p.Code) - 1; pc >= 0; pc-- {
		step := &steps[pc]
		step.Instruction, step.At, landing[pc] = code[pc], uint16(pc), step
		switch {
		case step.Op == wire.OpJUMP && int(step.J) > pc:
			landing[pc] = landing[step.J]
		case step.Op == wire.OpIF_UNSEEN:
			landing[pc] = landing[pc+1]
		}
	}
	var relations [MaxTables]cards.Relation
	scorers := map[[2]int]*cards.Scorer{}
	var melders [MaxTables]*cards.Melder
	for pc := range steps {
		step := &steps[pc]
		if pc+1 < len(steps) {
			step.Next = landing[pc+1]
		}
		switch forms[step.Op].j {
		case target:
			step.Jump, step.Loops = landing[step.J], int(step.J) <= pc
		case table:
			step.Table = &p.Tables[step.J]
		}
		if step.Op == wire.OpDEADWOOD {
			if melders[step.J] == nil {
				melders[step.J] = cards.NewMelder(step.Table)
			}
			step.Melder = melders[step.J]
		}
		if step.Op == wire.OpSPREAD || step.Op == wire.OpHAVING {
			if relations[step.J] == nil {
				relations[step.J] = cards.NewRelation(step.Table)
			}
			step.Relation = relations[step.J]
		}
		if step.Op == wire.OpCOMBINE || step.Op == wire.OpPEG {
			key := [2]int{int(step.J), int(step.E)}
			if scorers[key] == nil {
				scorers[key] = cards.NewScorer(step.Table, p.Countings[step.E])
			}
			step.Scorer = scorers[key]
		}
		p.setLimits(step)
		step.Plain = !seen && !p.IsPile(step.A) && !p.IsPile(step.B)
	}
	return landing
}

func (p *Program) setLimits(step *Step) {
	f := forms[step.Op]
	limit := func(first, index uint8) uint8 {
		if index == 0 {
			return 1
		}
		return p.Lengths[first]
	}
	step.LimitD, step.LimitE = limit(step.A, step.D), limit(step.B, step.E)
	switch {
	case f.a == written:
		step.LimitD, step.Row = limit(step.B, step.D), p.Lengths[step.B]
	case f.a == zoneRow:
		step.Row = p.Lengths[step.A]
	case step.Op == wire.OpPEEK:
		step.LimitE = uint8(p.Players)
	case step.Op == wire.OpSHOW:
		step.Silent, step.E, step.LimitE = step.E != 0, 0, 1
	}
}

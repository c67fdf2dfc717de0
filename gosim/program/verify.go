package program

import (
	"errors"
	"fmt"
	"slices"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/wire"
)

// verify proves what the engine takes for granted: every operand is in range, and only the card
// operations write to a zone, so no card is ever made or lost. Indexes and loops depend on
// play, so the engine checks those as it runs.
func (p *Program) verify() error {
	switch {
	case p.Deck == 0 || p.Deck&^cards.Deck != 0:
		return errors.New("the program's deck is not a set of cards")
	case int(p.Score) < p.ZonesEnd() || int(p.Score)+p.Players > p.DealFrom:
		return errors.New("the program's score does not last the game")
	case p.FaceUp != 0 && (int(p.FaceUp) < p.ZonesEnd() || int(p.FaceUp) >= p.DealFrom):
		return errors.New("the program's face-up cards do not last the game")
	case int(p.FeaturesAt) >= len(p.Code):
		return errors.New("the program's features start outside its code")
	case p.Code[len(p.Code)-1].Op != wire.OpJUMP:
		return errors.New("the program can run off its end")
	}
	var sealed [MaxRegisters]bool
	for _, seal := range p.Seals {
		sealed[seal.Register] = true
	}
	if slices.Contains(sealed[p.Score:][:p.Players], true) || sealed[p.FaceUp] ||
		slices.ContainsFunc(p.Seals, func(seal Seal) bool { return sealed[seal.Could] }) {
		return errors.New("the program seals a register that must be public")
	}
	for i, pattern := range p.Patterns {
		if !fitsHand(pattern) {
			return fmt.Errorf("pattern %d does not fit in %d cards", i, cards.HandSize)
		}
	}
	for pc := range p.Code {
		if !p.allows(&p.Code[pc]) {
			return fmt.Errorf("instruction %d (%v) has a bad operand", pc, p.Code[pc].Op)
		}
	}
	return nil
}

func fitsHand(pattern cards.Pattern) bool {
	size := 0
	for _, n := range pattern.Sets {
		if n == 0 {
			return false
		}
		size += int(n)
	}
	return max(size, int(pattern.Run), int(pattern.Flush)) <= cards.HandSize
}

func (p *Program) allows(in *Instruction) bool {
	f, known := forms[in.Op]
	if !known || int(in.C) >= p.Registers {
		return false
	}
	for _, o := range in.operands(f) {
		if !p.allowsOperand(o) {
			return false
		}
	}
	return true
}

func (p *Program) allowsOperand(o operand) bool {
	v := o.value
	isZone := v >= int(FirstZone) && v < p.ZonesEnd()
	length := 0
	if v < p.Registers {
		length = int(p.Lengths[v])
	}
	indexes := length > 0 || o.index == 0 && v < p.Registers
	switch o.role {
	case read, index:
		return v < p.Registers
	case written:
		return v > 0 && v < p.Registers && !isZone
	case element:
		return indexes
	case writtenElement:
		return indexes && v >= p.ZonesEnd()
	case row:
		return length > 0
	case shortRow:
		return length > 0 && length <= int(cards.None)
	case zone:
		return isZone && indexes
	case pile, onePile:
		return isZone && indexes && p.IsPile(uint8(v))
	case zoneRow:
		return isZone && length > 0
	case hands:
		return isZone && length == p.Players
	case verb:
		return v < len(p.Verbs)
	case outcome:
		return v <= int(wire.OutcomeCAPPED)
	case note:
		return true
	case counting:
		return v < len(p.Countings)
	case flag, secret:
		return v <= 1
	case target:
		return v < len(p.Code)
	case table:
		return v < len(p.Tables)
	}
	return v == 0
}

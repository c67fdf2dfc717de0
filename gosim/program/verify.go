package program

import (
	"errors"
	"fmt"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/wire"
)

// verify proves what the engine takes for granted: every operand is in range, and only the card
// operations write to a zone, so no card is ever made or lost. Seat numbers and loops depend on
// play, so the engine checks those as it runs.
func (p *Program) verify() error {
	switch {
	case p.Deck == 0 || p.Deck&^cards.Deck != 0:
		return errors.New("the program's deck is not a set of cards")
	case p.Sides < 2 || p.Players%p.Sides != 0:
		return errors.New("the program's players do not make its sides")
	case p.ZonesEnd() > MaxZones:
		return fmt.Errorf("the program has more than %d zones", MaxZones-FirstZone)
	case p.ZonesEnd() > p.DealFrom || p.DealFrom > p.ScratchFrom || p.ScratchFrom > p.Registers,
		p.Registers-p.ScratchFrom > MaxScratch:
		return errors.New("the program's register ranges are out of order")
	case int(p.Score) < p.ZonesEnd() || int(p.Score)+p.Players > p.DealFrom:
		return errors.New("the program's score does not last the game")
	case int(p.FeaturesAt) >= len(p.Code):
		return errors.New("the program's features start outside its code")
	case p.Code[len(p.Code)-1].Op != wire.OpJUMP:
		return errors.New("the program can run off its end")
	}
	for _, counter := range p.Counters {
		if end := int(counter.Register) + 1; end > p.Registers || counter.PerSeat && end-1+p.Players > p.Registers {
			return fmt.Errorf("counter %q is out of range", counter.Name)
		}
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
	startsRow := isZone && p.Zones[v-int(FirstZone)].Seat == 0
	switch o.role {
	case read, index:
		return v < p.Registers
	case written:
		return v > 0 && v < p.Registers && !isZone
	case row:
		return v+p.Players <= p.Registers
	case writtenRow:
		return v >= p.ZonesEnd() && v+p.Players <= p.Registers
	case zone:
		return startsRow || isZone && o.index == 0
	case pile, onePile:
		return (startsRow || isZone && o.index == 0) && p.IsPile(uint8(v))
	case zoneRow:
		return startsRow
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

package program

import (
	"errors"
	"fmt"

	"darwindeck/gosim/wire"
)

// readLayout works out which registers each zone and counter has, and checks that they lie in range.
func (p *Program) readLayout(source *wire.Program) error {
	if p.Sides < 2 || p.Players%p.Sides != 0 {
		return errors.New("the program's players do not make its sides")
	}
	var zone wire.Zone
	for i := range source.ZonesLength() {
		source.Zones(&zone, i)
		if err := p.addZone(&zone); err != nil {
			return err
		}
	}
	if p.ZonesEnd() > p.DealFrom || p.DealFrom > p.ScratchFrom || p.ScratchFrom > p.Registers ||
		p.Registers-p.ScratchFrom > MaxScratch {
		return errors.New("the program's register ranges are out of order")
	}
	for first := p.ZonesEnd(); first+p.Players <= p.Registers; first++ {
		p.Lengths[first] = uint8(p.Players)
	}
	var counter wire.Counter
	for i := range source.CountersLength() {
		source.Counters(&counter, i)
		if err := p.addCounter(&counter); err != nil {
			return err
		}
	}
	return nil
}

func (p *Program) addZone(zone *wire.Zone) error {
	owners, places, shared := 1, max(1, int(zone.Places())), !zone.PerSeat() && !zone.PerSide()
	if zone.PerSide() {
		owners = p.Sides
	} else if zone.PerSeat() {
		owners = p.Players
	}
	if p.ZonesEnd()+owners*places > MaxZones {
		return fmt.Errorf("the program has more than %d zones", MaxZones-FirstZone)
	}
	p.setLength(p.ZonesEnd(), owners*places)
	for i := range owners * places {
		bit, one := uint64(1)<<p.ZonesEnd(), Zone{Name: name(zone.Name()), Seat: i / places}
		if shared {
			one.Seat = -1
		}
		if places > 1 {
			one.Place = i%places + 1
		}
		if zone.Ordered() {
			p.Ordered |= bit
		}
		if zone.Lasts() {
			p.Lasting |= bit
		}
		if zone.SeenBy() == wire.SightNOBODY {
			p.Secret |= bit
		} else if zone.SeenBy() == wire.SightEVERYONE && zone.Spent() {
			p.Spent |= bit
		}
		for seat := range p.Players {
			if zone.SeenBy() != wire.SightEVERYONE && (zone.SeenBy() != wire.SightOWNER || seat%owners != one.Seat) {
				p.Hidden[seat] |= bit
			}
		}
		p.Zones = append(p.Zones, one)
	}
	return nil
}

func (p *Program) addCounter(source *wire.Counter) error {
	places := max(1, int(source.Places()))
	c := Counter{name(source.Name()), source.Register(), source.PerSeat() || source.Could() != 0, places, source.Could()}
	if c.PerSeat {
		c.Length *= p.Players
	}
	within := func(first uint8, from, end int) bool { return int(first) >= from && int(first)+c.Length <= end }
	if !within(c.Register, p.ZonesEnd(), p.Registers) {
		return fmt.Errorf("counter %q is out of range", c.Name)
	}
	p.Counters = append(p.Counters, c)
	p.setLength(int(c.Register), c.Length)
	if c.Could == 0 {
		return nil
	}
	bothWithin := func(from, end int) bool { return within(c.Register, from, end) && within(c.Could, from, end) }
	if !bothWithin(p.ZonesEnd(), p.DealFrom) && !bothWithin(p.DealFrom, p.ScratchFrom) {
		return fmt.Errorf("sealed counter %q and what it could hold must both last the game, or both a deal", c.Name)
	}
	p.setLength(int(c.Could), c.Length)
	for i := range uint8(c.Length) {
		p.Seals = append(p.Seals, Seal{c.Register + i, c.Could + i, int(i) / places})
	}
	return nil
}

func (p *Program) setLength(first, length int) {
	clear(p.Lengths[first:][:length])
	p.Lengths[first] = uint8(length)
}

package belief

import (
	"encoding/binary"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
)

// SnapshotSize is the most bytes that Save writes: three sets, a length for each zone, and a slot for each card.
const SnapshotSize = 8*(3+cards.DeckSize) + program.MaxZones

// Save writes the belief, for Load.
func (b *Belief) Save(to []byte) {
	to = to[:0]
	for _, set := range [...]cards.Set{b.unseen, b.faded, b.up} {
		to = binary.NativeEndian.AppendUint64(to, uint64(set))
	}
	for _, slots := range b.slots[:b.p.ZonesEnd()] {
		to = append(to, byte(len(slots)))
		for _, slot := range slots {
			to = binary.NativeEndian.AppendUint64(to, uint64(slot))
		}
	}
}

// Load reads what Save wrote for the same seat and program.
func (b *Belief) Load(from []byte) {
	for _, set := range [...]*cards.Set{&b.unseen, &b.faded, &b.up} {
		*set, from = cards.Set(binary.NativeEndian.Uint64(from)), from[8:]
	}
	for zone := range b.p.ZonesEnd() {
		slots := b.slots[zone][:from[0]]
		from = from[1:]
		for i := range slots {
			slots[i], from = cards.Set(binary.NativeEndian.Uint64(from)), from[8:]
		}
		b.slots[zone] = slots
	}
}

// Possible is the cards that may be in a hidden zone, for all that the seat knows.
func (b *Belief) Possible(zone uint8) cards.Set { return b.union(zone) }

// Unplaced is the hidden cards that are not known to be in any one zone.
func (b *Belief) Unplaced() cards.Set {
	unplaced := b.unseen
	for zone := range b.p.ZonesEnd() {
		unplaced &^= b.Known(uint8(zone))
	}
	return unplaced
}

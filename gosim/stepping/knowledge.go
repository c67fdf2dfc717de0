package stepping

import (
	"encoding/binary"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
)

// endOfZone is no zone's number, size or card.
const endOfZone = 0xff

// BeginKnowledge is that of the position that Begin gives.
func (g *Game) BeginKnowledge(seed uint64, stack []byte, knowledge []byte) {
	t := g.tables.Get().(*table.Table)
	t.Stack = stacked(stack)
	t.Begin(table.StreamsOf(seed, 0).Deals(), everySeat)
	skipToMove(t.Machine)
	t.Stack = nil
	g.save(t, knowledge)
	g.tables.Put(t)
}

// Learn writes the knowledge after some more moves, which Step has made.
func (g *Game) Learn(before []byte, moves []uint16, after []byte) {
	t := g.tables.Get().(*table.Table)
	t.Load(before)
	for seat := range g.Players {
		t.Belief(seat).Load(g.beliefIn(before, seat))
	}
	for _, move := range moves {
		t.Machine.Apply(engine.Move(move))
		skipToMove(t.Machine)
	}
	g.save(t, after)
	g.tables.Put(t)
}

func (g *Game) beliefIn(knowledge []byte, seat int) []byte {
	return knowledge[g.stateSize+seat*belief.SnapshotSize:][:belief.SnapshotSize]
}

func (g *Game) save(t *table.Table, knowledge []byte) {
	t.Save(knowledge)
	for seat := range g.Players {
		t.Belief(seat).Save(g.beliefIn(knowledge, seat))
	}
}

// seenBy gives a table with that seat's belief alone up to date, which goes back to the pool.
func (g *Game) seenBy(knowledge []byte, seat int) *table.Table {
	t := g.tables.Get().(*table.Table)
	t.Load(knowledge)
	if seat >= 0 {
		t.Belief(seat).Load(g.beliefIn(knowledge, seat))
	}
	return t
}

// ViewSize is the most bytes that View writes.
func (g *Game) ViewSize() int { return 8*program.MaxRegisters + 3*len(g.Zones) + cards.DeckSize }

// View writes every counter's registers, and then each zone's number, size and known cards. Seat -1 sees everything.
func (g *Game) View(knowledge []byte, seat int, view []byte) int {
	t, view := g.seenBy(knowledge, seat), view[:0]
	for _, counter := range g.Counters {
		for i := range uint8(counter.Length) {
			view = binary.NativeEndian.AppendUint64(view, uint64(t.KnownTo(seat, counter.Register+i)))
		}
	}
	var room [cards.DeckSize]cards.Card
	for i := range g.Zones {
		zone := program.FirstZone + uint8(i)
		view = append(view, byte(i), byte(t.Cards(zone).Count()))
		for _, c := range t.AppendKnown(room[:0], seat, zone) {
			view = append(view, byte(c))
		}
		view = append(view, endOfZone)
	}
	g.tables.Put(t)
	return len(view) - 1
}

// Package stepping plays a move at a time for callers that keep the positions, in buffers of their own.
//
// A position has the legal moves' names, a header and the machine's snapshot. Knowledge is a snapshot that has every
// seat's belief too. It costs several times as much to advance, so it is brought up to date only when it is asked for.
package stepping

import (
	"encoding/binary"
	"sync"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/table"
)

// The parts of a position. simulation/stepper.py has the same.
const (
	namesRoom = 384 // a line for each, and then a 0; empty if they would not fit
	toMoveAt  = namesRoom
	outcomeAt = namesRoom + 1 // 0 until the game is over, and then 1 more than the Outcome
	winnersAt = namesRoom + 2
	scoresAt  = namesRoom + 8
	stateAt   = scoresAt + 8*program.MaxPlayers
)

const everySeat = 1<<program.MaxPlayers - 1

// Game may be used by several threads at once.
type Game struct {
	*table.Game
	names     []string // by move
	twins     []int    // by verb: another that is written the same, but for being secret or not; or the verb itself
	stateSize int
	machines  sync.Pool
	tables    sync.Pool
}

// Open loads a compiled game.
func Open(bytecode []byte) (*Game, error) {
	loaded, err := table.Load(bytecode)
	if err != nil {
		return nil, err
	}
	g := &Game{Game: loaded, stateSize: engine.SnapshotSize(loaded.Program)}
	for i, verb := range g.Verbs {
		g.twins = append(g.twins, i)
		for j, other := range g.Verbs {
			if j != i && other.Name == verb.Name && other.Argument == verb.Argument {
				g.twins[i] = j
			}
		}
		for argument := range cards.Card(64) {
			g.names = append(g.names, engine.NewMove(uint8(i), argument).Name(g.Program))
		}
	}
	g.machines.New = func() any { return engine.New(g.Program) }
	g.tables.New = func() any {
		t := table.New(loaded)
		t.Begin(table.StreamsOf(0, 0).Deals(), everySeat) // which seats the beliefs
		return t
	}
	return g, nil
}

// PositionSize is the bytes that a position needs.
func (g *Game) PositionSize() int { return stateAt + g.stateSize }

// KnowledgeSize is the bytes that knowledge needs.
func (g *Game) KnowledgeSize() int { return g.stateSize + g.Players*belief.SnapshotSize }

// Begin deals as game 0 of a batch with that seed. The stack must be distinct cards of the deck.
func (g *Game) Begin(seed uint64, stack []byte, position []byte) {
	m := g.machines.Get().(*engine.Machine)
	m.Stack = stacked(stack)
	m.Start(table.StreamsOf(seed, 0).Deals())
	skipToMove(m)
	m.Stack = nil
	g.write(m, position)
	g.machines.Put(m)
}

func stacked(stack []byte) (list []cards.Card) {
	for _, c := range stack {
		list = append(list, cards.Card(c))
	}
	return list
}

// Step writes the position after a move, or after its twin. It gives the one that was made, if either is legal.
func (g *Game) Step(before []byte, move engine.Move, after []byte) (engine.Move, bool) {
	m := g.machines.Get().(*engine.Machine)
	m.Load(before[stateAt:])
	move, ok := g.legal(m, move)
	if ok {
		m.Apply(move)
		skipToMove(m)
		g.write(m, after)
	}
	g.machines.Put(m)
	return move, ok
}

func (g *Game) legal(m *engine.Machine, move engine.Move) (engine.Move, bool) {
	if move.Verb() >= len(g.twins) {
		return move, false
	}
	if !m.Allows(move) {
		move = engine.NewMove(uint8(g.twins[move.Verb()]), move.Argument())
	}
	return move, m.Allows(move)
}

func skipToMove(m *engine.Machine) {
	for m.Status == engine.DealOver {
		m.NextDeal()
	}
}

func (g *Game) write(m *engine.Machine, position []byte) {
	var room [64]engine.Move
	at := 0
	for _, move := range m.AppendMoves(room[:0]) {
		name := g.names[move]
		if at+len(name) >= namesRoom {
			at = 0
			break
		}
		at += copy(position[at:], name) + 1
		position[at-1] = '\n'
	}
	position[max(0, at-1)] = 0
	position[toMoveAt], position[outcomeAt], position[winnersAt] = byte(m.Seat()), ending(m), m.Winners
	for seat, score := range m.Scores() {
		binary.NativeEndian.PutUint64(position[scoresAt+8*seat:], uint64(score))
	}
	m.Save(position[stateAt:])
}

func ending(m *engine.Machine) byte {
	if m.Status != engine.GameOver {
		return 0
	}
	return 1 + byte(m.Outcome)
}

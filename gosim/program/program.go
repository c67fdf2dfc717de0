// Package program loads, verifies and prints compiled games. The instruction set is described in
// schema/simulation.fbs.
package program

import (
	"sync"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/wire"
)

// Version is the bytecode version that this engine runs.
const Version = 3

// Limits on a program.
const (
	MaxPlayers   = 6
	MaxRegisters = 256
	MaxZones     = 64 // zones lie in the registers below this
	MaxScratch   = 64
	MaxVerbs     = 64
	MaxCode      = 8192
	MaxTables    = 128
	MaxPatterns  = 16
	maxCountings = 4
	maxName      = 40
)

// The registers with a fixed meaning.
const (
	Seat      = uint8(wire.RegisterSEAT)
	Arg       = uint8(wire.RegisterARG)
	Pick      = uint8(wire.RegisterPICK)
	FirstZone = uint8(wire.RegisterFIRST_ZONE)
)

// Instruction is one step of a program.
type Instruction struct {
	Op            wire.Op
	A, B, C, D, E uint8
	J             uint16
	K             int64
}

// Zone is a place where cards lie.
type Zone struct {
	Name  string
	Seat  int // -1 for a shared zone; for a side's, its first seat
	Place int // from 1; 0 for a zone without places
}

// Counter is a row of registers that views show.
type Counter struct {
	Name     string
	Register uint8
	PerSeat  bool
	Length   int
	Could    uint8 // 0 unless it is sealed
}

// Seal is a register that only one seat may read. The others know the set of values that it could hold.
type Seal struct {
	Register, Could uint8
	Seat            int
}

// Verb is a kind of move.
type Verb struct {
	Name     string
	Argument wire.Argument
	Secret   bool
	Bluffs   bool
}

// Program is a verified game. It never changes once loaded, so workers share it.
type Program struct {
	Players     int
	Sides       int // seat s is on side s % Sides
	Guesses     int
	Deck        cards.Set
	Code        []Instruction
	Tables      []cards.Table
	Zones       []Zone // Zones[i] is register FirstZone+i
	Counters    []Counter
	Seals       []Seal
	Verbs       []Verb
	Patterns    []cards.Pattern
	TurningRank uint8
	Countings   [][]cards.Combination
	FeaturesAt  uint16
	Score       uint8
	LowWins     bool
	Stakes      bool
	FaceUp      uint8 // ZERO if no card ever is

	DealFrom, ScratchFrom, Registers int

	// How many registers an index can reach from each; 0 for one that starts no zone or counter.
	Lengths [MaxRegisters]uint8

	Ordered  uint64             // zones that are piles, a bit per register
	Hidden   [MaxPlayers]uint64 // zones that each seat cannot see
	Secret   uint64             // and that none can
	Spent    uint64             // open zones whose cards people would have to remember
	Lasting  uint64             // zones that a new deal leaves alone
	Heights  [16]uint8          // by rank
	DeckList []cards.Card

	// Code as the engine runs it: with every instruction, and with those that only inform a seat passed over.
	// Each place has the first step from there that does something.
	Seen, Unseen []*Step

	translating sync.Once
	translation any
}

// Translation is the engine's own form of the program, which is made on first use.
func (p *Program) Translation(translate func(*Program) any) any {
	p.translating.Do(func() { p.translation = translate(p) })
	return p.translation
}

// ZonesEnd is the first register after the zones.
func (p *Program) ZonesEnd() int { return int(FirstZone) + len(p.Zones) }

// IsPile reports whether the zone keeps its cards in order.
func (p *Program) IsPile(zone uint8) bool { return p.Ordered>>(zone&63)&1 != 0 }

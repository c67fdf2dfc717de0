// Package sketch builds programs by hand for tests, on a table with every kind of zone and counter.
package sketch

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/wire"
)

// There are four seats and two sides.
const Players, Sides = 4, 2

// The first register of each zone and counter.
const (
	Seat, Arg, Pick = 1, 2, 3

	Hand     = 4
	Stock    = Hand + Players
	Grid     = Stock + 1        // three places for each seat, face down
	Row      = Grid + 3*Players // three open piles, which are spent
	Kitty    = Row + 3          // a side's, which lasts
	Vault    = Kitty + Sides    // two face-down piles, which last
	Trophies = Vault + 2        // open and spent, and lasts

	Score  = Trophies + 1
	FaceUp = Score + Players
	Bids   = FaceUp + 1 // two sealed numbers for each seat; from here on, a deal clears the registers
	Could  = Bids + 2*Players
	Pots   = Could + 2*Players // five shared numbers
	Turns  = Pots + 5
	T      = Turns + 1 // twelve scratch registers
)

// The verbs. Those up to 63 take a number.
const (
	Play = iota
	PlayHidden
	Bid
	Target
	Turn
	Pass
)

// The tables.
const (
	SameRank = iota
	SameSuit
)

// I is an instruction.
type I struct {
	Op            wire.Op
	A, B, C, D, E uint8
	J             int
	K             int64
}

// Sketch is a program in the making.
type Sketch struct {
	wire.ProgramT
	Steps []I
}

// New starts a program with a deal of three cards to each hand.
func New() *Sketch {
	s := &Sketch{ProgramT: wire.ProgramT{
		Version: 3, Players: Players, Sides: Sides, Deck: uint64(cards.Deck), Text: `{"said": "to onlookers"}`,
		Score: Score, FaceUp: FaceUp, DealFrom: Bids, ScratchFrom: T, Registers: T + 12,
		Zones: []*wire.ZoneT{
			{Name: "hand", SeenBy: wire.SightOWNER, PerSeat: true},
			{Name: "stock", Ordered: true},
			{Name: "grid", PerSeat: true, Places: 3},
			{Name: "row", SeenBy: wire.SightEVERYONE, Ordered: true, Spent: true, Places: 3},
			{Name: "kitty", SeenBy: wire.SightOWNER, PerSide: true, Lasts: true},
			{Name: "vault", Ordered: true, Places: 2, Lasts: true},
			{Name: "trophies", SeenBy: wire.SightEVERYONE, Spent: true, Lasts: true},
		},
		Counters: []*wire.CounterT{
			{Name: "score", Register: Score, PerSeat: true},
			{Name: "face_up", Register: FaceUp},
			{Name: "bids", Register: Bids, PerSeat: true, Places: 2, Could: Could},
			{Name: "pots", Register: Pots, Places: 5},
		},
		Verbs: []*wire.VerbT{
			{Name: "play", Argument: wire.ArgumentCARD},
			{Name: "play", Argument: wire.ArgumentCARD, Secret: true},
			{Name: "bid", Argument: wire.ArgumentNUMBER, Secret: true},
			{Name: "target", Argument: wire.ArgumentSEAT},
			{Name: "turn", Argument: wire.ArgumentPLACE},
			{Name: "pass"},
		},
		Tables: make([]int64, 2*64),
	}}
	for n := len(s.Verbs); n < 64; n++ {
		s.Verbs = append(s.Verbs, &wire.VerbT{Name: "say " + string(rune('0'+n)), Argument: wire.ArgumentNUMBER})
	}
	for _, c := range cards.Deck.AppendTo(nil) {
		s.Tables[SameRank*64+int(c)] = 0x0001_0001_0001_0001 << (c & 15)
		s.Tables[SameSuit*64+int(c)] = 0x1fff << (c &^ 15)
	}
	return s.Do(I{Op: wire.OpNEW_DEAL, A: Stock}, Set(T, 15), I{Op: wire.OpDEAL, A: Stock, B: Hand, E: T, K: 3})
}

// Set puts a constant in a register.
func Set(register uint8, k int64) I { return I{Op: wire.OpSET, A: register, K: k} }

// Take draws so many cards.
func Take(from, to uint8, n int64) I { return I{Op: wire.OpTAKE, A: from, B: to, K: n} }

// Dealt ends the dealing.
var Dealt = I{Op: wire.OpDEALT}

// Do adds instructions.
func (s *Sketch) Do(steps ...I) *Sketch {
	s.Steps = append(s.Steps, steps...)
	return s
}

// Here is the place of the next instruction.
func (s *Sketch) Here() int { return len(s.Steps) }

// Ask has SEAT choose one of the arguments in a register. Play goes on below, even if there are none.
func (s *Sketch) Ask(verb, arguments uint8) *Sketch {
	return s.Do(I{Op: wire.OpCHOOSE, A: verb, B: arguments, J: s.Here() + 1})
}

// Pause has SEAT pass.
func (s *Sketch) Pause() *Sketch { return s.Do(Set(T, 1)).Ask(Pass, T) }

// Bytes ends the program with a drawn game, and adds the features: those given, then the seat's score.
func (s *Sketch) Bytes(features ...I) []byte {
	p := s.ProgramT
	steps := append(s.Steps[:s.Here():s.Here()], I{Op: wire.OpEND_GAME, A: uint8(wire.OutcomeDRAW), K: 15})
	p.FeaturesAt = uint16(len(steps))
	steps = append(append(steps, features...),
		I{Op: wire.OpLOAD, A: T, B: Score, D: Seat}, I{Op: wire.OpFEATURE, B: T}, I{Op: wire.OpHORIZON}, I{Op: wire.OpJUMP})
	for _, in := range steps {
		word := uint64(in.J) << 48
		for i, field := range []uint8{uint8(in.Op), in.A, in.B, in.C, in.D, in.E} {
			word |= uint64(field) << (8 * i)
		}
		p.Code = append(p.Code, word, uint64(in.K))
	}
	return Encode(&p)
}

// Encode is a message as the engine takes it.
func Encode(message interface {
	Pack(*flatbuffers.Builder) flatbuffers.UOffsetT
}) []byte {
	builder := flatbuffers.NewBuilder(0)
	builder.Finish(message.Pack(builder))
	return builder.FinishedBytes()
}

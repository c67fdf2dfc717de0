// Package engine plays a compiled game. It knows the kernel's operations and no game.
package engine

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

// A game that passes one of these is capped.
const (
	MoveCap = 10_000 // moves in a deal, unless the machine sets its own
	DealCap = 200
	stepCap = 20_000 // jumps back between two moves
)

// Most games make under a hundred jumps back between two moves, and the move pays for those. Any more
// than freeSteps count as work, or a budget of moves would buy any number of long loops.
const freeSteps, stepsPerMoveShift = 500, 2

// MaxFeatures is the most features that a program can give.
const MaxFeatures = 224

// Status is why the machine stopped.
type Status uint8

// The machine stops for a move, after each deal, at the end and, when looking ahead, at a horizon.
const (
	Choosing Status = iota
	DealOver
	GameOver
	AtHorizon
)

// Head is the part of a state that every program uses all of.
type Head struct {
	Status   Status
	Outcome  wire.Outcome
	CappedBy wire.Cap
	Winners  uint8
	// ContinuesTurn says that the move awaited is part of the same turn as the one before it, if
	// the same seat made that.
	ContinuesTurn bool
	// Secret says that the other seats will not see which card is chosen.
	Secret bool

	inDeal    bool
	offered   uint8
	options   uint16
	pc        uint16
	Deals     int32         // begun so far
	DealMoves int32         // made in this deal
	dealSeed  chance.Stream // each deal's shuffles derive from this and its number alone
	shuffles  chance.Stream

	// Piles are linked lists through below, since a card lies in one pile at most.
	below       [64]cards.Card
	top, bottom [program.MaxZones]cards.Card
}

// State is a position: one flat value with no pointers.
type State struct {
	Head
	R      [program.MaxRegisters]int64
	offers [maxOffers]offer
}

// Watcher hears what happens to the cards, just before it does.
type Watcher interface {
	NewDeal(stock uint8, gathered cards.Set)
	Dealt(shown cards.Set)
	Moved(from, to uint8, moved cards.Set)
	Drawn(from, to uint8, top cards.Card, under bool)
	Shuffled(pile uint8)
	Shown(zone uint8, asked, held cards.Set, audience uint8, silent bool)
	Hinted(zone uint8, some cards.Set)
	Noted(note uint8, seat, value int64)
	// Exposed tells where the face-up cards lie, before cards move or are shown, and at each stop.
	Exposed(up cards.Set, spots *Spots)
	// Chanced comes just after a shuffle, with the pile from the top, or a blind draw. It is not for players.
	Chanced(outcome []cards.Card)
}

// Machine is a state and what it takes to advance it.
type Machine struct {
	State
	P       *program.Program
	Watcher Watcher      // nil in playouts
	Stack   []cards.Card // distinct cards of the deck that top the first deal
	MoveCap int32
	Work    uint64 // moves made, whichever state they were made in
	Looks   uint64 // times that features were worked out; a search adds two for each redeal

	// These serve PlayTallied, and the caller's own moves if it likes.
	Dice  [program.MaxPlayers]chance.Stream
	Tally Tally

	native       *native // nil to interpret
	dice         chance.Stream
	players      uint8
	fuel         int32
	lookingAhead bool
	kept         [2]int64 // by machine code, within an instruction
	lent         [2]int64 // likewise, what was in the processor's registers that it borrows

	featureCount, featureLimit uint64
	features                   [MaxFeatures]float32
	outcome                    [cards.DeckSize]cards.Card
	spots                      Spots
}

// New makes a machine; Start or Restore gives it a state.
func New(p *program.Program) *Machine {
	return &Machine{P: p, MoveCap: MoveCap, players: uint8(p.Players), native: p.Translation(translate).(*native)}
}

// Start begins a game whose shuffles come from deals, and runs to the first stop.
func (m *Machine) Start(deals chance.Stream) {
	m.Head = Head{dealSeed: deals}
	clear(m.R[:m.P.Registers])
	m.run(stopping)
}

// Restore makes s the machine's state. It is assignment, less the registers and offers that are not in use.
func (m *Machine) Restore(s *State) {
	m.Head = s.Head
	for i := range s.offered {
		m.offers[i%maxOffers] = s.offers[i%maxOffers]
	}
	copy(m.R[:m.P.Registers], s.R[:])
}

// NextDeal goes on from DealOver.
func (m *Machine) NextDeal() { m.run(stopping) }

// Choice tells apart the places in the rules at which a move can be awaited. It is below the length of the code.
func (s *State) Choice() int { return int(s.pc) }

// Seat is who moves.
func (s *State) Seat() int { return int(s.R[program.Seat]) }

// Cards is what a zone holds.
func (s *State) Cards(zone uint8) cards.Set { return cards.Set(s.R[zone]) }

// Scores is each seat's score.
func (m *Machine) Scores() (scores [program.MaxPlayers]int64) {
	copy(scores[:m.P.Players], m.R[m.P.Score:])
	return scores
}

// Fingerprint is equal for two positions from which play goes on alike, shuffles aside.
func (m *Machine) Fingerprint() uint64 {
	sum := chance.Stream(m.pc).Split(uint64(m.Seat()))
	for _, value := range m.R[program.FirstZone:m.P.ScratchFrom] {
		sum = sum.Split(uint64(value))
	}
	for i, value := range m.R[m.P.ScratchFrom:m.P.Registers] {
		sum = sum.Split(uint64(value * (m.P.Code[m.pc].K >> i & 1)))
	}
	for zone := program.FirstZone; int(zone) < m.P.ZonesEnd(); zone++ {
		for _, c := range m.AppendCards(m.outcome[:0], zone) {
			sum = sum.Split(uint64(c))
		}
	}
	return uint64(sum)
}

// Capped reports whether the game stalled or ran too long.
func (s *State) Capped() bool { return s.Status == GameOver && s.Outcome == wire.OutcomeCAPPED }

func (s *State) stop(status Status) { s.Status, s.offered, s.options = status, 0, 0 }

func (s *State) giveUp(why wire.Cap) {
	s.stop(GameOver)
	s.Outcome, s.CappedBy, s.Winners = wire.OutcomeCAPPED, why, 0
}

// LookAhead makes a move, and any forced moves that the same seat has straight after, and stops
// short of what hidden cards decide. It gives the features of the position reached, as the
// mover has them. The state is spent afterwards.
func (m *Machine) LookAhead(move Move) []float32 {
	seat := m.Seat()
	m.lookingAhead = true
	m.Apply(move)
	for m.Status == Choosing && m.Seat() == seat && m.ContinuesTurn && m.Options() == 1 {
		m.Apply(m.Option(0))
	}
	return m.featuresAfter(seat, move)
}

// Features gives a seat's features, which last until the next call. The state is spent afterwards,
// except for this and for its scores.
func (m *Machine) Features(seat int) []float32 { return m.featuresAfter(seat, NewMove(0, cards.None)) }

func (m *Machine) featuresAfter(seat int, move Move) []float32 {
	m.stop(AtHorizon)
	m.R[program.Arg], m.R[program.Pick] = int64(move.Argument()), int64(move.Verb())
	m.R[program.Seat], m.pc, m.lookingAhead = int64(seat), m.P.FeaturesAt, true
	m.Looks++
	m.featureCount, m.featureLimit = 0, MaxFeatures
	m.run(stopping)
	m.featureLimit, m.lookingAhead = 0, false
	return m.features[:m.featureCount]
}

// Forget wipes every trace of the cards in the given zones, and of the shuffles to come, from a
// state that waits for a move. Place and Reseed then fill it in with a guess.
func (m *Machine) Forget(zones uint64) {
	p, was := m.P, m.Head
	m.below, m.top, m.bottom = [64]cards.Card{}, [program.MaxZones]cards.Card{}, [program.MaxZones]cards.Card{}
	for zone := program.FirstZone; int(zone) < p.ZonesEnd(); zone++ {
		held := m.Cards(zone)
		if zones>>zone&1 != 0 {
			m.R[zone] = 0
		} else if p.IsPile(zone) {
			m.R[zone] = 0
			for c, n := was.top[zone], held.Count(); n > 0; c, n = was.below[c], n-1 {
				m.placeUnder(zone, c)
			}
		}
	}
	inUse := p.Code[m.pc].K
	for i := range p.Registers - p.ScratchFrom {
		if inUse>>i&1 == 0 {
			m.R[p.ScratchFrom+i] = 0
		}
	}
	m.R[program.Arg], m.R[program.Pick] = 0, 0
	clear(m.offers[m.offered:])
	m.Reseed(0)
}

// Reseed replaces the source of the shuffles to come.
func (s *State) Reseed(seed chance.Stream) { s.dealSeed, s.shuffles = seed, seed }

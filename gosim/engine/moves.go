package engine

import (
	"strconv"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

const maxOffers = 32

// Move is verb*64 + argument. It means the same in every position of a game.
type Move uint16

// NewMove joins a verb and its argument.
func NewMove(verb uint8, argument cards.Card) Move { return Move(verb)<<6 | Move(argument) }

// Verb is the move's index into the program's verbs.
func (mv Move) Verb() int { return int(mv >> 6) }

// Argument is a card, a suit, a rank, a number, a seat or a place, as the verb has it.
func (mv Move) Argument() cards.Card { return cards.Card(mv & 63) }

// Name is the move as people write it.
func (mv Move) Name(p *program.Program) string {
	verb, argument := p.Verbs[mv.Verb()], mv.Argument()
	switch verb.Argument {
	case wire.ArgumentCARD:
		return verb.Name + " " + argument.String()
	case wire.ArgumentSUIT:
		return verb.Name + " " + cards.SuitName(int(argument))
	case wire.ArgumentRANK:
		return verb.Name + " " + cards.RankName(int(argument))
	case wire.ArgumentNUMBER, wire.ArgumentSEAT:
		return verb.Name + " " + strconv.Itoa(int(argument))
	case wire.ArgumentPLACE:
		return verb.Name + " " + strconv.Itoa(int(argument)+1)
	}
	return verb.Name
}

// offer is the legal moves that share a verb and lead to the same place.
type offer struct {
	arguments cards.Set
	target    uint16
	verb      uint8
}

// Options is the number of legal moves.
func (s *State) Options() int { return int(s.options) }

// Option is the nth legal move.
func (s *State) Option(n int) Move {
	o, argument := s.option(n)
	return NewMove(o.verb, argument)
}

func (s *State) option(n int) (*offer, cards.Card) {
	o := &s.offers[0]
	for i := uint8(1); i < s.offered && n >= o.arguments.Count(); i++ {
		n -= o.arguments.Count()
		o = &s.offers[i%maxOffers]
	}
	return o, o.arguments.Nth(n)
}

// AppendMoves lists the legal moves.
func (s *State) AppendMoves(list []Move) []Move {
	for _, o := range s.offers[:s.offered] {
		for rest := o.arguments; rest != 0; rest = rest.Rest() {
			list = append(list, NewMove(o.verb, rest.First()))
		}
	}
	return list
}

// Arguments is those with which a verb is legal.
func (s *State) Arguments(verb int) (legal cards.Set) {
	for _, o := range s.offers[:s.offered] {
		if int(o.verb) == verb {
			legal |= o.arguments
		}
	}
	return legal
}

// OptionWithout is the nth legal move of those that remain without some arguments of each verb.
func (s *State) OptionWithout(barred []cards.Set, n int) Move {
	for i := 0; ; i++ {
		o := &s.offers[i]
		left := o.arguments &^ barred[o.verb]
		if n < left.Count() {
			return NewMove(o.verb, left.Nth(n))
		}
		n -= left.Count()
	}
}

// Allows reports whether a move is legal.
func (s *State) Allows(move Move) bool { return s.offerOf(move) != nil }

func (s *State) offerOf(move Move) *offer {
	for i := range s.offered {
		if o := &s.offers[i%maxOffers]; int(o.verb) == move.Verb() && o.arguments.Has(move.Argument()) {
			return o
		}
	}
	return nil
}

// Apply makes a legal move and runs to the next stop.
func (m *Machine) Apply(move Move) {
	m.take(m.offerOf(move), move.Argument())
	m.run(stopping)
}

// ApplyOption makes the nth legal move.
func (m *Machine) ApplyOption(n int) {
	m.take(m.option(n))
	m.run(stopping)
}

// PlayOut plays the rest of the deal at random.
func (m *Machine) PlayOut(random *chance.Stream) {
	for m.dice = *random; m.Status == Choosing; m.run(playingOut) {
		m.take(m.option(m.dice.Below(m.Options())))
	}
	*random = m.dice
}

// PlayTallied plays the rest of the deal at random, each seat with its own Dice, and adds it to the Tally.
func (m *Machine) PlayTallied() {
	for ; m.Status == Choosing; m.run(tallying) {
		m.Tally.Count(&m.State)
		m.take(m.option(m.Dice[m.Seat()].Below(m.Options())))
	}
}

func (m *Machine) take(o *offer, argument cards.Card) {
	m.R[program.Arg], m.R[program.Pick] = int64(argument), int64(argument.Set())
	m.pc, m.offered, m.options = o.target, 0, 0
	m.DealMoves++
	m.Work++
}

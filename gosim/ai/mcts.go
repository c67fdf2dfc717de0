package ai

import (
	"math"
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/wire"
)

// MaxIterations is the largest search.
const MaxIterations = 100_000

const (
	exploration = 0.7
	// At the root, greedy's opinion of a move counts this many times over at first, and half as
	// much after so many visits. A small search is then no worse than greedy, and a large one
	// outgrows it.
	hunchWeight, hunchVisits = 3, 40
)

// MCTS is single-observer information-set Monte Carlo tree search. Each iteration redeals the
// hidden cards, so a move is judged against the times that it was available, not its parent's visits.
type MCTS struct {
	CountsWins bool // for Odds
	// Careful playouts are greedy's. Others in a young tree move nearly at random, so there is none.
	Careful bool

	model      *Model
	iterations int
	m          *engine.Machine
	greedy     *Greedy
	dice       chance.Stream
	nodes      []node // the root is first, so index 0 also means "none"
	path       []int32
	tried      []cards.Set // by verb
	rootLog    []float32   // sqrt(log(n)), by n
}

type node struct {
	move              engine.Move
	seat              uint8
	child, sibling    int32
	visits, available int32
	reward, hunch     float32
	wins              float32
	worth, doubt      float32 // the parts of its upper bound that change only with a visit
}

// NewMCTS makes a player that searches on the given machine.
func NewMCTS(model *Model, iterations int, scratch *engine.Machine) *MCTS {
	s := &MCTS{model: model, iterations: iterations, m: scratch, greedy: NewGreedy(model, engine.New(model.p))}
	s.tried = make([]cards.Set, len(model.p.Verbs))
	s.nodes = make([]node, 0, iterations+1)
	s.rootLog = make([]float32, iterations+2)
	for n := 1; n < len(s.rootLog); n++ {
		s.rootLog[n] = float32(math.Sqrt(math.Log(float64(n))))
	}
	return s
}

// Choose searches, and takes the move that it tried most.
//
// The nth visit to each of the root's moves has the same redeal and the same dice, so the moves
// are compared on like deals and much of the luck cancels.
func (s *MCTS) Choose(view *belief.View, random *chance.Stream) engine.Move {
	s.nodes = append(s.nodes[:0], node{})
	moves, values := s.greedy.rate(view, random)
	luck := chance.Stream(random.Next())
	defer s.greedy.Charge(s.m)
	for range s.iterations {
		at, fresh := s.pick(0, view.State(), random)
		n := &s.nodes[at]
		if fresh {
			n.hunch = hunchWeight * hunchVisits * (values[slices.Index(moves, n.move)] - slices.Max(values))
		}
		s.dice = luck.Split(uint64(n.visits))
		view.Redeal(s.m, &s.dice)
		s.m.Looks += 2
		s.iterate(at, fresh)
	}
	best := &s.nodes[s.nodes[0].child]
	for i := best.sibling; i != 0; i = s.nodes[i].sibling {
		if n := &s.nodes[i]; n.visits > best.visits || n.visits == best.visits && n.reward+n.hunch > best.reward+best.hunch {
			best = n
		}
	}
	return best.move
}

// Odds is how often the last search tried one of its moves, and how often the mover's side then won the deal.
func (s *MCTS) Odds(move engine.Move) (visits uint32, wins float32) {
	for i := s.nodes[0].child; i != 0; i = s.nodes[i].sibling {
		if n := &s.nodes[i]; n.move == move {
			return uint32(n.visits), n.wins / float32(n.visits)
		}
	}
	return 0, 0
}

// iterate follows the tree from one of the root's moves to a fresh node, plays out the deal and
// credits the result.
func (s *MCTS) iterate(at int32, fresh bool) {
	before := s.m.Scores()
	s.path = s.path[:0]
	for sealed := false; ; {
		s.path = append(s.path, at)
		verb := &s.model.p.Verbs[s.nodes[at].move.Verb()]
		sealed = sealed || verb.Secret && verb.Argument != wire.ArgumentCARD && verb.Argument != wire.ArgumentNONE
		secret := sealed || s.m.Secret
		s.m.Apply(s.nodes[at].move)
		// Below a secret move, the tree would let the others answer a card or number that they have not seen.
		if fresh || s.Careful || s.m.Status != engine.Choosing || secret && s.m.Seat() != int(s.nodes[at].seat) {
			break
		}
		at, fresh = s.pick(at, &s.m.State, &s.dice)
	}
	if s.Careful {
		s.greedy.playOn(s.m, &s.dice)
	}
	rewards := s.greedy.Finish(s.m, &before, &s.dice)
	if first := &s.nodes[s.path[0]]; s.CountsWins {
		first.wins += float32(s.model.winShare(s.m, &rewards, int(first.seat)))
	}
	for _, i := range s.path {
		n := &s.nodes[i]
		n.visits++
		n.reward += float32(rewards[n.seat])
		inverse := 1 / float32(n.visits)
		n.worth = float32(n.reward*inverse) + n.hunch/(hunchVisits+float32(n.visits))
		n.doubt = exploration * float32(math.Sqrt(float64(inverse)))
	}
}

// pick is the child of a node to visit in this position: a fresh one while a legal move is
// untried, and then the best by UCB1.
func (s *MCTS) pick(parent int32, position *engine.State, random *chance.Stream) (child int32, fresh bool) {
	seat, untried := uint8(position.Seat()), position.Options()
	bound := float32(math.Inf(-1))
	verb, allowed := -1, cards.Set(0)
	for i := s.nodes[parent].child; i != 0; i = s.nodes[i].sibling {
		n := &s.nodes[i]
		if n.move.Verb() != verb {
			verb, allowed = n.move.Verb(), position.Arguments(n.move.Verb())
		}
		if n.seat != seat || !allowed.Has(n.move.Argument()) {
			continue
		}
		untried--
		n.available++
		if b := n.worth + float32(n.doubt*s.rootLog[n.available]); b > bound {
			child, bound = i, b
		}
	}
	if untried == 0 {
		return child, false
	}
	clear(s.tried)
	for i := s.nodes[parent].child; i != 0; i = s.nodes[i].sibling {
		if n := &s.nodes[i]; n.seat == seat {
			s.tried[n.move.Verb()] |= n.move.Argument().Set()
		}
	}
	move := position.OptionWithout(s.tried, random.Below(untried))
	child = int32(len(s.nodes))
	s.nodes = append(s.nodes, node{move: move, seat: seat, sibling: s.nodes[parent].child, available: 1})
	s.nodes[parent].child = child
	return child, true
}

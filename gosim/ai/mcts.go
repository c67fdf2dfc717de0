package ai

import (
	"math"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// MaxIterations is the largest search.
const MaxIterations = 100_000

const exploration = 0.7

// MCTS is single-observer information-set Monte Carlo tree search. Each iteration redeals the
// hidden cards, so a move is judged against the times that it was available, not its parent's visits.
type MCTS struct {
	model      *Model
	iterations int
	m          *engine.Machine
	nodes      []node // the root is first, so index 0 also means "none"
	path       []int32
	moves      []engine.Move
	rootLog    []float32 // sqrt(log(n)), by n
}

type node struct {
	move              engine.Move
	seat              uint8
	child, sibling    int32
	visits, available int32
	reward            float32
}

// NewMCTS makes a player that searches on the given machine.
func NewMCTS(model *Model, iterations int, scratch *engine.Machine) *MCTS {
	s := &MCTS{model: model, iterations: iterations, m: scratch}
	s.nodes = make([]node, 0, iterations+1)
	s.rootLog = make([]float32, iterations+2)
	for n := 1; n < len(s.rootLog); n++ {
		s.rootLog[n] = float32(math.Sqrt(math.Log(float64(n))))
	}
	return s
}

// Choose searches, and takes the move that it tried most.
func (s *MCTS) Choose(view *belief.View, random *chance.Stream) engine.Move {
	s.nodes = append(s.nodes[:0], node{})
	for range s.iterations {
		view.Redeal(s.m, random)
		before := s.m.Scores()
		s.descend(random)
		PlayOut(s.m, random)
		rewards := s.model.Rewards(s.m, &before)
		for _, i := range s.path {
			n := &s.nodes[i]
			n.visits++
			n.reward += float32(rewards[n.seat])
		}
	}
	best := &s.nodes[s.nodes[0].child]
	for i := best.sibling; i != 0; i = s.nodes[i].sibling {
		if n := &s.nodes[i]; n.visits > best.visits || n.visits == best.visits && n.reward > best.reward {
			best = n
		}
	}
	return best.move
}

// descend follows the tree by UCB1 until it adds a node or the deal ends.
func (s *MCTS) descend(random *chance.Stream) {
	s.path = s.path[:0]
	for at := int32(0); s.m.Status == engine.Choosing; {
		var tried [program.MaxVerbs]cards.Set
		seat, untried := uint8(s.m.Seat()), s.m.Options()
		best, bound := int32(0), float32(math.Inf(-1))
		for i := s.nodes[at].child; i != 0; i = s.nodes[i].sibling {
			n := &s.nodes[i]
			if n.seat != seat || !s.m.Allows(n.move) {
				continue
			}
			tried[n.move.Verb()] |= n.move.Argument().Set()
			untried--
			n.available++
			inverse := 1 / float32(n.visits)
			bonus := exploration * s.rootLog[n.available] * float32(math.Sqrt(float64(inverse)))
			if b := float32(n.reward*inverse) + float32(bonus); b > bound {
				best, bound = i, b
			}
		}
		if untried > 0 {
			s.expand(at, &tried, random)
			return
		}
		at, s.path = best, append(s.path, best)
		s.m.Apply(s.nodes[best].move)
	}
}

func (s *MCTS) expand(parent int32, tried *[program.MaxVerbs]cards.Set, random *chance.Stream) {
	s.moves = s.m.AppendMoves(s.moves[:0])
	fresh := s.moves[:0]
	for _, move := range s.moves {
		if !tried[move.Verb()].Has(move.Argument()) {
			fresh = append(fresh, move)
		}
	}
	move, added := fresh[random.Below(len(fresh))], int32(len(s.nodes))
	s.nodes = append(s.nodes, node{move: move, seat: uint8(s.m.Seat()), sibling: s.nodes[parent].child, available: 1})
	s.nodes[parent].child = added
	s.path = append(s.path, added)
	s.m.Apply(move)
}

package ai

import (
	"math"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
	"darwindeck/gosim/wire"
)

const (
	exploration = 3 // in spreads
	// A node gets children only after this many visits. Before that they would be tried at random, as a playout does for less.
	ripeVisits = 8
)

// tree is that of single-observer information-set MCTS. The hidden cards differ from visit to
// visit, so a move is judged against the times that it was available, not its parent's visits.
type tree struct {
	p       *program.Program
	nodes   []node // the first few are the root's moves, so as a child or a sibling 0 means none
	path    []int32
	tried   []cards.Set // by verb
	rootLog []float32   // sqrt(log(n)), by n
}

type node struct {
	move              engine.Move
	seat              uint8
	child, sibling    int32
	visits, available int32
	reward            float32
	worth, doubt      float32 // the parts of its upper bound that change only with a visit
}

func newTree(p *program.Program, iterations int) *tree {
	t := &tree{p: p, tried: make([]cards.Set, len(p.Verbs)), rootLog: make([]float32, iterations+2)}
	t.nodes = make([]node, 0, iterations+64)
	for n := 1; n < len(t.rootLog); n++ {
		t.rootLog[n] = float32(math.Sqrt(math.Log(float64(n))))
	}
	return t
}

func (t *tree) clear(moves int) { t.nodes = append(t.nodes[:0], make([]node, moves)...) }

// descend makes one of the root's moves, and follows the tree as far as it has grown.
func (t *tree) descend(m *engine.Machine, index int, move engine.Move, dice *chance.Stream) {
	at := int32(index)
	t.nodes[at].move, t.nodes[at].seat, t.path = move, uint8(m.Seat()), t.path[:0]
	for sealed := false; ; at = t.pick(at, &m.State, dice) {
		n := &t.nodes[at]
		verb := &t.p.Verbs[n.move.Verb()]
		sealed = sealed || verb.Secret && verb.Argument != wire.ArgumentCARD && verb.Argument != wire.ArgumentNONE
		secret := sealed || m.Secret
		t.path = append(t.path, at)
		m.Apply(n.move)
		// Below a secret move, the tree would let the others answer a card or number that they have not seen.
		if n.visits < ripeVisits || m.Status != engine.Choosing || secret && m.Seat() != int(n.seat) {
			return
		}
	}
}

// credit gives the rewards to the nodes of the last descent.
func (t *tree) credit(rewards *Values, spread float32) {
	for _, i := range t.path {
		n := &t.nodes[i]
		n.visits++
		n.reward += float32(rewards[n.seat]) / spread
		inverse := 1 / float32(n.visits)
		n.worth, n.doubt = n.reward*inverse, exploration*float32(math.Sqrt(float64(inverse)))
	}
}

// pick is the child of a node to visit in this position: a fresh one while a legal move is
// untried, and then the best by UCB1.
func (t *tree) pick(parent int32, position *engine.State, dice *chance.Stream) (child int32) {
	random := chance.Stream(dice.Next())
	seat, untried := uint8(position.Seat()), position.Options()
	bound := float32(0)
	verb, allowed := -1, cards.Set(0)
	for i := t.nodes[parent].child; i != 0; i = t.nodes[i].sibling {
		n := &t.nodes[i]
		if n.move.Verb() != verb {
			verb, allowed = n.move.Verb(), position.Arguments(n.move.Verb())
		}
		if n.seat != seat || !allowed.Has(n.move.Argument()) {
			continue
		}
		untried--
		n.available++
		if b := n.worth + float32(n.doubt*t.rootLog[n.available]); child == 0 || b > bound {
			child, bound = i, b
		}
	}
	if untried == 0 {
		return child
	}
	clear(t.tried)
	for i := t.nodes[parent].child; i != 0; i = t.nodes[i].sibling {
		if n := &t.nodes[i]; n.seat == seat {
			t.tried[n.move.Verb()] |= n.move.Argument().Set()
		}
	}
	move := position.OptionWithout(t.tried, random.Below(untried))
	child = int32(len(t.nodes))
	t.nodes = append(t.nodes, node{move: move, seat: seat, sibling: t.nodes[parent].child, available: 1})
	t.nodes[parent].child = child
	return child
}

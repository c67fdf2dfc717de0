package batch

import (
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

// digest hashes what a game offered and scored. It goes by the verbs' names, so two programs
// that play alike have the same digests however they were compiled.
type digest struct {
	sum   chance.Stream
	verbs []chance.Stream
	moves []engine.Move
}

func newDigest(p *program.Program) *digest {
	d := &digest{verbs: make([]chance.Stream, len(p.Verbs))}
	for i, verb := range p.Verbs {
		for _, letter := range []byte(verb.Name) {
			d.verbs[i] = d.verbs[i].Split(uint64(letter))
		}
	}
	return d
}

func (d *digest) addOptions(m *engine.Machine) {
	options := chance.Stream(m.Seat())
	d.moves = m.AppendMoves(d.moves[:0])
	for _, move := range d.moves {
		options += d.verbs[move.Verb()].Split(uint64(move.Argument()))
	}
	d.sum = d.sum.Split(uint64(options))
}

func (d *digest) addResult(m *engine.Machine) {
	for _, score := range m.Scores() {
		d.sum = d.sum.Split(uint64(score))
	}
	d.sum = d.sum.Split(uint64(m.Winners))
}

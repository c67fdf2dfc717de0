package stepping

import (
	"sync"

	"darwindeck/gosim/engine"
	"darwindeck/gosim/table"
)

// Many is games that are stepped together. One that ends starts afresh.
type Many struct {
	game     *Game
	encoding Encoding
	seed     uint64
	tables   []*table.Table
	begun    []uint64 // at each table
}

// Encoding says how moves are numbered and positions observed.
type Encoding struct {
	Moves   []uint16 // by action
	Actions []uint16 // by move
	Parts   []Part   // as many for each seat
	Width   int      // of an observation
}

// Columns have a row for each game. The last three are of a game that has just ended, and else 0.
type Columns struct {
	Observations []int16
	Masks        []byte
	ToMove       []byte
	Endings      []byte // as in a position
	Winners      []byte
	Scores       []int64
}

// NewMany keeps the encoding. Table i plays games i, i + count and so on, of a batch with that seed.
func (g *Game) NewMany(count int, seed uint64, encoding Encoding) *Many {
	many := &Many{game: g, encoding: encoding, seed: seed, begun: make([]uint64, count)}
	for range count {
		many.tables = append(many.tables, table.New(g.Game))
	}
	return many
}

// Step makes an action in each game, or with none starts them all. If one is not legal, it makes none, and gives its row.
func (many *Many) Step(actions []int64, workers int, out Columns) (row int, ok bool) {
	for i, action := range actions {
		if _, ok := many.move(i, action); !ok {
			return i, false
		}
	}
	var all sync.WaitGroup
	count := len(many.tables)
	for worker := 1; worker < workers; worker++ {
		all.Add(1)
		go func() {
			defer all.Done()
			many.stepRows(worker*count/workers, (worker+1)*count/workers, actions, out)
		}()
	}
	many.stepRows(0, count/workers, actions, out)
	all.Wait()
	return 0, true
}

func (many *Many) move(row int, action int64) (engine.Move, bool) {
	if action < 0 || action >= int64(len(many.encoding.Moves)) {
		return 0, false
	}
	return many.game.legal(many.tables[row].Machine, engine.Move(many.encoding.Moves[action]))
}

func (many *Many) stepRows(from, to int, actions []int64, out Columns) {
	players, width, choices := many.game.Players, many.encoding.Width, len(many.encoding.Moves)
	parts := len(many.encoding.Parts) / players
	var room [64]engine.Move
	for row := from; row < to; row++ {
		t := many.tables[row]
		if actions != nil {
			move, _ := many.move(row, actions[row])
			t.Machine.Apply(move)
			skipToMove(t.Machine)
		}
		if actions != nil && t.Status == engine.GameOver {
			scores := t.Scores()
			out.Endings[row], out.Winners[row] = ending(t.Machine), t.Winners
			copy(out.Scores[row*players:], scores[:players])
		}
		if actions == nil || t.Status == engine.GameOver {
			many.begin(row)
		}
		seat, observation, mask := t.Seat(), out.Observations[row*width:][:width], out.Masks[row*choices:][:choices]
		clear(observation)
		clear(mask)
		out.ToMove[row] = byte(seat)
		observe(t, seat, many.encoding.Parts[seat*parts:][:parts], observation)
		for _, move := range t.AppendMoves(room[:0]) {
			mask[many.encoding.Actions[move]] = 1
		}
	}
}

// begin passes over games that are over as soon as they are dealt, unless nearly all are.
func (many *Many) begin(row int) {
	const mostTries = 1000
	t := many.tables[row]
	for range mostTries {
		t.Begin(table.StreamsOf(many.seed, many.begun[row]*uint64(len(many.tables))+uint64(row)).Deals(), everySeat)
		many.begun[row]++
		if skipToMove(t.Machine); t.Status != engine.GameOver {
			return
		}
	}
}

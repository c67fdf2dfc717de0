package batch

import (
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
	"darwindeck/gosim/program"
)

const reachTrials = 3

// reach is how often it makes a difference to the others which of two moves is made, or -1 if the deal ends either way.
func (e *examiner) reach(pair [2]engine.Move, random *chance.Stream) float32 {
	var trials, reach float32
	for range reachTrials {
		dice := chance.Stream(random.Next())
		after, otherwise := e.aftermath(pair[0], dice), e.aftermath(pair[1], dice)
		if after.ended && otherwise.ended { // at the reckoning, even solitaire changes who wins
			if after.offers == 0 && otherwise.offers == 0 {
				continue
			}
			after.scores = otherwise.scores
		}
		if trials++; after != otherwise {
			reach++
		}
	}
	if trials == 0 {
		return -1
	}
	return reach / trials
}

type outcome struct {
	offers, replies, scores chance.Stream
	ended                   bool
}

// aftermath hashes what the other seats are offered, choose as greedy, and score in the round after a move. They draw
// from the far end of the stock, so that it makes no odds to them how many cards the mover drew.
func (e *examiner) aftermath(move engine.Move, dice chance.Stream) outcome {
	m, mover := e.w.Scratch, e.w.Seat()
	var streams [program.MaxPlayers]chance.Stream
	for seat := range m.P.Players {
		streams[seat] = dice.Split(uint64(seat))
	}
	m.Restore(&e.w.State)
	m.Apply(move)
	e.seen.sum = 0
	var replies chance.Stream
	for last, turns, turned := mover, 0, false; m.Status == engine.Choosing; {
		seat := m.Seat()
		if seat != last || !m.ContinuesTurn {
			turns++
		}
		if last = seat; turns > m.P.Players {
			break
		}
		if turns == 1 && !turned {
			m.TurnOver()
			turned = true
		}
		if seat != mover {
			e.seen.addOptions(m)
		}
		reply := m.Option(0)
		if m.Options() > 1 {
			if reply = e.greedy.Glance(&m.State, &streams[seat]); seat%m.P.Sides != mover%m.P.Sides {
				replies = replies.Split(uint64(reply))
			}
		}
		m.Apply(reply)
	}
	after := outcome{offers: e.seen.sum, replies: replies, ended: m.Status != engine.Choosing}
	for seat, score := range m.Scores() {
		if seat != mover {
			after.scores = after.scores.Split(uint64(score))
		}
	}
	return after
}

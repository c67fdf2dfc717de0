package position

import (
	"fmt"
	"slices"
	"testing"

	"darwindeck/gosim/cards"
	k "darwindeck/gosim/internal/sketch"
	"darwindeck/gosim/wire"
)

// after is the position as a seat has it, once the last legal move has been made so many times.
func after(t *testing.T, s *k.Sketch, moves int, viewer int8) *wire.PositionT {
	request := &wire.PositionRequestT{Program: s.Bytes(), View: true, History: true, Viewer: viewer}
	for {
		position, err := Describe(k.Encode(request))
		if err != nil {
			t.Fatal(err)
		}
		if len(request.Moves) == moves {
			return position
		}
		request.Moves = append(request.Moves, position.Moves[len(position.Moves)-1])
	}
}

// told is the values of the events of one kind.
func told(position *wire.PositionT, kind wire.Event) (values []int64) {
	for event := range slices.Chunk(position.History, 5) {
		if event[0] == int64(kind) {
			values = append(values, event[4])
		}
	}
	return values
}

func TestZonesHaveOwnersAndPlaces(t *testing.T) {
	s := k.New().Do(k.Take(k.Stock, k.Grid+5, 1), k.Take(k.Stock, k.Row+2, 1), k.Take(k.Stock, k.Kitty, 2), k.Take(k.Stock, k.Kitty+1, 2))
	var got []string
	for _, z := range after(t, s, 0, 3).Zones[k.Grid-k.Hand:] {
		if z.Size > 0 {
			got = append(got, fmt.Sprint(z.Name, " ", z.Seat, z.Place, len(z.Cards)))
		}
	}
	if want := []string{"grid 1 3 0", "row -1 3 1", "kitty 0 0 0", "kitty 1 0 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSeatsAreWrittenFrom0AndPlacesFrom1(t *testing.T) {
	s := k.New().Do(k.Set(k.T, 0b101), k.I{Op: wire.OpOFFER, A: k.Target, B: k.T}).Ask(k.Turn, k.T)
	if got := after(t, s, 0, 0).MoveNames; got != "target 0\ntarget 2\nturn 1\nturn 3" {
		t.Errorf("got %q", got)
	}
}

func TestASealedNumberIsKeptFromTheOtherSeats(t *testing.T) {
	s := k.New().Do(k.Dealt, k.Set(k.Could, 0b110000)).Ask(k.Bid, k.Could).Do(
		k.I{Op: wire.OpSET, A: k.Bids, C: k.Arg}, k.Set(k.Bids+1, 9), k.Set(k.Could+1, 1<<9))
	for viewer, want := range map[int8][2]int64{-1: {5, 5}, 0: {5, 5}, 1: {-1, 63}, 2: {-1, 63}} {
		position := after(t, s, 1, viewer)
		if got := position.Counters[2].Values; !slices.Equal(got, []int64{want[0], 9, 0, 0, 0, 0, 0, 0}) {
			t.Errorf("seat %d views %v", viewer, got)
		}
		if got := told(position, wire.EventMOVE); !slices.Equal(got, want[1:]) {
			t.Errorf("seat %d was told %v", viewer, got)
		}
	}
}

func TestASecretCardIsToldOnlyIfItIsSeenToMove(t *testing.T) {
	for _, c := range []struct {
		verb, to uint8
		faceUp   int64
		told     bool
	}{
		{k.Play, k.Grid, 0, true}, {k.PlayHidden, k.Grid, 0, false}, {k.PlayHidden, k.Row, 0, true}, {k.PlayHidden, k.Grid, -1, true},
	} {
		s := k.New().Do(k.Dealt, k.Set(k.FaceUp, c.faceUp)).Ask(c.verb, k.Hand).Do(k.I{Op: wire.OpMOVE, A: k.Hand, B: c.to, C: k.Pick})
		want := int64(after(t, s, 1, -1).Zones[c.to-k.Hand].Cards[0])
		if !c.told {
			want = int64(cards.None)
		}
		if got := told(after(t, s, 1, 1), wire.EventMOVE); got[0] != want {
			t.Errorf("%+v: the seat was told %d, not %d", c, got[0], want)
		}
	}
}

func TestASilentShowInformsButEntersNoHistory(t *testing.T) {
	for silent := range uint8(2) {
		position := after(t, k.New().Do(k.Dealt, k.Set(k.Seat, 9), k.I{Op: wire.OpSHOW, A: k.Hand, E: silent, K: -1}), 0, 1)
		if shows := told(position, wire.EventSHOWN); len(position.Zones[0].Cards) != 3 || len(shows) != int(1-silent) {
			t.Errorf("with e = %d the seat knows %v and was shown %v", silent, position.Zones[0].Cards, shows)
		}
	}
}

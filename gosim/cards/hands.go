package cards

import "math/bits"

// Table gives a number for each card.
type Table [64]int64

// Pattern is a kind of hand: sets of equal rank (largest first), or a run, a flush or both.
type Pattern struct {
	Sets       []uint8
	Run, Flush uint8
}

// HandSize is how many cards count in a hand: the pattern's own, then the highest of the rest.
const HandSize = 5

// Sum adds up the table over s.
func (t *Table) Sum(s Set) (sum int64) {
	for ; s != 0; s = s.Rest() {
		sum += t[s.First()]
	}
	return sum
}

// Reach is the greatest sum over a subset of s that is at most limit, which is taken as 0 to 63.
func (t *Table) Reach(s Set, limit int64) int64 {
	sums := uint64(1)
	for ; s != 0; s = s.Rest() {
		sums |= sums << uint64(t[s.First()])
	}
	return int64(bits.Len64(sums&(2<<max(0, min(limit, 63))-1))) - 1
}

// Best is the card of s with the greatest entry (the first of equals), or None.
func (t *Table) Best(s Set) Card {
	if s == 0 {
		return None
	}
	best := s.First()
	for s = s.Rest(); s != 0; s = s.Rest() {
		if c := s.First(); t[c] > t[best&63] {
			best = c
		}
	}
	return best
}

// Addends is the cards of s that belong to some subset whose entries sum to target (1 to 63).
func (t *Table) Addends(s Set, target int64) (addends Set) {
	if target < 1 || target > 63 {
		return 0
	}
	var list [64]Card
	var reach [64]uint64 // bit v of reach[i]: the cards before i can sum to v
	n, sums := 0, uint64(1)
	for ; s != 0; s = s.Rest() {
		list[n], reach[n] = s.First(), sums
		sums |= sums << uint64(t[s.First()])
		n++
	}
	wanted := uint64(1) << target // bit v: the cards after i can take v up to the target
	for i := n - 1; i >= 0; i-- {
		value := uint64(t[list[i]&63])
		if reach[i]<<value&wanted != 0 {
			addends |= list[i].Set()
		}
		wanted |= wanted >> value
	}
	return addends
}

// Evaluate gives the worth of the best hand in s; the table holds ranks from 1 up. From bit 20
// up is the pattern (0 for none, len(patterns) for the first), and below are the tie-breaking
// ranks, four bits each. The rank turning, unless 0, may also stand below rank 1 in a run.
func (t *Table) Evaluate(s Set, patterns []Pattern, turning uint8) int64 {
	h := hand{turning: turning}
	for ; s != 0; s = s.Rest() {
		c := s.First()
		rank := t[c] & 15
		h.suits[c.Suit()] |= 1 << rank
		h.counts[rank]++
	}
	for i := range patterns {
		if key, ok := h.match(&patterns[i]); ok {
			return int64(len(patterns)-i)<<(4*HandSize) | key
		}
	}
	key, _ := h.sets(nil)
	return key
}

type hand struct {
	suits   [4]uint32
	counts  [16]uint8
	turning uint8
}

func (h *hand) match(p *Pattern) (key int64, ok bool) {
	switch {
	case p.Flush > 0:
		for _, ranks := range h.suits {
			if p.Run > 0 {
				key = max(key, h.run(ranks, p.Run))
			} else {
				key = max(key, flush(ranks, p.Flush))
			}
		}
	case p.Run > 0:
		key = h.run(h.suits[0]|h.suits[1]|h.suits[2]|h.suits[3], p.Run)
	default:
		return h.sets(p.Sets)
	}
	return key, key > 0
}

func (h *hand) run(ranks uint32, length uint8) int64 {
	ranks |= ranks >> h.turning & 1
	for range length - 1 {
		ranks &= ranks << 1
	}
	return int64(bits.Len32(ranks>>1)&15) << (4 * (HandSize - 1))
}

func flush(ranks uint32, length uint8) (key int64) {
	if bits.OnesCount32(ranks) < int(length) {
		return 0
	}
	for i := range int(length) {
		top := bits.Len32(ranks) - 1
		key |= int64(top&15) << (4 * (HandSize - 1 - i))
		ranks &^= 1 << top
	}
	return key
}

func (h *hand) sets(sizes []uint8) (key int64, ok bool) {
	left, used, placed := h.counts, 0, 0
	place := func(rank int) {
		key |= int64(rank) << (4 * (HandSize - 1 - placed))
		placed++
	}
	for _, size := range sizes {
		rank := 15
		for rank > 0 && left[rank] < size {
			rank--
		}
		if rank == 0 {
			return 0, false
		}
		place(rank)
		left[rank] = 0
		used += int(size)
	}
	for rank := 15; rank > 0; rank-- {
		for n := left[rank]; n > 0 && used < HandSize; n-- {
			place(rank)
			used++
		}
	}
	return key, true
}

package cards

import "math/bits"

// Relation is a table of a set for each card, kept by the distance from a card to each member of
// its set. Tables of ranks and runs have few distances, so whole hands are worked on at once.
type Relation []diagonal

type diagonal struct {
	From     Set // the cards whose sets hold the card that lies so far on
	Distance int
}

// NewRelation reads a table of sets.
func NewRelation(t *Table) (r Relation) {
	var from [64]Set
	for c, entry := range t {
		for rest := Set(entry); rest != 0; rest = rest.Rest() {
			from[(int(rest.First())-c)&63] |= 1 << c
		}
	}
	for distance, set := range from {
		if set != 0 {
			r = append(r, diagonal{set, distance})
		}
	}
	return r
}

// Spread is the union of the sets of the cards in s.
func (r Relation) Spread(s Set) (union Set) {
	for _, d := range r {
		union |= Set(bits.RotateLeft64(uint64(s&d.From), d.Distance))
	}
	return union
}

// Having is the cards of s whose sets meet s in at least n cards.
func (r Relation) Having(s Set, n int64) (having Set) {
	if n > 4 {
		for rest := s; rest != 0; rest = rest.Rest() {
			if c := rest.First().Set(); int64((r.Spread(c) & s).Count()) >= n {
				having |= c
			}
		}
		return having
	}
	var one, two, three, four Set
	for _, d := range r {
		met := Set(bits.RotateLeft64(uint64(s), -d.Distance)) & d.From
		one, two, three, four = one|met, two|one&met, three|two&met, four|three&met
	}
	return s & [...]Set{s, one, two, three, four}[max(0, n)]
}

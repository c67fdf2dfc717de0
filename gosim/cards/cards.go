// Package cards holds cards and sets of cards as small integers and bit masks.
package cards

import "math/bits"

// Card is suit*16 + rank. Suits run C, D, H, S and ranks 2 to A, both from 0.
type Card uint8

// Set has bit c set for each card c in it.
type Set uint64

const (
	// None stands where there is no card, such as on top of an empty pile.
	None Card = 63
	// Deck is all 52 cards.
	Deck Set = 0x1fff_1fff_1fff_1fff
	// DeckSize is the most cards that any zone can hold.
	DeckSize = 52

	rankNames = "23456789TJQKA???"
	suitNames = "CDHS"
)

// Suit is 0 to 3.
func (c Card) Suit() int { return int(c>>4) & 3 }

// Set is the set that holds c alone.
func (c Card) Set() Set { return 1 << (c & 63) }

func (c Card) String() string { return RankName(int(c)) + SuitName(c.Suit()) }

// RankName is the letter of the rank with that number.
func RankName(rank int) string { return string(rankNames[rank&15]) }

// SuitName is the suit's initial.
func SuitName(suit int) string { return string(suitNames[suit&3]) }

// Count is the number of cards in s.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// Has reports whether c is in s.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// First is the lowest-numbered card of s, which must not be empty.
func (s Set) First() Card { return Card(bits.TrailingZeros64(uint64(s))) & 63 }

// Rest is s without its first card.
func (s Set) Rest() Set { return s & (s - 1) }

// AppendTo lists s, lowest first.
func (s Set) AppendTo(list []Card) []Card {
	for ; s != 0; s = s.Rest() {
		list = append(list, s.First())
	}
	return list
}

var nthInByte = func() (table [256][8]uint8) {
	for b := range table {
		for i, c := range Set(b).AppendTo(nil) {
			table[b][i] = uint8(c)
		}
	}
	return table
}()

// Nth is the card with n cards of s below it. It has no branches, because n is usually random
// and a mispredicted loop would cost more than the rest of a move.
func (s Set) Nth(n int) Card {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	x := uint64(s)
	x -= x >> 1 & 0x5555555555555555
	x = x&0x3333333333333333 + x>>2&0x3333333333333333
	running := (x + x>>4) & 0x0f0f0f0f0f0f0f0f * ones // cards in each byte and those below it
	passed := ((uint64(n)*ones | highs) - running) & highs
	shift := (passed >> 7 * ones >> 53) & 56
	before := running << 8 >> shift & 0xff
	return Card(shift) + Card(nthInByte[uint8(uint64(s)>>shift)][(uint64(n)-before)&7])
}

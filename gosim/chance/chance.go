// Package chance is the engine's source of random numbers: small enough to copy with a state,
// and split by labels so that no stream depends on how another was used.
package chance

import "math/bits"

// Stream is a SplitMix64 generator.
type Stream uint64

// The generator's constants.
const (
	Stride         = 0x9e3779b97f4a7c15
	mixer1, mixer2 = 0xbf58476d1ce4e5b9, 0x94d049bb133111eb
)

// Shifts and Mixers are the steps of Next, for machine code to follow.
var Shifts, Mixers = [...]int{30, 27, 31}, [...]uint64{mixer1, mixer2}

// Next is 64 random bits.
func (s *Stream) Next() uint64 {
	*s += Stride
	z := uint64(*s)
	z = (z ^ z>>30) * mixer1
	z = (z ^ z>>27) * mixer2
	return z ^ z>>31
}

// Below is uniform over 0 to n-1.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Next(), uint64(n))
	return int(high)
}

// Split is an independent stream, fixed by s and the label. It also serves as a running hash.
func (s Stream) Split(label uint64) Stream {
	mixed := Stream(s.Next() ^ label)
	return Stream(mixed.Next())
}

// Spare is random bits that serve SpareDraws draws below 64 or less, each fair to one part in 2^34.
type Spare uint64

// SpareDraws is how many draws a Spare lasts for.
const SpareDraws = 5

// Below is uniform over 0 to n-1, and gives the bits that are left.
func (s Spare) Below(n int) (int, Spare) {
	high, low := bits.Mul64(uint64(s), uint64(n))
	return int(high), Spare(low)
}

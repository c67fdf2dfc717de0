// Package vector is the arithmetic that training spends its time in. Every slice's length is a multiple of Lanes.
//
// Each machine must get the same bits, so the plain code keeps the sums that the processor's lanes
// would, and its conversions forbid fusing a multiplication with an addition.
package vector

// Lanes is how many numbers are worked on at once.
const Lanes = 8

// Padded is the least length that holds n numbers.
func Padded(n int) int { return (n + Lanes - 1) &^ (Lanes - 1) }

func plainDot(a, b []float32) float32 {
	var sums [Lanes]float32
	for i, x := range a {
		sums[i%Lanes] += float32(x * b[i])
	}
	return (sums[0] + sums[4] + (sums[2] + sums[6])) + (sums[1] + sums[5] + (sums[3] + sums[7]))
}

func plainAdd(to, a []float32, times float32) {
	for i := range to {
		to[i] += float32(times * a[i])
	}
}

func plainAddDifference(to, a, b []float32, times float32) {
	for i := range to {
		to[i] += float32(times * (a[i] - b[i]))
	}
}

// Dot is the sum of a's products with b.
func Dot(a, b []float32) float32 {
	if b = b[:len(a)]; wide {
		return dot(a, b)
	}
	return plainDot(a, b)
}

// Add adds a multiple of a.
func Add(to, a []float32, times float32) {
	if a = a[:len(to)]; wide {
		add(to, a, times)
	} else {
		plainAdd(to, a, times)
	}
}

// AddDifference adds a multiple of a less b, which is exactly nothing where they are equal.
func AddDifference(to, a, b []float32, times float32) {
	if a, b = a[:len(to)], b[:len(to)]; wide {
		addDifference(to, a, b, times)
	} else {
		plainAddDifference(to, a, b, times)
	}
}

// Exp is near e to the x. The library's own differs in its last bits from one processor to another.
func Exp(x float32) float32 {
	const halvings, most = 6, 40
	y := 1 + max(-most, min(most, x))/(1<<halvings)
	for range halvings {
		y *= y
	}
	return y
}

package vector

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryMachineGetsTheSameBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := 0; n <= 30*Lanes; n += Lanes {
		numbers := func() (some []float32) {
			for range n {
				some = append(some, float32(random.NormFloat64()*math.Pow(10, 4*random.Float64())))
			}
			return some
		}
		a, b, fast := numbers(), numbers(), numbers()
		plain := slices.Clone(fast)
		Add(fast, a, 0.3)
		plainAdd(plain, a, 0.3)
		AddDifference(fast, a, b, -1.7)
		plainAddDifference(plain, a, b, -1.7)
		if !slices.Equal(fast, plain) || Dot(a, b) != plainDot(a, b) {
			t.Fatalf("they differ at a length of %d", n)
		}
	}
}

func TestNothingIsWrittenPastTheEnd(t *testing.T) {
	to, ones := make([]float32, 2*Lanes), slices.Repeat([]float32{1}, 2*Lanes)
	Add(to[:Lanes], ones, 2)
	if want := append(slices.Repeat([]float32{2}, Lanes), make([]float32, Lanes)...); !slices.Equal(to, want) {
		t.Errorf("got %v", to)
	}
}

func TestExpIsNearAndNeverNegative(t *testing.T) {
	for _, x := range []float64{-2, -0.5, 0, 0.5, 2} {
		if ratio := float64(Exp(float32(x))) / math.Exp(x); math.Abs(ratio-1) > 0.04 {
			t.Errorf("Exp(%v) is out by %v", x, ratio)
		}
	}
	if low := Exp(-1e30); low < 0 || low > 1e-20 {
		t.Errorf("got %v", low)
	}
}

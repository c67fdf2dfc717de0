package ai

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"darwindeck/gosim/program"
	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

// planted has a target of 3 a + b / 1000 + c / 4, where b is on a scale of a thousand, and a has a twin.
func planted(rows int) *regression {
	r, random := newRegression(vector.Lanes, 1), rand.New(rand.NewPCG(1, 2))
	for range rows {
		a, b, c := float32(random.NormFloat64()), float32(1000*random.NormFloat64()), float32(random.NormFloat64())
		row := []float32{a, b, c, a, 0, 0, 0, 0}
		r.gauge(row)
		r.add(row, 1, 3*a+b/1000+c/4+float32(random.NormFloat64()))
	}
	return r
}

func near(got float32, want, margin float64) bool { return math.Abs(float64(got)-want) <= margin }

func TestARegressionNeedsNoCommonScaleAndSharesAmongTwins(t *testing.T) {
	weights := []float32{0, 0, 0, 0, 7, 0, 0, 0}
	planted(200_000).solve(10, weights)
	if !near(weights[0], 1.5, 0.1) || !near(weights[0]+weights[3], 3, 0.02) || !near(weights[1], 0.001, 2e-5) || !near(weights[2], 0.25, 0.02) {
		t.Errorf("got %v", weights)
	}
	if weights[4] != 7 {
		t.Errorf("a feature that never varied went from 7 to %v", weights[4])
	}
}

func TestAMoveThatIsNeverTriedGetsNoWildWeight(t *testing.T) {
	r, random, weights := newRegression(vector.Lanes, 1), rand.New(rand.NewPCG(1, 2)), make([]float32, vector.Lanes)
	for range 1000 {
		r.gauge([]float32{1, 0, 0, 0, 0, 0, 0, 0})
		r.add([]float32{-1e-5, 0, 0, 0, 0, 0, 0, 0}, 1, float32(random.NormFloat64()))
	}
	if r.solve(30, weights); !near(weights[0], 0, 0.01) {
		t.Errorf("got %v", weights[0])
	}
}

func TestRulesOfThumbComeInOrderOfWorthWithNoTwins(t *testing.T) {
	r, weights := planted(5000), make([]float32, vector.Lanes)
	r.solve(1, weights)
	thumbs := slices.Collect(slices.Chunk(r.cutDown(weights), vector.Lanes))
	one, two, all := thumbs[0], thumbs[1], thumbs[MostThumbs-1]
	if !near(one[0]+one[3], 3, 0.1) || one[1] != 0 || !near(two[1], 0.001, 1e-4) || two[2] != 0 || !near(all[2], 0.25, 0.05) || all[0]*all[3] != 0 {
		t.Errorf("got %v", thumbs)
	}
}

func TestAFeatureWhoseWorthDependsOnAnotherIsFound(t *testing.T) {
	model := &Model{p: &program.Program{}, TrainedT: wire.TrainedT{Features: 6}}
	p, random := newPairs(model), rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		unusual, row := make([]float32, vector.Lanes), make([]float32, vector.Lanes)
		for i := range 6 {
			unusual[i] = float32(random.NormFloat64()) * float32(i%2)
			row[i] = 50 + float32(random.NormFloat64()) + unusual[i]
		}
		p.add(unusual, row, unusual[1]*(row[4]-50)/4+float32(random.NormFloat64()))
	}
	if found := p.promising(); len(found) != 1 || found[0].First != 4 || found[0].Second != 1 || !near(found[0].FirstMean, 50, 0.5) {
		t.Errorf("found %d, the first being %v", len(found), found[0])
	}
}

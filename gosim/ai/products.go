package ai

import (
	"cmp"
	"slices"

	"darwindeck/gosim/vector"
	"darwindeck/gosim/wire"
)

const (
	leastEvidence = 3.2 // standard errors. Thousands of pairs are tried, but a false one costs little
	mostAtOnce    = 8
)

// pairs looks for features whose worth depends on another's value: "in a trick with points, win less".
// For each feature in which a move stood out, it sums what the weights left unexplained against each other feature.
type pairs struct {
	model           *Model
	n               int
	origin          []float32 // the first row, from which the others are measured so that sums keep their digits
	errors, weights []float32 // by feature
	crossed         []float32 // by feature and feature: errors times the second's value
	means, squares  []float32 // likewise, by the squares of the errors
	level, squared  []float32
}

func newPairs(model *Model) *pairs {
	n := vector.Padded(model.plain())
	row := func() []float32 { return make([]float32, n) }
	square := func() []float32 { return make([]float32, n*n) }
	return &pairs{model, n, nil, row(), row(), square(), square(), square(), row(), row()}
}

// add takes how a move's row differed from the mean, the row, and how much better than expected it did.
func (p *pairs) add(unusual, row []float32, surprise float32) {
	if p.origin == nil {
		p.origin = slices.Clone(row[:p.n])
	}
	for j := range p.level {
		p.level[j] = row[j] - unusual[j] - p.origin[j]
		p.squared[j] = p.level[j] * p.level[j]
	}
	for i, x := range unusual[:p.model.plain()] {
		if e := float32(x * surprise); e != 0 {
			p.errors[i] += e
			p.weights[i] += float32(e * e)
			vector.Add(p.crossed[i*p.n:][:p.n], p.level, e)
			vector.Add(p.means[i*p.n:][:p.n], p.level, e*e)
			vector.Add(p.squares[i*p.n:][:p.n], p.squared, e*e)
		}
	}
}

// half is the evidence that feature i matters more where j is high, with its variance, and j's mean where i matters.
func (p *pairs) half(i, j int) (sum, variance float64, centre float32) {
	if p.weights[i] == 0 {
		return 0, 0, p.origin[j]
	}
	at := i*p.n + j
	mean := float64(p.means[at]) / float64(p.weights[i])
	variance = float64(p.squares[at]) - float64(mean*float64(p.means[at]))
	const rounding = 1e-3
	if variance < rounding*float64(p.squares[at]) {
		return 0, 0, p.origin[j] + float32(mean)
	}
	return float64(p.crossed[at]) - float64(mean*float64(p.errors[i])), variance, p.origin[j] + float32(mean)
}

// promising is the pairs with the most evidence. Many are near twins, so a feature is in one at most.
func (p *pairs) promising() (found []*wire.ProductT) {
	type candidate struct {
		wire.ProductT
		evidence float64
	}
	var candidates []candidate
	for i := 0; i < p.model.plain() && p.origin != nil; i++ {
		for j := range i + 1 {
			a, aVariance, jMean := p.half(i, j)
			b, bVariance, iMean := p.half(j, i)
			if i == j {
				b, bVariance = 0, 0
			}
			if evidence := (a + b) * (a + b) / (aVariance + bVariance); evidence > leastEvidence*leastEvidence {
				product := wire.ProductT{First: uint16(i), Second: uint16(j), FirstMean: iMean, SecondMean: jMean}
				candidates = append(candidates, candidate{product, evidence})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.evidence, a.evidence) })
	used, room := make([]bool, p.n), min(mostAtOnce, mostProducts-len(p.model.Products))
	for _, c := range candidates {
		same := func(other *wire.ProductT) bool { return other.First == c.First && other.Second == c.Second }
		if len(found) < room && !used[c.First] && !used[c.Second] && !slices.ContainsFunc(p.model.Products, same) {
			used[c.First], used[c.Second] = true, true
			found = append(found, &c.ProductT)
		}
	}
	return found
}

package ai

import "slices"

// MostThumbs is the most rules of thumb that greedy can be cut down to.
const MostThumbs = 8

// CutDown leaves greedy its best few rules of thumb, or all of them if it is given 0 or more than it can pick out.
func (g *Greedy) CutDown(rules int) *Greedy {
	if room := g.model.room(); rules > 0 && rules <= MostThumbs {
		g.weights, g.past = g.model.Thumbs[(rules-1)*room:][:room], nil
	}
	return g
}

// cutDown gives the weights on one feature, on two and so on that come nearest to some others, over
// the rows seen. Each adds the feature that then explains the most, and refits them all.
func (r *regression) cutDown(whole []float32) (thumbs []float32) {
	r.sum(1)
	n := len(r.used)
	lines := make([][]float64, n) // the features against each other, and then against the whole
	for at, i := range r.used {
		lines[at] = make([]float64, n+1)
		for other, j := range r.used {
			lines[at][other] = r.sums[min(i, j)*r.stride+max(i, j)]
			lines[at][n] += float64(lines[at][other] * float64(whole[j]))
		}
	}
	var kept []int
	for range MostThumbs {
		const leastNew = 0.01 // of a feature, that those already kept do not say
		next, most := -1, 0.0
		for at, line := range lines {
			if gain := line[n] * line[n] / line[at]; line[at] > leastNew*r.squares(r.used[at]) && gain > most && !slices.Contains(kept, at) {
				next, most = at, gain
			}
		}
		if next >= 0 {
			eliminate(lines, next)
			kept = append(kept, next)
		}
		weights := make([]float32, len(whole))
		for _, at := range kept {
			weights[r.used[at]] = float32(lines[at][n] / lines[at][at])
		}
		thumbs = append(thumbs, weights...)
	}
	return thumbs
}

// eliminate takes a feature out of every line but its own.
func eliminate(lines [][]float64, feature int) {
	pivot := lines[feature]
	for at, line := range lines {
		if factor := line[feature] / pivot[feature]; at != feature {
			for k, x := range pivot {
				line[k] -= float64(factor * x)
			}
		}
	}
}

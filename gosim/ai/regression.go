package ai

// regression is a ridge regression without an intercept, on rows that are mostly zero.
type regression struct {
	n        int
	products []float64 // n by n+1: features against features (upper half), then against the target
	seen     []float64 // rows in which each feature was not zero
	index    []int
	value    []float64
}

func newRegression(n int) *regression {
	return &regression{n: n, products: make([]float64, n*(n+1)), seen: make([]float64, n)}
}

func (r *regression) row(i int) []float64 { return r.products[i*(r.n+1):][:r.n+1] }

func (r *regression) addDifference(a, b []float32, target float64) {
	r.index, r.value = r.index[:0], r.value[:0]
	for i := range a {
		if a[i] != b[i] {
			r.index, r.value = append(r.index, i), append(r.value, float64(a[i]-b[i]))
		}
	}
	for at, i := range r.index {
		row := r.row(i)
		for next, j := range r.index[at:] {
			row[j] += float64(r.value[at] * r.value[at+next])
		}
		row[r.n] += float64(r.value[at] * target)
		r.seen[i]++
	}
}

// solve shrinks each weight as if priorRows more rows of that feature's usual size had shown no
// effect, so features need no common scale and a rare one cannot get a wild weight.
func (r *regression) solve(priorRows float64) []float32 {
	for i := range r.n {
		if r.seen[i] == 0 {
			r.row(i)[i] = 1
		} else {
			r.row(i)[i] *= 1 + priorRows/r.seen[i]
		}
	}
	for i := range r.n {
		pivot := r.row(i)
		for j := i + 1; j < r.n; j++ {
			if factor, row := pivot[j]/pivot[i], r.row(j); factor != 0 {
				for k := j; k <= r.n; k++ {
					row[k] -= float64(factor * pivot[k])
				}
			}
		}
	}
	weights := make([]float32, r.n)
	for i := r.n - 1; i >= 0; i-- {
		row := r.row(i)
		for j := i + 1; j < r.n; j++ {
			row[r.n] -= float64(row[j] * r.row(j)[r.n])
		}
		row[r.n] /= row[i]
		weights[i] = float32(row[r.n])
	}
	return weights
}

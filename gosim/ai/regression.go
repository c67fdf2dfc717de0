package ai

import (
	"math"

	"darwindeck/gosim/vector"
)

// regression is a ridge regression without an intercept, of several targets on rows that are mostly zero.
type regression struct {
	stride int
	// A line for each feature, against the features from itself on, and then a line for each target.
	// Rows go to the quick sums, which are added to the exact ones before rounding can build up.
	sums     []float64
	quick    []float32
	unsummed int
	rows     float64

	seconds, fourths []float64 // powers of each feature, whose ratio is its usual square where it is not near zero

	used   []int
	matrix []float64
}

func newRegression(width, targets int) *regression {
	size := (width + targets) * width
	return &regression{
		stride: width, sums: make([]float64, size), quick: make([]float32, size),
		seconds: make([]float64, width), fourths: make([]float64, width),
	}
}

// gauge learns the usual size of each feature. One that it never sees gets no weight.
func (r *regression) gauge(row []float32) {
	seconds, fourths := r.seconds[:len(row)], r.fourths[:len(row)]
	for i, x := range row {
		square := float64(float64(x) * float64(x))
		seconds[i] += square
		fourths[i] += float64(square * square)
	}
}

func (r *regression) add(row []float32, weight float32, targets ...float32) {
	const mostUnsummed = 1000
	for i, x := range row {
		if x != 0 {
			from := i &^ (vector.Lanes - 1)
			vector.Add(r.quick[i*r.stride:][from:len(row)], row[from:], weight*x)
		}
	}
	for i, target := range targets {
		vector.Add(r.quick[(r.stride+i)*r.stride:][:len(row)], row, weight*target)
	}
	r.rows += float64(weight)
	if r.unsummed++; r.unsummed == mostUnsummed {
		r.sum(1)
	}
}

// fade makes the rows so far count for a share of what they did.
func (r *regression) fade(share float64) {
	r.sum(share)
	r.rows *= share
}

func (r *regression) sum(share float64) {
	for line := range len(r.sums) / r.stride {
		if line < r.stride && r.squares(line) == 0 {
			continue
		}
		from, end := line*r.stride+line%r.stride*(1-line/r.stride), (line+1)*r.stride
		sums, quick := r.sums[from:end], r.quick[from:end]
		for i, x := range quick {
			sums[i] = (sums[i] + float64(x)) * share
		}
		clear(quick)
	}
	r.unsummed = 0
}

func (r *regression) squares(i int) float64 {
	return r.sums[i*r.stride+i] + float64(r.quick[i*r.stride+i])
}

// solve fills in the weights for each target. Each is drawn toward the value that it has, as if
// priorRows more rows of that feature's usual size had borne it out. So features need no common
// scale, and a rare one cannot get a wild weight.
func (r *regression) solve(priorRows float64, weights ...[]float32) {
	r.sum(1)
	r.used = r.used[:0]
	for i := range r.stride {
		if squares := r.squares(i); r.seconds[i] > 0 && squares > 0 && squares < math.MaxFloat32 {
			r.used = append(r.used, i)
		}
	}
	n, width := len(r.used), len(r.used)+len(weights)
	r.matrix = append(r.matrix[:0], make([]float64, n*width)...)
	row := func(i int) []float64 { return r.matrix[i*width:][:width] }
	for at, i := range r.used {
		line, prior := row(at), priorRows*r.fourths[i]/r.seconds[i]
		for next, j := range r.used[at:] {
			line[at+next] = r.sums[i*r.stride+j]
		}
		// The sums are rounded, which must not make twin features seem to differ.
		const rounding = 3e-5
		prior += float64(rounding * line[at])
		line[at] += prior
		for k, w := range weights {
			line[n+k] = r.sums[(r.stride+k)*r.stride+i] + float64(prior*float64(w[i]))
		}
	}
	for i := range n {
		pivot := row(i)
		for j := i + 1; j < n; j++ {
			if factor, line := pivot[j]/pivot[i], row(j)[j:]; factor != 0 {
				for k, x := range pivot[j:][:len(line)] {
					line[k] -= float64(factor * x)
				}
			}
		}
	}
	for k, w := range weights {
		for i := n - 1; i >= 0; i-- {
			line := row(i)
			for j := i + 1; j < n; j++ {
				line[n+k] -= float64(line[j] * row(j)[n+k])
			}
			if line[n+k] /= line[i]; math.Abs(line[n+k]) < math.MaxFloat32 {
				w[r.used[i]] = float32(line[n+k])
			}
		}
	}
}

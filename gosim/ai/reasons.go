package ai

import (
	"slices"

	"darwindeck/gosim/belief"
	"darwindeck/gosim/chance"
	"darwindeck/gosim/engine"
)

// Reasons says, for each feature and then each verb, how a move differs from the others, and what
// greedy thinks that is worth, in spreads. The better of the others count for more, since nobody
// needs telling why not to make an absurd move. A product's part goes to whichever of its pair differs.
func (g *Greedy) Reasons(view *belief.View, move engine.Move, random *chance.Stream) (changes, gains []float32) {
	g.rate(view, random)
	model, at := g.model, slices.Index(g.moves, move)
	changes, gains = make([]float32, model.plain()), make([]float32, model.plain())
	shares, total := make([]float32, len(g.moves)), float32(0)
	for i, value := range g.values {
		place := 1
		for j, other := range g.values {
			if j != at && other > value {
				place++
			}
		}
		if i != at {
			shares[i] = 1 / float32(place)
			total += shares[i]
		}
	}
	for i, share := range shares {
		if share == 0 {
			continue
		}
		mine, other, share := g.row(at), g.row(i), share/total
		credit := func(feature uint16, weight float32) {
			gains[feature] += share * weight * (mine[feature] - other[feature]) / model.Spread
		}
		for feature := range changes {
			changes[feature] += share * (mine[feature] - other[feature])
			credit(uint16(feature), model.Weights[feature])
		}
		for n, product := range model.Products {
			weight := model.Weights[model.plain()+n]
			credit(product.First, weight*((mine[product.Second]+other[product.Second])/2-product.SecondMean))
			credit(product.Second, weight*((mine[product.First]+other[product.First])/2-product.FirstMean))
		}
	}
	n := int(model.Features) + len(model.p.Verbs)
	return changes[:n], gains[:n]
}

package engine

import (
	"math/bits"
	"slices"

	"darwindeck/gosim/cards"
	"darwindeck/gosim/program"
	"darwindeck/gosim/x86"
)

// planes splits a table into a mask for each binary digit, lowest first. Working on those takes no
// loop over cards, whose length the processor could not predict.
func planes(entry func(cards.Card) uint64) (masks []int64) {
	for c := range cards.Card(64) {
		for rest := entry(c); rest != 0; rest &= rest - 1 {
			digit := bits.TrailingZeros64(rest)
			masks = append(masks, make([]int64, max(0, digit+1-len(masks)))...)
			masks[digit] |= 1 << c
		}
	}
	return masks
}

func (t *translator) sum(table *cards.Table, of x86.Operand) x86.Operand {
	const mostPlanes = 12
	least := slices.Min(table[:])
	masks := planes(func(c cards.Card) uint64 { return uint64(table[c] - least) })
	if len(masks) > mostPlanes {
		return nil
	}
	t.Move(ax, x86.Imm(0))
	for _, mask := range slices.Backward(masks) {
		t.Move(cx, x86.Imm(mask))
		t.Do(x86.And, cx, of)
		t.CountOnes(cx, cx)
		t.Address(ax, x86.Mem{Base: cx, Size: 2}.At(ax))
	}
	if least != 0 {
		t.CountOnes(cx, of)
		t.Multiply(cx, t.held(x86.Imm(least), dx))
		t.Do(x86.Add, ax, cx)
	}
	return ax
}

func (t *translator) best(table *cards.Table, of x86.Operand) {
	heights := slices.Compact(slices.Sorted(slices.Values(table[:])))
	t.Move(ax, of)
	for _, mask := range slices.Backward(planes(func(c cards.Card) uint64 { return uint64(slices.Index(heights, table[c])) })) {
		t.Move(cx, x86.Imm(mask))
		t.Do(x86.And, cx, ax)
		t.MoveIf(x86.NotEqual, ax, cx)
	}
	t.Do(x86.Or, ax, t.constant(-1<<cards.None, cx))
	t.FirstOne(ax, ax)
}

// spread goes by distances or by distinct entries where there are few, and else card by card.
func (t *translator) spread(in *program.Step) {
	const few = 7
	var entries, cardsWith []int64
	for c, entry := range in.Table {
		if entry != 0 && !slices.Contains(entries, entry) {
			entries, cardsWith = append(entries, entry), append(cardsWith, 0)
		}
		if entry != 0 {
			cardsWith[slices.Index(entries, entry)] |= 1 << c
		}
	}
	t.Move(ax, x86.Imm(0))
	t.Move(si, t.register(in.B))
	switch {
	case len(in.Relation) <= min(few, len(entries)):
		for _, diagonal := range in.Relation {
			t.Move(cx, x86.Imm(diagonal.From))
			t.Do(x86.And, cx, si)
			t.RotateRight(cx, x86.Imm(-diagonal.Distance&63))
			t.Do(x86.Or, ax, cx)
		}
	case len(entries) <= few:
		for i, entry := range entries {
			t.Move(cx, x86.Imm(cardsWith[i]))
			t.Move(dx, x86.Imm(entry))
			t.Do(x86.And, cx, si)
			t.MoveIf(x86.NotEqual, cx, dx)
			t.Do(x86.Or, ax, cx)
		}
	default:
		entry := element(t, &in.Table[0], dx, cx)
		t.eachCard(cx, func() { t.Do(x86.Or, ax, entry) })
	}
}

// having is Relation.Having for 1 to 4 cards; any other number is left to execute.
func (t *translator) having(in *program.Step) x86.Operand {
	const mostDiagonals = 32
	of, wanted := field(&layout.kept[0]), field(&layout.kept[1])
	atLeast := []x86.Reg{ax, si, di, x86.R8} // the cards met once, twice and so on
	if len(in.Relation) > mostDiagonals || in.C == 0 && (in.K < 1 || in.K > int64(len(atLeast))) {
		return nil
	}
	if in.C == 0 {
		atLeast = atLeast[:in.K]
	} else {
		t.Move(ax, t.x(in, ax))
		t.Do(x86.Sub, ax, x86.Imm(1))
		t.Do(x86.Compare, ax, x86.Imm(len(atLeast)))
		t.exitIf(x86.NotBelow, in)
		t.Move(wanted, ax)
	}
	t.Move(of, t.held(t.register(in.B), ax))
	t.borrow(func() {
		for _, r := range atLeast {
			t.Move(r, x86.Imm(0))
		}
		for i, diagonal := range in.Relation {
			t.Move(cx, of)
			t.RotateRight(cx, x86.Imm(diagonal.Distance))
			t.Do(x86.And, cx, t.constant(int64(diagonal.From), dx))
			for n := min(i, len(atLeast)-1); n > 0; n-- {
				t.Move(dx, atLeast[n-1])
				t.Do(x86.And, dx, cx)
				t.Do(x86.Or, atLeast[n], dx)
			}
			t.Do(x86.Or, ax, cx)
		}
		if in.C == 0 {
			t.Move(ax, atLeast[in.K-1])
			return
		}
		for n := 1; n < len(atLeast); n++ {
			t.Do(x86.Compare, wanted, x86.Imm(n))
			t.MoveIf(x86.Equal, ax, atLeast[n])
		}
	}, atLeast[min(2, len(atLeast)):]...)
	t.Do(x86.And, ax, of)
	return ax
}

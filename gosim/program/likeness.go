package program

import (
	"slices"

	"darwindeck/gosim/wire"
)

// Likeness says how the positions of a game read in a variant of it, which has as many players.
type Likeness struct {
	Zones, Counters []Pair
	Choices         map[int]*Choice // by the place of the game's CHOOSE; none where the variant has no such choice
}

// Pair is a register of the game, and the variant's for the same thing.
type Pair struct{ Game, Variant uint8 }

// Constant is a value that a register must have.
type Constant struct {
	Register uint8
	Value    int64
}

// Offer is a verb, and the place that it leads to.
type Offer struct {
	Verb   uint8
	Target uint16
}

// Choice is one of the variant's.
type Choice struct {
	At      int             // the place of its CHOOSE
	Start   int             // from where its offers can be worked out again, or -1
	Offers  map[Offer]Offer // its own, by the game's
	Scratch []Pair
	// Constants override Counters. A counter that only the missing rule changes would give that rule away.
	Constants []Constant
}

// Liken matches zones and counters by name, and choices by the code around them.
func Liken(game, variant *Program) *Likeness {
	l := &Likeness{Choices: map[int]*Choice{}}
	for i, zone := range variant.Zones {
		if at := slices.Index(game.Zones, zone); at >= 0 {
			l.Zones = append(l.Zones, Pair{FirstZone + uint8(at), FirstZone + uint8(i)})
		}
	}
	for _, counter := range variant.Counters {
		at := slices.IndexFunc(game.Counters, func(c Counter) bool { return c.Name == counter.Name && c.Length == counter.Length })
		for i := uint8(0); at >= 0 && int(i) < counter.Length; i++ {
			own := game.Counters[at]
			l.Counters = append(l.Counters, Pair{own.Register + i, counter.Register + i})
			if own.Could != 0 && counter.Could != 0 {
				l.Counters = append(l.Counters, Pair{own.Could + i, counter.Could + i})
			}
		}
	}
	places, constants := align(game, variant), variant.constants()
	for pc, own := range places {
		if own < 0 || !variant.Code[pc].offers() || l.Choices[game.choiceOf(own)] != nil {
			continue
		}
		from, at := game.choiceOf(own), variant.choiceOf(pc)
		l.Choices[from] = &Choice{
			At: at, Start: variant.startOfOffers(at), Constants: constants[at],
			Offers: likeOffers(game, variant, from, at, places), Scratch: likeScratch(game, variant, from, at, places),
		}
	}
	return l
}

// choiceOf is the CHOOSE that an offer, at or before the last of them, belongs to.
func (p *Program) choiceOf(pc int) int {
	for p.Code[pc].Op != wire.OpCHOOSE {
		pc++
	}
	return pc
}

// offersOf is the places of a CHOOSE's offers.
func (p *Program) offersOf(choice int) (places []int) {
	for pc := choice; pc == choice || pc >= 0 && p.Code[pc].Op != wire.OpCHOOSE; pc-- {
		if p.Code[pc].offers() {
			places = append(places, pc)
		}
	}
	return places
}

// likeOffers goes by verbs, and by the alignment among offers that share one.
func likeOffers(game, variant *Program, from, at int, places []int) map[Offer]Offer {
	offers := map[Offer]Offer{}
	for _, own := range game.offersOf(from) {
		offer := Offer{game.Code[own].A, game.Code[own].J}
		for _, pc := range variant.offersOf(at) {
			like := Offer{variant.Code[pc].A, variant.Code[pc].J}
			if _, found := offers[offer]; game.Verbs[offer.Verb].WrittenAs(variant.Verbs[like.Verb]) && (!found || places[pc] == own) {
				offers[offer] = like
			}
		}
	}
	return offers
}

// WrittenAs reports whether two verbs' moves read the same.
func (v Verb) WrittenAs(other Verb) bool {
	numbered := func(v Verb) bool { return v.Argument == wire.ArgumentNUMBER || v.Argument == wire.ArgumentSEAT }
	return v.Name == other.Name && (v.Argument == other.Argument || numbered(v) && numbered(other))
}

// likeScratch pairs the registers that two choices keep: by the last matched instruction that writes them,
// and the rest in order, if as many are left of each.
func likeScratch(game, variant *Program, from, at int, places []int) (pairs []Pair) {
	own, others := game.kept(from), variant.kept(at)
	for pc := at - 1; pc >= 0; pc-- {
		if places[pc] < 0 || forms[variant.Code[pc].Op].a != written {
			continue
		}
		i, j := slices.Index(own, game.Code[places[pc]].A), slices.Index(others, variant.Code[pc].A)
		if i >= 0 && j >= 0 {
			pairs = append(pairs, Pair{own[i], others[j]})
			own, others = slices.Delete(own, i, i+1), slices.Delete(others, j, j+1)
		}
	}
	for i := 0; i < len(own) && len(own) == len(others); i++ {
		pairs = append(pairs, Pair{own[i], others[i]})
	}
	return pairs
}

// kept is the scratch registers still in use at a CHOOSE.
func (p *Program) kept(choice int) (list []uint8) {
	for i := range p.Registers - p.ScratchFrom {
		if p.Code[choice].K>>i&1 != 0 {
			list = append(list, uint8(p.ScratchFrom+i))
		}
	}
	return list
}

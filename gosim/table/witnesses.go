package table

import (
	"darwindeck/gosim/cards"
	"darwindeck/gosim/engine"
)

// witnesses passes the engine's events on.
type witnesses Table

func (w *witnesses) NewDeal(stock uint8, gathered cards.Set) {
	for _, one := range w.watching {
		one.NewDeal(stock, gathered)
	}
}

func (w *witnesses) Dealt(shown cards.Set) {
	for _, one := range w.watching {
		one.Dealt(shown)
	}
}

func (w *witnesses) Moved(from, to uint8, moved cards.Set) {
	for _, one := range w.watching {
		one.Moved(from, to, moved)
	}
}

func (w *witnesses) Drawn(from, to uint8, top cards.Card, under bool) {
	for _, one := range w.watching {
		one.Drawn(from, to, top, under)
	}
}

func (w *witnesses) Shuffled(pile uint8) {
	for _, one := range w.watching {
		one.Shuffled(pile)
	}
}

func (w *witnesses) Shown(zone uint8, asked, held cards.Set, audience uint8, silent bool) {
	for _, one := range w.watching {
		one.Shown(zone, asked, held, audience, silent)
	}
}

func (w *witnesses) Hinted(zone uint8, some cards.Set) {
	for _, one := range w.watching {
		one.Hinted(zone, some)
	}
}

func (w *witnesses) Noted(note uint8, seat, value int64) {
	for _, one := range w.watching {
		one.Noted(note, seat, value)
	}
}

func (w *witnesses) Exposed(up cards.Set, spots *engine.Spots) {
	for _, one := range w.watching {
		one.Exposed(up, spots)
	}
}

func (w *witnesses) Chanced(outcome []cards.Card) {
	for _, one := range w.watching {
		one.Chanced(outcome)
	}
}

"""A tableau: shared piles that everyone builds on, as in patience, in a race to be rid of their cards.

```yaml
format_version: 2
name: Down and Out
player_count: 3
setup: {hand_size: 5}
turn_structure:
  phases:
    - {type: tableau, piles: 5, fits: "next_rank(last) | next_rank(last, -1)"}
win_conditions: {goal: high_score}
scoring: [-len(my.hand)]
```
"""

import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, offer, repeat, stage
from darwindeck.language.declarations import Counter, Display, Verb, Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, Step, a, rule
from darwindeck.language.syntax import Block, names_in
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_hands, needs_names, turn_order, turns
from darwindeck.mechanisms.numbers import Whole

_TOP = Phrase("the pile's top card", Kind.CARD, sure=True)


@part
class Tableau(Phase):
    """So many `piles` start with a card. In a turn, any number of cards are built on them, and then one is drawn.

    A card must be one rank below the `last` on its pile and of the other colour, or else among `fits`. Any card may
    fill an emptied pile, and only the highest rank may start one of the `corners`. With `whole_piles`, a pile may be
    moved to where its bottom card fits. The phase ends when a hand is empty.
    """

    piles: Annotated[Whole, Field(ge=2, le=8), Among(2, 3, 4, 5, 6), Mark.SETTING] = 4
    corners: Annotated[Whole, Field(ge=0, le=4), Among(0, 2, 4)] = 0
    whole_piles: bool = False
    fits: Annotated[Expression | None, Hole(Kind.CARDS, (("last", Kind.CARD),)), Mark.NO_ACTOR] = None
    type: Literal["tableau"] = "tableau"

    most_in_a_deal = 1
    changes_hands = True
    may_pass = True
    resizes_hands = True
    is_last = True
    learning_cost = 2

    def most_drawn(self, f: Facts) -> float:
        return math.inf

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY, Gift.USES_SUITS)
        yield from (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY, Gift.USES_RANK_ORDER)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from needs_hands(path, f)
        yield from needs_names(path, f, "piles")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < self.piles:
            message = f"the piles take {self.piles} cards, and the stock has {f.stock_size}; deal fewer cards"
            yield Fault(path, message, Need.SMALLER_HANDS)
        counted = "hand" in names_in(tree for _, tree in f.trees) or f.gives(Gift.USES_CARDS_LEFT)
        if not (counted or any(phase.needs_cards for phase in f.phases[int(path[-1]) + 1 :])):
            mend: Mend = {
                ("scoring",): (*f.genome.scoring, f"{'' if f.gives(Gift.LOW_SCORE_WINS) else '-'}len(my.hand)")
            }
            yield Fault(path, "nothing counts the cards that are left in hand; score them", mend)

    def family(self, path: Path, f: Facts) -> Family | None:
        nouns = "Cascade Compass Corner Courtyard Crossroads Patience Staircase Windmill"
        return Family(self.type, nouns, is_extra=bool(f.plays))

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "build on shared piles")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield f"Deal a card from the stock, face up, to start each of {words.count(self.piles, 'pile')}." + (
            f" Leave room for {words.number(self.corners)} more, the corners"
            f" (numbered from {self.piles + 1}), which start empty."
        ) * bool(self.corners)

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield turn_order(f)
        highest = a(words.rank(f.setup.ranks[-1]))
        play = "play a card from your hand onto a pile that it fits"
        if self.whole_piles:
            shift = "move a whole pile, keeping its order, onto another pile that its bottom card fits"
            if self.corners:
                shift += f". If its bottom card is {highest}, it may move to an empty corner. Corner piles never move"
            yield rule(Step("on your turn, do these as often as you like, in any order", (Step(play), Step(shift))))
        else:
            yield f"On your turn, {play}, as often as you like."
        yield "You need not play at all. End your turn by drawing a card, or by passing if none can be drawn."
        fits = f"one rank lower than {_TOP.text}, and of the other colour"
        fits = f.voice.given(last=_TOP).quality(self.fits) if self.fits else fits
        yield words.paragraph(
            f.voice.stated(
                f"a card fits a pile if it is {fits}", self.fits or "deck", you="the player whose turn it is"
            ),
            f"Only {highest} fits an empty corner." * bool(self.corners),
            "A place left empty by a move may be filled with any card from your hand, but not with a pile."
            * self.whole_piles,
        )
        yield "Play ends as soon as somebody has no cards, or when everyone in turn has done nothing but pass."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"built": Cue("you build with {}", Kind.CARD)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        count = self.piles + self.corners
        e.declare(
            Zone("piles", ordered=True, places=count, says="", quiet=True),
            Zone("lifted", ordered=True, display=Display.HIDDEN, says="", quiet=True),
            Counter("pile_bottoms", "card", places=count, hidden=True),
            Counter("pile_wants", "cards", places=count, hidden=True),
            Verb("move pile", "moves pile {}", "move pile {}"),
            Verb("pile", "puts it on pile {}", "onto pile {}"),
        )
        usual = "rank(below(last)) - colour(last)"
        e.term("pile_rule(last)", quoted(self.fits, (*path, "fits")) if self.fits else usual)
        # What each pile takes is kept, since working it out for every move is most of the cost of play.
        opens = f'deck & "{e.f.setup.ranks[-1]}" if number(pile) > {self.piles} else None'
        e.routine("note_pile(pile)", f"pile_wants[pile] = deck & pile_rule(top(pile)) if pile else ({opens})")
        e.routine("note_piles", "for pile in places(piles): note_pile(pile)")
        e.term("fits_piles", " | ".join(f"pile_wants[{n}]" for n in range(1, count + 1)))
        e.term("piles_for(card)", "[pile for pile in places(piles) if card in pile_wants[pile]]")
        e.term("gaps", f"[pile for pile in places(piles) if number(pile) <= {self.piles} and empty(pile)]")
        e.routine("watch_piles", _PROSPECTS)
        e.add(At.WATCH, "watch_piles()")
        e.add(At.DEALT, f"for n in range(1, {self.piles + 1}): pile_bottoms[n] = draw(stock, piles[n])")
        e.progress.append((30, "-len(my.hand)", "leaves you [fewer|more] cards"))

    def expand(self, e: Expansion) -> Block:
        turn = self._step(e, same_turn=False), repeat("True", self._step(e, same_turn=True))
        return block("note_piles()", stage("tableau", turns(turn, until="active - holding")))

    def _step(self, e: Expansion, same_turn: bool) -> Piece:
        played = (
            "spots = piles_for(card) | open_gaps",
            _ONTO,
            "if not onto: pile_bottoms[onto] = card",
            'move(card, onto); note_pile(onto); turns_missed = 0; fire("built", card)',
            'if not my.hand: say("{me} goes out", tag="striking"); leave("tableau")',
        )
        moved = (
            "spots = piles_for(pile_bottoms[source]) - source",
            _ONTO,
            "if not onto: pile_bottoms[onto] = pile_bottoms[source]",
            "draw(source, lifted, len(source)); draw(lifted, onto, len(lifted))",
            "pile_bottoms[source] = None; note_pile(source); note_pile(onto); turns_missed = 0",
        )
        # By the usual rule no card fits its own pile, and only a move here changes what fits.
        is_written = bool(self.fits or e.f.genome.triggers)
        movable = (
            f"[one for one in places(piles) if pile_bottoms[one] in wanted and number(one) <= {self.piles}"
            + " and piles_for(pile_bottoms[one]) - one" * bool(self.fits)
            + "]"
        )
        # Most moves find no gap and no pile to move, which can be told without a loop.
        sides = range(1, self.piles + 1)
        all_filled = " and ".join(f"len(piles[{n}]) > 0" for n in sides)
        movable += f" if wanted & ({' | '.join(f'pile_bottoms[{n}]' for n in sides)}) else None"
        return (
            is_written and "note_piles()",
            f"wanted = fits_piles; open_gaps = None if {all_filled} else gaps",
            "playable = deck if open_gaps else wanted",
            'explain(my.hand - playable, "It fits no pile.", "play")',
            choice(
                offer("play", played, of="my.hand & playable"),
                self.whole_piles and offer("move pile", moved, of=movable, name="source"),
                offer("draw stock", "draw_card(my.hand); turns_missed = 0; end_turn()", if_="can_draw"),
                offer("pass", "end_turn()", if_="not can_draw"),
                same_turn=same_turn,
            ),
        )


_ONTO = """
onto = first(spots)
if spots - onto:
    onto = choose("pile", spots, same_turn=True)
else:
    say("onto pile {number(onto)}", tag="aside")
"""
_PROSPECTS = """
watch(my.hand & fits_piles, about="leaves you [more|fewer] cards that you can play")
watch(fits_piles - my.hand - piles, about="leaves the others [more|fewer] cards that they can play")
watch(gaps, about="leaves [more|fewer] empty piles")
watch(
    sum(len(my.hand & pile_rule(card)) for card in my.hand), about="leaves you [more|fewer] cards that go on each other"
)
"""

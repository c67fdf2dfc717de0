"""A draft: everyone keeps a card and passes the rest of the hand on, all at once.

```yaml
format_version: 2
name: First Pick
player_count: 3
setup: {hand_size: 6}
turn_structure:
  phases:
    - {type: draft}
suit_scoring: [{ladder: [1, 3, 6, 10]}]
win_conditions: {goal: high_score}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, each, when
from darwindeck.language.declarations import Counter, Display, Per, SeenBy, Verb, Zone
from darwindeck.language.fault import Fault, Mend
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block, names_in
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_hands, needs_names, who_plays
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.scoring.suit_scoring import needs_scoring

_KEPT = Phrase("the card that you kept", Kind.CARD, sure=True)
_MOST_ROUNDS = 52


@part
class Draft(Phase):
    """Everyone keeps a card at once, and passes the rest to the left; if it `alternates`, right in every other deal.

    That goes on for so many `rounds`, or until hands are empty. Kept cards are shown and won, and `then` is effects
    for each in turn. With `to_hand` they stay secret, and join their keeper's hand at the end.
    """

    rounds: Annotated[Whole | None, Field(ge=1, le=26), Among(1, 2, 3, 4, 6), Mark.SETTING] = None
    to_hand: Annotated[bool, Core(), Mark.SETTING] = False
    alternates: Annotated[bool, Mark.SETTING, Mark.DETAIL] = False
    then: Annotated[Effects, Hole(None, (("card", Kind.CARD),))] = ()
    type: Literal["draft"] = "draft"

    most_in_a_deal = 1
    changes_hands = True
    learning_cost = 1.5

    @property
    def resizes_hands(self) -> bool:
        return True

    def cards_spent(self, f: Facts) -> int:
        return 0 if self.to_hand else self.rounds or f.hand_size

    @property
    def upshot(self) -> str:
        return "the hands move round"

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.PICKS_CARDS, Gift.CHANGES_HANDS)
        if not self.to_hand:
            yield Gift.WON_CARDS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from needs_hands(path, f)
        yield from needs_names(path, f, "drafted")
        if self.then and self.to_hand:
            yield Fault((*path, "then"), "a card that is kept for the hand is secret, and has no effect; remove this")

    def tidied(self, path: Path, f: Facts) -> Mend:
        return {(*path, "alternates"): False} if self.alternates and f.players == 2 else {}

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        played_later = any(phase.needs_cards for phase in f.phases[int(path[-1]) + 1 :])
        if self.alternates and f.one_deal:
            yield Fault((*path, "alternates"), "this needs several deals; remove it")
        if self.rounds and self.rounds >= f.hand_size > 0:
            yield Fault((*path, "rounds"), f"hands of {f.hand_size} are empty by then; remove this")
        if self.to_hand:
            if not (played_later or f.gives(Gift.USES_CARDS_LEFT) or "hand" in names_in(tree for _, tree in f.trees)):
                message = "nothing after this uses the cards in hand; put the draft before play, or remove this"
                yield Fault((*path, "to_hand"), message)
        elif played_later and not self.rounds:
            message = "this leaves no cards for the phases after it; give 'rounds', or 'to_hand: true'"
            yield Fault(path, message, {(*path, "to_hand"): True})
        elif not self.then:
            yield from needs_scoring(path, f)

    def family(self, path: Path, f: Facts) -> Family | None:
        nouns = "Banquet Buffet Carousel Conveyor Feast Picnic Roundabout Sampler Tasting"
        return Family(self.type, nouns, is_extra=bool(f.plays))

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "keep a card and hand on the rest")
        if f.plays:
            yield Pitch(Clause.TWIST, 50, "; cards are drafted from hands that go round", "Roving Second-Hand")

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield who_plays(f)
        kept = "turn those cards face up, and add yours to your won cards"
        kept = "set yours aside face down, where only you may look" if self.to_hand else kept
        uneven = forecast.cards_each(f, earlier) is None
        who = "Everyone" + " who has cards" * uneven
        yield f"{who} secretly chooses a card from their hand to keep. When all have chosen, {kept}."
        if self.then and (then := f.voice.given(card=_KEPT).steps(*self.then)):
            yield rule(headed("then, in turn from the dealer's left", then))
        way = (
            "to the left in the first deal, to the right in the second, and so on" if self.alternates else "to the left"
        )
        yield f"Then everyone {terms.passes_cards(f)} the rest of their hand {way}."
        end = f"for {words.count(self.rounds, 'round')} in all" if self.rounds else "until the hands are empty"
        yield words.paragraph(
            f"Go on like this {end}." * (self.rounds != 1),
            "Finally, take the cards that you kept into your hand." * self.to_hand,
        )

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {} if self.to_hand else {"kept": Cue("you keep {} in the draft", Kind.CARD)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("drafted", Per.SEAT, SeenBy.OWNER, label="kept", says="", quiet=True),
            Zone("handed_on", Per.SEAT, SeenBy.OWNER, display=Display.HIDDEN, says="", quiet=True),
            Counter("last_kept", "card", Per.SEAT, hidden=True),
            Verb("keep", "keeps {}", "keep {}", words=("pick",)),
        )
        e.routine("after_keeping(card)", sourced(self.then, (*path, "then")))
        if self.to_hand:
            e.add(At.KEEPING, "if my.drafted: kept = my.drafted")
        else:
            e.winnings += " | my.drafted"
            e.add(At.WATCH, _PROSPECTS)

    def expand(self, e: Expansion) -> Block:
        picks = when(
            "len(my.hand) > 1",
            'card = choose("keep", my.hand, secret=True); move(card, my.drafted)',
            otherwise="move(my.hand, my.drafted)",
        )
        shown = 'my.last_kept = first(move(my.drafted, my.won)); say("{me} turns up {my.last_kept}")'
        follows = 'after_keeping(my.last_kept); fire("kept", my.last_kept)'
        one_round = (
            "if not holding: break",
            "keepers = holding",
            each("me", "at_once(keepers)", picks),
            not self.to_hand and (each("me", "keepers", shown), each("me", "keepers", follows)),
            when("holding", self._passed()),
        )
        return block(
            each("_", f"range({self.rounds or _MOST_ROUNDS})", one_round),
            self.to_hand and "for one in active: move(one.drafted, one.hand)",
        )

    def _passed(self) -> Piece:
        return (
            f"leftward = {'deals_done % 2 == 0' if self.alternates else 'True'}",
            'say("hands pass to the {leftward:right|left}", tag="round")',
            "for giver in active: move(giver.hand, giver.handed_on)",
            "for giver in active: move(giver.handed_on, before(giver, active, leftward).hand)",
        )


_PROSPECTS = """
watch_each(my.drafted, all_suits, about="gets you [more|fewer]")
watch(height(my.drafted), value(my.drafted), about="gets you [higher|lower] cards")
watch(my.won & suits(my.drafted), about="[adds to a suit that you have|spreads your suits]")
watch(won & suits(my.drafted), about="takes a suit of which [more|fewer] cards are gone")
watch(my.won & ranks(my.drafted), about="[matches a rank that you have|brings you a new rank]")
"""

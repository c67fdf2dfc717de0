"""Secret bids with cards: prizes are turned up, and everyone bids a card from their hand for them.

```yaml
format_version: 2
name: Best Offer
player_count: 3
setup: {hand_size: 6}
turn_structure:
  phases:
    - {type: card_bids}
scoring: [value(my.won)]
win_conditions: {goal: high_score}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, each, formula, when
from darwindeck.language.declarations import Counter, Display, Per, Verb, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Effects, Expression, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block, names_in
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch, added
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.majority import Majority

_MOST_ROUNDS = 26
_BID = Phrase("the card bid", Kind.CARD, sure=True)
_PRIZE = Phrase("the prize", Kind.CARD, sure=True)


@part
class CardBids(Phase):
    """Each round a prize is turned up for each player who has cards, or `one_prize` alone, and all bid a card at once.

    The highest bid takes the highest prize as a won card, and so on down. A tie goes to the first from the opener,
    who moves left each round. It lasts `rounds`, or until hands are empty. `strength` is what a `card` counts as a
    bid, in place of its rank. `then` is effects for a player who has just taken a `prize` with a `card`.
    """

    rounds: Annotated[Whole | None, Field(ge=1, le=_MOST_ROUNDS), Among(1, 2, 3, 4)] = None
    one_prize: Annotated[bool, Core()] = False
    strength: Annotated[Expression | None, Hole(Kind.NUMBER, (("card", Kind.CARD),))] = None
    then: Annotated[Effects, Hole(None, (("card", Kind.CARD), ("prize", Kind.CARD)))] = ()
    type: Literal["card_bids"] = "card_bids"

    most_in_a_deal = 1
    changes_hands = True
    learning_cost = 1.5
    gifts = (
        *(Gift.PLAY, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY, Gift.WON_CARDS),
        *(Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.USES_RANK_ORDER),
    )

    @property
    def resizes_hands(self) -> bool:
        return True

    def most_drawn(self, f: Facts) -> float:
        return (self.rounds or _MOST_ROUNDS) * (1 if self.one_prize else f.players)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < (1 if self.one_prize else f.players):
            yield Fault(path, "the stock has too few cards for the prizes; deal smaller hands", Need.SMALLER_HANDS)
        if self.rounds is None and any(phase.needs_cards for phase in f.phases[int(path[-1]) + 1 :]):
            message = "this leaves hands empty for the next phase; give it a number of 'rounds'"
            yield Fault(path, message, {(*path, "rounds"): 2})
        if not (self.then or f.gives(Gift.USES_WON_CARDS) or "won" in names_in(tree for _, tree in f.trees)):
            mend = added(f, ("majorities",), Majority(CardCondition(f.setup.ranks[-1]), 3))
            yield Fault(path, "nothing counts the prizes; score won cards, or give 'then'", mend)

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Envelope Offer Pledge Seal Tender Whisper", is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Secret bids"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 903, "bid cards in secret for prizes")
        if f.plays:
            yield Pitch(Clause.TWIST, 53, "; cards are also spent on secret bids for prizes")

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"prize_won": Cue("you take {} as a prize", Kind.CARD)}

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        prizes = "a prize from the stock" + " for each player who has cards" * (not self.one_prize)
        yield (
            f"In each round, turn up {prizes}. Everyone bids a card from their hand face down, and all"
            " show them at once."
        )
        if self.strength:
            yield words.sentence(f"a bid counts as {f.voice.given(card=_BID).noun(self.strength).text}")
        shared = "the prize" if self.one_prize else "the highest prize, the next bid the next prize, and so on"
        yield (
            f"The highest bid takes {shared}. Keep prizes as won cards, apart from your hand, and put"
            " the bids out of play."
        )
        yield words.paragraph(
            "Equal bids go in turn to the left from the opener, who is the player left of the dealer in the first",
            "round, and the next on the left in each later one.",
            "Equal prizes are taken in the order clubs, diamonds, hearts, spades." * (not self.one_prize),
        )
        if self.then and (then := f.voice.given(card=_BID, prize=_PRIZE).steps(*self.then)):
            yield rule(headed("when you have taken a prize", then))
        limit = f"after {words.count(self.rounds, 'round')}, or " if self.rounds else ""
        yield f"Stop {limit}when hands are empty or the stock has too few cards for a round."

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("prizes", says=""),
            Zone("offered", Per.SEAT, label="bid", says="bids {}", quiet=True),
            Zone("spent_bids", spent=True, display=Display.HIDDEN, says=""),
            Counter("bid_strength", per=Per.SEAT, hidden=True),
            Verb("offer", "chooses {}", "bid {}", words=("bid", "play")),
        )
        e.term(
            "strength_of(card)",
            quoted(self.strength, (*path, "strength")) if self.strength else formula("height(card)"),
        )
        e.routine("after_prize(card, prize)", sourced(self.then, (*path, "then")))
        e.restyle("won", display=Display.CARDS)
        e.add(At.WATCH, _PROSPECTS)

    def expand(self, e: Expansion) -> Block:
        needed = "1" if self.one_prize else "len(holding)"
        taking = (
            "me = after(before(opener), most(bid_strength, bidders)); bidders -= me",
            "taken = move(highest(prizes), my.won)",
            'after_prize(first(my.offered), taken); fire("prize_won", taken)',
        )
        one_round = (
            f"if not holding or len(stock) < {needed}: break",
            f'draw(stock, prizes, {needed}); say("to be won: {{prizes}}")',
            "opener = after(opener, active); bidders = holding",
            _BIDS,
            each("_", "range(players)", when("prizes and bidders", taking)),
            "move(offered, spent_bids)",
        )
        return block("opener = dealer", each("_", f"range({self.rounds or _MOST_ROUNDS})", one_round))


_BIDS = """
for me in at_once(bidders, opener):
    picked = choose("offer", my.hand, secret=True); move(picked, my.chosen)
horizon()
for me in going(bidders, opener):
    my.bid_strength = strength_of(first(move(my.chosen, my.offered)))
"""
# A high card is well spent where the prizes differ most.
_PROSPECTS = """
card_bid = height(my.chosen); gap = height(highest(prizes)) - height(lowest(prizes))
watch(
    card_bid, card_bid * gap, card_bid * height(highest(prizes)), card_bid * height(prizes), card_bid * card_bid,
    about="[spends a high card where the prizes are worth it|saves your high cards for better prizes]",
)
"""

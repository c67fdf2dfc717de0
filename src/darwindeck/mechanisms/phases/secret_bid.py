"""A secret bid for tricks, made with cards that are put aside: each suit stands for a number.

```yaml
format_version: 2
name: Under the Table
player_count: 4
setup: {hand_size: 8, trump: S}
turn_structure:
  phases:
    - {type: secret_bid, count: 2}
    - type: play
      turn: [{one_of: [{type: play, match: [suit]}]}]
      resolution: {type: trick}
win_conditions: {goal: high_score, deals: 4}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, each, when
from darwindeck.language.declarations import Counter, Lasts, Per, SeenBy, Table, Verb, Worth, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Earlier, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Prize, Whole
from darwindeck.mechanisms.scoring.goal import Goal

_WORTH = {
    "diamonds": 0,
    "spades": 1,
    "hearts": 2,
    "clubs": 3,
}  # as many as the lobes of its sign, a diamond having none


@part
class SecretBid(Phase):
    """Everyone puts `count` cards aside, as a bid of an exact number of tricks: ♦ 0, ♠ 1, ♥ 2 and ♣ 3 each.

    An exact bid scores the `bonus`, and as much again for each player who misses. One player may show their bid for a
    `premium`, or their hand too for twice that. With `sets_trumps`, the next deal's trumps are the suit that stands for
    the number of exact bids.
    """

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3), Mark.SETTING] = 3
    bonus: Prize = 10
    premium: Annotated[Whole, Field(ge=0, le=1000), Among(0, 5, 10, 30), Mark.POINTS] = 0
    sets_trumps: bool = False
    type: Literal["secret_bid"] = "secret_bid"

    most_in_a_deal = 1
    changes_hands = True
    may_pass = True
    resizes_hands = True
    learning_cost = 2.5

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {**super().rule_names(path, f), (*path, "sets_trumps"): "trumps set by the last deal's bids"}

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.POINTS, Gift.SCORES_AT_END, Gift.SCORES_TAKINGS)
        yield from (Gift.PICKS_CARDS, Gift.USES_SUITS, Gift.USES_SUIT_ORDER)
        if self.sets_trumps:
            yield Gift.TRUMPS

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        tricks = [phase for phase in f.plays if phase.in_rounds and phase in f.phases[int(path[-1]) :]]
        if not tricks or f.gives(Gift.BIDS, Gift.DECLARER):
            yield Fault(path, "this is the one bid for tricks; follow it with a trick phase, and no other bidding")
        if f.setup.teams or f.sits_out or f.setup.shrinks or f.goal is Goal.LOW_SCORE:
            yield Fault(path, "everyone bids for themself, with full hands, for a high score; remove this")
        if 2 * self.count >= f.hand_size:
            fewer = {(*path, "count"): 1} if self.count > 1 else None
            yield Fault((*path, "count"), "this takes half a hand or more; put fewer aside", fewer)
        if self.sets_trumps and (f.one_deal or len(f.givers(Gift.TRUMPS)) > 1 or not f.gives(Gift.USES_TRUMPS)):
            yield Fault((*path, "sets_trumps"), "this is for later deals of tricks with no other trumps; remove it")

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Bidding"

    def cards_spent(self, f: Facts) -> int:
        return self.count

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 25, ", and take exactly as many as your discards say")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        if self.sets_trumps:
            suits = ", ".join(
                f"{suit} if {'nobody' if not n else words.number(n)} did"
                for suit, n in _WORTH.items()
                if n <= f.players
            )
            yield (
                "The first deal has no trumps. After that, trumps go by how many players made their bids in the deal"
                f" before: {suits}{', and none if more did' * (f.players >= len(_WORTH))}."
            )

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        worth = words.listed(f"a {suit[:-1]} {n}" for suit, n in _WORTH.items())
        how = "Add up their suits" if self.count > 1 else "Go by its suit"
        yield (
            f"Everyone puts {words.count(self.count, 'card')} face down, as a secret bid of exactly how many"
            f" {terms.round_name(f)}s they will win. {how}, counting {worth}."
        )
        if self.premium:
            yield (
                "Then go round once from the dealer's left. You may pass; or offer to declare, if nobody has made an"
                " offer; or offer to reveal, which overrules a declaration and ends the round."
                " A player who is overruled may then reveal instead, or pass."
            )
            yield "Only the offer that stands counts. To declare, turn up your bid. To reveal, turn up your hand too."

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        yield (
            f"Turn up the bids. If you won exactly as many {terms.round_name(f)}s as you bid, score"
            f" {words.points(self.bonus)}, and {self.bonus} more for each player who did not."
        )
        if self.premium:
            yield (
                f"Declaring is worth {words.points(self.premium)}, and revealing {2 * self.premium}."
                " The player scores that if their bid is exact; if not, each of the others does."
            )

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("bid_cards", Per.SEAT, SeenBy.OWNER, label="Bid cards", says=""),
            Table("tricks_bid", tuple(Worth(suit, n) for suit, n in _WORTH.items())),
            Counter("showing", "seat", label="Playing for the premium"),
            Counter("premium", blank=0),
            Counter("exact_bids", starts="-1", lasts=Lasts.GAME, hidden=True),
            Verb("bid with", "puts {} aside", "bid with {}", words=("discard",)),
            Verb("declare", "offers to declare"),
            Verb("reveal", "offers to reveal"),
        )
        if self.sets_trumps:
            named = (f"if exact_bids == {n}: make_trumps({suit})" for suit, n in _WORTH.items())
            e.add(At.DEALT, tuple(named))
        e.add(At.SCORING, when("bid_cards", self._scored()), rank=3)
        e.add(At.WATCH, _PROSPECTS.format(count=self.count), rank=1)
        e.add(At.WATCH, bool(self.premium) and _AT_STAKE, rank=2)

    def _scored(self) -> Piece:
        premium = when(
            "showing in exact",
            'award_for(showing, premium, " for the premium")',
            otherwise='for one in everyone - showing: award_for(one, premium, " for the lost premium")',
        )
        return (
            _TURNED_UP,
            self.sets_trumps and "exact_bids = len(exact)",
            f'for one in exact: award_for(one, {self.bonus} * (1 + len(everyone - exact)), " for an exact bid")',
            bool(self.premium) and when("showing", premium),
        )

    def expand(self, e: Expansion) -> Block:
        one_card = 'card = choose("bid with", my.hand, secret=True, same_turn={}); move(card, my.bid_cards)'
        put_aside = each("me", "everyone", [one_card.format(i > 0) for i in range(self.count)])
        return block(put_aside, bool(self.premium) and _OFFERS.format(single=self.premium, double=2 * self.premium))


_OFFERS = """
overruled = None
for me in everyone:
    match choose():
        case "pass":
            pass
        case "declare" if not showing:
            showing = me; premium = {single}
        case "reveal":
            overruled = showing; showing = me; premium = {double}
            break
for me in overruled:
    match choose():
        case "pass":
            pass
        case "reveal":
            showing = me
horizon()
for me in showing:
    turn_face_up(my.bid_cards)
    if premium == {double}: turn_face_up(my.hand)
"""
_TURNED_UP = """
exact = nobody
for me in everyone:
    wanted = tricks_bid(turn_face_up(my.bid_cards))
    say("a bid of {wanted}, with {my.tricks:trick} won", tag="aside")
    if wanted == my.tricks: exact |= me
"""
# Cards still to be put aside are taken to be middling, both as bids and as winners of tricks.
_PROSPECTS = """
to_come = {count} - len(my.bid_cards)
needed = tricks_bid(my.bid_cards) - my.tricks
gap = needed * 100 + to_come * 150 - expected * (kept_size - to_come) // max(kept_size, 1)
if_lost = (0 <= needed <= kept_size) * (100 - holds)
if_won = (1 <= needed <= kept_size + 1) * holds
for reach in [7, 15, 30]:
    watch(
        min(max(gap, 0), reach * 10) * if_lost + min(max(gap - 100, 0), reach * 10) * if_won,
        about="the chance of making your bid",
    )
    watch(
        min(max(-gap, 0), reach * 10) * if_lost + min(max(100 - gap, 0), reach * 10) * if_won,
        about="the chance of making your bid",
    )
near = max(200 - abs(gap), 0) * if_lost + max(200 - abs(gap - 100), 0) * if_won
doubt = doubt_of(kept)
watch(
    tricks_bid(my.bid_cards), if_lost + if_won, near * doubt, near * kept_size, doubt,
    about="the chance of making your bid",
)
watch((needed == 0) * (100 - holds) + (needed == 1) * holds, about="the chance of making your bid")
"""
_AT_STAKE = """
at_stake = premium if showing == me else 0
watch(at_stake, at_stake * near, at_stake * doubt, at_stake * needed, about="your chances with the premium")
"""

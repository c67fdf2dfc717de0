"""Lanes: everyone builds a small hand in each, and the best hand wins it.

```yaml
format_version: 2
name: Three Stones
player_count: 2
setup: {hand_size: 5}
turn_structure:
  phases:
    - {type: lanes, lanes: 3}
win_conditions: {goal: high_score}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, each, stage, when
from darwindeck.language.declarations import Counter, Per, Verb, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Effects, Expression, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.layouts.common import needs_hands, needs_names, turn_order, turns
from darwindeck.mechanisms.numbers import Whole

_GIVEN = (("cards", Kind.CARDS),)
_YOURS = Phrase("your cards there", Kind.CARDS, plural=True, sure=True)
_SOME = Phrase("those cards", Kind.CARDS, plural=True, sure=True)


@part
class Lanes(Phase):
    """Each turn a card goes to the player's side of one of the `lanes`, which holds `size`, and another is drawn.

    When all its sides are full, the best wins the lane and a point; of equals, that which was full first. From the
    best: a run in one suit, one rank, a run, one suit, and the rest; then the highest card. `strength` is a number to
    go by instead. `then` is effects for the winner. With `side_by_side`, whoever has that many lanes next to each
    other, or over half of all, ends the phase and scores as if they had every lane.
    """

    lanes: Annotated[Whole, Field(ge=2, le=9), Among(2, 3, 4, 5, 7), Mark.SETTING] = 3
    size: Annotated[Whole, Field(ge=2, le=4), Among(2, 3, 4), Mark.SETTING] = 3
    side_by_side: Annotated[Whole | None, Field(ge=2, le=4), Among(2, 3)] = None
    strength: Annotated[Expression | None, Hole(Kind.NUMBER, _GIVEN), Mark.NO_ACTOR] = None
    then: Annotated[Effects, Hole(None, _GIVEN)] = ()
    type: Literal["lanes"] = "lanes"

    most_in_a_deal = 1
    changes_hands = True
    resizes_hands = True
    learning_cost = 2.5

    def most_drawn(self, f: Facts) -> int:
        return self.lanes * self.size * f.players

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.POINTS, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY, Gift.USES_SUITS)
        yield from (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
        if not self.strength:
            yield from (Gift.USES_RANK_ORDER, Gift.USES_RUNS)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from needs_hands(path, f)
        yield from needs_names(path, f, "lanes", "lane_winners")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        each = f.hand_size - f.uneven_deal + f.stock_size // f.players
        if each < self.lanes * self.size:
            message = f"each player needs {self.lanes * self.size} cards and gets {each}; have fewer or smaller lanes"
            fewer = each // self.size
            yield Fault(path, message, {(*path, "lanes"): fewer} if fewer > 1 else None)
        if self.side_by_side and self.side_by_side > self.lanes:
            yield Fault((*path, "side_by_side"), f"there are only {self.lanes} lanes; ask for fewer")

    def family(self, path: Path, f: Facts) -> Family | None:
        nouns = "Banner Border Cairn Frontier Hedgerow Landmark Milestone Rampart"
        return Family(self.type, nouns, is_extra=bool(f.plays))

    @property
    def _most(self) -> int:
        return self.lanes // 2 + 1

    @property
    def _stretches(self) -> list[range]:
        """The lanes that lie side by side, where so few are not most of the lanes anyway."""
        n = self.side_by_side or self._most
        return [range(at, at + n) for at in range(1, self.lanes - n + 2)] if n < self._most else []

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "build rival hands in lanes")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        lanes = words.count(self.lanes, "lane")
        yield f"Mark out {lanes} in a row, numbered from 1. Each player has their own side of each."

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        size = words.count(self.size, "card")
        yield turn_order(f)
        yield (
            f"On your turn, play a card face up to your side of any lane where you have fewer than {size}."
            " Then draw a card, if the stock has one. If you cannot play, miss your turn."
        )
        everyone = "both players have" if f.players == 2 else "everyone has"
        yield f"When {everyone} {size} in a lane, the best hand there wins the lane and scores 1 point."
        yield self._ranking(f)
        if self.then and (then := f.voice.given(cards=_YOURS).steps(*self.then)):
            yield rule(headed("when you have won a lane, before anyone draws", then))
        if self.side_by_side:
            together = f", or {words.number(self.side_by_side)} side by side" * bool(self._stretches)
            yield (
                f"As soon as you have won {words.count(self._most, 'lane')}{together}, play ends, and you score"
                f" {self.lanes} in all for lanes. Anyone else keeps 1 for each lane that they have won."
            )
        yield f"Play {'also ' * bool(self.side_by_side)}ends when nobody can play."

    def _ranking(self, f: Facts) -> str:
        first = "the one that was finished first wins"
        if self.strength:
            v = f.voice.given(cards=_SOME)
            worth = v.stated(f"some cards are worth {v.noun(self.strength).text}", self.strength, you="their owner")
            return f"{worth} The hand that is worth most is best. If hands are level, {first}."
        return (
            "From best to worst, hands are: a run in one suit; all of one rank; a run; all of one suit; anything else."
            " A run is cards of consecutive ranks, played in any order."
            f" Between hands of one kind, only the highest card counts; if those are level, {first}."
        )

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"lane_won": Cue("you win a lane with {}", Kind.CARDS)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("lanes", Per.SEAT, ordered=True, places=self.lanes, says=""),
            Counter("lane_winners", "seat", places=self.lanes, label="Won by"),
            Counter("lane_leaders", "seat", places=self.lanes, hidden=True),
            Counter("lane_best", places=self.lanes, hidden=True),
            Counter("lanes_won", per=Per.SEAT, hidden=True),
            Counter("lane_card", "card", hidden=True),
            Verb("lane", "puts it in lane {}", "lane {}"),
        )
        e.term("open_lanes", f"[lane for lane in places(my.lanes) if len(lane) < {self.size}]")
        e.term("is_run(cards)", f"len(ranks(cards)) == len(cards) and spread_of(cards) < {self.size}")
        e.term("spread_of(cards)", "height(highest(cards)) - height(lowest(cards))")
        # Of an unfinished hand, it is the best that it may yet become.
        e.term("lane_kind(cards)", _KIND)
        e.routine("after_lane(cards)", sourced(self.then, (*path, "then")))
        if self.strength:
            e.term("lane_strength(cards)", quoted(self.strength, (*path, "strength")))
            e.term("lane_promise(cards)", "lane_strength(cards)")
        else:
            e.term("lane_strength(cards)", "16 * lane_kind(cards) + height(highest(cards))")
            e.term("lane_promise(cards)", "(len(cards) - 1) * (lane_kind(cards) - 2) if cards else 0")
        e.routine("watch_lanes", _PROSPECTS)
        e.add(At.WATCH, "watch_lanes()")

    def expand(self, e: Expansion) -> Block:
        stretches = (" and ".join(f"lane_winners[{n}] == me" for n in lanes) for lanes in self._stretches)
        enough = " or ".join([f"my.lanes_won >= {self._most}", *stretches])
        settled = f'award_for(me, {self.lanes} - my.lanes_won, " for having enough lanes"); leave("lanes")'
        won = (
            "lane_winners[lane] = me; my.lanes_won += 1; winning = my.lanes[lane] & deck",
            'say("{me} wins lane {number(lane)} with {winning}", tag="striking"); award(me, 1)',
            'after_lane(winning); fire("lane_won", winning)',
            self.side_by_side is not None and when(enough, settled),
        )
        full = (
            "worth = lane_strength(lane & deck)",
            "if not lane_leaders[lane] or worth > lane_best[lane]: lane_leaders[lane] = me; lane_best[lane] = worth",
            when(
                f"not lane_winners[lane] and all(len(one.lanes[lane]) == {self.size} for one in active)",
                each("me", "lane_leaders[lane]", won),
            ),
        )
        turn = (
            'lane_card = choose("play", my.hand); lane = choose("lane", spots, same_turn=True)',
            "move(lane_card, lane); lane_card = None; turns_missed = 0",
            when(f"len(lane) == {self.size}", full),
            "draw_card(my.hand)",
        )
        # This is `open_lanes` without its loop, which would be much of the cost of a turn.
        room = (f"(my.lanes[{n}] if len(my.lanes[{n}]) < {self.size} else None)" for n in range(1, self.lanes + 1))
        return block(stage("lanes", turns(f"spots = {' | '.join(room)}", when("my.hand and spots", turn))))


_KIND = """(
    (4 if is_run(cards) else 1) if len(suits(cards)) == 1 else 3 if len(ranks(cards)) == 1 else 2 * is_run(cards)
)"""
# A card is picked before its lane, so it is judged by the best lane that it could go to.
_PROSPECTS = """
spare = my.hand - lane_card
gain = max(lane_promise(lane | lane_card) - lane_promise(lane & deck) for lane in open_lanes) if lane_card else 0
watch(sum(lane_promise(lane & deck) for lane in places(my.lanes)), gain, about="the hands that your lanes could make")
watch(my.lanes_won, about="wins you [more|fewer] lanes")
watch(height(my.lanes | lane_card), about="puts [higher|lower] cards in your lanes")
watch(sum(empty(lane) for lane in open_lanes), about="leaves you [more|fewer] empty lanes")
watch(
    spare & rank(lane_card), spare & (above(lane_card) | below(lane_card)),
    about="leaves you [more|fewer] cards that suit your lanes",
)
watch(
    sum(len(spare & ranks(lane)) for lane in open_lanes if len(ranks(lane)) == 1),
    about="leaves you [more|fewer] cards that suit your lanes",
)
watch(
    sum(len(spare & (above(lane) | below(lane))) for lane in open_lanes if len(suits(lane)) == 1),
    about="leaves you [more|fewer] cards that suit your lanes",
)
watch(
    sum(lane_promise(lane & deck) for lane in places(my.lanes) if lane_leaders[lane] - me),
    about="the lanes in which you are behind",
)
"""

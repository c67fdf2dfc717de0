"""Passing cards to another player, or into the crib."""

from collections.abc import Iterable, Iterator
from enum import auto
from typing import Annotated, Literal, assert_never

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, times, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Display, Per, SeenBy, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import seats, terms
from darwindeck.mechanisms.base import Earlier, Phase
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.phases.showdown import Payout
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.scoring.goal import Goal


class Direction(Word):
    LEFT = auto()
    RIGHT = auto()
    ACROSS = auto()
    HOLD = auto()
    CRIB = auto()


@part
class PassPhase(Phase):
    """Everyone passes cards at once. The directions take turns from deal to deal."""

    count: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3, 4)]
    directions: Annotated[tuple[Direction, ...], Field(min_length=1, max_length=4), Mark.SETTING, Mark.DETAIL] = (
        Direction.LEFT,
    )
    type: Literal["pass"] = "pass"

    changes_hands = True

    @property
    def resizes_hands(self) -> bool:
        return Direction.CRIB in self.directions

    def cards_spent(self, f: Facts) -> int | None:
        return self.count if set(self.directions) == {Direction.CRIB} else super().cards_spent(f)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield Gift.PICKS_CARDS
        if Direction.CRIB in self.directions:
            yield Gift.CRIB

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from too_many_passed(path, f, self.count)
        for i, direction in enumerate(self.directions):
            if direction is Direction.ACROSS and (f.players % 2 or f.sits_out):
                message = "nobody sits across unless an even number play and none can drop out; use left or right"
                yield Fault((*path, "directions", i), message)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        for i, direction in enumerate(self.directions):
            if direction is Direction.CRIB and Payout.VALUE not in f.all(Payout):
                yield Fault((*path, "directions", i), "a crib is never counted; add a showdown with 'scores: value'")

    def title(self, f: Facts) -> str:
        usual = "Passing" if terms.passes_cards(f) == "passes" else "Giving cards"
        return "The crib" if set(self.directions) == {Direction.CRIB} else usual

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        directions = self.directions[:1] if f.one_deal else self.directions
        if set(directions) == {Direction.HOLD}:
            return
        gaps = seats.dropped_out(f, earlier) or f.goal is Goal.LAST_ONE_IN or f.gives(Gift.SHORT_STACKS)
        ways = [_receiver(f, direction, bool(gaps)) for direction in directions]
        cards = words.count(self.count, "card") + or_all_they_have(f, self.count, earlier)
        text = f"All at once, everyone {terms.passes_cards(f)} {cards} face down"
        crib = "The crib is an extra hand for the dealer, which nobody sees until the showdown."
        if len(set(ways)) == 1:
            yield words.paragraph(f"{text} {ways[0]}.", crib if Direction.CRIB in directions else "")
            return
        yield f"{text}."
        last = (f.deal_limit or len(ways) + 1) <= len(ways) and not f.genome.win_conditions.play_off_ties
        again = "" if last else "; then start over"
        yield f"The way changes with each deal: {', '.join(ways)}{again}."
        if Direction.CRIB in directions:
            yield crib

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Zone("passing", Per.SEAT, SeenBy.OWNER), Zone("crib", None, SeenBy.NOBODY, display=Display.COUNT))
        if Direction.CRIB in self.directions and e.once(Direction.CRIB):
            e.add(At.HANDS_SCORED, 'if crib: award_for(dealer, strict_worth(show(crib)), " for the crib")')

    def expand(self, e: Expansion) -> Block:
        """Nothing arrives until all have chosen."""
        n, ways = len(self.directions), dict.fromkeys(self.directions)
        across = "after(" * (e.f.players // 2) + "giver" + ")" * (e.f.players // 2)
        receivers = {Direction.LEFT: "after(giver, active)", Direction.RIGHT: "before(giver, active)"}

        def due(*wanted: Direction) -> str | None:
            deals = [str(i) for i, way in enumerate(self.directions) if way in wanted]
            return None if len(deals) == n else f"deals_done % {n} in [{', '.join(deals)}]"

        def arrive(way: Direction) -> Piece:
            if way is Direction.CRIB:
                return "move(passing, crib)"
            return f"for giver in active: move(giver.passing, {receivers.get(way, across)}.hand)"

        moving = [way for way in ways if way is not Direction.HOLD]
        lone = [way for way in moving if way is not Direction.RIGHT]  # a player left alone has nobody on the right
        passes = due(*moving)
        if Direction.RIGHT in ways and e.f.sits_out:
            passes = f"({passes or True}) and (len(active) > 1 or {bool(lone) and due(*lone)})"
        picks = times(self.count, 'card = choose("pass", my.hand, secret=True, same_turn=True); move(card, my.passing)')
        arrivals = [when(due(way) if len(moving) > 1 else None, arrive(way)) for way in moving]
        return when(passes, each("me", "at_once(active, start=seat(0))", picks), arrivals) if moving else ()


def too_many_passed(path: Path, f: Facts, count: int) -> Iterator[Fault]:
    if count > f.hand_size:
        yield Fault(path, f"a hand has only {f.hand_size} cards; pass fewer")


def or_all_they_have(f: Facts, count: int, earlier: Earlier) -> str:
    """Allows for a hand that is too short."""
    thinned = any(phase.resizes_hands for phase in earlier) and (forecast.cards_each(f, earlier) or 0) < count
    short = thinned or (f.setup.shrinks and count > 1) or count > f.hand_size - f.uneven_deal
    return " (or all they have)" if short else ""


def _receiver(f: Facts, direction: Direction, gaps: bool) -> str:
    match direction:
        case Direction.HOLD:
            return "not at all"
        case Direction.CRIB:
            return "into the crib"
        case Direction.LEFT | Direction.RIGHT | Direction.ACROSS if f.players == 2:
            return "to the other player"
        case Direction.LEFT | Direction.RIGHT:
            return f"to the nearest player in the deal on their {direction}" if gaps else f"to the {direction}"
        case Direction.ACROSS:
            return "across the table"
    assert_never(direction)

"""The cards that are laid face up after the deal: on the table, or one turned up."""

from collections.abc import Iterable
from typing import assert_never

from darwindeck.language import words
from darwindeck.language.blocks import when
from darwindeck.language.declarations import Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.setup.deal import TurnUp, hands_may_differ, has_fixed_hands
from darwindeck.mechanisms.setup.trumps import Trump, until_changed, when_turned


class TableCards(Implied):
    path = ("setup", "table_cards")

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return {cls.path: random.rng.choice((1, 2, f.players))} if need is Need.TABLE else None

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.USES_TABLE):
            yield Fault(path, "nobody takes table cards; add a capture or a draft", Need.REFILL)

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield f"Lay {words.count(f.setup.table_cards, 'card')} face up on the table."

    def declare(self, path: Path, e: Expansion) -> None:
        e.add(At.FACE_UP, f"draw(stock, table, {e.f.setup.table_cards})")


class TurnedUp(Implied):
    path = ("setup", "turn_up")

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.setup.turn_up is TurnUp.DEALER and (hands_may_differ(f) or f.blind or has_fixed_hands(f)):
            yield Fault(path, "the dealer's last card is shown only from an even deal of hands; use aside")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        used = {
            TurnUp.ASIDE: f.gives(Gift.USES_TURN_UP),
            TurnUp.DEALER: f.setup.trump is Trump.TURN_UP,
            TurnUp.TABLE: f.gives(Gift.USES_TABLE),
            TurnUp.DISCARD: f.gives(Gift.DISCARDS, Gift.TAKES_DISCARDS),
        }
        if not used[f.at(path)]:
            yield Fault(path, "the turned-up card is never used there; move it or remove it")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield _turn_up(f, f.at(self.path))

    def declare(self, path: Path, e: Expansion) -> None:
        place = e.f.setup.turn_up
        if place is TurnUp.DEALER:
            return
        e.declare(Zone("turn_up", label="Turned up", quiet=place is not TurnUp.ASIDE))
        e.add(At.FACE_UP, when("not names_trumps" if e.f.turns_up_once else None, "draw(stock, turn_up)"))
        if place is not TurnUp.ASIDE:
            e.add(At.PREPARE, f"move(turn_up, {place})")


def _turn_up(f: Facts, place: TurnUp) -> str:
    match place:
        case TurnUp.ASIDE:
            text = "turn up the next card and leave it aside"
        case TurnUp.DISCARD:
            text = "turn up the next card to start the discard pile"
        case TurnUp.TABLE:
            where = "with the table cards" if f.setup.table_cards else "on the table, as the table card"
            text = f"turn up the next card and lay it {where}"
        case TurnUp.DEALER:
            text = "the dealer shows their own last card to everyone, and keeps it"
        case _:
            assert_never(place)
    text = when_turned(f) + text
    trumps = f"Its suit is trumps{until_changed(f) or ' for the whole deal'}." if f.setup.trump is Trump.TURN_UP else ""
    piles = any(phase.resolution.is_plain_pile and phase.card_play for phase in f.plays)
    inert = place is TurnUp.DISCARD and piles and f.gives(Gift.SPECIAL_CARDS)
    return words.paragraph(words.sentence(text), trumps, "If it is a special card, nothing happens." if inert else "")

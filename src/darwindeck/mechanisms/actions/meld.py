"""Laying down melds, and adding to them."""

from collections.abc import Iterable
from enum import auto
from typing import Literal

from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Action
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import with_action
from darwindeck.mechanisms.random_parts import RandomParts

MELD_SIZE = 3
SET = "cards of one rank"
RUN = "cards of consecutive ranks in one suit"


class MeldKind(Word):
    SET = auto()
    RUN = auto()


@part
class Meld(Action):
    """Lay down three cards as a set or a run, or `only` as one of those. It does not use up the step."""

    only: MeldKind | None = None
    type: Literal["meld"] = "meld"

    is_free = True
    sheds = True
    learning_cost = 1.5

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return with_action(f, at, cls()) if need is Need.MELD else None

    @property
    def kinds(self) -> set[MeldKind]:
        return {self.only} if self.only else set(MeldKind)

    @property
    def moves(self) -> set[object]:
        return {(self.type, kind) for kind in self.kinds}

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.MELDS, Gift.SETS, Gift.PICKS_CARDS, Gift.USES_SUITS)
        if self.only is not MeldKind.SET:
            yield from (Gift.USES_RUNS, Gift.USES_RANK_ORDER)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return f"lay down {self.only if self.kinds != _kinds_in(phase) else 'meld'}s"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        apart = (
            " Melds are not cards won" + ", nor table cards" * bool(terms.turned_up(f)) + "."
            if f.wins_cards or terms.turned_up(f)
            else ""
        )
        kinds = {MeldKind.SET: f"a set (three {SET})", MeldKind.RUN: f"a run (three {RUN})"}
        allowed = " or ".join(text for kind, text in kinds.items() if kind in _kinds_in(phase))
        return f"A meld is {allowed}, laid face up.{apart}"


def _kinds_in(phase: PlayPhase) -> set[MeldKind]:
    return {kind for one in phase.actions if isinstance(one, Meld) for kind in one.kinds}


@part
class LayOff(Action):
    """Add a card to anyone's meld. It does not use up the step."""

    type: Literal["lay_off"] = "lay_off"

    is_free = True

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.has(Meld):
            yield Fault(path, "there are no melds to add to; add a meld action", Need.MELD)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return "lay off cards"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        ways = {MeldKind.SET: "the fourth card of a set", MeldKind.RUN: "the next card at either end of a run"}
        laid = [way for kind, way in ways.items() if any(meld.only in (None, kind) for meld in f.all(Meld))]
        return f"To lay off is to add a card to anyone's meld: {' or '.join(laid)}."

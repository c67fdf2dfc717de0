"""The order of the phases in a deal."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from darwindeck.language.fault import PHASES, Fault, Need
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Clause, Mechanism, Phase, Pitch
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class TurnStructure(Mechanism):
    """What happens in a deal, in order."""

    phases: Annotated[tuple[Phase, ...], Field(min_length=1, max_length=12)]

    learning_cost = 0

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.PLAY, Gift.BETS):
            yield Fault(PHASES, "nothing is played or bet; add a play or betting phase", Need.PLAY)
        for i, phase in enumerate(self.phases):
            most = phase.most_in_a_deal
            if most and sum(other.type == phase.type for other in self.phases[:i]) >= most:
                yield Fault((*PHASES, i), f"a deal has at most {most} of this phase; remove this one")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        emptied = False
        for i, phase in enumerate(self.phases):
            if emptied and phase.needs_cards:
                message = "the phase before leaves hands empty; end that one after some rounds"
                yield Fault((*PHASES, i), message, Need.SHORTER_PHASE)
            if phase.takes_turns:
                emptied = phase.empties_hands

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 1000, "size up your cards")

"""Asking another player for a rank."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.declarations import Verb
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Action
from darwindeck.mechanisms.expansion import Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Ask(Action):
    """Ask a player for all their cards of a rank that you hold, and draw if they have none.

    With `again`, getting that rank either way earns another turn.
    """

    again: bool = False
    type: Literal["ask"] = "ask"

    gifts = (Gift.ASKS, Gift.ROBS, Gift.PICKS_CARDS)
    needs_only_cards = True
    learning_cost = 1.5
    adds_card = True

    @property
    def always_moves(self) -> bool:
        return True

    @property
    def draws(self) -> bool:
        return True

    @property
    def earns_turns(self) -> bool:
        return self.again

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        phase = f.play_at(path)
        if len(f.at(path[:-1])) > 2:
            yield Fault(path, "an ask may share its step with one other action; give it a step of its own")
        if self.again and (phase.in_rounds or phase.in_series):
            yield Fault((*path, "again"), f"a {phase.resolution.type} has no extra turns; remove this")

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return f"ask {'the other' if f.is_for_two else 'another'} player for a rank that you hold"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        holder = "Ask someone who has cards, if anyone does. " if not f.is_for_two else ""
        again = " If you get that rank either way, show it and take another turn." if self.again else ""
        return (
            f"{holder}The player you ask gives you all their cards of that rank;"
            f" if they have none, draw a card from the stock.{again}"
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            *(Verb(f"ask {i}", f"asks {{seat {i}}} for {{}}", f"ask {{seat {i}}} for {{}}") for i in range(e.f.players))
        )
        e.term("askable", "prefer(active - me, holding)")
        # A look-ahead goes on past the answer, since what the asker knows of it is in the guessed hands.
        e.routine("ask(asked, wanted, may_go_again)", _ASK)

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        return [
            Option(
                f"ask {i}", f"ask(seat({i}), wanted, {self.again})", "ranks(my.hand)", f"seat({i}) in askable", "wanted"
            )
            for i in range(e.f.players)
        ]


_ASK = """
got = move(asked.hand & wanted, shown)
show(asked.hand & wanted, guesses=8)
move(shown, my.hand)
if not got:
    restock()
    drawn = draw(stock, my.hand)
    if may_go_again and show(drawn & wanted):
        goes_again = True
elif may_go_again:
    goes_again = True
"""

"""Betting against the house."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions.draw import DrawCard
from darwindeck.mechanisms.base import Clause, Mechanism, Pitch
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.phases.betting import BettingPhase
from darwindeck.mechanisms.phases.showdown import ShowdownPhase
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import Pass, Step
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.resolutions.pile import Pile
from darwindeck.mechanisms.scoring.hand_values import HandEvaluation, Method


@part
class House(Mechanism):
    """A hand that nobody plays and everyone bets against. It draws until its total reaches `stands_on`."""

    stands_on: Annotated[Whole, Field(ge=1, le=63), Among(12, 15, 16, 17, 18, 25)]
    natural_pays: Annotated[Whole, Field(ge=100, le=1000), Among(100, 150, 200)] = 100

    gifts = (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
    learning_cost = 2
    is_one_rule = True

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.HOUSE_RULES or f.setup.house is None:
            return None
        hit_or_stand = PlayPhase((Step((DrawCard(), Pass()), 52),), Pile(), Until.ROUNDS, 1)
        kept = [phase for phase in f.plays if phase.until is Until.ROUNDS] or [hit_or_stand]
        limit = max(f.hand_limit or 0, f.setup.house.stands_on + 4)
        return {
            ("setup", "ante"): 0,
            ("setup", "hand_size"): 2,
            PHASES: (f.first(BettingPhase) or BettingPhase(max_raises=1), *kept, ShowdownPhase()),
            ("hand_evaluation",): HandEvaluation(Method.POINT_TOTAL, limit=limit),
        }

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if [at[-1] for at, _ in f.find(BettingPhase)] != [0] or f.setup.ante:
            yield Fault(path, "stakes against a house come first; give one betting phase and no ante", Need.HOUSE_RULES)
        if f.showdown != ShowdownPhase() or (f.hand_limit or 0) < self.stands_on:
            message = (
                "the house plays to a total; end with a plain showdown, and a point_total limit of stands_on or more"
            )
            yield Fault(path, message, Need.HOUSE_RULES)
        if f.gives(Gift.MAKER, Gift.KNOCKS):
            yield Fault(path, "the house cannot name trumps or answer a knock; remove one of them")
        for at, betting in f.find(BettingPhase):
            if betting.max_raises and DrawCard() not in f.all(DrawCard):
                yield Fault(at, "a raise buys a card; add a draw or give max_raises 0", {(*at, "max_raises"): 0})

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 10, f"draw toward {f.hand_limit}")
        yield Pitch(Clause.AIM, 10, ", and beat the house without going over")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield "Deal a hand to the house too, with only its first card face up. The house never runs out of chips."

    def betting_rules(self, f: Facts, phase: BettingPhase) -> Iterator[str]:
        yield f"Everyone stakes {phase.min_bet} against the house, or all they have if that is less."
        yield (
            f"A natural is a hand that totals {f.hand_limit} with just as many cards as were dealt."
            " If the house has one, go straight to the showdown."
        )
        if phase.max_raises:
            yield (
                f"In the play you may raise, at most {words.times(phase.max_raises)},"
                " in place of a draw from the stock:"
                f" stake {phase.min_bet} more, if you have it, and draw a card."
                " You may not raise after an ordinary draw, nor make an ordinary draw after a raise."
            )

    def showdown_rules(self, f: Facts) -> Iterator[str]:
        yield f"The house shows its hand, and draws from the stock until its total is {self.stands_on} or more."
        yield (
            f"If you are over {f.hand_limit}, you lose your stake, whatever the house has."
            " Otherwise you win as much as you"
            " staked if the house is over or lower, lose your stake if it is higher,"
            " and keep your stake if it is level."
        )
        pays = f", and wins a player {self.natural_pays} for each 100 staked, rounded down"
        yield f"A natural beats any hand but another natural{pays if self.natural_pays != 100 else ''}."

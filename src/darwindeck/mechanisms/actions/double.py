"""A stake on the tricks, which either side may offer to double."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.declarations import Counter, Verb
from darwindeck.language.fault import Fault, Need
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Action, Clause, Pitch
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Double(Action):
    """The side with more tricks scores a stake of 1. Once a turn, offer to double it, up to `most`.

    The next player accepts, or concedes the stake as it stands. Nobody doubles a stake that would win them the game.
    """

    most: Annotated[Whole, Field(ge=2, le=1000), Among(2, 4, 8, 16), Mark.SETTING] = 16
    type: Literal["double"] = "double"

    gifts = (Gift.POINTS, Gift.SCORES_AT_END, Gift.SCORES_TAKINGS, Gift.BLUFFS, Gift.STOPS_EARLY)
    keeps_hands_level = True
    learning_cost = 2

    @property
    def is_free(self) -> bool:
        return True

    def rescaled(self, path: Path, f: Facts, factor: int) -> None:
        return None

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        phase = f.play_at(path)
        if not phase.resolution.follows_lead or phase.card_play not in f.at(path[:-1]):
            yield Fault(path, "the stake is on tricks; put this beside a play action in one", Need.PLAY)
        if f.sides != 2 or f.sits_out:
            yield Fault(path, "a double is between two sides, with everyone in the deal; remove this")
        if path != f.find(Double)[0][0]:
            yield Fault(path, "a deal has one stake; remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.goal_is_points or f.gives(Gift.LOW_SCORE_WINS) or f.one_deal:
            yield Fault(path, "a stake is for the highest score over several deals; remove this")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.TWIST, 20, "; double the stake, and they must accept or concede", "Double-Dare Daring")

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return "double"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        target, who = f.genome.win_conditions.target, "The next player" if f.setup.teams else "Your opponent"
        limits = [f"the stake would go over {self.most}"] * (not target or self.most < 2 * _greatest_under(target))
        limits += [f"your score plus the stake is already {target} or more"] * bool(target)
        return (
            f"The deal's stake starts at 1 point. You may double once in a turn, unless {words.listed(limits, 'or')}."
            f" {who} then accepts, and the stake is doubled; or concedes, and you score the stake as it was."
            " A conceded deal ends at once, with nothing more scored."
        )

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        tricks = forecast.rounds_played(f)
        level = "With equal tricks, whoever won the earlier trick does" + "; with none won, nobody" * (not tricks)
        yield words.paragraph(
            f"Unless the deal was conceded, {'the side that' if f.setup.teams else 'whoever'} won more tricks scores"
            " the stake.",
            f"{level}." * (not tricks or tricks % 2 == 0),
        )

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("stake", starts="1"), Counter("doubled", "truth", hidden=True))
        e.declare(Counter("first_winner", "seat", hidden=True))
        e.declare(Verb("double", "offers to double the stake", tags=("wager", "raise")))
        e.declare(Verb("accept", tags=("wager", "call")), Verb("concede", tags=("wager", "fold")))
        e.term("tricks_ahead(one)", f"2 * {e.over_side('{}.tricks', 'one')} - sum(tricks)")
        e.on("trick_won(cards)", "if not first_winner: first_winner = me")
        e.add(At.TURN_BEGINS, "doubled = False")
        e.add(At.SCORING, _SETTLED)
        e.add(At.WATCH, _WATCHED, rank=1)

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        target = e.f.genome.win_conditions.target
        needed = f" and my.{e.score} + stake < {target}" * bool(target)
        return [Option("double", _OFFERED, if_=f"not doubled and 2 * stake <= {self.most}{needed}")]


def _greatest_under(target: int) -> int:
    """Of the stakes, which are powers of two."""
    return 1 << max(0, (target - 1).bit_length() - 1)


_OFFERED = """
doubled = True
doubler = me
for me in after(me):
    match choose():
        case "accept":
            stake *= 2
        case "concede":
            award_for(doubler, stake, " for the stake")
            leave("deal")
"""
_SETTLED = """
if first_winner:
    award_for(first_winner if tricks_ahead(first_winner) >= 0 else after(first_winner), stake, " for the stake")
"""
_WATCHED = """
watch(stake, about="[plays for a higher stake|keeps the stake down]")
watch(
    stake * tricks_ahead(me), stake * expected, stake * holds, stake * len(kept),
    about="your chance of winning the stake",
)
watch(
    stake * (first_winner in side(me)), stake * height(highest(kept)), stake * len(my.played),
    about="your chance of winning the stake",
)
"""

"""Where a game falls short of what was asked for."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from darwindeck.analysis.aim import WEIGHTS_OF_RULES, Aim
from darwindeck.analysis.fitness import FitnessMetrics

_NEAR_IN_SKILL = 0.15  # about the interval of a published figure
_FOR_ANY_MISS = 0.1


class Miss(NamedTuple):
    text: str
    size: float
    """1 is as bad as a length that is out by a factor of seven."""


def length_misses(aim: Aim, minutes: float) -> Iterator[Miss]:
    """By the minutes that are shown, which are whole."""
    least, most = aim.minutes or (0, math.inf)
    shown = max(1, round(minutes))
    if not round(least) <= shown <= max(most, round(most) if most < math.inf else most):
        end, way = (least, "under") if shown < least else (most, "over")
        gap = f"{round(abs(shown - end), 1):g} {way} the {least:g} to {most:g} that were wanted"
        yield Miss(f"It takes {shown} minute{'s' * (shown > 1)}, {gap}.", abs(math.log(minutes / end)) / 2)


def weight_misses(aim: Aim, simplicity: float) -> Iterator[Miss]:
    low, high = WEIGHTS_OF_RULES[aim.complexity] if aim.complexity else (0, 1)
    if gap := max(0, low - simplicity, simplicity - high):
        way = "under" if simplicity < low else "over"
        band = f"the {low:.2f} to {high:.2f} of {aim.complexity} rules"
        yield Miss(f"Its simplicity is {simplicity:.2f}, {max(gap, 0.01):.2f} {way} {band}.", gap)


def missed_wishes(aim: Aim, result: FitnessMetrics) -> list[Miss]:
    misses = [*length_misses(aim, result.minutes), *weight_misses(aim, result.rules_complexity)]
    if aim.skill is not None and abs(gap := result.skill_vs_luck - aim.skill) > _NEAR_IN_SKILL:
        way = f"{abs(gap):.2f} {'over' if gap > 0 else 'under'} the {aim.skill:g} that was wanted"
        misses.append(Miss(f"Its skill is {result.skill_vs_luck:.2f}, {way}.", abs(gap) - _NEAR_IN_SKILL))
    return misses


def shortfall(misses: Iterable[Miss]) -> float:
    """What they cost a game in the search, on the scale of fitness."""
    return sum(_FOR_ANY_MISS + miss.size / 2 for miss in misses)

"""The checks, a module for each area of the language. Each lists its `STRUCTURE` and its `SENSE` checks."""

from collections.abc import Iterator

from darwindeck.genome.checks import effects, hands, phases, play, scoring, setup, winning
from darwindeck.genome.facts import Facts
from darwindeck.language.fault import Fault

_AREAS = (setup, phases, play, effects, hands, winning, scoring)


def structural_faults(f: Facts) -> Iterator[Fault]:
    return (fault for area in _AREAS for check in area.STRUCTURE for fault in check(f))


def incoherences(f: Facts) -> Iterator[Fault]:
    return (fault for area in _AREAS for check in area.SENSE for fault in check(f))

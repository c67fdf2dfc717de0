"""Partnerships."""

from collections.abc import Iterable, Iterator, Mapping

from darwindeck.language import words
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Clause, Implied, Pitch
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts


class Teams(Implied):
    path = ("setup", "teams")
    is_one_rule = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "partnerships"}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.players % f.sides or f.players == f.sides:
            yield Fault(path, f"{f.players} players do not make {f.sides} partnerships; remove this")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.COMPANY, 10, " with a partner")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        partners = "opposite each other" if f.players == 2 * f.sides else "alternately round the table"
        yield (
            f"Form {words.count(f.sides, 'side')} of {words.number(f.players // f.sides)}, partners sitting {partners}."
            f" Partners {'have one score and ' if f.has_points or not f.one_deal else ''}win together."
        )

    def declare(self, path: Path, e: Expansion) -> None:
        seats = ("after(" * n + "dealer" + ")" * n for n in range(1, e.f.sides + 1))
        e.term("one_of_each_side", " | ".join(seats))


def not_for_partners(f: Facts, what: str) -> Iterator[Fault]:
    if f.setup.teams:
        yield Fault(Teams.path, f"partners cannot share {what}; remove one of them")

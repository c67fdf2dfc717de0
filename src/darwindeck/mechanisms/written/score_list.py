"""`scoring`: what each player scores at the end of a deal, as expressions."""

from collections.abc import Iterable

from darwindeck.language import syntax as x
from darwindeck.language.blocks import each, joined
from darwindeck.language.declarations import SeenBy
from darwindeck.language.fields import quoted
from darwindeck.language.reader import read_expression, read_heading
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.scoring.goal import Goal

_RANK = 5  # after the mechanisms that score, and before a slam


class ScoreList(Implied):
    path = ("scoring",)
    gifts = (Gift.POINTS, Gift.SCORES_AT_END)

    @property
    def only_scores(self) -> bool:
        return True

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        amounts = [quoted(text, (*path, i)) for i, text in enumerate(f.genome.scoring)]
        shows = [f"show(my.{zone})" for zone in _hidden_zones_read(f)]
        told = (x.Call("announce", (x.Call("sum", (x.Constant(0), amount)),)) for amount in amounts)
        awards = [x.Do(x.Call("award", (x.Name("me"), amount))) for amount in told]
        e.add(At.SCORING, ("horizon()", each("me", "active", shows, awards)), _RANK)
        total = joined("+", *amounts)
        assert total is not None
        e.progress.append((0, x.Unary("-", total) if f.goal is Goal.LOW_SCORE else total))


def _hidden_zones_read(f: Facts) -> Iterable[str]:
    """Of those that each seat has. They are shown, so that everyone can check the score."""
    terms = {read_heading(term.name)[0]: read_expression(term.means).names for term in f.genome.terms}
    names = x.names_in(map(read_expression, f.genome.scoring))
    for _ in terms:
        names = names.union(*(terms.get(name, ()) for name in names))
    zones = {"hand": f.setup.hands != "face_up"} | {
        zone.name: bool(zone.per) and zone.seen_by is not SeenBy.EVERYONE for zone in f.setup.zones
    }
    return (name for name, hidden in zones.items() if hidden and name in names)

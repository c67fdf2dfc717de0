"""The names that a genome declares, and the effects that it writes for the deal, for triggers and after play."""

from collections.abc import Iterable, Iterator
from functools import cache

from darwindeck.language import syntax as x
from darwindeck.language.blocks import when
from darwindeck.language.declarations import Counter, Routine, Table, Term, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.fields import quoted, sourced
from darwindeck.language.reader import read_heading
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift

# After the triggers of mechanisms, which score cards and carry out their powers.
_RANK = 10
_GIVEN_BY = {
    Gift.POINTS: "score award award_for win",
    Gift.USES_TABLE: "table",
    Gift.USES_TURN_UP: "turn_up",
    Gift.DISCARDS: "discard",
    Gift.TAKES_DISCARDS: "discard",
    Gift.DRAWS: "stock draw_card fill refill deal",
    Gift.WON_CARDS: "won",
    Gift.USES_CARD_VALUES: "value deadwood addends best_total up_to combinations completed",
    Gift.USES_TRUMPS: "trump trumps",
    Gift.USES_RANK_ORDER: "height highest lowest strongest weakest higher lower above below next_rank rising falling "
    "run_starts hand_rank deadwood",
    Gift.EXTRA_TURNS: "again goes_again",
    Gift.STOPS_EARLY: "end_phase end_deal leave",
}
"""Written rules give what their names suggest."""


@cache
def _names(gift: Gift) -> frozenset[str]:
    return frozenset(_GIVEN_BY[gift].split())


def _declared(f: Facts) -> Iterator[tuple[Path, Zone | Counter | Table | Term | Routine]]:
    for path in (("setup", "zones"), ("setup", "counters"), ("tables",), ("terms",), ("routines",)):
        yield from (((*path, i), one) for i, one in enumerate(f.at(path)))


class Written(Implied):
    path = ()

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        return bool(
            f.texts or f.setup.zones or f.setup.counters or f.genome.tables or f.genome.routines or f.genome.verbs
        )

    def gives(self, f: Facts) -> Iterable[Gift]:
        trees = [tree for path, tree in f.trees if path[0] != "quantities"]
        names = x.names_in(trees)
        yield from (gift for gift in _GIVEN_BY if not _names(gift).isdisjoint(names))
        if f.genome.win_conditions.score in names:
            yield Gift.POINTS
        if "choose" in names or any(isinstance(node, x.Choice) for tree in trees for node in tree.walk()):
            yield Gift.PLAY

    def points_at(self, path: Path) -> Iterable[Path]:
        return ()

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        seen: set[str] = set()
        for at, declared in _declared(f):
            try:
                name, parameters = read_heading(declared.name)
            except x.RuleError as error:
                yield Fault(at, error.message)
                continue
            if not isinstance(declared, Term | Routine) and (parameters or name != declared.name):
                yield Fault(at, "this name is one word, in small letters, digits and _; mend it")
            elif name in seen:
                yield Fault(at, f"{name} is declared twice; keep one")
            seen.add(name)
            yield from _replacing(at, name, declared)
        for i, trigger in enumerate(f.genome.triggers):
            try:
                read_heading(trigger.when)
            except x.RuleError as error:
                yield Fault(("triggers", i, "when"), error.message)

    def declare(self, path: Path, e: Expansion) -> None:
        genome = e.f.genome
        e.add(At.DEALT, sourced(genome.setup.deal, ("setup", "deal")), _RANK)
        e.add(At.PREPARE, sourced(genome.setup.prepare, ("setup", "prepare")), _RANK)
        e.add(At.SCORING, sourced(genome.after_play, ("after_play",)), -_RANK)
        for i, trigger in enumerate(genome.triggers):
            at = ("triggers", i)
            body = when(trigger.if_ and quoted(trigger.if_, (*at, "if_")), sourced(trigger.do, (*at, "do")))
            e.on(trigger.when, x.Sourced(x.Origin(at), body), rank=_RANK)


def _replacing(at: Path, name: str, declared: object) -> Iterator[Fault]:
    """The engine relies on these two."""
    if name == "hand" and not (isinstance(declared, Zone) and declared.per == "seat" and not declared.places):
        yield Fault(at, "the hand is one zone for each seat; give it 'per: seat' and no places")
    if name == "stock" and not (
        isinstance(declared, Zone) and declared.ordered and not (declared.per or declared.places)
    ):
        yield Fault(at, "the stock is one shared pile; give it 'ordered: true', and no 'per' or places")


def declare_written(e: Expansion) -> None:
    """Comes last, so that the game's own declaration of a common name stands."""
    genome = e.f.genome
    for at, one in _declared(e.f):
        name, parameters = read_heading(one.name)
        e.places[name] = at
        if isinstance(one, Term):
            e.declare(TermDefinition(name, parameters, quoted(one.means, (*at, "means"))))
        elif isinstance(one, Routine):
            e.declare(RoutineDefinition(name, parameters, sourced(one.do, (*at, "do"))))
        else:
            e.declare(one)
    e.declare(*genome.verbs)
    if genome.setup.next_dealer:
        e.next_dealer = quoted(genome.setup.next_dealer, ("setup", "next_dealer"))

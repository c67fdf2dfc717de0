"""A genome with every mechanism expanded: as rules for the compiler, and as a genome again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from darwindeck.genome.root import GameGenome, Setup
from darwindeck.language import syntax as x
from darwindeck.language.blocks import block, formula
from darwindeck.language.declarations import Counter, Routine, Table, Term, Trigger, Zone
from darwindeck.language.names import CALLS, RESERVED
from darwindeck.language.rules import RoutineDefinition, Rules, TermDefinition, TitledPhase
from darwindeck.language.writer import write_effects, write_expression
from darwindeck.mechanisms import common
from darwindeck.mechanisms.expansion import At, Declared, Expansion, mentioned
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.phases.order import TurnStructure
from darwindeck.mechanisms.scoring.ending import WinConditions
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.written.declared import declare_written
from darwindeck.mechanisms.written.script import DoPhase

T = TypeVar("T")

_TURNS_CARDS = frozenset({"face_up", "face_down", "turn_face_up", "turn_face_down"})


def expand(f: Facts) -> Rules:
    """Raises RuleError. The genome must have passed its mechanisms' checks."""
    e = Expansion(f)
    e.declare(*common.COMMON, *common.VERBS, *common.KEPT_BY_THE_ENGINE)
    for path, mechanism in f.mechanisms:
        mechanism.declare(path, e)
    phases = tuple(
        TitledPhase(phase.title(f), _from(("turn_structure", "phases", i), phase.expand(e), e.at(At.PHASE_OVER)))
        for i, phase in enumerate(f.phases)
    )
    made = {name for name, one in e.names.items() if one not in common.COMMON} if _declares(f) else set()
    declare_written(e)
    deal = _from(("setup",), e.at(At.HANDS_DEALT), e.at(At.FACE_UP), e.at(At.DEALT))
    prepare = _from(("setup",), e.at(At.PREPARE))
    after_play = _from(("win_conditions",), e.at(At.SHOWDOWN), e.at(At.SCORING))
    decide = _from(("win_conditions",), e.at(At.SETTLE), e.at(At.RECALL), e.at(At.ENDING))
    triggers = tuple(trigger for _, trigger in sorted(e.triggers, key=lambda pair: pair[0]))
    next_dealer, quantities = formula(e.next_dealer), block(e.at(At.KEEPING), e.at(At.WATCH), e.at(At.WATCH_LAST))

    played = [*deal, *prepare, *after_play, *decide, *(s for one in (*phases, *triggers) for s in one.body)]
    always = {"hand", "stock", "value", e.score, *(counter.name for counter in common.KEPT_BY_THE_ENGINE)}
    used = _reached(e, x.names_in([*played, next_dealer]) | always)
    if e.places:
        _check_names(e, used, made, [*played, *quantities])
    used = _reached(e, used | x.names_in(quantities))
    kept = {name: one for name, one in e.names.items() if name in used}
    return Rules(
        players=f.players,
        sides=f.sides,
        ranks=f.setup.ranks,
        suits=f.setup.suits,
        deck=f.deck,
        zones=_all(kept, Zone),
        counters=_all(kept, Counter),
        tables=_all(kept, Table),
        terms=_all(kept, TermDefinition),
        routines=_all(kept, RoutineDefinition),
        triggers=triggers,
        verbs=e.verbs,
        places=e.places,
        unused=frozenset(e.names.keys() - used),
        deal=deal,
        prepare=prepare,
        phases=phases,
        after_play=after_play,
        decide=decide,
        next_dealer=next_dealer,
        quantities=quantities,
        score=e.score,
        low_wins=f.goal is Goal.LOW_SCORE,
        turns_cards=not _TURNS_CARDS.isdisjoint(used - e.names.keys()),
    )


def _declares(f: Facts) -> bool:
    return bool(f.setup.zones or f.setup.counters or f.genome.tables or f.genome.terms or f.genome.routines)


def _from(path: tuple[str | int, ...], *pieces: x.Block) -> x.Block:
    body = block(*pieces)
    return body and (x.Sourced(x.Origin(path, written=False), body),)


def _all(declared: dict[str, Declared], kind: type[T]) -> dict[str, T]:
    return {name: one for name, one in declared.items() if isinstance(one, kind)}


def _reached(e: Expansion, names: Iterable[str]) -> set[str]:
    found, due = set(), set(names)
    while due:
        found |= due
        due = {other for name in due if name in e.names for other in mentioned(e.names[name])} - found
    return found


def _check_names(e: Expansion, used: set[str], made: set[str], statements: list[x.Statement]) -> None:
    """A mechanism's locals are plain names, so one of the game's own could be mistaken for them."""
    routines = (one.body for one in e.names.values() if isinstance(one, RoutineDefinition) and one.name in used)
    locals_ = _assigned([*statements, *(statement for body in routines for statement in body)])
    common_names = {one.name for one in common.COMMON}
    for name, path in e.places.items():
        called = isinstance(e.names[name], TermDefinition | RoutineDefinition | Table)
        if (name in RESERVED and name != "value") or (called and name in CALLS):
            message = f"{name} has a meaning of its own; use another name"
        elif name not in common_names and (name in made or name in locals_):
            message = f"one of this game's mechanisms uses the name {name}; use another"
        elif (
            name not in used and name not in x.names_in(statements) and name not in _reached(e, x.names_in(statements))
        ):
            message = "no rule uses this; use it or remove it"
        else:
            continue
        error = x.RuleError(message)
        error.trace(x.Origin(path))
        raise error


def _assigned(nodes: Iterable[x.Node]) -> set[str]:
    """By mechanisms, and not by what the genome says itself."""
    names = set()
    for node in nodes:
        if isinstance(node, x.Assign) and isinstance(node.target, x.Name):
            names.add(node.target.name)
        elif not isinstance(node, x.Expr) and not (isinstance(node, x.Sourced) and node.origin.written):
            names |= _assigned(node.children())
    return names


def core_genome(genome: GameGenome, rules: Rules, verbs: Iterable[str]) -> GameGenome:
    """The same game for the same number of players, in the core alone."""

    def written(body: x.Block) -> tuple[str, ...]:
        return (write_effects(body),) if body else ()

    def heading(one: TermDefinition | RoutineDefinition) -> str:
        return one.name + (f"({', '.join(one.parameters)})" if one.parameters else "")

    setup = Setup(
        ranks=genome.setup.ranks,
        suits=genome.setup.suits,
        without=genome.setup.without,
        teams=genome.setup.teams,
        zones=tuple(rules.zones.values()),
        counters=tuple(one for one in rules.counters.values() if one not in common.KEPT_BY_THE_ENGINE),
        deal=written(rules.deal),
        prepare=written(rules.prepare),
        next_dealer=write_expression(rules.next_dealer),
    )
    goal = Goal.LOW_SCORE if rules.low_wins else Goal.HIGH_SCORE
    core = GameGenome(
        genome.name,
        genome.player_count,
        setup,
        TurnStructure(tuple(DoPhase(written(body), title) for title, body in rules.phases)),
        WinConditions(goal, score=rules.score, decide=written(rules.decide)),
    )
    return replace(
        core,
        description=genome.description,
        tables=tuple(rules.tables.values()),
        terms=tuple(Term(heading(one), write_expression(one.body)) for one in rules.terms.values()),
        routines=tuple(Routine(heading(one), written(one.body)) for one in rules.routines.values()),
        triggers=tuple(Trigger(heading(one), written(one.body)) for one in rules.triggers if one.body),
        verbs=tuple(rules.verbs[name] for name in dict.fromkeys(verbs) if name in rules.verbs),
        after_play=written(rules.after_play),
        quantities=written(rules.quantities),
    )

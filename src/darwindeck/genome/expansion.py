"""A genome with every mechanism expanded: as rules for the compiler, and as a genome again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from darwindeck.compiler.program import Compiled
from darwindeck.genome.own_names import OwnNames
from darwindeck.genome.root import GameGenome, Setup
from darwindeck.language import syntax as x
from darwindeck.language.blocks import block, formula
from darwindeck.language.declarations import Counter, Routine, Table, Term, Trigger, Zone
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
    bodies = [
        _from(("turn_structure", "phases", i), phase.expand(e), e.at(At.PHASE_OVER)) for i, phase in enumerate(f.phases)
    ]
    bodies += (
        _from(("setup",), e.at(At.HANDS_DEALT), e.at(At.FACE_UP), e.at(At.DEALT)),
        _from(("setup",), e.at(At.PREPARE)),
        _from(("win_conditions",), e.at(At.SHOWDOWN), e.at(At.SCORING)),
        _from(("win_conditions",), e.at(At.SETTLE), e.at(At.RECALL), e.at(At.ENDING)),
    )
    quantities, made = block(e.at(At.KEEPING), e.at(At.WATCH), e.at(At.WATCH_LAST)), set(e.names)
    declare_written(e)
    own = OwnNames(e, made)
    bodies, quantities = [own.clear(body) for body in bodies], own.clear(quantities)
    next_dealer = own.clear(formula(e.next_dealer))
    triggers = tuple(own.clear_definition(trigger) for _, trigger in sorted(e.triggers, key=lambda pair: pair[0]))
    *played_phases, deal, prepare, after_play, decide = bodies
    phases = tuple(TitledPhase(phase.title(f), body) for phase, body in zip(f.phases, played_phases, strict=True))

    played = [next_dealer, *chain(*bodies, *(trigger.body for trigger in triggers))]
    in_play = x.names_in(played) | {"hand", "stock", "value", e.score}
    used = _reached(e, in_play | x.names_in(quantities) | {counter.name for counter in common.KEPT_BY_THE_ENGINE})
    wanted: set[str] = set()
    if e.places:
        own.check([*played, *_bodies(e, used)])
        wanted = _reached(e, in_play | x.names_in(tree for path, tree in f.trees if path[0] == "quantities"))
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
        idle=tuple(path for name, path in e.places.items() if name not in wanted),
        deal=deal,
        prepare=prepare,
        phases=phases,
        after_play=after_play,
        decide=decide,
        next_dealer=next_dealer,
        quantities=quantities,
        score=e.score,
        low_wins=f.goal is Goal.LOW_SCORE,
        deals=None if f.deal_limit == 1 and not f.one_deal else f.deal_limit,
        turns_cards=not _TURNS_CARDS.isdisjoint(used - e.names.keys()),
    )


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


def _bodies(e: Expansion, names: set[str]) -> Iterator[x.Node]:
    for name, one in e.names.items():
        if name in names and isinstance(one, TermDefinition | RoutineDefinition):
            yield from one.body if isinstance(one, RoutineDefinition) else (one.body,)


def core_genome(genome: GameGenome, compiled: Compiled) -> GameGenome:
    """The same game for the same number of players, in the core alone."""
    rules, verbs = compiled.rules, (verb.name for verb in compiled.verbs)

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
        triggers=tuple(
            Trigger(heading(one), written(one.body) or ("pass",))
            for one in rules.triggers
            if one.name in compiled.events
        ),
        verbs=tuple(rules.verbs[name] for name in dict.fromkeys(verbs) if name in rules.verbs),
        after_play=written(rules.after_play),
        quantities=written(rules.quantities),
    )

"""A genome with every mechanism expanded: as rules for the compiler, and as a genome again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar, cast

from darwindeck.compiler.program import Compiled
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

_COMMON_NAMES = frozenset(one.name for one in common.COMMON)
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
    made = set(e.names)
    declare_written(e)
    deal = _from(("setup",), e.at(At.HANDS_DEALT), e.at(At.FACE_UP), e.at(At.DEALT))
    prepare = _from(("setup",), e.at(At.PREPARE))
    after_play = _from(("win_conditions",), e.at(At.SHOWDOWN), e.at(At.SCORING))
    decide = _from(("win_conditions",), e.at(At.SETTLE), e.at(At.RECALL), e.at(At.ENDING))
    triggers = tuple(trigger for _, trigger in sorted(e.triggers, key=lambda pair: pair[0]))
    next_dealer, quantities = formula(e.next_dealer), block(e.at(At.KEEPING), e.at(At.WATCH), e.at(At.WATCH_LAST))

    played: list[x.Node] = [*deal, *prepare, *after_play, *decide, next_dealer]
    played += (statement for *_, body in (*phases, *triggers) for statement in cast(x.Block, body))
    always = {"hand", "stock", "value", e.score, *(counter.name for counter in common.KEPT_BY_THE_ENGINE)}
    if e.places:
        _check_names(e, made, played, quantities)
    used = _reached(e, x.names_in([*played, *quantities]) | always)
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


def _check_names(e: Expansion, made: set[str], played: list[x.Node], quantities: x.Block) -> None:
    """Mechanisms use plain names, so one of the game's own could be mistaken for theirs."""
    used = _reached(e, x.names_in([*played, *quantities]))
    definitions = [one for name, one in e.names.items() if name in used]
    bodies: list[x.Node] = [one.body for one in definitions if isinstance(one, TermDefinition)]
    bodies += (statement for one in definitions if isinstance(one, RoutineDefinition) for statement in one.body)
    theirs = list(_unwritten([*played, *bodies]))
    assigned = (node.target for node in (*theirs, *_unwritten(quantities)) if isinstance(node, x.Assign))
    taken = {node.name for node in theirs if isinstance(node, x.Name | x.Own | x.Call) and node.name in made}
    taken |= {target.name for target in assigned if isinstance(target, x.Name)}
    wanted = _reached(
        e,
        x.names_in([*played, *(tree for path, tree in e.f.trees if path[0] == "quantities")])
        | {"hand", "stock", "value", e.score},
    )
    for name, path in e.places.items():
        called = isinstance(e.names[name], TermDefinition | RoutineDefinition | Table)
        if (name in RESERVED and not (name == "value" and isinstance(e.names[name], Table))) or (
            called and name in CALLS
        ):
            message = f"{name} has a meaning of its own; use another name"
        elif name in taken and name not in _COMMON_NAMES:
            message = f"one of this game's mechanisms uses the name {name}; use another"
        elif name not in wanted:
            message = "no rule uses this; use it or remove it"
        else:
            continue
        raise x.RuleError.of(path, message)


def _unwritten(nodes: Iterable[x.Node]) -> Iterator[x.Node]:
    """What mechanisms made, and the genome does not say itself."""
    for node in nodes:
        if not (isinstance(node, x.Sourced | x.Quoted) and node.origin.written):
            yield node
            yield from _unwritten(node.children())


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

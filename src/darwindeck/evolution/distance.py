"""How alike two games are, counted in rules and leaving their numbers aside."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import replace

from darwindeck.analysis.rule_names import name_at
from darwindeck.analysis.usage import RuleUse, only_scores
from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import pieces
from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Trigger
from darwindeck.language.fault import PHASES
from darwindeck.language.fields import hole_of
from darwindeck.language.marks import NO_RULES, Mark
from darwindeck.language.rewriting import Trees, inside, is_commentary, rewritten, text_of
from darwindeck.language.tree import Node, Path, dotted, is_part, is_removable, is_within, walk, walk_outside
from darwindeck.mechanisms.base import Family, Mechanism, Phase, Resolution
from darwindeck.mechanisms.facts import Facts, facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.rulebook import sections

RuleSet = frozenset[str]
"""A game's rules, each as a few words."""
NEW_RULES = 2

# Which rank or suit a rule is for makes no new game.
_SUIT_WORDS = {**dict.fromkeys("CDHS", "suit"), "red": "colour", "black": "colour"}
_FRAMES, _FOR_A_FRAME = (dotted(PHASES), dotted((*PHASES, "resolution"))), 3
_OTHER = Family("other", Resolution.nouns)


def _words(part: object) -> str:
    leaves = (node.value for node in walk(part) if node.value is not None and type(node.value) not in (int, tuple))
    named = (leaf for leaf in leaves if not isinstance(leaf, Rank))
    return " ".join(type(leaf).__name__ if is_part(leaf) else _SUIT_WORDS.get(leaf, str(leaf)) for leaf in named)


def _in_general(node: x.Node) -> x.Node | Trees | None:
    """Without what only says how much, or which rank or suit."""
    match node:
        case x.Name(name) if name in NAMED_SETS:
            return x.Name(NAMED_SETS[name][0])
        case x.Text() | x.Constant(int()):
            return x.Name("some")
        case x.Unary("-", amount) | x.Binary("+" | "-" | "*" | "//", amount, x.Constant()):
            return rewritten((amount,), _in_general)
        case x.Binary("+" | "*", x.Constant(), amount):
            return rewritten((amount,), _in_general)
        case x.Binary("<=" | ">=" as op):
            return inside(replace(node, op=op[0]), _in_general)
    return None


def _written_rules(facts: Facts, node: Node, place: str) -> Iterator[tuple[str, Path]]:
    """An expression is one rule, and so is each statement. A block counts by its heading."""
    holder = facts.at(node.path[: -1 - node.is_item])
    occasion = holder.when.partition("(")[0] if isinstance(holder, Trigger) else getattr(holder, "verb", "")
    for path, piece in pieces(facts.genome, node.path).items():
        if is_commentary(piece):
            continue
        whole = (x.Choice((piece,)),) if isinstance(piece, x.Offer) else (piece,)
        heading = text_of(rewritten(whole, _in_general)).splitlines()[isinstance(piece, x.Offer)]
        yield " ".join(filter(None, [place, occasion, heading.strip()])), path


@functools.lru_cache(maxsize=4096)
def _placed_rules(genome: GameGenome) -> tuple[tuple[str, Path], ...]:
    facts = facts_of(genome)
    retold = [(rule, at) for path, one in facts.mechanisms for at, rule in one.counts_as(path, facts)]
    whole = {path for path, one in facts.mechanisms if one.is_one_rule}
    found: list[tuple[str, Path]] = []
    counted: Path | None = None
    for node in walk_outside(genome, Mark.DETAIL, *NO_RULES):
        if counted and is_within(node.path, counted):
            continue
        value, place = node.value, dotted(tuple(step for step in node.path if isinstance(step, str)))
        if told := [entry for entry in retold if entry[1] == node.path]:
            counted = node.path
            found += told
        elif type(value) is str and hole_of(node.shape):
            found += _written_rules(facts, node, place)
        elif node.path in whole:
            counted = node.path
            found.append((f"{place} {_words(value)}" if is_part(value) else place, node.path))
        elif isinstance(value, Mechanism) and value.comes_with:
            field = value.comes_with[0]
            found.append((f"{field} {_words(getattr(genome, field))}", node.path))
        elif hasattr(value, "type"):
            found.append((f"{place} {value.type}", node.path))
        elif is_removable(node) and not is_part(value) and type(value) not in (int, tuple):
            found.append((f"{place} {_SUIT_WORDS.get(value, value)}", node.path))
    return tuple(found)


def rule_set(genome: GameGenome) -> RuleSet:
    return frozenset(trait for trait, _ in _placed_rules(genome))


@functools.lru_cache(maxsize=1024)
def score_rules(genome: GameGenome) -> RuleSet:
    """Those that only give points, and the names of any other mechanisms that give some."""
    facts = facts_of(genome)
    givers = (one for _, one in facts.mechanisms if not one.only_scores and Gift.POINTS in one.gives(facts))
    own = (rule for rule, path in _placed_rules(genome) if only_scores(genome, path))
    return frozenset([*own, *(type(one).__name__ for one in givers)])


def live_rules(genome: GameGenome, uses: Iterable[RuleUse]) -> RuleSet:
    """Those that matter."""
    idle = [use.path for use in uses if use.is_idle]
    return frozenset(t for t, path in _placed_rules(genome) if not any(is_within(path, one) for one in idle))


def distance(a: RuleSet, b: RuleSet) -> int:
    """The rules that one has and the other lacks, whichever way round is more."""
    return max(len(a - b), len(b - a))


def novelty(rules: RuleSet, others: Iterable[RuleSet]) -> int:
    """The fewest rules that the game has and one of the others lacks. Leaving rules out is not new."""
    return min(len(rules - other) for other in others)


def unlikeness(a: RuleSet, b: RuleSet) -> float:
    """The share of their rules that only one has. A phase, or what becomes of played cards, counts as several."""
    return sum(map(_weight, a ^ b)) / max(1, sum(map(_weight, a | b)))


@functools.lru_cache(maxsize=4096)
def _weight(rule: str) -> int:
    return _FOR_A_FRAME if rule.partition(" ")[0] in _FRAMES else 1


def added(parent: GameGenome, child: GameGenome) -> list[Path]:
    """Where the child has rules that the parent lacks."""
    known = rule_set(parent)
    return [path for trait, path in _placed_rules(child) if trait not in known]


def changes(parent: GameGenome, child: GameGenome) -> str:
    """In a few words."""
    told = []
    for verb, one, other in (("adds", child, parent), ("drops", parent, child)):
        paths = added(other, one)
        outermost = [path for path in paths if not any(path[: len(p)] == p != path for p in paths)]
        names = list(dict.fromkeys(name_at(one, path) for path in outermost))
        told += [f"{verb} {words.listed(names)}"] if names else []
    return "; ".join(told) or "changes its numbers, or which cards a rule is for"


def families(genome: GameGenome) -> list[Family]:
    """The kind of game: the last family that its rules name, and then any extras, such as bets."""
    facts = facts_of(genome)
    named = [(path, kind) for path, one in facts.mechanisms if (kind := one.family(path, facts))]
    main = [kind for _, kind in sorted(named) if not kind.is_extra][-1:]
    return [*main, *dict.fromkeys(kind for _, kind in named if kind.is_extra)] or [_OTHER]


@functools.lru_cache(maxsize=4096)
def family(genome: GameGenome) -> tuple[str, ...]:
    return tuple(kind.name for kind in families(genome))


@functools.lru_cache(maxsize=1024)
def mechanisms(genome: GameGenome) -> tuple[str, ...]:
    """The names of what it is made of: its phases, what becomes of played cards, and its ways to score."""
    facts = facts_of(genome)
    played = (one.type for _, one in facts.mechanisms if isinstance(one, Phase | Resolution) and one not in facts.plays)
    scored = (str(path[0]) for path, one in facts.mechanisms if one.only_scores and len(path) <= 2)
    return tuple(sorted({*played, *scored}))


def overlap(a: RuleSet, b: RuleSet) -> float:
    """The share of the smaller game's rules that the other has too."""
    return len(a & b) / max(1, min(len(a), len(b)))


def differences(genome: GameGenome, other: GameGenome) -> list[str]:
    """The game's rules that the other's rulebook does not have, each for its own `player_count`."""
    known = {rule for section in sections(for_one_table(other)) for rule in section.sentences}
    return [rule for section in sections(for_one_table(genome)) for rule in section.sentences if rule not in known]

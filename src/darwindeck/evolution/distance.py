"""How alike two games are, counted in rules and leaving their numbers aside."""

import functools
from collections.abc import Iterable, Mapping

from darwindeck.analysis.usage import RuleUse
from darwindeck.analysis.verdict import rule_name
from darwindeck.genome import schema as s
from darwindeck.language import words
from darwindeck.language.cards import Rank
from darwindeck.language.fault import GOAL
from darwindeck.language.tree import Node, Path, dotted, find, get, is_part, is_removable, walk
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.hand_values import Method
from darwindeck.rulebook import sections

RuleSet = frozenset[str]
"""A game's rules, each as a few words."""
NEW_RULES = 2

# Each of these is one rule, whatever is inside it.
_WHOLE = (s.SpecialEffect, s.CardScoringRule, s.Majority, s.HoldBack, s.Contract, s.HandEvaluation, s.Quota, s.House)
_TUNING = {"ranks", "suits", "without", "card_values", "directions", "starts", "play_off_ties", "restock", "turn_up"}
_TUNING |= {"hand_size", "opening_card", "opens", "opens_freely", "offer_turn_up", "shrinks"}
# Which rank or suit a rule is for makes no new game.
_SUIT_WORDS = {**dict.fromkeys("CDHS", "suit"), "red": "colour", "black": "colour"}
# Numbers that are a rule by being there at all.
_SWITCHES = {"books", "teams", "places"}
_CARDS_WON = "points for the number of tricks or cards won"
_GOALS = {s.Goal.MOST_CAPTURED: (s.Goal.HIGH_SCORE, _CARDS_WON), s.Goal.MOST_CHIPS: ("turn_structure.phases betting",)}
# A phase and the field that it cannot be without are one rule, as are bets and the goal of most chips.
_COMES_WITH = {s.ShowdownPhase: "hand_evaluation", s.BidPhase: "contract"}


def _words(part: object) -> str:
    leaves = (node.value for node in walk(part) if node.value is not None and type(node.value) not in (int, tuple))
    named = (leaf for leaf in leaves if not isinstance(leaf, Rank))
    return " ".join(type(leaf).__name__ if is_part(leaf) else _SUIT_WORDS.get(leaf, str(leaf)) for leaf in named)


def _counts_cards_won(genome: s.GameGenome, rule: object) -> bool:
    """The language has many ways to say this one thing, and to change one for another makes no new game."""
    every_card = (None, s.CardCondition())
    match rule:
        case s.CardScoringRule(trigger=s.ScoringTrigger.TRICK_WIN | s.ScoringTrigger.CAPTURE, by_value=False):
            return rule.condition in every_card
        case s.SpecialEffect(when=s.Event.TRICK_WON, effect=s.Score(), only=None) | s.Majority():
            return rule.cards in every_card
        case s.Quota(each=True, side=None):
            return True
        case s.ShowdownPhase(cards=s.Shown.WON) | s.HandEvaluation():
            facts = Facts(genome)
            return facts.method is Method.CARD_COUNT and s.Shown.WON in facts.all(s.Shown)
    return False


def _bars_equal_ranks(genome: s.GameGenome, match: Node) -> bool:
    """To fit by being higher, or by being lower, is one rule."""
    either = {s.Match.HIGHER, s.Match.LOWER}
    return match.value in either and either.issubset(get(genome, match.path[:-1]))


@functools.lru_cache(maxsize=4096)
def _placed_rules(genome: s.GameGenome) -> tuple[tuple[str, Path], ...]:
    goal = genome.win_conditions.goal
    found: list[tuple[str, Path]] = [(str(aim), GOAL) for aim in _GOALS.get(goal, (goal,))]
    inside: Path | None = None
    for node in walk(genome):
        if node.path[: len(inside or ())] == inside or _TUNING.intersection(node.path):
            continue
        place = dotted(tuple(step for step in node.path if isinstance(step, str)))
        if _counts_cards_won(genome, node.value):
            inside = node.path
            found.append((_CARDS_WON, node.path))
        elif isinstance(node.value, _WHOLE):
            inside = node.path
            found.append((f"{place} {_words(node.value)}", node.path))
        elif field := _COMES_WITH.get(type(node.value)):
            found.append((f"{field} {_words(getattr(genome, field))}", node.path))
        elif isinstance(node.value, s.Match) and _bars_equal_ranks(genome, node):
            found.append((f"{place} another rank", node.path))
        elif hasattr(node.value, "type"):
            found.append((f"{place} {node.value.type}", node.path))
        elif node.path[-1] in _SWITCHES and node.value:
            found.append((place, node.path))
        elif is_removable(node) and not is_part(node.value) and type(node.value) not in (int, tuple):
            found.append((f"{place} {_SUIT_WORDS.get(node.value, node.value)}", node.path))
    return tuple(found)


def rule_set(genome: s.GameGenome) -> RuleSet:
    return frozenset(trait for trait, _ in _placed_rules(genome))


def live_rules(genome: s.GameGenome, uses: Iterable[RuleUse]) -> RuleSet:
    """Those that matter."""
    idle = [use.path for use in uses if use.is_idle]
    return frozenset(t for t, path in _placed_rules(genome) if not any(path[: len(one)] == one for one in idle))


def distance(a: RuleSet, b: RuleSet) -> int:
    """The rules that one has and the other lacks, whichever way round is more."""
    return max(len(a - b), len(b - a))


def novelty(rules: RuleSet, others: Iterable[RuleSet]) -> int:
    """The fewest rules that the game has and one of the others lacks. Leaving rules out is not new."""
    return min(len(rules - other) for other in others)


def changes(parent: s.GameGenome, child: s.GameGenome) -> str:
    """In a few words."""
    told = []
    for verb, one, other in (("adds", child, parent), ("drops", parent, child)):
        paths = [path for trait, path in _placed_rules(one) if trait not in rule_set(other)]
        outermost = [path for path in paths if not any(path[: len(p)] == p != path for p in paths)]
        names = list(dict.fromkeys(rule_name(one, path) for path in outermost))
        told += [f"{verb} {words.listed(names)}"] if names else []
    return "; ".join(told) or "changes its numbers, or which cards a rule is for"


def family(genome: s.GameGenome) -> tuple[str, ...]:
    """The kind of game: what becomes of played cards, if any are played, and whether there are bets."""
    kinds = [phase.resolution.type if phase.card_play else "collect" for _, phase in find(genome, s.PlayPhase)][-1:]
    return (*kinds, *(["betting"] if genome.setup.starting_chips else []))


def nearest(genome: s.GameGenome, others: Mapping[str, s.GameGenome]) -> str:
    return min(others, key=lambda name: len(rule_set(genome) ^ rule_set(others[name])))


def differences(genome: s.GameGenome, other: s.GameGenome) -> list[str]:
    """The game's rules that the other's rulebook does not have."""
    known = {rule for section in sections(other) for rule in section.sentences}
    return [rule for section in sections(genome) for rule in section.sentences if rule not in known]

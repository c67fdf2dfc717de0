"""The words for a game that points do not decide: one that is won by `win(...)` alone, or by a counter of its own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import formula, joined
from darwindeck.language.names import RESERVED
from darwindeck.language.naming import is_plural
from darwindeck.language.phrases import stores
from darwindeck.mechanisms.gifts import AWARDS, Gift

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts

_LONGEST_GOAL = 30
"""In words. A longer condition is left to the rule that states it."""


def _names(f: Facts) -> frozenset[str]:
    return x.names_in(tree for path, tree in f.trees if path[0] != "quantities")


def awards_points(f: Facts) -> bool:
    """As opposed to changing a counter by its name."""
    return any(path for path, _ in f.givers(Gift.POINTS)) or not AWARDS.isdisjoint(_names(f))


def is_won_outright(f: Facts) -> bool:
    """Whether nothing but `win(...)` sets the players apart."""
    score = f.genome.win_conditions.score or "score"
    return f.goal_is_points and "win" in _names(f) and score not in _names(f) and not awards_points(f)


def outright_goal(f: Facts) -> str:
    """With its condition, if every way to win is `if ...: win(me)` and can be said away from its rule."""
    ways = list(dict.fromkeys(_ways(tree for _, tree in f.trees)))
    conditions = [way for way in ways if way and _stands_alone(f, way)]
    if ways == conditions and (either := joined("or", *conditions)):
        said = f.voice.aside().clause(either).yes.replace(" (say whether this is so)", "")
        if len(said.split()) <= _LONGEST_GOAL:
            return f"be the first for whom this is true: {said}"
    return "win outright, as the rules below say; there are no points"


def _ways(nodes: Iterable[x.Node], condition: x.Expr | None = None) -> Iterator[x.Expr | None]:
    """For each `win`, the one condition on which `me` wins, or None if it is not so simple."""
    for node in nodes:
        match node:
            case x.Call("win", (winner,)):
                yield condition if winner in (formula("me"), formula("side(me)")) else None
            case x.If(test, then, otherwise):
                yield from _ways(then, joined("and", condition, test))
                yield from _ways(otherwise, joined("and", condition, x.Unary("not", test)))
            case _:
                yield from _ways(node.children(), condition)


def _stands_alone(f: Facts, condition: x.Expr) -> bool:
    bound = {node.variable for node in condition.walk() if isinstance(node, x.Each)}
    used = {node.name for node in condition.walk() if isinstance(node, x.Name)}
    return used <= {*f.voice.setting.declared, *RESERVED, *bound}


def own_score(f: Facts) -> str:
    """The name of the counter that decides the game, if that is not the score."""
    name = f.genome.win_conditions.score
    counter = next((one for one in f.setup.counters if one.name == name != "score"), None)
    return stores.title(counter) if counter else ""


def best_of_own_score(f: Facts) -> str:
    """`the most lives`, `the lowest debt`."""
    name, low = own_score(f), f.gives(Gift.LOW_SCORE_WINS)
    return f"the {('fewest' if low else 'most') if is_plural(name) else 'lowest' if low else 'highest'} {name}"


def own_score_goal(f: Facts) -> str:
    ending = f.genome.win_conditions
    survivors = [f"holders({ending.score})"]
    survivors += [term.name for term in f.genome.terms if formula(term.means) == formula(survivors[0])]
    one_left = [formula(f"len({seats}) {test}") for seats in survivors for test in ("<= 1", "< 2", "== 1")]
    if ending.ends_when and formula(ending.ends_when) in one_left and not f.gives(Gift.LOW_SCORE_WINS):
        return words.paragraph("be the last", "" if f.setup.teams else "player", f"with any {own_score(f)} left")
    return f"finish with {best_of_own_score(f)}"

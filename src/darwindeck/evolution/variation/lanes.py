"""The ways of making a child, which compete for each place in a generation."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from darwindeck.analysis.usage import seldom_tell
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import added, rule_set
from darwindeck.evolution.operators import AddBettingPhaseMutation
from darwindeck.evolution.variation.crossover import crossover, graft
from darwindeck.evolution.variation.length import fit_length
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.evolution.variation.mutations import RemoveRuleMutation
from darwindeck.evolution.variation.pruning import tidy
from darwindeck.evolution.variation.written import tune
from darwindeck.genome.canonical import canonical
from darwindeck.genome.removal import nodes_at, rules, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import text_holding
from darwindeck.genome.wording import reworded
from darwindeck.language.tree import Path
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.rulebook.book import word_count

_TRIES, _MOST_TWISTS, _LOOKS = 12, 4, 4
_UNFITTED_WORDS = 130  # what setting a game's length and chips may save
_ANOTHER, _GRAFT = 0.3, 0.65


@dataclass(frozen=True)
class Order:
    """All that a lane is given."""

    brief: Brief
    lane: str
    parent: GameGenome
    donor: GameGenome
    idle: tuple[Path, ...]
    seed: int
    tried: frozenset[str] = frozenset()
    """The keys of recent children, which it need not make again."""

    def objections(self, genome: GameGenome) -> Iterator[str]:
        """Why `finish` would turn a child away, as far as can be told without playing it."""
        brief = self.brief
        child = replace(genome if brief.origin else tidy(genome), name=self.parent.name)
        if child == self.parent or not brief.is_new(rule_set(child)):
            yield "it is not new: it must differ from its parent, and have two kinds of rule that each classic lacks"
        yield from brief.objections(child, _UNFITTED_WORDS)


@dataclass(frozen=True)
class Child:
    genome: GameGenome
    key: str
    canonical: GameGenome


class NoChildError(Exception):
    """A lane found no child that suits the brief."""


def _mutation(order: Order, rng: Random) -> GameGenome:
    child = mutate(order.parent, rng)
    return mutate(child, rng) if rng.random() < _ANOTHER else child


def _crossover(order: Order, rng: Random) -> GameGenome:
    return (graft if rng.random() < _GRAFT else crossover)(order.parent, order.donor, rng)


def _tuning(order: Order, rng: Random) -> GameGenome:
    child = tune(order.parent, rng)
    return tune(child, rng) if rng.random() < _ANOTHER else child


def _simplifying(order: Order, rng: Random) -> GameGenome:
    """Rules that seldom tell go first."""
    idle = nodes_at(order.parent, order.idle)
    if idle and rng.random() > _ANOTHER:
        leaner = without_rule(order.parent, rng.choice(idle))
        return reworded(leaner, order.parent) if leaner else order.parent
    return RemoveRuleMutation().mutate(order.parent, rng)


LANES: dict[str, Callable[[Order, Random], GameGenome]] = {
    "mutation": _mutation,
    "crossover": _crossover,
    "tuning": _tuning,
    "simplifying": _simplifying,
}
INVENTIVE = ("mutation", "crossover")
"""The lanes that can make something new of a classic."""
MODEL, DIRECTED = "model", "directed"
"""The lanes of a child model and of a root model's own children, which are made elsewhere."""


def _changed(order: Order, rng: Random) -> GameGenome:
    """A random written rule is often one that never applies. It would pass for new, and take a place in the race."""
    for _ in range(_LOOKS):
        child = LANES[order.lane](order, rng)
        written = {path for path in added(order.parent, child) if text_holding(child, path)}
        if not written or not seldom_tell(child, (node for node in rules(child) if node.path in written), order.seed):
            break
    return child


def breed(order: Order) -> Child:
    rng, brief, inventive = Random(order.seed), order.brief, order.lane in INVENTIVE
    parent = order.parent
    for _ in range(_TRIES):
        child = _changed(replace(order, parent=parent), rng)
        if brief.aim.style.needs_bluffs and not facts_of(child).gives(Gift.BLUFFS):
            child = AddBettingPhaseMutation().mutate(child, rng)
        # Only new games can be published, so no child is left as a classic with one thing changed.
        for _ in range(_MOST_TWISTS * inventive):
            if not brief.is_new(rule_set(child)):
                child = _changed(replace(order, parent=child), rng)
        with suppress(NoChildError):
            if (finished := finish(order, child)).key not in order.tried:
                return finished
        if inventive and word_count(child) > brief.most_words + _UNFITTED_WORDS / 2:  # make room for the next try
            parent = RemoveRuleMutation().mutate(parent, rng)
    raise NoChildError


def finish(order: Order, genome: GameGenome) -> Child:
    """Tidies a child and sets its length, whoever made it."""
    brief = order.brief
    child = replace(genome if brief.origin else tidy(genome), name="-")
    if child != order.parent and brief.is_new(rule_set(child)) and brief.admits(child, _UNFITTED_WORDS):
        child = fit_length(child, brief.aim)
        if child != order.parent and brief.admits(child):
            return Child(child, *canonical(child))
    raise NoChildError

"""The ways of making a child, which compete for each place in a generation."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from darwindeck.analysis.gates import paper_faults
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import novelty, rule_set
from darwindeck.evolution.operators import AddBettingPhaseMutation
from darwindeck.evolution.variation.crossover import chain, crossover, graft
from darwindeck.evolution.variation.dice import Dice, one_change
from darwindeck.evolution.variation.forms import head
from darwindeck.evolution.variation.mutate import mutate
from darwindeck.evolution.variation.mutations import RemoveRuleMutation
from darwindeck.evolution.variation.pruning import tidy
from darwindeck.evolution.variation.repair import completed
from darwindeck.evolution.variation.scores import rescore
from darwindeck.evolution.variation.written import tune
from darwindeck.genome.canonical import canonical
from darwindeck.genome.coherence import faults_in_play, faults_of_parts
from darwindeck.genome.removal import nodes_at, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.genome.wording import reworded
from darwindeck.language.syntax import RuleError
from darwindeck.language.tree import Path
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.rulebook.book import word_count

_TRIES, _MOST_CHANGES = 3, 3
# What setting a game's length changes: the tie-break adds words, and chips enough to last save many.
_UNFITTED_WORDS, _UNFITTED_BETS = -25, 130
_ANOTHER, _FULL = 0.3, 0.8
_NOT_NEW = (
    "it is not new: it must differ from its parent, have a rule that no classic has or two that each lacks,"
    " and not keep every rule of one"
)
RULE = "rule "  # how the mark of a rule starts
KEY_START = 8  # characters of a key that `Order.tried` holds


@dataclass(frozen=True)
class Order:
    """All that a lane is given."""

    brief: Brief
    lane: str
    parent: GameGenome
    donor: GameGenome
    idle: tuple[Path, ...]
    seed: int
    tried: str = ""
    """How the keys of recent children start, which it need not make again. One text is cheap to send."""
    paid: Mapping[str, float] = field(default_factory=dict)
    """As `Payoffs.odds` gives it."""

    def objections(self, genome: GameGenome) -> Iterator[str]:
        """Why `finish` would turn a child away, as far as can be told without playing it."""
        brief = self.brief
        child = replace(genome if brief.origin else tidy(genome), name=self.parent.name)
        if child == self.parent or not brief.is_new(rule_set(child)):
            yield _NOT_NEW
        yield from brief.objections(child, spare_words(child))


@dataclass(frozen=True)
class Child:
    genome: GameGenome
    key: str
    marks: tuple[str, ...] = ()
    """The changes that made it, and the rules and forms that its parent lacks."""


class NoChildError(Exception):
    """A lane found no child that suits the brief."""

    changes: tuple[str, ...] = ()
    """Those that it tried."""


def spare_words(genome: GameGenome) -> int:
    end = genome.win_conditions
    unfitted = 0 if end.deals and (end.play_off_ties or end.seat_breaks_ties) else _UNFITTED_WORDS
    return _UNFITTED_BETS if facts_of(genome).gives(Gift.SHORT_STACKS) else unfitted


def in_style(genome: GameGenome, brief: Brief, rng: Random) -> GameGenome:
    """With bets, if the style needs something to bluff with and it has nothing."""
    if not brief.aim.style.needs_bluffs or facts_of(genome).gives(Gift.BLUFFS):
        return genome
    tries = (AddBettingPhaseMutation().mutate(genome, rng) for _ in range(_TRIES))
    return next((one for one in tries if not any(paper_faults(one, brief.aim))), genome)


def _mutation(order: Order, rng: Random) -> GameGenome:
    return mutate(order.parent, rng)


def _crossover(order: Order, rng: Random) -> GameGenome:
    ways = {"graft": graft, "cross": crossover, "take a score": rescore, "add a first act": chain}
    return one_change(
        rng, order.parent, {name: partial(way, order.parent, order.donor, rng) for name, way in ways.items()}
    )


def _tuning(order: Order, rng: Random) -> GameGenome:
    child = tune(order.parent, rng)
    return tune(child, rng) if rng.random() < _ANOTHER else child


def _simplifying(order: Order, rng: Random) -> GameGenome:
    """Rules that seldom tell go first."""
    idle = nodes_at(order.parent, order.idle)
    if idle and rng.random() > _ANOTHER:
        leaner = without_rule(order.parent, rng.choice(idle))
        return leaner or order.parent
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


def _draft(order: Order, rng: Dice) -> GameGenome:
    """Only new games can be published, so no child is left as a classic with one thing changed."""
    brief = order.brief
    child = in_style(LANES[order.lane](order, rng), brief, rng)
    for _ in range(_MOST_CHANGES * (order.lane in INVENTIVE)):
        if not brief.is_new(rules := rule_set(child)):
            needs_a_cut = brief.only_adds(rules) and novelty(rules, brief.known)
            child = RemoveRuleMutation().mutate(child, rng) if needs_a_cut else mutate(child, rng)
    if not brief.is_new(rule_set(child)):
        raise NoChildError
    return child


def breed(order: Order) -> Child:
    parent, failure = order.parent, NoChildError()
    for attempt in range(_TRIES):
        rng = Dice(order.seed + attempt, order.paid)
        with suppress(NoChildError, RuleError):
            child = reworded(_draft(replace(order, parent=parent), rng), order.parent, order.donor)
            if (finished := finish(order, child, rng.changes)).key[:KEY_START] not in order.tried:
                return finished
        failure.changes += tuple(rng.changes)
        if order.lane in INVENTIVE and word_count(order.parent) > _FULL * order.brief.most_words:
            with suppress(RuleError):  # to make room for the next try
                parent = RemoveRuleMutation().mutate(parent, rng)
    raise failure


def finish(order: Order, genome: GameGenome, changes: Sequence[str] = ()) -> Child:
    """Tidies a child, whoever made it. Its length is set, and its quantities compiled, only if it is screened."""
    brief = order.brief
    child = replace(genome if brief.origin else tidy(genome, faults_of_parts), name=order.parent.name)
    if child == order.parent or not (brief.is_new(rule_set(child)) and brief.admits(child, spare_words(child))):
        raise NoChildError
    whole = completed(child, Random(order.seed), True, order.parent, order.donor, check=faults_in_play)
    if whole is not child:
        if whole is None:
            raise NoChildError
        return finish(order, whole, changes)
    heads = [{head(node) for _, tree in facts_of(one).trees for node in tree.walk()} for one in (child, order.parent)]
    new = (heads[0] - heads[1] - {""}) | {RULE + one for one in rule_set(child) - rule_set(order.parent)}
    return Child(child, canonical(child)[0], (*changes, *sorted(new)))

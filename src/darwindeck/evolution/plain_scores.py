"""Whether a bred game's score asks anything of its players that a plainer one would not."""

import functools
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import added
from darwindeck.evolution.variation.scores import OUTWEIGHS, holdings, rescore, scored_by, without_bets
from darwindeck.genome.removal import without_faults
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import DECLARATIONS, trees_at, with_node
from darwindeck.language import syntax as x
from darwindeck.language.fault import GOAL
from darwindeck.language.rewriting import shorter_forms
from darwindeck.language.tree import Path, is_within
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.simulation.batch import Counts, Numbers, play_batch
from darwindeck.simulation.game import RandomGame

_DEALS = 100
_MOST_ALIKE = 0.8  # a correlation; scores that turn some takings into losses come out well under it
_THE_SAME = 0.93
_SUITS, _BASE = ("clubs", "diamonds", "hearts", "spades"), 14  # a digit for each suit's count, in one score
_SLIGHT = 0.2  # of the strongest suit's pull; a contrary one that is weaker is noise


def _random_scores(genome: GameGenome) -> Counts:
    return play_batch(RandomGame(genome), "random", _DEALS, 0, first_deal_only=True, move_cap=MOVE_CAP).scores


@functools.lru_cache(maxsize=512)
def _results(genome: GameGenome) -> tuple[Numbers, Numbers]:
    """Who led by how much, and who won, each of length 1. Random players make the same moves whatever the score."""
    scores = _random_scores(genome) * (-1 if facts_of(genome).gives(Gift.LOW_SCORE_WINS) else 1)
    leads = scores - scores.mean(axis=1, keepdims=True)
    by_how_much, who = (np.ravel(one / (np.linalg.norm(one) or 1)) for one in (leads, np.sign(leads)))
    return by_how_much, who


def likeness(genome: GameGenome, other: GameGenome | None) -> float:
    """How far two scores of the same play agree on who did well, from -1 to 1."""
    return float(_results(genome)[0] @ _results(other)[0]) if other else 0.0


def _follows(genome: GameGenome, hoard: GameGenome | None) -> bool:
    """Either way round. Between two players, "the most scores nothing" only means that the fewest wins."""
    pairs = zip(_results(genome), _results(hoard), strict=True) if hoard else ()
    return any(abs(own @ other) > _MOST_ALIKE for own, other in pairs)


@functools.lru_cache(maxsize=256)
def _suit_leads(counting: GameGenome) -> Numbers:
    """A row for each seat of each deal: how many more of each suit it ended with than the others did."""
    packed = np.round(_random_scores(counting) / OUTWEIGHS)
    counts = packed[:, :, None] // _BASE ** np.arange(len(_SUITS)) % _BASE
    return np.asarray(counts - counts.mean(axis=1, keepdims=True)).reshape(-1, len(_SUITS))


def _follows_some_suits(genome: GameGenome, zone: str) -> bool:
    """Whether it is near to a price on each suit, with none that pulls the other way."""
    digits = (f"{OUTWEIGHS * _BASE**i} * len(my.{zone} & {suit})" for i, suit in enumerate(_SUITS))
    if (counting := scored_by(genome, " + ".join(digits))) is None:
        return False
    counts = _suit_leads(counting)
    prices = np.linalg.lstsq(counts, _results(genome)[0], rcond=1e-6)[0]
    pulls_one_way = min(prices.max(), -prices.min()) < _SLIGHT * np.abs(prices).max()
    return bool(pulls_one_way and np.linalg.norm(counts @ prices) > _MOST_ALIKE)


def plainness_fault(genome: GameGenome) -> str:
    if (game := without_bets(genome)) is None:  # where most deals are folded, any two scores agree
        return ""
    totals = (f"{OUTWEIGHS} * {total}(my.{zone.name})" for zone in holdings(game) for total in ("len", "value"))
    is_plain = any(_follows(game, scored_by(game, total)) for total in totals)
    is_plain = is_plain or any(_follows_some_suits(game, zone.name) for zone in holdings(game))
    return "its score is a plain count: more cards, or higher ones, nearly always pay or nearly always hurt" * is_plain


def _are_scores(genome: GameGenome, paths: list[Path]) -> list[bool]:
    scores = [*(path for path, one in facts_of(genome).mechanisms if one.only_scores), *DECLARATIONS, GOAL]
    return [any(is_within(path, at) for at in scores) for path in paths]


def rests_on_its_score(brief: Brief, genome: GameGenome) -> bool:
    """Its score is new, or nothing is but some options. A game whose play is new may well be for the most cards."""
    facts, new = facts_of(genome), added(brief.nearest(genome)[1], genome)
    informing = [path for path, one in facts.mechanisms if one.only_informs]
    new = [path for path in new if not any(is_within(path, at) for at in informing)]
    parts, texts = {path for path, _ in facts.mechanisms}, [path for path, _, _ in facts.texts]
    has_new_play = any(path in parts or any(is_within(path, at) for at in texts) for path in new)
    return not brief.origin and (any(_are_scores(genome, new)) or not has_new_play)


def score_faults(brief: Brief, genome: GameGenome) -> Iterator[str]:
    if not rests_on_its_score(brief, genome):
        return
    yield from filter(None, [plainness_fault(genome)])
    kin = brief.nearest(genome)[1]
    is_only_rescored = all(_are_scores(genome, added(kin, genome))) and not facts_of(genome).bets
    as_before = rescore(genome, kin, Random(0)) if is_only_rescored else genome
    if as_before is not genome and likeness(genome, as_before) > _MOST_ALIKE:
        yield "its new score is the old one in other words"


def _easier(node: x.Node) -> Iterator[x.Expr]:
    """Nothing in place of a consolation, and a count in place of a sum."""
    match node:
        case x.Conditional(x.Constant(int(fixed)), condition, otherwise) if fixed:
            yield x.Conditional(x.Constant(0), condition, otherwise)
        case x.Call("value", arguments):
            yield x.Call("len", arguments)


def _shorter_scores(genome: GameGenome) -> Iterator[GameGenome]:
    for pair in combinations(genome.scoring, 2):  # two that cancel out, so that neither can go alone
        if one := without_faults(replace(genome, scoring=tuple(s for s in genome.scoring if s not in pair))):
            yield one
    for i in range(len(genome.scoring)):
        for node in trees_at(genome, path := ("scoring", i))[0].walk():
            loss_alone = [x.Unary("-", node.right)] if isinstance(node, x.Binary) and node.op == "-" else []
            for form in (*shorter_forms(node), *loss_alone, *_easier(node)):
                if not isinstance(form, x.Constant) and (one := without_faults(with_node(genome, path, node, form))):
                    yield one


def with_plainest_score(genome: GameGenome) -> GameGenome:
    """Without the words of a written score that make next to no difference to who does well."""
    plainest, points = genome, without_bets(genome)

    def is_the_same(one: GameGenome) -> bool:
        return points is not None and likeness(points, without_bets(one)) > _THE_SAME

    while shorter := next(filter(is_the_same, _shorter_scores(plainest)), None):
        plainest = shorter
    return plainest

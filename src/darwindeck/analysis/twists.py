"""What a player who ignores a rule loses. A rule that costs nothing to ignore is paint."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, variance

from darwindeck.analysis.effort import Depth, Effort
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import GREEDY, Player, edges, seating
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.analysis.usage import RuleUse
from darwindeck.genome.removal import nodes_at, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import Path
from darwindeck.simulation import Game
from darwindeck.simulation.batch import believing

MOVES, _ROUGH_MOVES = 5_000_000, 400_000
_TRAINING = 1_200_000  # with half of this, players of whist have not yet learned what trumps are for
# Training is most of the cost, so each rule has one fit, and only the likeliest twists have more.
_FITS, _LEAST_FINALISTS, _RULES_FOR_A_FINALIST = 4, 3, 4
_SCREENING = 0.4  # of the moves
_LEAST_DEALS, _MOST_TOLD = 64, 3


@dataclass(frozen=True)
class Twist:
    path: Path
    edge: Estimate
    """The ladder's edge that a side loses by having learned the game without the rule."""


def twists(genome: GameGenome, uses: Sequence[RuleUse], seed: int, workers: int = 1, moves: int = MOVES) -> list[Twist]:
    """Biggest first, and none for a rule without which there is no game. The rules share the moves, which buy games."""
    leaner = _leaner(genome, uses)
    game, variants = Game(genome), {other: Game(other) for other in leaner.values()}
    finalists, places = list(variants.values()), max(_LEAST_FINALISTS, len(variants) // _RULES_FOR_A_FINALIST)
    screened: dict[Game, Estimate] = {}
    if len(finalists) > places:
        # On another seed, so that the luck that picks a finalist is no part of its figure.
        screened = _losses(game, finalists, 1, round(_SCREENING * moves), seed + 1, workers)
        finalists = sorted(screened, key=lambda variant: -screened[variant].value)[:places]
        moves = round((1 - _SCREENING) * moves)
    final = _losses(game, finalists, _FITS, moves, seed, workers)
    losses, luck = screened | final, _luck_of_a_fit(final.values())
    found = [Twist(path, _widened(losses[variants[other]], luck)) for path, other in leaner.items()]
    found += [Twist(use.path, Estimate(0.0)) for use in uses if use.verdict == "dead"]
    return sorted(found, key=lambda twist: -twist.edge.value)


def _leaner(genome: GameGenome, uses: Sequence[RuleUse]) -> dict[Path, GameGenome]:
    live = nodes_at(genome, (use.path for use in uses if use.fires and use.verdict != "dead"))
    return {node.path: other for node in live if (other := without_rule(genome, node))}


def rough_twists(genome: GameGenome, uses: Sequence[RuleUse], seed: int) -> dict[Path, Estimate]:
    """From one training for each rule, whose luck the intervals leave out."""
    leaner = {path: Game(other) for path, other in _leaner(genome, uses).items()}
    losses = _losses(Game(genome), list(leaner.values()), 1, _ROUGH_MOVES * len(leaner), seed, 1)
    return {path: losses[variant] for path, variant in leaner.items()}


def cost_of_mistaking(genome: GameGenome, other: GameGenome, seed: int, fits: int) -> Estimate:
    """The edge that a side loses by having learned the other game in place of this one."""
    (loss,) = _losses(Game(genome), [Game(other)], fits, 2 * _ROUGH_MOVES * fits, seed, 1).values()
    return loss


def telling(found: Sequence[Twist]) -> list[Twist]:
    """The few biggest that are beyond doubt. Rules that stand or fall together have one figure, and are told once."""
    sure = [twist for twist in found if twist.edge.low > 0]
    return [one for i, one in enumerate(sure) if all(one.edge != other.edge for other in sure[:i])][:_MOST_TOLD]


def _losses(game: Game, variants: list[Game], fits: int, moves: int, seed: int, workers: int) -> dict[Game, Estimate]:
    """Of one side that takes the game for a variant, at a table that knows better. All have the same deals."""
    sampler = Sampler(game, Effort(moves, Depth.GREEDY, fits, _TRAINING), seed, workers)
    facts, losses = sampler.facts, {}
    for variant in variants:
        players = seating(facts, Player("ignorant", believing(variant)), GREEDY)
        match = Sample(sampler, "twists", players, _LEAST_DEALS, duplicate=True, any_deal=True)
        match.grow_to(moves / len(variants))
        losses[variant] = Estimate(0.0) - edges(facts, match.batch).mean(match.fits[:: facts.players])
    return losses


def _luck_of_a_fit(losses: Collection[Estimate]) -> float:
    """The variance that training adds to one fit's figure. It is pooled, since one rule's few fits say little of it."""
    return max(0.0, fmean([variance(loss.by_fit) - _FITS * loss.noise**2 for loss in losses if loss.by_fit] or [0.0]))


def _widened(loss: Estimate, luck: float) -> Estimate:
    """A figure with no noise is of players who learned and played just alike, so training had no luck in it."""
    return replace(loss, noise=math.sqrt(loss.noise**2 + luck / max(1, len(loss.by_fit)))) if loss.noise else loss

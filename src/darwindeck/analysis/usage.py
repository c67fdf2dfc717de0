"""How often each rule fires: the share of deals in which a legal move or a score would differ without it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.analysis.estimate import Estimate
from darwindeck.genome.removal import rules, without_rule
from darwindeck.genome.root import GameGenome
from darwindeck.language.tree import Path, is_within
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, play_batch

PAIRED_DEALS, MATTERS = 2000, 0.1
_FIRST_LOOK, _ENOUGH_FIRINGS = 16, 0.05
_SWAY_GAMES = 400
_MOVES_A_DEAL = 300  # a game whose deals are longer, or never end, gets fewer of them


@dataclass(frozen=True)
class RuleUse:
    path: Path
    fires: Estimate | None
    """None for a rule without which there is no game."""
    sways: bool = True
    """False for points that others outweigh or repeat, so that the winner is nearly always the same without them."""

    @property
    def verdict(self) -> Literal["dead", "rare", "matters"]:
        if self.fires is None or self.fires.value >= MATTERS:
            return "matters"
        return "rare" if self.fires.value else "dead"

    @property
    def is_idle(self) -> bool:
        return self.verdict != "matters" or not self.sways


def rule_usage(
    genome: GameGenome, seed: int = 0, workers: int = 1, deals: int = PAIRED_DEALS, sway: float = MATTERS
) -> list[RuleUse]:
    """What is inside a dead rule is left out."""
    game, leaner = Game(genome), {node.path: without_rule(genome, node) for node in rules(genome)}
    variants = {other: Game(other) for other in leaner.values() if other is not None}
    firing = partings(game, variants, seed, workers, deals)
    uses: list[RuleUse] = []
    for path, other in leaner.items():
        if not any(use.verdict == "dead" and is_within(path, use.path) for use in uses):
            fires = None if other is None else firing[other]
            outweighed = other and only_scores(genome, path) and same_winners(game, variants[other], seed, sway)
            uses.append(RuleUse(path, fires, not outweighed))
    return uses


def partings(
    game: Game, variants: dict[GameGenome, Game], seed: int, workers: int = 1, deals: int = PAIRED_DEALS
) -> dict[GameGenome, Estimate]:
    """The share of deals in which each variant has another legal move or score than the game."""
    greedy = _firing(game, variants, "greedy", seed, workers, deals)
    # A rule may show only by what it stops good players from doing.
    unseen = {other: variant for other, variant in variants.items() if not greedy[other].value}
    return greedy | _firing(game, unseen, "random", seed, workers, deals)


def only_scores(genome: GameGenome, path: Path) -> bool:
    """Whether the rule at the path is, or is part of, one that gives points and bars no move."""
    return any(one.only_scores and is_within(path, at) for at, one in facts_of(genome).mechanisms)


def same_winners(game: Game, variant: Game, seed: int, sway: float = MATTERS) -> bool:
    """Random players make the same moves in both. The winner may change `sway` times as often as it would by chance."""

    def play(one: Game) -> Batch:
        return play_batch(one, "random", _SWAY_GAMES, seed, move_cap=MOVE_CAP)

    own = play(game)
    if (own.capped | own.drawn).mean() > 0.5:  # random play says nothing of this game
        return False
    by_chance = np.abs(own.shares - np.roll(own.shares, 1, axis=0)).sum()
    return bool(np.abs(own.shares - play(variant).shares).sum() < sway * by_chance)


def _firing(
    game: Game, variants: dict[GameGenome, Game], player: str, seed: int, workers: int, most: int
) -> dict[GameGenome, Estimate]:
    """A variant parts from the game for good once it differs, so its deals count only up to then."""
    fired: dict[GameGenome, list[int]] = {other: [] for other in variants}
    deals: dict[GameGenome, list[int]] = {other: [] for other in variants}
    played, moves, games, doubtful = 0, 1, _FIRST_LOOK, list(variants)
    while doubtful and games > 0:
        options = {"first_game": played, "workers": workers, "move_cap": MOVE_CAP, "quick_fit": True}
        batch = play_batch(game, player, games, seed, variants=[variants[other] for other in doubtful], **options)  # type: ignore[arg-type]
        for other, parted in zip(doubtful, batch.parted.T, strict=True):
            fired[other] += np.minimum(parted, 1).tolist()
            deals[other] += np.where(parted, parted, batch.deals).tolist()
        played, moves = played + games, moves + int(batch.moves.sum())
        doubtful = [o for o in doubtful if sum(fired[o]) < _ENOUGH_FIRINGS * most and sum(deals[o]) < most]
        lacking = [(most - sum(deals[other])) / np.mean(deals[other]) for other in doubtful]
        affordable = (_MOVES_A_DEAL * most - moves) * played // moves
        games = min(7 * played, math.ceil(max(lacking, default=0)), affordable)
    return {other: Estimate.share(np.array(fired[other]), np.array(deals[other])) for other in variants}

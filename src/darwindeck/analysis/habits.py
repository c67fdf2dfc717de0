"""Simple fixed policies that suit a game, and the moves in it that only a random player makes."""

from collections.abc import Iterator

import numpy as np

from darwindeck.analysis.ladder import RANDOM, Player
from darwindeck.analysis.verbs import tagged, taking
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.language.kinds import Kind
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Numbers

# Each takes the first of these tags that a legal move has.
VERB_HABITS = {
    "always bet or raise": ("raise", "call", "all_in"),
    "always check or call": ("check", "call", "all_in"),
    "always check or fold": ("check", "fold"),
    "always pass": ("pass",),
    "always challenge": ("challenge",),
}
_LEAST_SETTLED = 0.4  # the share of a game's choices that a habit must have a say in
_OFTEN_OFFERED, _LEAST_OFFERS, _SELDOM_TAKEN, _NEVER_TAKEN = 0.25, 200, 0.25, 0.01


def habits(game: Game, games: Batch) -> Iterator[Player]:
    """From greedy's games, with probes. Among kinds of move, a habit of cards goes by greedy's usual order."""
    probed = games.probe_verb[games.probe_verb >= 0]
    if len(probed) and np.isin(probed, taking(game, Kind.CARD)).mean() >= _LEAST_SETTLED:
        usual = np.argsort(-_liking(games), kind="stable").tolist()
        yield Player("always the highest card", PlayerT(Strategy.HIGHEST, 0, usual))
        yield Player("always the lowest card", PlayerT(Strategy.LOWEST, 0, usual))
    for name, wanted in VERB_HABITS.items():
        numbers = tagged(game, *wanted)
        if numbers and games.verb_offered[:, numbers].sum() >= _LEAST_SETTLED * max(1, games.choices.sum()):
            yield Player(name, PlayerT(Strategy.ALWAYS, 0, numbers))
    if (wary := _shunning(game, games, _SELDOM_TAKEN)).name != careless(game, games).name:
        yield wary


def careless(game: Game, games: Batch) -> Player:
    """Random, but for the kinds of move that greedy is often offered and all but never makes."""
    return _shunning(game, games, _NEVER_TAKEN)


def _liking(games: Batch) -> Numbers:
    return np.asarray(games.verb_taken.sum(axis=0) / np.maximum(1, games.verb_offered.sum(axis=0)))


def _shunning(game: Game, games: Batch, below: float) -> Player:
    """Wagers are left out: greedy never checks in some games only because it learned against random players."""
    often = games.verb_offered.sum(axis=0) >= max(_LEAST_OFFERS, _OFTEN_OFFERED * games.choices.sum())
    verbs = game._compiled.verbs
    numbers = [i for i in np.flatnonzero(often & (_liking(games) < below)).tolist() if "wager" not in verbs[i].tags]
    if not numbers:
        return RANDOM
    return Player(f"random, never {' or '.join(verbs[i].name for i in numbers)}", PlayerT(Strategy.NEVER, 0, numbers))

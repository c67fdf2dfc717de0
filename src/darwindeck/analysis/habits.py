"""Simple fixed policies that suit a game, and the moves in it that only a random player makes."""

from collections.abc import Iterator, Sequence

import numpy as np

from darwindeck.analysis.ladder import RANDOM, Player
from darwindeck.compiler.simulation_generated import Argument, PlayerT, Strategy
from darwindeck.genome.compiler import verbs as v
from darwindeck.genome.compiler.assembler import Verb
from darwindeck.simulation.batch import Batch, Numbers

_VERB_HABITS = {
    "always bet or raise": (v.RAISE, v.BET, v.CALL, v.ALL_IN),
    "always check or call": (v.CHECK, v.CALL, v.ALL_IN),
    "always check or fold": (v.CHECK, v.FOLD),
    "always pass": (v.PASS,),
    "always challenge": (v.CHALLENGE,),
}
_LEAST_SETTLED = 0.4  # the share of a game's choices that a habit must have a say in
_OFTEN_OFFERED, _LEAST_OFFERS, _SELDOM_TAKEN, _NEVER_TAKEN = 0.25, 200, 0.25, 0.01


def habits(verbs: Sequence[Verb], games: Batch) -> Iterator[Player]:
    """From greedy's games, with probes. Among kinds of move, a habit of cards goes by greedy's usual order."""
    probed = games.probe_verb[games.probe_verb >= 0]
    if len(probed) and np.mean([verbs[i].argument == Argument.CARD for i in probed]) >= _LEAST_SETTLED:
        usual = np.argsort(-_liking(games), kind="stable").tolist()
        yield Player("always the highest card", PlayerT(Strategy.HIGHEST, 0, usual))
        yield Player("always the lowest card", PlayerT(Strategy.LOWEST, 0, usual))
    for name, wanted in _VERB_HABITS.items():
        numbers = [verbs.index(verb) for verb in wanted if verb in verbs]
        if numbers and games.verb_offered[:, numbers].sum() >= _LEAST_SETTLED * max(1, games.choices.sum()):
            yield Player(name, PlayerT(Strategy.ALWAYS, 0, numbers))
    if (wary := _shunning(verbs, games, _SELDOM_TAKEN)).name != careless(verbs, games).name:
        yield wary


def careless(verbs: Sequence[Verb], games: Batch) -> Player:
    """Random, but for the kinds of move that greedy is often offered and all but never makes."""
    return _shunning(verbs, games, _NEVER_TAKEN)


def _liking(games: Batch) -> Numbers:
    return np.asarray(games.verb_taken.sum(axis=0) / np.maximum(1, games.verb_offered.sum(axis=0)))


def _shunning(verbs: Sequence[Verb], games: Batch, below: float) -> Player:
    """Wagers are left out: greedy never checks in some games only because it learned against random players."""
    often = games.verb_offered.sum(axis=0) >= max(_LEAST_OFFERS, _OFTEN_OFFERED * games.choices.sum())
    numbers = [i for i in np.flatnonzero(often & (_liking(games) < below)).tolist() if verbs[i] not in v.WAGERS]
    if not numbers:
        return RANDOM
    return Player(f"random, never {' or '.join(verbs[i].name for i in numbers)}", PlayerT(Strategy.NEVER, 0, numbers))

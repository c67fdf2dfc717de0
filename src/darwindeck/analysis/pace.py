"""How long a game takes people."""

from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Numbers, play_batch

# Seconds. These are assumptions, set so that the classics come out near their usual lengths.
_MOVE, _THOUGHT, _SHUFFLE_AND_SCORE, _CARD_DEALT = 1.5, 3.0, 25.0, 0.6


def minutes(genome: GameGenome, games: Batch) -> Numbers:
    return (_MOVE * games.moves + _THOUGHT * games.choices) / 60 + dealing_minutes(genome, games)


def dealing_minutes(genome: GameGenome, games: Batch) -> Numbers:
    return games.deals * (_SHUFFLE_AND_SCORE + _CARD_DEALT * genome.player_count * facts_of(genome).hand_size) / 60


def usual_minutes(genome: GameGenome) -> float | None:
    """From a few greedy games; None if none of them ends."""
    games = play_batch(Game(genome), "greedy", 30, 0, move_cap=MOVE_CAP, quick_fit=True)
    return None if games.capped.all() else float(minutes(genome, games)[~games.capped].mean())

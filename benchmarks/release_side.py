"""Greedy's matches for `against_release`. The other checkout runs this file too, so it uses only what both have."""

import json
import sys
import zlib
from typing import Any

from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.analysis.habits import habits
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.genome.seeds import load_game
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, play_batch

Json = dict[str, Any]
FIRST_CYCLES, MOST_GAMES = 8, 40_000
WHOLE_GAMES = "random, share of whole games"
STRATEGIES = {number: name for name, number in vars(Strategy).items() if name.isupper()}


def play(game: Game, title: str, opponent: Json, games: int, seed: int, training: Json) -> Batch:
    """An opponent has its strategy by name, since the checkouts may number them differently."""
    facts, fixed = facts_of(game.genome), PlayerT(getattr(Strategy, opponent["strategy"]), 0, opponent["verbs"])
    players = [fixed if seat % facts.sides else PlayerT(Strategy.GREEDY) for seat in range(facts.players)]
    options = {"duplicate": True, "first_deal_only": title != WHOLE_GAMES, "move_cap": MOVE_CAP, **training}
    return play_batch(game, players, games, seed << 32 | zlib.crc32(title.encode()), **options)


def matches(name: str, opponents: dict[str, Json], moves: int, seed: int, training: Json) -> Json:
    """Against these opponents, and the habits that this greedy's games suggest, which replace any of the same name."""
    game = Game(load_game(name))
    for habit in habits(game, play_batch(game, "greedy", 64, seed, probes=4, move_cap=MOVE_CAP, **training)):
        opponents[habit.name] = {"strategy": STRATEGIES[habit.wire.strategy], "verbs": habit.wire.verbs}
    cycle, played = game.genome.player_count * training["fits"], {}
    for title, opponent in opponents.items():
        batch = play(game, title, opponent, FIRST_CYCLES * cycle, seed, training)
        cycles = min(MOST_GAMES // cycle, FIRST_CYCLES * moves // int(batch.work.sum()))
        if cycles > FIRST_CYCLES:
            batch = play(game, title, opponent, cycles * cycle, seed, training)
        played[title] = {"opponent": opponent, "shares": batch.shares.tolist(), "scores": batch.scores.tolist()}
    return {"verbs": [verb.name for verb in game._compiled.verbs], "matches": played}


if __name__ == "__main__":
    json.dump(matches(**json.load(sys.stdin)), sys.stdout)

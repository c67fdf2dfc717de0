"""Bluffs and calls, read from the logs of the library's two games of bluffing, and the habits that test them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from benchmarks.small_samples import widened
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import Player
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.simulation import Game
from tests.classics.records import ACE_LOW

Deal = dict[str, Any]
Chances = Iterator[tuple[str, bool]]
"""Each time that something could be done, and whether it was."""


class Rate(NamedTuple):
    what: str
    share: Estimate
    chances: int


def cheat(deal: Deal) -> Chances:
    claims: list[tuple[list[str], list[str]]] = []  # the ranks held, and those played
    for entry in deal["moves"]:
        if entry["move"].startswith("play"):
            if "done" not in entry["legal"]:
                claims.append(([move[-2] for move in entry["legal"]], []))
            claims[-1][1].append(entry["move"][-2])
        elif "challenge" in entry["legal"]:
            true = set(claims[-1][1]) == {ACE_LOW[(len(claims) - 1) % 13]}
            yield "calls: challenges a claim", entry["move"] == "challenge"
            yield f"challenges a {'true' if true else 'false'} claim", entry["move"] == "challenge"
    for number, (held, played) in enumerate(claims):
        if (due := ACE_LOW[number % 13]) in held:
            yield "bluffs: claims falsely when it could be true", set(played) != {due}
        else:
            yield "bluffs: sheds several cards on a claim that must be false", len(played) > 1


def one_bad_card(deal: Deal) -> Chances:
    trapped: set[int] = set()
    last = ""
    for entry in deal["moves"]:
        verb, seat = entry["move"].split()[0], entry["seat"]
        if verb == "stack" and last != "stack":
            trapped.clear()
        if verb == "bid":
            yield "bluffs: a bid is over its own bad card", seat in trapped
        if any(move.startswith("bid") for move in entry["legal"]) and len(entry["legal"]) > 1:
            yield f"bids when it may, {'over' if seat in trapped else 'without'} its own bad card", verb == "bid"
            if "pass" in entry["legal"]:
                yield "calls: passes on a bid", verb == "pass"
                yield "outbids", verb == "bid"
        if verb == "stack" and entry["move"].endswith("S"):
            trapped.add(seat)
        last = verb


GAMES = {"cheat": cheat, "one_bad_card": one_bad_card}
# A hand in one_bad_card is of one rank, so its highest and lowest cards are any of them.
_HABITS = {
    "cheat": {"always challenge": (Strategy.ALWAYS, "challenge"), "never challenge": (Strategy.NEVER, "challenge")},
    "one_bad_card": {
        "always bid": (Strategy.ALWAYS, "bid"),
        "never bid": (Strategy.NEVER, "bid"),
        "always the highest card": (Strategy.HIGHEST, "stack"),
        "always the lowest card": (Strategy.LOWEST, "stack"),
    },
}


def habits(name: str, game: Game) -> Iterator[Player]:
    for title, (strategy, wanted) in _HABITS[name].items():
        verbs = [i for i, verb in enumerate(game._compiled.verbs) if verb.name == wanted]
        yield Player(title, PlayerT(strategy, 0, verbs))


def rates(name: str, deals: list[Deal]) -> list[Rate]:
    """A deal is one sample, since its moves go together."""
    counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros((2, len(deals))))
    for number, deal in enumerate(deals):
        for what, done in GAMES[name](deal):
            counts[what][:, number] += (done, 1)
    return [
        Rate(what, widened(Estimate.ratio(done, chances), len(deals)), int(chances.sum()))
        for what, (done, chances) in sorted(counts.items())
    ]

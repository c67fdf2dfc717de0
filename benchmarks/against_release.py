"""Greedy in this checkout and in another, each against the same fixed opponents on the same deals.

A figure is the edge in first deals, as the skill ladder has it, or the share of whole games won. The intervals are of
the paired difference, and leave out the luck of training unless there are several fits. The other checkout must be
built. Its results are kept in the system's temp folder, so a second run plays only this side.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import release_side
from benchmarks.release_side import WHOLE_GAMES, Json
from benchmarks.small_samples import widened
from benchmarks.timing import heading, row
from darwindeck.analysis.effort import read_moves
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.habits import VERB_HABITS
from darwindeck.analysis.ladder import edges, of_stronger
from darwindeck.analysis.verbs import tagged, taking
from darwindeck.genome.seeds import load_game
from darwindeck.language.kinds import Kind
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

OLDEST = (
    *("betting_war", "blackjack", "cheat", "crazy_eights", "cribbage", "draw_poker", "euchre", "fan_tan"),
    *("german_whist", "gin_rummy", "go_fish", "goofspiel", "hearts", "knockout_whist", "kuhn_poker", "leduc_poker"),
    *("oh_hell", "old_maid", "president", "rummy", "scopa", "scotch_whist", "simple_poker", "spades", "switch"),
    *("war", "whist"),
)
MEAN = "mean over the opponents"


class Comparison(NamedTuple):
    old: float
    gain: Estimate

    @property
    def difference(self) -> str:
        return f"{self.gain.value:+.3f} ± {self.gain.margin:.3f}"


def opponents(game: Game) -> dict[str, Json]:
    """Every habit for which the game has the verbs."""
    found: dict[str, Json] = {"random": {"strategy": "RANDOM", "verbs": []}}
    if cards := taking(game, Kind.CARD):
        found |= {f"always the {end} card": {"strategy": end.upper(), "verbs": cards} for end in ("highest", "lowest")}
    for title, tags in VERB_HABITS.items():
        if verbs := tagged(game, *tags):
            found[title] = {"strategy": "ALWAYS", "verbs": verbs}
    return found | {WHOLE_GAMES: found["random"]}


def released(checkout: Path, request: Json) -> Json:
    """What the other checkout makes of the request, from the temp folder if none of its files has changed."""
    script, asked = Path(release_side.__file__), json.dumps(request)
    files = sorted(path for kind in ("src/**/*.py", "src/**/*.so", "seeds/*") for path in checkout.glob(kind))
    stamps = [(str(path), path.stat().st_mtime_ns) for path in files]
    key = hashlib.sha256(repr((stamps, script.read_text(), asked)).encode()).hexdigest()
    saved = Path(tempfile.gettempdir()) / f"darwindeck-release-{os.getuid()}" / f"{request['name']}-{key[:16]}.json"
    if not saved.exists():
        own = checkout / ".venv/bin/python"
        command = [own if own.exists() else sys.executable, "-B", script]
        environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
        done = subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, env=environment, check=True)
        saved.parent.mkdir(mode=0o700, exist_ok=True)
        part = saved.with_suffix(f".{os.getpid()}")
        part.write_text(done.stdout)
        part.replace(saved)
    return dict(json.loads(saved.read_text()))


def compare(asked: argparse.Namespace, name: str) -> dict[str, Comparison]:
    game, compared = Game(load_game(name)), {}
    if not play_batch(game, "random", 20, 1).choices.any():
        return {}
    facts, training = facts_of(game.genome), {"fits": asked.fits, "fit_seed": asked.seed, "quick_fit": asked.quick}
    request = {"name": name, "opponents": opponents(game), "moves": asked.moves, "seed": asked.seed}
    release = released(asked.checkout.resolve(), request | {"training": training})
    if release["verbs"] != [verb.name for verb in game._compiled.verbs]:
        raise SystemExit(f"{name} has other kinds of move in {asked.checkout}, so the habits would differ")
    for title, match in release["matches"].items():
        new = release_side.play(game, title, match["opponent"], len(match["shares"]), asked.seed, training)
        # As one batch, so that both sides' margins count at the same rate.
        both = replace(new, shares=np.array(match["shares"]), scores=np.array(match["scores"])) + new
        whole = title == WHOLE_GAMES
        values = of_stronger(facts, both.by_side(facts.sides).shares) if whole else edges(facts, both).values
        before, after = np.split(values, 2)
        gain = Estimate.mean(after - before, np.arange(len(after)) % asked.fits)
        compared[title] = Comparison(float(before.mean()), widened(gain, len(after)))
    whole_games = compared.pop(WHOLE_GAMES)
    gain = Estimate.weighted_sum((1 / len(compared), one.gain) for one in compared.values())
    mean = Comparison(float(np.mean([one.old for one in compared.values()])), gain)
    return compared | {MEAN: mean, WHOLE_GAMES: whole_games}


def summarise(results: dict[str, dict[str, Comparison]]) -> None:
    heading("game", f"{MEAN}: old", "new", "difference")
    for name, compared in results.items():
        mean = compared[MEAN]
        row(name, f"{mean.old:.3f}", f"{mean.old + mean.gain.value:.3f}", mean.difference)
    every = [(name, title, one) for name, compared in results.items() for title, one in compared.items()]
    weaker = [f"- {name}, {title}: {one.difference}" for name, title, one in every if one.gain.high < 0]
    stronger = sum(one.gain.low > 0 for _, _, one in every)
    print(f"\nOf {len(every)} figures, the new is stronger beyond the interval in {stronger}, weaker in {len(weaker)}.")
    print("", *weaker, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--games", nargs="+", default=OLDEST, metavar="GAME")
    parser.add_argument("--moves", type=read_moves, default="10M", help="for each match (default: 10M)")
    parser.add_argument("--fits", type=int, choices=range(1, 17), default=1, metavar="N", help="trainings on each side")
    parser.add_argument("--quick", action="store_true", help="compare the short trainings")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2027)
    asked, results = parser.parse_args(), {}
    if not (asked.checkout / "src/darwindeck").is_dir():
        parser.error(f"{asked.checkout} is not a checkout of DarwinDeck")
    heading("game", "against", "old", "new", "difference")
    with ProcessPoolExecutor(asked.processes, get_context("spawn")) as pool:
        for name, compared in zip(asked.games, pool.map(partial(compare, asked), asked.games), strict=True):
            for title, one in compared.items():
                row(name, title, f"{one.old:.3f}", f"{one.old + one.gain.value:.3f}", one.difference)
            if compared:
                results[name] = compared
            else:
                row(name, "it has no choices", "-", "-", "-")
    summarise(results)


if __name__ == "__main__":
    main()

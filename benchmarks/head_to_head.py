"""`expert` against OpenSpiel's C++ ISMCTSBot, at equal CPU time for each move that offers a choice.

One side is ours and the rest are the bot's, on first deals played once from each side, with both engines in lock step.
A lead is our side's points less the mean of the others'. Our time takes in the call from Python, and leaves out
training, which is done once for a game and is shown apart.

The bot's redeal leaves the undealt cards as they were, so it knows them and we do not: 11 cards in Oh Hell for four,
and 3 in Euchre. In Oh Hell for five there is only one. It plays for its own points, and ours
for its lead. `--survey` shows where it runs. Gin rummy is left out, since the bot takes about a second a move there
and the rules differ.
"""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pyspiel

from benchmarks import peers
from benchmarks.small_samples import widened
from benchmarks.timing import Watch, heading, row
from darwindeck.analysis.estimate import Estimate
from darwindeck.genome.coherence import for_players
from darwindeck.genome.seeds import load_game
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game, State
from darwindeck.simulation.players import MAX_ITERATIONS
from tests.classics import bridge_twin, twins

Deal = dict[str, Any]
CALIBRATIONS, CALIBRATING_SHARE, FIRST_PLAYOUTS, LEAST_DEALS = 3, 0.03, 500, 2
SURVEYED = peers.TWINS | {name: name for name in ("kuhn_poker", "leduc_poker", "skat")}
SURVEYED["bridge"] = "bridge(use_double_dummy_result=false)"


class Twin(NamedTuple):
    start: Callable[[Deal], pyspiel.State]
    action: Callable[[pyspiel.State, str], int]
    first_seat: int = 0
    """Ours, of OpenSpiel's player 0."""
    takes_points: bool = False
    """Its returns take a side's points from the other side too."""
    players: int | None = None


def poker(name: str, card: Callable[[str], int], action: Callable[[str], int]) -> Twin:
    return Twin(
        lambda deal: twins.start(name, map(card, twins.round_robin(deal, (1, 0)))), lambda _, move: action(move), 1
    )


TWINS = {
    "oh_hell": Twin(twins.oh_hell_start, lambda _, move: twins.oh_hell_action(move)),
    "oh_hell:5": Twin(twins.oh_hell_start, lambda _, move: twins.oh_hell_action(move), players=5),
    "euchre": Twin(twins.euchre_start, twins.euchre_action, takes_points=True),
    "bridge": Twin(bridge_twin.start, lambda _, move: bridge_twin.action(move), takes_points=True),
    "kuhn_poker": poker("kuhn_poker", twins.kuhn_card, twins.kuhn_action),
    "leduc_poker": poker("leduc_poker", twins.leduc_card, twins.leduc_action),
}


@dataclass
class Clock:
    watch: Watch = field(default_factory=Watch)
    moves: int = 0

    @property
    def per_move(self) -> float:
        return self.watch.seconds / max(1, self.moves)


class Contest:
    def __init__(self, name: str, iterations: int, seed: int) -> None:
        self.name, self.twin = name.partition(":")[0], TWINS[name]
        self.iterations, self.random, self.playouts = iterations, random.Random(seed), FIRST_PLAYOUTS
        self.game = Game(for_players(load_game(self.name), self.twin.players))
        self.facts = facts_of(self.game.genome)
        self.ours, self.theirs = Clock(), Clock()

    def draw(self) -> int:
        return self.random.getrandbits(31)

    def lead(self, state: State, side: int) -> float:
        """Plays out a first deal."""
        seats, twin, view = self.facts.players, self.twin, state.view(None)
        piles = {zone.name: list(zone.cards) for zone in view.zones if zone.seat is None}
        hands = [view.zone("hand", seat).cards for seat in range(seats)]
        theirs = twin.start({"number": 0, "dealer": 0, "hands": hands, "piles": piles})
        bot = peers.searcher(self.name, self.iterations, self.draw())
        while not theirs.is_terminal():
            if theirs.is_chance_node():  # Leduc's shared card
                theirs.apply_action(twins.leduc_card(piles["stock"][0]))
            moves = {twin.action(theirs, move): move for move in state.legal_moves()}
            seat = (theirs.current_player() + twin.first_seat) % seats
            assert (seat, theirs.legal_actions()) == (state.to_move, sorted(moves)), str(theirs)
            if len(moves) == 1:
                (move,) = moves.values()
            else:
                ours = seat % self.facts.sides == side
                clock = self.ours if ours else self.theirs
                with clock.watch.running():
                    move = state.suggest(f"expert:{self.playouts}", self.draw()) if ours else moves[bot.step(theirs)]
                clock.moves += 1
            theirs.apply_action(twin.action(theirs, move))
            state = state.apply(move)
        points = np.roll(theirs.returns(), twin.first_seat)
        points = np.maximum(0, points) if twin.takes_points else points
        assert (np.array(state.scores) - (self.game.genome.setup.starting_chips or 0) == points).all(), str(theirs)
        return float(points[side] - np.delete(points[: self.facts.sides], side).mean())

    def play(self, seconds: float, least: int) -> list[float]:
        """Each deal's mean lead over its rotations. The clocks start afresh."""
        self.ours, self.theirs, leads, end = Clock(), Clock(), [], time.process_time() + seconds
        while len(leads) < least or time.process_time() < end:
            state = self.game.start(self.draw())
            leads.append(float(np.mean([self.lead(state, side) for side in range(self.facts.sides)])))
        return leads

    def calibrate(self, seconds: float) -> None:
        """On deals that do not count. Where our time hardly depends on the playouts, they run to a limit."""
        for _ in range(CALIBRATIONS):
            self.play(seconds, 1)
            scaled = self.playouts * self.theirs.per_move / self.ours.per_move
            self.playouts = max(1, min(MAX_ITERATIONS, round(scaled)))


def try_the_bot(name: str) -> None:
    """In the first moves of a few deals."""
    rng, policy = random.Random(1), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    for seed in range(3):
        state = pyspiel.load_game(SURVEYED[name]).new_initial_state()
        bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 2.0, 5, -1, policy, False, False)
        while not state.is_terminal() and len(state.history()) < 80:
            state.apply_action(rng.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state))


def survey() -> None:
    """Each game is tried in a process of its own, since the bot may bring that down."""
    heading("game", "OpenSpiel's ISMCTSBot")
    for name in SURVEYED:
        code = f"from benchmarks.head_to_head import try_the_bot; try_the_bot({name!r})"
        done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        failure = f"dies of signal {-done.returncode}" if done.returncode < 0 else done.stderr.strip().split("\n")[-1]
        row(name, failure if done.returncode else "runs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=TWINS, default=list(TWINS))
    parser.add_argument("--seconds", type=float, default=120, help="of CPU for each game's deals (default: 120)")
    parser.add_argument("--iterations", type=int, default=300, help="of the bot, for each move (default: 300)")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--survey", action="store_true", help="only show in which games the bot runs")
    asked = parser.parse_args()
    if asked.survey:
        return survey()
    heading("game", "deals", "we play", "our ms a move", "its ms a move", "our lead a deal", "s to train or load")
    for name in asked.games:
        contest, training = Contest(name, asked.iterations, asked.seed), Watch()
        with training.running():
            contest.game.start().suggest("expert:1")
        contest.calibrate(CALIBRATING_SHARE * asked.seconds)
        leads = contest.play(asked.seconds, LEAST_DEALS)
        lead = widened(Estimate.mean(np.array(leads)), len(leads))
        clocks = (f"{1000 * clock.per_move:.2f}" for clock in (contest.ours, contest.theirs))
        deals, told = f"{len(leads)} × {contest.facts.sides}", f"{lead.value:.3f} ± {lead.margin:.3f}"
        row(name, deals, f"expert:{contest.playouts}", *clocks, told, f"{training.seconds:.1f}")


if __name__ == "__main__":
    main()

"""Many games in one call to the engine, with the results as numpy columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from darwindeck.compiler import simulation_generated as wire
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation.caps import CAP_NAMES
from darwindeck.simulation.game import SEEDS, Game
from darwindeck.simulation.library import simulate_batch
from darwindeck.simulation.players import line_up

Counts = NDArray[np.int64]
Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]

_MOST_DEALS = 32  # to draw one from, since random players may never reach a target


@dataclass(frozen=True)
class Batch:
    """A row for each game. schema/simulation.fbs describes the columns."""

    capped: Flags
    capped_by: Counts  # a wire.Cap
    drawn: Flags
    shares: Numbers  # game x seat: 1 split among the winners or those who drew; 0 for all if capped
    scores: Counts
    seated: Flags  # game x seat
    deals: Counts
    moves: Counts
    choices: Counts
    options: Counts
    turns: Counts
    longest_wait: Counts
    work: Counts
    digest: Counts
    outlook: Numbers
    probe_verb: Counts
    probe_z: Numbers
    probe_informed_z: Numbers
    probe_reach: Numbers
    probe_when: Numbers
    probe_held: Counts
    probe_open: Numbers
    probe_secret: Flags
    probe_live: Numbers
    probe_stake: Numbers
    probe_pull: Numbers
    probe_for: Counts
    probe_against: Counts
    dealt: Counts
    verb_offered: Counts
    verb_taken: Counts
    parted: Counts
    log: bytes

    def __len__(self) -> int:
        return len(self.capped)

    def __add__(self, later: "Batch") -> "Batch":
        columns = [field.name for field in fields(Batch) if field.name != "log"]
        joined: dict[str, Any] = {c: np.concatenate([getattr(self, c), getattr(later, c)]) for c in columns}
        return Batch(log=self.log + later.log, **joined)

    def caps(self) -> Counter[str]:
        """How many games were capped for each reason."""
        return Counter(CAP_NAMES[code] for code in self.capped_by[self.capped].tolist())

    def by_side(self, sides: int) -> "Batch":
        """With a column for each side where there was one for each seat."""
        shares = self.shares.reshape(len(self), -1, sides).sum(axis=1)
        scores, seated, outlook = self.scores[:, :sides], self.seated[:, :sides], self.outlook[:, :, :sides]
        return replace(self, shares=shares, scores=scores, seated=seated, outlook=outlook)


def believing(variant: Game) -> wire.PlayerT:
    """Greedy that has learned this game, and takes the one that it is seated at for it."""
    return wire.PlayerT(wire.Strategy.GREEDY, variant=np.frombuffer(variant._compiled.bytecode, np.uint8))


def play_batch(
    game: Game,
    players: str | Sequence[wire.PlayerT],
    games: int,
    seed: int,
    *,
    first_game: int = 0,
    workers: int = 1,
    duplicate: bool = False,
    first_deal_only: bool = False,
    any_deal: bool = False,
    move_cap: int = 0,
    log: bool = False,
    digest: bool = False,
    checkpoints: int = 0,
    probes: int = 0,
    informed: bool = False,
    quick_fit: bool = False,
    training: int = 0,
    fits: int = 1,
    fit_seed: int = 0,
    variants: Sequence[Game] = (),
) -> Batch:
    """Plays games `first_game` onward. A game depends on the seed and its index, not on the batch.

    With `any_deal`, a row is one deal drawn evenly from those of a random game, and what was gained in it.
    """
    seats = game.genome.player_count
    result = simulate_batch(
        wire.BatchRequestT(
            program=np.frombuffer(game._compiled.bytecode, np.uint8),
            players=line_up(players, seats) if isinstance(players, str) else list(players),
            seed=seed % SEEDS,
            firstGame=first_game,
            games=games,
            workers=workers,
            duplicate=duplicate,
            firstDealOnly=first_deal_only,
            oneDealAmong=min(_MOST_DEALS, facts_of(game.genome).deal_limit or _MOST_DEALS) if any_deal else 0,
            moveCap=move_cap,
            log=log,
            digest=digest,
            checkpoints=checkpoints,
            probes=probes,
            informed=informed,
            quickFit=quick_fit,
            training=training,
            fits=fits,
            fitSeed=fit_seed % SEEDS,
            variants=[wire.VariantT(np.frombuffer(variant._compiled.bytecode, np.uint8)) for variant in variants],
        )
    )
    verbs = len(game._compiled.verbs) if probes else 0
    winners = result.winners[:, None] >> np.arange(seats) & 1
    return Batch(
        capped=result.outcome == wire.Outcome.CAPPED,
        capped_by=result.cappedBy.astype(np.int64),
        drawn=result.outcome == wire.Outcome.DRAW,
        shares=winners / np.maximum(1, winners.sum(axis=1, keepdims=True)),
        scores=result.scores.astype(np.int64).reshape(games, seats),
        seated=result.seated[:, None] >> np.arange(seats) & 1 > 0,
        deals=result.deals.astype(np.int64),
        moves=result.moves.astype(np.int64),
        choices=result.choices.astype(np.int64),
        options=result.options.astype(np.int64),
        turns=result.turns.astype(np.int64),
        longest_wait=result.longestWait.astype(np.int64),
        work=result.work.astype(np.int64),
        digest=result.digest.astype(np.int64),
        outlook=result.outlook.astype(np.float64).reshape(games, checkpoints, seats),
        probe_verb=result.probeVerb.astype(np.int64).reshape(games, probes),
        probe_z=result.probeZ.astype(np.float64).reshape(games, probes),
        probe_informed_z=result.probeInformedZ.astype(np.float64).reshape(games, probes),
        probe_reach=result.probeReach.astype(np.float64).reshape(games, probes),
        probe_when=result.probeWhen.astype(np.float64).reshape(games, probes),
        probe_held=result.probeHeld.astype(np.int64).reshape(games, probes),
        probe_open=result.probeOpen.astype(np.float64).reshape(games, probes),
        probe_secret=result.probeSecret.astype(np.bool_).reshape(games, probes),
        probe_live=result.probeLive.astype(np.float64).reshape(games, probes),
        probe_stake=result.probeStake.astype(np.float64).reshape(games, probes),
        probe_pull=result.probePull.astype(np.float64).reshape(games, probes),
        probe_for=result.probeFor.astype(np.int64).reshape(games, probes),
        probe_against=result.probeAgainst.astype(np.int64).reshape(games, probes),
        dealt=result.dealt.astype(np.int64),
        verb_offered=result.verbOffered.astype(np.int64).reshape(games, verbs),
        verb_taken=result.verbTaken.astype(np.int64).reshape(games, verbs),
        parted=result.parted.astype(np.int64).reshape(games, len(variants)),
        log=b"" if result.log is None else result.log.tobytes(),
    )

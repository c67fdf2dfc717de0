"""How the win chances move over a game: comebacks and tension."""

from dataclasses import dataclass

import numpy as np

from darwindeck.analysis.estimate import Estimate
from darwindeck.simulation.batch import Batch, Counts, Numbers

CHECKPOINTS = 9
_SHARPNESS = np.concatenate([[0], np.geomspace(0.05, 40, 30)])
_TRACES = 12
NEVER_SETTLES = 0.8


@dataclass(frozen=True)
class Drama:
    recovery: Estimate
    """How often sides behind at half time win, as a share of how often they would if the lead meant nothing."""
    doubt: Estimate
    """Over the whole game, from 0 for a known result to 1 for even chances."""
    late_doubt: Estimate
    """At the last checkpoint."""
    leader_wins: tuple[Estimate, ...]
    """At each checkpoint, how often the side with the best chance goes on to win."""
    traces: tuple[tuple[float, ...], ...]
    """In a few games, the chances of the side that went on to win."""

    def comeback(self) -> Estimate:
        return self.recovery.ramp([0, 0.4, 0.7, 1], [0, 1, 1, 0])

    def tension(self) -> Estimate:
        """Doubt that lasts to the very end means that the play settled nothing."""
        return self.doubt.ramp([0, 1], [0, 1]) * self.late_doubt.ramp([NEVER_SETTLES, 1], [1, 0])


def read_drama(games: Batch, fits: Counts) -> Drama:
    """From games with a column for each side."""
    ended = games.shares.any(axis=1)
    outlook, shares, fits = games.outlook[ended], games.shares[ended], fits[ended]
    if len(shares) < 2:
        return Drama(Estimate(0), Estimate(0), Estimate(0), (), ())
    behind = outlook[:, CHECKPOINTS // 2] < 0
    log_chances = np.stack([_log_win_chances(outlook[:, i], shares) for i in range(CHECKPOINTS)], axis=1)
    # The log loss of calibrated chances is their entropy, and unlike that it shows its own error.
    doubt = -(log_chances * shares[:, None]).sum(axis=2) / np.log(shares.shape[1])
    ahead = outlook == outlook.max(axis=2, keepdims=True)
    leader_wins = (ahead * shares[:, None]).sum(axis=2) / ahead.sum(axis=2)
    traces = np.exp(log_chances[np.arange(len(shares)), :, shares.argmax(axis=1)][:_TRACES])
    return Drama(
        Estimate.ratio((shares * behind).sum(axis=1), behind.mean(axis=1), fits),
        Estimate.mean(doubt.mean(axis=1), fits),
        Estimate.mean(doubt[:, -1], fits),
        tuple(Estimate.share(column, fits=fits) for column in leader_wins.T),
        tuple(map(tuple, traces.tolist())),
    )


def _log_win_chances(leads: Numbers, shares: Numbers) -> Numbers:
    """A softmax of the leads, as sharp as best predicts who went on to win."""
    logits = _SHARPNESS[:, None, None] * (leads - leads.max(axis=1, keepdims=True)) / (leads.std() or 1)
    logits -= np.log(np.exp(logits).sum(axis=2, keepdims=True))
    return np.asarray(logits[(logits * shares).sum(axis=(1, 2)).argmax()])

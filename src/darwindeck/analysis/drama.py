"""How the lead moves over a game: comebacks and tension."""

import numpy as np

from darwindeck.analysis.estimate import Estimate
from darwindeck.simulation.batch import Batch, Numbers

CHECKPOINTS = 3
_SHARPNESS = np.concatenate([[0], np.geomspace(0.1, 20, 24)])


def comeback(games: Batch) -> Estimate:
    """Best when seats behind at half time win 40% to 70% as often as they would if the lead meant nothing."""
    behind = games.outlook[:, CHECKPOINTS // 2] < 0
    counted = behind.any(axis=1) & ~games.capped
    rate = (games.shares * behind).sum(axis=1)[counted] / behind[counted].mean(axis=1)
    return Estimate.mean(rate).ramp([0, 0.4, 0.7, 1], [0, 1, 1, 0])


def tension(games: Batch) -> Estimate:
    """The entropy of the win chances, as a share of the most possible, over the checkpoints."""
    ended = ~games.capped
    if not ended.any():
        return Estimate(0)
    doubt = []
    for checkpoint in range(CHECKPOINTS):
        log_chances = _log_win_chances(games.outlook[ended, checkpoint], games.shares[ended])
        doubt.append(-(np.exp(log_chances) * log_chances).sum(axis=1) / np.log(games.shares.shape[1]))
    return Estimate.mean(np.mean(doubt, axis=0)).ramp([0, 1], [0, 1])


def _log_win_chances(leads: Numbers, shares: Numbers) -> Numbers:
    """A softmax of the leads, as sharp as best predicts who went on to win."""
    logits = _SHARPNESS[:, None, None] * leads / (leads.std() or 1)
    logits -= logits.max(axis=2, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=2, keepdims=True))
    return np.asarray(logits[(logits * shares).sum(axis=(1, 2)).argmax()])

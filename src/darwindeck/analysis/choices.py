"""What probes of single turns say about a game's choices."""

import numpy as np

from darwindeck.analysis.estimate import Z95, Estimate
from darwindeck.genome.compiler.assembler import Verb
from darwindeck.genome.compiler.verbs import CHALLENGE, PASS, WAGERS
from darwindeck.genome.simulation_generated import Argument
from darwindeck.simulation.batch import Batch, Flags, Numbers

# Two equal options pass this many standard errors by luck this often.
_THRESHOLD, _BY_LUCK = 1.28, 0.2


class Choices:
    def __init__(self, probed: Batch, verbs: tuple[Verb, ...]) -> None:
        self._verbs = verbs
        self._verb = probed.probe_verb.ravel()
        self._z = probed.probe_z.ravel()
        self._informed_z = probed.probe_informed_z.ravel()
        self._reach = probed.probe_reach.ravel()

    def _differs(self) -> Numbers:
        """For each turn, an unbiased count of whether its options were seen to differ."""
        return np.asarray(((np.abs(self._z) > _THRESHOLD) - _BY_LUCK * (self._z != 0)) / (1 - _BY_LUCK))

    def _using(self, verbs: list[Verb]) -> Flags:
        return np.isin(self._verb, [self._verbs.index(verb) for verb in verbs if verb in self._verbs])

    def density(self) -> Estimate:
        return Estimate.mean(self._differs()).ramp([0, 1], [0, 1])

    def card_density(self) -> Estimate:
        """The share of turns on which it matters which card or rank is chosen."""
        picks = [verb for verb in self._verbs if verb.argument in (Argument.CARD, Argument.RANK)]
        return Estimate.mean(self._differs() * self._using(picks))

    def interaction(self) -> Estimate:
        return Estimate.mean(self._reach[self._verb >= 0])

    def bluffing(self) -> Estimate:
        """The share of bets and challenges at which seeing every card would show the other option to be better."""
        reversed_ = (self._z * self._informed_z < 0) & (np.abs(self._informed_z) > Z95)
        doubts = [CHALLENGE, PASS] if CHALLENGE in self._verbs else []
        return Estimate.mean(reversed_[self._using([*WAGERS, *doubts])])

"""What the rungs of a ladder say about skill."""

import math
from dataclasses import dataclass, replace

from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import CUT_DOWN, FORGETFUL, GREEDY, RANDOM, ROLLOUT, SEARCH, Rung

_HALF_SKILL = 0.4  # the edge of a search on the best simple player that earns half marks
_FOR_CARE = 0.1  # of greedy's edge on careless play, which is mostly the punishing of blunders that no person makes
# No well-rated game gives search much more than this. Beyond it, the likelier cause is that greedy is lost.
MOST_GAIN = 0.3
# The library's median and spread. Search is dear, so its figure leans on these as far as its deals were few.
USUAL_GAIN, _GAIN_SPREAD = 0.08, 0.12
_LEAST_HEIGHT = 0.05
# Where search gains nothing, one look ahead solves the game. If greedy is then far ahead of its best few rules,
# those were spent on shunning blunders. So that step counts for this much, and for more only as search gains too.
_LEARNED_ANYWAY, _LEARNED_FOR_A_GAIN = 0.15, 2


@dataclass(frozen=True)
class Ladder:
    sides: int = 2
    rungs: tuple[Rung, ...] = ()
    careless: str = RANDOM.name
    """Random, less any moves that only lose."""
    habits: tuple[str, ...] = ()

    def find(self, stronger: str, weaker: str = GREEDY.name) -> Rung | None:
        return next((rung for rung in self.rungs if (rung.stronger, rung.weaker) == (stronger, weaker)), None)

    def edge(self, stronger: str, weaker: str = GREEDY.name) -> Estimate:
        """0 if that rung was not played."""
        rung = self.find(stronger, weaker)
        return rung.edge if rung else Estimate(0)

    @property
    def searched(self) -> bool:
        return self.find(SEARCH.name) is not None

    @property
    def foot(self) -> str:
        """The player who does best against greedy without any thought."""
        return min((self.careless, *self.habits), key=lambda name: self.edge(GREEDY.name, name).value)

    @property
    def lower(self) -> Estimate:
        return self.edge(GREEDY.name, self.foot)

    @property
    def best_habit(self) -> str | None:
        return min(self.habits, key=lambda habit: self.edge(GREEDY.name, habit).high, default=None)

    @property
    def say(self) -> float:
        """One of four sides has half the say in a deal that one of two has, so its edge counts double."""
        return self.sides / 2

    @property
    def gain(self) -> Estimate:
        """Search's edge over greedy, times `say`, less what a habit gains too."""
        if not self.searched:
            return Estimate(USUAL_GAIN * (self.edge(GREEDY.name, RANDOM.name).value > 0))
        return (self.edge(SEARCH.name) - self.lower.ramp([-2, 0], [2, 0])).times(self.say)

    @property
    def credited_gain(self) -> Estimate:
        """It is turned back where it comes of greedy's confusion."""
        gain, usual = self.gain, USUAL_GAIN * (self.edge(GREEDY.name, RANDOM.name).value > 0)
        trust = _GAIN_SPREAD**2 / (_GAIN_SPREAD**2 + gain.error**2)
        likely = replace(gain.times(math.sqrt(trust)), value=usual + trust * (gain.value - usual))
        return likely.ramp(
            [-MOST_GAIN / 3, MOST_GAIN, 2 * MOST_GAIN, 4 * MOST_GAIN], [-MOST_GAIN / 3, MOST_GAIN, MOST_GAIN, 0]
        )

    @property
    def depth(self) -> Estimate:
        """What is left to learn after two to four rules of thumb."""
        beyond = [self.edge(GREEDY.name, few.name) for few in CUT_DOWN[1:]]
        learned = Estimate.weighted_sum((self.say / len(beyond), edge) for edge in beyond)
        most = Estimate(_LEARNED_ANYWAY) + self.credited_gain.times(_LEARNED_FOR_A_GAIN)
        return min(learned, most, key=lambda edge: edge.value) + self.credited_gain

    @property
    def without_memory(self) -> Estimate | None:
        """The share of the way from careless play to a search's that is kept by one that forgets."""
        height = self.edge(GREEDY.name, self.careless).value + self.edge(ROLLOUT.name).value
        if self.find(FORGETFUL.name) is None or height < _LEAST_HEIGHT:
            return None
        return (self.edge(ROLLOUT.name) - self.edge(FORGETFUL.name)).ramp([0, height], [1, 0])

    def skill(self) -> Estimate:
        """How far search stands above the best simple player, be that careless, a habit or one rule of thumb."""
        simple = min(self.lower, self.edge(GREEDY.name, CUT_DOWN[0].name), key=lambda edge: edge.value)
        care = self.edge(GREEDY.name, self.careless).times(_FOR_CARE)
        height = (simple.ramp([0, 2], [0, 2]) + care).times(self.say) + self.credited_gain
        return height.map(lambda edge: max(0, edge) / (max(0, edge) + _HALF_SKILL))

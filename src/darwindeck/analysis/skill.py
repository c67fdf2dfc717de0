"""What the rungs of a ladder say about skill."""

from dataclasses import dataclass

from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import FORGETFUL, GREEDY, RANDOM, ROLLOUT, SEARCH, Rung

_LOWER_WEIGHT = 0.3
_LOWER_FULL = 0.45  # beyond this edge over random play, a game only punishes blunders that no person would make
_UPPER_FULL = 0.5
_USUAL_GAIN = (0.08, 0.7)  # the most that search adds to a greedy player whose own edge is 0, and 1
_LEAST_HEIGHT = 0.05
_LEAST_UPPER = -0.1  # so that noise around no edge averages to nothing, but a misled search takes little away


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
        return self.find(ROLLOUT.name) is not None

    @property
    def foot(self) -> str:
        """The player who does best against greedy without any thought."""
        return min((self.careless, *self.habits), key=lambda name: self.edge(GREEDY.name, name).high)

    @property
    def lower(self) -> Estimate:
        return self.edge(GREEDY.name, self.foot)

    @property
    def best_habit(self) -> str | None:
        return min(self.habits, key=lambda habit: self.edge(GREEDY.name, habit).high, default=None)

    @property
    def gain(self) -> Estimate:
        """The searchers' mean edge over greedy. Where the forgetful one did not play, its twin counts twice."""
        thirds = {SEARCH.name: 1, ROLLOUT.name: 1 if self.find(FORGETFUL.name) else 2, FORGETFUL.name: 1}
        return Estimate.weighted_sum((n / 3, self.edge(name)) for name, n in thirds.items())

    @property
    def confusion(self) -> Estimate:
        """Above 0 if the gain is out of proportion to greedy's own edge, which means that greedy is lost."""
        return self.gain - self.lower.ramp([0, 1], [_USUAL_GAIN[0], _USUAL_GAIN[1]])

    @property
    def upper(self) -> Estimate:
        """The gain, less what a habit gains too, and turned back where it comes of confusion."""
        gain = self.gain - self.lower.ramp([-2, 0], [2, 0])
        limit = max(0, self.gain.value - self.confusion.value)
        return gain.map(lambda edge: min(edge, max(0, limit - (edge - limit) / 2)))

    @property
    def without_memory(self) -> Estimate | None:
        """The share of the way from careless play to a search's that is kept by one that forgets."""
        height = self.edge(GREEDY.name, self.careless).value + self.edge(ROLLOUT.name).value
        if self.find(FORGETFUL.name) is None or height < _LEAST_HEIGHT:
            return None
        return (self.edge(ROLLOUT.name) - self.edge(FORGETFUL.name)).ramp([0, height], [1, 0])

    def skill(self) -> Estimate:
        # One of four sides has half the say in a deal that one of two has, so its edge counts double.
        say = self.sides / 2
        marks = [(_LOWER_WEIGHT, self.lower.ramp([0, _LOWER_FULL / say], [0, 1]))]
        if self.searched:
            full = _UPPER_FULL / say
            marks.append((1 - _LOWER_WEIGHT, self.upper.ramp([_LEAST_UPPER * full, full], [_LEAST_UPPER, 1])))
        return Estimate.weighted_sum(marks).ramp([0, 1], [0, 1])

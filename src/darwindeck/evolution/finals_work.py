"""The finals' tasks, whose results are kept so that a resumed run does none of them again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.twists import Twist
from darwindeck.evolution.graph import Failed, Graph
from darwindeck.evolution.polishing import Polished
from darwindeck.evolution.search import Search
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variants import Variation
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import StoredGenome

T = TypeVar("T")


@dataclass
class FinalsWork:
    """A checkpoint holds this. Results go by a name that says what they are of."""

    search: SearchState | None = None
    """As it stands after any extra generations. Those stay apart, so that an extended run is as a longer one."""
    polished: dict[str, Polished] = field(default_factory=dict)
    measured: dict[str, FitnessMetrics] = field(default_factory=dict)
    ranged: dict[str, StoredGenome] = field(default_factory=dict)
    twists: dict[str, list[Twist]] = field(default_factory=dict)
    variations: dict[str, Variation] = field(default_factory=dict)
    tips: dict[str, tuple[str, ...]] = field(default_factory=dict)


def results(
    search: Search,
    doing: str,
    kept: dict[str, T],
    tasks: Mapping[str, tuple[GameGenome, Callable[[], T]]],
    failed: Callable[[GameGenome], T],
) -> list[T]:
    """In the order of the tasks. A game whose task fails is set aside."""
    graph, due = Graph(), [name for name in tasks if name not in kept]

    def keep(name: str, result: T) -> None:
        kept[name] = result
        search.listener.task_done(doing, sum(one in kept for one in due), len(due))

    for name in due:
        graph.step((name, "kept"), partial(keep, name), graph.task(name, tasks[name][1]))
    if due:
        search.listener.task_done(doing, 0, len(due))
    outcomes = graph.run(search.executor, search.listener.tick)
    for name in due:
        if isinstance(outcome := outcomes[name], Failed):
            search.listener.set_aside(tasks[name][0], doing, outcome.error)
            kept[name] = failed(tasks[name][0])
    return [kept[name] for name in tasks]

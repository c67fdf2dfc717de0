"""A small graph of tasks, run on an executor as soon as their inputs are ready."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

_NAP_SECONDS = 0.1  # a signal's handler runs only when the main thread wakes


@dataclass(frozen=True)
class Failed:
    """The result of a task that raised, and of each that needed it."""

    error: BaseException


@dataclass(frozen=True)
class _Node:
    inputs: tuple[Hashable, ...]
    work: Callable[..., Any]
    sent: bool = False
    known: Callable[..., Any] | None = None
    forgives: bool = False
    executor: Executor | None = None


class Graph:
    """Each method adds a node and gives back its name. Inputs are named, and may be added later."""

    def __init__(self) -> None:
        self._nodes: dict[Hashable, _Node] = {}
        self._awaited: set[Hashable] = set()

    def task(
        self,
        name: Hashable,
        work: Callable[..., Any],
        *inputs: Hashable,
        known: Callable[..., Any] | None = None,
        on: Executor | None = None,
    ) -> Hashable:
        """Runs `work` on the graph's executor or `on` another, unless `known` gives its result for the same inputs."""
        return self._add(name, _Node(inputs, work, True, known, executor=on))

    def step(self, name: Hashable, work: Callable[..., Any], *inputs: Hashable) -> Hashable:
        """Runs `work` in this process."""
        return self._add(name, _Node(inputs, work))

    def parallel(self, name: Hashable, inputs: Sequence[Hashable]) -> Hashable:
        """The list of their results. All must succeed."""
        return self._add(name, _Node(tuple(inputs), lambda *results: list(results)))

    def compete(self, name: Hashable, entrants: Sequence[Hashable], merit: Callable[[Any], Any]) -> Hashable:
        """The result of the greatest merit, the earlier of equals. One that failed or has no merit loses; all may."""

        def judge(*results: Any) -> Any:
            fit = [result for result in results if not isinstance(result, Failed) and merit(result) is not None]
            return max(fit, key=merit, default=None)

        return self._add(name, _Node(tuple(entrants), judge, forgives=True))

    def _add(self, name: Hashable, node: _Node) -> Hashable:
        if name in self._nodes:
            raise ValueError(f"the graph already has a node {name!r}")
        self._awaited.update(node.inputs)
        if name in self._awaited:  # only then can it close a cycle
            try:
                self._sorter({name: node}).prepare()
            except CycleError as error:
                raise ValueError(f"the graph would have a cycle: {' -> '.join(map(repr, error.args[1]))}") from None
        self._nodes[name] = node
        return name

    def _sorter(self, more: dict[Hashable, _Node]) -> TopologicalSorter[Hashable]:
        return TopologicalSorter({name: node.inputs for name, node in (self._nodes | more).items()})

    def run(self, executor: Executor, tick: Callable[[], None] = lambda: None) -> dict[Hashable, Any]:
        """Every node's result, by name. None depends on the order in which tasks finish. `tick` may raise, to stop."""
        if missing := self._awaited - self._nodes.keys():
            raise ValueError(f"the graph has no node {missing.pop()!r}")
        order, results = self._sorter({}), dict[Hashable, Any]()
        running: dict[Future[Any], Hashable] = {}
        order.prepare()
        try:
            while order.is_active():
                tick()
                for name in (ready := order.get_ready()):
                    node = self._nodes[name]
                    inputs = [results[other] for other in node.inputs]
                    failure = None if node.forgives else next((one for one in inputs if isinstance(one, Failed)), None)
                    known = failure or (node.known(*inputs) if node.known else None)
                    if node.sent and known is None:
                        running[(node.executor or executor).submit(node.work, *inputs)] = name
                    else:
                        results[name] = node.work(*inputs) if known is None else known
                        order.done(name)
                for future in wait(running, 0 if ready else _NAP_SECONDS, FIRST_COMPLETED).done:
                    if isinstance(error := future.exception(), BrokenExecutor):
                        raise error
                    name = running.pop(future)
                    results[name] = Failed(error) if error else future.result()
                    order.done(name)
        finally:
            for future in running:
                future.cancel()
        return results


def run_all(executor: Executor, tasks: Sequence[Callable[[], Any]], tick: Callable[[], None]) -> list[Any]:
    """The results in order, some of which may be Failed."""
    graph = Graph()
    names = [graph.task(i, task) for i, task in enumerate(tasks)]
    results = graph.run(executor, tick)
    return [results[name] for name in names]

"""A run's models, and the thread on which they are spoken to."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Any

import anyio
from anyio.from_thread import BlockingPortal, start_blocking_portal

from darwindeck.designer.child import ChildDesigner
from darwindeck.designer.ledger import Ledger
from darwindeck.designer.models import ModelClient
from darwindeck.designer.root import Direction, RootTurn
from darwindeck.evolution.graph import Failed, run_all
from darwindeck.evolution.search import Search


class _InTurn(Executor):
    """Runs coroutines one after another, so that a local server is not flooded. Cancelling one ends its request."""

    def __init__(self, portal: BlockingPortal) -> None:
        self._portal, self._turn = portal, portal.call(anyio.Lock)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._portal.start_task_soon(self._run, lambda: fn(*args, **kwargs))

    async def _run(self, start: Callable[[], Awaitable[Any]]) -> Any:
        async with self._turn:
            return await start()


class ModelSession:
    def __init__(self, root: ModelClient | None, child: ModelClient | None, words: str | None) -> None:
        self.root, self.child, self._words = root, child, words
        self.news = deque[str]()
        for client in filter(None, (root, child)):
            client.warn = self.news.append

    @contextmanager
    def open(self, ledger: Ledger) -> Iterator[None]:
        """With no child model, the root does the designing that it asks for."""
        client = self.child or self.root
        assert client
        with start_blocking_portal() as portal, portal.wrap_async_context_manager(self._clients()):
            self.designer = ChildDesigner(client, ledger, _InTurn(portal), self._words)
            yield

    @asynccontextmanager
    async def _clients(self) -> Any:
        async with AsyncExitStack() as stack:
            for client in filter(None, (self.root, self.child)):
                await stack.enter_async_context(client.model)
            yield

    def direct(self, search: Search, limits: Callable[[], dict[str, Any]], turn: int, note: str) -> Direction:
        if (root := self.root) is None:
            return Direction()
        taking = [lambda: RootTurn(search, self.designer, limits).take(root, turn, note)]
        (direction,) = run_all(self.designer.executor, taking, search.listener.tick)
        if isinstance(direction, Failed):
            raise direction.error
        assert isinstance(direction, Direction)
        return direction

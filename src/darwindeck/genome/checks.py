"""The two checks, which ask each mechanism of a game in turn."""

import re
from collections.abc import Iterable, Iterator

from darwindeck.genome.player_counts import range_faults
from darwindeck.language.fault import Fault
from darwindeck.mechanisms.facts import Facts

_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def structural_faults(f: Facts) -> Iterator[Fault]:
    if not f.genome.name.strip() or _NOT_TEXT.search(f.genome.name):
        yield Fault(("name",), "write one line of visible text")
    yield from range_faults(f.genome)
    if f.is_readable:
        yield from _once_each(fault for path, mechanism in f.mechanisms for fault in mechanism.faults(path, f))
    yield from f.misreadings


def incoherences(f: Facts) -> Iterator[Fault]:
    if f.is_readable:
        yield from _once_each(fault for path, mechanism in f.mechanisms for fault in mechanism.incoherences(path, f))


def _once_each(faults: Iterable[Fault]) -> Iterator[Fault]:
    """Two mechanisms may find the same fault with a third."""
    seen = set()
    for fault in faults:
        if (fault.path, fault.message) not in seen:
            seen.add((fault.path, fault.message))
            yield fault
